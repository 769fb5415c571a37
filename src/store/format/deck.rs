//! A deck of the library.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::json::{CURRENT, Fault, Hex, Version, line, parse, utf8};
use crate::language::SideLanguages;

/// Two words, and the name of a picture's file. A word is empty until it is typed.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPair(pub String, pub String, pub Option<String>);

/// What a file in a folder of pictures gave when it was last read.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPicture {
    pub stamp: String,
    /// The name of the copy, or `None` if the file could not be read.
    pub copy: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDeck {
    version: Version,
    pub name: String,
    /// For a deck from the decks folder: the state of its file when it was read.
    pub stamp: Option<String>,
    pub removed: bool,
    pub pairs: Vec<SavedPair>,
    /// For pictures in the decks folder: each file, by its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, SavedPicture>,
    /// For pictures that were added: their folder, from which lost copies are made again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub languages: SideLanguages,
    /// For each corrected pair, by its place: the key that it had before.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<usize, Hex>,
    /// Pictures that it had, which go with it if its photos are removed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_pictures: BTreeSet<String>,
    /// For a list in the decks folder: the reader had a question, and nobody to ask.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guessed: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedDeck {
    pub fn new(name: String, pairs: Vec<SavedPair>) -> Self {
        Self {
            version: CURRENT,
            name,
            stamp: None,
            removed: false,
            pairs,
            files: BTreeMap::new(),
            source: None,
            languages: [None; 2],
            keys: BTreeMap::new(),
            former_pictures: BTreeSet::new(),
            guessed: false,
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        parse(&utf8(bytes)).map(|saved| Self { version: CURRENT, ..saved })
    }

    pub fn bytes(&self) -> Vec<u8> {
        line(self)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        self.pairs.iter().filter_map(|SavedPair(.., picture)| picture.as_ref())
    }

    /// For a deck that takes the place of `old`.
    pub fn remember_pictures_of(&mut self, old: &Self) {
        let kept: BTreeSet<&String> = self.pictures().collect();
        let former = old.pictures().chain(&old.former_pictures).filter(|name| !kept.contains(name));
        self.former_pictures = former.cloned().collect();
    }

    pub fn is_from_decks_folder(&self) -> bool {
        self.stamp.is_some()
    }
}
