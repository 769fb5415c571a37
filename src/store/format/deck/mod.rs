//! A deck of the library. It is one JSON object, with a line for each pair.

mod old;
mod origin;
mod salvage;

use std::collections::BTreeSet;

use jiff::civil::Date;
use origin::SavedFile;
pub use salvage::salvage_deck;
use serde::{Deserialize, Serialize};

use super::json::{CURRENT, Fault, Hex, Version, is_default, line, parse, utf8};
use crate::{
    retention::Deletion,
    words::{Deck, Languages, Origin, Pair, PairKey, PictureId},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDeck {
    version: Version,
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    languages: Languages,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    photo_folder: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file: Option<SavedFile>,
    #[serde(default, skip_serializing_if = "is_default")]
    former_pictures: BTreeSet<PictureId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deleted: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    days_waited: u8,
    /// `write_deck` writes them itself.
    #[serde(skip_serializing)]
    pairs: Vec<SavedPair>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPair {
    key: Hex,
    first: String,
    second: String,
    #[serde(default, skip_serializing_if = "is_default")]
    turned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    reading: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    picture: Option<PictureId>,
}

impl From<Pair> for SavedPair {
    fn from(Pair { key, is_turned, sides, reading, note, picture }: Pair) -> Self {
        let [first, second] = sides.both();
        Self { key: Hex(key.0), first, second, turned: is_turned, reading, note, picture }
    }
}

impl From<SavedPair> for Pair {
    fn from(SavedPair { key, first, second, turned, reading, note, picture }: SavedPair) -> Self {
        let sides = [first, second].into();
        Self { key: PairKey(key.0), is_turned: turned, sides, reading, note, picture }
    }
}

pub fn write_deck(deck: &Deck) -> Vec<u8> {
    let mut bytes = line(&SavedDeck {
        version: CURRENT,
        name: deck.name.clone(),
        languages: deck.languages,
        photo_folder: if let Origin::Photos(folder) = &deck.origin {
            Some(folder.clone())
        } else {
            None
        },
        file: deck.file().map(SavedFile::from),
        former_pictures: deck.former_pictures.clone(),
        deleted: deck.deleted.map(|deletion| deletion.counted_on),
        days_waited: deck.deleted.map_or(0, |deletion| deletion.days_waited),
        pairs: Vec::new(),
    });
    bytes.truncate(bytes.len() - b"}\n".len());
    bytes.extend(b",\"pairs\":[");
    for (place, pair) in deck.pairs.iter().enumerate() {
        bytes.extend(if place == 0 { &b"\n"[..] } else { b",\n" });
        bytes.extend(line(&SavedPair::from(Pair::clone(pair))).trim_ascii_end());
    }
    bytes.extend(b"\n]}\n");
    bytes
}

pub fn read_deck(bytes: &[u8]) -> Result<Deck, Fault> {
    let json = utf8(bytes);
    let Ok(saved) = serde_json::from_slice::<SavedDeck>(&json) else {
        return parse::<old::OldDeck>(&json).map(Deck::from);
    };
    let origin = match (saved.file, saved.photo_folder) {
        (Some(file), _) => Origin::File(Box::new(file.read().ok_or(Fault::Damaged)?)),
        (None, folder) => folder.map_or(Origin::Own, Origin::Photos),
    };
    Ok(Deck {
        languages: saved.languages,
        origin,
        former_pictures: saved.former_pictures,
        deleted: saved
            .deleted
            .map(|counted_on| Deletion { counted_on, days_waited: saved.days_waited }),
        ..Deck::new(saved.name, saved.pairs.into_iter().map(Pair::from))
    })
}
