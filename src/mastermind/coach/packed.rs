//! A code in the form that is quickest to score one at a time.

use std::hash::{Hash, Hasher};

use crate::mastermind::{Code, Colour, Marking, Rules, Scoring};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const EACH_PEG: u32 = 0o11_1111_1111;

/// Orders as its digits do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packed {
    /// Three bits a peg; the first hole has the highest of 30.
    pegs: u32,
    /// One byte a colour.
    counts: u64,
}

impl Hash for Packed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.pegs);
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
        self.join(Self { pegs: u32::from(peg) << (27 - 3 * hole), counts: 1 << (8 * peg) })
    }

    /// The pegs of two codes that fill different holes.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self { pegs: self.pegs | other.pegs, counts: self.counts + other.counts }
    }

    #[inline]
    pub fn peg(self, hole: usize) -> u8 {
        (self.pegs >> (27 - 3 * hole)) as u8 & 7
    }

    #[inline]
    pub fn counts(self) -> [u8; 8] {
        self.counts.to_le_bytes()
    }

    /// A bit for each colour in the code.
    #[inline]
    pub fn colours(self) -> u8 {
        (at_least(self.counts, EACH_BYTE) & 0x8040_2010_0804_0201)
            .wrapping_mul(EACH_BYTE)
            .to_le_bytes()[7]
    }

    #[inline]
    pub fn has_repeat(self) -> bool {
        self.counts & !EACH_BYTE != 0
    }

    pub fn code(self, rules: Rules) -> Code {
        Code::from_fn(rules.holes(), |hole| Colour::at(self.peg(hole)))
    }

    /// Blacks and whites together, which depends on the numbers of each colour alone.
    #[inline]
    pub fn marked(self, scoring: Scoring, guess: Self) -> u8 {
        (self.marked_by_colour(scoring, guess).wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    #[inline]
    fn marked_by_colour(self, scoring: Scoring, guess: Self) -> u64 {
        match scoring {
            Scoring::Classic => {
                let enough = at_least(self.counts, guess.counts);
                guess.counts & enough | self.counts & !enough
            }
            Scoring::ExtraHard => guess.counts & at_least(self.counts, EACH_BYTE),
        }
    }

    /// A number that two secrets share exactly if `guess` earns the same marks against both.
    /// For counted marks it is black + (holes + 1) × (black + white).
    #[inline(always)]
    pub fn answer(self, rules: Rules, guess: Self) -> u64 {
        let differing = self.pegs ^ guess.pegs;
        let differing = (differing | differing >> 1 | differing >> 2) & EACH_PEG;
        match rules.marking() {
            Marking::Counted => {
                let black = rules.holes() - differing.count_ones() as u8;
                (black + (rules.holes() + 1) * self.marked(rules.scoring(), guess)).into()
            }
            // The blacks' holes and each colour's number of marks fix where the whites go.
            Marking::ByPosition => {
                let marked = self.marked_by_colour(rules.scoring(), guess);
                u64::from((marked | marked >> 28) as u32) << 32 | u64::from(differing)
            }
        }
    }
}

/// 0xFF in each byte where `a` is at least `b`. No byte may be over 127.
#[inline]
fn at_least(a: u64, b: u64) -> u64 {
    ((((a | (EACH_BYTE << 7)) - b) >> 7) & EACH_BYTE) * 0xFF
}

/// Splits codes by the marks that `guess` earns, leaving out the guess itself. Each part keeps
/// its order.
pub fn split(rules: Rules, codes: &[Packed], guess: Packed) -> Vec<Vec<Packed>> {
    let mut parts: Vec<Vec<Packed>> = Vec::new();
    let mut places = rustc_hash::FxHashMap::default();
    places.reserve(codes.len().min(28));
    for &code in codes.iter().filter(|&&code| code != guess) {
        let place = *places.entry(code.answer(rules, guess)).or_insert(parts.len());
        if place == parts.len() {
            parts.push(Vec::with_capacity(codes.len().min(16)));
        }
        parts[place].push(code);
    }
    parts
}
