//! Follows the lists and the folders of photos that players put in the decks folder. It only reads:
//! what it finds goes to the library, and is saved from there.

mod photos;
mod sources;

use std::{
    collections::{BTreeMap, HashMap},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use super::{Pictures, layout};
use crate::{
    import::{self, Decoded, FaultKind, ImportError, Imported, Work},
    words::{
        Change, Deck, DeckFile, DeckId, Doubt, FileState, Library, Origin, Photos, Reading, Setting,
    },
};

/// What to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    One(DeckId),
    /// The saved file of each deck, and nothing in the decks folder.
    Saved,
    /// Looks only for files that are gone, which takes no time.
    Departures,
}

impl Scope {
    pub fn has(self, id: DeckId) -> bool {
        matches!(self, Self::All | Self::Saved) || self == Self::One(id)
    }
}

/// So many pictures have been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// `None` for a folder or a zip that is no deck yet.
    pub deck: Option<DeckId>,
    pub done: usize,
    pub total: usize,
}

/// The watch has stopped the work. The next look goes on from there.
#[derive(Debug)]
pub struct Interrupted;

pub struct DecksFolder {
    path: PathBuf,
    pictures: Pictures,
    /// Each deck that is half read has the stamp of its file here, and its pictures so far.
    half_read: HashMap<DeckId, (String, Decoded)>,
    /// The files that gave no deck, by their names. If one gave a deck before, that deck stays.
    refused: BTreeMap<String, ImportError>,
}

impl DecksFolder {
    pub fn new(data_folder: &Path, pictures: Pictures) -> Self {
        let path = data_folder.join(layout::DECKS);
        Self { path, pictures, half_read: HashMap::new(), refused: BTreeMap::new() }
    }

    pub fn refused(&self) -> &BTreeMap<String, ImportError> {
        &self.refused
    }

    pub fn file_of(&self, id: DeckId) -> Option<PathBuf> {
        sources::visible(&self.path).ok()?.into_iter().find(|path| sources::ids(path).contains(&id))
    }

    /// Brings `library` up to date with the files, and makes lost pictures again. It tells `changed`
    /// of each change, and asks `watch` before each picture.
    pub fn look(
        &mut self,
        library: &mut Library,
        scope: Scope,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
        changed: &mut dyn FnMut(Change),
    ) -> Result<(), Interrupted> {
        let mut set = |library: &mut Library, id, deck: Deck| {
            let change = Change { id, before: library.get(id).cloned(), after: deck.into() };
            library.take_in(change.clone());
            changed(change);
        };
        // A folder that cannot be listed has lost no file.
        if let Ok(paths) = sources::visible(&self.path) {
            self.refused
                .retain(|name, _| paths.iter().any(|path| sources::file_name(path) == *name));
            let mut files: Vec<(DeckId, PathBuf)> =
                paths.into_iter().map(|path| (id_in(library, &path), path)).collect();
            for (id, deck) in library.clone().all() {
                let is_there = files.iter().any(|(own, _)| *own == id);
                if !is_there && deck.file().is_some_and(|file| file.state != FileState::Gone) {
                    set(library, id, deck.put_away(FileState::Gone));
                }
            }
            files.retain(|(id, _)| scope.has(*id) && !library.reserved().contains(id));
            // Lists are quick, and must not wait for photos.
            files.sort_by_key(|(_, path)| {
                path.is_dir() || path.extension().is_some_and(|ending| ending == "zip")
            });
            for (id, path) in files {
                let name = sources::file_name(&path);
                self.refused.remove(&name);
                match self.read(library, id, &path, &mut watching(id, watch)) {
                    Ok(deck) => deck.into_iter().for_each(|deck| set(library, id, deck)),
                    Err(fault) if fault.kind == FaultKind::Stopped => return Err(Interrupted),
                    Err(fault) => _ = self.refused.insert(name, fault),
                }
                self.half_read.remove(&id);
            }
        }
        for (id, deck) in library.all().filter(|(id, _)| scope.has(*id)) {
            if let Origin::Photos(folder) = &deck.origin {
                photos::restore(&self.pictures, deck, Path::new(folder), &mut watching(id, watch))
                    .map_err(|_| Interrupted)?;
            }
        }
        Ok(())
    }

