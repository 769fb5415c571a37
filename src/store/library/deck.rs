//! The players' own decks, as the app sees them.

use std::sync::Arc;

use super::{Bilingual, DeckText, keys};
use crate::{
    card_match::{Deck, Entry, Faces},
    deal::DeckId,
    import::{Glyphs, ImportError},
    language::LanguageTag,
    practice::Pair,
    store::format::{SavedDeck, SavedPair},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnDeck {
    pub id: DeckId,
    /// No other deck of the list has it, nor does a built-in one.
    pub name: String,
    pub deck: Deck,
    /// The same pairs, to practise.
    pub pairs: Arc<[Pair]>,
    /// Also with the pairs that cannot be played.
    pub text: Arc<DeckText>,
    /// Its words are changed by changing its file.
    pub is_from_decks_folder: bool,
    /// It comes from the decks folder, and how to read its file was not clear.
    pub is_guessed: bool,
    /// Words that no installed font can draw. Their pairs are not in `deck`.
    pub undrawable: Vec<String>,
    /// The files in its folder of pictures that could not be read.
    pub skipped: Vec<String>,
    /// The app's copy of one of its pictures is gone.
    pub lacks_pictures: bool,
}

/// Why a file gave no deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckFault {
    /// A file in the decks folder cannot be read. If it could be before, that deck stays.
    Import(ImportError),
    /// A file of the library is damaged, cannot be opened, or is from a newer version.
    Unusable,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckList {
    /// By name.
    pub decks: Vec<OwnDeck>,
    /// Each with the name of its file.
    pub faults: Vec<(String, DeckFault)>,
}

impl OwnDeck {
    pub(super) fn new(id: DeckId, saved: SavedDeck, glyphs: &mut Glyphs) -> Self {
        let mut undrawable = Vec::new();
        let (mut entries, mut pairs) = (Vec::new(), Vec::new());
        let keys = keys::of_deck(&saved);
        let text = DeckText::of(&saved, &keys).into();
        let is_from_decks_folder = saved.is_from_decks_folder();
        for (index, SavedPair(first, second, picture)) in saved.pairs.into_iter().enumerate() {
            let mut words = [first, second];
            if words.iter().any(String::is_empty) {
                continue;
            }
            if let Some(word) = words.iter().find(|word| !glyphs.can_draw(word)) {
                undrawable.push(word.clone());
                if picture.is_none() {
                    continue;
                }
                // A photo can go by its number instead.
                words = [index + 1; 2].map(|number| number.to_string());
            }
            pairs.push(Pair { key: keys[index], words: words.clone(), picture: picture.clone() });
            entries.push(Entry { id: index.to_string(), words, picture, alike: None });
        }
        let unread = saved.files.into_iter().filter(|(_, file)| file.copy.is_none());
        Self {
            id,
            name: saved.name,
            deck: Deck::of(entries),
            pairs: pairs.into(),
            text,
            is_from_decks_folder,
            is_guessed: saved.guessed,
            undrawable,
            skipped: unread.map(|(name, _)| name).collect(),
            lacks_pictures: false,
        }
    }

    /// Gives each pair its group of pictures that look alike.
    pub(super) fn with_looks(self, looks: Vec<Option<String>>) -> Self {
        let entries = self.deck.entries().iter().zip(looks);
        let deck = Deck::of(entries.map(|(entry, alike)| Entry { alike, ..entry.clone() }));
        Self { deck, ..self }
    }

    /// That of the side which has this word.
    pub fn language_of(&self, word: &str) -> Option<LanguageTag> {
        let side = self.pairs.iter().find_map(|pair| pair.words.iter().position(|own| own == word));
        self.text.languages[side?]
    }

    /// Photos are shown as pictures, and a list of words as words.
    pub fn usual_faces(&self) -> Faces {
        if self.pairs.is_empty() || !self.pairs.iter().all(Pair::shows_picture_alone) {
            Faces::Words
        } else if Bilingual::of(self.id).is_some() {
            Faces::PictureToWord
        } else {
            Faces::Pictures
        }
    }
}
