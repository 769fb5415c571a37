//! What is played is there after a restart.

use std::{fs, path::Path, time::Duration};

use proptest::{collection::vec, prelude::*};

use super::{
    add_deck, delete_profile, edit_first_deck, id_of, lasting, look, practise_first_deck,
    saved_decks, send, try_cards, type_in, win_together,
};
use crate::{
    app::*,
    card_match::{BuiltInDeck, Faces, Operation, Strength, Sums},
    deal::{CardMatchChoice, Company, DeckChoice, GameKind, Mode, Seat},
    language::Language,
    mastermind::{self, Colour, Lesson, Rules, logic::Fact},
    player::{
        Avatar, Breaker, Duellist, Lock, Name, Origin, Outcome, Pace, Played, Profile, Record,
        Setting, Settings, Slot, Statistics, TextSize, WindowSize,
    },
    store::{self, Notice, Pictures},
    test_support::{random::step, *},
    words::{
        IfNameTaken, Side,
        practice::{Aim, Ask},
    },
};

#[test]
#[ignore = "makes the fixture of a new format version"]
fn write_fixture() {
    let name = format!("tests/data/format-{}", store::format::VERSION);
    assert!(!Path::new(&name).exists(), "a fixture is never rewritten");
    // Tests on the fixture start at another time, and so draw other ids.
    pass(Duration::from_secs(3600));
    let folder = std::path::absolute(&name).unwrap();
    let mut session = open(&folder);
    let s = &mut session;
    let small = Rules::new(2, 3, 5).unwrap();
    send!(s, Event::Resized(WindowSize { width: 1000, height: 700 }));
    send!(s, board_with(mastermind::Level::BullsAndCows.into(), "4071"));
    play(s, guess("9012").into_iter().chain(guess("4071")));
    send!(s, fresh(Rules::default()));
    win(s, 4);
    send!(s, board(small, 1, 1), MastermindEvent::AskCoach(CoachRequest::BestGuess));
    s.flush();
    send!(s, PegMove::Submit, set_by_hand(small, Breaker::Computer), DISCARD);
    play(s, guess("33"));
    s.flush();
    send!(s, PegMove::MarkTruly, PegMove::Submit);
    s.flush();
    let seats = Company::of([Seat::Guest, Seat::Computer(Strength::Good)]);
    let together =
        grid("2x3", BuiltInDeck::Food, Faces::PictureToWord, Mode::Together(seats).in_next_game());
    send!(s, start_cards(together));
    try_cards(s, true);
    add_fixtures_decks(s, &folder);
    add_fixtures_teaching(s);

    play(s, new_profile("Max"));
    win_together(s, id_of(s, "Player"));
    delete_profile(s, id_of(s, "Max"));

    add_fixtures_family(s);
    play(s, new_profile("Zoë"));
    send!(s, Setting::Pace(Pace::NextTap), Setting::Motion(false), Setting::Muted(true));
    send!(s, Setting::Language(Some(Language::Ukrainian)), Setting::TextSize(TextSize::ALL[2]));
    send!(s, Setting::HighContrast(true), start(Request::Daily(None)));
    win(s, 2);
    send!(s, cards("2x2", Some(7), BuiltInDeck::Fruits, 1));
    try_cards(s, true);
    try_cards(s, true);
    send!(s, board_with(Rules::default(), "1234"));
    play(s, guess("1122"));
    send!(s, board(Rules::default(), 3, 42), DISCARD);
    send!(s, MastermindEvent::AskGiveUp, MastermindEvent::GiveUp, GameEvent::Next);
    play(s, guess("1122"));
    send!(s, PegMove::Place(3), PegMove::Choose(0), PegMove::Lock);
    send!(s, start(Request::Daily(Some(GameKind::CardMatch))), CardMatchEvent::Flip(4));
    send!(s, cards("2x3", None, BuiltInDeck::Fruits, 42));
    try_cards(s, true);
    try_cards(s, false);
    send!(s, LockEvent::Toggle);
    play(s, [1, 2, 3, 4, 1, 2, 3, 4].map(LockEvent::Digit));
    drop(session);
    fs::remove_file(folder.join("lock")).unwrap();
}

