//! What the window says when something is wrong with the data.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};

use pegs_and_pairs::{
    internal::{
        app::Launch,
        session::Session,
        store::{self, Disk, VERSION},
    },
    mastermind::Rules,
};
use slint::{ComponentHandle, platform::Key};

use crate::support::*;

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
        ui.key(Key::Escape);
        ui.expect(&["Nothing can be saved"]);
        drop(ui);
        assert_eq!(files(folder.path()), given);
    }
}

#[test]
fn with_a_folder_that_cannot_be_written_play_goes_on_under_a_notice() {
    let parent = scratch();
    fs::write(parent.path().join("file"), "").unwrap();
    let ui = Ui::open(&parent.path().join("file/data"));
    ui.win_fresh(2);
    assert!(ui.says("Saving failed") && ui.has("You won!"), "{:?}", ui.names());
}

#[test]
fn a_window_that_could_never_save_says_why_and_offers_only_to_quit() {
    let folder = scratch();
    let _first = open(folder.path());
    for (folder, reason) in [(None, "no home folder"), (Some(folder.path()), "is already open")] {
        let ui = Ui::of(Session::open(folder, Disk::default(), &Launch::default(), 1, now()));
        ui.key(Key::Escape);
        ui.send(fresh(Rules::default()));
        assert!(ui.says(reason) && ui.gui.app().game().is_none(), "{:?}", ui.names());
        ui.assert_looks_like_a_new_window();
        ui.click("Quit");
        assert!(!ui.gui.window().window().is_visible());
    }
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

#[test]
fn quitting_asks_first_while_a_save_fails() {
    let (folder, steps) = (scratch(), Arc::new(AtomicUsize::new(0)));
    let ui = Ui::of(session(folder.path(), disk_with(&steps), &Launch::default()));
    let is_open = || ui.gui.window().window().is_visible();
    ui.win_fresh(2);
    ui.chord(Key::Control, 'q');
    ui.click("Stay");
    ui.chord(Key::Control, 'q');
    assert!(is_open() && ui.has("Quit without saving?"));
    ui.click("Quit anyway");
    assert!(!is_open());
}

#[test]
fn quitting_tries_a_failed_save_again_and_then_asks_nothing() {
    let (folder, steps) = (scratch(), Arc::new(AtomicUsize::new(0)));
    let ui = Ui::of(session(folder.path(), disk_with(&steps), &Launch::default()));
    ui.win_fresh(2);
    ui.think();
    steps.store(usize::MAX, SeqCst);
    ui.chord(Key::Control, 'q');
    assert!(!ui.gui.window().window().is_visible());
    assert_eq!(store::read(folder.path()).1.records().len(), 1);
}

#[test]
fn the_question_about_quitting_goes_once_all_is_saved() {
    let (folder, steps) = (scratch(), Arc::new(AtomicUsize::new(0)));
    let ui = Ui::of(session(folder.path(), disk_with(&steps), &Launch::default()));
    ui.chord(Key::Control, 'q');
    ui.expect(&["Quit without saving?"]);
    steps.store(usize::MAX, SeqCst);
    ui.think();
    assert!(!ui.has("Quit without saving?"));
}
