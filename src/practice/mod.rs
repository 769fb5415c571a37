//! The rules of practice: pairs are matched face up, and come back after growing gaps.

mod learnt;
mod memory;
mod sitting;
#[cfg(test)]
mod tests;

pub use learnt::{Learnt, Standing};
pub use memory::{Memory, Review};
pub use sitting::{Card, CardState, Sitting, Tap};

/// Names a pair for as long as it lives: through corrections, and in whichever deck it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PairKey(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub key: PairKey,
    pub words: [String; 2],
    /// It goes with the first word, or in its place if both words are the same.
    pub picture: Option<String>,
}

impl Pair {
    pub fn shows_picture_alone(&self) -> bool {
        self.picture.is_some() && self.words[0] == self.words[1]
    }
}