/// A deleted profile with a duel, sums and a plan, and the deleted deck of that plan.
fn add_fixtures_family(s: &mut super::Session) {
    play(s, new_profile("Kim"));
    send!(
        s,
        GameEvent::SetACode,
        MastermindEvent::Start,
        DuelEvent::AskSeat(1),
        DuelEvent::Seat(Duellist::Guest(None))
    );
    send!(s, DuelEvent::Name("Gran".into()), DuelEvent::GoOn, DuelEvent::GoOn);
    play(s, guess("1234"));
    send!(s, DuelEvent::GoOn);
    play(s, guess("1122").into_iter().chain(guess("1234")));
    send!(s, GameEvent::Next);
    let sums = DeckChoice::Sums(Sums::new(Operation::Times, 5).unwrap());
    send!(
        s,
        start_cards(CardMatchChoice {
            deck: sums,
            ..grid("2x3", BuiltInDeck::Food, Faces::Words, Mode::Solo)
        })
    );
    try_cards(s, true);
    super::paste_deck(
        s,
        "Verbs",
        "English\tGerman\tIPA\tExample\nto go\tgehen\tge:n\tWir gehen.\nto see\tsehen\tze:n\tWir sehen.",
    );
    let (verbs, _) = s.app().decks().library().named("Verbs").unwrap();
    send!(
        s,
        DeckPageEvent::Open(verbs),
        DeckPageEvent::SetTestDate(Some(jiff::civil::date(2026, 5, 20))),
        DeckPageEvent::Practise(Aim::Test)
    );
    s.flush();
    send!(s, DeckPageEvent::SetDirection(Ask::Second), PracticeEvent::DontKnow);
    super::remove_deck(s, verbs, false);
    let kim = id_of(s, "Kim");
    send!(s, ProfileEvent::AskDelete(kim), ProfileEvent::Delete);
    // Both have waited one day, and it is still the day on which the tests open the fixture.
    for date in [now().date.yesterday().unwrap(), now().date] {
        s.handle(Event::Tick { in_view: true }, crate::player::Now { date, ..now() });
    }
}

#[test]
fn format_6_keeps_the_lock_and_all_that_a_deleted_profile_had() {
    let folder = folder_of(&fixture(6));
    let session = open(folder.path());
    let app = session.app();
    assert_eq!(app.household().lock, Some(Lock::of(&[1, 2, 3, 4])));
    let ([(Deleted::Profile(kim), of_kim)], [(Deleted::Deck(id), of_deck)]) =
        (&app.deleted(Bin::Profiles)[..], &app.deleted(Bin::Decks)[..])
    else {
        panic!("one of each was deleted")
    };
    assert_eq!((of_kim.days_left(), of_deck.days_left()), (29, 29));
    let (kim, verbs) = (&app.household().profiles[kim], app.decks().library().get(*id).unwrap());
    let duel = kim.games[&Slot::default()].duel.as_ref().unwrap();
    assert_eq!(
        (duel.maker(), duel.score.totals(None)),
        (&Duellist::Guest(Name::new("Gran").ok()), [2, 0])
    );
    let sums = &kim.games[&Slot::regular(GameKind::CardMatch)];
    assert_eq!(
        (sums.source.deck(), sums.cards().unwrap().score()),
        (Sums::new(Operation::Times, 5).ok().map(DeckChoice::Sums), 1)
    );
    assert_eq!(
        (verbs.pairs[0].reading.as_deref(), verbs.pairs[0].note.as_deref()),
        (Some("ge:n"), Some("Wir gehen."))
    );
    let study = app.household().study(kim, *id, now().date);
    assert_eq!(
        (study.plan.ask, study.plan.test.is_some(), study.standing(&verbs.pairs).hard),
        (Some(Ask::Second), true, 1)
    );
}

