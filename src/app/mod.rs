//! What the program is doing. `App` is plain state; `Session` joins it to the data folder.

mod card_match;
mod clock;
mod coaching;
mod decks;
mod duel;
mod event;
mod games;
mod grid_form;
mod librarian;
mod mastermind;
mod profiles;
mod records;
mod session;
mod worker;

pub use coaching::{Help, Remark};
pub use decks::{DeckEvent, DeckStep};
pub use event::{Browse, Dialog, Event, Launch, Naming, News, Request, Screen, Ticket};
pub use grid_form::{GridFault, GridForm, TryLimit};
pub use mastermind::{BoardForm, BoardMove, Summary};
pub use records::Records;
pub use session::Session;
pub use worker::{Answer, Question, Task};

use crate::{
    language::Language,
    player::{ActiveGame, History, Household, Moment, ProfileId, Record},
    rng::{Rng, Stream},
    sound::Sound,
    store::{Notice, OwnDeck, Report, Shelf},
};

#[derive(Clone, Debug)]
pub struct App {
    household: Household,
    /// Always one of the household's.
    current: ProfileId,
    history: History,
    history_loaded: bool,
    /// Games that the store has not been given yet.
    ended: Vec<Record>,
    records: Records,
    notices: Vec<Notice>,
    /// The screens opened over the home screen; Back leaves the last.
    trail: Vec<Screen>,
    dialog: Option<Dialog>,
    message_closed: bool,
    hint: Option<coaching::Hint>,
    answers: Vec<(Question, Answer)>,
    shelf: Shelf,
    /// A deck from the command line, which need not be on the shelf.
    borrowed: Option<OwnDeck>,
    chores: Vec<librarian::Chore>,
    /// Played on the game on the screen since its last move.
    unsaved_time: std::time::Duration,
    now: Moment,
    rng: Rng,
    touch: bool,
    given_language: Option<Language>,
    system_language: Language,
    sound: Option<Sound>,
    news: Option<News>,
    echo: bool,
    steps: u32,
    scenes: u32,
}

impl App {
    /// `entropy` seeds all ids, and all games that get no seed of their own.
    pub fn new(household: Household, launch: &Launch, entropy: u64, now: Moment) -> Self {
        let mut app = Self {
            household,
            current: ProfileId(0),
            history: History::default(),
            history_loaded: false,
            ended: Vec::new(),
            records: Records::default(),
            notices: Vec::new(),
            trail: Vec::new(),
            dialog: None,
            message_closed: false,
            hint: None,
            answers: Vec::new(),
            shelf: Shelf::default(),
            borrowed: launch.deck.clone(),
            chores: Vec::new(),
            unsaved_time: Default::default(),
            now,
            rng: Rng::new(entropy, Stream::Seeds),
            touch: launch.touch,
            given_language: launch.language,
            system_language: launch.system_language,
            sound: None,
            news: None,
            echo: false,
            steps: 0,
            scenes: 0,
        };
        app.load_first_profile(launch.profile.clone());
        app
    }

    /// An event that does not fit the moment changes no game. The checks are here, not in
    /// the UI, because a screen reader's actions get past disabled and covered controls.
    pub fn handle(&mut self, event: Event, now: Moment) {
        let old_scene = self.scene_key();
        self.sound = None;
        self.advance_clock(now, event != Event::Tick { in_view: false });
        match event {
            Event::Tick { .. } => {}
            Event::Due(ticket) => self.due(ticket),
            Event::Resized(size) => self.household.window = Some(size),
            Event::ChooseLanguage(language) => self.choose_language(language),
            _ => {
                let old_news = self.news.take();
                self.book_time();
                self.act(event);
                self.note_coach_mode();
                self.echo = self.news == old_news && !self.echo;
                self.steps = self.steps.wrapping_add(1);
            }
        }
        self.scenes = self.scenes.wrapping_add((self.scene_key() != old_scene).into());
    }

    fn act(&mut self, event: Event) {
        match event {
            Event::Open(screen) => self.open(screen),
            Event::Show(dialog) => self.dialog = Some(dialog),
            Event::Back => self.back(),
            Event::Start(request) => self.request(request),
            Event::Choose(kind) => self.choose(kind),
            Event::Confirm => self.confirm(),
            Event::Decline => self.decline(),
            Event::Enter(text) => self.enter(&text),
            Event::EditBoardForm(form) => self.edit_board_form(form),
            Event::EditGridForm(form) => self.edit_grid_form(form),
            Event::EndSeries => self.ask_to_end_series(),
            Event::Share => self.share(),
            Event::Deck(event) => self.deck_event(event),
            Event::Ask(help) => self.ask_for(help),
            Event::LoadProfile(id) => self.load_profile(id),
            Event::DismissNotice => self.notices.retain(|n| !matches!(n, Notice::Damaged { .. })),
            // The rest belongs to a screen, which a dialog covers.
            _ if self.dialog.is_some() => {}
            Event::Play(kind) => self.play(kind),
            Event::NewGame => self.new_game(),
            Event::Next => self.next(),
            Event::Board(board_move) => self.move_pegs(board_move),
            Event::Flip(card) => self.flip(card),
            Event::SeeRank => self.see_rank(),
            Event::EditSettings(settings) => self.profile_mut().settings = settings,
            Event::Browse(step) => self.browse(step),
            Event::Due(_) | Event::Tick { .. } | Event::Resized(_) | Event::ChooseLanguage(_) => {}
        }
    }

