//! A deck of the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::json::{CURRENT, Fault, Version, line, parse, utf8};
use crate::language::SideLanguages;

/// Two words, and the name of a picture's file.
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
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        parse(&utf8(bytes)).map(|saved| Self { version: CURRENT, ..saved })
    }

    pub fn bytes(&self) -> Vec<u8> {
        line(self)
    }

    pub fn is_from_decks_folder(&self) -> bool {
        self.stamp.is_some()
    }
}
