//! Random events, thrown at the app and at its window.

use pegs_and_pairs::{
    app::*,
    card_match::{CardState, Theme},
    mastermind::{Marking, Outcome, Rules, Scoring, Setup},
};
use proptest::{collection::vec, prelude::*, sample::select};
use slint::platform::Key;

use crate::support::{Ui, board, cards};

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
        4 => select(&[Erase, Lock, CopyOlder, CopyNewer, GiveUp, Next]),
    ]
}

pub fn event() -> impl Strategy<Value = Event> {
    let kind = || select(&[GameKind::Mastermind, GameKind::CardMatch]);
    let small_board = Rules::new(2, 3, 3).unwrap();
    let grid_form = (1..4_u8, 1..4_u8, 0..6_u16).prop_map(|(rows, columns, tries)| GridForm {
        rows,
        columns,
        limit: TryLimit::Chosen(tries),
        ..GridChoice::default().into()
    });
    let plain = vec![
        Event::Back,
        Event::NewGame,
        Event::Options,
        Event::About,
        Event::Decline,
        Event::EndSeries,
        Event::Open(Screen::Home),
        Event::Open(Screen::Help),
    ];
    prop_oneof![
        30 => board_move().prop_map(Event::Board),
        20 => (0..7_usize).prop_map(Event::Flip),
        4 => (0..6_u64, 0..8_usize).prop_map(|(game, moves)| Event::Hide(Ticket { game, moves })),
        4 => select(plain),
        4 => Just(Event::Confirm),
        2 => kind().prop_map(|kind| Event::Open(Screen::Game(kind))),
        1 => kind().prop_map(Event::Play),
        1 => kind().prop_map(Event::Choose),
        1 => (setup(), 0..4_u8).prop_map(|(setup, games)| {
            Event::EditBoardForm(BoardForm { setup, custom: true, games })
        }),
        1 => grid_form.prop_map(Event::EditGridForm),
        1 => (setup(), 1..4_u8, any::<u64>()).prop_map(move |(setup, games, seed)| {
            board(setup.check().unwrap_or(small_board), games, seed)
        }),
        1 => (3..7_u16, any::<u64>())
            .prop_map(|(tries, seed)| cards("2x3", Some(tries), Theme::Fruits, seed)),
    ]
}

fn assert_sound(app: &App) {
    match app.screen() {
        Screen::Game(GameKind::Mastermind) => assert!(app.series().is_some()),
        Screen::Game(GameKind::CardMatch) => assert!(app.cards().is_some()),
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
    if let Some(game) = app.cards().map(CardTable::game) {
        let count = |state| (0..64).filter(|&card| game.state(card) == Some(state)).count();
        assert!(count(CardState::Open) <= 2);
        assert_eq!(count(CardState::Matched), 2 * usize::from(game.score()));
        assert!(u32::from(game.score()) <= game.tries_used());
        assert_eq!(
            game.outcome().is_some(),
            count(CardState::FaceDown) + count(CardState::Open) == 0
        );
        assert_eq!(count(CardState::Open) == 2, app.pending_hide().is_some());
    }
}

fn moves(app: &App) -> [usize; 2] {
    let rows = |series: &pegs_and_pairs::mastermind::Series| {
        usize::from(series.number()) * 100 + series.game().rows().len()
    };
    [app.series().map_or(0, rows), app.cards().map_or(0, |cards| cards.game().flips().len())]
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn no_event_breaks_the_app(events in vec(event(), 300)) {
        let mut app = App::new(1);
        for event in events {
            let before = app.clone();
            app.handle(event.clone());
            assert_sound(&app);
            let asked = matches!(before.dialog(), Some(Dialog::Replace(_) | Dialog::EndSeries));
            let may_lose_moves = (asked && event == Event::Confirm) || event == Event::EndSeries;
            for (game, kind) in [GameKind::Mastermind, GameKind::CardMatch].into_iter().enumerate() {
                if before.in_progress(kind) && !may_lose_moves {
                    prop_assert!(moves(&app)[game] >= moves(&before)[game], "{event:?}");
                }
            }
            if before.dialog().is_some() && matches!(event, Event::Board(_) | Event::Flip(_)) {
                prop_assert_eq!(app.series(), before.series());
                prop_assert_eq!(moves(&app), moves(&before));
            }
            if let Some((ticket, _)) = app.pending_hide().filter(|_| app.steps().is_multiple_of(3)) {
                app.handle(Event::Hide(ticket));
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
        let ui = Ui::after(cards("2x3", Some(9), Theme::Fruits, 5));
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
            if let Some(game) = app.cards().map(CardTable::game) {
                for card in (0..game.cards().len()).filter(|&card| game.word(card).is_none()) {
                    let name = format!("Card {}: {}", card + 1, game.cards()[card].text);
                    prop_assert!(!said.contains(&name) || app.screen() == Screen::Help, "{name}");
                }
            }
        }
        // Whatever happened, the keys still reach the window.
        ui.key(Key::F1);
        prop_assert_eq!(ui.gui.app().screen(), Screen::Help);
    }
}
