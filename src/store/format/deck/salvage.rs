//! What can be read of a damaged deck. Each pair and each field is read by itself, so damage costs
//! only the one that it is in.

use encoding_rs::UTF_8;
use serde::de::DeserializeOwned;

use super::{
    SavedPair,
    old::{OldKeys, OldPair},
};
use crate::{
    language::LanguageTag,
    words::{Deck, Languages, Origin, Pair},
};

/// A deck from the decks folder comes out as one of the player's own, until its file is read again.
pub fn salvage_deck(bytes: &[u8]) -> Deck {
    let text = UTF_8.decode(bytes).0;
    let name = field(&text, "name").unwrap_or_else(|| "?".into());
    let pairs = text.match_indices('{').filter_map(|(at, _)| value::<SavedPair>(&text[at..]));
    let pairs: Vec<Pair> = pairs.map(|(pair, _)| pair.into()).collect();
    let deck = if pairs.is_empty() {
        Deck::new(name, old_pairs(&text)).with_single_words_once()
    } else {
        Deck::new(name, pairs)
    };
    let old_languages =
        || field::<[Option<LanguageTag>; 2]>(&text, "languages").map(Languages::from);
    let photo_folder = field(&text, "photo_folder").or_else(|| field(&text, "source"));
    Deck {
        languages: field(&text, "languages").or_else(old_languages).unwrap_or_default(),
        origin: photo_folder.map_or(Origin::Own, Origin::Photos),
        former_pictures: field(&text, "former_pictures").unwrap_or_default(),
        ..deck
    }
}

fn old_pairs(text: &str) -> Vec<Pair> {
    let mut keys: OldKeys = field(text, "keys").unwrap_or_default();
    let (mut pairs, mut end) = (Vec::new(), 0);
    for (at, _) in text.match_indices('[') {
        let Some((pair, length)) = value::<OldPair>(&text[at..]).filter(|_| at >= end) else {
            continue;
        };
        // Keys go by place. After a lost pair, each would go to another word.
        let between = text[end..at].trim();
        if between != "," && !(pairs.is_empty() && between.ends_with('[') && !between.contains(']'))
        {
            keys.clear();
        }
        pairs.push(pair.with_key(keys.get(&pairs.len())));
        end = at + length;
    }
    pairs
}

fn field<T: DeserializeOwned>(text: &str, name: &str) -> Option<T> {
    value(text.split_once(&format!("\"{name}\":"))?.1).map(|(value, _)| value)
}

/// The value that this text starts with, and its length.
fn value<T: DeserializeOwned>(text: &str) -> Option<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    Some((values.next()?.ok()?, values.byte_offset()))
}
