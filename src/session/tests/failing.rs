//! Every step of every write fails in turn.

use std::{
    fs, io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use super::{
    Session, add_deck, contents, delete_profile, edit_first_deck, id_of, listed, look,
    practise_first_deck, remove_deck, send, type_in, win_together,
};
use crate::{
    app::{
        Edit, EditorEvent, Event, FileEvent, GameEvent, Launch, LibraryEvent, Naming, ProfileEvent,
        Purpose,
    },
    mastermind::Rules,
    player::{Outcome, Slot},
    store::{self, Disk, Notice, Pictures},
    test_support::*,
    words::{IfNameTaken, Side},
};

/// The disk dies for good at each step in turn, while a series is won, abandoned and begun.
#[test]
fn whichever_write_step_fails_a_restart_finds_a_state_that_was_reached() {
    for fatal_step in 0.. {
        let (folder, steps) = (scratch(), Arc::new(AtomicUsize::new(fatal_step)));
        let mut session = session(folder.path(), disk_with(&steps), &Launch::default());
        let summary = |session: &Session| {
            let game = session.app().profile().games.get(&Slot::default());
            let outcomes = session.app().history().records().iter().map(|game| game.outcome());
            (store::format::write_slot(game, &[]), outcomes.collect::<Vec<_>>())
        };
        let rules = Rules::new(1, 3, 5).unwrap();
        let wrong = (rules.secret(42, 1).pegs()[0].key() % 3 + 1).to_string();
        let script = [board(rules, 2, 42)].into_iter().chain(guess(rules.secret(42, 0)));
        let script = script.chain([Event::from(GameEvent::Next)]).chain(guess(wrong));
        // The states that the disk may hold: the last one saved whole, and the one after it.
        let mut reached = vec![summary(&session)];
        for event in script.chain([board(rules, 1, 7), DISCARD]) {
            let failed_before = !session.app().notices().all().is_empty();
            play(&mut session, [event]);
            session.flush();
            if session.app().notices().all().is_empty() {
                reached.clear();
            }
            if !failed_before {
                reached.push(summary(&session));
            }
        }
        let never_failed = session.app().notices().all().is_empty();
        drop(session);
        for _ in 0..2 {
            let session = open(folder.path());
            assert_eq!(session.app().notices().all(), [], "step {fatal_step}");
            assert!(reached.contains(&summary(&session)), "step {fatal_step}");
        }
        if never_failed {
            assert_eq!(reached[0].1, [Outcome::Won, Outcome::Abandoned]);
            assert!(fatal_step > 30);
            break;
        }
    }
}

/// Each changes one thing. The path is a folder of the player's own, with `data` in it.
const CHANGES: [fn(&mut Session, &Path); 19] = [
    |s, _| play(s, new_profile("Ann")),
    |s, _| play(s, new_profile("Ben")),
    |s, _| win_together(s, id_of(s, "Ann")),
    |s, _| {
        let rename = ProfileEvent::AskName(Naming::Rename(id_of(s, "Ann")));
        send!(s, rename, ProfileEvent::SetName("Anna".into()));
    },
    |s, _| delete_profile(s, id_of(s, "Ben")),
    |s, home| add_list(s, home, "dog\ncat"),
    |s, home| add_list(s, home, "dog\ncow"),
    |s, _| _ = edit_first_deck(s, type_in(0, Side::First, "doe")),
    |s, _| send!(s, EditorEvent::Paste("hen\nfox\nowl".into())),
    |s, _| send!(s, Edit::Undo),
    |s, home| {
        write_photos(home, &["Rex"]);
        send!(s, FileEvent::Use(home.join("Rex.png"), Purpose::Picture(0)));
    },
    |s, _| practise_first_deck(s, false),
    |s, home| {
        write_photos(&home.join("Trip"), &["Gran", "Sam"]);
        add_deck(s, &home.join("Trip"), IfNameTaken::KeepBoth);
    },
    |s, home| {
        write_photos(&home.join("data/decks/Zoo"), &["ape", "bear"]);
        look(s);
    },
    |s, home| {
        write_photos(&home.join("data/decks/Zoo"), &["camel"]);
        look(s);
    },
    |s, _| {
        let (first, _) = look(s)[0];
        send!(
            s,
            LibraryEvent::Edit(first),
            LibraryEvent::AskRename(first),
            LibraryEvent::Name("Animals of ours".into())
        );
    },
    |s, _| {
        let (first, _) = look(s)[0];
        remove_deck(s, first, false);
    },
    |s, home| {
        fs::remove_dir_all(home.join("data/decks/Zoo")).unwrap();
        look(s);
    },
    |s, _| {
        send!(s, LibraryEvent::Open, LibraryEvent::AskCreate, LibraryEvent::Name("Typed".into()));
    },
];

fn add_list(session: &mut Session, home: &Path, words: &str) {
    fs::write(home.join("Pets.txt"), words).unwrap();
    add_deck(session, &home.join("Pets.txt"), IfNameTaken::Replace);
}

/// Each profile's name with its numbers of games and of practised pairs, each deck's name and
/// words, and how many pictures the decks have.
type Stored = (Vec<(String, usize, usize)>, Vec<(String, String)>, usize);

fn stored(home: &Path) -> Stored {
    let (household, history, notices) = store::read(&home.join("data"));
    let (library, deck_notices) = store::read_library(&home.join("data"));
    assert_eq!((notices, deck_notices), (vec![], vec![]));
    let (decks, files) = (listed(&library), Pictures::new(&home.join("data")));
    let pictures: Vec<_> = decks.iter().flat_map(|(_, deck)| deck.pictures()).collect();
    assert!(pictures.iter().all(|id| files.has(id)));
    let profiles = household.by_name().into_iter();
    let profiles = profiles.map(|profile| {
        (
            profile.name.to_string(),
            history.count(profile.id),
            household.learnt_by(profile.id).iter().len(),
        )
    });
    (profiles.collect(), contents(&decks), pictures.len())
}

/// What is stored before the first change, and after each.
fn stored_when_all_goes_well() -> Vec<Stored> {
    let home = scratch();
    let mut session = open(&home.path().join("data"));
    let mut states = vec![stored(home.path())];
    for change in CHANGES {
        change(&mut session, home.path());
        session.flush();
        states.push(stored(home.path()));
        assert_ne!(states[states.len() - 1], states[states.len() - 2]);
    }
    states
}

/// Returns how many changes were saved before the first that failed, or `None` if none did.
fn change_until_one_fails(session: &mut Session, home: &Path) -> Option<usize> {
    CHANGES.iter().position(|change| {
        change(session, home);
        session.flush();
        session.app().notices().failure().is_some()
    })
}

#[test]
fn whichever_step_fails_profiles_decks_and_pictures_that_were_saved_are_there() {
    let states = stored_when_all_goes_well();
    for fatal_step in 0.. {
        let (home, steps) = (scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
        let mut session = session(&home.path().join("data"), disk_with(&steps), &Launch::default());
        steps.store(fatal_step, SeqCst);
        let Some(saved) = change_until_one_fails(&mut session, home.path()) else {
            assert_eq!(Some(&stored(home.path())), states.last(), "no failure goes unsaid");
            assert!(fatal_step > 60, "{fatal_step}");
            break;
        };
        drop(session);
        assert!(states[saved..=saved + 1].contains(&stored(home.path())), "step {fatal_step}");
        assert_eq!(open(&home.path().join("data")).app().notices().all(), []);
        assert!(states[saved..=saved + 1].contains(&stored(home.path())), "step {fatal_step}");
    }
}

#[test]
fn whichever_step_fails_the_change_is_saved_once_the_disk_works_again() {
    let states = stored_when_all_goes_well();
    for fatal_step in 0.. {
        let (home, steps) = (scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
        let mut session = session(&home.path().join("data"), disk_with(&steps), &Launch::default());
        steps.store(fatal_step, SeqCst);
        let Some(saved) = change_until_one_fails(&mut session, home.path()) else { break };
        steps.store(usize::MAX, SeqCst);
        session.flush();
        assert_eq!(session.app().notices().all(), [], "step {fatal_step}");
        assert_eq!(stored(home.path()), states[saved + 1], "step {fatal_step}");
    }
}

#[test]
fn a_failure_names_its_file_and_its_cause() {
    let folder = scratch();
    let disk = Disk::watched(|_| Err(io::Error::other("the disk is on fire")));
    let session = session(folder.path(), disk, &Launch::default());
    let expected = Notice::Failing("profile.json: the disk is on fire".into());
    assert_eq!(session.app().notices().all(), [expected]);
}

#[test]
fn a_folder_that_cannot_be_made_at_the_start_is_saved_to_once_it_can() {
    let home = scratch();
    fs::write(home.path().join("in the way"), "").unwrap();
    let folder = home.path().join("in the way/data");
    let mut session = open(&folder);
    send!(session, fresh(Rules::default()));
    win(&mut session, 2);
    session.flush();
    assert!(session.app().notices().failure().is_some());
    fs::remove_file(home.path().join("in the way")).unwrap();
    session.flush();
    assert_eq!(session.app().notices().all(), []);
    assert_eq!(store::read(&folder).1.records().len(), 1);
}
