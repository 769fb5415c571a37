//! Reads a data folder, and plans the repairs that it needs. It writes nothing itself.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{
    disk,
    format::{self, Fault, Words},
    job::{Job, Repair},
    layout::{
        self, DataFile, Log, MOST_DECK_MEGABYTES, MOST_FILE_MEGABYTES, MOST_LOG_MEGABYTES, Owner,
    },
    report::Notice,
};
use crate::{
    hash::hash,
    player::{History, Household, Profile, ProfileId, Record, Slot},
    words::{DeckId, Library, practice::Learnt},
};

/// What the writer must know of the folder as it was loaded.
#[derive(Default)]
pub(super) struct Loaded {
    pub folder: PathBuf,
    pub notices: Vec<Notice>,
    /// To be done before any other write, in this order.
    pub jobs: Vec<Job>,
    pub files: BTreeMap<DataFile, Vec<u8>>,
    pub log_lengths: BTreeMap<Log, u64>,
    pub deck_hashes: BTreeMap<DeckId, u64>,
}

#[derive(Default)]
pub struct Loader {
    loaded: Loaded,
    /// To be done after the repairs, since the history may be one of them.
    settlements: Vec<Job>,
    /// Each profile, with the games that a crash left on their way to its history.
    stranded: BTreeMap<ProfileId, Vec<Record>>,
    stand_ins: HashSet<ProfileId>,
    deleted: BTreeSet<ProfileId>,
    words: Words,
}

impl Loader {
    pub fn new(folder: &Path) -> Self {
        Self { loaded: Loaded { folder: folder.into(), ..Loaded::default() }, ..Self::default() }
    }

    pub fn household(&mut self) -> Household {
        self.list(Path::new(""));
        let names = self.list(Path::new(layout::PROFILES));
        let ids = names.iter().filter_map(|name| layout::profile_id(name));
        let mut profiles: Vec<Profile> = ids.filter_map(|id| self.profile(id)).collect();
        // Where two have one name, the later is numbered: that must not be the real one.
        profiles.sort_by_key(|profile| self.stand_ins.contains(&profile.id));
        let mut household = Household::default();
        for profile in &profiles {
            household.learnt.extend(self.learnt(profile.id).map(|learnt| (profile.id, learnt)));
        }
        household.add(profiles);
        self.deleted = household.deleted();
        if let Some(bytes) = self.read_file(DataFile::App) {
            match format::read_app(&bytes) {
                Ok(app) => {
                    household =
                        Household { profiles: household.profiles, learnt: household.learnt, ..app }
                }
                Err(fault) => {
                    self.repair_file(DataFile::App, bytes, fault, format::write_app(&household));
                }
            }
        }
        household
    }

    /// The profiles that have games but no `profile.json`.
    pub fn stand_ins(&self) -> HashSet<ProfileId> {
        self.stand_ins.clone()
    }

    /// The games of the profiles that `household` found.
    pub fn history(&mut self) -> History {
        let mut timed: Vec<(Timestamp, Record)> = Vec::new();
        for (id, stranded) in std::mem::take(&mut self.stranded) {
            // A history's lines are in the order of play, even if the clock was set back. Only
            // the games that a deleted profile handed over came later than they were played.
            let mut latest = Timestamp::MIN;
            for record in self.read_history(id).into_iter().chain(stranded) {
                if record.starter == id {
                    latest = latest.max(record.ended.time);
                    timed.push((latest, record));
                } else {
                    timed.push((record.ended.time, record));
                }
            }
        }
        timed.sort_by_cached_key(|(time, _)| *time);
        let mut history = History::with_unranked(self.deleted.clone());
        for (_, record) in timed {
            history.add(record);
        }
        history
    }

    /// A deck that cannot be read, or is from a newer version, is left alone, and its id is reserved.
    pub fn library(&mut self) -> Library {
        self.list(Path::new(layout::PICTURES));
        let (mut decks, mut reserved) = (Vec::new(), BTreeSet::new());
        for id in
            self.list(Path::new(layout::LIBRARY)).iter().filter_map(|name| layout::deck_id(name))
        {
            let path = layout::deck(id);
            let Ok(Some(found)) = disk::read(&self.loaded.folder.join(&path), MOST_DECK_MEGABYTES)
            else {
                reserved.insert(id);
                continue;
            };
            self.loaded.deck_hashes.insert(id, hash(&found));
            match format::read_deck(&found) {
                Ok(deck) => decks.push((id, deck)),
                Err(Fault::Newer) => _ = reserved.insert(id),
                Err(Fault::Damaged) => {
                    let deck = format::salvage_deck(&found);
                    let readable = format::write_deck(&deck);
                    self.repair(
                        Repair { owner: Owner::Deck(id), path, found, copy: None, readable },
                        Some(Fault::Damaged),
                    );
                    decks.push((id, deck));
                }
            }
        }
        Library::new(decks, reserved)
    }

    pub(super) fn finish(mut self) -> Loaded {
        self.loaded.jobs.append(&mut self.settlements);
        self.loaded
    }

