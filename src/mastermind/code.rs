//! Colours, and rows of them.

use std::{fmt, str::FromStr};

use super::{MAX_COLOURS, MAX_HOLES};

/// A peg's colour, known by its key: 1 blue, 2 red, 3 yellow, 4 green, 5 pink, 6 brown,
/// 7 orange, 8 purple, 9 cyan, 10 lime. The last is typed and written as `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// The colour of a key from 1 to 10.
    pub fn from_key(key: u8) -> Option<Self> {
        (1..=MAX_COLOURS as u8).contains(&key).then(|| Self(key - 1))
    }

    /// The colour's key, from 1 to 10.
    pub fn key(self) -> u8 {
        self.0 + 1
    }

    /// The colour of a digit, as it is typed.
    pub(crate) fn from_digit(digit: u8) -> Option<Self> {
        Self::from_key(if digit == 0 { 10 } else { digit })
    }

    /// The digit that it is typed and written as.
    pub(crate) fn digit(self) -> u8 {
        self.key() % 10
    }

    pub(crate) fn first(count: u8) -> impl Iterator<Item = Self> {
        (1..=count).filter_map(Self::from_key)
    }

    /// The colour of an index from 0 to 9.
    #[inline]
    pub(crate) const fn at(index: u8) -> Self {
        Self(index % MAX_COLOURS as u8)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A secret or a guess: 1 to 10 pegs, written as their keys, with `0` for the tenth colour.
///
/// ```
/// let code: pegs_and_pairs::mastermind::Code = "3632".parse()?;
/// assert_eq!(code.pegs()[1].key(), 6);
/// assert_eq!(code.to_string(), "3632");
/// # Ok::<(), pegs_and_pairs::mastermind::CodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    holes: u8,
    pegs: [Colour; MAX_HOLES],
}

/// Why some pegs are no code, or none under given rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum CodeError {
    #[error("'{0}' is not a colour: use the digits 1 to 9, and 0 for the tenth")]
    NotAColour(char),
    #[error("a code has 1 to 10 pegs, not {0}")]
    Length(usize),
    #[error("the board has {holes} holes, so a code needs {holes} pegs, not {pegs}")]
    WrongLength { holes: u8, pegs: u8 },
    #[error("the board has the colours 1 to {colours}, and not {}", .key % 10)]
    ColourNotInUse { colours: u8, key: u8 },
    #[error("colour {} is there twice, but the rules allow no repeats", .key % 10)]
    Repeat { key: u8 },
}

impl Code {
    /// A code of these pegs, from left to right.
    pub fn new(pegs: &[Colour]) -> Result<Self, CodeError> {
        match pegs.len() {
            1..=MAX_HOLES => Ok(Self::from_fn(pegs.len() as u8, |hole| pegs[hole])),
            length => Err(CodeError::Length(length)),
        }
    }

    /// `holes` must come from checked rules.
    pub(crate) fn from_fn(holes: u8, mut peg: impl FnMut(usize) -> Colour) -> Self {
        let mut pegs = [Colour(0); MAX_HOLES];
        for (hole, slot) in pegs.iter_mut().enumerate().take(holes.into()) {
            *slot = peg(hole);
        }
        Self { holes, pegs }
    }

    /// The pegs from left to right.
    #[inline]
    pub fn pegs(&self) -> &[Colour] {
        &self.pegs[..usize::from(self.holes)]
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let colour = |key: char| {
            key.to_digit(10)
                .and_then(|digit| Colour::from_digit(digit as u8))
                .ok_or(CodeError::NotAColour(key))
        };
        Self::new(&text.chars().map(colour).collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs().iter().try_for_each(|peg| write!(f, "{}", peg.digit()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
