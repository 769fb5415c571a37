//! A reviewed guess in one word, and the lesson for a mistake.

use super::Review;
use crate::mastermind::{Code, Lesson, Rules};

/// In rounds lost, on average.
const NOTHING: f64 = 0.0005;
const LITTLE: f64 = 0.06;
const SOME: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Broken,
    Best,
    Strong,
    Good,
    /// It could not be the code, and was worth it.
    Probe,
    Weak,
    /// By this row, from 0.
    RuledOut(usize),
    /// The same guess as in this row.
    Repeated(usize),
}

impl Verdict {
    pub fn is_a_mistake(self) -> bool {
        matches!(self, Self::Weak | Self::RuledOut(_) | Self::Repeated(_))
    }
}

impl Review {
    pub fn verdict(&self, index: usize) -> Verdict {
        let played = &self.rows[index];
        let same = self.rows[..index].iter().position(|old| old.row.guess == played.row.guess);
        match (same, played.ruled_out_by, played.rounds_lost) {
            _ if usize::from(played.row.marks.black()) == played.row.guess.pegs().len() => {
                Verdict::Broken
            }
            (Some(row), ..) => Verdict::Repeated(row),
            (_, Some(_), ..LITTLE) => Verdict::Probe,
            (_, Some(row), _) => Verdict::RuledOut(row),
            (_, None, ..NOTHING) => Verdict::Best,
            (_, None, ..LITTLE) => Verdict::Strong,
            (_, None, ..SOME) => Verdict::Good,
            (_, None, _) => Verdict::Weak,
        }
    }

    /// For each mistake, the lesson that teaches what it lacked.
    pub fn mistakes(&self, rules: Rules) -> impl Iterator<Item = Lesson> {
        (0..self.rows.len()).filter_map(move |index| match self.verdict(index) {
            Verdict::RuledOut(row) => Some(self.overlooked(rules, self.rows[index].row.guess, row)),
            Verdict::Repeated(_) => Some(Lesson::ReadingMarks),
            Verdict::Weak => Some(Lesson::Probing),
            _ => None,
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
