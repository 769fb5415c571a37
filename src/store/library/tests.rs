use std::{fs, ops::ControlFlow, path::Path, sync::Arc};

use super::*;
use crate::{
    import,
    practice::PairKey,
    store::format::VERSION,
    test_support::{files, fixture, folder_of, scratch, write_photos},
};

fn library(data: &Path) -> Library {
    fs::create_dir_all(data.join("decks")).unwrap();
    Library::new(data, Disk::default())
}

/// Returns the list, and how many pictures were read for it.
fn updated(library: &mut Library) -> (DeckList, usize) {
    let mut read = 0;
    let mut count = |_| {
        read += 1;
        ControlFlow::Continue(())
    };
    library.update(None, &mut count).unwrap();
    (library.list(), read)
}

fn add(library: &mut Library, file: &str, text: &str, if_taken: IfNameTaken) -> Added {
    let imported = import::read_list(file, text.as_bytes(), &Default::default()).unwrap();
    library.add(&imported, Path::new(file), if_taken).unwrap()
}

fn names(library: &Library) -> Vec<String> {
    library.list().decks.into_iter().map(|own| own.name).collect()
}

#[test]
fn the_decks_folder_is_read_again_when_it_changes_and_never_written() {
    let data = scratch();
    let mut library = library(data.path());
    let file = library.decks_folder().join("Week 2.txt");
    fs::write(library.decks_folder().join("empty.txt"), "").unwrap();
    for (text, pairs) in [("a\nb\n", 2), ("a\nb\nc\n", 3)] {
        fs::write(&file, text).unwrap();
        let (list, _) = updated(&mut library);
        assert_eq!(
            (list.decks[0].deck.capacity(), list.faults[0].0.as_str()),
            (pairs, "empty.txt")
        );
    }
    library.remove(library.list().decks[0].id).unwrap();
    assert_eq!(updated(&mut library).0.decks, []);
    assert_eq!(fs::read_to_string(&file).unwrap(), "a\nb\nc\n");
}

#[test]
fn only_the_photos_that_changed_are_read_again() {
    let data = scratch();
    let zoo = data.path().join("decks/Zoo");
    write_photos(&zoo, &["ape", "bear", "camel"]);
    let pairs_and_reads = || {
        let (list, read) = updated(&mut library(data.path()));
        (list.decks[0].deck.entries().len(), read)
    };
    assert_eq!([pairs_and_reads(), pairs_and_reads()], [(3, 3), (3, 0)]);
    fs::remove_file(zoo.join("bear.png")).unwrap();
    assert_eq!(pairs_and_reads(), (2, 0));
    write_photos(&zoo, &["deer"]);
    assert_eq!(pairs_and_reads(), (3, 1));
}

