//! Random events, thrown at the app and at its window.

use pegs_and_pairs::{
    app::*,
    card_match::{BuiltInDeck, CardState, Faces, Strength},
    deal::{CardMatchChoice, GameKind, Mode, Seat},
    mastermind::{Marking, Outcome, Rules, Scoring, Setup},
    player::{self, Household, Slot},
};
use proptest::{collection::vec, prelude::*, sample::select};
use slint::platform::Key;

use crate::support::{Ui, board, cards, duel, grid, now, start_cards};

fn setup() -> impl Strategy<Value = Setup> {
    let scoring = select(&[Scoring::Classic, Scoring::ExtraHard]);
    let marking = select(&[Marking::Counted, Marking::ByPosition]);
    (0..4_u8, 1..4_u8, 0..4_u8, scoring, marking, any::<bool>()).prop_map(
        |(holes, colours, rounds, scoring, marking, repeats)| Setup {
            holes,
            colours,
            rounds,
            scoring,
            marking,
            repeats,
        },
    )
}

fn board_move() -> impl Strategy<Value = BoardMove> {
    use BoardMove::*;
    prop_oneof![
        8 => (0..5_u8).prop_map(Place),
        4 => Just(Submit),
        1 => (0..5_usize, 0..10_u8).prop_map(|(hole, key)| Drop { hole, key }),
        1 => (0..5_usize).prop_map(Choose),
        1 => (0..5_usize).prop_map(Copy),
        4 => select(&[Erase, Lock, CopyOlder, CopyNewer, GiveUp, MarkTruly]),
    ]
}

pub fn event() -> impl Strategy<Value = Event> {
    let kind = || select(&[GameKind::Mastermind, GameKind::CardMatch]);
    let small_board = Rules::new(2, 3, 3).unwrap();
    let grid_form = (1..4_u8, 1..4_u8, 0..6_u16).prop_map(|(rows, columns, tries)| GridForm {
        rows,
        columns,
        limit: TryLimit::Chosen(tries),
        ..CardMatchChoice::default().into()
    });
    let plain = vec![
        Event::Back,
        Event::NewGame,
        Event::Show(Dialog::Options),
        Event::Show(Dialog::Profiles),
        Event::Show(Dialog::Name(Naming::New, None)),
        Event::Enter("Zoë".into()),
        Event::Share,
        Event::Tick { in_view: true },
        start_cards(grid("2x2", BuiltInDeck::Food, Faces::PictureToWord, Mode::Race)),
        start_cards(grid(
            "2x3",
            BuiltInDeck::Food,
            Faces::Words,
            Mode::Together([Some(Seat::Computer(Strength::Good)), None, Some(Seat::Guest)]),
        )),
        Event::Ask(Help::Hint),
        Event::Ask(Help::CoachMode),
        Event::Open(Screen::Review),
        duel(small_board, player::Origin::Computer),
        duel(small_board, player::Origin::Friend),
        Event::SeeRank,
        Event::Start(Request::Daily(None)),
        Event::Open(Screen::Statistics),
        Event::Open(Screen::HallOfFame),
        Event::Open(Screen::Past(1)),
        Event::Browse(Browse::PreviousRules),
        Event::Decline,
        Event::EndSeries,
        Event::Open(Screen::Home),
        Event::Open(Screen::Help),
    ];
    prop_oneof![
           30 => board_move().prop_map(Event::Board),
           20 => (0..7_usize).prop_map(Event::Flip),
           1 => (0..8_usize).prop_map(|moves| Event::Due(Ticket { game: 0, moves })),
           6 => select(plain),
    2 => Just(Event::Next),
           4 => Just(Event::Confirm),
           2 => kind().prop_map(|kind| Event::Open(Screen::Game(Slot::regular(kind)))),
           1 => kind().prop_map(Event::Play),
           1 => kind().prop_map(Event::Choose),
           1 => (setup(), 0..4_u8).prop_map(|(setup, games)| {
               Event::EditBoardForm(BoardForm { setup, custom: true, games, origin: player::Origin::Fresh })
           }),
           1 => grid_form.prop_map(Event::EditGridForm),
           1 => (setup(), 1..4_u8, any::<u64>()).prop_map(move |(setup, games, seed)| {
               board(setup.check().unwrap_or(small_board), games, seed)
           }),
           1 => (3..7_u16, any::<u64>())
               .prop_map(|(tries, seed)| cards("2x3", Some(tries), BuiltInDeck::Fruits, seed)),
       ]
}

