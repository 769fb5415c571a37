//! The ways in which a supposition can go wrong.

use super::{Clue, Knowledge, new_blacks};
use crate::mastermind::Colour;

/// Holes and rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    NoColour(usize),
    NoHole(Colour),
    TooOften(Colour),
    TooManyPegs,
    TooFewPegs,
    TooManyBlacks(usize),
    TooFewBlacks(usize),
    TooManyMarks(usize),
    TooFewMarks(usize),
    /// The first row cannot have so many more than the second.
    NoBlackToGain(usize, usize),
    NoMarkToGain(usize, usize),
}

impl Clash {
    pub fn rows(self) -> Vec<usize> {
        match self {
            Self::NoColour(_) | Self::NoHole(_) | Self::TooOften(_) => vec![],
            Self::TooManyPegs | Self::TooFewPegs => vec![],
            Self::TooManyBlacks(row)
            | Self::TooFewBlacks(row)
            | Self::TooManyMarks(row)
            | Self::TooFewMarks(row) => vec![row],
            Self::NoBlackToGain(one, other) | Self::NoMarkToGain(one, other) => {
                vec![one.min(other), one.max(other)]
            }
        }
    }

    pub(super) fn within(known: &Knowledge) -> Option<Self> {
        if let Some(hole) = known.holes().find(|&hole| known.has_no_colour(hole)) {
            return Some(Self::NoColour(hole));
        }
        if let Some(colour) =
            known.colours().find(|&colour| known.least(colour) > known.most(colour))
        {
            let lacks_holes = known.places(colour).count() < known.least(colour).into();
            return Some(if lacks_holes { Self::NoHole(colour) } else { Self::TooOften(colour) });
        }
        let holes = known.holes().len() as u8;
        if known.colours().map(|colour| known.least(colour)).sum::<u8>() > holes {
            return Some(Self::TooManyPegs);
        }
        (known.colours().map(|colour| known.most(colour)).sum::<u8>() < holes)
            .then_some(Self::TooFewPegs)
    }

    pub(super) fn with_row(row: usize, clue: &Clue, known: &Knowledge) -> Option<Self> {
        if clue.sure_blacks(known).count() > clue.blacks.into() {
            Some(Self::TooManyBlacks(row))
        } else if clue.possible_blacks(known).count() < clue.blacks.into() {
            Some(Self::TooFewBlacks(row))
        } else if clue.fewest_marks(known) > clue.marks {
            Some(Self::TooManyMarks(row))
        } else {
            (clue.most_marks(known) < clue.marks).then_some(Self::TooFewMarks(row))
        }
    }

    pub(super) fn with_rows(rows: [usize; 2], clues: &[Clue], known: &Knowledge) -> Option<Self> {
        let [one, other] = rows.map(|row| &clues[row]);
        if one.blacks > other.blacks
            && new_blacks(one, other, known).count() < (one.blacks - other.blacks).into()
        {
            return Some(Self::NoBlackToGain(rows[0], rows[1]));
        }
        (one.marks > other.marks && one.most_gained(other, known) < one.marks - other.marks)
            .then_some(Self::NoMarkToGain(rows[0], rows[1]))
    }
}
