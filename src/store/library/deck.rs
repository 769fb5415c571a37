//! The players' own decks, as the app sees them.

use crate::{
    card_match::{Deck, Entry, Faces},
    deal::DeckId,
    import::{Glyphs, ImportError},
    store::format::{SavedDeck, SavedPair},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnDeck {
    pub id: DeckId,
    /// No other deck of the list has it, nor does a built-in one.
    pub name: String,
    pub deck: Deck,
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
        let mut entries = Vec::new();
        for (index, SavedPair(first, second, picture)) in saved.pairs.into_iter().enumerate() {
            let mut words = [first, second];
            if let Some(word) = words.iter().find(|word| !glyphs.can_draw(word)) {
                undrawable.push(word.clone());
                if picture.is_none() {
                    continue;
                }
                // A photo can go by its number instead.
                words = [index + 1; 2].map(|number| number.to_string());
            }
            entries.push(Entry { id: index.to_string(), words, picture, alike: None });
        }
        let unread = saved.files.into_iter().filter(|(_, file)| file.copy.is_none());
        Self {
            id,
            name: saved.name,
            deck: Deck::of(entries),
            undrawable,
            skipped: unread.map(|(name, _)| name).collect(),
            lacks_pictures: false,
        }
    }

    /// Photos are shown as pictures, and a list of words as words.
    pub fn usual_faces(&self) -> Faces {
        if self.deck.entries().iter().any(|entry| entry.picture.is_some()) {
            Faces::Pictures
        } else {
            Faces::Words
        }
    }
}