/// A lesson that is finished, and a past day's puzzle with notes.
fn add_fixtures_teaching(session: &mut super::Session) {
    send!(session, LessonEvent::Start(Lesson::Counting), LessonEvent::ShowAnswer);
    for _ in 1..Lesson::TASKS + Lesson::DRILLS {
        send!(session, LessonEvent::Next, LessonEvent::ShowAnswer);
    }
    send!(session, start(Request::DailyOf(GameKind::Puzzle, jiff::civil::date(2026, 5, 4))));
    session.flush();
    send!(
        session,
        NoteEvent::Open(1),
        PegMove::Place(5),
        PegMove::Choose(4),
        PegMove::Place(2),
        NoteEvent::Mark { row: 0, hole: 3 }
    );
}

/// A list and pictures that were added, and pictures in the decks folder.
fn add_fixtures_decks(session: &mut super::Session, folder: &Path) {
    let own = scratch();
    fs::write(own.path().join("Pets.csv"), "dog,Hund\ncat,Katze").unwrap();
    write_photos(&own.path().join("Trip"), &["Gran", "Sam"]);
    write_photos(&folder.join("decks/Zoo"), &["Gran", "Sam"]);
    for name in ["Pets.csv", "Trip"] {
        add_deck(session, &own.path().join(name), IfNameTaken::KeepBoth);
    }
    practise_first_deck(session, false);
    edit_first_deck(session, Edit::SetLanguage(Side::Second, "de".parse().ok()));
    edit_first_deck(session, type_in(0, Side::Second, "der Hund"));
    look(session);
    // A fixture must not name a folder of the machine that made it.
    for (path, bytes) in files(&folder.join("library")) {
        let text =
            String::from_utf8(bytes).unwrap().replace(own.path().to_str().unwrap(), "/photos");
        fs::write(folder.join("library").join(path), text).unwrap();
    }
}

