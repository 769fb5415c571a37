//! Damaged files lose nothing more.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicUsize},
};

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{lasting, send};
use crate::{
    app::{CardMatchEvent, GameEvent, Launch},
    mastermind::Rules,
    store::{Notice, format::VERSION},
    test_support::*,
};

/// Opens a folder in which one file has these bytes, and plays in it.
fn assert_survives(whole: &BTreeMap<PathBuf, Vec<u8>>, path: &Path, bytes: Vec<u8>) {
    let mut given = whole.clone();
    given.insert(path.into(), bytes.clone());
    let folder = folder_of(&given);
    let mut session = open(folder.path());
    let notices = session.app().notices().all().to_vec();
    let after = files(folder.path());
    for (other, bytes) in whole.iter().filter(|(other, _)| *other != path) {
        assert_eq!(&after[other], bytes, "{other:?} changed because of {path:?}");
    }
    match &notices[..] {
        // A sound app.json that names no profile is given one.
        [] if path == Path::new("app.json") => {}
        // A sound deck that names a file which is not in the decks folder has left that folder.
        [] if path.starts_with("library")
            && String::from_utf8_lossy(&after[path]).contains("\"gone\"") => {}
        [] | [Notice::Newer(_)] => assert!(after == given, "{path:?}"),
        [Notice::Damaged { copy, .. }] => assert_eq!(fs::read(copy).unwrap(), bytes),
        _ => panic!("{notices:?}"),
    }
    assert!(session.app().household().profiles.len() >= 2);
    send!(session, GameEvent::Continue, CardMatchEvent::Flip(1));
    play(&mut session, guess("1234"));
    let played = lasting(session.app());
    drop(session);
    if matches!(notices[..], [Notice::Newer(_)]) {
        assert_eq!(files(folder.path()), given);
    } else {
        let session = open(folder.path());
        assert_eq!((session.app().notices().all(), lasting(session.app())), (&[][..], played));
    }
}

#[test]
fn each_file_can_be_cut_at_every_length() {
    let whole = fixture(1);
    for (path, bytes) in &whole {
        for length in sample(0..bytes.len(), 40) {
            assert_survives(&whole, path, bytes[..length].to_vec());
        }
    }
}

#[test]
fn each_file_can_be_damaged_at_every_byte() {
    let whole = fixture(1);
    for (path, bytes) in &whole {
        for at in sample(0..bytes.len(), 40) {
            let mut damaged = bytes.clone();
            damaged[at] = [0, 0xFF, b'9', damaged[at] ^ 1][at % 4];
            assert_survives(&whole, path, damaged);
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
    #![proptest_config(seeded(400))]

    /// Sound JSON with wrong values gets past the parser, to the rules.
    #[test]
    fn no_value_upsets_the_reader(
        version in 1..=VERSION,
        file: usize,
        changes in proptest::collection::vec(any::<(usize, usize, u8)>(), 1..4),
    ) {
        let whole = fixture(version);
        let is_json = |path: &Path| !path.starts_with("decks") && !path.starts_with("pictures");
        let json: Vec<_> = whole.iter().filter(|(path, _)| is_json(path)).collect();
        let (path, bytes) = json[file % json.len()];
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
