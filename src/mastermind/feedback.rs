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
    #[doc(hidden)]
    pub fn given(given: &[Mark], marking: Marking) -> Self {
        let mut marks = [Mark::Empty; MAX_HOLES];
        marks.iter_mut().zip(given).for_each(|(mark, given)| *mark = *given);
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