    fn profile(&mut self, id: ProfileId) -> Option<Profile> {
        let names = self.list(&layout::profile_folder(id));
        // A crash can leave a folder before its first file, and a file manager its own files.
        if !names.iter().any(|name| name.ends_with(".json") || name.ends_with(".jsonl")) {
            return None;
        }
        let file = DataFile::Profile(id);
        let mut profile = match self.read_file(file).filter(|bytes| !bytes.is_empty()) {
            Some(bytes) => format::read_profile(id, &bytes).unwrap_or_else(|fault| {
                let profile = format::salvage_profile(id, &bytes);
                self.repair_file(file, bytes, fault, format::write_profile(&profile));
                profile
            }),
            None => {
                self.stand_ins.insert(id);
                Profile { is_new: false, ..Profile::new(id, None) }
            }
        };
        let mut stranded = Vec::new();
        for slot in Slot::all() {
            let file = DataFile::Game(id, slot);
            let Some(bytes) = self.read_file(file) else { continue };
            let read = format::read_slot(id, slot, &bytes, &mut self.words);
            if let Some(fault) = read.fault {
                let readable = format::write_slot(read.game.as_ref(), &read.ended);
                self.repair_file(file, bytes, fault, readable);
            }
            if !read.ended.is_empty() {
                self.settlements.extend(Job::settle(id, slot, read.game.as_ref(), &read.ended));
            }
            stranded.extend(read.ended);
            profile.games.extend(read.game.map(|game| (slot, game)));
        }
        self.stranded.insert(id, stranded);
        Some(profile)
    }

    fn learnt(&mut self, id: ProfileId) -> Option<Learnt> {
        let found = self.read_log(Log::Answers(id))?;
        let (learnt, fault) = format::read_answers(&found);
        self.repair_log(Log::Answers(id), found, fault, || format::write_answers(&learnt));
        Some(learnt)
    }

    fn read_history(&mut self, id: ProfileId) -> Vec<Record> {
        let Some(found) = self.read_log(Log::History(id)) else { return Vec::new() };
        let mut records = Vec::new();
        let mut worst = None;
        for line in format::history_lines(&format::utf8(&found)) {
            match format::read_record(id, line, &mut self.words) {
                Ok(record) => records.push(record),
                Err(fault) => worst = worst.max(Some(fault)),
            }
        }
        let readable =
            || records.iter().flat_map(|record| format::write_record(record, id)).collect();
        self.repair_log(Log::History(id), found, worst, readable);
        records
    }

    fn read_log(&mut self, log: Log) -> Option<Vec<u8>> {
        let found = self.read(&log.path(), MOST_LOG_MEGABYTES)?;
        self.loaded.log_lengths.insert(log, found.len() as u64);
        Some(found)
    }

    fn repair_log(
        &mut self,
        log: Log,
        found: Vec<u8>,
        fault: Option<Fault>,
        readable: impl FnOnce() -> Vec<u8>,
    ) {
        // New lines are UTF-8, so the old ones must be too.
        if fault.is_some() || format::is_utf16(&found) {
            let (owner, path) = (Owner::Profile(log.profile()), log.path());
            self.repair(Repair { owner, path, found, copy: None, readable: readable() }, fault);
        }
    }

    fn repair_file(&mut self, file: DataFile, found: Vec<u8>, fault: Fault, readable: Vec<u8>) {
        let repair = Repair { owner: file.owner(), path: file.path(), found, copy: None, readable };
        self.repair(repair, Some(fault));
    }

    fn repair(&mut self, mut repair: Repair, fault: Option<Fault>) {
        let Loaded { folder, notices, jobs, .. } = &mut self.loaded;
        let file = folder.join(&repair.path);
        match fault {
            Some(Fault::Newer) => {
                notices.push(Notice::Newer(file));
                return;
            }
            Some(Fault::Damaged) => {
                let copy = layout::copy_in(layout::DAMAGED, &repair.path, &repair.found);
                notices.push(Notice::Damaged { file, copy: folder.join(&copy) });
                repair.copy = Some(copy);
            }
            None => {}
        }
        jobs.push(Job::Repair(repair));
    }

    fn read_file(&mut self, file: DataFile) -> Option<Vec<u8>> {
        let bytes = self.read(&file.path(), MOST_FILE_MEGABYTES)?;
        self.loaded.files.insert(file, bytes.clone());
        Some(bytes)
    }

    fn read(&mut self, path: &Path, most_megabytes: u64) -> Option<Vec<u8>> {
        disk::read(&self.loaded.folder.join(path), most_megabytes).unwrap_or_else(|error| {
            self.note_unreadable(path, &error);
            None
        })
    }

    /// The names in a folder, sorted. Leftovers are not among them, and will be removed.
    fn list(&mut self, path: &Path) -> Vec<String> {
        let entries = match fs::read_dir(self.loaded.folder.join(path)) {
            Ok(entries) => entries,
            Err(error) => {
                if !disk::is_absent(&error) {
                    self.note_unreadable(path, &error);
                }
                return Vec::new();
            }
        };
        let mut names = Vec::new();
        for name in entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()) {
            if layout::is_leftover(&name) {
                self.loaded.jobs.push(Job::RemoveLeftover(path.join(name)));
            } else {
                names.push(name);
            }
        }
        names.sort();
        names
    }

    fn note_unreadable(&mut self, path: &Path, error: &io::Error) {
        let file = self.loaded.folder.join(path);
        self.loaded.notices.push(Notice::Unreadable { file, cause: error.to_string() });
    }
}
