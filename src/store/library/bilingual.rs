//! The built-in decks in two languages. They are played and practised as a player's own decks are.

use std::sync::OnceLock;

use super::OwnDeck;
use crate::{
    card_match::BuiltInDeck,
    deal::DeckId,
    import::Glyphs,
    language::Language,
    store::format::{SavedDeck, SavedPair},
};

/// Frozen, as the ids are: there is room for 16 decks and 16 languages.
const ROOM: usize = 16;
const LANGUAGES: usize = Language::ALL.len();

/// With the same language twice, a pair is a picture and its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bilingual {
    pub deck: BuiltInDeck,
    pub languages: [Language; 2],
}

impl Bilingual {
    /// Other decks have a hash as their id, which is as good as never so small.
    pub fn id(self) -> DeckId {
        let [first, second] = self.languages.map(|language| language as usize);
        DeckId(((self.deck as usize * ROOM + first) * ROOM + second) as u64)
    }

    pub fn of(id: DeckId) -> Option<Self> {
        let id = usize::try_from(id.0).ok()?;
        let language = |place: usize| Language::ALL.get(place % ROOM).copied();
        let deck = *BuiltInDeck::ALL.get(id / ROOM / ROOM)?;
        Some(Self { deck, languages: [language(id / ROOM)?, language(id)?] })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..BuiltInDeck::ALL.len() * ROOM * ROOM).filter_map(|id| Self::of(DeckId(id as u64)))
    }

    /// For the command line. The window has the deck's translated name.
    pub fn name(self) -> String {
        let [first, second] = self.languages.map(Language::code);
        format!("{} {first},{second}", self.deck.name())
    }

    /// It is made when it is first needed.
    pub fn deck(self) -> &'static OwnDeck {
        type Made = [[[OnceLock<Box<OwnDeck>>; LANGUAGES]; LANGUAGES]; BuiltInDeck::ALL.len()];
        static MADE: Made = [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        let [first, second] = self.languages.map(|language| language as usize);
        MADE[self.deck as usize][first][second].get_or_init(|| Box::new(self.make()))
    }

    fn make(self) -> OwnDeck {
        let needs_picture = self.languages[0] == self.languages[1];
        let built_in = self.deck.deck();
        let entries =
            built_in.entries().iter().filter(|entry| entry.picture.is_some() || !needs_picture);
        let words = |id: &str| {
            self.languages.map(|language| self.deck.word(id, language).unwrap_or(id).to_string())
        };
        let (pairs, looks): (Vec<_>, Vec<_>) = entries
            .map(|entry| {
                let [first, second] = words(&entry.id);
                (SavedPair(first, second, entry.picture.clone()), entry.alike.clone())
            })
            .unzip();
        let mut saved = SavedDeck::new(self.name(), pairs);
        saved.languages = self.languages.map(|language| Some(language.into()));
        OwnDeck::new(self.id(), saved, &mut Glyphs::new()).with_looks(looks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::card_match::Faces;

    #[test]
    fn every_built_in_deck_fills_the_classic_grid_in_any_two_languages() {
        for deck in BuiltInDeck::ALL {
            for languages in
                Language::ALL.map(|first| Language::ALL.map(|second| [first, second])).concat()
            {
                let choice = Bilingual { deck, languages };
                assert_eq!(Bilingual::of(choice.id()), Some(choice));
                let own = choice.deck();
                assert!(own.deck.showing(own.usual_faces()).capacity() >= 15, "{choice:?}");
                assert_eq!(own.usual_faces() == Faces::PictureToWord, languages[0] == languages[1]);
            }
        }
    }

    #[test]
    fn ids_and_words_stay_as_they_are() {
        let choice = Bilingual {
            deck: BuiltInDeck::Animals,
            languages: [Language::English, Language::German],
        };
        assert!(choice.deck().pairs.iter().any(|pair| pair.words == ["fox", "Fuchs"]));
        let last = Bilingual {
            deck: BuiltInDeck::Things,
            languages: [Language::Ukrainian, Language::French],
        };
        assert_eq!([choice.id(), last.id()], [DeckId(0x001), DeckId(0x743)]);
    }
}
