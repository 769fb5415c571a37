//! A deck's file is damaged, changed or removed, and the deck is not lost.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use super::{
    Session, add_deck, contents, edit_first_deck, look, paste_deck, remove_deck, saved_decks, send,
    type_in,
};
use crate::{
    app::{Edit, FileEvent, Launch, Purpose},
    import,
    session::Shelf,
    store::{
        Notice,
        format::{VERSION, salvage_deck},
    },
    test_support::*,
    words::{IfNameTaken, Reading, Side},
};

const PETS: &str = "dog,Hund\ncat,Katze\ncow,Kuh";

fn deck_file(data: &Path) -> PathBuf {
    data.join("library").join(files(&data.join("library")).into_keys().next().unwrap())
}

/// The editor is open on a deck whose first pair has a picture.
fn editing_pets(data: &Path, disk: crate::store::Disk) -> Session {
    let (mut session, photos) = (session(data, disk, &Launch::default()), scratch());
    paste_deck(&mut session, "Pets", PETS);
    edit_first_deck(&mut session, Edit::AddRow);
    write_photos(photos.path(), &["Rex"]);
    send!(session, FileEvent::Use(photos.path().join("Rex.png"), Purpose::Picture(0)));
    session.flush();
    session
}

fn replace_by_command(data: &Path, list: &str) {
    let mut shelf = Shelf::open(data);
    shelf.library.add(
        import::read_text("Pets", list, &Reading::default()).unwrap().deck,
        IfNameTaken::Replace,
    );
    shelf.save().unwrap();
}

#[test]
fn whatever_happens_to_its_file_under_the_editor_a_deck_is_written_back() {
    let mut mishaps: Vec<fn(&Path)> = vec![
        |data| fs::remove_file(deck_file(data)).unwrap(),
        |data| fs::write(deck_file(data), "{\"version\":6,\"na").unwrap(),
        |data| {
            ["library", "pictures"]
                .iter()
                .for_each(|name| fs::remove_dir_all(data.join(name)).unwrap())
        },
    ];
    // Wine cannot remove a folder with an open file, as `outside.rs` explains.
    if std::env::var_os("WINELOADER").is_none() {
        mishaps.push(|data| fs::remove_dir_all(data).unwrap());
    }
    for mishap in mishaps {
        let data = scratch();
        drop(editing_pets(data.path(), Default::default()));
        let mut session = open(data.path());
        paste_deck(&mut session, "Verbs", "go,gehen\nsee,sehen");
        edit_first_deck(&mut session, Edit::AddRow);
        let pictures = files(&data.path().join("pictures"));
        mishap(data.path());
        send!(session, type_in(1, Side::First, "kitten"));
        session.flush();
        look(&mut session);
        let expected =
            [("Pets".into(), "dog kitten cow".into()), ("Verbs".into(), "go see".into())];
        assert_eq!(contents(&saved_decks(data.path())), expected);
        assert_eq!(files(&data.path().join("pictures")), pictures);
    }
}

#[test]
fn one_bad_byte_costs_one_pair_at_most_and_the_file_is_kept() {
    let data = scratch();
    paste_deck(&mut open(data.path()), "Pets", PETS);
    let file = deck_file(data.path());
    let old = r#"{"version":5,"name":"Pets","stamp":null,"removed":false,"pairs":[["dog","Hund",null],["cat","Katze",null],["cow","Kuh",null]]}"#;
    for whole in [fs::read(&file).unwrap(), old.into()] {
        for at in sample(0..whole.len(), 40) {
            let mut damaged = whole.clone();
            damaged[at] = [0, 0xFF][at % 2];
            fs::write(&file, &damaged).unwrap();
            let mut session = open(data.path());
            let [Notice::Damaged { copy, .. }] = session.app().notices().all() else {
                panic!("{at}")
            };
            assert_eq!(fs::read(copy).unwrap(), damaged);
            let decks = look(&mut session);
            let is_sound = |words: &&str| {
                decks[0].1.pairs.iter().any(|pair| pair.words().both().join(",") == *words)
            };
            assert!(PETS.lines().filter(is_sound).count() >= 2, "{at}: {decks:?}");
            assert_eq!(saved_decks(data.path()), decks);
        }
    }
}

#[test]
fn damage_to_an_old_deck_moves_no_key_to_another_pair() {
    let old = r#"{"version":5,"name":"P","pairs":[["a","b",null],["c","d",null],["e","f",null]],"keys":{"1":"7"}}"#;
    let keys = |text: String| {
        salvage_deck(text.as_bytes()).pairs.iter().map(|pair| pair.key.0 == 7).collect::<Vec<_>>()
    };
    assert_eq!(keys(old.into()), [false, true, false]);
    for lost in ["\"b\"", "\"d\""] {
        assert_eq!(keys(old.replace(lost, "x")), [false, false]);
    }
}

