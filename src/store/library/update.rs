//! Brings the library up to date with the players' own files.

use std::{collections::BTreeMap, io, path::Path, slice};

use super::{
    Library, add,
    files::Found,
    pictures,
    progress::{self, Stopped, Watch},
    sources, succeed,
};
use crate::{
    deal::DeckId,
    import::{self, Entry, ImportError, Reading},
    store::format::{SavedDeck, SavedPair, SavedPicture},
};

type Files = BTreeMap<String, SavedPicture>;

impl Library {
    /// Reads what is new or changed in the decks folder, and makes lost pictures again: for one
    /// deck, or for all. A deck that fails does not hold up the others.
    pub fn update(&mut self, only: Option<DeckId>, watch: Watch) -> Result<(), Stopped> {
        let is_wanted = |id: DeckId| only.is_none_or(|only| only == id);
        let mut failure: Option<io::Error> = None;
        let mut note = |result| match result {
            Err(Stopped::Failed(error)) => {
                failure.get_or_insert(error);
                Ok(())
            }
            other => other,
        };
        let mut sources = self.sources();
        // Lists are quick, and must not wait for photos.
        sources.sort_by_key(|(_, path)| path.is_dir());
        for (id, path) in sources.into_iter().filter(|(id, _)| is_wanted(*id)) {
            note(self.update_from(id, &path, watch))?;
        }
        for id in self.files.ids().into_iter().filter(|&id| is_wanted(id)) {
            if let Found::Deck(saved) = self.files.read(id)
                && let Some(folder) = &saved.source
            {
                note(self.pictures.restore(id, &saved, Path::new(folder), watch))?;
            }
        }
        if only.is_none() {
            self.files.remove_leftovers();
        }
        failure.map_or(Ok(()), |error| Err(error.into()))
    }

    fn update_from(&mut self, id: DeckId, path: &Path, watch: Watch) -> Result<(), Stopped> {
        let old = match self.find(id) {
            Found::Untouchable => return Ok(()),
            Found::Deck(saved) => Some(saved),
            Found::Nothing | Found::Damaged => None,
        };
        self.refused.remove(&id);
        let stamp = Some(sources::stamp(path));
        if let Some(old) = &old {
            // Before a changed folder is read too: games may show the pictures by their old names.
            self.pictures.restore(id, old, path, watch)?;
            // A zip file has its pictures in it, and is read again for those that are lost.
            let is_whole = path.is_dir() || self.pictures.missing(old).is_empty();
            if old.stamp == stamp && is_whole
                || old.removed && old.stamp == Some(sources::old_stamp(path))
            {
                if self.unsaved.contains_key(&id) {
                    self.write(id, old)?;
                }
                return Ok(());
            }
        }
        let read = if path.is_dir() {
            let old_files = old.as_ref().map(|old| old.files.clone()).unwrap_or_default();
            self.read_pictures(id, path, old_files, watch)?
        } else {
            let read = import::read(path, &Reading::default());
            if let Ok(imported) = &read {
                self.keep_pictures(imported)?;
            }
            read.map(|imported| {
                let mut saved = add::saved_form(&imported);
                saved.guessed = imported.open_questions().next().is_some();
                saved
            })
        };
        let mut saved = match read {
            Ok(saved) => saved,
            Err(fault) => {
                self.refused.insert(id, fault);
                return Ok(());
            }
        };
        saved.stamp = stamp;
        if let Some(old) = old {
            succeed(&old, &mut saved);
        }
        self.read_so_far.remove(&id);
        self.unsaved.insert(id, saved.clone());
        Ok(self.write(id, &saved)?)
    }

    /// Reads only the files that have changed since `old_files`.
    fn read_pictures(
        &mut self,
        id: DeckId,
        folder: &Path,
        old_files: Files,
        watch: Watch,
    ) -> Result<Result<SavedDeck, ImportError>, Stopped> {
        let paths = match import::picture_files(folder) {
            Ok(paths) => paths,
            Err(fault) => return Ok(Err(fault)),
        };
        let known = self.read_so_far.entry(id).or_insert(old_files);
        let mut files = Files::new();
        let mut loaded = Vec::new();
        for (done, path) in paths.iter().enumerate() {
            let name = sources::file_name(path);
            let stamp = sources::stamp_by_time(slice::from_ref(path));
            let is_current = |file: &&SavedPicture| {
                file.stamp == stamp && file.copy.as_ref().is_none_or(|c| self.pictures.has(c))
            };
            let file = match known.get(&name).filter(is_current) {
                Some(file) => file.clone(),
                None => {
                    progress::report(watch, id, done, paths.len())?;
                    let mut copy = None;
                    if let Some(picture) = import::load_picture(path) {
                        self.pictures.keep(copy.insert(pictures::name_of(&picture)), &picture)?;
                    }
                    SavedPicture { stamp, copy }
                }
            };
            loaded.push((path.clone(), file.copy.clone()));
            known.insert(name.clone(), file.clone());
            files.insert(name, file);
        }
        Ok(import::picture_deck(folder, loaded).map(|imported| {
            let pair = |entry: Entry<String>| SavedPair(entry.first, entry.second, entry.picture);
            let mut saved =
                SavedDeck::new(imported.name, imported.entries.into_iter().map(pair).collect());
            saved.files = files;
            saved
        }))
    }
}
