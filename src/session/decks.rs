//! The thread that reads and keeps the players' own decks, since photos take seconds.

use std::{
    collections::VecDeque,
    io,
    ops::ControlFlow,
    path::PathBuf,
    sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError},
    time::Duration,
};

use super::{
    mailbox::Sender,
    worker::{RETRY_AFTER, Waiter, Worker},
};
use crate::{
    app::{DeckChange, DeckJob, DeckResult, DeckSource},
    deal::DeckId,
    import::{self, Folder, Reading, Wanted},
    store::{Library, Progress, Stopped},
};

enum Order {
    Do(DeckJob),
    /// Until every change has been tried.
    FinishChanges(Waiter),
    /// Until nothing is left to do.
    FinishAll(Waiter),
    TryAgain,
}

/// Dropping it waits for the changes that the player asked for, and stops all reading.
pub struct DeckWorker {
    /// Until the first job, there is no thread.
    waiting: Option<Work>,
    worker: Option<Worker<Order>>,
}

impl DeckWorker {
    pub fn new(library: Option<Library>, results: Sender<DeckResult>) -> Self {
        let work = Work {
            library,
            results,
            todo: Todo::default(),
            change_failure: None,
            update_failure: None,
        };
        Self { waiting: Some(work), worker: None }
    }

    pub fn start(&mut self, job: DeckJob) {
        if let Some(work) = self.waiting.take() {
            self.worker = Some(Worker::start(|orders| work.serve(orders)));
        }
        if let Some(worker) = &self.worker {
            worker.send(Order::Do(job));
        }
    }

    pub fn try_again(&self) {
        if let Some(worker) = &self.worker {
            worker.send(Order::TryAgain);
        }
    }

    pub fn finish_changes(&self) {
        if let Some(worker) = &self.worker {
            worker.wait(Order::FinishChanges);
        }
    }

    pub fn finish_all(&self) {
        if let Some(worker) = &self.worker {
            worker.wait(Order::FinishAll);
        }
    }
}

enum Errand {
    TakePicture(DeckId, usize, PathBuf),
    Export(DeckId, PathBuf),
}

/// What is to be done, the most urgent first. Of each kind of reading, only the newest counts.
#[derive(Default)]
struct Todo {
    /// In order. One that fails holds up the others until it works.
    changes: VecDeque<DeckChange>,
    try_changes: bool,
    change_waiters: Vec<Waiter>,
    /// Pictures to take and decks to export, after the changes before them. A quit waits for them.
    errands: VecDeque<Errand>,
    quit: bool,
    browse: Option<(PathBuf, Wanted)>,
    read: Option<(DeckSource, Reading)>,
    refresh: Option<DeckId>,
    list: bool,
    update: bool,
    update_failed: bool,
    idle_waiters: Vec<Waiter>,
}

impl Todo {
    fn take(&mut self, order: Order) {
        match order {
            Order::Do(DeckJob::Change(change)) => {
                self.changes.push_back(change);
                self.try_changes = true;
            }
            Order::Do(DeckJob::Browse(path, wanted)) => {
                self.read = None;
                self.browse = Some((path, wanted));
            }
            Order::Do(DeckJob::Read(source, reading)) => self.read = Some((source, reading)),
            Order::Do(DeckJob::TakePicture(deck, row, file)) => {
                self.errands.push_back(Errand::TakePicture(deck, row, file));
            }
            Order::Do(DeckJob::Export(deck, target)) => {
                self.errands.push_back(Errand::Export(deck, target));
            }
            Order::Do(DeckJob::Refresh(id)) => self.refresh = Some(id),
            Order::Do(DeckJob::Look) => {
                self.read = None;
                self.list = true;
                self.update = true;
            }
            Order::FinishChanges(waiter) => {
                self.try_changes = true;
                self.change_waiters.push(waiter);
            }
            Order::FinishAll(waiter) => self.idle_waiters.push(waiter),
            Order::TryAgain => {
                self.try_changes = true;
                self.update |= self.update_failed;
            }
        }
    }

    /// Returns whether there was any.
    fn take_new_orders(&mut self, orders: &Receiver<Order>) -> bool {
        let mut any = false;
        loop {
            match orders.try_recv() {
                Ok(order) => self.take(order),
                Err(TryRecvError::Empty) => return any,
                Err(TryRecvError::Disconnected) => {
                    self.quit = true;
                    self.try_changes = true;
                    return true;
                }
            }
            any = true;
        }
    }
}

struct Work {
    /// `None` if there is no data folder.
    library: Option<Library>,
    results: Sender<DeckResult>,
    todo: Todo,
    change_failure: Option<String>,
    update_failure: Option<String>,
}

impl Work {
    fn serve(mut self, orders: &Receiver<Order>) {
        loop {
            self.todo.take_new_orders(orders);
            if std::mem::take(&mut self.todo.try_changes) {
                self.make_changes();
            }
            while let Some(errand) = self.todo.errands.pop_front() {
                self.results.send(run_errand(self.library.as_ref(), errand));
            }
            self.todo.change_waiters.clear();
            if self.todo.quit {
                return;
            } else if let Some((path, wanted)) = self.todo.browse.take() {
                self.results.send(DeckResult::Folder(Folder::read(&path, wanted)));
            } else if let Some((source, reading)) = self.todo.read.clone() {
                self.read(source, reading, orders);
            } else if let Some(id) = self.todo.refresh {
                if self.update(Some(id), orders) {
                    self.todo.refresh = None;
                    self.send_list(false);
                    self.results.send(DeckResult::Refreshed(id));
                }
            } else if std::mem::take(&mut self.todo.list) {
                self.send_list(false);
            } else if self.todo.update {
                if self.update(None, orders) {
                    self.todo.update = false;
                    self.send_list(true);
                }
            } else {
                self.todo.idle_waiters.clear();
                self.rest(orders);
            }
        }
    }

