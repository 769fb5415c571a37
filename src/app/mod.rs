//! What the program is doing, as plain state. Each part owns its state and its events. `App`
//! gives an event to its part, and carries what that part asks for to the others.

mod accuracy;
mod bin;
mod card_match;
mod duel;
mod errand;
mod event;
mod feedback;
mod games;
mod lock;
mod mastermind;
mod navigation;
mod notices;
mod profiles;
mod records;
mod reply;
mod request;
mod screen;
mod settings;
#[cfg(test)]
mod tests;
mod unsaved;
mod view;
mod words;

pub use bin::{Bin, BinDialog, BinEvent, Deleted};
use card_match::CardMatch;
pub use card_match::{
    CardMatchDialog, CardMatchEdit, CardMatchEvent, CardMatchForm, FormFault, FormLimits, FormPage,
    Ticket, TryLimit, offered_grids,
};
use duel::Duels;
pub use duel::{DuelDialog, DuelEvent, DuelPage, duellists_for};
pub use errand::{Errand, FileKind, FileRequest};
pub use event::Event;
use feedback::Feedback;
pub use feedback::News;
use games::{Clock, Games};
pub use games::{GameDialog, GameEvent, Summary};
pub use lock::{LockDialog, LockEvent, LockStep};
use mastermind::Mastermind;
pub use mastermind::{
    Answer, CoachRequest, CoachView, HintEvent, HintView, LessonEvent, MastermindDialog,
    MastermindEdit, MastermindEvent, MastermindForm, NoteEvent, PegMove, Question, Remark, Task,
};
pub use navigation::{Dialog, ShellDialog};
use navigation::{Navigation, PartDialog};
pub use notices::Notices;
use profiles::Profiles;
pub use profiles::{Naming, ProfileDialog, ProfileEvent};
use records::Records;
pub use records::RecordsEvent;
use reply::{Action, DialogChange, Reply};
pub use request::{Browser, Direction, Launch, Practice, Request};
pub use screen::{Screen, Shown};
use settings::RunSettings;
pub use unsaved::Unsaved;
use words::Words;
pub use words::{
    Cell, DeckJob, DeckPageEvent, DeckResult, DeckSource, Decks, Edit, EditorEvent, EditorNews,
    Export, FileEvent, Findings, GuestDeck, ImportEvent, LibraryEvent, PracticeEvent, Practising,
    Printed, Purpose, Rows, Target, WordsDialog,
};

use crate::{
    deal::Choice,
    player::{Household, Now, Setting},
    rng::{Rng, Stream},
    store::{Report, Scope},
    words::Change,
};

#[derive(Clone, Debug)]
pub struct App {
    navigation: Navigation,
    profiles: Profiles,
    settings: RunSettings,
    records: Records,
    games: Games,
    clock: Clock,
    mastermind: Mastermind,
    duels: Duels,
    card_match: CardMatch,
    words: Words,
    notices: Notices,
    opened: lock::Opened,
    feedback: Feedback,
    unsaved: Unsaved,
}

impl App {
    /// `entropy` seeds all ids, and all games that get no seed of their own.
    pub fn new(household: Household, launch: &Launch, entropy: u64, now: Now) -> Self {
        let mut rng = Rng::new(entropy, Stream::Seeds);
        let profile_ids = Rng::new(rng.next_u64(), Stream::Seeds);
        let mut app = Self {
            navigation: Navigation::default(),
            profiles: Profiles::new(household, launch.profile.clone(), profile_ids),
            settings: RunSettings::new(launch),
            records: Records::default(),
            games: Games::new(rng),
            clock: Clock::new(now),
            mastermind: Mastermind::default(),
            duels: Duels::default(),
            card_match: CardMatch::default(),
            words: Words::new(launch, Rng::new(entropy, Stream::Cards)),
            notices: Notices::default(),
            opened: lock::Opened::default(),
            feedback: Feedback::default(),
            unsaved: Unsaved::default(),
        };
        app.perform(Action::ProfileLoaded);
        app
    }

