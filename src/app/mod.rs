//! What the program is doing. `App::handle` is the only way to change it.

mod card_match;
mod event;
mod mastermind;

pub use card_match::{CardTable, GridChoice, GridForm, TryLimit};
pub use event::{Choice, Deal, Dialog, Event, GameKind, Launch, News, Screen, Ticket};
pub use mastermind::{BoardChoice, BoardForm, BoardMove, Summary};

use crate::{
    mastermind::Series,
    rng::{Rng, Stream},
};

#[derive(Clone, Debug)]
pub struct App {
    /// The screens opened over the home screen; Back leaves the last.
    trail: Vec<Screen>,
    dialog: Option<Dialog>,
    series: Option<Series>,
    cards: Option<CardTable>,
    board_choice: BoardChoice,
    grid_choice: GridChoice,
    last_played: GameKind,
    seeds: Rng,
    deals: u64,
    news: Option<News>,
    echo: bool,
    steps: u32,
    scenes: u32,
}

impl App {
    /// `entropy` seeds all games that get no seed of their own.
    pub fn new(entropy: u64) -> Self {
        Self {
            trail: Vec::new(),
            dialog: None,
            series: None,
            cards: None,
            board_choice: BoardChoice::default(),
            grid_choice: GridChoice::default(),
            last_played: GameKind::Mastermind,
            seeds: Rng::new(entropy, Stream::Seeds),
            deals: 0,
            news: None,
            echo: false,
            steps: 0,
            scenes: 0,
        }
    }

    /// An event that does not fit the moment changes no game. The checks are here, not in
    /// the UI, because a screen reader's actions get past disabled and covered controls.
    pub fn handle(&mut self, event: Event) {
        if let Event::Hide(ticket) = event {
            return self.hide(ticket);
        }
        let (old_news, old_scene) = (self.news.take(), self.scene_key());
        match event {
            Event::Open(screen) => self.open(screen),
            Event::Back => self.back(),
            Event::Play(kind) if self.is_free_on(Screen::Home) => self.play(kind),
            Event::Start(deal) => self.request(deal),
            Event::NewGame => self.new_game(),
            Event::Choose(kind) => self.choose(kind),
            Event::Options if self.dialog.is_none() => self.dialog = Some(Dialog::Options),
            Event::About => self.dialog = Some(Dialog::About),
            Event::Confirm => self.confirm(),
            Event::Decline => self.decline(),
            Event::EditBoardForm(form) => self.edit_board_form(form),
            Event::EditGridForm(form) => self.edit_grid_form(form),
            Event::Board(board_move) => self.move_on_board(board_move),
            Event::EndSeries => self.ask_to_end_series(),
            Event::Flip(card) => self.flip(card),
            Event::Play(_) | Event::Options | Event::Hide(_) => {}
        }
        self.echo = self.news == old_news && !self.echo;
        self.steps = self.steps.wrapping_add(1);
        self.scenes = self.scenes.wrapping_add((self.scene_key() != old_scene).into());
    }

    pub fn screen(&self) -> Screen {
        self.trail.last().copied().unwrap_or(Screen::Home)
    }

    /// The game on the screen, or under the screen that is open.
    pub fn game_at_hand(&self) -> Option<GameKind> {
        self.trail.iter().rev().find_map(|screen| match screen {
            Screen::Game(kind) => Some(*kind),
            _ => None,
        })
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn news(&self) -> Option<News> {
        self.news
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

    /// Whether starting a game of this kind would throw moves away.
    pub fn in_progress(&self, kind: GameKind) -> bool {
        match kind {
            GameKind::Mastermind => self.series.as_ref().is_some_and(Series::in_progress),
            GameKind::CardMatch => self.cards.as_ref().is_some_and(CardTable::in_progress),
        }
    }

    fn scene_key(&self) -> impl PartialEq + use<> {
        let board = self.series.as_ref().map(|series| (series.number(), series.game().outcome()));
        (self.screen(), self.deals, board, self.cards.as_ref().map(CardTable::message_open))
    }

    fn is_free_on(&self, screen: Screen) -> bool {
        self.dialog.is_none() && self.screen() == screen
    }

    fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Home => self.trail.clear(),
            Screen::Game(GameKind::Mastermind) if self.series.is_none() => return,
            Screen::Game(GameKind::CardMatch) if self.cards.is_none() => return,
            Screen::Game(kind) => (self.trail, self.last_played) = (vec![screen], kind),
            Screen::Help => {
                self.trail.retain(|&open| open != screen);
                self.trail.push(screen);
            }
        }
        self.dialog = None;
    }

