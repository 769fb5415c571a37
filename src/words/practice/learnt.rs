//! All that one player has practised.

use std::collections::{BTreeMap, BTreeSet};

use super::{Answer, Answered, Memory};
use crate::words::PairKey;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learnt {
    memories: BTreeMap<PairKey, Memory>,
    deck_names: BTreeSet<String>,
}

impl Learnt {
    pub const fn new() -> Self {
        Self { memories: BTreeMap::new(), deck_names: BTreeSet::new() }
    }

    pub fn get(&self, key: PairKey) -> Option<&Memory> {
        self.memories.get(&key)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (PairKey, &Memory)> {
        self.memories.iter().map(|(key, memory)| (*key, memory))
    }

    pub fn has_practised(&self, deck_name: &str) -> bool {
        self.deck_names.contains(deck_name)
    }

    pub fn add(&mut self, Answered { key, deck, words, answer }: Answered) {
        let earlier = self.get(key).map_or(&[][..], Memory::answers);
        let answers = [earlier, &[answer]].concat();
        self.set(key, Memory::new(deck, words, answers));
    }

    /// Takes in what was practised elsewhere. Returns whether any of it was new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut any = false;
        for (key, theirs) in other.iter() {
            any |= self.merge_memory(key, theirs);
        }
        any
    }

    /// No answer of either is lost, and one that both have counts once.
    pub fn merge_memory(&mut self, key: PairKey, theirs: &Memory) -> bool {
        let Some(own) = self.get(key) else {
            self.set(key, theirs.clone());
            return true;
        };
        let mut unmatched = own.answers().to_vec();
        let is_new = |answer: &&Answer| {
            let place = unmatched.iter().position(|own| own == *answer);
            place.map(|place| unmatched.swap_remove(place)).is_none()
        };
        let new = theirs.answers().iter().filter(is_new);
        let mut answers: Vec<Answer> = own.answers().iter().chain(new).copied().collect();
        if answers.len() == own.answers().len() {
            return false;
        }
        answers.sort_by_key(|answer| (answer.day, answer.at));
        self.set(key, Memory::new(own.deck.clone(), own.words.clone(), answers));
        true
    }

    /// Puts this memory in the place of the pair's old one.
    pub fn set(&mut self, key: PairKey, memory: Memory) {
        if !self.has_practised(&memory.deck.name) {
            self.deck_names.insert(memory.deck.name.clone());
        }
        self.memories.insert(key, memory);
    }
}