    /// Starts the game that the command line names. Its deck has just been read.
    pub fn launch(&mut self, request: Request) {
        if self.notices.stop().is_none() {
            self.ask_games(|games, cx| games.deal(request, cx));
        }
    }

    /// An event that does not fit the moment changes no game. The checks are in the parts, not in
    /// the UI, because a screen reader's actions get past disabled and covered controls.
    pub fn handle(&mut self, event: Event, now: Now) {
        self.feedback.errand = None;
        if self.notices.stop().is_some() {
            self.feedback.errand = (event == Errand::Quit.into()).then_some(Errand::Quit);
            return;
        }
        self.counting_scenes(|app| {
            let is_step = event.is_a_step_of_the_player();
            app.feedback.sound = None;
            app.feedback.word = None;
            match event {
                Event::Tick { in_view } => app.clock.set_in_view(in_view),
                _ if is_step => app.clock.set_in_view(true),
                _ => {}
            }
            app.advance_clock(now);
            if !is_step {
                return app.route(event);
            }
            let old_news = app.feedback.news.take();
            app.stop_clock();
            app.games.stop_waiting();
            if let Some(event) = app.pass_lock(event) {
                app.route(event);
            }
            app.shut_lock_at_play();
            app.ask_mastermind(|_, cx| {
                Mastermind::note_coach_mode(cx);
                Reply::nothing()
            });
            app.feedback.count_step(old_news);
        });
    }

    pub fn take_report(&mut self, report: Report) {
        self.counting_scenes(|app| match report {
            Report::History(history) => {
                app.records.take_loaded(*history);
                app.history_changed();
            }
            Report::Records(records) => {
                app.records.add(records);
                app.history_changed();
            }
            Report::Notice(notice) => app.notices.add(notice),
            Report::Failing(cause) => {
                app.notices.set_failing(cause);
                app.withdraw_quit_question();
            }
            Report::Arrived { arrival, copy } => {
                let reply = app.profiles.take_arrival(arrival, copy, app.records.history());
                app.apply(reply);
            }
            // The library is the last to be loaded.
            Report::Library(library) => {
                app.words.take_library(library);
                app.count_day_in_bins();
            }
            Report::Answers(id, learnt) => app.profiles.take_answers(id, &learnt),
            Report::DeckDisplaced(deck) => app.words.keep_displaced(*deck),
            // The session answers them.
            Report::LogsChanged(_) | Report::DeckChanged(..) | Report::DecksChecked(_) => {}
        });
    }

    /// Takes in a deck that another program has saved. Returns false if it has changed here too.
    pub fn take_changed_deck(&mut self, change: Change) -> bool {
        self.words.take_change(change)
    }

    pub fn take_deck_result(&mut self, result: DeckResult) {
        self.counting_scenes(|app| {
            let mut looked = None;
            match &result {
                DeckResult::Progress(progress) => {
                    app.ask_games(|games, cx| games.deck_is_being_read(*progress, cx))
                }
                DeckResult::Looked(Scope::All, findings) => {
                    app.notices.set_missing_pictures(&findings.lacking_pictures);
                    card_match::forget_lost_deck(app.profiles.current_mut(), app.words.decks());
                }
                DeckResult::Looked(Scope::One(id), _) => looked = Some(*id),
                _ => {}
            }
            app.ask_words(|words, cx| words.take_result(result, cx));
            if let Some(id) = looked {
                app.ask_games(|games, cx| games.deck_is_ready(id, cx));
            }
        });
    }

    pub fn take_answer(&mut self, question: Question, answer: Answer) {
        self.counting_scenes(|app| {
            app.records.take_answer(&question, &answer);
            app.ask_games(|games, cx| games.take_answer(&question, &answer, cx));
            app.ask_mastermind(|mastermind, cx| mastermind.take_answer(&question, &answer, cx));
        });
    }

    /// Adds the time since the last move to the game on the screen, so that it is saved.
    pub fn stop_clock(&mut self) {
        self.clock.book(self.navigation.screen().game_mut(self.profiles.current_mut()));
    }