    fn back(&mut self) {
        if self.dialog.take().is_none() && !self.close_card_message() {
            self.trail.pop();
        }
    }

    fn last_choice(&self, kind: GameKind) -> Deal {
        let choice = match kind {
            GameKind::Mastermind => Choice::Mastermind(self.board_choice),
            GameKind::CardMatch => Choice::CardMatch(self.grid_choice),
        };
        Deal { choice, seed: None }
    }

    fn play(&mut self, kind: GameKind) {
        let waiting = match kind {
            GameKind::Mastermind => self.series.as_ref().is_some_and(|series| !series.is_over()),
            GameKind::CardMatch => self.cards.as_ref().is_some_and(|cards| !cards.is_over()),
        };
        if waiting { self.open(Screen::Game(kind)) } else { self.start(self.last_choice(kind)) }
    }

    fn new_game(&mut self) {
        match self.game_at_hand() {
            _ if self.dialog.is_some() => {}
            Some(GameKind::Mastermind) if self.series.as_ref().is_some_and(Series::has_next) => {
                self.open(Screen::Game(GameKind::Mastermind));
                self.move_on_board(BoardMove::Next);
            }
            Some(kind) => self.request(self.last_choice(kind)),
            None => self.choose(self.last_played),
        }
    }

    fn choose(&mut self, kind: GameKind) {
        self.dialog = Some(match kind {
            GameKind::Mastermind => Dialog::NewMastermind(self.board_choice.into()),
            GameKind::CardMatch => Dialog::NewCardMatch(self.grid_choice.into()),
        });
    }

    fn request(&mut self, deal: Deal) {
        if self.in_progress(deal.choice.kind()) {
            self.dialog = Some(Dialog::Replace(deal));
        } else {
            self.start(deal);
        }
    }

    fn start(&mut self, deal: Deal) {
        let seed = deal.seed.unwrap_or_else(|| self.seeds.next_u64());
        self.deals += 1;
        match deal.choice {
            Choice::Mastermind(choice) => {
                self.board_choice = choice;
                self.series = Some(Series::new(choice.rules, choice.length, seed));
            }
            Choice::CardMatch(choice) => {
                self.grid_choice = choice;
                self.cards = Some(CardTable::new(self.deals, choice, seed));
            }
        }
        self.open(Screen::Game(deal.choice.kind()));
    }

    fn confirm(&mut self) {
        let chosen = match self.dialog.clone() {
            Some(Dialog::NewMastermind(form)) => form.check().map(Choice::Mastermind),
            Some(Dialog::NewCardMatch(form)) => form.check().ok().map(Choice::CardMatch),
            Some(Dialog::Replace(deal)) => return self.start(deal),
            Some(Dialog::GiveUp) => return self.give_up(),
            Some(Dialog::EndSeries) => return self.end_series(),
            Some(Dialog::Summary(_)) => return self.start(self.last_choice(GameKind::Mastermind)),
            Some(Dialog::Options | Dialog::About) | None => return,
        };
        match chosen {
            Some(choice) => self.request(Deal { choice, seed: None }),
            None => self.news = Some(News::FormRefused),
        }
    }

    fn decline(&mut self) {
        if let Some(Dialog::Replace(deal)) = self.dialog.take() {
            self.open(Screen::Game(deal.choice.kind()));
        }
    }
}
