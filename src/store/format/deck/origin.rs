//! What a deck from the decks folder knows of its file.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::{
    store::format::json::{Hex, is_default},
    words::{Correction, DeckFile, Doubt, FileState, PairKey, Photos, Reading, Separator},
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedFile {
    stamp: String,
    state: FileState,
    #[serde(skip_serializing_if = "is_default")]
    doubt: Doubt,
    #[serde(skip_serializing_if = "is_default")]
    read: SavedReading,
    #[serde(skip_serializing_if = "is_default")]
    photos: Photos,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    corrections: BTreeMap<Hex, SavedCorrection>,
}

/// Each as the flag of `deck add` has it.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedReading {
    encoding: Option<String>,
    sheet: Option<String>,
    separator: Option<String>,
    multiline: Option<bool>,
    heading: Option<bool>,
    columns: Option<String>,
    reading: Option<String>,
    note: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCorrection {
    key: Hex,
    turns: bool,
}

impl From<&DeckFile> for SavedFile {
    fn from(file: &DeckFile) -> Self {
        let Reading { encoding, sheet, separator, multiline, heading, columns, reading, note } =
            file.reading.clone();
        let separator = separator.map(|separator| match separator {
            Separator::Text(text) => text,
            Separator::Newline => "newline".into(),
            Separator::None => "none".into(),
        });
        let correction = |(words, Correction { key, turns }): (&PairKey, &Correction)| {
            (Hex(words.0), SavedCorrection { key: Hex(key.0), turns: *turns })
        };
        Self {
            stamp: file.stamp.clone(),
            state: file.state,
            doubt: file.doubt,
            read: SavedReading {
                encoding: encoding.map(|encoding| encoding.name().into()),
                columns: columns.map(|columns| columns.to_string()),
                reading: reading.map(|columns| columns.to_string()),
                note: note.map(|columns| columns.to_string()),
                sheet,
                separator,
                multiline,
                heading,
            },
            photos: file.photos.clone(),
            corrections: file.corrections.iter().map(correction).collect(),
        }
    }
}

impl SavedFile {
    /// `None` if it holds what no flag could.
    pub fn read(self) -> Option<DeckFile> {
        let SavedReading { encoding, sheet, separator, multiline, heading, columns, reading, note } =
            self.read;
        let encoding = encoding.map(|label| Encoding::for_label(label.as_bytes()).ok_or(()));
        let reading = Reading {
            encoding: encoding.transpose().ok()?,
            separator: separator.map(|text| text.parse()).transpose().ok()?,
            columns: columns.map(|text| text.parse()).transpose().ok()?,
            reading: reading.map(|text| text.parse()).transpose().ok()?,
            note: note.map(|text| text.parse()).transpose().ok()?,
            sheet,
            multiline,
            heading,
        };
        let correction = |(words, SavedCorrection { key, turns }): (Hex, _)| {
            (PairKey(words.0), Correction { key: PairKey(key.0), turns })
        };
        Some(DeckFile {
            stamp: self.stamp,
            state: self.state,
            reading,
            doubt: self.doubt,
            photos: self.photos,
            corrections: self.corrections.into_iter().map(correction).collect(),
        })
    }
}