    pub fn take_unsaved(&mut self) -> Unsaved {
        std::mem::take(&mut self.unsaved)
    }

    /// Lets go of the pictures that have left the decks folder, once no game has them.
    pub fn sweep_pictures(&mut self) {
        let household = self.profiles.household();
        self.words.sweep(|picture| household.has_in_play(picture), &mut self.unsaved);
    }

    pub fn take_deck_jobs(&mut self) -> Vec<DeckJob> {
        self.words.take_jobs()
    }

    pub fn take_looks(&mut self) -> Vec<Scope> {
        self.words.take_looks()
    }

    fn route(&mut self, event: Event) {
        let is_covered = self.navigation.dialog().is_some();
        match event {
            Event::Open(screen) => self.open(screen),
            Event::Show(dialog) => self.navigation.show(dialog),
            Event::Back => self.back(),
            Event::Games(event) => self.ask_games(|games, cx| games.handle(event, cx)),
            Event::Mastermind(event) => self.ask_mastermind(|part, cx| part.handle(event, cx)),
            Event::CardMatch(event) => self.ask_card_match(|part, cx| part.handle(event, cx)),
            Event::Words(event) => self.ask_words(|part, cx| part.handle(event, cx)),
            Event::Lock(event) => self.handle_lock(event),
            Event::Errand(errand) => self.feedback.errand = Some(errand),
            Event::Duel(event) => self.ask_duels(|part, cx| part.handle(event, cx)),
            Event::Bin(event) => self.handle_bin(event),
            Event::Profiles(event) => {
                let reply =
                    self.profiles.handle(event, &self.navigation.front(), self.clock.now().date);
                self.apply(reply);
            }
            Event::Records(event) if !is_covered => {
                self.records.handle(event, self.navigation.screen(), self.profiles.current());
            }
            Event::Set(Setting::CoachMode(true)) if !self.settings().coach_mode => {
                self.route(MastermindEvent::AskCoach(CoachRequest::ToggleCoachMode).into());
            }
            Event::Set(setting) => {
                self.settings.handle(setting, &mut self.profiles.current_mut().settings);
            }
            Event::DismissNotice => self.notices.dismiss(),
            Event::Resized(size) => self.profiles.set_window_size(size),
            Event::PictureIsMissing => self.words.look(Scope::All),
            Event::Records(_) | Event::Tick { .. } => {}
        }
    }

    fn back(&mut self) {
        match self.navigation.dialog() {
            Some(Dialog::Games(_)) => self.route(GameEvent::Back.into()),
            Some(Dialog::CardMatch(_)) => self.route(CardMatchEvent::Back.into()),
            Some(Dialog::Profiles(_)) => self.route(ProfileEvent::Back.into()),
            Some(Dialog::Mastermind(_)) => self.route(MastermindEvent::Back.into()),
            Some(Dialog::Lock(dialog)) => self.leave_lock(dialog.step.clone()),
            Some(Dialog::Duel(_)) => self.route(DuelEvent::Back.into()),
            Some(Dialog::Bin(_)) => self.route(BinEvent::Back.into()),
            Some(Dialog::Shell(_) | Dialog::Words(_)) => self.navigation.close_dialog(),
            None if self.card_message_is_open() => self.route(CardMatchEvent::CloseMessage.into()),
            None if self.screen() == Screen::MyWords && self.words.is_picking() => {
                self.navigation.leave_screen();
                self.perform(Action::DeckPicked(None));
            }
            None => {
                self.hide_mismatch();
                self.navigation.leave_screen();
                self.records.work_out(self.navigation.screen(), self.profiles.current());
            }
        }
    }

