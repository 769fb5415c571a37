//! A reviewed guess in one word, and the lesson for a mistake.

use super::Review;
use crate::mastermind::{Code, Lesson, Rules};

/// In rounds lost, on average.
const NOTHING: f64 = 0.0005;
const LITTLE: f64 = 0.06;
const SOME: f64 = 0.2;
const MUCH: f64 = 0.6;

/// All but the first go by the rounds lost alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Broken,
    Best,
    Strong,
    Good,
    Weak,
    Wasted,
}

impl Verdict {
    pub fn is_a_mistake(self) -> bool {
        matches!(self, Self::Weak | Self::Wasted)
    }
}

impl Review {
    pub fn verdict(&self, index: usize) -> Verdict {
        let played = &self.rows[index];
        match played.rounds_lost {
            _ if usize::from(played.row.marks.black()) == played.row.guess.pegs().len() => {
                Verdict::Broken
            }
            ..NOTHING => Verdict::Best,
            ..LITTLE => Verdict::Strong,
            ..SOME => Verdict::Good,
            ..MUCH => Verdict::Weak,
            _ => Verdict::Wasted,
        }
    }

    /// The earlier row, from 0, that has the same guess as this one.
    pub fn played_before(&self, index: usize) -> Option<usize> {
        self.rows[..index].iter().position(|old| old.row.guess == self.rows[index].row.guess)
    }

    /// Whether the best guess for this row could not be the code.
    pub fn best_is_a_probe(&self, rules: Rules, index: usize) -> bool {
        let best = self.rows[index].best;
        self.rows[..index].iter().any(|old| rules.marks(best, old.row.guess) != old.row.marks)
    }

    /// For each mistake, the lesson that teaches what it lacked.
    pub fn mistakes(&self, rules: Rules) -> impl Iterator<Item = Lesson> {
        let mistakes = (0..self.rows.len()).filter(|&index| self.verdict(index).is_a_mistake());
        mistakes.map(move |index| match self.rows[index].ruled_out_by {
            _ if self.played_before(index).is_some() => Lesson::ReadingMarks,
            Some(row) if !self.best_is_a_probe(rules, index) => {
                self.overlooked(rules, self.rows[index].row.guess, row)
            }
            _ => Lesson::Probing,
        })
    }

    fn overlooked(&self, rules: Rules, guess: Code, ruling_out: usize) -> Lesson {
        let old = self.rows[ruling_out].row;
        let marks = rules.marks(guess, old.guess);
        let has_repeat =
            |code: Code| rules.without_repeats().is_ok_and(|rules| rules.check(code).is_err());
        let changed =
            guess.pegs().iter().zip(old.guess.pegs()).filter(|(new, old)| new != old).count();
        if old.marks.black() + old.marks.white() == 0 {
            Lesson::NoMarks
        } else if marks.black() + marks.white() != old.marks.black() + old.marks.white() {
            if has_repeat(old.guess) { Lesson::Repeats } else { Lesson::Counting }
        } else if old.marks.black() == 0 {
            Lesson::ReadingMarks
        } else if changed <= 2 {
            Lesson::Comparing
        } else {
            Lesson::Supposing
        }
    }
}
