//! The data folder. `docs/formats.md` describes its files.

mod disk;
pub mod format;
mod layout;
mod library;
mod load;
mod lock;
mod writer;

use std::{
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
};

pub use disk::{Disk, Step};
pub use library::{Library, OwnDeck, Shelf};
use load::Loader;
use lock::{Lock, LockError};
use writer::{Job, Writer};

use crate::{
    mailbox::{Waker, mailbox},
    player::{History, Household, Profile, Record, Slot},
};

/// Something about their data that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("there is no home folder to keep data in: name a folder with --data-dir")]
    NoFolder,
    #[error("another window has the data folder open")]
    SecondWindow,
    #[error("{} is from a newer version, and was left out: update Pegs & Pairs", .0.display())]
    Newer(PathBuf),
    #[error("{} cannot be read ({cause}), and was left out", file.display())]
    Unreadable { file: PathBuf, cause: String },
    #[error("{} is damaged: only what can be read of it counts", file.display())]
    Damaged { file: PathBuf, copy: PathBuf },
    #[error("saving failed: {0}")]
    Failing(String),
}

impl Notice {
    /// After these, any write could destroy data that this window does not know.
    fn stops_saving(&self) -> bool {
        matches!(self, Self::Newer(_) | Self::Unreadable { .. })
    }
}

/// What the store has to say, now or later.
#[derive(Debug)]
pub enum Report {
    History(Box<History>),
    Notice(Notice),
    SavingAgain,
}

/// The folder that the system has for this app's data.
pub fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "pegs-and-pairs").map(|dirs| dirs.data_dir().into())
}

/// Everything in a folder, read without a lock and without a write.
pub fn read(folder: &Path) -> (Household, History, Vec<Notice>) {
    let mut loader = Loader::new(folder);
    let household = loader.household();
    let history = loader.history();
    (household, history, loader.notices)
}

/// Dropping it waits for the last write.
pub struct Store {
    writer: Option<Writer>,
    /// The state that the files have, or will have when the writer is done.
    saved: Household,
    reports: Receiver<Report>,
    waker: Waker,
    library: Option<Library>,
    _lock: Option<Lock>,
}

impl Store {
    /// Loads profiles and games in progress at once, and the history on the writer's thread.
    /// Never fails: what goes wrong is reported, and play goes on.
    pub fn open(folder: Option<&Path>, disk: Disk, waker: &Waker) -> Self {
        let (post, reports) = mailbox(waker);
        let Some(folder) = folder else {
            post.send(Report::Notice(Notice::NoFolder));
            post.send(Report::History(Box::default()));
            return Self {
                writer: None,
                saved: Household::default(),
                reports,
                waker: waker.clone(),
                library: None,
                _lock: None,
            };
        };
        let lock = lock(folder).map_err(|notice| post.send(Report::Notice(notice))).ok();
        let mut loader = Loader::new(folder);
        let saved = loader.household();
        let writer = Writer::start(loader, lock.is_some().then_some(disk), post);
        Self {
            writer: Some(writer),
            saved,
            reports,
            waker: waker.clone(),
            library: Some(Library::new(folder)),
            _lock: lock,
        }
    }

    pub fn library(&self) -> Option<&Library> {
        self.library.as_ref()
    }

    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    pub fn household(&self) -> &Household {
        &self.saved
    }

    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }

    /// Queues a write for all that differs from the last call. Never waits for the disk.
    pub fn save(&mut self, household: &Household, ended: &[Record]) {
        let Some(writer) = &self.writer else { return };
        for (id, profile) in &household.profiles {
            let before = self.saved.profiles.get(id);
            if before != Some(profile) {
                profile_jobs(before, profile, ended).into_iter().for_each(|job| writer.push(job));
                self.saved.profiles.insert(*id, profile.clone());
            }
        }
        self.saved.profiles.retain(|&id, _| {
            let kept = household.profiles.contains_key(&id);
            if !kept {
                writer.push(Job::RemoveFolder(layout::profile_folder(id)));
            }
            kept
        });
        if (self.saved.current, self.saved.window) != (household.current, household.window) {
            (self.saved.current, self.saved.window) = (household.current, household.window);
            writer.push(Job::Replace(layout::APP.into(), format::write_app(household)));
        }
    }

    /// Waits until the history is loaded and every write is done, or one has failed.
    pub fn flush(&self) {
        self.writer.iter().for_each(Writer::flush);
    }
}

fn profile_jobs(before: Option<&Profile>, profile: &Profile, ended: &[Record]) -> Vec<Job> {
    let mut jobs = Vec::new();
    let bytes = format::write_profile(profile);
    if before.is_none_or(|before| format::write_profile(before) != bytes) {
        jobs.push(Job::Replace(layout::profile(profile.id), bytes));
    }
    for slot in Slot::all() {
        let table = profile.tables.get(&slot);
        if before.and_then(|before| before.tables.get(&slot)) == table {
            continue;
        }
        let is_here = |record: &&Record| {
            record.profile == profile.id && record.origin.slot(record.deal.choice.kind()) == slot
        };
        let ended: Vec<Record> = ended.iter().filter(is_here).cloned().collect();
        // One atomic write ends the game and holds its record, so a crash before the
        // history has it neither loses the game nor brings it back.
        if !ended.is_empty() {
            let bytes = format::write_slot(table, &ended);
            jobs.push(Job::Replace(layout::slot(profile.id, slot), bytes));
        }
        jobs.extend(Job::settle(profile.id, slot, table, &ended));
    }
    jobs
}

fn lock(folder: &Path) -> Result<Lock, Notice> {
    Lock::take(folder).map_err(|error| match error {
        LockError::Taken => Notice::SecondWindow,
        LockError::Failed(error) => Notice::Failing(format!("{}: {error}", folder.display())),
    })
}
