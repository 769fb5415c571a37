//! What is played is there after a restart.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use pegs_and_pairs::{
    app::{App, BoardMove, Dialog, Event, Help, Launch, Naming, Request, Screen, Session},
    card_match::{BuiltInDeck, Faces, Strength},
    deal::{GameKind, Mode, Seat},
    language::Language,
    mastermind::Rules,
    player::{Name, Origin, Outcome, Pace, Played, Record, Settings, Slot, TextSize, WindowSize},
    store::{self, Disk, Notice},
};
use proptest::prelude::*;

use crate::support::{
    board, board_with, cards, duel, fresh, grid, guess, now, scratch, session, start_cards,
    two_cards, win_in,
};

pub fn open(folder: &Path) -> Session {
    session(folder, Disk::default(), &Launch::default())
}

pub fn play(session: &mut Session, events: impl IntoIterator<Item = Event>) {
    events.into_iter().for_each(|event| session.handle(event, now()));
}

pub fn win(session: &mut Session, rounds: usize) {
    let moves = win_in(session.app(), rounds);
    play(session, moves);
}

fn try_cards(session: &mut Session, matching: bool) {
    let cards = two_cards(session.app().cards().unwrap(), matching);
    play(session, cards.map(Event::Flip));
}

/// Every file under a folder, by its path from there.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(
                files(&entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes)),
            );
        } else if name != Path::new("lock") {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

pub fn folder_of(files: &BTreeMap<PathBuf, Vec<u8>>) -> tempfile::TempDir {
    let folder = scratch();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn fixture(version: u32) -> BTreeMap<PathBuf, Vec<u8>> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/format-{version}")))
}

/// All that must survive a restart, in a form that can be compared.
pub fn lasting(app: &App) -> (Vec<Vec<u8>>, Vec<Record>) {
    use store::format::{write_app, write_profile, write_slot};
    let mut state = vec![write_app(app.household())];
    for profile in app.household().profiles.values() {
        state.push(write_profile(profile));
        state.extend(Slot::all().map(|slot| write_slot(profile.tables.get(&slot), &[])));
    }
    let mut records = app.history().records().to_vec();
    records.sort_by_key(|record| record.profile);
    (state, records)
}

#[test]
#[ignore = "makes the fixture of a new format version"]
fn write_fixture() {
    let name = format!("tests/data/format-{}", store::format::VERSION);
    assert!(!Path::new(&name).exists(), "a fixture is never rewritten");
    // Tests on the fixture start at another time, and so draw other ids.
    crate::support::pass(std::time::Duration::from_secs(3600));
    let s = &mut open(&std::path::absolute(&name).unwrap());
    play(s, [Event::Resized(WindowSize { width: 1000, height: 700 }), fresh(Rules::default())]);
    win(s, 4);
    play(s, [board(Rules::new(2, 3, 5).unwrap(), 1, 1), Event::Ask(Help::Hint)]);
    s.flush();
    play(
        s,
        [
            Event::Board(BoardMove::Submit),
            duel(Rules::new(2, 3, 5).unwrap(), Origin::Computer),
            Event::Confirm,
        ],
    );
    play(s, guess("33"));
    s.flush();
    play(s, [BoardMove::MarkTruly, BoardMove::Submit].map(Event::Board));
    s.flush();
    let seats = [Some(Seat::Guest), Some(Seat::Computer(Strength::Good)), None];
    play(
        s,
        [start_cards(grid("2x3", BuiltInDeck::Food, Faces::PictureToWord, Mode::Together(seats)))],
    );
    try_cards(s, true);
    let list = pegs_and_pairs::import::read_list("Pets.csv", b"dog,Hund\ncat,Katze", None).unwrap();
    s.library().unwrap().add(&list).unwrap();
    play(s, [Event::Show(Dialog::Name(Naming::New, None)), Event::Enter("Zoë".into())]);
    let settings = Settings {
        pace: Pace::NextTap,
        motion: false,
        language: Some(Language::Ukrainian),
        text_size: TextSize::ALL[2],
        high_contrast: true,
        sound: false,
        ..Settings::default()
    };
    play(s, [Event::EditSettings(settings), Event::Start(Request::Daily(None))]);
    win(s, 2);
    play(s, [cards("2x2", Some(7), BuiltInDeck::Fruits, 1)]);
    [true, true].into_iter().for_each(|matching| try_cards(s, matching));
    play(s, [board_with(Rules::default(), "1234")].into_iter().chain(guess("1122")));
    play(s, [board(Rules::default(), 3, 42), Event::Confirm]);
    play(s, [Event::Board(BoardMove::GiveUp), Event::Confirm, Event::Next]);
    play(s, guess("1122"));
    play(s, [BoardMove::Place(3), BoardMove::Choose(0), BoardMove::Lock].map(Event::Board));
    play(s, [Event::Start(Request::Daily(Some(GameKind::CardMatch))), Event::Flip(4)]);
    play(s, [cards("2x3", None, BuiltInDeck::Fruits, 42)]);
    [true, false].into_iter().for_each(|matching| try_cards(s, matching));
}

#[test]
fn the_data_of_every_format_version_opens_whole() {
    for version in 1..=store::format::VERSION {
        let folder = folder_of(&fixture(version));
        let mut session = open(folder.path());
        let app = session.app();
        assert_eq!(app.notices(), []);
        assert_eq!(files(folder.path()), fixture(version), "opening changes nothing");
        assert!(app.household().find(&Name::player()).is_some_and(|player| !player.named));
        assert_eq!(app.household().window, Some(WindowSize { width: 1000, height: 700 }));
        assert_eq!(app.profile().name.as_str(), "Zoë");
        assert_eq!((app.settings().pace, app.settings().motion), (Pace::NextTap, false));
        assert_eq!(app.dialog(), Some(&Dialog::Resume(Slot::regular(GameKind::CardMatch))));

        let (helped, mut games): (Vec<_>, Vec<_>) =
            app.history().records().iter().partition(|game| game.helped);
        let Settings { language, text_size, high_contrast, sound, .. } = *app.settings();
        let expected = match version {
            4.. => (Some(Language::Ukrainian), 1.5, true, false),
            _ => (None, 1.0, false, true),
        };
        assert_eq!((language, text_size.factor(), high_contrast, sound), expected);
        if version >= 3 {
            let table = &app.household().find(&Name::player()).unwrap().tables
                [&Slot::regular(GameKind::CardMatch)];
            let game = table.cards().unwrap();
            assert_eq!(game.seen().standing(table.deal.mode().seats(0).len()).scores, [1, 0, 0]);
            assert_eq!(game.cards().iter().filter(|word| word.wordless).count(), 3);
            assert_eq!(
                session.library().unwrap().shelf().decks[0].deck.entries()[1].words,
                ["cat", "Katze"]
            );
        }
        if version >= 2 {
            let duel = app.household().find(&Name::player()).unwrap().tables[&Slot::default()]
                .duel()
                .unwrap();
            assert_eq!((helped.len(), duel.secret(), duel.rows().len()), (1, "33".parse().ok(), 1));
        }
        games.sort_by_key(|game| game.profile == app.profile().id);
        let games: Vec<_> = games.iter().map(|g| (g.outcome(), g.moves(), g.is_ranked())).collect();
        use Outcome::*;
        let played = [
            (Won, 4, true),
            (Won, 2, false),
            (Won, 2, false),
            (Abandoned, 1, false),
            (Lost, 0, false),
        ];
        assert_eq!(games[..5], played);
        assert_eq!(app.history().streak(app.profile().id, jiff::civil::date(2026, 5, 8)), 1);

        let tables = &app.profile().tables;
        assert_eq!(tables[&Slot::daily(GameKind::CardMatch)].cards().unwrap().flips(), [4]);
        let cards = tables[&Slot::regular(GameKind::CardMatch)].cards().unwrap();
        assert_eq!((cards.score(), cards.tries_used(), cards.word(0)), (1, 2, Some("rowanberry")));

        play(&mut session, [Event::Open(Screen::Game(Slot::default()))]);
        play(
            &mut session,
            [BoardMove::Choose(1)].map(Event::Board).into_iter().chain(guess("446")),
        );
        let series = session.app().series().unwrap();
        assert_eq!((series.number(), series.game().rows().len()), (2, 2));
        assert_eq!(series.game().revealed_secret(), "3446".parse().ok());
    }
}

#[test]
fn a_win_in_4_then_two_restarts_is_one_win_of_4_rounds() {
    let folder = scratch();
    let mut session = open(folder.path());
    play(&mut session, [fresh(Rules::default())]);
    win(&mut session, 4);
    drop(session);
    drop(open(folder.path()));
    let session = open(folder.path());
    let games = session.app().history().records();
    assert_eq!(
        games.iter().map(|g| (g.outcome(), g.moves())).collect::<Vec<_>>(),
        [(Outcome::Won, 4)]
    );
    assert_eq!(session.app().dialog(), None);
}

#[test]
fn quitting_in_a_mismatch_does_not_take_the_try_back() {
    let folder = scratch();
    let mut session = open(folder.path());
    play(&mut session, [cards("2x3", Some(10), BuiltInDeck::Fruits, 42)]);
    try_cards(&mut session, false);
    drop(session);
    let mut session = open(folder.path());
    play(&mut session, [Event::Decline]);
    let game = session.app().cards().unwrap();
    assert_eq!((game.tries_left(), game.word(0)), (Some(9), None));
}

#[test]
fn a_glance_at_the_files_gives_no_deal_away() {
    let folder = scratch();
    let mut session = open(folder.path());
    let rules = Rules::new(10, 8, 9).unwrap();
    play(&mut session, [board(rules, 1, u64::MAX), cards("2x3", None, BuiltInDeck::Fruits, 42)]);
    drop(session);
    let text = String::from_utf8(files(folder.path()).into_values().flatten().collect()).unwrap();
    for giveaway in ["3876667665", "3,8,7,6", "03080706", "020001020001", "2,0,1,2,0,1"] {
        assert!(!text.contains(giveaway), "{giveaway}");
    }
    assert!(text.find("durian") < text.find("rowanberry"), "the words are sorted");
}

#[test]
fn files_resaved_by_an_editor_load_and_grow() {
    let utf16 =
        |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    type Editor<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let editors: [Editor; 4] = [
        &|text| format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n")).into(),
        &|text| text.trim_end().into(),
        &|text| text.replace('\n', "\r").into(),
        &utf16,
    ];
    let whole = lasting(open(folder_of(&fixture(1)).path()).app());
    for editor in editors {
        let mut resaved = fixture(1);
        resaved.values_mut().for_each(|bytes| *bytes = editor(str::from_utf8(bytes).unwrap()));
        let folder = folder_of(&resaved);
        let mut session = open(folder.path());
        assert_eq!((session.app().notices(), &lasting(session.app())), (&[][..], &whole));
        play(&mut session, [Event::Confirm]);
        drop(session);
        let (_, history, notices) = store::read(folder.path());
        assert_eq!((history.records().len(), notices), (whole.1.len() + 1, vec![]));
    }
}

#[test]
fn a_second_window_plays_on_but_writes_nothing() {
    let folder = folder_of(&fixture(1));
    let first = open(folder.path());
    let mut second = open(folder.path());
    assert_eq!(second.app().notices(), [Notice::SecondWindow]);
    drop(first);
    play(&mut second, [fresh(Rules::default()), Event::Confirm]);
    win(&mut second, 1);
    let last = second.app().history().records().last().unwrap().clone();
    assert!(matches!(last.played, Played::Board(_)) && last.outcome() == Outcome::Won);
    drop(second);
    assert_eq!(files(folder.path()), fixture(1));
}

#[test]
fn a_deleted_profile_leaves_no_file_and_no_entry() {
    let folder = folder_of(&fixture(1));
    let mut session = open(folder.path());
    for id in session.app().household().profiles.clone().into_keys() {
        play(&mut session, [Event::Show(Dialog::DeleteProfile(id)), Event::Confirm]);
    }
    assert_eq!(session.app().history().halls().count(), 0);
    assert_eq!(session.app().profile().name, Name::player());
    drop(session);
    assert_eq!(files(folder.path()).len(), 2, "app.json and a new profile.json");
}

proptest! {
    #![proptest_config(crate::seeded(25))]

    #[test]
    fn a_restart_after_any_events_finds_all_as_it_was(
        runs in proptest::collection::vec(proptest::collection::vec(crate::app_invariants::event(), 60), 4),
    ) {
        let folder = scratch();
        let mut before = None;
        for events in runs {
            let mut session = open(folder.path());
            prop_assert_eq!(session.app().notices(), []);
            prop_assert!(before.is_none_or(|before| before == lasting(session.app())));
            play(&mut session, events);
            before = Some(lasting(session.app()));
        }
    }
}
