//! Carries out jobs. It never replaces what another program has written without keeping it.

mod files;
mod histories;

use std::{io, path::PathBuf};

use files::{Failure, Files};

use super::{
    disk::{self, Disk},
    job::{Job, Queue},
    layout,
    load::Loader,
    lock::{Lock, LockError},
    report::{Notice, Report},
};

enum Permit {
    /// The folder could not be written so far.
    Wanted,
    Held(#[allow(dead_code, reason = "held for its drop")] Lock),
    /// Another window saves, or a newer version has been here. This lasts.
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
    /// Takes the lock. That comes before the folder is read, so that no other window changes it
    /// in between.
    pub fn new(folder: PathBuf, disk: Disk) -> Self {
        let mut writer = Self {
            permit: Permit::Wanted,
            files: Files::new(folder, disk),
            queue: Queue::default(),
            failing: None,
        };
        // The first `write` tries again, and reports a failure.
        let _ = writer.take_lock();
        writer
    }

    /// Reads the history, which can take seconds, and queues the repairs. To be called before
    /// the first `push`, with a loader that has read the household.
    pub fn finish_loading(&mut self, mut loader: Loader) -> Vec<Report> {
        let history = loader.history();
        let loaded = loader.finish();
        if loaded.notices.iter().any(|notice| matches!(notice, Notice::Newer(_))) {
            self.permit = Permit::Refused;
        }
        self.files.known = loaded.files;
        self.files.history_lengths = loaded.history_lengths;
        self.push(loaded.jobs);
        // A window that does not write sets nothing aside.
        let writes = !matches!(self.permit, Permit::Refused);
        let notices = loaded.notices.into_iter();
        let notices = notices.filter(|notice| writes || !matches!(notice, Notice::Damaged { .. }));
        [Report::History(Box::new(history))]
            .into_iter()
            .chain(notices.map(Report::Notice))
            .collect()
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
            Err(LockError::Taken) => {
                self.files.reports.push(Report::Notice(Notice::SecondWindow));
                Permit::Refused
            }
            Err(LockError::Failed(error)) => return Err(disk::about(&self.files.folder)(error)),
        };
        Ok(())
    }
}

fn run(files: &mut Files, job: &Job) -> Result<(), Failure> {
    match job {
        Job::Save(file, bytes) => files.save(*file, bytes),
        Job::SaveWords(..) => unreachable!("the queue has made a `Save` of it"),
        Job::Append(id, line) => histories::append(files, *id, line),
        Job::RestoreHistory(id, records) => histories::restore(files, *id, records),
        Job::DeleteProfile(id) => {
            histories::hand_over(files, *id)?;
            files.delete_profile(*id)
        }
        Job::Repair(repair) => files.repair(repair),
        Job::RemoveLeftover(path) => {
            files.disk.remove_leftover(&files.folder.join(path));
            Ok(())
        }
    }
}
