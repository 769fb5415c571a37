//! Decks, and the cards drawn from them.

use std::{collections::HashSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::rng::{Rng, Stream};

const MOST_PAIRS: usize = 32;
/// A random draw can run into a dead end where pairs share words.
const DRAWS: usize = 16;

/// What the two cards of a pair show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Faces {
    #[default]
    Words,
    PicturesWithWords,
    Pictures,
    /// A picture on one card, and its word on the other.
    PictureToWord,
}

impl Faces {
    /// Frozen: a game code names them by their place here.
    pub const ALL: [Self; 4] =
        [Self::Words, Self::PicturesWithWords, Self::Pictures, Self::PictureToWord];

    /// The first (0) or second (1) card of a pair.
    pub fn of(self, entry: &Entry, side: usize) -> Word {
        let (pictured, wordless) = match self {
            Self::Words => (false, false),
            Self::PicturesWithWords => (true, false),
            Self::Pictures => (true, true),
            Self::PictureToWord => (side == 0, side == 0),
        };
        let picture = entry.picture.clone().filter(|_| pictured);
        Word { id: entry.id.clone(), text: entry.words[side].clone(), picture, wordless }
    }
}

/// A pair in a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Stays the same when the text is corrected or translated.
    pub id: String,
    /// The words of its two cards. They are the same unless the deck has two columns.
    pub words: [String; 2],
    pub picture: Option<String>,
    /// Pictures of one group look alike.
    pub alike: Option<String>,
}

/// What one card shows. The two cards of a pair have the same id.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word {
    pub id: String,
    pub text: String,
    pub picture: Option<String>,
    /// The text is only the picture's name, for a screen reader.
    pub wordless: bool,
}

/// A list of words to deal from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    entries: Arc<[Entry]>,
    faces: Faces,
}

/// Why no cards were dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum DealError {
    #[error("the grid needs {pairs} pairs, but the deck fills only {words}: choose a smaller grid")]
    DeckTooSmall { pairs: u8, words: usize },
}

impl Deck {
    pub(crate) fn of(entries: impl IntoIterator<Item = Entry>) -> Self {
        Self { entries: entries.into_iter().collect(), faces: Faces::Words }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    #[must_use]
    pub(crate) fn showing(&self, faces: Faces) -> Self {
        Self { entries: self.entries.clone(), faces }
    }

    /// The pairs that every deal can have, up to those of the largest grid.
    pub(crate) fn capacity(&self) -> usize {
        self.pick(MOST_PAIRS, |_| 0).len()
    }

    /// Takes entries that do not clash. Given how many are left, `next` says which to try.
    fn pick(&self, pairs: usize, mut next: impl FnMut(usize) -> usize) -> Vec<&Entry> {
        let pictures = self.faces != Faces::Words;
        let mut left: Vec<&Entry> =
            self.entries.iter().filter(|entry| !pictures || entry.picture.is_some()).collect();
        let (mut picked, mut words, mut looks) = (Vec::new(), HashSet::new(), HashSet::new());
        for place in 0..left.len() {
            if picked.len() == pairs {
                break;
            }
            let chosen = place + next(left.len() - place);
            left.swap(place, chosen);
            let entry = left[place];
            let own = entry.words.each_ref().map(|word| word.to_lowercase());
            let look = entry.alike.as_ref().filter(|_| pictures);
            if own.iter().all(|word| !words.contains(word))
                && look.is_none_or(|look| looks.insert(look))
            {
                words.extend(own);
                picked.push(entry);
            }
        }
        picked
    }

    /// The cards in their places, row by row.
    pub(super) fn deal(&self, grid: Grid, seed: u64) -> Result<Vec<Arc<Word>>, DealError> {
        let pairs = usize::from(grid.pairs());
        // With no chance in it, this pick is what `capacity` promises.
        let sure = self.pick(pairs, |_| 0);
        if sure.len() < pairs {
            return Err(DealError::DeckTooSmall { pairs: grid.pairs(), words: sure.len() });
        }
        let mut rng = Rng::new(seed, Stream::Cards);
        let drawn = (0..DRAWS)
            .map(|_| self.pick(pairs, |left| rng.below(left)))
            .find(|drawn| drawn.len() == pairs);
        let pair = |entry: &Entry| [0, 1].map(|side| Arc::new(self.faces.of(entry, side)));
        let mut cards: Vec<Arc<Word>> = drawn.unwrap_or(sure).into_iter().flat_map(pair).collect();
        rng.shuffle(&mut cards);
        Ok(cards)
    }
}

/// If shared words keep a game of these pairs smaller than it could be: its most pairs, and one
/// such word.
pub(crate) fn held_back_by_shared_words<'a>(
    pairs: impl Iterator<Item = [&'a str; 2]> + Clone,
) -> Option<(usize, &'a str)> {
    let entry = |words: [&str; 2]| Entry {
        id: String::new(),
        words: words.map(String::from),
        picture: None,
        alike: None,
    };
    let deck = Deck::of(pairs.clone().map(entry));
    let capacity = deck.capacity();
    if capacity == deck.entries.len().min(MOST_PAIRS) {
        return None;
    }
    let mut seen = HashSet::new();
    let mut words = pairs
        .flat_map(|[first, second]| [Some(first), (second != first).then_some(second)])
        .flatten();
    words.find(|word| !seen.insert(word.to_lowercase())).map(|word| (capacity, word))
}

#[cfg(test)]
mod tests;
