use std::fs;

use pegs_and_pairs::internal::{
    app::{
        Bin, BinEvent, Deleted, Errand, Event, FileEvent, ImportEvent, LibraryEvent, LockEvent,
        Naming, ProfileEvent, Purpose, Screen,
    },
    gui::ui::Focus,
};
use slint::ComponentHandle;

use crate::support::{Ui, pass, scratch};

const ASKS: &str = "For grown-ups";

fn set_lock(ui: &Ui) {
    ui.send(Event::Open(Screen::Settings));
    ui.resize(800, 1000, 1);
    ui.click("Lock for grown-ups");
    for refused in ["77777777", "12341243"] {
        ui.keys(refused);
        assert!(ui.news().starts_with("Start again"));
    }
    ui.clicks(&["1", "2", "9", "Backspace", "3", "0"]);
    ui.keys("1230");
    assert!(ui.description("The lock is on").contains("app.json"));
    ui.click("Done");
    assert_eq!(ui.find("Lock for grown-ups").accessible_checked(), Some(true));
}

#[test]
fn the_lock_stands_before_deleting_the_decks_the_folders_and_quit() {
    let ui = Ui::by_finger();
    ui.add_list("Pets", "dog,Hund\ncat,Katze");
    let ((deck, _), profile) = (ui.first_deck(), ui.gui.app().profile().id);
    set_lock(&ui);
    ui.send(LibraryEvent::Open);
    let guarded: [Event; 10] = [
        ProfileEvent::AskName(Naming::Rename(profile)).into(),
        ProfileEvent::AskDelete(profile).into(),
        LibraryEvent::Edit(deck).into(),
        LibraryEvent::AskCreate.into(),
        ImportEvent::Paste { name: "New".into(), text: "a,b\nc,d".into() }.into(),
        ImportEvent::Check(deck).into(),
        FileEvent::Browse("".into(), Purpose::NewDeck).into(),
        FileEvent::Use(ui.plug_in_stick(), Purpose::NewDeck).into(),
        Errand::Quit.into(),
        LockEvent::Toggle.into(),
    ];
    for event in guarded {
        ui.send(event.clone());
        assert!(ui.has(ASKS) && ui.gui.app().feedback().errand.is_none(), "{event:?}");
        ui.keys("0000");
        assert_eq!(ui.news(), "Those digits were not right.");
        ui.click("Cancel");
        assert!(ui.gui.app().screen() == Screen::MyWords && ui.gui.app().dialog().is_none());
    }
    ui.click("Play Pets");
    ui.think();
    assert!(ui.gui.app().game().is_some(), "playing needs no digits");
    ui.click_card(0);
    ui.send(ProfileEvent::Load(profile));
    ui.clicks(&["Discard", "Cancel", "Continue"]);
    assert!(ui.gui.app().game().unwrap().in_progress());
}

#[test]
fn the_digits_let_the_step_go_on_and_the_lock_shuts_again_by_itself() {
    let ui = Ui::new();
    ui.new_profile("Zoë");
    let zoe = ui.gui.app().profile().id;
    set_lock(&ui);
    ui.send(ProfileEvent::ShowList);
    ui.clicks(&["Edit Zoë", "Delete Zoë", "Cancel", "Delete Zoë"]);
    ui.keys("1230");
    ui.clicks(&["Delete", "Done"]);
    ui.send_all([
        BinEvent::Show(Bin::Profiles),
        BinEvent::Ask(Deleted::Profile(zoe)),
        BinEvent::AskAgain,
    ]);
    assert!(ui.has(ASKS), "the home screen has shut it");
    ui.keys("1230");
    ui.click("Delete");
    assert!(!ui.gui.app().household().has(zoe));

    ui.send(LibraryEvent::Open);
    ui.clicks(&["Type a list", "Cancel"]);
    pass(std::time::Duration::from_secs(301));
    ui.click("Type a list");
    ui.expect(&[ASKS]);
}

#[test]
fn the_lock_lasts_until_it_is_taken_away_or_its_file_is_deleted() {
    let folder = scratch();
    let is_locked = || Ui::open(folder.path()).gui.app().household().lock.is_some();
    set_lock(&Ui::open(folder.path()));
    assert!(is_locked());
    let ui = Ui::open(folder.path());
    ui.send(LockEvent::Toggle);
    ui.keys("1230");
    drop(ui);
    assert!(!is_locked());
    set_lock(&Ui::open(folder.path()));
    fs::remove_file(folder.path().join("app.json")).unwrap();
    assert!(!is_locked());
}

#[test]
fn a_dialog_that_a_key_replaces_leaves_the_new_one_its_words() {
    let ui = Ui::after(LockEvent::Toggle);
    let words = || ui.gui.window().global::<Focus>().get_dialog_words();
    ui.keys("1230");
    assert_eq!(words(), "Set the lock\nType the same four digits again.");
    ui.keys("1230");
    ui.wait(100);
    assert!(words().starts_with("The lock is on\n"), "{}", words());
}
