//! The built-in decks in two languages. They are played and practised as a player's own decks are.

use std::sync::{Arc, OnceLock};

use super::{Deck, DeckId, MissingGlyphs, Pair, PictureId, practice::Learnt};
use crate::{
    card_match::{self, BuiltInDeck, Entry, Faces},
    language::Language,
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

    /// Those that a player has practised.
    pub fn practised(learnt: &Learnt) -> impl Iterator<Item = Self> {
        Self::all().filter(|choice| learnt.has_practised(&choice.name()))
    }

    /// What is offered to a player who reads this language.
    pub fn first_for(known: Language) -> Self {
        let learnt = if known == Language::English { Language::German } else { Language::English };
        Self { deck: BuiltInDeck::Animals, languages: [known, learnt] }
    }

    /// The first side's language. `None` if that side is a picture.
    pub fn known(self) -> Option<Language> {
        (self.languages[0] != self.languages[1]).then_some(self.languages[0])
    }

    /// With this first side. If the second side has that language, it gets another.
    pub fn knowing(self, known: Option<Language>) -> Self {
        let learnt = self.languages[1];
        let languages = match known {
            None => [learnt, learnt],
            Some(known) if known != learnt => [known, learnt],
            Some(known) => [known, self.known().unwrap_or(Self::first_for(known).languages[1])],
        };
        Self { languages, ..self }
    }

    /// With this second side. If the first side has that language, the two change places.
    pub fn learning(self, learnt: Language) -> Self {
        let known = match self.known() {
            None => learnt,
            Some(known) if known == learnt => self.languages[1],
            Some(known) => known,
        };
        Self { languages: [known, learnt], ..self }
    }

    pub fn sample(self) -> Option<Entry> {
        let [first, second] = self.languages.map(|language| self.deck.sample(language));
        let ([known, _], second) = (first?.words, second?);
        Some(Entry { words: [known, second.words[1].clone()], ..second })
    }

    /// For the command line. The window has the deck's translated name.
    pub fn name(self) -> String {
        let [first, second] = self.languages.map(Language::code);
        format!("{} {first},{second}", self.deck.name())
    }

    /// It is made when it is first needed.
    pub fn deck(self) -> &'static Arc<Deck> {
        type Made = [[[OnceLock<Arc<Deck>>; LANGUAGES]; LANGUAGES]; BuiltInDeck::ALL.len()];
        static MADE: Made = [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        let [first, second] = self.languages.map(|language| language as usize);
        MADE[self.deck as usize][first][second].get_or_init(|| Arc::new(self.make()))
    }

    /// Unlike those of `deck`, they know which pictures look alike.
    pub fn cards(self) -> card_match::Deck {
        let missing = MissingGlyphs::default();
        let entries = self.deck().entries(&missing).zip(self.originals());
        card_match::Deck::of(
            entries.map(|(entry, original)| Entry { alike: original.alike, ..entry }),
        )
    }

    pub fn usual_faces(self) -> Faces {
        if self.known().is_some() { Faces::Words } else { Faces::PictureToWord }
    }

    fn originals(self) -> Vec<Entry> {
        let mut entries = self.deck.deck().entries().to_vec();
        entries.retain(|entry| entry.picture.is_some() || self.known().is_some());
        entries
    }

    fn make(self) -> Deck {
        let pair = |Entry { id, picture, .. }| {
            let words = self.languages.map(|language| self.deck.word(&id, language).unwrap_or(&id));
            Pair::new(words, picture.map(PictureId))
        };
        let languages = self.languages.map(|language| Some(language.into())).into();
        Deck { languages, ..Deck::new(self.name(), self.originals().into_iter().map(pair)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_deck_fills_the_classic_grid_in_any_two_languages() {
        for deck in BuiltInDeck::ALL {
            for languages in
                Language::ALL.map(|first| Language::ALL.map(|second| [first, second])).concat()
            {
                let choice = Bilingual { deck, languages };
                assert_eq!(Bilingual::of(choice.id()), Some(choice));
                assert!(
                    choice.cards().showing(choice.usual_faces()).capacity() >= 15,
                    "{choice:?}"
                );
            }
        }
    }

    #[test]
    fn choosing_the_other_side_s_language_never_turns_a_side_into_pictures() {
        use Language::{English, French, German};
        let first = Bilingual::first_for(English);
        assert_eq!(first.knowing(Some(German)).languages, [German, English]);
        assert_eq!(first.learning(English).languages, [German, English]);
        assert_eq!(first.knowing(None).learning(French).languages, [French, French]);
        assert_eq!(first.knowing(None).knowing(Some(German)).languages, [German, English]);
    }

    #[test]
    fn ids_and_words_stay_as_they_are() {
        let choice = Bilingual {
            deck: BuiltInDeck::Animals,
            languages: [Language::English, Language::German],
        };
        assert!(choice.deck().pairs.iter().any(|pair| pair.words().both() == ["fox", "Fuchs"]));
        let last = Bilingual {
            deck: BuiltInDeck::Things,
            languages: [Language::Ukrainian, Language::French],
        };
        assert_eq!([choice.id(), last.id()], [DeckId(0x001), DeckId(0x743)]);
    }
}
