//! The players' own decks. Each is a file to itself, so these writes need no lock and no order.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use super::{
    Disk,
    format::{SavedDeck, SavedPair},
    layout,
};
use crate::{
    card_match::{Deck, Entry, Faces},
    import::{self, Glyphs, ImportError, Imported},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnDeck {
    pub id: u64,
    pub name: String,
    pub deck: Deck,
    /// Words that no installed font can draw. Their pairs are not in `deck`.
    pub undrawable: Vec<String>,
}

impl OwnDeck {
    /// Photos are shown as pictures, and a list of words as words.
    pub fn usual_faces(&self) -> Faces {
        if self.deck.entries().iter().any(|entry| entry.picture.is_some()) {
            Faces::Pictures
        } else {
            Faces::Words
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf {
    pub decks: Vec<OwnDeck>,
    /// Files that gave no deck, by name, with the fault in a list, or none for a damaged or
    /// newer deck of the library.
    pub refused: Vec<(String, Option<ImportError>)>,
}

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

impl Library {
    pub fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.into() }
    }

    /// Where players can put lists and folders of pictures.
    pub fn drop_folder(&self) -> PathBuf {
        self.folder.join(layout::DECKS)
    }

    pub fn picture(&self, name: &str) -> Option<PathBuf> {
        layout::picture(name).map(|path| self.folder.join(path))
    }

    /// All decks, by name. What is new or changed in the decks folder is read, once.
    pub fn shelf(&self) -> Shelf {
        let (mut shelf, mut glyphs) = (Shelf::default(), Glyphs::new());
        for path in visible(&self.folder.join(layout::LIBRARY)) {
            let id = path.file_stem().and_then(|stem| u64::from_str_radix(stem.to_str()?, 16).ok());
            match id.zip(id.and_then(|id| self.saved(id))) {
                Some((id, saved)) if saved.stamp.is_none() => {
                    shelf.decks.push(own(id, saved, &mut glyphs))
                }
                Some(_) => {}
                None => shelf.refused.push((file_name(&path), None)),
            }
        }
        for path in visible(&self.drop_folder()) {
            let (id, stamp) = (layout::hash(file_name(&path).as_bytes()), Some(stamp(&path)));
            let read = || {
                let saved = SavedDeck {
                    stamp: stamp.clone(),
                    ..self.keep_pictures(&import::read(&path, None)?).0
                };
                // If it cannot be kept, it is read again next time.
                let _ = self.write(id, &saved);
                Ok(saved)
            };
            match self.saved(id).filter(|saved| saved.stamp == stamp).map_or_else(read, Ok) {
                Ok(saved) if saved.removed => {}
                Ok(saved) => shelf.decks.push(own(id, saved, &mut glyphs)),
                Err(fault) => shelf.refused.push((file_name(&path), Some(fault))),
            }
        }
        shelf.decks.sort_by_cached_key(|deck| deck.name.to_lowercase());
        shelf
    }

    /// Adding the same deck twice leaves one.
    pub fn add(&self, imported: &Imported) -> io::Result<u64> {
        let (saved, pictures_kept) = self.keep_pictures(imported);
        let id = layout::hash(&saved.bytes());
        pictures_kept.and_then(|()| self.write(id, &saved)).map(|()| id)
    }

    /// A deck to play without adding it.
    pub fn borrow(&self, imported: &Imported) -> io::Result<OwnDeck> {
        let (saved, pictures_kept) = self.keep_pictures(imported);
        pictures_kept.map(|()| own(layout::hash(&saved.bytes()), saved, &mut Glyphs::new()))
    }

    pub fn rename(&self, id: u64, name: String) -> io::Result<()> {
        self.write(id, &SavedDeck { name, ..self.saved(id).ok_or(io::ErrorKind::NotFound)? })
    }

    /// Its pictures stay, for the games that show them. A player's file in the decks folder
    /// stays too, and comes back as a deck when it changes.
    pub fn remove(&self, id: u64) -> io::Result<()> {
        match self.saved(id).filter(|saved| saved.stamp.is_some()) {
            Some(saved) => self.write(id, &SavedDeck { removed: true, pairs: Vec::new(), ..saved }),
            None => Disk::default().remove_file(&self.folder.join(layout::deck(id))),
        }
    }

    fn saved(&self, id: u64) -> Option<SavedDeck> {
        SavedDeck::read(&fs::read(self.folder.join(layout::deck(id))).ok()?)
    }

    fn write(&self, id: u64, saved: &SavedDeck) -> io::Result<()> {
        Disk::default().replace(&self.folder.join(layout::deck(id)), &saved.bytes())
    }

    fn keep_pictures(&self, imported: &Imported) -> (SavedDeck, io::Result<()>) {
        let mut kept = Ok(());
        let mut keep = |picture: &import::Picture| {
            let name = format!("{:016x}.{}", layout::hash(&picture.bytes), picture.extension);
            if let Some(path) = self.picture(&name).filter(|path| kept.is_ok() && !path.exists()) {
                kept = Disk::default().replace(&path, &picture.bytes);
            }
            name
        };
        let pair = |entry: &import::Entry| {
            SavedPair(
                entry.first.clone(),
                entry.second.clone(),
                entry.picture.as_ref().map(&mut keep),
            )
        };
        let saved =
            SavedDeck::new(imported.name.clone(), imported.entries.iter().map(pair).collect());
        (saved, kept)
    }
}

fn own(id: u64, saved: SavedDeck, glyphs: &mut Glyphs) -> OwnDeck {
    let mut undrawable = Vec::new();
    let entry = |(index, SavedPair(first, second, picture)): (usize, SavedPair)| {
        let words = [first, second];
        let blank = words.iter().find(|word| !glyphs.can_draw(word)).cloned();
        // A photo can go by its number instead.
        let playable = blank.is_none() || picture.is_some();
        let words =
            if blank.is_some() { [index + 1; 2].map(|number| number.to_string()) } else { words };
        undrawable.extend(blank);
        playable.then(|| Entry { id: index.to_string(), words, picture, alike: None })
    };
    let deck = Deck::of(saved.pairs.into_iter().enumerate().filter_map(entry));
    OwnDeck { id, name: saved.name, deck, undrawable }
}

/// Without hidden files, or the lock files of an open spreadsheet.
fn visible(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> =
        paths.filter(|path| !file_name(path).starts_with(['.', '~'])).collect();
    paths.sort();
    paths
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Changes when a file does, or any file in a folder.
fn stamp(path: &Path) -> String {
    let describe = |path: &PathBuf| {
        let data = fs::metadata(path).ok()?;
        Some(format!(
            "{} {} {:?}",
            file_name(path),
            data.len(),
            data.modified().ok()?.duration_since(UNIX_EPOCH).ok()?
        ))
    };
    let files = if path.is_dir() { visible(path) } else { vec![path.into()] };
    format!(
        "{:016x}",
        layout::hash(files.iter().filter_map(describe).collect::<String>().as_bytes())
    )
}
