//! A pair of a deck.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{BySide, Side, likeness::folded};
use crate::{hash::hash, script::Script};

/// The characters on one card of a game, as people count them.
pub const MOST_ON_A_CARD: usize = 80;

/// How the files of cameras and phones begin.
const DEVICE_NAMES: &str = "img image dsc dscn dscf pxl gopr dji photo screenshot whatsapp";

/// One of a pair's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Word(Side),
    Reading,
    Note,
}

impl Field {
    pub const ALL: [Self; 4] =
        [Self::Word(Side::First), Self::Word(Side::Second), Self::Reading, Self::Note];
}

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

    /// Returns it as a pair with no past, which has the key that its words give.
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
        self.word(Side::First).is_empty() && self.picture.is_none() && !self.has_extras()
    }

    /// Whether both of its cards have the same word.
    pub fn is_single(&self) -> bool {
        self.word(Side::First) == self.word(Side::Second)
    }

    pub fn shows_picture_alone(&self) -> bool {
        self.picture.is_some() && self.is_single()
    }

    /// Whether it is a photo with the name that a camera or a phone gave it, such as `IMG 20260812`.
    pub fn is_nameless(&self) -> bool {
        let name = self.word(Side::First);
        let has_digits =
            |count| name.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() >= count);
        let start = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_a_device_s = || DEVICE_NAMES.split(' ').any(|own| own.eq_ignore_ascii_case(start));
        self.shows_picture_alone() && (has_digits(6) || has_digits(4) && is_a_device_s())
    }

    /// A single word with no picture has nothing to be asked by, and a nameless photo nothing to ask for.
    pub fn can_be_recalled(&self) -> bool {
        !self.is_single() || self.picture.is_some() && !self.is_nameless()
    }

    /// A longer text is only practised.
    pub fn fits_cards(&self) -> bool {
        let fits = |word: &str| {
            word.len() <= MOST_ON_A_CARD || word.graphemes(true).count() <= MOST_ON_A_CARD
        };
        self.words().both().into_iter().all(fits)
    }

    /// An empty text if it has none.
    pub fn text(&self, field: Field) -> &str {
        match field {
            Field::Word(side) => &self.sides[side],
            Field::Reading => self.reading.as_deref().unwrap_or_default(),
            Field::Note => self.note.as_deref().unwrap_or_default(),
        }
    }

    pub fn set_text(&mut self, field: Field, text: String) {
        match field {
            Field::Word(side) => self.sides[side] = text,
            Field::Reading => self.reading = (!text.is_empty()).then_some(text),
            Field::Note => self.note = (!text.is_empty()).then_some(text),
        }
    }

    /// The side that its reading is of: that in Chinese characters, or in another script than Latin,
    /// or else the one whose letters are most like the reading's.
    pub fn read_side(&self) -> Side {
        let letters = |text: &str| {
            folded(text).chars().filter(|c| c.is_alphabetic()).collect::<BTreeSet<char>>()
        };
        let reading = letters(self.text(Field::Reading));
        let claim = |&side: &Side| {
            let (script, own) = (Script::of(self.word(side)), letters(self.word(side)));
            let percent_shared =
                100 * own.intersection(&reading).count() / own.union(&reading).count().max(1);
            let is_foreign = script.is_some_and(|script| script != Script::Latin);
            (script == Some(Script::EastAsian), is_foreign, percent_shared, side == Side::First)
        };
        Side::BOTH.into_iter().max_by_key(claim).unwrap_or(Side::First)
    }

    pub fn has_extras(&self) -> bool {
        self.reading.is_some() || self.note.is_some()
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
