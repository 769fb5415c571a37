//! A deck as the editor has it, and saving that.

use std::{collections::HashSet, io, path::Path, sync::Arc};

use super::{Library, add::content_id, files::Found, keys, pictures};
use crate::{
    deal::DeckId,
    import,
    language::SideLanguages,
    practice::PairKey,
    store::format::{SavedDeck, SavedPair},
};

/// The rows are shared, so that a copy for each key press costs little.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckText {
    pub rows: Vec<Arc<TextRow>>,
    pub languages: SideLanguages,
    /// Stands for the saved pairs from which the rows were first made.
    pub began_as: u64,
}

/// A pair as it is typed. Either word may be missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextRow {
    /// `None` for a new row.
    pub key: Option<PairKey>,
    pub words: [String; 2],
    pub picture: Option<String>,
}

impl TextRow {
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|word| word.trim().is_empty()) && self.picture.is_none()
    }
}

impl DeckText {
    /// In a deck of single words, each is shown once.
    pub(super) fn of(saved: &SavedDeck, keys: &[PairKey]) -> Self {
        let is_single = saved.pairs.iter().all(|SavedPair(first, second, _)| first == second);
        let row = |(SavedPair(first, second, picture), key): (&SavedPair, &PairKey)| {
            let second = if is_single { String::new() } else { second.clone() };
            Arc::new(TextRow {
                key: Some(*key),
                words: [first.clone(), second],
                picture: picture.clone(),
            })
        };
        Self {
            rows: saved.pairs.iter().zip(keys).map(row).collect(),
            languages: saved.languages,
            began_as: fingerprint(saved),
        }
    }

    /// Whether some row has both words. If so, a lone word without a picture is not finished.
    pub fn has_pairs(&self) -> bool {
        self.rows.iter().any(|row| row.words.iter().all(|word| !word.trim().is_empty()))
    }

    fn write_into(&self, saved: &mut SavedDeck) {
        let has_pairs = self.has_pairs();
        saved.pairs.clear();
        saved.keys.clear();
        saved.languages = self.languages;
        for row in self.rows.iter().filter(|row| !row.is_empty()) {
            let [mut first, mut second] = row.words.each_ref().map(|word| import::clean(word));
            if (!has_pairs || row.picture.is_some()) && (first.is_empty() || second.is_empty()) {
                first += &second;
                second.clone_from(&first);
            }
            saved.pairs.push(SavedPair(first, second, row.picture.clone()));
            if let Some(key) = row.key {
                keys::keep(saved, saved.pairs.len() - 1, key);
            }
        }
    }
}

impl Library {
    /// A deck of the decks folder takes only the languages, since its file holds its words.
    /// Does nothing if the deck is gone. What another program made of it meanwhile is kept beside it.
    pub fn edit(&mut self, id: DeckId, text: &DeckText) -> io::Result<()> {
        let Found::Deck(old) = self.find(id) else { return Ok(()) };
        let mut saved = old.clone();
        if old.is_from_decks_folder() {
            saved.languages = text.languages;
        } else {
            let found = fingerprint(&old);
            if found != text.began_as && self.last_edit != Some((id, found)) {
                self.add_as_new(old.clone())?;
                self.last_edit = Some((id, found));
            }
            text.write_into(&mut saved);
            saved.remember_pictures_of(&old);
        }
        self.write(id, &saved)?;
        self.last_edit = Some((id, fingerprint(&saved)));
        Ok(())
    }

    /// Keeps a copy of a picture for a card, and returns its name. `None` if the file gives none.
    pub fn take_picture(&self, file: &Path) -> io::Result<Option<String>> {
        let Some(picture) = import::load_picture(file) else { return Ok(None) };
        let name = pictures::name_of(&picture);
        self.pictures.keep(&name, &picture)?;
        Ok(Some(name))
    }

    /// Removes the app's copies of all pictures that this deck has or had, unless another deck has
    /// them too.
    pub fn remove_pictures(&mut self, id: DeckId) -> io::Result<()> {
        let Found::Deck(saved) = self.find(id) else { return Ok(()) };
        let (decks, _) = self.saved_decks();
        let others = decks.iter().filter(|(other, _)| *other != id);
        let needed: HashSet<&String> = others.flat_map(|(_, other)| other.pictures()).collect();
        let mut unused =
            saved.pictures().chain(&saved.former_pictures).filter(|name| !needed.contains(name));
        unused.try_for_each(|name| self.pictures.remove(name))
    }
}

/// The name has no part in it, since a deck can be renamed while it is edited.
fn fingerprint(saved: &SavedDeck) -> u64 {
    content_id("", &saved.pairs).0
}
