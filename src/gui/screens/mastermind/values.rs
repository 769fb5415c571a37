//! Mastermind's rules, codes and rows, as Slint takes them.

use slint::{Model, ModelRc};

use crate::{
    gui::{
        convert::refill,
        ui::{self, BoardRules, PlayedRow},
    },
    mastermind::{Code, Colour, Level, Mark, Marking, Marks, Row, Rules, Scoring, Setup},
};

pub fn board_rules(setup: Setup) -> BoardRules {
    BoardRules {
        level: match setup.level() {
            Some(Level::Easy) => ui::Level::Easy,
            Some(Level::Normal) => ui::Level::Normal,
            Some(Level::Hard) => ui::Level::Hard,
            Some(Level::BullsAndCows) => ui::Level::BullsAndCows,
            None => ui::Level::Custom,
        },
        holes: setup.holes.into(),
        colours: setup.colours.into(),
        rounds: setup.rounds.into(),
        extra_hard: setup.scoring == Scoring::ExtraHard,
        by_position: setup.marking == Marking::ByPosition,
        repeats: setup.repeats,
        strict: setup.strict,
        digits: setup.has_digits(),
    }
}

/// As `ui/widgets/peg.slint` numbers them.
pub fn peg(rules: Rules, colour: Colour) -> i32 {
    i32::from(colour.key()) + if rules.has_digits() { 10 } else { 0 }
}

pub fn pegs(rules: Rules, code: &Code) -> impl Iterator<Item = i32> + '_ {
    code.pegs().iter().map(move |&colour| peg(rules, colour))
}

pub fn marks(marks: &Marks) -> impl Iterator<Item = ui::Mark> + '_ {
    marks.as_slice().iter().map(|mark| match mark {
        Mark::Black => ui::Mark::Black,
        Mark::White => ui::Mark::White,
        Mark::Empty => ui::Mark::Empty,
    })
}

pub fn played_rows(old: ModelRc<PlayedRow>, rules: Rules, rows: &[Row]) -> ModelRc<PlayedRow> {
    let row = |(index, row)| played_row(old.row_data(index).unwrap_or_default(), rules, row);
    refill(old.clone(), rows.iter().enumerate().map(row))
}

/// Reuses the lists of `old`, so that an unchanged row compares equal.
pub fn played_row(old: PlayedRow, rules: Rules, row: &Row) -> PlayedRow {
    PlayedRow {
        pegs: refill(old.pegs, pegs(rules, &row.guess)),
        marks: refill(old.marks, marks(&row.marks)),
        black: row.marks.black().into(),
        white: row.marks.white().into(),
        digits: rules.has_digits(),
    }
}
