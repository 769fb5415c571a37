//! Damaged files and failing disks lose nothing.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use pegs_and_pairs::{
    app::{Event, Launch, Session},
    mailbox::Waker,
    mastermind::Rules,
    player::{Outcome, Slot},
    store::{self, Disk, Notice, Store, format::VERSION},
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    saving::{files, fixture, folder_of, lasting, open, play, win},
    support::{Ui, board, fresh, guess, now, scratch, session},
};

/// Opens a folder in which one file has these bytes, and plays in it.
fn assert_survives(whole: &BTreeMap<PathBuf, Vec<u8>>, path: &Path, bytes: Vec<u8>) {
    let mut given = whole.clone();
    given.insert(path.into(), bytes.clone());
    let folder = folder_of(&given);
    let mut session = open(folder.path());
    let notices = session.app().notices().to_vec();
    let after = files(folder.path());
    for (other, bytes) in whole.iter().filter(|(other, _)| *other != path) {
        assert_eq!(&after[other], bytes, "{other:?} changed because of {path:?}");
    }
    match &notices[..] {
        // A sound app.json that names no profile is given one.
        [] if path == Path::new("app.json") => {}
        [] | [Notice::Newer(_)] => assert!(after == given, "{path:?}"),
        [Notice::Damaged { copy, .. }] => assert_eq!(fs::read(copy).unwrap(), bytes),
        _ => panic!("{notices:?}"),
    }
    assert!(session.app().household().profiles.len() >= 2);
    play(&mut session, [Event::Decline, Event::Flip(1)].into_iter().chain(guess("1234")));
    let played = lasting(session.app());
    drop(session);
    if matches!(notices[..], [Notice::Newer(_)]) {
        assert_eq!(files(folder.path()), given);
    } else {
        let session = open(folder.path());
        assert_eq!((session.app().notices(), lasting(session.app())), (&[][..], played));
    }
}

#[test]
fn each_file_can_be_cut_at_every_length() {
    let whole = fixture(1);
    for (path, bytes) in &whole {
        (0..bytes.len()).for_each(|length| assert_survives(&whole, path, bytes[..length].to_vec()));
    }
}

#[test]
fn each_file_can_be_damaged_at_every_byte() {
    let whole = fixture(1);
    for (path, bytes) in &whole {
        for at in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[at] = [0, 0xFF, b'9', damaged[at] ^ 1][at % 4];
            assert_survives(&whole, path, damaged);
        }
    }
}

fn zoes_file(name: &str) -> PathBuf {
    let is_zoe = |(_, bytes): &(PathBuf, Vec<u8>)| String::from_utf8_lossy(bytes).contains("Zoë");
    fixture(1).into_iter().find(is_zoe).unwrap().0.with_file_name(name)
}

