//! Deals and moves that many tests need.

use pegs_and_pairs::{
    app::{App, BoardMove, Event, Request},
    card_match::{self, BuiltInDeck, CardState, Faces, Game},
    deal::{CardMatchChoice, Deal, DeckChoice, MastermindChoice, Mode},
    mastermind::{Rules, SeriesLength},
    player::Origin,
};

use super::Ui;

pub fn board(rules: Rules, games: u8, seed: u64) -> Event {
    let choice = MastermindChoice { rules, length: SeriesLength::new(games).unwrap() };
    Event::Start(Request::Known(Deal::new(choice.into(), seed), Origin::Seed))
}

/// A single game with this secret.
pub fn board_with(rules: Rules, secret: &str) -> Event {
    let seed = (0..).find(|&seed| rules.secret(seed, 0).to_string() == secret).unwrap();
    board(rules, 1, seed)
}

pub fn cards(grid: &str, tries: Option<u16>, theme: BuiltInDeck, seed: u64) -> Event {
    let rules = card_match::Rules::new(grid.parse().unwrap()).with_tries(tries).unwrap();
    let choice =
        CardMatchChoice { rules, deck: DeckChoice::BuiltIn(theme), ..CardMatchChoice::default() };
    Event::Start(Request::Known(Deal::new(choice.into(), seed), Origin::Seed))
}

/// With no limit on the tries.
pub fn grid(size: &str, theme: BuiltInDeck, faces: Faces, mode: Mode) -> CardMatchChoice {
    let rules = card_match::Rules::new(size.parse().unwrap()).with_tries(None).unwrap();
    CardMatchChoice { rules, deck: DeckChoice::BuiltIn(theme), faces, mode }
}

pub fn start_cards(choice: CardMatchChoice) -> Event {
    Event::Start(Request::Known(Deal::new(choice.into(), 7), Origin::Seed))
}

pub fn classic_cards() -> Event {
    cards("5x6", Some(50), BuiltInDeck::Animals, 7)
}

pub fn guess(code: impl ToString) -> Vec<Event> {
    let place = |key: u8| BoardMove::Place(key - b'0');
    code.to_string().bytes().map(place).chain([BoardMove::Submit]).map(Event::Board).collect()
}

/// The first two face-down cards that match, or that do not.
pub fn two_cards(game: &Game, matching: bool) -> [usize; 2] {
    let words = game.cards();
    let mut down = (0..words.len()).filter(|&card| game.state(card) == Some(CardState::FaceDown));
    let first = down.next().unwrap();
    [first, down.find(|&card| (words[card].id == words[first].id) == matching).unwrap()]
}

/// A game whose code the player sets.
pub fn duel(rules: Rules, breaker: Origin) -> Event {
    let choice = MastermindChoice { rules, ..MastermindChoice::default() };
    Event::Start(Request::Known(Deal::new(choice.into(), 0), breaker))
}

/// A ranked game.
pub fn fresh(rules: Rules) -> Event {
    Event::Start(Request::Fresh(MastermindChoice { rules, ..MastermindChoice::default() }.into()))
}

/// The moves that win the Mastermind game on the screen in so many rounds.
pub fn win_in(app: &App, rounds: usize) -> Vec<Event> {
    let (deal, series) = (app.table().unwrap().deal, app.series().unwrap());
    let rules = series.game().rules();
    let secret = rules.secret(deal.seed, deal.skip + series.number() - 1);
    let misses = (0..).map(|seed| rules.secret(seed, 0)).filter(|&code| code != secret);
    misses.take(rounds - 1).chain([secret]).flat_map(guess).collect()
}

impl Ui {
    /// Waits for the coach.
    pub fn think(&self) {
        self.gui.flush();
        self.wait(0);
    }

    pub fn win_in(&self, rounds: usize) {
        let moves = win_in(&self.gui.app(), rounds);
        moves.into_iter().for_each(|event| self.send(event));
    }

    /// Wins a new, ranked game of Normal.
    pub fn win_fresh(&self, rounds: usize) {
        self.send(fresh(Rules::default()));
        self.win_in(rounds);
    }

    pub fn new_profile(&self, name: &str) {
        use pegs_and_pairs::app::{Dialog, Naming};
        self.send(Event::Show(Dialog::Name(Naming::New, None)));
        self.send(Event::Enter(name.into()));
    }

    pub fn guess(&self, code: impl ToString) {
        guess(code).into_iter().for_each(|event| self.send(event));
    }

    pub fn card_game(&self) -> Game {
        self.gui.app().cards().unwrap().clone()
    }

    /// Clicks a card, counted from 0, however it lies.
    pub fn click_card(&self, card: usize) {
        let start = format!("Card {}:", card + 1);
        self.click(&self.names().into_iter().find(|name| name.starts_with(&start)).unwrap());
    }

    pub fn try_cards(&self, matching: bool) -> [usize; 2] {
        let cards = two_cards(&self.card_game(), matching);
        cards.into_iter().for_each(|card| self.click_card(card));
        cards
    }
}