#[test]
fn the_data_of_every_format_version_opens_whole() {
    for version in 1..=store::format::VERSION {
        let folder = folder_of(&fixture(version));
        let mut session = open(folder.path());
        let app = session.app();
        assert_eq!(app.notices().all(), []);
        assert_eq!(files(folder.path()), fixture(version), "opening changes nothing");
        assert!(app.household().find(&Name::player()).is_some_and(|player| !player.named));
        assert_eq!(app.household().window, Some(WindowSize { width: 1000, height: 700 }));
        assert_eq!(app.profile().name.as_str(), "Zoë");
        assert_eq!((app.settings().pace, app.settings().motion), (Pace::NextTap, false));
        assert_eq!(app.dialog_of(), Some(&GameDialog::Resume(Slot::regular(GameKind::CardMatch))));

        let (helped, mut games): (Vec<_>, Vec<_>) =
            app.history().records().iter().partition(|game| game.helped);
        let inherited: Vec<_> =
            games.extract_if(.., |game| !app.household().has(game.starter)).collect();
        let with_digits = |game: &mut &Record| matches!(&game.played, Played::Mastermind(game) if game.rules().has_digits());
        let with_digits: Vec<_> = games.extract_if(.., with_digits).collect();
        let Settings { language, text_size, high_contrast, muted, .. } = *app.settings();
        let expected = match version {
            4.. => (Some(Language::Ukrainian), 1.5, true, false),
            _ => (None, 1.0, false, true),
        };
        assert_eq!((language, text_size.factor(), high_contrast, !muted), expected);
        let decks =
            saved_decks(folder.path()).into_iter().map(|(_, deck)| deck).collect::<Vec<_>>();
        if version >= 5 {
            let Played::Mastermind(game) = &with_digits[0].played else { panic!() };
            assert_eq!([game.rows()[0].guess, game.secret()], [code("9012"), code("4071")]);
            let avatars = app.household().by_name().into_iter().map(|profile| profile.avatar);
            assert_eq!(avatars.collect::<Vec<_>>(), [Avatar::Panda, Avatar::Tiger]);
            let player = id_of(&session, "Player");
            assert_eq!((inherited.len(), inherited[0].outcome_for(player)), (1, Outcome::Lost));
            let whole = decks
                .iter()
                .filter(|own| own.pictures().all(|id| Pictures::new(folder.path()).has(id)))
                .map(|own| &own.name);
            assert_eq!(whole.collect::<Vec<_>>(), ["Pets", "Trip", "Zoo"]);
            let (pets, _) = app.decks().library().named("Pets").unwrap();
            let study = app.household().study(&app.household().profiles[&player], pets, now().date);
            let practised = study.standing(&decks[0].pairs);
            assert_eq!((practised.practised, practised.known), (1, 0));
            assert_eq!(decks[0].languages.both(), [None, "de".parse().ok()]);
            let Profile { lessons, games, .. } = &app.household().profiles[&player];
            let puzzle = &games[&Slot::daily(GameKind::Puzzle)];
            assert!(lessons.iter().eq(&[Lesson::Counting]));
            assert_eq!(puzzle.source.origin(), Some(Origin::Late(jiff::civil::date(2026, 5, 4))));
            let noted = puzzle.series().unwrap().notes.facts();
            let notes = [Fact::AtMost(Colour::at(1), 0), Fact::IsNot(1, Colour::at(4))];
            assert_eq!(noted[usize::from(version >= 6)..], notes);
            assert_eq!(matches!(noted[0], Fact::Is(3, _)), version >= 6);
        }
        if version >= 3 {
            let active = &app.household().find(&Name::player()).unwrap().games
                [&Slot::regular(GameKind::CardMatch)];
            let game = active.cards().unwrap();
            let scores = if version >= 5 { [0, 1, 0] } else { [1, 0, 0] };
            assert_eq!(game.seen().standing(active.source.mode().turns()).scores, scores);
            assert_eq!(game.cards().iter().filter(|word| word.wordless).count(), 3);
            assert_eq!(decks[0].pairs[1].words().both(), ["cat", "Katze"]);
        }
        if version >= 2 {
            let making = app.household().find(&Name::player()).unwrap().games[&Slot::default()]
                .making()
                .unwrap();
            assert_eq!(
                (helped.len(), making.secret(), making.rows().len()),
                (1, "33".parse().ok(), 1)
            );
        }
        games.sort_by_key(|game| game.starter == app.profile().id);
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

        let active = &app.profile().games;
        assert_eq!(active[&Slot::daily(GameKind::CardMatch)].cards().unwrap().flips(), [4]);
        let cards = active[&Slot::regular(GameKind::CardMatch)].cards().unwrap();
        assert_eq!((cards.score(), cards.tries_used(), cards.word(0)), (1, 2, Some("rowanberry")));

        play(&mut session, [Event::Open(Screen::Game(Slot::default()))]);
        play(&mut session, [PegMove::Choose(1)].map(Event::from).into_iter().chain(guess("446")));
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
    play(&mut session, [GameEvent::Continue]);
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
        assert_eq!((session.app().notices().all(), &lasting(session.app())), (&[][..], &whole));
        play(&mut session, [DISCARD]);
        drop(session);
        let (_, history, notices) = store::read(folder.path());
        assert_eq!((history.records().len(), notices), (whole.1.len() + 1, vec![]));
    }
}

