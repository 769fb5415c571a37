//! Another program changes the data folder while the window is open.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use super::{Session, lasting, send};
use crate::{
    app::{Event, GameDialog, GameEvent, Naming, ProfileEvent, Screen},
    deal::GameKind,
    mastermind::Rules,
    player::{Pace, Setting, Slot},
    store::{self, Notice, format::VERSION},
    test_support::*,
};

/// Does this on another computer, and then brings the files that changed, as a sync tool would.
fn elsewhere(folder: &Path, change: impl FnOnce(&mut Session)) -> BTreeMap<PathBuf, Vec<u8>> {
    let before = files(folder);
    let copy = folder_of(&before);
    change(&mut open(copy.path()));
    let mut changed = files(copy.path());
    changed.retain(|path, bytes| before.get(path) != Some(bytes));
    for (path, bytes) in &changed {
        fs::write(folder.join(path), bytes).unwrap();
    }
    changed
}

fn begin_a_game(session: &mut Session, row: &str) {
    send!(session, board_with(Rules::default(), "1234"));
    play(session, guess(row));
}

fn rows(session: &Session) -> Vec<String> {
    let series = session.app().profile().games[&Slot::default()].series().unwrap();
    series.game().rows().iter().map(|row| row.guess.to_string()).collect()
}

#[test]
fn a_game_that_arrives_before_play_is_pressed_is_offered() {
    let folder = scratch();
    let mut session = open(folder.path());
    elsewhere(folder.path(), |there| begin_a_game(there, "1122"));
    send!(session, GameEvent::Play(GameKind::Mastermind));
    session.flush();
    assert_eq!(session.app().dialog_of(), Some(&GameDialog::Resume(Slot::default())));
    assert_eq!(session.app().notices().all(), []);
    drop(session);
    assert_eq!(rows(&open(folder.path())), ["1122"]);
}

#[test]
fn of_two_games_in_one_place_the_one_on_the_screen_goes_on_and_the_other_is_kept() {
    let folder = scratch();
    let mut session = open(folder.path());
    begin_a_game(&mut session, "1122");
    session.flush();
    let arrived = elsewhere(folder.path(), |there| {
        send!(there, GameEvent::Continue);
        play(there, guess("3344"));
    });
    play(&mut session, guess("5566"));
    session.flush();
    let [Notice::Conflict(copy)] = session.app().notices().all() else { panic!("no notice") };
    assert!(arrived.into_values().any(|bytes| bytes == fs::read(copy).unwrap()));
    assert_eq!(rows(&session), ["1122", "5566"]);
}

#[test]
fn games_that_ended_elsewhere_join_those_that_end_here() {
    let folder = scratch();
    let mut session = open(folder.path());
    elsewhere(folder.path(), |there| {
        send!(there, fresh(Rules::default()));
        win(there, 2);
    });
    send!(session, fresh(Rules::default()));
    win(&mut session, 3);
    session.flush();
    assert_eq!(session.app().history().records().len(), 2);
    assert_eq!(store::read(folder.path()).1.records().len(), 2);
}

#[test]
fn a_name_changed_elsewhere_and_a_setting_changed_here_both_last() {
    let folder = scratch();
    let mut session = open(folder.path());
    let rename = ProfileEvent::AskName(Naming::Rename(session.app().profile().id));
    elsewhere(folder.path(), |there| send!(there, rename, ProfileEvent::SetName("Zoë".into())));
    send!(session, Setting::Pace(Pace::Slow));
    session.close();
    drop(session);
    let session = open(folder.path());
    let profile = session.app().profile();
    assert_eq!((profile.name.as_str(), profile.settings.pace), ("Zoë", Pace::Slow));
}

#[test]
fn a_name_that_arrives_after_its_history_survives() {
    for play_before_it_arrives in [false, true] {
        let mut given = fixture(1);
        let late = given.remove(&zoes_file("profile.json")).unwrap();
        let folder = folder_of(&given);
        let mut session = open(folder.path());
        assert_eq!(session.app().notices().all(), []);
        if play_before_it_arrives {
            send!(session, fresh(Rules::default()), DISCARD);
            win(&mut session, 1);
            session.flush();
        }
        fs::write(folder.path().join(zoes_file("profile.json")), late).unwrap();
        send!(session, Event::Open(Screen::Home), Setting::Muted(true));
        session.close();
        drop(session);
        assert_eq!(open(folder.path()).app().profile().name.as_str(), "Zoë");
    }
}

#[test]
fn a_folder_that_is_removed_during_play_is_put_back_whole() {
    // Windows 10 removes the name of the open lock file at once: see FILE_DISPOSITION_POSIX_SEMANTICS
    // in Microsoft's page on FILE_DISPOSITION_INFORMATION_EX. Wine 8 keeps it, and so the folder.
    if cfg!(windows) && std::env::var_os("WINELOADER").is_some() {
        return eprintln!("skipped: Wine cannot remove a folder with an open file");
    }
    let folder = folder_of(&fixture(4));
    let mut session = open(folder.path());
    send!(session, Event::Open(Screen::Game(Slot::default())));
    session.flush();
    fs::remove_dir_all(folder.path()).unwrap();
    send!(session, crate::app::PegMove::Place(2));
    session.close();
    let before = lasting(session.app());
    drop(session);
    let session = open(folder.path());
    assert_eq!((session.app().notices().all(), lasting(session.app())), (&[][..], before));
}

#[test]
fn nothing_is_written_once_a_file_of_a_newer_version_has_arrived() {
    for name in ["mastermind.json", "history.jsonl"] {
        let folder = folder_of(&fixture(1));
        let mut session = open(folder.path());
        let file = folder.path().join(zoes_file(name));
        let newer = format!("{{\"version\":{}}}\n", VERSION + 1);
        fs::write(&file, &newer).unwrap();
        send!(session, fresh(Rules::default()), DISCARD);
        session.flush();
        assert_eq!(session.app().notices().all(), [Notice::Newer(file.clone())]);
        let before = files(folder.path());
        assert_eq!(session.app().dialog_of(), Some(&crate::app::ShellDialog::CannotSave));
        win(&mut session, 1);
        assert_eq!(session.app().series().unwrap().game().rows(), []);
        drop(session);
        assert_eq!((fs::read_to_string(file).unwrap(), files(folder.path())), (newer, before));
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_in_the_place_of_a_file_does_not_stop_the_start() {
    let folder = folder_of(&fixture(1));
    let file = folder.path().join(zoes_file("mastermind.json"));
    fs::remove_file(&file).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&file).status().unwrap().success());
    let session = open(folder.path());
    assert!(matches!(session.app().notices().all(), [Notice::Unreadable { .. }]));
    assert_eq!(session.app().history().records().len(), 5);
}
