//! Reads a data folder, and plans the repairs that it needs. It writes nothing itself.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{
    Notice,
    format::{self, Fault, Words},
    layout,
    writer::Job,
};
use crate::player::{History, Household, Profile, ProfileId, Record, Slot};

pub struct Loader {
    folder: PathBuf,
    pub notices: Vec<Notice>,
    /// To be done before any other write, in this order.
    repairs: Vec<Job>,
    /// To be done after those, since the history may be one of them.
    settlements: Vec<Job>,
    profiles: Vec<ProfileId>,
    /// Games that a crash left on their way to the history.
    stranded: Vec<Record>,
    words: Words,
}

impl Loader {
    pub fn new(folder: &Path) -> Self {
        let (notices, repairs, settlements, profiles, stranded, words) = Default::default();
        Self { folder: folder.into(), notices, repairs, settlements, profiles, stranded, words }
    }

    pub fn household(&mut self) -> Household {
        let mut household = Household::default();
        self.list(Path::new(""));
        for name in self.list(Path::new(layout::PROFILES)) {
            if let Some(profile) = layout::profile_id(&name).and_then(|id| self.profile(id)) {
                self.profiles.push(profile.id);
                household.add(profile);
            }
        }
        let path = Path::new(layout::APP);
        if let Some(bytes) = self.bytes(path) {
            match format::read_app(&bytes) {
                Ok((current, window)) => (household.current, household.window) = (current, window),
                Err(fault) => self.repair(path, bytes, fault, format::write_app(&household)),
            }
        }
        household
    }

    /// The games of the profiles that `household` found.
    pub fn history(&mut self) -> History {
        let mut records = Vec::new();
        for id in self.profiles.clone() {
            self.read_history(id, &mut records);
        }
        records.append(&mut self.stranded);
        records.sort_by_cached_key(|record| record.ended.time);
        records.into_iter().collect()
    }

    pub fn finish(mut self) -> (PathBuf, Vec<Notice>, Vec<Job>) {
        self.repairs.append(&mut self.settlements);
        (self.folder, self.notices, self.repairs)
    }

    fn profile(&mut self, id: ProfileId) -> Option<Profile> {
        // A crash can leave a folder before its first file.
        self.list(&layout::profile_folder(id)).first()?;
        let path = layout::profile(id);
        let bytes = self.bytes(&path).unwrap_or_default();
        let mut profile = format::read_profile(id, &bytes).unwrap_or_else(|fault| {
            let profile = format::salvage_profile(id, &bytes);
            self.repair(&path, bytes, fault, format::write_profile(&profile));
            profile
        });
        for slot in Slot::all() {
            let path = layout::slot(id, slot);
            let Some(bytes) = self.bytes(&path) else { continue };
            let read = format::read_slot(id, slot, &bytes, &mut self.words);
            if let Some(fault) = read.fault {
                self.repair(
                    &path,
                    bytes,
                    fault,
                    format::write_slot(read.table.as_ref(), &read.ended),
                );
            }
            if !read.ended.is_empty() {
                self.settlements.extend(Job::settle(id, slot, read.table.as_ref(), &read.ended));
            }
            self.stranded.extend(read.ended);
            profile.tables.extend(read.table.map(|table| (slot, table)));
        }
        Some(profile)
    }

    fn read_history(&mut self, id: ProfileId, records: &mut Vec<Record>) {
        let path = layout::history(id);
        let Some(bytes) = self.bytes(&path) else { return };
        let (start, mut worst) = (records.len(), None);
        for read in format::read_history(id, &bytes, &mut self.words) {
            match read {
                Ok(record) => records.push(record),
                Err(fault) => worst = worst.max(Some(fault)),
            }
        }
        let rewritten = || records[start..].iter().flat_map(format::write_record).collect();
        match worst {
            Some(fault) => self.repair(&path, bytes, fault, rewritten()),
            // New lines are UTF-8, so the old ones must be too.
            None if format::is_utf16(&bytes) => self.repairs.push(Job::Replace(path, rewritten())),
            None => {}
        }
    }

    fn repair(&mut self, path: &Path, bytes: Vec<u8>, fault: Fault, readable: Vec<u8>) {
        let file = self.folder.join(path);
        if fault == Fault::Newer {
            return self.notices.push(Notice::Newer(file));
        }
        let copy = layout::damaged(path, &bytes);
        self.notices.push(Notice::Damaged { file, copy: self.folder.join(&copy) });
        self.repairs.extend([Job::Replace(copy, bytes), Job::Replace(path.into(), readable)]);
    }

    fn bytes(&mut self, path: &Path) -> Option<Vec<u8>> {
        self.found(path, fs::read(self.folder.join(path)))
    }

    /// The names in a folder, sorted. Leftovers are not among them, and will be removed.
    fn list(&mut self, path: &Path) -> Vec<String> {
        let entries = self.found(path, fs::read_dir(self.folder.join(path)));
        let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
        let (leftovers, mut names): (Vec<String>, Vec<String>) =
            names.filter_map(|name| name.into_string().ok()).partition(|n| layout::is_leftover(n));
        self.repairs.extend(leftovers.into_iter().map(|name| {
            let remove =
                if name.ends_with(".deleted") { Job::RemoveFolder } else { Job::RemoveFile };
            remove(path.join(name))
        }));
        names.sort();
        names
    }

    fn found<T>(&mut self, path: &Path, read: io::Result<T>) -> Option<T> {
        let absent = |error: &io::Error| {
            matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
        };
        if let Some(error) = read.as_ref().err().filter(|error| !absent(error)) {
            let (file, cause) = (self.folder.join(path), error.to_string());
            self.notices.push(Notice::Unreadable { file, cause });
        }
        read.ok()
    }
}
