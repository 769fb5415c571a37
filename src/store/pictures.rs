//! The app's scaled-down copies of the players' pictures.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{
    disk::{self, Disk},
    layout,
};
use crate::{
    import::{self, Picture},
    words::{Deck, PictureId},
};

/// A copy is at most 512 pixels wide and high.
const MOST_MEGABYTES: u64 = 4;
/// Some 1,000 photos.
const MOST_SPARE_BYTES: usize = 64 << 20;

/// All threads share one. A new picture is held in memory until it is written, so that it can be
/// shown and exported at once, and with a full disk. One that has no original stays held, so that
/// it can be put back if its file is removed.
#[derive(Clone)]
pub struct Pictures {
    data_folder: PathBuf,
    held: Arc<Mutex<HashMap<PictureId, Arc<[u8]>>>>,
}

impl Pictures {
    pub fn new(data_folder: &Path) -> Self {
        Self { data_folder: data_folder.into(), held: Arc::default() }
    }

    pub fn read(&self, id: &PictureId) -> Option<Arc<[u8]>> {
        let held = self.held().get(id).cloned();
        held.or_else(|| Some(disk::read(&self.path(id)?, MOST_MEGABYTES).ok()??.into()))
    }

    pub fn has(&self, id: &PictureId) -> bool {
        let is_held = self.held().contains_key(id);
        is_held || self.length(id).is_some_and(|length| length > 0)
    }

    /// It is written with the first deck that has it.
    pub fn hold(&self, Picture { id, bytes }: Picture) {
        self.held().insert(id, bytes);
    }

    pub fn let_go(&self, id: &PictureId) {
        self.held().remove(id);
    }

    /// Holds the pictures that could not be made again. Those that an earlier release took from a
    /// zip may have metadata, which they lose here.
    pub(super) fn hold_spares<'a>(&self, decks: impl Iterator<Item = &'a Deck>) {
        let mut bytes_held = 0;
        for id in decks.filter(|deck| !deck.has_originals()).flat_map(Deck::pictures) {
            let Some(bytes) = self.read(id) else { continue };
            let bare = import::without_metadata(&bytes);
            bytes_held += bytes.len();
            if let Some(bytes) = bare.or((bytes_held <= MOST_SPARE_BYTES).then_some(bytes)) {
                self.hold(Picture { id: id.clone(), bytes });
            }
        }
    }

    /// Writes those of the deck's pictures that are held, and not on the disk.
    pub fn write_for(&self, deck: &Deck, disk: &Disk) -> io::Result<()> {
        let has_originals = deck.has_originals();
        for id in deck.pictures() {
            let held = self.held().get(id).cloned();
            let (Some(bytes), Some(path)) = (held, self.path(id)) else { continue };
            if self.length(id) != Some(bytes.len() as u64) {
                disk.replace(&path, &bytes).map_err(disk::about(&path))?;
            }
            if has_originals {
                self.let_go(id);
            }
        }
        Ok(())
    }

    pub(super) fn remove(&self, id: &PictureId, disk: &Disk) -> io::Result<()> {
        self.path(id).map_or(Ok(()), |path| disk.remove_file(&path).map_err(disk::about(&path)))
    }

    fn held(&self) -> MutexGuard<'_, HashMap<PictureId, Arc<[u8]>>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn length(&self, id: &PictureId) -> Option<u64> {
        disk::length(&self.path(id)?).ok()?
    }

    fn path(&self, id: &PictureId) -> Option<PathBuf> {
        layout::picture(id).map(|path| self.data_folder.join(path))
    }
}
