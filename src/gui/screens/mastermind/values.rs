//! Mastermind's rules, codes and rows, as Slint takes them.

use slint::{Model, ModelRc};

use crate::{
    gui::{
        convert::refill,
        ui::{self, BoardRules, PlayedRow},
    },
    mastermind::{Code, Level, Mark, Marking, Marks, Row, Scoring, Setup},
};

pub fn board_rules(setup: Setup) -> BoardRules {
    BoardRules {
        level: match setup.level() {
            Some(Level::Easy) => ui::Level::Easy,
            Some(Level::Normal) => ui::Level::Normal,
            Some(Level::Hard) => ui::Level::Hard,
            None => ui::Level::Custom,
        },
        holes: setup.holes.into(),
        colours: setup.colours.into(),
        rounds: setup.rounds.into(),
        extra_hard: setup.scoring == Scoring::ExtraHard,
        by_position: setup.marking == Marking::ByPosition,
        repeats: setup.repeats,
        strict: setup.strict,
    }
}

pub fn keys(code: &Code) -> impl Iterator<Item = i32> + '_ {
    code.pegs().iter().map(|peg| peg.key().into())
}

pub fn marks(marks: &Marks) -> impl Iterator<Item = ui::Mark> + '_ {
    marks.as_slice().iter().map(|mark| match mark {
        Mark::Black => ui::Mark::Black,
        Mark::White => ui::Mark::White,
        Mark::Empty => ui::Mark::Empty,
    })
}

pub fn played_rows(old: ModelRc<PlayedRow>, rows: &[Row]) -> ModelRc<PlayedRow> {
    let row = |(index, row)| played_row(old.row_data(index).unwrap_or_default(), row);
    refill(old.clone(), rows.iter().enumerate().map(row))
}

/// Reuses the lists of `old`, so that an unchanged row compares equal.
pub fn played_row(old: PlayedRow, row: &Row) -> PlayedRow {
    PlayedRow {
        pegs: refill(old.pegs, keys(&row.guess)),
        marks: refill(old.marks, marks(&row.marks)),
        black: row.marks.black().into(),
        white: row.marks.white().into(),
    }
}
