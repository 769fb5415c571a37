//! One row, and what its marks can come from.

use super::{Fact, Knowledge};
use crate::mastermind::{Colour, MAX_COLOURS, Mark, Row, Scoring};

/// A hole, from 0, and the colour that a row has there.
pub type Peg = (usize, Colour);

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    row: Row,
    scoring: Scoring,
    pub blacks: u8,
    /// Black and white together.
    pub marks: u8,
    counts: [u8; MAX_COLOURS],
}

impl Clue {
    pub fn new(row: Row, scoring: Scoring) -> Self {
        let mut counts = [0; MAX_COLOURS];
        for peg in row.guess.pegs() {
            counts[peg.index()] += 1;
        }
        let blacks = row.marks.black();
        Self { row, scoring, blacks, marks: blacks + row.marks.white(), counts }
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> {
        self.row.guess.pegs().iter().copied().enumerate()
    }

    #[inline]
    pub fn peg(&self, hole: usize) -> Colour {
        self.row.guess.pegs()[hole]
    }

    /// Only for marks by position, as is `marked_pegs`.
    pub fn mark(&self, hole: usize) -> Mark {
        self.row.marks.as_slice()[hole]
    }

    pub fn marked_pegs(&self, colour: Colour) -> u8 {
        self.pegs().filter(|&(hole, own)| own == colour && self.mark(hole) != Mark::Empty).count()
            as u8
    }

    /// Its pegs of this colour.
    #[inline]
    pub fn count(&self, colour: Colour) -> u8 {
        self.counts[colour.index()]
    }

    pub fn sure_blacks(&self, known: &Knowledge) -> impl Iterator<Item = Peg> {
        self.pegs().filter(|&(hole, colour)| known.is(hole, colour))
    }

    pub fn possible_blacks(&self, known: &Knowledge) -> impl Iterator<Item = Peg> {
        self.pegs().filter(|&(hole, colour)| known.allows(hole, colour))
    }

    /// The marks that its pegs of a colour earn, if the secret has so many.
    #[inline]
    pub fn earns(&self, colour: Colour, in_secret: u8) -> u8 {
        match self.scoring {
            Scoring::Classic => self.count(colour).min(in_secret),
            Scoring::ExtraHard => self.count(colour) * in_secret.min(1),
        }
    }

    #[inline]
    pub fn fewest_for(&self, colour: Colour, known: &Knowledge) -> u8 {
        self.earns(colour, known.least(colour))
    }

    #[inline]
    pub fn most_for(&self, colour: Colour, known: &Knowledge) -> u8 {
        self.earns(colour, known.most(colour))
    }

    pub fn fewest_marks(&self, known: &Knowledge) -> u8 {
        known.colours().map(|colour| self.fewest_for(colour, known)).sum()
    }

    pub fn most_marks(&self, known: &Knowledge) -> u8 {
        known.colours().map(|colour| self.most_for(colour, known)).sum()
    }

    /// What it takes for a colour to earn so many marks or more.
    pub fn earning_at_least(&self, colour: Colour, marks: u8) -> Fact {
        match self.scoring {
            Scoring::Classic => Fact::AtLeast(colour, marks),
            Scoring::ExtraHard => Fact::AtLeast(colour, marks.min(1)),
        }
    }

    /// What it takes for a colour to earn no more than so many. `None` if it never does.
    pub fn earning_at_most(&self, colour: Colour, marks: u8) -> Option<Fact> {
        let in_secret = if self.scoring == Scoring::Classic { marks } else { 0 };
        (marks < self.count(colour)).then_some(Fact::AtMost(colour, in_secret))
    }

    /// Its pegs in the holes where the other row has another colour.
    pub fn changed_from(&self, other: &Self) -> impl Iterator<Item = Peg> {
        self.pegs().filter(|&(hole, colour)| other.peg(hole) != colour)
    }

    /// The most marks that a colour can earn here beyond those that it earns in the other row.
    #[inline]
    pub fn gain_for(&self, other: &Self, colour: Colour, known: &Knowledge) -> u8 {
        self.most_for(colour, known).saturating_sub(other.most_for(colour, known))
    }

    pub fn most_gained(&self, other: &Self, known: &Knowledge) -> u8 {
        known.colours().map(|colour| self.gain_for(other, colour, known)).sum()
    }
}
