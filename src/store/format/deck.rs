//! A deck of the library.

use serde::{Deserialize, Serialize};

use super::{CURRENT, Version, line, parse, utf8};

/// Two words, and the name of a picture's file.
#[derive(Serialize, Deserialize)]
pub struct SavedPair(pub String, pub String, pub Option<String>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDeck {
    pub version: Version,
    pub name: String,
    /// For a deck from the decks folder: the state of its file when it was read.
    pub stamp: Option<String>,
    pub removed: bool,
    pub pairs: Vec<SavedPair>,
}

impl SavedDeck {
    pub fn new(name: String, pairs: Vec<SavedPair>) -> Self {
        Self { version: CURRENT, name, stamp: None, removed: false, pairs }
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        parse(&utf8(bytes)).ok()
    }

    pub fn bytes(&self) -> Vec<u8> {
        line(self)
    }
}
