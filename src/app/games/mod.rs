//! Starting, ending and sharing games of either kind.

mod clock;
mod ending;
mod following;
mod last_choice;
mod starting;
mod summary;

pub use clock::Clock;
pub use following::next_choice;
use jiff::civil::Date;
use last_choice::{last_cards, last_set_by_hand};
pub use summary::Summary;

use super::{
    mastermind::{Answer, Question, Task},
    reply::{Action, Front, Reply},
    request::Request,
    screen::{GameRef, Screen},
    words::Decks,
};
use crate::{
    deal::{Choice, GameKind, ModeKind},
    game_code::GameCodeError,
    mastermind::Rules,
    player::{ActiveGame, History, Moment, Profile, Record, Slot, Source},
    rng::Rng,
    store::Progress,
    words::DeckId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// Goes to the game in progress, or starts one under the last rules.
    Play(GameKind),
    Start(Request),
    /// Opens the chooser on the last rules of a game alone.
    Choose(GameKind),
    /// Opens the way to a game of cards in this mode.
    ChooseMode(ModeKind),
    SetACode,
    /// Deals afresh under the same rules.
    NewGame,
    /// From the end of a game to what follows it.
    Next,
    Review,
    /// Plays the game under review again, with so many of its rounds as they were.
    TryFrom(usize),
    /// After a wrong answer to a puzzle.
    KeepTrying,
    /// Goes to the game in progress that the open dialog asks about.
    Continue,
    /// Throws that game away, and starts the one that was to replace it, if any.
    Discard,
    ShowDaily,
    /// Turns the calendar to this day.
    ShowDay(Date),
    AskCode,
    /// What was typed into the dialog for a game code.
    PlayCode(String),
    Share,
    /// Ends the series, and asks first if that would throw moves away.
    AskEndSeries,
    EndSeries,
    /// From a summary to another series under the same rules.
    NewSeries,
    /// Leaves the open dialog.
    Back,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameDialog {
    /// Asks whether to go on with the profile's game in progress.
    Resume(Slot),
    /// Asks whether this game may replace the game in progress.
    Replace(Box<ActiveGame>),
    /// The game starts once the pictures of its deck are read.
    ReadingDeck(Request),
    /// `None` is today, whichever day that is.
    Daily(Option<Date>),
    Puzzles,
    /// With what was wrong with the last code that was typed.
    EnterCode(Option<GameCodeError>),
    ShareGame(Box<Record>),
    EndSeries,
    Summary(Summary),
    ShareSeries(Summary),
}

/// What the games need of the rest of the app.
pub struct Context<'a> {
    pub front: Front<'a, GameDialog>,
    pub screen: Screen,
    pub profile: &'a mut Profile,
    pub history: &'a History,
    pub decks: &'a Decks,
    pub now: Moment,
}

impl Context<'_> {
    fn game(&self) -> Option<&ActiveGame> {
        self.screen.game(self.profile)
    }

    fn past(&self) -> Option<&Record> {
        let Screen::Past(key) = self.screen else { return None };
        self.history.get(key)
    }
}

#[derive(Clone, Debug)]
pub struct Games {
    /// Draws the seeds and the ids of new games.
    rng: Rng,
    /// Starts once its deck has been checked for changes, unless the player does something else.
    waiting: Option<Request>,
    /// A puzzle that starts once it is made, on the same terms.
    making: Option<Source>,
    /// Games that have ended, and are not in the history yet.
    ended: Vec<Record>,
}

impl Games {
    pub fn new(rng: Rng) -> Self {
        Self { rng, waiting: None, making: None, ended: Vec::new() }
    }