#[test]
fn a_second_window_says_so_and_lets_nobody_play_or_type() {
    let folder = folder_of(&fixture(5));
    let first = open(folder.path());
    let launch =
        Launch { request: Some(Request::Daily(Some(GameKind::Mastermind))), ..Launch::default() };
    let mut second = session(folder.path(), Default::default(), &launch);
    assert_eq!(second.app().notices().all(), [Notice::SecondWindow]);
    drop(first);
    send!(
        second,
        Event::Back,
        fresh(Rules::default()),
        DISCARD,
        LibraryEvent::Open,
        LibraryEvent::AskCreate
    );
    assert_eq!(
        (second.app().screen(), second.app().dialog_of()),
        (Screen::Home, Some(&ShellDialog::CannotSave))
    );
    second.close();
    assert_eq!(files(folder.path()), fixture(5));
}

#[test]
fn a_deleted_profile_leaves_no_file_and_no_entry() {
    let folder = folder_of(&fixture(1));
    let mut session = open(folder.path());
    for id in session.app().household().profiles.clone().into_keys() {
        delete_profile(&mut session, id);
    }
    assert_eq!(session.app().history().halls().count(), 0);
    assert_eq!(session.app().profile().name, Name::player());
    drop(session);
    assert_eq!(files(folder.path()).len(), 2, "app.json and a new profile.json");
}

#[test]
fn games_together_outlast_the_profile_that_started_them() {
    let folder = scratch();
    let mut session = open(folder.path());
    play(&mut session, new_profile("Ann").into_iter().chain(new_profile("Ben")));
    let (ann, ben) = (id_of(&session, "Ann"), id_of(&session, "Ben"));
    win_together(&mut session, ann);
    send!(session, fresh(Rules::default()));
    win(&mut session, 1);
    let figures = |session: &super::Session| Statistics::all(session.app().history(), ann);
    let before = figures(&session);
    delete_profile(&mut session, ben);
    assert_eq!(figures(&session), before);
    drop(session);
    let mut session = open(folder.path());
    assert_eq!((figures(&session), session.app().history().records().len()), (before, 1));
    delete_profile(&mut session, ann);
    drop(session);
    assert_eq!(open(folder.path()).app().history().records(), []);
}

#[test]
fn in_a_replay_of_a_game_that_another_started_each_has_one_seat() {
    let folder = scratch();
    let mut session = open(folder.path());
    play(&mut session, new_profile("Ann").into_iter().chain(new_profile("Ben")));
    let (ann, ben) = (id_of(&session, "Ann"), id_of(&session, "Ben"));
    win_together(&mut session, ann);
    send!(session, ProfileEvent::Load(ann), past(session.app(), 0), GameEvent::Next);
    let seats = session.app().game().unwrap().source.mode().seats(ann);
    assert_eq!(seats, [Seat::Profile(ann), Seat::Profile(ben)]);
}

#[test]
fn the_order_of_play_decides_a_streak_when_the_clock_is_set_back() {
    let folder = scratch();
    let earlier = now();
    pass(Duration::from_secs(1800));
    let mut session = open(folder.path());
    let daily = start(Request::Daily(Some(GameKind::Mastermind)));
    send!(session, daily.clone());
    win(&mut session, 2);
    for event in [daily, MastermindEvent::AskGiveUp.into(), MastermindEvent::GiveUp.into()] {
        session.handle(event, earlier);
    }
    drop(session);
    let session = open(folder.path());
    let app = session.app();
    let outcomes: Vec<_> = app.history().records().iter().map(|game| game.outcome()).collect();
    assert_eq!(outcomes, [Outcome::Won, Outcome::Lost]);
    assert_eq!(app.history().streak(app.profile().id, now().date), 1);
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn a_restart_after_any_events_finds_all_as_it_was(
        runs in vec(vec(step(), 60), 4),
    ) {
        let folder = scratch();
        let mut before = None;
        for steps in runs {
            let mut session = open(folder.path());
            prop_assert_eq!(session.app().notices().all(), []);
            prop_assert!(before.is_none_or(|before| before == lasting(session.app())));
            for step in steps {
                send!(session, step.event(session.app()));
            }
            before = Some(lasting(session.app()));
        }
    }
}
