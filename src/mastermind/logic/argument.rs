//! The kinds of argument, and what each one shows.

use super::{Clue, Fact, Knowledge, Peg};
use crate::mastermind::{Colour, Mark};

/// Rows count from 0. Of two rows, the first has no fewer of the marks in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The colour has just as many holes left as it needs.
    LastHoles(Colour),
    /// All pegs of the colour are placed.
    UsedUp(Colour),
    /// The colours that are known fill the code.
    AllPegsKnown,
    /// The other colours cannot fill the code.
    MustFill(Colour),
    /// All the row's blacks are accounted for.
    BlacksKnown(usize),
    /// Only just enough of its pegs can be black.
    BlacksNeeded(usize),
    MarksKnown(usize),
    MarksNeeded(usize),
    /// The other colours cannot earn all the row's marks.
    MustEarn(usize, Colour),
    /// The row has too few marks for all its pegs of this colour.
    CannotEarn(usize, Colour),
    /// By position: the mark on the row's peg in this hole.
    Marked(usize, usize),
    /// Only just enough of the pegs that differ can be black.
    BlackGained(usize, usize),
    /// One hole differs, and the blacks do not.
    BlacksUnchanged(usize, usize),
    /// The pegs that only the first row has can only just earn its extra marks.
    MarkGained(usize, usize),
    /// For the same reason, the pegs that only the second row has earn nothing.
    NothingLost(usize, usize),
}

impl Argument {
    pub fn rows(self) -> Vec<usize> {
        match self {
            Self::LastHoles(_) | Self::UsedUp(_) | Self::AllPegsKnown | Self::MustFill(_) => vec![],
            Self::BlacksKnown(row)
            | Self::BlacksNeeded(row)
            | Self::MarksKnown(row)
            | Self::MarksNeeded(row)
            | Self::MustEarn(row, _)
            | Self::CannotEarn(row, _)
            | Self::Marked(row, _) => vec![row],
            Self::BlackGained(one, other)
            | Self::BlacksUnchanged(one, other)
            | Self::MarkGained(one, other)
            | Self::NothingLost(one, other) => vec![one.min(other), one.max(other)],
        }
    }

    /// What it shows that is not known yet.
    pub(super) fn facts(self, clues: &[Clue], known: &Knowledge) -> Vec<Fact> {
        let facts = match self {
            Self::LastHoles(colour) => last_holes(colour, known),
            Self::UsedUp(colour) => used_up(colour, known),
            Self::AllPegsKnown => all_pegs_known(known),
            Self::MustFill(colour) => must_fill(colour, known),
            Self::BlacksKnown(row) => blacks_known(&clues[row], known),
            Self::BlacksNeeded(row) => blacks_needed(&clues[row], known),
            Self::MarksKnown(row) => marks_known(&clues[row], known),
            Self::MarksNeeded(row) => marks_needed(&clues[row], known),
            Self::MustEarn(row, colour) => must_earn(&clues[row], colour, known),
            Self::CannotEarn(row, colour) => cannot_earn(&clues[row], colour, known),
            Self::Marked(row, hole) => Some(marked(&clues[row], hole)),
            Self::BlackGained(one, other) => black_gained(&clues[one], &clues[other], known),
            Self::BlacksUnchanged(one, other) => unchanged(&clues[one], &clues[other], known),
            Self::MarkGained(one, other) => mark_gained(&clues[one], &clues[other], known),
            Self::NothingLost(one, other) => nothing_lost(&clues[one], &clues[other], known),
        };
        let mut facts = facts.unwrap_or_default();
        facts.retain(|&fact| !known.has(fact));
        facts
    }
}

/// `None` where an argument does not apply.
type Shown = Option<Vec<Fact>>;

fn is((hole, colour): Peg) -> Fact {
    Fact::Is(hole, colour)
}

fn is_not((hole, colour): Peg) -> Fact {
    Fact::IsNot(hole, colour)
}

fn last_holes(colour: Colour, known: &Knowledge) -> Shown {
    (known.places(colour).count() == usize::from(known.least(colour)))
        .then(|| known.places(colour).map(|hole| Fact::Is(hole, colour)).collect())
}

fn used_up(colour: Colour, known: &Knowledge) -> Shown {
    let others = known.places(colour).filter(|&hole| !known.is(hole, colour));
    (known.sure_places(colour).count() == usize::from(known.most(colour)))
        .then(|| others.map(|hole| Fact::IsNot(hole, colour)).collect())
}