    /// `None` if the library has the deck as it is.
    fn read(
        &mut self,
        library: &Library,
        id: DeckId,
        path: &Path,
        watch: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Option<Deck>, ImportError> {
        let stamp = sources::stamp(path);
        let old = library.get(id);
        let known = old.and_then(|old| old.file());
        if let Some(old) = old.filter(|_| sources::holds_photos(path)) {
            // This comes before a changed folder is read too: games may show the pictures by their old names.
            photos::restore(&self.pictures, old, path, watch)?;
        }
        // A zip has its pictures in it, and is read again for those that are lost.
        let is_whole = || {
            sources::holds_photos(path)
                || old.is_some_and(|old| old.pictures().all(|id| self.pictures.has(id)))
        };
        let is_deleted = old.is_some_and(|old| old.deleted.is_some());
        let is_unchanged = known.is_some_and(|file| match file.state {
            FileState::Listed => file.stamp == stamp && (is_deleted || is_whole()),
            FileState::Hidden => file.stamp == stamp || file.stamp == sources::old_stamp(path),
            FileState::Gone => false,
        });
        let needs_check = known
            .is_some_and(|file| file.state == FileState::Listed && file.doubt == Doubt::Unchecked);
        if is_unchanged && !needs_check {
            return Ok(None);
        }

        let (begun_at, decoded) = self.half_read.entry(id).or_default();
        if std::mem::replace(begun_at, stamp.clone()) != stamp {
            decoded.clear();
        }
        let work = &mut Work { watch, decoded };
        // A file that was only renamed is read as before.
        let gone = || {
            library
                .all()
                .map(|(_, deck)| deck)
                .filter(|deck| deck.file().is_some_and(|file| file.state == FileState::Gone))
        };
        let renamed = gone()
            .find(|deck| old.is_none() && deck.file().is_some_and(|file| file.stamp == stamp));
        let earlier = known.or_else(|| renamed?.file()).cloned().unwrap_or_default();
        let (read, photos) = if sources::holds_photos(path) {
            photos::read(&self.pictures, path, &earlier.photos, work)?
        } else {
            (read_list(path, &earlier.reading, work)?, Photos::new())
        };
        let reading =
            read.listing.as_ref().map(|listing| listing.given.clone()).unwrap_or_default();
        let is_settled = earlier.stamp == stamp && earlier.doubt == Doubt::None;
        let doubt = if is_settled || !photos.is_empty() { Doubt::None } else { read.doubt() };
        let origin =
            Origin::File(DeckFile { stamp, reading, doubt, photos, ..DeckFile::default() }.into());
        if let Some(old) = old.filter(|_| is_unchanged) {
            // Its pairs stay as the release that stored them read them.
            return Ok(Some(Deck { origin, ..Deck::clone(old) }));
        }

        read.pictures.into_iter().for_each(|picture| self.pictures.hold(picture));
        let mut deck = Deck { origin, ..read.deck };
        for file in gone().filter_map(|deck| deck.file()).chain(known) {
            deck.recall_corrections(file);
        }
        Ok(Some(match (old, renamed) {
            (Some(old), _) => deck.in_place_of(old),
            (None, Some(renamed)) => Deck { languages: renamed.languages, ..deck },
            (None, None) => deck,
        }))
    }
}

/// Reads it as the player has once answered, as far as those answers still fit the file.
fn read_list(path: &Path, answered: &Reading, work: &mut Work) -> Result<Imported, ImportError> {
    let mut read = |reading: &Reading| import::read_watched(path, reading, work)?.into_deck();
    let guessed = read(&Reading::default());
    if *answered == Reading::default() {
        return guessed;
    }
    // A file that was saved again as UTF-8 must not be read in its old code page.
    let asks_encoding = |read: &Imported| {
        read.open_questions()
            .any(|question| matches!(question.answers[0].setting, Setting::Encoding(_)))
    };
    let encoding = answered.encoding.filter(|_| guessed.as_ref().ok().is_none_or(asks_encoding));
    read(&Reading { encoding, ..answered.clone() }).or(guessed)
}

fn id_in(library: &Library, path: &Path) -> DeckId {
    let [as_it_stands, composed] = sources::ids(path);
    let is_known =
        library.get(as_it_stands).is_some() || library.reserved().contains(&as_it_stands);
    if is_known { as_it_stands } else { composed }
}

fn watching(
    deck: DeckId,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> impl FnMut(usize, usize) -> ControlFlow<()> {
    move |done, total| watch(Progress { deck: Some(deck), done, total })
}
