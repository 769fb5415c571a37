//! All that one player has practised.

use std::{collections::BTreeMap, sync::Arc};

use jiff::civil::Date;

use super::{Memory, Pair, PairKey, Review};

/// It is shared, so that a copy and a comparison with that copy cost nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learnt(Arc<BTreeMap<PairKey, Arc<Memory>>>);

/// How far a player is with a deck, in pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub pairs: usize,
    pub practised: usize,
    pub known: usize,
    pub due: usize,
}

impl Learnt {
    pub fn get(&self, key: PairKey) -> Option<&Memory> {
        self.0.get(&key).map(Arc::as_ref)
    }

    pub fn iter(&self) -> impl Iterator<Item = (PairKey, &Memory)> {
        self.0.iter().map(|(key, memory)| (*key, memory.as_ref()))
    }

    pub fn review(&mut self, deck: &str, pair: &Pair, review: Review) {
        let mut reviews = self.get(pair.key).map(|old| old.reviews().to_vec()).unwrap_or_default();
        reviews.push(review);
        if let Some(memory) = Memory::new(deck.into(), pair.words.clone(), reviews) {
            Arc::make_mut(&mut self.0).insert(pair.key, memory.into());
        }
    }

    /// Takes in what was practised elsewhere. No review of either is lost.
    pub fn merge(&mut self, other: &Self) {
        for (key, theirs) in other.iter() {
            let mut reviews = self.get(key).map(|own| own.reviews().to_vec()).unwrap_or_default();
            let mut unmatched = reviews.clone();
            for review in theirs.reviews() {
                match unmatched.iter().position(|own| own == review) {
                    Some(place) => _ = unmatched.swap_remove(place),
                    None => reviews.push(*review),
                }
            }
            reviews.sort_by_key(|review| review.date);
            let Memory { deck, words, .. } = self.get(key).unwrap_or(theirs).clone();
            if let Some(memory) = Memory::new(deck, words, reviews) {
                Arc::make_mut(&mut self.0).insert(key, memory.into());
            }
        }
    }

    pub fn standing(&self, pairs: &[Pair], today: Date) -> Standing {
        let mut standing = Standing { pairs: pairs.len(), ..Standing::default() };
        for memory in pairs.iter().filter_map(|pair| self.get(pair.key)) {
            standing.practised += 1;
            standing.known += usize::from(memory.is_known());
            standing.due += usize::from(memory.due() <= today);
        }
        standing
    }
}

impl FromIterator<(PairKey, Memory)> for Learnt {
    fn from_iter<T: IntoIterator<Item = (PairKey, Memory)>>(memories: T) -> Self {
        Self(Arc::new(memories.into_iter().map(|(key, memory)| (key, memory.into())).collect()))
    }
}
