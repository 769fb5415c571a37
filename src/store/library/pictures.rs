//! The app's scaled-down copies of the players' pictures.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use super::progress::{self, Stopped, Watch};
use crate::{
    deal::DeckId,
    import::{self, Picture},
    store::{
        disk::{self, Disk},
        format::{SavedDeck, SavedPair},
        layout,
    },
};

/// A copy is at most 512 pixels wide and high.
const MOST_MEGABYTES: u64 = 4;

#[derive(Clone)]
pub struct PictureFiles {
    data_folder: PathBuf,
    disk: Disk,
}

/// A picture is named by its content, so that decks and games share one copy.
pub fn name_of(picture: &Picture) -> String {
    format!("{:016x}.{}", layout::hash(&picture.bytes), picture.extension)
}

impl PictureFiles {
    pub(super) fn new(data_folder: &Path, disk: Disk) -> Self {
        Self { data_folder: data_folder.into(), disk }
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        disk::read(&self.path(name)?, MOST_MEGABYTES).ok()?
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.length(name).is_some_and(|length| length > 0)
    }

    /// Writes nothing if the copy is there.
    pub(super) fn keep(&self, name: &str, picture: &Picture) -> io::Result<()> {
        match self.path(name) {
            Some(path) if self.length(name) != Some(picture.bytes.len() as u64) => {
                self.disk.replace(&path, &picture.bytes).map_err(disk::about(&path))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn remove(&self, name: &str) -> io::Result<()> {
        self.path(name).map_or(Ok(()), |path| self.disk.remove_file(&path))
    }

    /// The words of the pairs whose picture is gone, each with that picture's name.
    pub(super) fn missing<'a>(&self, saved: &'a SavedDeck) -> HashMap<&'a str, &'a str> {
        let missing = |SavedPair(word, _, picture): &'a SavedPair| {
            Some((word.as_str(), picture.as_deref().filter(|name| !self.has(name))?))
        };
        saved.pairs.iter().filter_map(missing).collect()
    }

    /// Makes lost copies again from the originals that are still in `folder`. They get their old
    /// names, which games in progress and past games hold too.
    pub(super) fn restore(
        &self,
        id: DeckId,
        saved: &SavedDeck,
        folder: &Path,
        watch: Watch,
    ) -> Result<(), Stopped> {
        let mut missing = self.missing(saved);
        let total = missing.len();
        if total == 0 {
            return Ok(());
        }
        for file in import::picture_files(folder).unwrap_or_default() {
            let word = import::card_name(&file);
            let Some(&name) = missing.get(word.as_str()) else { continue };
            progress::report(watch, id, total - missing.len(), total)?;
            if let Some(picture) = import::load_picture(&file) {
                self.keep(name, &picture)?;
                missing.remove(word.as_str());
            }
        }
        Ok(())
    }

    fn length(&self, name: &str) -> Option<u64> {
        disk::length(&self.path(name)?).ok()?
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        layout::picture(name).map(|path| self.data_folder.join(path))
    }
}
