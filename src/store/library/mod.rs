//! The players' own decks: those that were added, and those in the decks folder.

mod add;
mod bilingual;
mod deck;
mod edit;
mod export;
mod files;
mod keys;
mod pictures;
mod progress;
mod sources;
#[cfg(test)]
mod tests;
mod update;

use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::{Path, PathBuf},
};

pub use add::{Added, IfNameTaken, Namesake};
pub use bilingual::Bilingual;
pub use deck::{DeckFault, DeckList, OwnDeck};
pub use edit::{DeckText, TextRow};
pub use export::file_stem;
use files::{DeckFiles, Found};
pub use pictures::PictureFiles;
pub use progress::{Progress, Stopped};
use unicode_normalization::UnicodeNormalization;

use super::{
    disk::Disk,
    format::{SavedDeck, SavedPicture},
    layout,
};
use crate::{
    card_match::BuiltInDeck,
    deal::DeckId,
    import::{Glyphs, ImportError},
    player::TakenNames,
};

type SavedDecks = Vec<(DeckId, SavedDeck)>;

pub struct Library {
    decks_folder: PathBuf,
    disk: Disk,
    files: DeckFiles,
    pictures: PictureFiles,
    /// Decks of the decks folder that were read, but could not be written.
    unsaved: HashMap<DeckId, SavedDeck>,
    /// Files of the decks folder that gave no deck.
    refused: HashMap<DeckId, ImportError>,
    /// Pictures that were read for a deck that is not written yet, by the names of their files.
    read_so_far: HashMap<DeckId, BTreeMap<String, SavedPicture>>,
    /// The deck that the editor last wrote, and what stands for its pairs.
    last_edit: Option<(DeckId, u64)>,
}

impl Library {
    pub fn new(data_folder: &Path, disk: Disk) -> Self {
        Self {
            decks_folder: data_folder.join(layout::DECKS),
            disk: disk.clone(),
            files: DeckFiles::new(data_folder, disk.clone()),
            pictures: PictureFiles::new(data_folder, disk),
            unsaved: HashMap::new(),
            refused: HashMap::new(),
            read_so_far: HashMap::new(),
            last_edit: None,
        }
    }

    /// Where players can put lists and folders of pictures.
    pub fn decks_folder(&self) -> &Path {
        &self.decks_folder
    }

    pub fn pictures(&self) -> &PictureFiles {
        &self.pictures
    }

    /// All decks as they were last read. It is quick: `update` reads what has changed.
    pub fn list(&self) -> DeckList {
        let (saved_decks, faults) = self.saved_decks();
        let mut glyphs = Glyphs::new();
        let own = |(id, saved): (DeckId, SavedDeck)| OwnDeck {
            lacks_pictures: !self.pictures.missing(&saved).is_empty(),
            ..OwnDeck::new(id, saved, &mut glyphs)
        };
        let mut decks: Vec<OwnDeck> = saved_decks.into_iter().map(own).collect();
        decks.sort_by_cached_key(|deck| deck.name.to_lowercase());
        DeckList { decks, faults }
    }

    /// Does nothing if the deck is gone.
    pub fn rename(&mut self, id: DeckId, name: &str) -> io::Result<()> {
        let Found::Deck(mut saved) = self.find(id) else { return Ok(()) };
        saved.name = name.into();
        self.write(id, &saved)
    }

    /// Its pictures stay, for the games that show them. A player's file in the decks folder
    /// stays too, and comes back as a deck when it changes.
    pub fn remove(&mut self, id: DeckId) -> io::Result<()> {
        let Found::Deck(mut saved) = self.find(id) else { return Ok(()) };
        if !saved.is_from_decks_folder() {
            return self.files.remove(id);
        }
        saved.removed = true;
        saved.pairs.clear();
        self.write(id, &saved)
    }

    fn find(&self, id: DeckId) -> Found {
        match (self.files.read(id), self.unsaved.get(&id)) {
            (Found::Untouchable, _) => Found::Untouchable,
            (_, Some(unsaved)) => Found::Deck(unsaved.clone()),
            (found, None) => found,
        }
    }

    fn write(&mut self, id: DeckId, saved: &SavedDeck) -> io::Result<()> {
        self.files.write(id, saved)?;
        self.unsaved.remove(&id);
        Ok(())
    }

    /// Each file or folder in the decks folder, with the id of its deck.
    fn sources(&self) -> Vec<(DeckId, PathBuf)> {
        let with_id = |path: PathBuf| {
            // macOS spells accents in a file's name in another way than other systems do. The
            // name as it stands counts only where a deck has that id already.
            let name = sources::file_name(&path);
            let as_it_stands = DeckId(layout::hash(name.as_bytes()));
            let composed = DeckId(layout::hash(name.nfc().collect::<String>().as_bytes()));
            (if self.files.exists(as_it_stands) { as_it_stands } else { composed }, path)
        };
        sources::visible(&self.decks_folder).into_iter().map(with_id).collect()
    }

    /// Every deck, each under a name of its own, and the files that give none.
    fn saved_decks(&self) -> (SavedDecks, Vec<(String, DeckFault)>) {
        let mut decks = Vec::new();
        let mut faults = Vec::new();
        let sources = self.sources();
        for id in self.files.ids() {
            match self.files.read(id) {
                Found::Deck(saved) if !saved.is_from_decks_folder() => decks.push((id, saved)),
                Found::Deck(_) | Found::Nothing => {}
                // It is made again from the player's file.
                Found::Damaged if sources.iter().any(|(source, _)| *source == id) => {}
                Found::Damaged | Found::Untouchable => {
                    faults.push((sources::file_name(&layout::deck(id)), DeckFault::Unusable));
                }
            }
        }
        for (id, path) in sources {
            if let Found::Deck(saved) = self.find(id)
                && !saved.removed
            {
                decks.push((id, saved));
            }
            if let Some(fault) = self.refused.get(&id) {
                faults.push((sources::file_name(&path), DeckFault::Import(fault.clone())));
            }
        }
        // A deck whose name is free keeps it, before any other is given a number.
        let mut names = built_in_names();
        let mut twins = Vec::new();
        for (_, saved) in &mut decks {
            if !names.insert(&saved.name) {
                twins.push(saved);
            }
        }
        for saved in twins {
            saved.name = free_name(&mut names, &saved.name);
        }
        (decks, faults)
    }
}

/// A list that takes the place of another keeps what the player has given that one.
fn succeed(old: &SavedDeck, new: &mut SavedDeck) {
    new.name.clone_from(&old.name);
    if new.languages == [None; 2] {
        new.languages = old.languages;
    }
    new.remember_pictures_of(old);
    keys::carry_over(old, new);
}

fn built_in_names() -> TakenNames {
    let mut names = TakenNames::default();
    for deck in BuiltInDeck::ALL {
        names.insert(deck.name());
    }
    names
}

/// Takes this name, or else this name with a number after it.
fn free_name(names: &mut TakenNames, name: &str) -> String {
    let numbered = |number| format!("{name} {number}");
    names.claim(name, numbered).map_or_else(|| name.into(), numbered)
}
