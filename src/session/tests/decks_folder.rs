//! The lists and photos that players put in the decks folder.

use std::{fs, ops::ControlFlow, path::Path};

use super::{
    contents, finish_sitting, look, practise_first_deck, practised, remove_deck, send, try_cards,
};
use crate::{
    app::{ImportEvent, LibraryEvent},
    export,
    store::{DecksFolder, Pictures, Progress, Scope},
    test_support::*,
    words::{Doubt, Library, Setting},
};

fn write(data: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(data.join("decks")).unwrap();
    fs::write(data.join("decks").join(name), bytes).unwrap();
}

/// Returns how many pictures were read. It stops before the one with the index `stop`.
fn pictures_read(folder: &mut DecksFolder, library: &mut Library, stop: usize) -> usize {
    let mut read = 0;
    let mut watch = |progress: Progress| {
        if progress.done == stop {
            return ControlFlow::Break(());
        }
        read += 1;
        ControlFlow::Continue(())
    };
    let looked = folder.look(library, Scope::All, &mut watch, &mut |_| {});
    assert_eq!(looked.is_ok(), stop == usize::MAX);
    read
}

#[test]
fn it_is_read_again_when_it_changes_and_never_written() {
    let data = scratch();
    let mut session = open(data.path());
    for stray in [".DS_Store", "Thumbs.db", "desktop.ini", "~$Verbs.xlsx", "Pets.txt~"] {
        write(data.path(), stray, "a\nb");
    }
    write(data.path(), "empty.txt", "");
    for text in ["a\nb", "a\nb\nc"] {
        write(data.path(), "Week 2.txt", text);
        assert_eq!(contents(&look(&mut session)), [("Week 2".into(), text.replace('\n', " "))]);
        assert!(session.app().decks().refused().keys().eq(["empty.txt"]));
    }
    let (id, _) = look(&mut session)[0];
    remove_deck(&mut session, id, false);
    drop(session);
    let mut session = open(data.path());
    assert_eq!(look(&mut session), []);
    assert_eq!(fs::read_to_string(data.path().join("decks/Week 2.txt")).unwrap(), "a\nb\nc");
    write(data.path(), "Week 2.txt", "a\nd");
    assert_eq!(look(&mut session)[0].0, id);
}

#[test]
fn only_the_photos_that_changed_are_read_again_and_reading_goes_on_where_it_was_stopped() {
    let data = scratch();
    let (zoo, library) = (data.path().join("decks/Zoo"), &mut Library::default());
    let folder = &mut DecksFolder::new(data.path(), Pictures::new(data.path()));
    write_photos(&zoo, &["ape", "bear", "camel"]);
    assert_eq!(
        [2, usize::MAX, usize::MAX].map(|stop| pictures_read(folder, library, stop)),
        [2, 1, 0]
    );
    fs::remove_file(zoo.join("bear.png")).unwrap();
    write_photos(&zoo, &["deer"]);
    assert_eq!(pictures_read(folder, library, usize::MAX), 1);
    assert_eq!(contents(&super::listed(library))[0].1, "ape camel deer");
}

#[test]
fn a_zip_gives_way_as_a_folder_does_and_gives_lost_pictures_back() {
    let (teachers, pupils) = (scratch(), scratch());
    write_photos(&teachers.path().join("decks/Zoo"), &["ape", "bear", "camel"]);
    let (_, zoo) = look(&mut open(teachers.path())).remove(0);
    write(
        pupils.path(),
        "Zoo.zip",
        export::Output::Zip.bytes(&zoo, |id| Pictures::new(teachers.path()).read(id)).unwrap(),
    );
    let folder = &mut DecksFolder::new(pupils.path(), Pictures::new(pupils.path()));
    assert_eq!(
        [2, usize::MAX].map(|stop| pictures_read(folder, &mut Library::default(), stop)),
        [2, 1]
    );
    for _ in 0..2 {
        assert_eq!(look(&mut open(pupils.path()))[0].1.pairs, zoo.pairs);
        assert_eq!(
            files(&pupils.path().join("pictures")),
            files(&teachers.path().join("pictures"))
        );
        fs::remove_dir_all(pupils.path().join("pictures")).unwrap();
    }
}

#[test]
fn progress_outlasts_corrections_and_then_a_new_name_for_the_file() {
    for is_away_for_a_start in [false, true] {
        let data = scratch();
        write(data.path(), "Week.csv", "ant,Ameise\nbee,Bine\ncta,Katze");
        let mut session = open(data.path());
        practise_first_deck(&mut session, true);
        finish_sitting(&mut session);
        write(data.path(), "Week.csv", "ant,Ameise\nbee,Biene\ncat,Katze");
        look(&mut session);
        drop(session);
        fs::rename(data.path().join("decks/Week.csv"), data.path().join("away.csv")).unwrap();
        if is_away_for_a_start {
            assert_eq!(look(&mut open(data.path())), []);
        }
        fs::rename(data.path().join("away.csv"), data.path().join("decks/Week 1.csv")).unwrap();
        assert_eq!(practised(&mut open(data.path())), ["ant", "bee", "cat"]);
    }
}

#[test]
fn a_list_that_needs_a_look_says_so_and_keeps_the_answer_that_it_is_given() {
    let data = scratch();
    let mut session = open(data.path());
    let state = |session: &mut super::Session| {
        let (_, deck) = look(session).remove(0);
        (deck.file().unwrap().doubt, deck.pairs[0].words().both().join("="))
    };
    write(data.path(), "Week.csv", "dog,Hund\ncat\nowl,Eule\nfox,Fuchs");
    assert_eq!(state(&mut session), (Doubt::RowsLeftOut, "dog=Hund".into()));
    let three = "English,German,French\ndog,Hund,chien\ncat,Katze,chat";
    write(data.path(), "Week.csv", three);
    assert_eq!(state(&mut session), (Doubt::Guessed, "dog=Hund".into()));
    let (id, _) = look(&mut session)[0];
    for event in [
        ImportEvent::Check(id),
        ImportEvent::ReadAgain(Setting::Columns("1,3".parse().unwrap())),
        ImportEvent::Accept,
    ] {
        send!(session, event);
        session.flush();
    }
    drop(session);
    write(data.path(), "Week.csv", format!("{three}\nowl,Eule,hibou"));
    assert_eq!(state(&mut open(data.path())), (Doubt::None, "dog=chien".into()));
}

#[test]
fn the_photos_and_names_of_a_deleted_folder_go_once_no_game_has_them() {
    let data = scratch();
    write_photos(&data.path().join("decks/Class"), &["Anna", "Boris"]);
    let mut session = open(data.path());
    practise_first_deck(&mut session, true);
    let (id, _) = look(&mut session)[0];
    send!(session, LibraryEvent::Play(id));
    session.flush();
    try_cards(&mut session, true);
    drop(session);
    fs::remove_dir_all(data.path().join("decks/Class")).unwrap();
    let mut session = open(data.path());
    assert_eq!(files(&data.path().join("pictures")).len(), 2);
    send!(session, crate::app::GameEvent::Continue);
    try_cards(&mut session, true);
    session.flush();
    assert_eq!(files(&data.path().join("pictures")).len(), 0);
    for (path, bytes) in files(data.path()) {
        let is_game = path.ends_with("history.jsonl") || path.ends_with("card-match.json");
        let text = String::from_utf8(bytes).unwrap();
        assert!(is_game || !text.contains("Anna") && !text.contains("Boris"), "{path:?}");
    }
}
