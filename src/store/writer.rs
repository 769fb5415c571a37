//! The thread that writes, so that a slow disk never holds up the window.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{Disk, Notice, Report, format, layout, load::Loader};
use crate::{
    mailbox,
    player::{ActiveGame, ProfileId, Record, Slot},
};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Paths are relative to the data folder.
#[derive(Debug)]
pub enum Job {
    Replace(PathBuf, Vec<u8>),
    Append(PathBuf, Vec<u8>),
    RemoveFile(PathBuf),
    RemoveFolder(PathBuf),
}

impl Job {
    /// Moves the `ended` games to the history, and leaves the slot's file with `table` alone.
    pub fn settle(
        id: ProfileId,
        slot: Slot,
        table: Option<&ActiveGame>,
        ended: &[Record],
    ) -> Vec<Self> {
        let append =
            |record: &Record| Self::Append(layout::history(id), format::write_record(record));
        let rewrite = Self::Replace(layout::slot(id, slot), format::write_slot(table, &[]));
        ended.iter().map(append).chain([rewrite]).collect()
    }

    fn run(&self, disk: &Disk, folder: &Path) -> io::Result<()> {
        match self {
            Self::Replace(path, bytes) => disk.replace(&folder.join(path), bytes),
            Self::Append(path, bytes) => disk.append(&folder.join(path), bytes),
            Self::RemoveFile(path) => disk.remove_file(&folder.join(path)),
            Self::RemoveFolder(path) => disk.remove_folder(&folder.join(path)),
        }
    }
}

enum Order {
    Do(Job),
    /// Dropped once the jobs before it were tried.
    Flush(Sender<()>),
}

pub struct Writer {
    orders: Option<Sender<Order>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// Loads the history, then writes. With no disk, or after a notice that stops saving,
    /// it drops its jobs.
    pub fn start(mut loader: Loader, disk: Option<Disk>, post: mailbox::Sender<Report>) -> Self {
        let (orders, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            post.send(Report::History(Box::new(loader.history())));
            let (folder, notices, repairs) = loader.finish();
            let disk = disk.filter(|_| !notices.iter().any(Notice::stops_saving));
            for notice in notices {
                // A window that does not write sets nothing aside.
                if disk.is_some() || !matches!(notice, Notice::Damaged { .. }) {
                    post.send(Report::Notice(notice));
                }
            }
            match disk {
                Some(disk) => Queue { jobs: repairs.into(), disk, folder, post }.serve(&inbox),
                None => inbox.iter().for_each(drop),
            }
        });
        Self { orders: Some(orders), thread: Some(thread) }
    }

    pub fn push(&self, job: Job) {
        self.send(Order::Do(job));
    }

    pub fn flush(&self) {
        let (done, waiting) = mpsc::channel();
        self.send(Order::Flush(done));
        waiting.iter().for_each(drop);
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            // The thread outlives this sender.
            let _ = orders.send(order);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.orders = None;
        self.thread.take().map(JoinHandle::join);
    }
}

/// Jobs run strictly in order, and one that fails holds up the rest until it works. That is
/// what keeps a damaged file until its copy is safe, and a record until the history has it.
struct Queue {
    jobs: VecDeque<Job>,
    disk: Disk,
    folder: PathBuf,
    post: mailbox::Sender<Report>,
}

impl Queue {
    fn serve(mut self, inbox: &Receiver<Order>) {
        let mut failing = false;
        let mut flushes = Vec::new();
        let mut last_try = false;
        loop {
            let mut result = Ok(());
            loop {
                inbox.try_iter().for_each(|order| self.take(order, &mut flushes));
                let Some(job) = self.jobs.front().filter(|_| result.is_ok()) else { break };
                result = job.run(&self.disk, &self.folder);
                self.jobs.drain(..usize::from(result.is_ok()));
            }
            match (std::mem::replace(&mut failing, result.is_err()), result) {
                (false, Err(error)) => {
                    self.post.send(Report::Notice(Notice::Failing(error.to_string())))
                }
                (true, Ok(())) => self.post.send(Report::SavingAgain),
                _ => {}
            }
            flushes.clear();
            if last_try {
                return;
            }
            match inbox.recv_timeout(if failing { RETRY_AFTER } else { Duration::MAX }) {
                Ok(order) => self.take(order, &mut flushes),
                Err(cause) => last_try = cause == RecvTimeoutError::Disconnected,
            }
        }
    }

    /// A new state of a file takes the place of one that is still waiting, but never
    /// jumps over an append.
    fn take(&mut self, order: Order, flushes: &mut Vec<Sender<()>>) {
        let job = match order {
            Order::Do(job) => job,
            Order::Flush(done) => return flushes.push(done),
        };
        let mut waiting =
            self.jobs.iter_mut().rev().take_while(|old| matches!(old, Job::Replace(..)));
        let outdated = waiting.find(
            |old| matches!((&**old, &job), (Job::Replace(old, _), Job::Replace(new, _)) if old == new),
        );
        match outdated {
            Some(outdated) => *outdated = job,
            None => self.jobs.push_back(job),
        }
    }
}
