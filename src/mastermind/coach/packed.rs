//! A code in the form that is quickest to score one at a time.

use std::hash::{Hash, Hasher};

use crate::mastermind::{Code, Colour, MAX_COLOURS, MAX_HOLES, Marking, Rules, Scoring};

/// A peg, or a colour's number of pegs, has a field of so many bits. The highest is spare.
const FIELD: usize = 5;
/// The lowest bit of each of ten fields.
const EACH: u64 = ((1 << (10 * FIELD)) - 1) / ((1 << FIELD) - 1);
const SPARE: u64 = EACH << (FIELD - 1);

/// A bit for each colour.
pub type ColourSet = u16;

/// Orders as its colours' numbers do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packed {
    /// A field for each hole, the first one highest; below them, the set of its colours.
    pegs: u64,
    /// A field for each colour.
    counts: u64,
}

impl Hash for Packed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.pegs);
    }
}

impl From<Code> for Packed {
    fn from(code: Code) -> Self {
        Self::of(code.pegs().iter().map(|peg| peg.index() as u8))
    }
}

impl Packed {
    /// Colours count from 0.
    pub fn of(pegs: impl IntoIterator<Item = u8>) -> Self {
        pegs.into_iter().enumerate().fold(Self::default(), |code, (hole, peg)| code.with(hole, peg))
    }

    /// With a peg in a hole that has none yet.
    #[inline]
    pub fn with(self, hole: usize, peg: u8) -> Self {
        let pegs = u64::from(peg) << place_of(hole) | 1 << peg;
        self.join(Self { pegs, counts: 1 << (FIELD * usize::from(peg)) })
    }

    /// The pegs of two codes that fill different holes.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self { pegs: self.pegs | other.pegs, counts: self.counts + other.counts }
    }

    #[inline(always)]
    pub fn peg(self, hole: usize) -> u8 {
        (self.pegs >> place_of(hole)) as u8 & 15
    }

    /// Its pegs of a colour.
    #[inline(always)]
    pub fn count(self, colour: usize) -> u8 {
        (self.counts >> (FIELD * colour)) as u8 & 15
    }

    #[inline(always)]
    pub fn colours(self) -> ColourSet {
        (self.pegs % (1 << MAX_COLOURS)) as ColourSet
    }

    /// The holes from the left in which all these codes agree.
    pub fn shared_holes(codes: &[Self]) -> u8 {
        let differing = codes.iter().fold(0, |bits, code| bits | code.pegs ^ codes[0].pegs);
        ((differing << (64 - FIELD - place_of(0))).leading_zeros() / FIELD as u32) as u8
    }

    #[inline]
    pub fn has_repeat(self) -> bool {
        self.counts & !EACH != 0
    }

    pub fn code(self, rules: Rules) -> Code {
        Code::from_fn(rules.holes(), |hole| Colour::at(self.peg(hole)))
    }

    /// Blacks and whites together, which depends on the numbers of each colour alone.
    #[inline(always)]
    pub fn marked(self, scoring: Scoring, guess: Self) -> u8 {
        sum(self.marked_by_colour(scoring, guess))
    }

    #[inline(always)]
    fn marked_by_colour(self, scoring: Scoring, guess: Self) -> u64 {
        match scoring {
            Scoring::Classic => {
                let enough = at_least(self.counts, guess.counts);
                guess.counts & enough | self.counts & !enough
            }
            Scoring::ExtraHard => guess.counts & at_least(self.counts, EACH),
        }
    }

    /// A number that two secrets share exactly if `guess` earns the same marks against both.
    /// For counted marks it is black + (holes + 1) × (black + white).
    #[inline(always)]
    pub fn answer(self, rules: Rules, guess: Self) -> u64 {
        // The spare bit of each hole whose pegs differ.
        let differing = (((self.pegs ^ guess.pegs) >> MAX_COLOURS) + (SPARE - EACH)) & SPARE;
        match rules.marking() {
            Marking::Counted => {
                let black = rules.holes() - sum(differing >> (FIELD - 1));
                (black + (rules.holes() + 1) * self.marked(rules.scoring(), guess)).into()
            }
            // The blacks' holes and each colour's number of marks fix where the whites go.
            Marking::ByPosition => self.marked_by_colour(rules.scoring(), guess) | differing,
        }
    }
}

#[inline(always)]
fn place_of(hole: usize) -> usize {
    MAX_COLOURS + FIELD * (MAX_HOLES - 1 - hole)
}

/// All bits of each field in which `a` is at least `b`.
#[inline(always)]
fn at_least(a: u64, b: u64) -> u64 {
    ((((a | SPARE) - b) & SPARE) >> (FIELD - 1)) * ((1 << FIELD) - 1)
}

/// Of ten fields that add up to less than 16.
#[inline(always)]
fn sum(fields: u64) -> u8 {
    (fields.wrapping_mul(EACH) >> (9 * FIELD)) as u8 & 15
}
