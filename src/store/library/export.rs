//! Passing a deck on.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::Library;
use crate::{
    deal::DeckId,
    import::{self, Entry, Imported, Picture},
    store::format::SavedPair,
};

impl Library {
    /// Writes the deck as one zip file, and returns its path. In a folder, the file gets the deck's
    /// name and replaces no other.
    pub fn export(&self, id: DeckId, target: &Path) -> io::Result<PathBuf> {
        let (decks, _) = self.saved_decks();
        let (_, saved) =
            decks.into_iter().find(|(own, _)| *own == id).ok_or(io::ErrorKind::NotFound)?;
        let picture = |name: String| {
            let extension = if name.ends_with(".png") { "png" } else { "jpg" };
            Some(Picture { bytes: self.pictures.read(&name)?, extension })
        };
        let entry = |SavedPair(first, second, name)| Entry {
            first,
            second,
            picture: name.and_then(picture),
        };
        let deck = Imported {
            name: saved.name,
            entries: saved.pairs.into_iter().map(entry).collect(),
            languages: saved.languages,
            notes: Vec::new(),
            listing: None,
        };
        let path = if target.is_dir() { free_path(target, &deck.name) } else { target.into() };
        self.disk.replace(&path, &import::write_package(&deck)?)?;
        Ok(path)
    }
}

/// A deck's name as a file's name that every system takes, without the extension.
pub fn file_stem(name: &str) -> String {
    name.replace(|c| r#"/\:*?"<>|"#.contains(c), "-").trim_start_matches('.').into()
}

fn free_path(folder: &Path, name: &str) -> PathBuf {
    let stem = file_stem(name);
    let mut path = folder.join(format!("{stem}.zip"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem} {number}.zip"));
    }
    path
}