    fn open(&mut self, screen: Screen) {
        if !screen.can_be_shown(self.profiles.current(), self.records.history()) {
            return;
        }
        self.hide_mismatch();
        self.profiles.current_mut().is_new &= !matches!(screen, Screen::Game(_) | Screen::Lesson);
        match screen {
            Screen::Game(slot) => {
                self.profiles.current_mut().last_played = slot;
                self.card_match.reopen_message();
            }
            Screen::Statistics | Screen::HallOfFame => {
                let profile = self.profiles.current();
                let at_hand = self.game_at_hand().map(|game| game.source.choice());
                self.records.open(screen, at_hand.unwrap_or(profile.last_choice()), profile);
                if at_hand.is_none() {
                    self.records.prefer_played_rules(screen, None, profile);
                }
            }
            _ => {}
        }
        self.navigation.open(screen);
    }

    fn apply(&mut self, reply: Reply<impl PartDialog>) {
        if matches!(reply.dialog, DialogChange::Close) {
            self.navigation.close_dialog();
        }
        for action in reply.actions {
            self.perform(action);
        }
        if let DialogChange::Show(dialog) = reply.dialog {
            self.navigation.show(dialog);
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Open(screen) => self.open(screen),
            Action::Leave(screen) => self.navigation.leave(screen),
            Action::Start(request) => self.route(GameEvent::Start(request).into()),
            Action::Choose(Choice::Mastermind(choice)) => {
                self.navigation.show(MastermindDialog::NewGame(choice.into()));
            }
            Action::Choose(Choice::CardMatch(choice)) => {
                self.navigation.show(CardMatchDialog::NewGame(choice.into()));
            }
            Action::Choose(Choice::Puzzle(_)) => self.navigation.show(GameDialog::Puzzles),
            Action::ChooseBreaker(rules, breaker) => {
                self.navigation
                    .show(MastermindDialog::NewGame(MastermindForm::set_by_hand(rules, breaker)));
            }
            Action::ChooseDuellists(rules) => {
                self.ask_duels(|_, cx| duel::choose_duellists(rules, cx))
            }
            Action::StartDuel(rules, duel) => {
                self.ask_games(|games, cx| games.start_duel(rules, duel, cx))
            }
            Action::PickDeck(deck) => self.ask_words(|words, _| words.open(Some(deck))),
            Action::DeckPicked(id) => self.ask_card_match(|part, cx| part.take_deck(id, cx)),
            Action::Practise(practice) => self.ask_words(|words, cx| words.practise(practice, cx)),
            Action::Moved => {
                self.stop_clock();
                self.ask_games(|games, cx| games.record_if_ended(cx));
            }
            Action::CardsHidden => self.feedback.forget_cards(),
            Action::RefreshDeck(id) => self.words.look(Scope::One(id)),
            Action::ProfileLoaded => {
                self.navigation.open(Screen::Home);
                // The decks folder is read when a deck is in use, and else not before My words opens.
                if self.profiles.current().uses_own_deck() {
                    self.words.look(Scope::All);
                }
                if let Some(slot) = self.profiles.current().to_resume() {
                    self.navigation.show(GameDialog::Resume(slot));
                }
            }
            Action::ProfileDeleted => {
                self.navigation.open(Screen::Home);
                self.history_changed();
            }
            Action::GameArrived(slot) => {
                if self.navigation.first_screen() == Screen::Game(slot) {
                    self.clock.book(None);
                    self.navigation.open(Screen::Home);
                    self.navigation.show(GameDialog::Resume(slot));
                }
            }
            Action::Tell(news) => {
                if let News::Flipped(card, _) = news {
                    self.feedback.word = self.word_of_card(card);
                }
                self.feedback.news = Some(news);
            }
            Action::Say(word) => self.feedback.word = Some(word),
            Action::Play(sound) => self.feedback.sound = Some(sound),
            Action::Notify(notice) => self.notices.add(notice),
        }
    }

    fn ask_games(
        &mut self,
        ask: impl FnOnce(&mut Games, &mut games::Context) -> Reply<GameDialog>,
    ) {
        let mut cx = games::Context {
            front: self.navigation.front(),
            screen: self.navigation.screen(),
            profile: self.profiles.current_mut(),
            history: self.records.history(),
            decks: self.words.decks(),
            now: self.clock.now().moment(),
        };
        let reply = ask(&mut self.games, &mut cx);
        let mut ended = self.games.take_ended();
        // A duellist whose profile was deleted plays on as a guest.
        ended.retain(|record| self.profiles.household().player(record.starter).is_some());
        self.records.add(ended.iter().cloned());
        self.unsaved.games.extend(ended);
        self.apply(reply);
    }

