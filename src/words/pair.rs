//! A pair of a deck.

use serde::{Deserialize, Serialize};

use super::{BySide, Side};
use crate::hash::hash;

/// Progress is kept under this. It comes from a pair's words when the pair is new, so the same
/// pair has it in every deck, and it stays when the words are corrected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PairKey(pub u64);

/// The file name of the app's copy of a picture, or the name of a built-in one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PictureId(pub String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    pub key: PairKey,
    /// Its first side is the one that its answers call the second.
    pub is_turned: bool,
    /// One is empty in a single word, and in a pair that is not finished.
    pub sides: BySide<String>,
    /// How the word is said, such as its kana.
    pub reading: Option<String>,
    pub note: Option<String>,
    /// It goes with the first word, or stands in the place of a single word's partner.
    pub picture: Option<PictureId>,
}

impl Pair {
    pub fn new(sides: [&str; 2], picture: Option<PictureId>) -> Self {
        Self { sides: sides.map(String::from).into(), picture, ..Self::default() }.with_own_key()
    }

    /// As a pair that has no past: with the key that its words give.
    #[must_use]
    pub fn with_own_key(self) -> Self {
        Self { key: self.key_of_words(), is_turned: self.is_out_of_order(), ..self }
    }

    /// Frozen, and the same either way round. A single word goes by its picture too, since many
    /// photos are called "1".
    pub(super) fn key_of_words(&self) -> PairKey {
        let BySide { first, second } = self.words();
        let picture = self.picture_name().filter(|_| first == second).unwrap_or_default();
        PairKey(hash(format!("{}\t{}\t{picture}", first.min(second), first.max(second)).as_bytes()))
    }

    pub(super) fn is_out_of_order(&self) -> bool {
        self.word(Side::First) > self.word(Side::Second)
    }

    /// What this side's card says. A single word is on both cards.
    pub fn word(&self, side: Side) -> &str {
        &self.sides[if self.sides[side].is_empty() { side.other() } else { side }]
    }

    pub fn words(&self) -> BySide<&str> {
        BySide::from_fn(|side| self.word(side))
    }

    pub fn picture_name(&self) -> Option<&str> {
        self.picture.as_ref().map(|id| id.0.as_str())
    }

    pub fn has_both_sides(&self) -> bool {
        !self.sides.first.is_empty() && !self.sides.second.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.word(Side::First).is_empty() && self.picture.is_none()
    }

    pub fn shows_picture_alone(&self) -> bool {
        self.picture.is_some() && self.word(Side::First) == self.word(Side::Second)
    }

    /// What its answers call this side. That stays with the word when the sides are swapped.
    pub fn lasting_side(&self, side: Side) -> Side {
        if self.is_turned { side.other() } else { side }
    }

    pub fn swap_sides(&mut self) {
        self.sides.swap();
        self.is_turned ^= true;
    }
}
