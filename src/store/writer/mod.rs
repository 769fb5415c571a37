//! Carries out jobs. It never replaces what another program has written without keeping it.

mod decks;
mod files;
mod logs;

use std::{io, path::PathBuf};

use decks::KnownDeck;
use files::{Failure, Files};

use super::{
    Pictures, Scope,
    disk::{self, Disk},
    job::{Job, Queue},
    layout,
    load::Loader,
    lock::{Lock, LockError},
    report::{Notice, Report},
};
use crate::words::Library;

enum Permit {
    /// The folder could not be written so far.
    Wanted,
    Held(#[allow(dead_code, reason = "held for its drop")] Lock),
    /// Another process has the lock, or may take it. Each treats the other as another program.
    Shared,
    /// Another window was there first, or a newer version has been here. This lasts.
    Refused,
}

pub struct Writer {
    permit: Permit,
    files: Files,
    queue: Queue,
    /// The cause that was reported last.
    failing: Option<String>,
}

impl Writer {
    /// Makes a window's writer. It takes the lock before the folder is read, so that no other window changes
    /// the folder in between. With it comes the notice if another window has the lock.
    pub fn for_window(folder: PathBuf, disk: Disk, pictures: Pictures) -> (Self, Option<Notice>) {
        let (permit, notice) = match Lock::take(&folder) {
            Ok(lock) => (Permit::Held(lock), None),
            Err(LockError::Taken) => (Permit::Refused, Some(Notice::SecondWindow)),
            // The first `write` tries again, and reports a failure.
            Err(LockError::Failed(_)) => (Permit::Wanted, None),
        };
        (Self { permit, ..Self::for_command(folder, disk, pictures) }, notice)
    }

    /// Makes a command's writer, which must work beside an open window, and must not keep one from opening.
    pub fn for_command(folder: PathBuf, disk: Disk, pictures: Pictures) -> Self {
        let files = Files::new(folder, disk, pictures);
        Self { permit: Permit::Shared, files, queue: Queue::default(), failing: None }
    }

    /// Reads the decks and the history, which can take seconds, and queues the repairs. To be called
    /// before the first `push`. A window's loader has read the household.
    pub fn finish_loading(&mut self, mut loader: Loader) -> (Library, Vec<Report>) {
        let (library, history) = (loader.library(), loader.history());
        let mut loaded = loader.finish();
        if loaded.notices.iter().any(Notice::stops_play) {
            self.permit = Permit::Refused;
        }
        if matches!(self.permit, Permit::Shared) {
            // A window may be writing them.
            loaded.jobs.retain(|job| !matches!(job, Job::RemoveLeftover(_)));
        }
        self.files.known = loaded.files;
        self.files.log_lengths = loaded.log_lengths;
        for (id, deck) in library.all() {
            self.files
                .decks
                .insert(id, KnownDeck { deck: deck.clone(), hash: loaded.deck_hashes[&id] });
        }
        self.push(loaded.jobs);
        // A window that does not write sets nothing aside.
        let writes = !matches!(self.permit, Permit::Refused);
        let notices = loaded.notices.into_iter();
        let notices = notices.filter(|notice| writes || !matches!(notice, Notice::Damaged { .. }));
        let history = Report::History(Box::new(history));
        (library, [history].into_iter().chain(notices.map(Report::Notice)).collect())
    }

    /// Reads the pictures that could not be made again, so that it can put them back.
    pub fn hold_spare_pictures(&mut self) {
        self.files.pictures.hold_spares(self.files.decks.values().map(|known| &*known.deck));
        self.queue.push(Job::PutBackDecks);
    }

    /// Looks for what other programs have done to these decks. The next `write` returns the reports.
    pub fn check_decks(&mut self, scope: Scope) {
        let repairs = decks::check(&mut self.files, scope);
        self.push(repairs);
        self.files.reports.push(Report::DecksChecked(scope));
    }

    pub fn push(&mut self, jobs: Vec<Job>) {
        for job in jobs {
            self.queue.push(job);
        }
    }

    /// Whether `write` must be called again later.
    pub fn is_failing(&self) -> bool {
        self.failing.is_some()
    }

    /// Tries the jobs that wait. Those that fail stay in the queue.
    pub fn write(&mut self) -> Vec<Report> {
        let failing = match self.try_jobs() {
            Ok(()) => None,
            Err(Failure::Io(error)) => Some(error.to_string()),
            Err(Failure::Newer(file)) => {
                self.permit = Permit::Refused;
                self.files.reports.push(Report::Notice(Notice::Newer(file)));
                None
            }
        };
        if self.failing != failing {
            self.failing.clone_from(&failing);
            self.files.reports.push(Report::Failing(failing));
        }
        std::mem::take(&mut self.files.reports)
    }

    fn try_jobs(&mut self) -> Result<(), Failure> {
        let folder = &self.files.folder;
        if matches!(self.permit, Permit::Held(_)) && !folder.join(layout::LOCK).exists() {
            self.permit = Permit::Wanted;
        }
        self.take_lock()?;
        if matches!(self.permit, Permit::Refused) {
            self.queue.clear();
            return Ok(());
        }
        self.files.restore_if_removed()?;
        let mut newer = None;
        let result = self.queue.run(|job| {
            if newer.is_none() {
                match run(&mut self.files, job) {
                    Err(Failure::Newer(file)) => newer = Some(file),
                    result => return result,
                }
            }
            Ok(())
        });
        newer.map_or(result, |file| Err(Failure::Newer(file)))
    }

    fn take_lock(&mut self) -> io::Result<()> {
        if !matches!(self.permit, Permit::Wanted) {
            return Ok(());
        }
        self.permit = match Lock::take(&self.files.folder) {
            Ok(lock) => Permit::Held(lock),
            // What was played here must still be saved.
            Err(LockError::Taken) => Permit::Shared,
            Err(LockError::Failed(error)) => return Err(disk::about(&self.files.folder)(error)),
        };
        Ok(())
    }
}

fn run(files: &mut Files, job: &Job) -> Result<(), Failure> {
    match job {
        Job::Save(file, bytes) => files.save(*file, bytes),
        Job::Append(log, line) => logs::append(files, *log, line),
        Job::RestoreHistory(id, records) => logs::restore_history(files, *id, records),
        Job::RestoreAnswers(id, learnt) => logs::restore_answers(files, *id, learnt),
        Job::DeleteProfile(id) => {
            logs::hand_over(files, *id)?;
            files.delete_profile(*id)
        }
        Job::SaveDeck(id, deck) => decks::save(files, *id, deck),
        Job::AcceptDeck(id, deck, hash) => {
            files.decks.insert(*id, KnownDeck { deck: deck.clone(), hash: *hash });
            Ok(())
        }
        Job::MendDeck(id) => decks::mend(files, *id),
        Job::RemoveDeck(id) => decks::remove(files, *id),
        Job::RemovePictures(id, pictures) => decks::remove_pictures(files, *id, pictures),
        Job::PutBackDecks => Ok(decks::put_back(files)?),
        Job::Repair(repair) => files.repair(repair),
        Job::RemoveLeftover(path) => {
            files.disk.remove_leftover(&files.folder.join(path));
            Ok(())
        }
    }
}
