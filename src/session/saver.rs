//! The thread that saves, so that a slow disk never holds up the window.

use std::{
    path::Path,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use super::{
    mailbox::Sender,
    worker::{RETRY_AFTER, Waiter, Worker},
};
use crate::{
    player::{History, Household, ProfileId, Record},
    store::{Changes, Disk, Job, Loader, Report, Writer},
};

enum Order {
    Do(Vec<Job>),
    Flush(Waiter),
}

/// Dropping it waits for a last try at all that is not written.
pub struct Saver {
    changes: Changes,
    worker: Worker<Order>,
}

impl Saver {
    /// Loads profiles and games in progress at once, and the history on the thread. Never fails:
    /// what goes wrong is reported, and play goes on.
    pub fn open(folder: &Path, disk: Disk, reports: Sender<Report>) -> (Self, Household) {
        let mut writer = Writer::new(folder.into(), disk);
        let mut loader = Loader::new(folder);
        let household = loader.household();
        let changes = Changes::since(household.clone(), loader.stand_ins());
        let worker = Worker::start(move |orders| {
            for report in writer.finish_loading(loader) {
                reports.send(report);
            }
            serve(writer, orders, &reports);
        });
        (Self { changes, worker }, household)
    }

    /// Queues a write for all that differs from the last call. Never waits for the disk.
    pub fn save(&mut self, household: &Household, ended: &[Record]) {
        let jobs = self.changes.jobs(household, ended);
        if !jobs.is_empty() {
            self.worker.send(Order::Do(jobs));
        }
    }

    pub fn restore_history(&self, id: ProfileId, household: &Household, history: &History) {
        if household.has(id) {
            let is_kept =
                |record: &&Record| record.keeper(|other| household.has(other)) == Some(id);
            let records = history.records().iter().filter(is_kept).cloned().collect();
            self.worker.send(Order::Do(vec![Job::RestoreHistory(id, records)]));
        }
    }

    /// Waits until the history is loaded, and every write has been tried.
    pub fn flush(&self) {
        self.worker.wait(Order::Flush);
    }
}

fn serve(mut writer: Writer, orders: &Receiver<Order>, reports: &Sender<Report>) {
    let mut next = None;
    let mut is_last_try = false;
    loop {
        let mut waiters = Vec::new();
        for order in next.take().into_iter().chain(orders.try_iter()) {
            match order {
                Order::Do(jobs) => writer.push(jobs),
                Order::Flush(waiter) => waiters.push(waiter),
            }
        }
        for report in writer.write() {
            reports.send(report);
        }
        drop(waiters);
        if is_last_try {
            return;
        }
        match orders.recv_timeout(if writer.is_failing() { RETRY_AFTER } else { Duration::MAX }) {
            Ok(order) => next = Some(order),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => is_last_try = true,
        }
    }
}
