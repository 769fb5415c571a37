//! Where a game was won or lost.

use super::{
    Coach, Possible,
    choose::USUAL_WORK,
    cost::{ONE, extra_rounds},
    optimal::Search,
    packed::Packed,
    parts::Parts,
};
use crate::{
    mastermind::{Code, Row},
    rng::{Rng, Stream},
};

/// A longer game shares the work of so many hints among its rows.
const HINTS_OF_WORK: u64 = 7;
const SAMPLE: usize = 8000;
/// No more codes than this are listed.
const FEW: u64 = 30;

/// Rounds are expected values, over the codes that were left.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedRow {
    pub row: Row,
    pub codes_before: u64,
    pub codes_after: u64,
    pub best: Code,
    /// How its marks, and those of the best guess, divide the codes that were left.
    pub split: Split,
    pub best_split: Split,
    /// The codes that were left before it, if they were few.
    pub codes: Vec<Code>,
    /// The first row, from 0, by which it could not be the code.
    pub ruled_out_by: Option<usize>,
    /// What the best play needs from here, with this round.
    pub best_rounds: f64,
    /// Skill: the rounds that the guess gave away beside the best one, before its marks came.
    pub rounds_lost: f64,
    /// Luck: the rounds that its marks saved beside average ones.
    pub luck: f64,
}

/// The number of codes that give a guess the same marks, for each kind of marks; the most first.
/// Of very many codes, they are estimated from a sample.
pub type Split = Vec<u64>;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub rows: Vec<ReviewedRow>,
    /// Measured against perfect play. Otherwise all rounds are estimates.
    pub exact: bool,
}

impl Review {
    pub fn rounds_lost(&self) -> f64 {
        self.rows.iter().map(|row| row.rounds_lost).sum()
    }

    pub fn luck(&self) -> f64 {
        self.rows.iter().map(|row| row.luck).sum()
    }

    /// In per cent. `None` if no round was played.
    pub fn accuracy(&self) -> Option<u8> {
        let expected = self.rows.first()?.best_rounds;
        Some((100.0 * expected / (expected + self.rounds_lost())).round() as u8)
    }
}

impl Coach {
    /// `None` if no code fits the rows, or if the work was cancelled.
    pub fn review(&self, rows: &[Row]) -> Option<Review> {
        let work = USUAL_WORK * HINTS_OF_WORK / (rows.len() as u64).max(HINTS_OF_WORK);
        let search = Search::new(self);
        let mut before = Possible::new(self.rules, &[]);
        let mut reviewed: Vec<ReviewedRow> = Vec::new();
        for (index, &row) in rows.iter().enumerate() {
            self.check()?;
            let earlier = &rows[..index];
            let after = Possible::new(self.rules, &rows[..=index]);
            if after.count() == 0 {
                return None;
            }
            let best = match reviewed.last() {
                Some(last) if last.codes_before == last.codes_after => last.best.into(),
                _ => self.best_guess(earlier, &before, work, &search)?,
            };
            let guesses = [best, row.guess.into()];
            let ([with_best, with_played], left) = if self.plays_perfectly() {
                self.exact_rounds(earlier, guesses, &before, &after, &search)?
            } else {
                (
                    guesses.map(|guess| self.estimate(&before, guess)),
                    estimated_rounds(after.count() as f64),
                )
            };
            let won = row.marks.black() == self.rules.holes();
            let best = if with_played <= with_best { row.guess } else { best.code(self.rules) };
            let sample = before.sample(SAMPLE, &mut Rng::new(before.count(), Stream::Sample));
            let split = |guess: Code| {
                split(&Parts::new(self.rules, &sample, guess.into()), sample.len(), before.count())
            };
            reviewed.push(ReviewedRow {
                row,
                codes_before: before.count(),
                codes_after: after.count(),
                best,
                split: split(row.guess),
                best_split: split(best),
                codes: if before.count() <= FEW { before.codes() } else { Vec::new() },
                ruled_out_by: self.rules.ruling_out(row.guess, earlier),
                best_rounds: with_best.min(with_played),
                rounds_lost: (with_played - with_best).max(0.0),
                luck: with_played - 1.0 - if won { 0.0 } else { left },
            });
            before = after;
        }
        Some(Review { rows: reviewed, exact: self.plays_perfectly() })
    }

    /// The rounds from here with each of two guesses, and the rounds after the second one's marks.
    fn exact_rounds(
        &self,
        earlier: &[Row],
        guesses: [Packed; 2],
        before: &Possible,
        after: &Possible,
        search: &Search,
    ) -> Option<([f64; 2], f64)> {
        let (codes, left) = (before.list(), after.list());
        let symmetry = self.symmetry(earlier, left[0]);
        let rounds =
            |guess| Some(search.total_after(&codes, guess, &symmetry)? as f64 / codes.len() as f64);
        let both = [rounds(guesses[0])?, rounds(guesses[1])?];
        let rest = search.total(&left, &symmetry.after(guesses[1], left[0]), u64::MAX)?;
        Some((both, rest as f64 / left.len() as f64))
    }

    fn estimate(&self, possible: &Possible, guess: Packed) -> f64 {
        let sample = possible.sample(SAMPLE, &mut Rng::new(possible.count(), Stream::Sample));
        let scale = possible.count() as f64 / sample.len() as f64;
        let rest =
            |part: &[Packed]| part.len() as f64 * estimated_rounds(part.len() as f64 * scale);
        1.0 + Parts::new(self.rules, &sample, guess).iter().map(rest).sum::<f64>()
            / sample.len() as f64
    }
}

fn split(parts: &Parts, sampled: usize, codes: u64) -> Split {
    let mut sizes: Vec<usize> = parts.iter().map(<[Packed]>::len).collect();
    // The guess itself is in no part.
    sizes.extend((sizes.iter().sum::<usize>() < sampled).then_some(1));
    sizes.into_iter().map(|size| size as u64 * codes / sampled as u64).collect()
}

/// The model behind `Cost::rounds`, for any number of codes. It only words a review; no
/// choice of a guess depends on its floats.
fn estimated_rounds(codes: f64) -> f64 {
    1.0 + (codes.log2() * extra_rounds(ONE) as f64 / ONE as f64).max(1.0 - 1.0 / codes)
}
