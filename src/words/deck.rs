//! One of the players' own decks. The editor, the file, the export and the games all have this one.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{BySide, Pair, PairKey, PictureId, Reading, Side};
use crate::{hash::hash, language::LanguageTag, retention::Deletion};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeckId(pub u64);

/// The language of each side, where it is known.
pub type Languages = BySide<Option<LanguageTag>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub name: String,
    pub languages: Languages,
    /// No two have one key. They are shared, so that a copy for each key press costs little.
    pub pairs: Vec<Arc<Pair>>,
    pub origin: Origin,
    /// Pictures that it had, and of which the app still has a copy.
    pub former_pictures: BTreeSet<PictureId>,
    /// It was deleted, and can still be brought back.
    pub deleted: Option<Deletion>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Typed, pasted, or added from a file.
    #[default]
    Own,
    /// Added from this folder of pictures, from which lost copies are made again.
    Photos(String),
    /// It follows a file or a folder in the decks folder.
    File(Box<DeckFile>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckFile {
    /// Stands for the file as it was last read.
    pub stamp: String,
    pub state: FileState,
    /// What the player has answered in its preview.
    pub reading: Reading,
    pub doubt: Doubt,
    pub photos: Photos,
    /// The corrected pairs of a hidden or gone deck, by the key of their words.
    pub corrections: BTreeMap<PairKey, Correction>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileState {
    #[default]
    Listed,
    /// The deck was deleted for good. It comes back when its file changes.
    Hidden,
    /// Its file is gone. It may come back, under any name.
    Gone,
}

/// Why a list in the decks folder needs a look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    #[default]
    None,
    RowsLeftOut,
    Guessed,
    /// It was read before format 6, which did not note rows that were left out.
    Unchecked,
}

impl DeckFile {
    /// The names of the files that gave no picture.
    pub fn unread_photos(&self) -> impl Iterator<Item = &str> {
        self.photos.iter().filter(|(_, file)| file.copy.is_none()).map(|(name, _)| name.as_str())
    }
}

/// Each file of a folder of pictures, by its name.
pub type Photos = BTreeMap<String, PhotoFile>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhotoFile {
    pub stamp: String,
    /// `None` if the file could not be read.
    pub copy: Option<PictureId>,
}

/// How a corrected pair differs from a new one with the same words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    pub key: PairKey,
    pub turns: bool,
}

impl Deck {
    pub fn new(name: String, pairs: impl IntoIterator<Item = Pair>) -> Self {
        let mut deck =
            Self { name, pairs: pairs.into_iter().map(Arc::new).collect(), ..Self::default() };
        deck.separate_keys();
        deck
    }

    /// Undoes the doubling of single words, which an export writes on both sides.
    #[must_use]
    pub fn with_single_words_once(mut self) -> Self {
        let is_double = |pair: &Pair| pair.sides.first == pair.sides.second;
        let has_only_doubles = self.pairs.iter().all(|pair| is_double(pair));
        for pair in &mut self.pairs {
            if is_double(pair) && (has_only_doubles || pair.picture.is_some()) {
                Arc::make_mut(pair).sides.second.clear();
            }
        }
        self
    }

    /// Of two pairs with one key, the later gets the next free one.
    pub fn separate_keys(&mut self) {
        let mut taken = HashSet::new();
        let mut steps: BTreeMap<PairKey, u64> = BTreeMap::new();
        for pair in &mut self.pairs {
            let wanted = pair.key;
            while !taken.insert(pair.key) {
                let step = steps.entry(wanted).or_default();
                *step += 1;
                Arc::make_mut(pair).key = PairKey(wanted.0.wrapping_add(*step));
            }
        }
    }

    pub fn file(&self) -> Option<&DeckFile> {
        if let Origin::File(file) = &self.origin { Some(file) } else { None }
    }

    pub fn is_listed(&self) -> bool {
        self.deleted.is_none() && self.file().is_none_or(|file| file.state == FileState::Listed)
    }

    /// Whether its pictures can be made again from a folder of photos.
    pub fn has_originals(&self) -> bool {
        matches!(self.origin, Origin::Photos(_))
            || self.file().is_some_and(|file| !file.photos.is_empty())
    }

    /// Whether some pair has both words. If so, a single word needs a partner or a picture.
    pub fn has_partners(&self) -> bool {
        self.pairs.iter().any(|pair| pair.has_both_sides())
    }

    /// The pairs in which no word is missing, each with its place.
    pub fn finished(&self) -> impl Iterator<Item = (usize, &Arc<Pair>)> {
        let needs_partner = self.has_partners();
        self.pairs.iter().enumerate().filter(move |(_, pair)| {
            let may_be_single = !needs_partner || pair.picture.is_some();
            pair.has_both_sides() || may_be_single && !pair.word(Side::First).is_empty()
        })
    }

    pub fn pictures(&self) -> impl Iterator<Item = &PictureId> {
        self.pairs.iter().filter_map(|pair| pair.picture.as_ref())
    }

    /// The language of the word on this side's card.
    pub fn language(&self, pair: &Pair, side: Side) -> Option<LanguageTag> {
        self.languages[if pair.sides[side].is_empty() { side.other() } else { side }]
    }

    /// The language of the side that has this word.
    pub fn language_of(&self, word: &str) -> Option<LanguageTag> {
        let side_in =
            |pair: &Arc<Pair>| Side::BOTH.into_iter().find(|&side| pair.sides[side] == word);
        self.languages[self.pairs.iter().find_map(side_in)?]
    }

    pub fn has_same_cards(&self, other: &Self) -> bool {
        let (own, others) = (self.pairs.iter(), other.pairs.iter());
        own.map(|pair| (pair.words(), &pair.picture, &pair.reading, &pair.note))
            .eq(others.map(|pair| (pair.words(), &pair.picture, &pair.reading, &pair.note)))
    }

    /// Whether some pair has a reading or a note.
    pub fn has_extras(&self) -> bool {
        self.pairs.iter().any(|pair| pair.has_extras())
    }

    /// Frozen: a deck that was added once is known by it after it has been renamed.
    pub fn id_of_content(&self) -> DeckId {
        let mut text = self.name.clone();
        for pair in &self.pairs {
            let BySide { first, second } = pair.words();
            text.extend(["\n", first, "\t", second, "\t", pair.picture_name().unwrap_or_default()]);
        }
        DeckId(hash(text.as_bytes()))
    }

    /// What is kept of a deck from the decks folder while it is hidden or gone. It has no words.
    #[must_use]
    pub fn put_away(&self, state: FileState) -> Self {
        let mut file =
            DeckFile { state, photos: Photos::new(), ..self.file().cloned().unwrap_or_default() };
        for pair in self.pairs.iter().filter(|pair| pair.key != pair.key_of_words()) {
            let turns = pair.is_turned != pair.is_out_of_order();
            file.corrections.insert(pair.key_of_words(), Correction { key: pair.key, turns });
        }
        Self {
            name: self.name.clone(),
            languages: self.languages,
            pairs: Vec::new(),
            origin: Origin::File(file.into()),
            former_pictures: self.pictures().chain(&self.former_pictures).cloned().collect(),
            deleted: None,
        }
    }

    /// Gives its new pairs the keys that they had in a deck that was put away.
    pub fn recall_corrections(&mut self, file: &DeckFile) {
        if file.corrections.is_empty() {
            return;
        }
        for pair in &mut self.pairs {
            if let Some(correction) = file.corrections.get(&pair.key) {
                let pair = Arc::make_mut(pair);
                pair.key = correction.key;
                pair.is_turned ^= correction.turns;
            }
        }
        self.separate_keys();
    }
}
