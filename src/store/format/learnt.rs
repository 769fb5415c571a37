//! `words.jsonl`: one practised pair on each line, so that damage costs only that pair.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    json::{CURRENT, Fault, Hex, Version, line, parse, utf8},
    record::history_lines,
};
use crate::practice::{Learnt, Memory, PairKey, Review};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMemory {
    version: Version,
    key: Hex,
    deck: String,
    words: [String; 2],
    /// Each with whether the answer was right.
    reviews: Vec<(Date, bool)>,
}

pub fn write_learnt(learnt: &Learnt) -> Vec<u8> {
    let saved = |(key, memory): (PairKey, &Memory)| SavedMemory {
        version: CURRENT,
        key: Hex(key.0),
        deck: memory.deck.clone(),
        words: memory.words.clone(),
        reviews: memory.reviews().iter().map(|review| (review.date, review.right)).collect(),
    };
    learnt.iter().flat_map(|pair| line(&saved(pair))).collect()
}

/// All that can be read, and the worst fault of the other lines.
pub fn read_learnt(bytes: &[u8]) -> (Learnt, Option<Fault>) {
    let mut memories = Vec::new();
    let mut worst = None;
    for line in history_lines(&utf8(bytes)) {
        match read_memory(line) {
            Ok(memory) => memories.push(memory),
            Err(fault) => worst = worst.max(Some(fault)),
        }
    }
    (memories.into_iter().collect(), worst)
}

fn read_memory(line: &[u8]) -> Result<(PairKey, Memory), Fault> {
    let SavedMemory { key, deck, words, reviews, .. } = parse(line)?;
    let reviews = reviews.into_iter().map(|(date, right)| Review { date, right }).collect();
    Ok((PairKey(key.0), Memory::new(deck, words, reviews).ok_or(Fault::Damaged)?))
}
