//! Deals and moves that many tests need.

use pegs_and_pairs::{
    card_match::{self, CardState, Game},
    internal::{
        app::{
            App, Direction, Event, GameEvent, MastermindEvent, Naming, PegMove, Practice,
            PracticeEvent, ProfileEvent, Request, Screen,
        },
        card_match::{BuiltInDeck, Faces, words},
        deal::{CardMatchChoice, Choice, Company, Deal, DeckChoice, MastermindChoice, Mode, Seat},
        mastermind::{Grade, Series, SeriesLength, secret},
        player::{Breaker, Origin, Source},
        session::Session,
        words::{self as practice, Ask, Card, DeckId, Exercise, Phase, Side, Step},
    },
    mastermind::Rules,
};

use super::now;

/// Answers the question about a game in progress.
pub const DISCARD: Event = Event::Games(GameEvent::Discard);

pub fn start(request: Request) -> Event {
    GameEvent::Start(request).into()
}

fn with_seed(choice: impl Into<Choice>, seed: u64) -> Event {
    start(Request::Known(Source::Dealt(Deal::new(choice.into(), seed), Origin::Seed)))
}

pub fn board(rules: Rules, games: u8, seed: u64) -> Event {
    let choice = MastermindChoice { rules, length: SeriesLength::new(games).unwrap() };
    with_seed(choice, seed)
}

/// It starts once the coach has made it.
pub fn puzzle(grade: Grade, seed: u64) -> Event {
    with_seed(Choice::Puzzle(grade), seed)
}

/// A single game with this secret.
pub fn board_with(rules: Rules, secret: &str) -> Event {
    let seed = (0..).find(|&seed| rules.secret(seed, 0).to_string() == secret).unwrap();
    board(rules, 1, seed)
}

pub fn cards(grid: &str, tries: Option<u16>, deck: BuiltInDeck, seed: u64) -> Event {
    let rules = card_match::Rules::new(grid.parse().unwrap()).with_tries(tries).unwrap();
    let choice =
        CardMatchChoice { rules, deck: DeckChoice::BuiltIn(deck), ..CardMatchChoice::default() };
    with_seed(choice, seed)
}

/// With no limit on the tries.
pub fn grid(size: &str, deck: BuiltInDeck, faces: Faces, mode: Mode) -> CardMatchChoice {
    let rules = card_match::Rules::new(size.parse().unwrap()).with_tries(None).unwrap();
    CardMatchChoice { rules, deck: DeckChoice::BuiltIn(deck), faces, mode }
}

pub fn start_cards(choice: CardMatchChoice) -> Event {
    with_seed(choice, 7)
}

pub fn together(others: &[Seat], size: &str) -> Event {
    let seats = Company::of(others.iter().copied());
    start_cards(grid(size, BuiltInDeck::Animals, Faces::Words, Mode::Together(seats)))
}

pub fn classic_cards() -> Event {
    cards("5x6", Some(50), BuiltInDeck::Animals, 7)
}

pub fn guess(code: impl ToString) -> Vec<Event> {
    let place = |key: u8| PegMove::Place(if key == b'0' { 10 } else { key - b'0' });
    code.to_string().bytes().map(place).chain([PegMove::Submit]).map(Event::from).collect()
}

/// The first two face-down cards that match, or that do not.
pub fn two_cards(game: &Game, matching: bool) -> [usize; 2] {
    let words = words(game);
    let mut down = (0..words.len()).filter(|&card| game.state(card) == Some(CardState::FaceDown));
    let first = down.next().unwrap();
    [first, down.find(|&card| (words[card].id == words[first].id) == matching).unwrap()]
}

/// A game whose code the player sets.
pub fn set_by_hand(rules: Rules, breaker: Breaker) -> Event {
    start(Request::Known(Source::SetByHand(rules, breaker)))
}

/// A ranked game.
pub fn fresh(rules: Rules) -> Event {
    start(Request::Fresh(MastermindChoice { rules, ..MastermindChoice::default() }.into()))
}

/// The moves that win the Mastermind game on the screen in so many rounds.
pub fn win_in(app: &App, rounds: usize) -> Vec<Event> {
    let game = app.series().unwrap().game();
    let (rules, secret) = (game.rules(), secret(game));
    let misses = (0..).map(|seed| rules.secret(seed, 0)).filter(|&code| code != secret);
    let miss = |code| guess(code).into_iter().chain([MastermindEvent::PlaySameRow.into()]);
    misses.take(rounds - 1).flat_map(miss).chain(guess(secret)).collect()
}

pub fn play<E: Into<Event>>(session: &mut Session, events: impl IntoIterator<Item = E>) {
    for event in events {
        session.handle(event, now());
    }
}

pub fn win(session: &mut Session, rounds: usize) {
    let moves = win_in(session.app(), rounds);
    play(session, moves);
}

pub fn new_profile(name: &str) -> [Event; 2] {
    [ProfileEvent::AskName(Naming::New), ProfileEvent::SetName(name.into())].map(Event::from)
}

/// The screen of the history's game with this index.
pub fn past(app: &App, index: usize) -> Event {
    Event::Open(Screen::Past(app.history().records()[index].key()))
}

/// The game that is being played on the screen.
pub trait InPlay {
    fn series(&self) -> Option<&Series>;
    fn cards(&self) -> Option<&Game>;
}

impl InPlay for App {
    fn series(&self) -> Option<&Series> {
        self.game()?.series()
    }

    fn cards(&self) -> Option<&Game> {
        self.game()?.cards()
    }
}

/// The events that answer the step at hand, rightly or wrongly. On a table they try the first pair
/// that is not found yet. A step with nothing to answer is left.
pub fn try_words(app: &App, right: bool) -> Vec<PracticeEvent> {
    match app.practising().unwrap().sitting.step() {
        Step::Match(table) if !table.is_cleared() => {
            let open = || {
                table.cards().filter(|&card| table.state(card) != Some(practice::CardState::Found))
            };
            let first = open().next().unwrap();
            let fits = |&card: &Card| {
                card.side == Side::Second && (table.pair(card) == table.pair(first)) == right
            };
            vec![PracticeEvent::Tap(first), PracticeEvent::Tap(open().find(fits).unwrap())]
        }
        Step::Recall(question) => match question.phase {
            Phase::Typing => vec![PracticeEvent::Check(
                if right { question.prompt.answer() } else { "no idea" }.into(),
            )],
            Phase::FaceDown | Phase::Turned => {
                vec![PracticeEvent::TurnOver, PracticeEvent::Knew(right)]
            }
            Phase::Judged(..) => vec![PracticeEvent::GoOn],
        },
        Step::Match(_) | Step::Show(_) | Step::Over => vec![PracticeEvent::GoOn],
    }
}

/// A sitting that shows the first side.
pub fn practice(deck: DeckId, exercise: Option<Exercise>) -> Event {
    start(Request::Practice(Practice {
        direction: Direction::Given(Ask::First),
        exercise,
        ..Practice::of(deck)
    }))
}