#[test]
fn what_another_program_saves_is_taken_in_or_under_the_editor_kept_as_a_second_deck() {
    let data = scratch();
    let mut session = editing_pets(data.path(), Default::default());
    replace_by_command(data.path(), "owl,Eule\nfox,Fuchs");
    send!(session, type_in(0, Side::First, "do"), type_in(0, Side::First, "doe"));
    session.flush();
    let both = [("Pets".into(), "doe cat cow".into()), ("Pets 2".into(), "owl fox".into())];
    assert_eq!(contents(&saved_decks(data.path())), both);
    assert_eq!(files(&data.path().join("conflicts")).len(), 1);

    look(&mut session);
    replace_by_command(data.path(), "ant,Ameise\nbee,Biene");
    assert_eq!(contents(&look(&mut session))[0].1, "ant bee");
    edit_first_deck(&mut session, type_in(0, Side::First, "an ant"));
    session.flush();
    assert_eq!((saved_decks(data.path()).len(), session.app().notices().all()), (2, &[][..]));
}

#[test]
fn with_a_full_disk_an_export_holds_what_is_on_screen() {
    let (data, home, steps) = (scratch(), scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
    let mut session = editing_pets(data.path(), disk_with(&steps));
    steps.store(0, SeqCst);
    write_photos(home.path(), &["Tom"]);
    send!(
        session,
        type_in(1, Side::First, "kitten"),
        FileEvent::Use(home.path().join("Tom.png"), Purpose::Picture(1))
    );
    session.flush();
    for _ in 0..2 {
        send!(session, FileEvent::Use(home.path().join("Week 3"), Purpose::Export));
        session.flush();
    }
    assert!(session.app().notices().failure().is_some());
    for name in ["Week 3.zip", "Week 3 2.zip"] {
        let read = import::read(&home.path().join(name), &Reading::default()).unwrap();
        assert!(read.deck.has_same_cards(&look(&mut session)[0].1) && read.pictures.len() == 2);
    }
}

#[test]
fn a_deck_of_a_newer_version_is_left_out_and_never_written() {
    let data = scratch();
    paste_deck(&mut open(data.path()), "Pets", PETS);
    let (file, newer) = (deck_file(data.path()), format!("{{\"version\":{}}}", VERSION + 1));
    fs::write(&file, &newer).unwrap();
    let mut session = open(data.path());
    assert_eq!((look(&mut session), session.app().decks().library().reserved().len()), (vec![], 1));
    paste_deck(&mut session, "Pets", PETS);
    assert_eq!((saved_decks(data.path()).len(), fs::read_to_string(file).unwrap()), (1, newer));
}

#[test]
fn a_list_that_an_earlier_version_added_is_not_added_again() {
    for version in 3..=4 {
        let data = folder_of(&fixture(version));
        paste_deck(&mut open(data.path()), "Pets", "dog,Hund\ncat,Katze");
        assert_eq!(files(data.path()), fixture(version));
    }
}

#[test]
fn removing_photos_spares_those_that_another_deck_has_and_takes_former_ones() {
    let (data, home) = (scratch(), scratch());
    let mut session = open(data.path());
    for (name, animals) in [("Farm", &["ape", "bear"][..]), ("Zoo", &["ape", "bear", "camel"])] {
        write_photos(&home.path().join(name), animals);
        add_deck(&mut session, &home.path().join(name), IfNameTaken::KeepBoth);
    }
    for (place, left) in [(1, 2), (0, 0)] {
        let (id, _) = look(&mut session)[place];
        remove_deck(&mut session, id, true);
        if place == 1 {
            edit_first_deck(&mut session, Edit::SetPicture(0, None));
        }
        session.flush();
        assert_eq!(files(&data.path().join("pictures")).len(), left);
    }
}

#[test]
fn a_picture_that_an_earlier_release_kept_with_its_metadata_loses_it() {
    let data = scratch();
    drop(editing_pets(data.path(), Default::default()));
    let (name, bytes) = files(&data.path().join("pictures")).pop_first().unwrap();
    let file = data.path().join("pictures").join(name);
    fs::write(&file, [&bytes[..2], b"\xFF\xFE\x00\x08at 52N", &bytes[2..]].concat()).unwrap();
    drop(open(data.path()));
    let after = fs::read(file).unwrap();
    assert!(
        image::load_from_memory(&after).is_ok() && !String::from_utf8_lossy(&after).contains("52N")
    );
}
