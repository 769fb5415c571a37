//! Word lists, and the cards drawn from them.

use std::sync::Arc;

use super::Grid;
use crate::rng::{Rng, Stream};

/// A seed draws from this many lines of a built-in list, in their order. Lines added
/// below them change no deal; dealing those takes a new theme.
const FROZEN_WORDS: usize = 100;

/// A built-in word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Theme {
    Animals,
    Countries,
    Fruits,
}

impl Theme {
    /// Frozen, but for additions at the end: a game code names a theme by its place here.
    pub const ALL: [Self; 3] = Self::CLASSIC;
    /// Frozen: a seed picks from these, in this order.
    pub const CLASSIC: [Self; 3] = [Self::Animals, Self::Countries, Self::Fruits];

    pub fn drawn(seed: u64) -> Self {
        Self::CLASSIC[Rng::new(seed, Stream::Theme).below(Self::CLASSIC.len())]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Animals => "animals",
            Self::Countries => "countries",
            Self::Fruits => "fruits",
        }
    }

    pub fn table(self) -> &'static str {
        match self {
            Self::Animals => include_str!("../../assets/decks/animals.tsv"),
            Self::Countries => include_str!("../../assets/decks/countries.tsv"),
            Self::Fruits => include_str!("../../assets/decks/fruits.tsv"),
        }
    }

    pub fn deck(self) -> Deck {
        Deck::from_table(self.table())
    }
}

/// What both cards of a pair show.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct Word {
    /// Stays the same when the text is corrected or translated.
    pub id: String,
    pub text: String,
}

/// A list of words to deal from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    words: Vec<Arc<Word>>,
}

/// Why no cards were dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum DealError {
    #[error("{pairs} pairs need {pairs} words, but the deck has {words}: choose a smaller grid")]
    DeckTooSmall { pairs: u8, words: usize },
}

impl Deck {
    /// The built-in deck `animals`, `countries` or `fruits`.
    pub fn built_in(name: &str) -> Option<Self> {
        Theme::named(name).map(Theme::deck)
    }

    /// The one of those three that `seed` picks.
    pub fn classic(seed: u64) -> Self {
        Theme::drawn(seed).deck()
    }

    /// Reads a file of `assets/decks`: a heading, then an id, a tab and a word on each line.
    #[doc(hidden)]
    pub fn from_table(table: &str) -> Self {
        let rows = table.lines().skip(1).filter_map(|line| line.split_once('\t'));
        let word = |(id, text): (&str, &str)| Arc::new(Word { id: id.into(), text: text.into() });
        Self { words: rows.take(FROZEN_WORDS).map(word).collect() }
    }

    #[doc(hidden)]
    pub fn words(&self) -> &[Arc<Word>] {
        &self.words
    }

    /// The word on each card, along the rows.
    pub(super) fn deal(&self, grid: Grid, seed: u64) -> Result<Vec<Arc<Word>>, DealError> {
        let pairs = grid.pairs();
        if self.words.len() < pairs.into() {
            return Err(DealError::DeckTooSmall { pairs, words: self.words.len() });
        }
        let mut rng = Rng::new(seed, Stream::Cards);
        let mut words: Vec<&Arc<Word>> = self.words.iter().collect();
        let drawn = rng.draw(&mut words, pairs.into());
        let mut cards: Vec<Arc<Word>> =
            drawn.iter().flat_map(|&word| [word, word]).cloned().collect();
        rng.shuffle(&mut cards);
        Ok(cards)
    }
}
