//! A deck as formats 3 to 5 have it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::{
    language::LanguageTag,
    store::format::json::{Hex, Version},
    words::{Deck, DeckFile, Doubt, FileState, Origin, Pair, PairKey, Photos, PictureId},
};

/// Two words and a picture. A single word is there twice.
#[derive(Deserialize)]
pub struct OldPair(String, String, Option<PictureId>);

/// The key that each corrected pair had before, by its place.
pub type OldKeys = BTreeMap<usize, Hex>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldDeck {
    #[serde(rename = "version")]
    _version: Version,
    name: String,
    /// Only a deck from the decks folder has one.
    stamp: Option<String>,
    removed: bool,
    pairs: Vec<OldPair>,
    #[serde(default)]
    files: Photos,
    #[serde(default)]
    source: Option<String>,
    #[serde(default)]
    languages: [Option<LanguageTag>; 2],
    #[serde(default)]
    keys: OldKeys,
    #[serde(default)]
    former_pictures: BTreeSet<PictureId>,
    #[serde(default)]
    guessed: bool,
}

impl OldPair {
    pub fn with_key(self, key: Option<&Hex>) -> Pair {
        let pair = Pair::new([&self.0, &self.1], self.2);
        Pair { key: key.map_or(pair.key, |key| PairKey(key.0)), ..pair }
    }
}

impl From<OldDeck> for Deck {
    fn from(mut old: OldDeck) -> Self {
        let doubt = match (old.guessed, old.files.is_empty()) {
            (true, _) => Doubt::Guessed,
            (false, true) => Doubt::Unchecked,
            (false, false) => Doubt::None,
        };
        if old.removed {
            old.former_pictures
                .extend(std::mem::take(&mut old.files).into_values().filter_map(|file| file.copy));
        }
        let state = if old.removed { FileState::Hidden } else { FileState::Listed };
        let origin = match old.stamp {
            Some(stamp) => Origin::File(
                DeckFile { stamp, state, doubt, photos: old.files, ..DeckFile::default() }.into(),
            ),
            None => old.source.map_or(Origin::Own, Origin::Photos),
        };
        let pairs = old
            .pairs
            .into_iter()
            .enumerate()
            .map(|(place, pair)| pair.with_key(old.keys.get(&place)));
        Self {
            languages: old.languages.into(),
            origin,
            former_pictures: old.former_pictures,
            ..Self::new(old.name, pairs).with_single_words_once()
        }
    }
}
