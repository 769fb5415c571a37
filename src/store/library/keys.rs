//! The keys under which progress is kept. A pair's key comes from its words when it is new, and
//! stays when they are corrected.

use std::collections::{HashMap, HashSet};

use crate::{
    practice::PairKey,
    store::{
        format::{Hex, SavedDeck, SavedPair},
        layout,
    },
};

/// The same either way round. A single word goes by its picture too: many photos are called "1".
pub fn of_new(SavedPair(first, second, picture): &SavedPair) -> PairKey {
    let picture = picture.as_deref().filter(|_| first == second).unwrap_or_default();
    let text = format!("{}\t{}\t{picture}", first.min(second), first.max(second));
    PairKey(layout::hash(text.as_bytes()))
}

/// One for each pair, and no two the same.
pub fn of_deck(saved: &SavedDeck) -> Vec<PairKey> {
    let mut taken = HashSet::new();
    let key = |(place, pair): (usize, &SavedPair)| {
        let mut key = saved.keys.get(&place).map_or_else(|| of_new(pair), |kept| PairKey(kept.0));
        while !taken.insert(key) {
            key = PairKey(key.0.wrapping_add(1));
        }
        key
    };
    saved.pairs.iter().enumerate().map(key).collect()
}

/// Notes the key of the pair at this place, unless its words give it.
pub fn keep(saved: &mut SavedDeck, place: usize, key: PairKey) {
    if key != of_new(&saved.pairs[place]) {
        saved.keys.insert(place, Hex(key.0));
    }
}

/// For a list that takes the place of another. Each pair gets the key of the same old pair, or else
/// of a lost one with which it shares a word or its picture.
pub fn carry_over(old: &SavedDeck, new: &mut SavedDeck) {
    let new_keys: HashSet<PairKey> = new.pairs.iter().map(of_new).collect();
    let mut same = HashMap::new();
    let mut lost: HashMap<&str, PairKey> = HashMap::new();
    for (pair, key) in old.pairs.iter().zip(of_deck(old)) {
        if new_keys.contains(&of_new(pair)) {
            same.insert(of_new(pair), key);
        } else {
            lost.extend(parts(pair).map(|part| (part, key)));
        }
    }
    let mut given = HashSet::new();
    for place in 0..new.pairs.len() {
        let pair = &new.pairs[place];
        let corrected =
            || parts(pair).filter_map(|part| lost.get(part)).find(|key| !given.contains(*key));
        if let Some(&key) = same.get(&of_new(pair)).or_else(corrected) {
            given.insert(key);
            keep(new, place, key);
        }
    }
}

fn parts(SavedPair(first, second, picture): &SavedPair) -> impl Iterator<Item = &str> {
    [first, second].into_iter().chain(picture).map(String::as_str)
}
