//! The app, joined to the data folder.

use super::{App, Event, Launch, Request};
use crate::{player::Moment, store::Store};

pub struct Session {
    app: App,
    store: Store,
}

impl Session {
    pub fn new(store: Store, launch: &Launch, entropy: u64, now: Moment) -> Self {
        let app = App::new(store.household().clone(), launch, entropy, now);
        let mut session = Self { app, store };
        // Which puzzle is still to play is in the history.
        if launch.request == Some(Request::Daily(None)) {
            session.flush();
        }
        if let Some(request) = launch.request {
            session.app.handle(Event::Start(request), now);
        }
        session.save();
        session.collect();
        session
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Every event is followed by a save, so no move can forget its own.
    pub fn handle(&mut self, event: Event, now: Moment) {
        self.app.handle(event, now);
        self.save();
    }

    /// Takes in what the other threads have sent.
    pub fn collect(&mut self) {
        self.store.reports().for_each(|report| self.app.receive(report));
    }

    /// Waits for the other threads, then collects.
    pub fn flush(&mut self) {
        self.store.flush();
        self.collect();
    }

    fn save(&mut self) {
        let ended = std::mem::take(&mut self.app.ended);
        self.store.save(&self.app.household, &ended);
    }
}
