//! The players' own decks, from a file to a game.

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use super::{Session, add_deck, contents, look, send};
use crate::{
    app::{Event, GameEvent, Launch, LibraryEvent, Screen},
    deal::GameKind,
    store::Notice,
    test_support::*,
    words::IfNameTaken::KeepBoth,
};

fn write_list(data: &Path, words: &str) {
    fs::create_dir_all(data.join("decks")).unwrap();
    fs::write(data.join("decks/Pets.txt"), words).unwrap();
}

fn play_first_deck(session: &mut Session) {
    let (first, _) = look(session)[0];
    send!(session, LibraryEvent::Play(first));
    session.flush();
}

fn dealt(session: &Session) -> Vec<String> {
    let cards = session.app().cards().unwrap().cards();
    let mut words: Vec<String> = cards.iter().map(|word| word.text.clone()).collect();
    words.sort();
    words.dedup();
    words
}

#[test]
fn a_deck_that_is_added_just_before_quitting_is_there() {
    let (home, data) = (scratch(), scratch());
    write_photos(&home.path().join("Trip"), &["Gran", "Sam"]);
    let mut session = open(data.path());
    add_deck(&mut session, &home.path().join("Trip"), KeepBoth);
    drop(session);
    assert_eq!(contents(&look(&mut open(data.path()))), [("Trip".into(), "Gran Sam".into())]);
}

#[test]
fn a_deck_that_cannot_be_saved_is_said_after_my_words_is_closed() {
    let (home, data, steps) = (scratch(), scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
    fs::write(home.path().join("Pets.txt"), "dog\ncat").unwrap();
    let mut session = session(data.path(), disk_with(&steps), &Launch::default());
    steps.store(0, SeqCst);
    add_deck(&mut session, &home.path().join("Pets.txt"), KeepBoth);
    send!(session, Event::Open(Screen::Home));
    session.close();
    assert!(matches!(session.app().notices().all(), [Notice::Failing(_)]));
}

#[test]
fn a_new_game_deals_the_word_that_was_just_corrected() {
    let data = scratch();
    write_list(data.path(), "dog\ncta");
    let mut session = open(data.path());
    play_first_deck(&mut session);
    write_list(data.path(), "dog\ncat");
    send!(session, GameEvent::NewGame);
    session.flush();
    assert_eq!(dealt(&session), ["cat", "dog"]);
}

#[test]
fn play_right_after_the_start_deals_the_last_deck_while_photos_are_still_unread() {
    let data = scratch();
    write_list(data.path(), "dog\ncat");
    play_first_deck(&mut open(data.path()));
    write_photos(&data.path().join("decks/Zoo"), &["ape", "bear", "camel"]);
    let mut session =
        Session::open(Some(data.path()), Default::default(), &Launch::default(), 1, now());
    send!(session, GameEvent::Play(GameKind::CardMatch));
    session.flush();
    assert_eq!((session.app().dialog(), dealt(&session)), (None, vec!["cat".into(), "dog".into()]));
}

#[test]
fn deleted_pictures_come_back_from_their_folders() {
    let (home, data) = (scratch(), scratch());
    write_photos(&home.path().join("Trip"), &["Gran", "Sam"]);
    write_photos(&data.path().join("decks/Zoo"), &["ape", "bear"]);
    let mut session = open(data.path());
    add_deck(&mut session, &home.path().join("Trip"), KeepBoth);
    play_first_deck(&mut session);
    drop(session);
    let pictures = data.path().join("pictures");
    let before = files(&pictures);
    fs::remove_dir_all(&pictures).unwrap();
    assert_eq!(open(data.path()).app().notices().all(), []);
    assert_eq!((before.len(), files(&pictures)), (4, before));
}

#[test]
fn pictures_that_cannot_come_back_are_said_until_their_folder_is_added_again() {
    let (home, data) = (scratch(), scratch());
    write_photos(&home.path().join("Trip"), &["Gran", "Sam"]);
    let mut session = open(data.path());
    add_deck(&mut session, &home.path().join("Trip"), KeepBoth);
    session.flush();
    fs::remove_dir_all(data.path().join("pictures")).unwrap();
    fs::create_dir(home.path().join("moved")).unwrap();
    fs::rename(home.path().join("Trip"), home.path().join("moved/Trip")).unwrap();
    look(&mut session);
    assert_eq!(session.app().notices().all(), [Notice::PicturesMissing("Trip".into())]);
    add_deck(&mut session, &home.path().join("moved/Trip"), KeepBoth);
    assert_eq!((look(&mut session).len(), session.app().notices().all()), (1, &[][..]));
}

#[test]
fn a_deck_cannot_be_given_the_name_of_another() {
    let (home, data) = (scratch(), scratch());
    write_list(data.path(), "dog\ncat");
    fs::write(home.path().join("Verbs.txt"), "go\nsee").unwrap();
    let mut session = open(data.path());
    add_deck(&mut session, &home.path().join("Verbs.txt"), KeepBoth);
    for taken in ["PETS", "Animals"] {
        let verbs = look(&mut session)[1].0;
        send!(
            session,
            LibraryEvent::Edit(verbs),
            LibraryEvent::AskRename(verbs),
            LibraryEvent::Name(taken.into())
        );
        assert_eq!(look(&mut session)[1].1.name, "Verbs");
    }
}