#[test]
fn reading_that_is_stopped_goes_on_where_it_was() {
    let data = scratch();
    write_photos(&data.path().join("decks/Zoo"), &["ape", "bear", "camel"]);
    let mut library = library(data.path());
    let mut stop_at_third = |progress: Progress| match progress.done {
        2 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    assert!(matches!(library.update(None, &mut stop_at_third), Err(Stopped::Interrupted)));
    assert_eq!(updated(&mut library).1, 1);
}

#[test]
fn no_two_decks_share_a_name_and_the_same_list_adds_nothing() {
    let data = scratch();
    let mut library = library(data.path());
    let first = add(&mut library, "Pets.txt", "dog\ncta", IfNameTaken::KeepBoth).id();
    for _ in 0..2 {
        add(&mut library, "pets.txt", "dog\ncow", IfNameTaken::KeepBoth);
        add(&mut library, "Animals.txt", "ant\nbee", IfNameTaken::KeepBoth);
    }
    let replaced = add(&mut library, "Pets.txt", "dog\ncat", IfNameTaken::Replace);
    assert_eq!(replaced, Added::Replaced(first, "Pets".into()));
    fs::write(library.decks_folder().join("Pets.txt"), "hen\nfox").unwrap();
    updated(&mut library);
    assert_eq!(names(&library), ["Animals 2", "Pets", "pets 2", "Pets 3"]);
}

#[test]
fn a_list_that_an_earlier_version_added_is_not_added_again() {
    for version in 3..VERSION {
        let data = folder_of(&fixture(version));
        let mut library = library(data.path());
        let added = add(&mut library, "Pets.csv", "dog,Hund\ncat,Katze", IfNameTaken::KeepBoth);
        assert!(matches!(added, Added::AlreadyThere(..)), "{version}: {added:?}");
    }
}

#[test]
fn a_deck_of_a_newer_version_is_named_and_never_written() {
    let data = scratch();
    let mut library = library(data.path());
    fs::write(library.decks_folder().join("Week.txt"), "a\nb").unwrap();
    add(&mut library, "Pets.txt", "dog\ncat", IfNameTaken::KeepBoth);
    let decks = updated(&mut library).0.decks;
    let newer = format!("{{\"version\":{}}}", VERSION + 1);
    for own in &decks {
        fs::write(data.path().join(layout::deck(own.id)), &newer).unwrap();
    }
    fs::write(library.decks_folder().join("Week.txt"), "a\nb\nc").unwrap();
    assert_eq!(updated(&mut library).0.faults.len(), 2);
    add(&mut library, "Pets.txt", "dog\ncat", IfNameTaken::Replace);
    for own in &decks {
        library.rename(own.id, "Other").unwrap();
        library.remove(own.id).unwrap();
    }
    let untouched = files(data.path()).into_values().filter(|bytes| bytes == newer.as_bytes());
    assert_eq!(untouched.count(), 2);
}

#[test]
fn what_systems_leave_in_the_decks_folder_is_no_deck_and_no_fault() {
    let data = scratch();
    let mut library = library(data.path());
    for name in [".DS_Store", "Thumbs.db", "desktop.ini", "~$Verbs.xlsx", "Pets.txt~"] {
        fs::write(library.decks_folder().join(name), "a\nb").unwrap();
    }
    assert_eq!(updated(&mut library).0, DeckList::default());
}

#[test]
fn an_exported_deck_is_the_same_deck_in_another_decks_folder_and_gets_lost_pictures_back() {
    let (data, other) = (scratch(), scratch());
    write_photos(&data.path().join("decks/Zoo"), &["ape", "bear"]);
    let mut teachers = library(data.path());
    let zoo = updated(&mut teachers).0.decks.remove(0);
    let mut pupils = library(other.path());
    let written = teachers.export(zoo.id, pupils.decks_folder()).unwrap();
    assert_eq!(written, other.path().join("decks/Zoo.zip"));
    for _ in 0..2 {
        let copy = updated(&mut pupils).0.decks.remove(0);
        assert_eq!((&copy.name, &copy.deck, copy.lacks_pictures), (&zoo.name, &zoo.deck, false));
        fs::remove_dir_all(other.path().join("pictures")).unwrap();
    }
    let second = teachers.export(zoo.id, pupils.decks_folder()).unwrap();
    assert_eq!(second, other.path().join("decks/Zoo 2.zip"));
}

fn keys_by_word(library: &Library) -> Vec<(String, PairKey)> {
    let pairs = library.list().decks.remove(0).pairs;
    let mut keys: Vec<_> = pairs.iter().map(|pair| (pair.words[0].clone(), pair.key)).collect();
    keys.sort();
    keys
}

#[test]
fn a_pair_keeps_its_key_when_its_list_is_corrected_reordered_or_swapped() {
    let lists = [
        "ant,Ameise\nbee,Bine\ncta,Katze",
        "cat,Katze\nbee,Biene\nowl,Eule\nant,Ameise",
        "Ameise,ant\nBiene,bee\nKatze,cat",
    ];
    for is_in_folder in [false, true] {
        let data = scratch();
        let mut library = library(data.path());
        let keys = lists.map(|list| {
            if is_in_folder {
                fs::write(library.decks_folder().join("Week.csv"), list).unwrap();
                updated(&mut library);
            } else {
                add(&mut library, "Week.csv", list, IfNameTaken::Replace);
            }
            keys_by_word(&library).into_iter().take(3).map(|(_, key)| key).collect::<Vec<_>>()
        });
        assert!(keys[0] == keys[1] && keys[1] == keys[2], "{keys:?}");
    }
}

#[test]
fn an_edited_pair_keeps_its_key_and_an_unfinished_one_is_kept_but_not_played() {
    let data = scratch();
    let mut library = library(data.path());
    let id = add(&mut library, "Week.csv", "ant,Ameise\nbea,Bine", IfNameTaken::KeepBoth).id();
    let before = keys_by_word(&library);
    let mut text = DeckText::clone(&library.list().decks[0].text);
    Arc::make_mut(&mut text.rows[1]).words = [" bee".into(), "Biene ".into()];
    text.rows.push(TextRow { words: ["cat".into(), String::new()], ..TextRow::default() }.into());
    text.rows.push(TextRow::default().into());
    library.edit(id, &text).unwrap();
    assert_eq!(keys_by_word(&library), [before[0].clone(), ("bee".into(), before[1].1)]);
    assert_eq!(library.list().decks[0].text.rows.last().unwrap().words, ["cat", ""]);
}

#[test]
fn removing_photos_spares_those_that_another_deck_has() {
    let (data, photos) = (scratch(), scratch());
    let mut library = library(data.path());
    let ids = [("Zoo", &["ape", "bear", "camel"][..]), ("Farm", &["ape", "bear"])].map(
        |(name, animals)| {
            let folder = photos.path().join(name);
            write_photos(&folder, animals);
            let imported = import::read(&folder, &Default::default()).unwrap();
            library.add(&imported, &folder, IfNameTaken::KeepBoth).unwrap().id()
        },
    );
    let copies = || fs::read_dir(data.path().join("pictures")).unwrap().count();
    let mut farm = DeckText::clone(&library.list().decks[0].text);
    for (id, left) in [(ids[0], 2), (ids[1], 0)] {
        library.remove_pictures(id).unwrap();
        library.remove(id).unwrap();
        assert_eq!(copies(), left);
        // A picture that was taken off a card goes with its deck too.
        Arc::make_mut(&mut farm.rows[0]).picture = None;
        library.edit(ids[1], &farm).unwrap();
    }
}

#[test]
fn a_list_that_another_program_replaces_under_the_editor_is_kept_beside_it() {
    let data = scratch();
    let (mut window, mut other) = (library(data.path()), library(data.path()));
    let id = add(&mut window, "Week.csv", "ant,Ameise\nbee,Bine", IfNameTaken::KeepBoth).id();
    let mut text = DeckText::clone(&window.list().decks[0].text);
    let mut correct = |word: &str| {
        Arc::make_mut(&mut text.rows[1]).words[1] = word.into();
        window.edit(id, &text).unwrap();
    };
    correct("Bien");
    add(&mut other, "Week.csv", "owl,Eule\ncat,Katze", IfNameTaken::Replace);
    correct("Biene");
    correct("die Biene");
    let last_words = |own: &OwnDeck| (own.name.clone(), own.pairs[1].words[1].clone());
    let found: Vec<_> = other.list().decks.iter().map(last_words).collect();
    assert_eq!(found, [("Week".into(), "die Biene".into()), ("Week 2".into(), "Katze".into())]);
}
