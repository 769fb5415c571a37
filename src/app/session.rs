//! The app, joined to the data folder and to the coach's thread.

use super::{App, Event, Launch, Request, librarian::Librarian, worker::Worker};
use crate::{
    player::Moment,
    store::{Library, Store},
};

pub struct Session {
    app: App,
    store: Store,
    worker: Worker,
    librarian: Librarian,
}

impl Session {
    pub fn new(store: Store, launch: &Launch, entropy: u64, now: Moment) -> Self {
        let app = App::new(store.household().clone(), launch, entropy, now);
        let mut session = Self {
            app,
            librarian: Librarian::new(store.library().cloned(), store.waker()),
            worker: Worker::new(store.waker()),
            store,
        };
        // Which puzzle is still to play is in the history.
        if launch.request == Some(Request::Daily(None)) {
            session.flush();
        }
        if let Some(request) = launch.request {
            session.app.handle(Event::Start(request), now);
        }
        session.collect();
        session
    }

    pub fn library(&self) -> Option<&Library> {
        self.store.library()
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Every event is followed by a save, so no move can forget its own.
    pub fn handle(&mut self, event: Event, now: Moment) {
        self.app.handle(event, now);
        self.follow_up();
    }

    /// Takes in what the other threads have sent.
    pub fn collect(&mut self) {
        self.store.reports().for_each(|report| self.app.receive(report));
        self.librarian.deliveries.try_iter().for_each(|delivery| self.app.take_delivery(delivery));
        while let Some((question, answer)) = self.worker.take_answer() {
            self.app.take_answer(question, answer);
        }
        self.follow_up();
    }

    /// Waits until all is saved.
    pub fn close(&mut self) {
        self.app.book_time();
        self.follow_up();
        self.store.flush();
    }

    /// Waits for the other threads, then collects.
    pub fn flush(&mut self) {
        self.librarian.finish();
        while self.worker.finish() {
            self.collect();
        }
        self.store.flush();
        self.collect();
    }

    fn follow_up(&mut self) {
        let ended = std::mem::take(&mut self.app.ended);
        self.store.save(&self.app.household, &ended);
        self.app.chores.drain(..).for_each(|chore| self.librarian.start(chore));
        self.worker.work_on(self.app.open_question());
    }
}