    fn move_pegs(&mut self, board_move: BoardMove) {
        if self.duel().is_some() {
            self.move_in_duel(board_move);
        } else {
            self.move_on_board(board_move);
        }
        let moved = self.news.is_some_and(|news| !matches!(news, News::Refused(_)));
        if moved && matches!(board_move, BoardMove::Place(_) | BoardMove::Drop { .. }) {
            self.sound = Some(Sound::Peg);
        }
    }

    pub fn receive(&mut self, report: Report) {
        match report {
            Report::History(history) => self.take_history(*history),
            Report::Notice(notice) => self.notices.push(notice),
            Report::SavingAgain => self.notices.retain(|n| !matches!(n, Notice::Failing(_))),
        }
    }

    pub fn screen(&self) -> Screen {
        self.trail.last().copied().unwrap_or(Screen::Home)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    /// What the last event sounds like.
    pub fn sound(&self) -> Option<Sound> {
        self.sound.filter(|_| self.settings().sound)
    }

    /// Whether a finger is all that the player has.
    pub fn touch(&self) -> bool {
        self.touch
    }

    /// Flips each time that the same news comes again.
    pub fn echo(&self) -> bool {
        self.echo
    }

    /// Counts the player's events.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Counts the changes of screen, of game, and from play to the end of a game.
    pub fn scenes(&self) -> u32 {
        self.scenes
    }

    fn scene_key(&self) -> impl PartialEq + use<> {
        let game = self.table().map(|table: &ActiveGame| {
            (
                table.game_id(),
                table.game_has_ended(),
                table.duel().map(|duel| duel.setting().is_some()),
            )
        });
        (self.screen(), self.current, game, self.message_closed)
    }

    fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Game(slot) if !self.profile().tables.contains_key(&slot) => return,
            Screen::Past(index) if index >= self.history.records().len() => return,
            Screen::Review if !self.can_review() => return,
            Screen::Statistics | Screen::HallOfFame => self.open_records(screen),
            _ => {}
        }
        self.hide_mismatch();
        match screen {
            Screen::Home => self.trail.clear(),
            Screen::Game(slot) => {
                self.trail = vec![screen];
                self.profile_mut().last_played = slot;
                self.message_closed = false;
            }
            _ => {
                // A review is about the screen under it, and cannot outlast that.
                if let Some(place) = self.trail.iter().position(|&open| open == screen) {
                    self.trail.truncate(place);
                }
                self.trail.push(screen);
            }
        }
        self.dialog = None;
    }

    fn back(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Name(Naming::ForHall, _)) => self.keep_name_for_hall(),
            Some(Dialog::Name(..) | Dialog::DeleteProfile(_)) => {
                self.dialog = Some(Dialog::Profiles)
            }
            Some(Dialog::Decks(form, DeckStep::List)) => {
                self.dialog = Some(Dialog::NewCardMatch(form))
            }
            Some(Dialog::Decks(form, _)) => self.dialog = Some(Dialog::Decks(form, DeckStep::List)),
            Some(Dialog::ShareSeries(summary)) => self.dialog = Some(Dialog::Summary(summary)),
            Some(_) => {}
            None if self.card_message_open() => self.message_closed = true,
            None => {
                self.hide_mismatch();
                self.trail.pop();
                self.refresh_records();
            }
        }
    }

    fn confirm(&mut self) {
        match self.dialog.clone() {
            Some(Dialog::NewMastermind(form)) => self.start_chosen(form.request()),
            Some(Dialog::Unrank(help)) => self.give(help),
            Some(Dialog::NewCardMatch(form)) => self.start_chosen(self.check_grid_form(form).ok()),
            Some(Dialog::Summary(summary)) => self.request(Request::Fresh(summary.deal.choice)),
            Some(Dialog::Replace(table)) => self.start(*table),
            Some(Dialog::Decks(form, step)) => self.confirm_deck_step(form, step),
            Some(Dialog::Resume(slot)) => {
                self.clear_table(slot);
                self.open(Screen::Home);
            }
            Some(Dialog::GiveUp) => self.give_up(),
            Some(Dialog::EndSeries) => self.end_series(),
            Some(Dialog::DeleteProfile(id)) => self.delete_profile(id),
            _ => {}
        }
    }

    fn decline(&mut self) {
        match self.dialog {
            Some(Dialog::Replace(ref table)) => self.open(Screen::Game(table.slot())),
            Some(Dialog::Resume(slot)) => self.open(Screen::Game(slot)),
            Some(_) => self.back(),
            None => {}
        }
    }

    fn enter(&mut self, text: &str) {
        match self.dialog {
            Some(Dialog::Name(naming, _)) => self.enter_name(naming, text),
            Some(Dialog::Decks(form, DeckStep::Rename(id, _))) => self.rename_deck(form, id, text),
            Some(Dialog::EnterCode(_)) => self.enter_code(text),
            _ => {}
        }
    }
}
