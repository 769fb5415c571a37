//! Joins the app to the data folder and to the worker threads. Only this module starts one.

mod coach;
mod decks;
mod mailbox;
mod saver;
mod shelf;
mod speaker;
mod speech;
#[cfg(test)]
mod tests;
mod worker;

use std::{path::Path, sync::mpsc::Receiver};

use coach::CoachWorker;
use decks::DeckWorker;
use mailbox::{Waker, mailbox};
use saver::Saver;
pub use shelf::Shelf;
pub use speaker::{Speaker, speaker};
use speech::Speech;

use crate::{
    app::{App, DeckJob, DeckResult, Event, Launch, Request},
    player::{Household, Now},
    store::{Disk, Notice, Pictures, Reach, Report, Scope},
};

/// Dropping it waits for a last try at every write.
pub struct Session {
    app: App,
    /// `None` if there is no data folder.
    saver: Option<Saver>,
    reports: Receiver<Report>,
    decks: DeckWorker,
    deck_results: Receiver<DeckResult>,
    coach: CoachWorker,
    speech: Speech,
    waker: Waker,
    pictures: Pictures,
}

impl Session {
    /// `entropy` seeds all ids, and all games that get no seed of their own.
    pub fn open(
        folder: Option<&Path>,
        disk: Disk,
        launch: &Launch,
        entropy: u64,
        now: Now,
    ) -> Self {
        let waker = Waker::default();
        let (report_sender, reports) = mailbox(&waker);
        let (result_sender, deck_results) = mailbox(&waker);
        let speech = Speech::new(report_sender.clone());
        // With no folder nothing is played, and so nothing is read from this path.
        let path = folder.unwrap_or(Path::new(""));
        let pictures = Pictures::new(path);
        let (saver, household) = match folder {
            Some(folder) => {
                let (saver, household) = Saver::open(folder, disk, pictures.clone(), report_sender);
                (Some(saver), household)
            }
            None => {
                report_sender.send(Report::Notice(Notice::NoFolder));
                report_sender.send(Report::History(Box::default()));
                (None, Household::default())
            }
        };
        let reach = if launch.is_public() {
            Reach::narrow(path, launch.media.clone())
        } else {
            Reach::Everywhere
        };
        let mut session = Self {
            app: App::new(household, launch, entropy, now),
            saver,
            reports,
            decks: DeckWorker::new(path, reach, pictures.clone(), result_sender),
            pictures,
            deck_results,
            coach: CoachWorker::new(&waker),
            speech,
            waker,
        };
        // Which puzzle is still to play is in the history.
        if launch.request == Some(Request::Daily(None)) {
            session.finish_saving();
        }
        session.collect();
        if let Some(request) = launch.request {
            session.app.launch(request);
        }
        session.collect();
        session
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// It goes off when there is something to `collect`.
    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    /// Every event is followed by a save, so no move can forget its own.
    pub fn handle(&mut self, event: impl Into<Event>, now: Now) {
        self.app.handle(event.into(), now);
        if let Some((word, language)) = self.app.spoken_word() {
            self.speech.say(word.into(), language);
        }
        self.follow_up();
    }

    /// Takes in what the other threads have sent. Returns whether there was anything.
    pub fn collect(&mut self) -> bool {
        let mut any = false;
        while let Ok(report) = self.reports.try_recv() {
            any = true;
            self.take_report(report);
        }
        while let Ok(result) = self.deck_results.try_recv() {
            any = true;
            // A look may have made lost pictures again.
            if let (DeckResult::Looked(..), Some(saver)) = (&result, &mut self.saver) {
                let unsaved = self.app.take_unsaved();
                saver.save(&self.app, unsaved);
                saver.put_back_decks();
            }
            self.app.take_deck_result(result);
        }
        while let Some((question, answer)) = self.coach.take_answer() {
            any = true;
            self.app.take_answer(question, answer);
        }
        self.follow_up();
        any
    }

    /// Waits until all that the player has done is saved, or has failed once more.
    pub fn close(&mut self) {
        self.app.stop_clock();
        self.follow_up();
        self.decks.finish_errands();
        self.collect();
        if let Some(saver) = &self.saver {
            saver.check_decks(Scope::Saved);
            saver.put_back_decks();
        }
        self.finish_saving();
    }

    /// Tries again what has failed, and waits until no thread has anything left to do.
    pub fn flush(&mut self) {
        loop {
            self.follow_up();
            self.decks.finish_all();
            self.coach.finish();
            self.flush_saver();
            if !self.collect() {
                return;
            }
        }
    }

    /// A report can call for more writes, and one of those for a report again: a folder that was
    /// removed is put back, and then its histories.
    fn finish_saving(&mut self) {
        const ROUNDS: usize = 3;
        for _ in 0..ROUNDS {
            self.flush_saver();
            self.collect();
        }
    }

    fn take_report(&mut self, report: Report) {
        let Some(saver) = &mut self.saver else { return self.app.take_report(report) };
        match report {
            Report::LogsChanged(id) => saver.restore_logs(id, &self.app),
            Report::Library(library) => {
                saver.know_library(library.clone());
                self.app.take_report(Report::Library(library));
            }
            // If the app has changed that deck too, its save is on the way, and keeps both.
            Report::DeckChanged(change, hash) => {
                if self.app.take_changed_deck(change.clone()) {
                    saver.accept_deck(change, hash);
                }
            }
            Report::DecksChecked(Scope::Saved) => {}
            // The decks folder is compared with the library as it is after those changes.
            Report::DecksChecked(scope) => {
                self.decks.start(DeckJob::Look(scope, self.app.decks().library().clone()));
            }
            report => self.app.take_report(report),
        }
    }

    fn flush_saver(&self) {
        if let Some(saver) = &self.saver {
            saver.flush();
        }
    }

    fn follow_up(&mut self) {
        let (unsaved, looks) = (self.app.take_unsaved(), self.app.take_looks());
        if let Some(saver) = &mut self.saver {
            saver.save(&self.app, unsaved);
            // A deck is saved without a picture before that picture is removed.
            self.app.sweep_pictures();
            let swept = self.app.take_unsaved();
            saver.save(&self.app, swept);
            looks.into_iter().for_each(|scope| saver.check_decks(scope));
        }
        for job in self.app.take_deck_jobs() {
            self.decks.start(job);
        }
        self.coach.work_on(self.app.open_question());
    }
}