    fn ask_mastermind(
        &mut self,
        ask: impl FnOnce(&mut Mastermind, &mut mastermind::Context) -> Reply<MastermindDialog>,
    ) {
        let mut cx = mastermind::Context {
            front: self.navigation.front(),
            screen: self.navigation.screen(),
            profile: self.profiles.current_mut(),
            history: self.records.history(),
        };
        let reply = ask(&mut self.mastermind, &mut cx);
        self.apply(reply);
    }

    fn ask_duels(&mut self, ask: impl FnOnce(&mut Duels, &duel::Context) -> Reply<DuelDialog>) {
        let profile = self.profiles.current();
        let cx = duel::Context {
            front: self.navigation.front(),
            household: self.profiles.household(),
            profile,
            game: self.navigation.screen().game(profile),
            is_in_game: self.navigation.first_screen().game(profile).is_some(),
        };
        let reply = ask(&mut self.duels, &cx);
        self.apply(reply);
    }

    fn ask_card_match(
        &mut self,
        ask: impl FnOnce(&mut CardMatch, &mut card_match::Context) -> Reply<CardMatchDialog>,
    ) {
        let limits = match self.dialog_of() {
            Some(CardMatchDialog::NewGame(form)) => Some(self.form_limits(form)),
            _ => None,
        };
        let mut cx = card_match::Context {
            front: self.navigation.front(),
            screen: self.navigation.screen(),
            profile: self.profiles.current_mut(),
            decks: self.words.decks(),
            limits,
        };
        let reply = ask(&mut self.card_match, &mut cx);
        self.apply(reply);
    }

    fn ask_words(
        &mut self,
        ask: impl FnOnce(&mut Words, &mut words::Context) -> Reply<WordsDialog>,
    ) {
        let (profile, learnt) = self.profiles.learner_mut();
        let mut cx = words::Context {
            front: self.navigation.front(),
            screen: self.navigation.screen(),
            profile,
            learnt,
            touch: self.settings.touch(),
            unsaved: &mut self.unsaved,
            now: self.clock.now(),
        };
        let reply = ask(&mut self.words, &mut cx);
        self.apply(reply);
    }

    fn advance_clock(&mut self, now: Now) {
        let is_covered = self.navigation.dialog().is_some();
        let is_new_day = now.date != self.clock.now().date;
        let game = self.navigation.screen().game_mut(self.profiles.current_mut());
        if self.clock.advance(now, game, is_covered) {
            self.perform(Action::Moved);
            self.perform(Action::Tell(News::OutOfTime));
        }
        if is_new_day && self.decks().is_loaded() {
            self.count_day_in_bins();
        }
    }

    /// Once all is saved, there is nothing to ask.
    fn withdraw_quit_question(&mut self) {
        if self.dialog_of() == Some(&ShellDialog::QuitUnsaved) && self.notices.failure().is_none() {
            self.navigation.close_dialog();
        }
    }

    fn hide_mismatch(&mut self) {
        card_match::hide_mismatch(self.navigation.screen().game_mut(self.profiles.current_mut()));
    }

    fn history_changed(&mut self) {
        self.records.follow(self.profiles.household());
        self.records.work_out(self.navigation.screen(), self.profiles.current());
    }

    fn counting_scenes(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.scene();
        change(self);
        let reply = self.words.follow(&self.navigation);
        self.apply(reply);
        self.ask_duels(Duels::hand_over);
        if self.notices.stop().is_some() {
            self.navigation.show(ShellDialog::CannotSave);
        }
        let scene = self.scene();
        if scene != before {
            self.feedback.count_scene();
        }
        if scene.ends_game_of(&before) {
            self.feedback.endings = self.feedback.endings.wrapping_add(1);
        }
    }
}
