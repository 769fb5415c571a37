//! Joins the app to the data folder and to the worker threads. Only this module starts one.

mod coach;
mod decks;
mod mailbox;
mod saver;
mod speaker;
mod speech;
#[cfg(test)]
mod tests;
mod worker;

use std::{
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
};

use coach::CoachWorker;
use decks::DeckWorker;
use mailbox::{Waker, mailbox};
use saver::Saver;
pub use speaker::{Speaker, speaker};
use speech::Speech;

use crate::{
    app::{App, DeckResult, Event, Launch, Request},
    player::{Household, Moment},
    store::{Disk, Library, Notice, PictureFiles, Report},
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
    pictures: Option<PictureFiles>,
    decks_folder: Option<PathBuf>,
}

impl Session {
    /// `entropy` seeds all ids, and all games that get no seed of their own.
    pub fn open(
        folder: Option<&Path>,
        disk: Disk,
        launch: &Launch,
        entropy: u64,
        now: Moment,
    ) -> Self {
        let waker = Waker::default();
        let (report_sender, reports) = mailbox(&waker);
        let (result_sender, deck_results) = mailbox(&waker);
        let speech = Speech::new(report_sender.clone());
        let library = folder.map(|folder| Library::new(folder, disk.clone()));
        let (saver, household) = match folder {
            Some(folder) => {
                let (saver, household) = Saver::open(folder, disk, report_sender);
                (Some(saver), household)
            }
            None => {
                report_sender.send(Report::Notice(Notice::NoFolder));
                report_sender.send(Report::History(Box::default()));
                (None, Household::default())
            }
        };
        let mut session = Self {
            app: App::new(household, launch, entropy, now),
            saver,
            reports,
            pictures: library.as_ref().map(|library| library.pictures().clone()),
            decks_folder: library.as_ref().map(|library| library.decks_folder().into()),
            decks: DeckWorker::new(library, result_sender),
            deck_results,
            coach: CoachWorker::new(&waker),
            speech,
            waker,
        };
        // Which puzzle is still to play is in the history.
        if launch.request == Some(Request::Daily(None)) {
            session.finish_saving();
        }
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

    pub fn pictures(&self) -> Option<&PictureFiles> {
        self.pictures.as_ref()
    }

    pub fn decks_folder(&self) -> Option<&Path> {
        self.decks_folder.as_deref()
    }

    /// Every event is followed by a save, so no move can forget its own.
    pub fn handle(&mut self, event: impl Into<Event>, now: Moment) {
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
            match (report, &self.saver) {
                (Report::HistoryChanged(id), Some(saver)) => {
                    saver.restore_history(id, self.app.household(), self.app.history());
                }
                (report, _) => self.app.take_report(report),
            }
        }
        while let Ok(result) = self.deck_results.try_recv() {
            any = true;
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
        self.decks.finish_changes();
        self.finish_saving();
    }

    /// Tries again what has failed, and waits until no thread has anything left to do.
    pub fn flush(&mut self) {
        self.decks.try_again();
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

    fn flush_saver(&self) {
        if let Some(saver) = &self.saver {
            saver.flush();
        }
    }

    fn follow_up(&mut self) {
        let ended = self.app.take_ended_games();
        if let Some(saver) = &mut self.saver {
            saver.save(self.app.household(), &ended);
        }
        for job in self.app.take_deck_jobs() {
            self.decks.start(job);
        }
        self.coach.work_on(self.app.open_question());
    }
}