fn assert_sound(app: &App) {
    match app.screen() {
        Screen::Game(slot) => assert_eq!(app.table().unwrap().deal.choice.kind(), slot.kind),
        Screen::Review => assert!(app.reviewed_game().is_some() || app.cards_in_view().is_some()),
        Screen::Past(_) => assert!(app.past().is_some()),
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

fn moves(table: &player::ActiveGame) -> usize {
    match &table.play {
        player::Play::Board(series) => {
            usize::from(series.number()) * 100 + series.game().rows().len()
        }
        player::Play::Duel(_) => 0,
        player::Play::Cards(game) => game.flips().len(),
    }
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn no_event_breaks_the_app_or_loses_a_game(events in vec(event(), 300)) {
        let mut app = App::new(Household::default(), &Launch::default(), 1, now());
        for event in events {
            let before = app.clone();
            app.handle(event.clone(), now());
            assert_sound(&app);
            let asked = matches!(
                before.dialog(),
                Some(Dialog::Replace(_) | Dialog::Resume(_) | Dialog::EndSeries)
            );
            let may_clear = (asked && event == Event::Confirm) || event == Event::EndSeries;
            let covered = before.dialog().is_some() && matches!(event, Event::Board(_) | Event::Flip(_));
            let tables = &app.household().profiles[&before.profile().id].tables;
            for (slot, old) in &before.profile().tables {
                let new = tables.get(slot).filter(|new| new.id == old.id);
                let recorded = app.history().records().iter().filter(|r| r.id == old.game_id()).count();
                match new {
                    Some(new) if covered => prop_assert_eq!(new, old),
                    Some(new) => prop_assert!(moves(new) >= moves(old)),
                    None => prop_assert!(may_clear || !old.in_progress(), "{event:?}"),
                }
                let ended = new.filter(|new| new.game_id() == old.game_id()).unwrap_or(old).game_has_ended();
                let abandoned = new.is_none() && old.would_be_abandoned();
                prop_assert_eq!(recorded, usize::from((ended && old.duel().is_none()) || abandoned));
            }
            if let Some((ticket, _)) = app.pending().filter(|_| app.steps().is_multiple_of(3)) {
                app.handle(Event::Due(ticket), now());
            }
            // Larger boards would take long in an unoptimised build.
            if let Some(question) = app.open_question().filter(|asked| asked.rules.holes() < 4) {
                let answer = question.answer(&Default::default()).unwrap();
                app.take_answer(question, answer);
            }
        }
    }
}

#[derive(Clone, Debug)]
enum Input {
    Event(Event),
    Key(char),
    Click(f32, f32),
    Wait(u64),
}

fn input() -> impl Strategy<Value = Input> {
    let keys = [Key::Escape, Key::LeftArrow, Key::DownArrow, Key::UpArrow, Key::Backspace];
    let keys: Vec<char> = keys.map(char::from).into_iter().chain("123l \n\t\t".chars()).collect();
    prop_oneof![
        3 => event().prop_map(Input::Event),
        3 => select(keys).prop_map(Input::Key),
        2 => (0.0..800.0_f32, 0.0..480.0_f32).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (0..900_u64).prop_map(Input::Wait),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(12))]

    #[test]
    fn no_input_breaks_the_window_or_gives_a_card_away(inputs in vec(input(), 150)) {
        let ui = Ui::after(cards("2x3", Some(9), BuiltInDeck::Fruits, 5));
        for input in inputs {
            match input {
                Input::Event(event) => ui.send(event),
                Input::Key(key) => ui.key(key),
                // A click in About could open Slint's web site.
                Input::Click(..) if ui.gui.app().dialog() == Some(&Dialog::About) => {}
                Input::Click(x, y) => {
                    ui.press(slint::LogicalPosition::new(x, y));
                    ui.release(slint::LogicalPosition::new(x, y));
                }
                Input::Wait(time) => ui.wait(time),
            }
            let app = ui.gui.app().clone();
            assert_sound(&app);
            let said = format!("{} {}", ui.names().join(" "), ui.news());
            if let Some(game) = app.cards() {
                for card in (0..game.cards().len()).filter(|&card| game.word(card).is_none()) {
                    let name = format!("Card {}: {}", card + 1, game.cards()[card].text);
                    prop_assert!(!said.contains(&name) || matches!(app.screen(), Screen::Help), "{name}");
                }
            }
        }
        // Whatever happened, the keys still reach the window.
        ui.key(Key::F1);
        prop_assert_eq!(ui.gui.app().screen(), Screen::Help);
    }
}
