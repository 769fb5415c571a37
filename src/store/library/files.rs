//! The library's own files, one for each deck. So they need no lock and no order.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    deal::DeckId,
    store::{
        disk::{self, Disk},
        format::{Fault, SavedDeck},
        layout,
    },
};

/// A list has at most 10 MB, and a workbook 64 MB of text.
const MOST_MEGABYTES: u64 = 128;
/// Another process may be writing a younger file.
const LEFTOVER_AGE: Duration = Duration::from_secs(3600);

pub enum Found {
    Nothing,
    Deck(SavedDeck),
    Damaged,
    /// From a newer version, or not to be opened. It is never written.
    Untouchable,
}

pub struct DeckFiles {
    data_folder: PathBuf,
    disk: Disk,
}

impl DeckFiles {
    pub fn new(data_folder: &Path, disk: Disk) -> Self {
        Self { data_folder: data_folder.into(), disk }
    }

    pub fn ids(&self) -> Vec<DeckId> {
        let entries = fs::read_dir(self.data_folder.join(layout::LIBRARY)).into_iter().flatten();
        let mut ids: Vec<DeckId> = entries
            .filter_map(|entry| layout::deck_id(entry.ok()?.file_name().to_str()?))
            .collect();
        ids.sort();
        ids
    }

    pub fn exists(&self, id: DeckId) -> bool {
        self.path(id).exists()
    }

    pub fn read(&self, id: DeckId) -> Found {
        match disk::read(&self.path(id), MOST_MEGABYTES) {
            Ok(None) => Found::Nothing,
            Ok(Some(bytes)) => match SavedDeck::read(&bytes) {
                Ok(saved) => Found::Deck(saved),
                Err(Fault::Damaged) => Found::Damaged,
                Err(Fault::Newer) => Found::Untouchable,
            },
            Err(_) => Found::Untouchable,
        }
    }

    pub fn write(&self, id: DeckId, saved: &SavedDeck) -> io::Result<()> {
        self.disk.replace(&self.path(id), &saved.bytes())
    }

    pub fn remove(&self, id: DeckId) -> io::Result<()> {
        self.disk.remove_file(&self.path(id))
    }

    /// Removes what a kill left of decks and pictures that were being written.
    pub fn remove_leftovers(&self) {
        let is_old = |entry: &fs::DirEntry| {
            let written = entry.metadata().and_then(|data| data.modified());
            written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LEFTOVER_AGE))
        };
        for folder in [layout::LIBRARY, layout::PICTURES] {
            for entry in fs::read_dir(self.data_folder.join(folder)).into_iter().flatten().flatten()
            {
                if entry.file_name().to_str().is_some_and(layout::is_leftover) && is_old(&entry) {
                    self.disk.remove_leftover(&entry.path());
                }
            }
        }
    }

    fn path(&self, id: DeckId) -> PathBuf {
        self.data_folder.join(layout::deck(id))
    }
}