    fn rest(&mut self, orders: &Receiver<Order>) {
        let is_failing = self.change_failure.is_some() || self.update_failure.is_some();
        match orders.recv_timeout(if is_failing { RETRY_AFTER } else { Duration::MAX }) {
            Ok(order) => self.todo.take(order),
            Err(RecvTimeoutError::Timeout) => self.todo.take(Order::TryAgain),
            // The next look at the orders sees that too.
            Err(RecvTimeoutError::Disconnected) => {}
        }
    }

    fn make_changes(&mut self) {
        let mut failure = None;
        while let Some(change) = self.todo.changes.front() {
            // Each key press in the editor brings the whole deck.
            if let (DeckChange::Edit(deck, _), Some(DeckChange::Edit(next, _))) =
                (change, self.todo.changes.get(1))
                && deck == next
            {
                self.todo.changes.pop_front();
                self.results.send(DeckResult::Changed { added: None });
                continue;
            }
            match make_change(self.library.as_mut(), change) {
                Ok(added) => {
                    self.todo.changes.pop_front();
                    self.send_list(false);
                    self.results.send(DeckResult::Changed { added });
                }
                Err(error) => {
                    failure = Some(error.to_string());
                    break;
                }
            }
        }
        if self.change_failure != failure {
            self.change_failure = failure;
            self.send_failure();
        }
    }

    /// Stops only if the player has left it, or quits: unlike an update, it cannot go on later.
    fn read(&mut self, source: DeckSource, reading: Reading, orders: &Receiver<Order>) {
        let Self { todo, results, .. } = self;
        let wanted = todo.read.clone();
        let mut watch = |done, total| {
            results.send(DeckResult::Progress(Progress { deck: None, done, total }));
            todo.take_new_orders(orders);
            if todo.read == wanted && !todo.quit && todo.change_waiters.is_empty() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let read = match &source {
            DeckSource::Path(path) => import::read_watched(path, &reading, &mut watch),
            DeckSource::Pasted { name, text } => Some(import::read_text(name, text, &reading)),
        };
        let Some(read) = read else { return };
        todo.read = None;
        let namesake = |deck| self.library.as_ref()?.namesake(deck);
        let namesake = read.as_ref().ok().and_then(namesake);
        self.results.send(DeckResult::Read { source, read: Box::new(read), namesake });
    }

    /// Gives way to any new order. Returns whether it came to its end.
    fn update(&mut self, only: Option<DeckId>, orders: &Receiver<Order>) -> bool {
        let Self { library: Some(library), todo, results, .. } = self else { return true };
        let updated = library.update(only, &mut |progress| {
            results.send(DeckResult::Progress(progress));
            if todo.take_new_orders(orders) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let failure = match updated {
            Err(Stopped::Interrupted) => return false,
            Err(Stopped::Failed(error)) => Some(error.to_string()),
            // Another deck may still fail.
            Ok(()) if only.is_some() => return true,
            Ok(()) => None,
        };
        self.todo.update_failed = failure.is_some();
        if self.update_failure != failure {
            self.update_failure = failure;
            self.send_failure();
        }
        true
    }

    fn send_list(&self, up_to_date: bool) {
        let list = self.library.as_ref().map(Library::list).unwrap_or_default();
        self.results.send(DeckResult::List { list, up_to_date });
    }

    fn send_failure(&self) {
        let cause = self.change_failure.as_ref().or(self.update_failure.as_ref());
        self.results.send(DeckResult::Failing(cause.cloned()));
    }
}

/// Returns the deck that was added.
fn make_change(library: Option<&mut Library>, change: &DeckChange) -> io::Result<Option<DeckId>> {
    let library = library.ok_or(io::ErrorKind::NotFound)?;
    match change {
        DeckChange::Add { deck, source, if_taken } => {
            library.add(deck, source, *if_taken).map(|added| Some(added.id()))
        }
        DeckChange::Rename(id, name) => library.rename(*id, name).map(|()| None),
        DeckChange::Edit(id, text) => library.edit(*id, text).map(|()| None),
        DeckChange::Remove { deck, with_photos } => {
            if *with_photos {
                library.remove_pictures(*deck)?;
            }
            library.remove(*deck).map(|()| None)
        }
    }
}

fn run_errand(library: Option<&Library>, errand: Errand) -> DeckResult {
    let library = library.ok_or(io::Error::from(io::ErrorKind::NotFound));
    match errand {
        Errand::TakePicture(deck, row, file) => {
            let name = file.file_name().unwrap_or_default().display().to_string();
            let copy = match library.and_then(|library| library.take_picture(&file)) {
                Ok(copy) => copy.ok_or(name),
                Err(error) => Err(format!("{name} ({error})")),
            };
            DeckResult::Picture(deck, row, copy)
        }
        Errand::Export(deck, target) => {
            let written = library.and_then(|library| library.export(deck, &target));
            DeckResult::Exported(written.map_err(|error| error.to_string()))
        }
    }
}
