//! Random events, and what must hold after any of them.

use pegs_and_pairs::{
    card_match::CardState,
    internal::{
        app::*,
        card_match::{BuiltInDeck, Faces, Strength},
        deal::{Choice, Company, GameKind, Mode, ModeKind, Seat},
        mastermind::{Grade, Lesson},
        player::{Breaker, Duellist, Slot},
    },
    mastermind::{Marking, Outcome, Rules, Scoring},
};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::{
    DISCARD, InPlay, board, cards, grid, is_full_sweep, past, set_by_hand, start, start_cards,
};

/// Makes a property test try the same cases on every run: so many in a full sweep, and else the
/// first fifth of them. Set `PROPTEST_CASES` to try more.
pub fn seeded(cases: u32) -> Config {
    let cases = if is_full_sweep() { cases } else { cases.div_ceil(5) };
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|n| n.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// An event, or the opening of a past game, whose key only the app knows.
#[derive(Clone, Debug)]
pub enum Step {
    Send(Event),
    OpenPast(usize),
}

impl Step {
    pub fn event(self, app: &App) -> Event {
        match self {
            Self::Send(event) => event,
            Self::OpenPast(index) if index < app.history().records().len() => past(app, index),
            Self::OpenPast(_) => Event::Back,
        }
    }
}

pub fn step() -> impl Strategy<Value = Step> {
    prop_oneof![100 => event().prop_map(Step::Send), 1 => (0..3_usize).prop_map(Step::OpenPast)]
}

fn small_rules() -> impl Strategy<Value = Rules> {
    let scoring = select(&[Scoring::Classic, Scoring::ExtraHard]);
    let marking = select(&[Marking::Counted, Marking::ByPosition]);
    (1..4_u8, 2..4_u8, 1..4_u8, scoring, marking, any::<bool>()).prop_map(
        |(holes, colours, rounds, scoring, marking, repeats)| {
            let rules = Rules::new(holes, colours, rounds).unwrap();
            let rules = rules.with_scoring(scoring).with_marking(marking);
            if repeats { rules } else { rules.without_repeats().unwrap_or(rules) }
        },
    )
}

fn peg_move() -> impl Strategy<Value = PegMove> {
    use PegMove::*;
    prop_oneof![
        8 => (0..5_u8).prop_map(Place),
        4 => Just(Submit),
        1 => (0..5_usize, 0..10_u8).prop_map(|(hole, key)| Drop { hole, key }),
        1 => (0..5_usize).prop_map(Choose),
        1 => (0..5_usize).prop_map(Copy),
        3 => select(&[Erase, Lock, CopyOlder, CopyNewer, MarkTruly]),
    ]
}

/// Some of them leave a form impossible.
fn edit() -> impl Strategy<Value = Event> {
    (0..4_u8).prop_flat_map(|number| {
        select(vec![
            MastermindEdit::Holes(number).into(),
            MastermindEdit::Colours(number).into(),
            MastermindEdit::Rounds(number).into(),
            MastermindEdit::Games(number).into(),
            MastermindEdit::Repeats(number > 1).into(),
            MastermindEdit::Strict(number > 1).into(),
            CardMatchEdit::Rows(number).into(),
            CardMatchEdit::Columns(number).into(),
            CardMatchEdit::Tries(number.into()).into(),
            CardMatchEdit::Mode(ModeKind::all().nth(number.into()).unwrap()).into(),
            CardMatchEdit::Join(Seat::Guest).into(),
            CardMatchEdit::Leave(number.into()).into(),
            CardMatchEdit::Page(FormPage::MoreRules).into(),
        ])
    })
}

fn event() -> impl Strategy<Value = Event> {
    let kind = || select(&[GameKind::Mastermind, GameKind::CardMatch]);
    let small_board = Rules::new(2, 3, 3).unwrap();
    let seats = Company::of([Seat::Computer(Strength::Good), Seat::Guest]);
    let plain: Vec<Event> = vec![
        Event::Back,
        GameEvent::NewGame.into(),
        Event::Show(ShellDialog::Options),
        ProfileEvent::ShowList.into(),
        ProfileEvent::AskName(Naming::New).into(),
        ProfileEvent::SetName("Zoë".into()).into(),
        GameEvent::Share.into(),
        GameEvent::SetACode.into(),
        LibraryEvent::Open.into(),
        CardMatchEvent::PickOwnDeck.into(),
        GameEvent::ChooseMode(ModeKind::Level).into(),
        GameEvent::ChooseMode(ModeKind::Together).into(),
        Event::Tick { in_view: true },
        start_cards(grid("2x2", BuiltInDeck::Food, Faces::PictureToWord, Mode::Race)),
        start_cards(grid("2x3", BuiltInDeck::Food, Faces::Words, Mode::Together(seats))),
        MastermindEvent::AskCoach(CoachRequest::Hint).into(),
        MastermindEvent::AskCoach(CoachRequest::ToggleCoachMode).into(),
        MastermindEvent::AskCoach(CoachRequest::BestGuess).into(),
        NoteEvent::Toggle.into(),
        NoteEvent::Tap { column: 4, key: 2 }.into(),
        NoteEvent::Mark { row: 0, hole: 1 }.into(),
        NoteEvent::Undo.into(),
        HintEvent::Walk.into(),
        LessonEvent::Start(Lesson::Repeats).into(),
        LessonEvent::ShowAnswer.into(),
        start(Request::Fresh(Choice::Puzzle(Grade::Easy))),
        GameEvent::KeepTrying.into(),
        GameEvent::TryFrom(1).into(),
        MastermindEvent::AskGiveUp.into(),
        GameEvent::Review.into(),
        set_by_hand(small_board, Breaker::Computer),
        set_by_hand(small_board, Breaker::Friend),
        DuelEvent::AskSeat(1).into(),
        DuelEvent::Seat(Duellist::CarelessComputer).into(),
        ProfileEvent::SeeRank.into(),
        start(Request::Daily(None)),
        Event::Open(Screen::Statistics),
        Event::Open(Screen::HallOfFame),
        RecordsEvent::PreviousRules.into(),
        GameEvent::Continue.into(),
        GameEvent::AskEndSeries.into(),
        Event::Open(Screen::Home),
        Event::Open(Screen::Help),
    ];
    let answers: Vec<Event> = vec![
        GameEvent::EndSeries.into(),
        GameEvent::NewSeries.into(),
        MastermindEvent::GiveUp.into(),
        MastermindEvent::PlaySameRow.into(),
        MastermindEvent::AcceptCoach.into(),
        MastermindEvent::Start.into(),
        DuelEvent::GoOn.into(),
        CardMatchEvent::Start.into(),
    ];
    prop_oneof![
        30 => peg_move().prop_map(Event::from),
        20 => (0..7_usize).prop_map(|card| CardMatchEvent::Flip(card).into()),
        1 => (0..8_usize).prop_map(|pause| CardMatchEvent::Due(Ticket { game: 0, pause }).into()),
        6 => select(plain),
        2 => Just(GameEvent::Next.into()),
        4 => Just(DISCARD),
        8 => select(answers),
        2 => kind().prop_map(|kind| Event::Open(Screen::Game(Slot::regular(kind)))),
        1 => kind().prop_map(|kind| GameEvent::Play(kind).into()),
        1 => kind().prop_map(|kind| GameEvent::Choose(kind).into()),
        4 => edit(),
        1 => (small_rules(), 1..4_u8, any::<u64>())
            .prop_map(|(rules, games, seed)| board(rules, games, seed)),
        1 => (3..7_u16, any::<u64>())
            .prop_map(|(tries, seed)| cards("2x3", Some(tries), BuiltInDeck::Fruits, seed)),
    ]
}

pub fn assert_sound(app: &App) {
    match app.screen() {
        Screen::Game(slot) => assert_eq!(app.game().unwrap().source.slot(), slot),
        Screen::Review(_) | Screen::Past(_) => assert!(app.shown_game().is_some()),
        _ => {}
    }
    if let Some(series) = app.series() {
        let (game, draft) = (series.game(), series.draft());
        let rules = game.rules();
        assert!(series.number() <= series.length().get());
        assert!(game.rows().len() < rules.rounds().into() || game.outcome().is_some());
        assert!(game.rows().iter().all(|row| rules.check(row.guess).is_ok()));
        let broken = game.rows().last().is_some_and(|row| row.marks.black() == rules.holes());
        assert_eq!(broken, game.outcome() == Some(Outcome::Won));
        assert!(draft.cursor() < rules.holes().into());
        assert!(draft.code().ok().is_none_or(|code| rules.check(code).is_ok()));
    }
    if let Some(game) = app.cards() {
        let count = |state| (0..64).filter(|&card| game.state(card) == Some(state)).count();
        assert!(count(CardState::Open) <= 2);
        assert_eq!(count(CardState::Matched), 2 * usize::from(game.score()));
        assert!(u32::from(game.score()) <= game.tries_used());
        assert_eq!(
            game.outcome().is_some(),
            count(CardState::FaceDown) + count(CardState::Open) == 0
        );
        assert!(count(CardState::Open) < 2 || app.pending().is_some());
    }
}