#[test]
fn what_can_be_read_of_damaged_files_loads_and_the_player_is_told() {
    let mut given = fixture(1);
    given.get_mut(&zoes_file("profile.json")).unwrap().truncate(110);
    given.get_mut(&zoes_file("history.jsonl")).unwrap()[5] = 0;
    let folder = folder_of(&given);
    let ui = Ui::open(folder.path());
    assert!(ui.says("2 damaged files were set aside in"));
    assert_eq!(ui.gui.app().profile().name.as_str(), "Zoë");
    assert!(!ui.gui.app().settings().motion);
    assert_eq!(ui.gui.app().history().records().len(), 4);
    ui.clicks(&["Continue", "Dismiss"]);
    assert!(!ui.says("damaged"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched_with_a_message() {
    for name in ["profile.json", "mastermind.json", "history.jsonl"] {
        let mut given = fixture(1);
        let newer = format!("{{\"version\":{},\"unheard_of\":[]}}\n", VERSION + 1);
        given.insert(zoes_file(name), newer.into());
        let folder = folder_of(&given);
        let ui = Ui::open(folder.path());
        assert!(ui.says(&format!("{name} is from a newer version")));
        ui.click("Discard");
        drop(ui);
        assert_eq!(files(folder.path()), given);
    }
}

#[test]
fn with_no_folder_or_one_that_cannot_be_written_play_goes_on_under_a_notice() {
    let parent = scratch();
    fs::write(parent.path().join("file"), "").unwrap();
    let blocked = parent.path().join("file/data");
    for (folder, notice) in [(None, "no home folder"), (Some(blocked.as_path()), "Saving failed")] {
        let store = Store::open(folder, Disk::default(), &Waker::default());
        let ui = Ui::of(Session::new(store, &Launch::default(), 1, now()));
        ui.win_fresh(2);
        assert!(ui.says(notice) && ui.has("You won!"), "{:?}", ui.names());
    }
}

/// A disk that is full once this many steps are used up.
fn disk_with(steps: &Arc<AtomicUsize>) -> Disk {
    let steps = steps.clone();
    Disk::watched(move |_| {
        let left = steps.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1));
        left.map(drop).map_err(|_| io::ErrorKind::StorageFull.into())
    })
}

#[test]
fn a_full_disk_keeps_the_last_save_and_catches_up_later() {
    let (folder, steps) = (scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
    let ui = Ui::of(session(folder.path(), disk_with(&steps), &Launch::default()));
    ui.send(fresh(Rules::default()));
    ui.gui.flush();
    let last_good = files(folder.path());
    steps.store(1, SeqCst);
    ui.win_in(3);
    ui.gui.flush();
    ui.wait(0);
    assert!(ui.says("Saving failed") && ui.has("You won!"));
    assert_eq!(files(folder.path()), last_good);
    steps.store(usize::MAX, SeqCst);
    ui.gui.flush();
    ui.wait(0);
    assert!(!ui.says("Saving failed"));
    assert_eq!(store::read(folder.path()).1.records().len(), 1);
}

/// The disk dies for good at each step in turn, while a series is won, abandoned and begun.
#[test]
fn whichever_write_step_fails_a_restart_finds_a_state_that_was_reached() {
    for fatal_step in 0.. {
        let (folder, steps) = (scratch(), Arc::new(AtomicUsize::new(fatal_step)));
        let mut session = session(folder.path(), disk_with(&steps), &Launch::default());
        let summary = |session: &Session| {
            let table = session.app().profile().tables.get(&Slot::default());
            let outcomes = session.app().history().records().iter().map(|game| game.outcome());
            (store::format::write_slot(table, &[]), outcomes.collect::<Vec<_>>())
        };
        let rules = Rules::new(1, 3, 5).unwrap();
        let wrong = (rules.secret(42, 1).pegs()[0].key() % 3 + 1).to_string();
        let script = [board(rules, 2, 42)].into_iter().chain(guess(rules.secret(42, 0)));
        let script = script.chain([Event::Next]).chain(guess(wrong));
        // The states that the disk may hold: the last one saved whole, and the one after it.
        let mut reached = vec![summary(&session)];
        for event in script.chain([board(rules, 1, 7), Event::Confirm]) {
            let failed_before = !session.app().notices().is_empty();
            play(&mut session, [event]);
            session.flush();
            if session.app().notices().is_empty() {
                reached.clear();
            }
            if !failed_before {
                reached.push(summary(&session));
            }
        }
        let never_failed = session.app().notices().is_empty();
        drop(session);
        for _ in 0..2 {
            let session = open(folder.path());
            assert_eq!(session.app().notices(), [], "step {fatal_step}");
            assert!(reached.contains(&summary(&session)), "step {fatal_step}");
        }
        if never_failed {
            assert_eq!(reached[0].1, [Outcome::Won, Outcome::Abandoned]);
            assert!(fatal_step > 30);
            break;
        }
    }
}

#[test]
fn a_damaged_file_is_not_replaced_until_its_copy_is_safe() {
    let mut given = fixture(1);
    let damaged = given.get_mut(&zoes_file("mastermind.json")).unwrap();
    damaged.truncate(100);
    let damaged = damaged.clone();
    for fatal_step in 0..12 {
        let folder = folder_of(&given);
        let disk = disk_with(&Arc::new(AtomicUsize::new(fatal_step)));
        let mut session = session(folder.path(), disk, &Launch::default());
        play(&mut session, [fresh(Rules::default())]);
        win(&mut session, 1);
        drop(session);
        assert!(files(folder.path()).into_values().any(|bytes| bytes == damaged), "{fatal_step}");
    }
}

fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| leaves(field, found)),
        Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
        _ => found.push(value),
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    /// Sound JSON with wrong values gets past the parser, to the rules.
    #[test]
    fn no_value_upsets_the_reader(
        version in 1..=VERSION,
        file: usize,
        changes in proptest::collection::vec(any::<(usize, usize, u8)>(), 1..4),
    ) {
        let whole = fixture(version);
        let (path, bytes) = whole.iter().nth(file % whole.len()).unwrap();
        let lines = serde_json::Deserializer::from_slice(bytes).into_iter();
        let mut lines: Vec<Value> = lines.map(Result::unwrap).collect();
        let mut found = Vec::new();
        lines.iter_mut().for_each(|line| leaves(line, &mut found));
        let mut values: Vec<Value> = found.iter().map(|value| (**value).clone()).collect();
        values.extend([json!(null), json!(-1), json!(u64::MAX), json!(""), json!("é\u{0}"), json!([[]])]);
        for (leaf, value, number) in changes {
            let leaf = leaf % found.len();
            *found[leaf] = match &*found[leaf] {
                Value::Number(_) if value % 4 > 0 => json!(number >> (value % 7)),
                _ => values[value % values.len()].clone(),
            };
        }
        let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
        assert_survives(&whole, path, text.into());
    }
}
