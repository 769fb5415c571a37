//! The built-in decks.

use super::{Deck, Entry, Faces, Grid};
use crate::{
    language::Language,
    rng::{Rng, Stream},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltInDeck {
    Animals,
    Countries,
    Fruits,
    Food,
    Transport,
    Sports,
    Nature,
    Things,
}

impl BuiltInDeck {
    /// Frozen, but for additions at the end: a game code names a deck by its place here.
    pub const ALL: [Self; 8] = [
        Self::Animals,
        Self::Countries,
        Self::Fruits,
        Self::Food,
        Self::Transport,
        Self::Sports,
        Self::Nature,
        Self::Things,
    ];
    /// Frozen: a seed picks from these, in this order.
    pub const CLASSIC: [Self; 3] = [Self::Animals, Self::Countries, Self::Fruits];

    pub fn drawn(seed: u64) -> Self {
        Self::CLASSIC[Rng::new(seed, Stream::Deck).below(Self::CLASSIC.len())]
    }

    /// Those of the classic decks that fill this grid. Flags are no pictures that a child knows.
    pub fn classic_for(grid: Grid, faces: Faces) -> Vec<Self> {
        let is_familiar = |deck: &Self| faces == Faces::Words || *deck != Self::Countries;
        let fills = |deck: &Self| deck.deck().showing(faces).capacity() >= grid.pairs().into();
        Self::CLASSIC.into_iter().filter(is_familiar).filter(fills).collect()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|deck| deck.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        self.file().0
    }

    pub fn table(self) -> &'static str {
        self.file().1
    }

    fn file(self) -> (&'static str, &'static str) {
        macro_rules! file {
            ($name:literal) => {
                ($name, include_str!(concat!("../../assets/decks/", $name, ".tsv")))
            };
        }
        match self {
            Self::Animals => file!("animals"),
            Self::Countries => file!("countries"),
            Self::Fruits => file!("fruits"),
            Self::Food => file!("food"),
            Self::Transport => file!("transport"),
            Self::Sports => file!("sports"),
            Self::Nature => file!("nature"),
            Self::Things => file!("things"),
        }
    }

    pub fn deck(self) -> Deck {
        self.read(self.table())
    }

    /// A pair that stands for the deck, with a picture and a word that is short in every language.
    pub fn sample(self, language: Language) -> Option<Entry> {
        let id = match self {
            Self::Animals => "fox",
            Self::Countries => "ca",
            Self::Fruits => "apple",
            Self::Food => "pizza",
            Self::Transport => "bus",
            Self::Sports => "football",
            Self::Nature => "sun",
            Self::Things => "crown",
        };
        let word = self.word(id, language)?;
        let picture = self.cells(id)?.next().map(String::from);
        Some(Entry { id: id.into(), words: [word.into(), word.into()], picture, alike: None })
    }

    /// Those after the id, on its line.
    fn cells(self, id: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
        let cells = |line: &'static str| line.strip_prefix(id)?.strip_prefix('\t');
        Some(self.table().lines().skip(1).find_map(cells)?.split('\t'))
    }

    /// The word of this id. Games are dealt and saved in English, and translated when they are
    /// shown, so a seed gives the same layout in every language.
    pub fn word(self, id: &str, language: Language) -> Option<&'static str> {
        self.cells(id)?.nth(2 + language as usize)
    }

    /// Reads a heading, then id, picture, look-alike group and English word on each line. A seed
    /// draws from a frozen number of lines: those added below them change no deal.
    pub fn read(self, table: &str) -> Deck {
        let entry = |line: &str| {
            let mut cells =
                line.split('\t').map(|cell| Some(cell.to_owned()).filter(|cell| !cell.is_empty()));
            let (id, picture, alike, word) =
                (cells.next()??, cells.next()?, cells.next()?, cells.next()??);
            Some(Entry { id, words: [word.clone(), word], picture, alike })
        };
        let frozen = if Self::CLASSIC.contains(&self) { 100 } else { 48 };
        Deck::of(table.lines().skip(1).filter_map(entry).take(frozen))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_classic_deck_has_100_different_words() {
        for built_in in BuiltInDeck::CLASSIC {
            let deck = built_in.deck();
            let ids: HashSet<_> = deck.entries().iter().map(|word| &word.id).collect();
            let texts: HashSet<_> =
                deck.entries().iter().map(|word| word.words[0].to_lowercase()).collect();
            assert_eq!((ids.len(), texts.len()), (100, 100), "{built_in:?}");
        }
    }

    #[test]
    fn every_deck_has_different_words_and_fills_the_classic_grid_with_pictures() {
        for built_in in BuiltInDeck::ALL {
            let deck = built_in.deck();
            let words: HashSet<_> =
                deck.entries().iter().map(|entry| entry.words[0].to_lowercase()).collect();
            assert_eq!(words.len(), built_in.table().lines().count() - 1, "{built_in:?}");
            let pictures = if built_in == BuiltInDeck::Fruits { 17 } else { 32 };
            assert_eq!(
                (deck.capacity(), deck.showing(Faces::Pictures).capacity()),
                (32, pictures),
                "{built_in:?}"
            );
        }
    }

    #[test]
    fn a_word_names_the_thing_in_its_picture() {
        use {BuiltInDeck::*, Language::*};
        assert_eq!(Transport.word("fire-engine", German), Some("Feuerwehrauto"));
        assert_eq!(Nature.word("log", German), Some("Holzscheit"));
        assert_eq!(Fruits.word("nashi-pear", Ukrainian), Some("азійська груша"));
    }

    #[test]
    fn every_deck_is_whole_in_every_language_and_has_no_word_twice() {
        for deck in BuiltInDeck::ALL {
            assert!(deck.table().starts_with("id\tpicture\talike\ten\tde\tes\tfr\tuk"));
            for language in Language::ALL {
                assert!(deck.sample(language).is_some_and(|entry| entry.picture.is_some()));
                let mut words = HashSet::new();
                for entry in deck.deck().entries() {
                    let word = deck.word(&entry.id, language).unwrap_or_default();
                    assert!(
                        !word.is_empty() && words.insert(word.to_lowercase()),
                        "{language:?}: {}",
                        entry.id
                    );
                }
            }
        }
    }
}