fn all_pegs_known(known: &Knowledge) -> Shown {
    let pegs: u8 = known.colours().map(|colour| known.least(colour)).sum();
    (known.holes().len() == usize::from(pegs))
        .then(|| known.colours().map(|colour| Fact::AtMost(colour, known.least(colour))).collect())
}

fn must_fill(colour: Colour, known: &Knowledge) -> Shown {
    let others = known.colours().filter(|&other| other != colour).map(|other| known.most(other));
    let needed = (known.holes().len() as u8).saturating_sub(others.sum());
    (needed > known.least(colour)).then(|| vec![Fact::AtLeast(colour, needed)])
}

fn blacks_known(clue: &Clue, known: &Knowledge) -> Shown {
    let unsure = clue.possible_blacks(known).filter(|&(hole, colour)| !known.is(hole, colour));
    (clue.sure_blacks(known).count() == usize::from(clue.blacks))
        .then(|| unsure.map(is_not).collect())
}

fn blacks_needed(clue: &Clue, known: &Knowledge) -> Shown {
    (clue.possible_blacks(known).count() == usize::from(clue.blacks))
        .then(|| clue.possible_blacks(known).map(is).collect())
}

fn marks_known(clue: &Clue, known: &Knowledge) -> Shown {
    let no_more = |colour| clue.earning_at_most(colour, clue.fewest_for(colour, known));
    (clue.fewest_marks(known) == clue.marks).then(|| known.colours().filter_map(no_more).collect())
}

fn marks_needed(clue: &Clue, known: &Knowledge) -> Shown {
    let no_fewer = |colour| clue.earning_at_least(colour, clue.most_for(colour, known));
    (clue.most_marks(known) == clue.marks).then(|| known.colours().map(no_fewer).collect())
}

fn must_earn(clue: &Clue, colour: Colour, known: &Knowledge) -> Shown {
    let others = clue.most_marks(known) - clue.most_for(colour, known);
    let needed = clue.marks.saturating_sub(others);
    (needed > clue.fewest_for(colour, known)).then(|| vec![clue.earning_at_least(colour, needed)])
}

fn cannot_earn(clue: &Clue, colour: Colour, known: &Knowledge) -> Shown {
    let others = clue.fewest_marks(known) - clue.fewest_for(colour, known);
    Some(vec![clue.earning_at_most(colour, clue.marks.saturating_sub(others))?])
}

fn marked(clue: &Clue, hole: usize) -> Vec<Fact> {
    let peg @ (_, colour) = (hole, clue.peg(hole));
    let marks = clue.marked_pegs(colour);
    match clue.mark(hole) {
        Mark::Black => vec![is(peg)],
        Mark::White => vec![clue.earning_at_least(colour, marks), is_not(peg)],
        Mark::Empty if marks == 0 => vec![Fact::AtMost(colour, 0)],
        Mark::Empty => vec![Fact::AtMost(colour, marks), is_not(peg)],
    }
}

/// The pegs of the first row that can earn a black which the second row does not have.
pub fn new_blacks<'a>(
    one: &'a Clue,
    other: &'a Clue,
    known: &'a Knowledge,
) -> impl Iterator<Item = Peg> + 'a {
    one.changed_from(other).filter(|&(hole, colour)| known.allows(hole, colour))
}

fn black_gained(one: &Clue, other: &Clue, known: &Knowledge) -> Shown {
    (new_blacks(one, other, known).count() == usize::from(one.blacks - other.blacks))
        .then(|| new_blacks(one, other, known).map(is).collect())
}

fn unchanged(one: &Clue, other: &Clue, known: &Knowledge) -> Shown {
    let can_matter =
        |&(hole, colour): &Peg| known.allows(hole, colour) || known.allows(hole, other.peg(hole));
    let mut changes = one.changed_from(other).filter(can_matter);
    let peg @ (hole, _) = changes.next()?;
    changes.next().is_none().then(|| vec![is_not(peg), Fact::IsNot(hole, other.peg(hole))])
}

fn mark_gained(one: &Clue, other: &Clue, known: &Knowledge) -> Shown {
    let gaining = known.colours().filter(|&colour| one.gain_for(other, colour, known) > 0);
    let no_fewer = |colour| one.earning_at_least(colour, one.most_for(colour, known));
    (one.most_gained(other, known) == one.marks - other.marks)
        .then(|| gaining.map(no_fewer).collect())
}

fn nothing_lost(one: &Clue, other: &Clue, known: &Knowledge) -> Shown {
    let no_more = |colour| other.earning_at_most(colour, one.count(colour));
    (one.most_gained(other, known) == one.marks - other.marks)
        .then(|| known.colours().filter_map(no_more).collect())
}
