use std::{path::Path, time::Duration};

use pegs_and_pairs::internal::app::{
    Event, FileEvent, ImportEvent, LibraryEvent, ProfileEvent, Purpose, Screen,
};

use crate::support::{Ui, files, pass, scratch, write_photos};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn delete_zoe(ui: &Ui) {
    ui.send(ProfileEvent::ShowList);
    ui.clicks(&["Edit Zoë", "Delete Zoë", "Delete"]);
    assert!(!ui.has("Zoë"));
}

fn use_for_days(ui: &Ui, days: u32) {
    for _ in 0..days {
        pass(DAY);
        ui.send(Event::Tick { in_view: true });
    }
}

fn count_in(folder: &Path, part: &str) -> usize {
    files(folder).keys().filter(|path| path.starts_with(part)).count()
}

#[test]
fn a_profile_comes_back_whole_on_its_thirtieth_day_and_is_gone_after_it() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.win_fresh(4);
    ui.new_profile("Zoë");
    ui.win_fresh(2);
    let zoe = ui.gui.app().profile().clone();
    delete_zoe(&ui);
    ui.send(Event::Open(Screen::HallOfFame));
    assert!(!ui.says("Zoë") && ui.says("Player"));
    ui.new_profile("Zoë");
    use_for_days(&ui, 29);
    drop(ui);

    pass(DAY);
    let ui = Ui::open(folder.path());
    ui.send(ProfileEvent::ShowList);
    ui.click("Recently deleted");
    assert_eq!(ui.description("Zoë"), "1 game · Its last day");
    ui.clicks(&["Zoë", "Bring back", "Zoë 2"]);
    assert_eq!((ui.gui.app().profile().id, ui.gui.app().history().count(zoe.id)), (zoe.id, 1));
    ui.send(Event::Open(Screen::HallOfFame));
    assert!(ui.says("Zoë 2"));

    ui.send_all([ProfileEvent::AskDelete(zoe.id), ProfileEvent::Delete]);
    use_for_days(&ui, 31);
    assert!(!ui.has("Recently deleted"));
    drop(ui);
    assert_eq!(count_in(folder.path(), &format!("profiles/{:016x}", zoe.id.0)), 0);
}

#[test]
fn a_clock_that_jumps_ahead_costs_what_is_deleted_one_day() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.add_list("Pets", "dog,Hund\ncat,Katze");
    ui.send(LibraryEvent::Open);
    ui.clicks(&["Edit Pets", "Delete deck", "Delete"]);
    ui.new_profile("Zoë");
    delete_zoe(&ui);
    ui.send(Event::Back);
    pass(400 * DAY);
    ui.send(Event::Tick { in_view: true });
    drop(ui);

    pass(400 * DAY);
    let ui = Ui::open(folder.path());
    ui.send(ProfileEvent::ShowList);
    ui.click("Recently deleted");
    assert_eq!(ui.description("Zoë"), "0 games · 28 days left");
    ui.send(LibraryEvent::Open);
    ui.click("Recently deleted");
    assert_eq!(ui.description("Pets"), "2 pairs · 28 days left");
}

#[test]
fn a_deck_keeps_its_pictures_until_it_is_deleted_for_good() {
    let (folder, photos) = (scratch(), scratch());
    write_photos(&photos.path().join("Pets"), &["cat", "dog"]);
    let ui = Ui::open(folder.path());
    ui.send(LibraryEvent::Open);
    ui.send(FileEvent::Use(photos.path().join("Pets"), Purpose::NewDeck));
    ui.think();
    ui.send(ImportEvent::Accept);
    ui.think();
    let whole = ui.first_deck();
    ui.clicks(&["Edit Pets", "Delete deck", "Delete"]);
    assert!(!ui.has("Edit Pets"));
    drop((ui, photos));

    let ui = Ui::open(folder.path());
    ui.clicks(&["My words", "Recently deleted", "Pets", "Bring back"]);
    ui.think();
    assert_eq!((ui.first_deck(), count_in(folder.path(), "pictures")), (whole, 2));
    ui.clicks(&[
        "Edit Pets",
        "Delete deck",
        "Delete",
        "Recently deleted",
        "Pets",
        "Delete for good",
        "Delete",
    ]);
    assert!(!ui.has("Recently deleted"));
    drop(ui);
    assert_eq!([count_in(folder.path(), "pictures"), count_in(folder.path(), "library")], [0, 0]);
}

#[test]
fn a_deck_from_the_decks_folder_stays_deleted_while_its_file_is_the_same() {
    let ui = Ui::new();
    ui.put_in_decks_folder("Pets.csv", "dog,Hund\ncat,Katze");
    ui.send(LibraryEvent::Open);
    ui.think();
    for answers in [&["Bring back"][..], &["Delete for good", "Delete"]] {
        ui.clicks(&["Edit Pets", "Delete deck", "Delete"]);
        ui.think();
        assert!(!ui.has("Edit Pets"));
        ui.clicks(&["Recently deleted", "Pets"]);
        ui.clicks(answers);
        ui.think();
    }
    assert!(!ui.has("Edit Pets") && !ui.has("Recently deleted"));
}
