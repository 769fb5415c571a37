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
    app::{App, Unsaved},
    player::{Household, ProfileId},
    store::{Changes, Disk, Job, Loader, Pictures, Report, Scope, Writer},
    words::{Change, Library},
};

enum Order {
    Do(Vec<Job>),
    CheckDecks(Scope),
    Flush(Waiter),
}

/// Dropping it waits for a last try at all that is not written.
pub struct Saver {
    changes: Changes,
    pictures: Pictures,
    worker: Worker<Order>,
}

impl Saver {
    /// Loads profiles and games in progress at once, and the decks and the history on the thread.
    /// Opening never fails: what goes wrong is reported.
    pub fn open(
        folder: &Path,
        disk: Disk,
        pictures: Pictures,
        reports: Sender<Report>,
    ) -> (Self, Household) {
        let (mut writer, refusal) = Writer::for_window(folder.into(), disk, pictures.clone());
        if let Some(notice) = refusal {
            reports.send(Report::Notice(notice));
        }
        let mut loader = Loader::new(folder);
        let household = loader.household();
        let changes = Changes::since(&household, loader.stand_ins());
        let worker = Worker::start(move |orders| {
            let (library, loaded) = writer.finish_loading(loader);
            for report in loaded.into_iter().chain([Report::Library(library)]) {
                reports.send(report);
            }
            writer.hold_spare_pictures();
            serve(writer, orders, &reports);
        });
        (Self { changes, pictures, worker }, household)
    }

    /// Queues a write for all that differs from the last call. Never waits for the disk.
    pub fn save(&mut self, app: &App, unsaved: Unsaved) {
        let Unsaved { games, answers, pictures, dropped_pictures } = unsaved;
        let mut jobs = self.changes.jobs(app.household(), &games);
        jobs.extend(answers.into_iter().map(|(id, answered)| Job::answer(id, answered)));
        // Pictures go before their deck forgets them, so that no kill leaves them behind for good.
        for (id, dropped) in dropped_pictures {
            dropped.iter().for_each(|picture| self.pictures.let_go(picture));
            jobs.push(Job::RemovePictures(id, dropped));
        }
        pictures.into_iter().for_each(|picture| self.pictures.hold(picture));
        jobs.extend(self.changes.deck_jobs(app.decks().library()));
        if !jobs.is_empty() {
            self.worker.send(Order::Do(jobs));
        }
    }

    pub fn restore_logs(&self, id: ProfileId, app: &App) {
        let household = app.household();
        if household.has(id) {
            let records = app.history().records().iter();
            let kept =
                records.filter(|record| record.keeper(|other| household.has(other)) == Some(id));
            let answers = Job::RestoreAnswers(id, household.learnt_by(id).clone());
            self.worker
                .send(Order::Do(vec![Job::RestoreHistory(id, kept.cloned().collect()), answers]));
        }
    }

    pub fn know_library(&mut self, library: Library) {
        self.changes.know_library(library);
    }

    /// Notes another program's change that the app has taken in.
    pub fn accept_deck(&mut self, change: Change, hash: u64) {
        self.changes.know_deck(&change);
        self.worker.send(Order::Do(vec![Job::AcceptDeck(change.id, change.after, hash)]));
    }

    pub fn check_decks(&self, scope: Scope) {
        self.worker.send(Order::CheckDecks(scope));
    }

    pub fn put_back_decks(&self) {
        self.worker.send(Order::Do(vec![Job::PutBackDecks]));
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
        let (mut checks, mut waiters) = (Vec::new(), Vec::new());
        for order in next.take().into_iter().chain(orders.try_iter()) {
            match order {
                Order::Do(jobs) => writer.push(jobs),
                Order::CheckDecks(scope) => checks.push(scope),
                Order::Flush(waiter) => waiters.push(waiter),
            }
        }
        writer.write().into_iter().for_each(|report| reports.send(report));
        for scope in checks {
            writer.check_decks(scope);
            writer.write().into_iter().for_each(|report| reports.send(report));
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
