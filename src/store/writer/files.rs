//! The writer's knowledge of the folder, and the files that are written whole.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::{Path, PathBuf},
};

use super::decks::KnownDeck;
use crate::{
    hash::hash,
    player::ProfileId,
    store::{
        disk::{self, Disk},
        format::{self, Fault, Words},
        job::Repair,
        layout::{self, DataFile, Log, MOST_FILE_MEGABYTES, MOST_LOG_MEGABYTES, Owner},
        pictures::Pictures,
        report::{Arrival, Notice, Report},
    },
    words::DeckId,
};

pub enum Failure {
    Io(io::Error),
    /// A newer version has written this file.
    Newer(PathBuf),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Files {
    pub folder: PathBuf,
    pub disk: Disk,
    /// What each file held when it was last read or written.
    pub known: BTreeMap<DataFile, Vec<u8>>,
    pub log_lengths: BTreeMap<Log, u64>,
    pub decks: BTreeMap<DeckId, KnownDeck>,
    pub pictures: Pictures,
    pub reports: Vec<Report>,
    /// The folder was removed, and not all of its files are back yet.
    restoring: bool,
}

impl Files {
    pub fn new(folder: PathBuf, disk: Disk, pictures: Pictures) -> Self {
        Self {
            folder,
            disk,
            known: BTreeMap::new(),
            log_lengths: BTreeMap::new(),
            decks: BTreeMap::new(),
            pictures,
            reports: Vec::new(),
            restoring: false,
        }
    }

    pub fn save(&mut self, file: DataFile, bytes: &[u8]) -> Result<(), Failure> {
        if let Some(id) = file.profile() {
            self.restore_profile_if_removed(id)?;
        }
        let found = self.read(&file.path(), MOST_FILE_MEGABYTES)?;
        let mut reports = Vec::new();
        if let Some(found) = &found
            && found != bytes
            && Some(found) != self.known.get(&file)
        {
            reports = self.keep_arrival(file, found)?;
        }
        if found.as_deref() != Some(bytes) {
            self.replace(&file.path(), bytes)?;
        }
        self.known.insert(file, bytes.to_vec());
        self.reports.extend(reports);
        Ok(())
    }

    /// Copies what another program wrote to a file, and returns what the app must hear of it.
    fn keep_arrival(&self, file: DataFile, found: &[u8]) -> Result<Vec<Report>, Failure> {
        let mut ended = Vec::new();
        let read: Result<Option<Arrival>, Fault> = match file {
            // It holds nothing that a player would miss.
            DataFile::App => match format::read_app(found) {
                Err(Fault::Newer) => Err(Fault::Newer),
                Ok(_) | Err(Fault::Damaged) => Ok(None),
            },
            DataFile::Profile(id) => format::read_profile(id, found).map(|arrived| {
                let before = self.known.get(&file).and_then(|b| format::read_profile(id, b).ok());
                Some(Arrival::Profile { before: before.map(Box::new), arrived: Box::new(arrived) })
            }),
            DataFile::Game(id, slot) => {
                let read = format::read_slot(id, slot, found, &mut Words::new());
                ended = read.ended;
                let game = read.game.filter(|game| game.in_progress());
                read.fault.map_or(Ok(game.map(|game| Arrival::Game(id, slot, Box::new(game)))), Err)
            }
        };
        if matches!(read, Err(Fault::Newer)) {
            return Err(Failure::Newer(self.folder.join(file.path())));
        }
        if matches!(read, Ok(None)) && ended.is_empty() {
            return Ok(Vec::new());
        }
        let copy = layout::copy_in(layout::CONFLICTS, &file.path(), found);
        self.replace(&copy, found)?;
        let copy = self.folder.join(copy);
        let mut reports = Vec::new();
        if let Some(id) = file.profile().filter(|_| !ended.is_empty()) {
            reports.extend([Report::Records(ended), Report::LogsChanged(id)]);
        }
        match read {
            Ok(Some(arrival)) => reports.push(Report::Arrived { arrival, copy }),
            Ok(None) => {}
            Err(_) => reports.push(Report::Notice(Notice::Conflict(copy))),
        }
        Ok(reports)
    }

    /// Does nothing to a file that has changed since it was found damaged.
    pub fn repair(&mut self, repair: &Repair) -> Result<(), Failure> {
        if let Some(copy) = &repair.copy {
            self.replace(copy, &repair.found)?;
        }
        if self.read(&repair.path, MOST_LOG_MEGABYTES)?.as_ref() != Some(&repair.found) {
            return Ok(());
        }
        self.replace(&repair.path, &repair.readable)?;
        if let Some((_, known)) = self.known.iter_mut().find(|(file, _)| file.path() == repair.path)
        {
            known.clone_from(&repair.readable);
        } else if let Some((_, length)) =
            self.log_lengths.iter_mut().find(|(log, _)| log.path() == repair.path)
        {
            *length = repair.readable.len() as u64;
        } else if let Owner::Deck(id) = repair.owner
            && let Some(known) = self.decks.get_mut(&id)
        {
            known.hash = hash(&repair.readable);
        }
        Ok(())
    }

    pub fn delete_profile(&mut self, id: ProfileId) -> Result<(), Failure> {
        let folder = self.folder.join(layout::profile_folder(id));
        self.disk.remove_folder(&folder).map_err(disk::about(&folder))?;
        self.known.retain(|file, _| file.profile() != Some(id));
        self.log_lengths.retain(|log, _| log.profile() != id);
        Ok(())
    }

    /// Puts every profile and deck back if the folder of all profiles was removed under the window.
    pub fn restore_if_removed(&mut self) -> io::Result<()> {
        let has_profiles = self.known.keys().any(|file| file.profile().is_some());
        self.restoring |= has_profiles && !self.folder.join(layout::PROFILES).exists();
        if self.restoring {
            self.restore(|_| true)?;
            super::decks::put_back(self)?;
            self.restoring = false;
        }
        Ok(())
    }

    /// A profile that is being played is put back. Any other may have been deleted on purpose.
    pub fn restore_profile_if_removed(&mut self, id: ProfileId) -> io::Result<()> {
        let file = DataFile::Profile(id);
        if self.known.contains_key(&file) && !self.folder.join(file.path()).exists() {
            self.restore(|owner| owner == Some(id))?;
        }
        Ok(())
    }

    fn restore(&mut self, wanted: impl Fn(Option<ProfileId>) -> bool) -> io::Result<()> {
        let owners = self.known.keys().filter_map(|file| file.profile());
        let profiles: BTreeSet<ProfileId> = owners.filter(|&id| wanted(Some(id))).collect();
        // In reverse, `profile.json` comes last: while it is missing, this is tried again.
        for (file, bytes) in self.known.iter().rev().filter(|(file, _)| wanted(file.profile())) {
            if !self.folder.join(file.path()).exists() {
                self.replace(&file.path(), bytes)?;
            }
        }
        self.reports.extend(profiles.into_iter().map(Report::LogsChanged));
        Ok(())
    }

    pub fn read(&self, path: &Path, most_megabytes: u64) -> io::Result<Option<Vec<u8>>> {
        disk::read(&self.folder.join(path), most_megabytes).map_err(disk::about(path))
    }

    pub fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk.replace(&self.folder.join(path), bytes).map_err(disk::about(path))
    }
}