    pub fn take_ended(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.ended)
    }

    pub fn stop_waiting(&mut self) {
        self.waiting = None;
        self.making = None;
    }

    /// For the puzzle that is to be made.
    pub fn question(&self) -> Option<Question> {
        let deal = self.making?.deal()?;
        let Choice::Puzzle(grade) = deal.choice else { return None };
        Some(Question {
            rules: Rules::default(),
            rows: Vec::new(),
            task: Task::Puzzle(grade, deal.seed),
        })
    }

    pub fn take_answer(
        &mut self,
        question: &Question,
        answer: &Answer,
        cx: &mut Context,
    ) -> Reply<GameDialog> {
        match (self.making, answer) {
            (Some(source), Answer::Puzzle(puzzle))
                if self.question().as_ref() == Some(question) =>
            {
                self.making = None;
                let game = ActiveGame::of_puzzle(self.rng.next_u64(), source, puzzle);
                self.offer_if_any(game, cx)
            }
            _ => Reply::nothing(),
        }
    }

    pub fn handle(&mut self, event: GameEvent, cx: &mut Context) -> Reply<GameDialog> {
        let is_screen = cx.front.is_screen();
        match (event, cx.front.own()) {
            (GameEvent::Play(kind), _) if is_screen => self.play(kind, cx),
            (GameEvent::Start(request), _) => self.request(request, cx),
            (GameEvent::Choose(GameKind::Mastermind), _) => {
                Reply::action(Action::Choose(cx.profile.last_choices.mastermind.into()))
            }
            (GameEvent::Choose(GameKind::CardMatch), _) => {
                self.handle(GameEvent::ChooseMode(ModeKind::Solo), cx)
            }
            (GameEvent::Choose(GameKind::Puzzle), _) => Reply::show(GameDialog::Puzzles),
            (GameEvent::ChooseMode(mode), _) => Reply::action(Action::Choose(
                last_cards(mode, cx.profile, cx.history, cx.decks).into(),
            )),
            (GameEvent::SetACode, _) => {
                let (rules, breaker) = last_set_by_hand(cx.profile);
                Reply::action(Action::ChooseBreaker(rules, breaker))
            }
            (GameEvent::NewGame, _) if is_screen => self.new_game(cx),
            (GameEvent::Next, _) if is_screen => self.next(cx),
            (GameEvent::Review, _) => review(cx.screen.subject()),
            (GameEvent::TryFrom(rounds), _) if is_screen => self.try_from(rounds, cx),
            (GameEvent::KeepTrying, _) if is_screen => {
                let game = cx.game().and_then(|game| game.puzzle_again(self.rng.next_u64()));
                self.offer_if_any(game, cx)
            }
            (GameEvent::Continue, Some(GameDialog::Resume(slot))) => {
                Reply::action(Action::Open(Screen::Game(*slot)))
            }
            (GameEvent::Continue, Some(GameDialog::Replace(game))) => {
                Reply::action(Action::Open(Screen::Game(game.source.slot())))
            }
            (GameEvent::Discard, Some(GameDialog::Resume(slot))) => {
                self.clear_slot(*slot, cx);
                Reply::action(Action::Open(Screen::Home))
            }
            (GameEvent::Discard, Some(GameDialog::Replace(game))) => {
                self.start((**game).clone(), cx)
            }
            (GameEvent::ShowDaily, _) => Reply::show(GameDialog::Daily(None)),
            (GameEvent::ShowDay(date), _) => Reply::show(day_dialog(date, cx.now)),
            (GameEvent::AskCode, _) => Reply::show(GameDialog::EnterCode(None)),
            (GameEvent::PlayCode(text), Some(GameDialog::EnterCode(_))) => {
                self.play_code(&text, cx)
            }
            (GameEvent::Share, Some(GameDialog::Summary(summary))) => {
                Reply::show(GameDialog::ShareSeries(summary.clone()))
            }
            (GameEvent::Share, _) if is_screen => ending::share(cx),
            (GameEvent::AskEndSeries, _) => self.ask_to_end_series(cx),
            (GameEvent::EndSeries, Some(GameDialog::EndSeries)) => self.end_series(cx),
            (GameEvent::NewSeries, Some(GameDialog::Summary(summary))) => {
                self.request(Request::Fresh(summary.deal.choice), cx)
            }
            (GameEvent::Back, Some(GameDialog::ShareSeries(summary))) => {
                Reply::show(GameDialog::Summary(summary.clone()))
            }
            (GameEvent::Back, Some(_)) => Reply::close(),
            (
                GameEvent::Play(_)
                | GameEvent::NewGame
                | GameEvent::Next
                | GameEvent::TryFrom(_)
                | GameEvent::KeepTrying
                | GameEvent::Continue
                | GameEvent::Discard
                | GameEvent::PlayCode(_)
                | GameEvent::Share
                | GameEvent::EndSeries
                | GameEvent::NewSeries
                | GameEvent::Back,
                _,
            ) => Reply::nothing(),
        }
    }

    /// Deals the game that waits for this deck, if there is one.
    pub fn deck_is_ready(&mut self, deck: DeckId, cx: &mut Context) -> Reply<GameDialog> {
        match self.waiting_for(deck, cx) {
            Some(request) => {
                self.waiting = None;
                self.deal(request, cx)
            }
            None => Reply::nothing(),
        }
    }

    /// A check that finds no changed picture takes a moment, and shows no dialog.
    pub fn deck_is_being_read(&mut self, progress: Progress, cx: &Context) -> Reply<GameDialog> {
        match progress.deck.and_then(|deck| self.waiting_for(deck, cx)) {
            Some(request) => Reply::show(GameDialog::ReadingDeck(request)),
            None => Reply::nothing(),
        }
    }

    fn waiting_for(&self, deck: DeckId, cx: &Context) -> Option<Request> {
        let request = match cx.front.own() {
            Some(GameDialog::ReadingDeck(request)) => Some(*request),
            _ => self.waiting,
        };
        request.filter(|request| request.own_deck() == Some(deck))
    }
}

fn review(game: Option<GameRef>) -> Reply<GameDialog> {
    game.map_or_else(Reply::nothing, |game| Reply::action(Action::Open(Screen::Review(game))))
}

/// No day is later than today.
fn day_dialog(date: Date, now: Moment) -> GameDialog {
    GameDialog::Daily(Some(date).filter(|&date| date < now.date))
}

/// A day's game, if it is dealt and not over.
pub fn open_daily(profile: &Profile, kind: GameKind, date: Date) -> Option<&ActiveGame> {
    let game = profile.games.get(&Slot::daily(kind))?;
    (game.source.daily() == Some(date) && !game.is_over()).then_some(game)
}
