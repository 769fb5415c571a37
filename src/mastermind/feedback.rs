//! The marks that a guess earns.

use std::fmt;

use super::{Code, MAX_COLOURS, MAX_HOLES};

/// Which pegs earn white. A peg of the right colour in the right hole always earns black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scoring {
    /// Each secret peg not yet matched gives one white, to the leftmost unmarked guess
    /// peg of its colour.
    #[default]
    Classic,
    /// Every other peg whose colour is anywhere in the secret earns white.
    ExtraHard,
}

/// How marks are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Marking {
    /// Blacks, then whites, then empties: the order tells nothing.
    #[default]
    Counted,
    /// Each mark belongs to the peg in its hole.
    ByPosition,
}

/// One mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Right colour, right hole.
    Black,
    /// Right colour, wrong hole.
    White,
    /// Neither.
    Empty,
}

impl Mark {
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Black => 'b',
            Self::White => 'w',
            Self::Empty => '-',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        [Self::Black, Self::White, Self::Empty]
            .into_iter()
            .find(|mark| mark.letter() == letter.to_ascii_lowercase())
    }
}

/// The marks of one row, written as `b`, `w` and `-`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Marks {
    holes: u8,
    marks: [Mark; MAX_HOLES],
}

impl Scoring {
    /// The mark of each peg of `guess`, by position.
    ///
    /// ```
    /// use pegs_and_pairs::mastermind::Scoring;
    ///
    /// let (secret, guess) = ("2211".parse()?, "2223".parse()?);
    /// assert_eq!(Scoring::Classic.marks(secret, guess).to_string(), "bb--");
    /// assert_eq!(Scoring::ExtraHard.marks(secret, guess).to_string(), "bbw-");
    /// # Ok::<(), pegs_and_pairs::mastermind::CodeError>(())
    /// ```
    pub fn marks(self, secret: Code, guess: Code) -> Marks {
        let (secret, guess) = (secret.pegs(), guess.pegs());
        let mut marks = [Mark::Empty; MAX_HOLES];
        let mut whites_left = [0_usize; MAX_COLOURS];
        for (hole, peg) in secret.iter().enumerate() {
            let black = guess.get(hole) == Some(peg);
            if black {
                marks[hole] = Mark::Black;
            }
            whites_left[peg.index()] += match self {
                Self::Classic => usize::from(!black),
                Self::ExtraHard => MAX_HOLES,
            };
        }
        for (mark, peg) in marks.iter_mut().zip(guess) {
            if *mark == Mark::Empty && whites_left[peg.index()] > 0 {
                whites_left[peg.index()] -= 1;
                *mark = Mark::White;
            }
        }
        Marks { holes: guess.len() as u8, marks }
    }
}

impl Marks {
    /// Marks that somebody gave, one for each of up to ten holes.
    pub(crate) fn given(given: &[Mark], marking: Marking) -> Self {
        let mut marks = [Mark::Empty; MAX_HOLES];
        for (mark, given) in marks.iter_mut().zip(given) {
            *mark = *given;
        }
        Self { holes: given.len().min(MAX_HOLES) as u8, marks }.shown(marking)
    }

    /// One mark for each hole.
    pub fn as_slice(&self) -> &[Mark] {
        &self.marks[..usize::from(self.holes)]
    }

    /// The number of black marks.
    pub fn black(&self) -> u8 {
        self.count(Mark::Black)
    }

    /// The number of white marks.
    pub fn white(&self) -> u8 {
        self.count(Mark::White)
    }

    fn count(&self, kind: Mark) -> u8 {
        self.as_slice().iter().filter(|&&mark| mark == kind).count() as u8
    }

    /// What a player gets to see of marks by position.
    pub(crate) fn shown(mut self, marking: Marking) -> Self {
        if marking == Marking::Counted {
            self.marks.sort_unstable();
        }
        self
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().iter().try_for_each(|mark| write!(f, "{}", mark.letter()))
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Marks({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        mastermind::{Colour, Rules},
        test_support::{all_codes, code},
    };

    #[test]
    fn the_worked_examples_earn_their_marks() {
        for (secret, guess, classic, extra_hard) in [
            ("2135", "1265", "ww-b", "ww-b"),
            ("2211", "2223", "bb--", "bbw-"),
            ("2214", "2222", "bb--", "bbww"),
            ("2143", "2222", "b---", "bwww"),
            ("2143", "1511", "w---", "w-ww"),
            ("2221", "5552", "---w", "---w"),
            ("2211", "2555", "b---", "b---"),
            ("2143", "2144", "bbb-", "bbbw"),
            ("1234", "1122", "b-w-", "bwww"),
            ("21", "22", "b-", "bw"),
        ] {
            let marks = |scoring: Scoring| scoring.marks(code(secret), code(guess)).to_string();
            assert_eq!(marks(Scoring::Classic), classic, "{secret} {guess}");
            assert_eq!(marks(Scoring::ExtraHard), extra_hard, "{secret} {guess}");
        }
    }

    /// The rules, word for word: each unmatched secret peg looks for a guess peg.
    fn plain_marks(scoring: Scoring, secret: &[Colour], guess: &[Colour]) -> [Mark; 4] {
        let mut marks = [Mark::Empty; 4];
        for hole in 0..4 {
            if guess[hole] == secret[hole] {
                marks[hole] = Mark::Black;
            }
        }
        for hole in 0..4 {
            if marks[hole] == Mark::Black {
                continue;
            }
            if scoring == Scoring::ExtraHard {
                if secret.contains(&guess[hole]) {
                    marks[hole] = Mark::White;
                }
            } else if let Some(peg) =
                (0..4).find(|&p| marks[p] == Mark::Empty && guess[p] == secret[hole])
            {
                marks[peg] = Mark::White;
            }
        }
        marks
    }

    #[test]
    fn scoring_equals_its_plain_twin_on_all_pairs_of_normal() {
        let codes = all_codes(Rules::default());
        assert_eq!(codes.len(), 1296);
        for scoring in [Scoring::Classic, Scoring::ExtraHard] {
            for &secret in &codes {
                for &guess in &codes {
                    let plain = plain_marks(scoring, secret.pegs(), guess.pegs());
                    assert_eq!(scoring.marks(secret, guess).as_slice(), plain, "{secret} {guess}");
                }
            }
        }
    }

    #[test]
    fn counted_marks_hide_the_positions() {
        let (secret, guess) = (code("2135"), code("1265"));
        assert_eq!(Rules::default().marks(secret, guess).to_string(), "bww-");
        let by_position = Rules::default().with_marking(Marking::ByPosition);
        assert_eq!(by_position.marks(secret, guess).to_string(), "ww-b");
    }

    #[test]
    fn no_marks_for_1122_leave_256_codes() {
        let rules = Rules::default();
        let unmarked = |secret: &Code| rules.marks(*secret, code("1122")).to_string() == "----";
        assert_eq!(all_codes(rules).into_iter().filter(unmarked).count(), 256);
    }
}
