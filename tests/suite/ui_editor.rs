//! Making, correcting and passing on a deck in the window.

use pegs_and_pairs::internal::app::{FileEvent, ImportEvent, Purpose};
use slint::platform::Key;

use crate::support::{Ui, copy, scratch, write_photos};

const PETS: &str = "dog\tHund\ncat\tKaze\ncow\tKuh";

/// The first deck's pairs, as it has them.
fn pairs(ui: &Ui) -> Vec<String> {
    ui.think();
    ui.first_deck().1.pairs.iter().map(|pair| pair.sides.clone().both().join("=")).collect()
}

fn editing_pets(ui: Ui) -> Ui {
    ui.resize(960, 900, 1);
    ui.add_list("Pets", PETS);
    ui.click("Edit Pets");
    ui
}

#[test]
fn a_deck_is_typed_by_keyboard_alone_and_is_there_after_a_quit_in_mid_word() {
    let data = scratch();
    let ui = Ui::open(data.path());
    ui.clicks(&["My words", "Type a list"]);
    ui.keys("Week 1\n");
    ui.think();
    ui.wait(10);
    ui.keys("=1+1\n007\n-ing\n<b>\nsun\nSon");
    drop(ui);
    let ui = Ui::open(data.path());
    ui.click("My words");
    assert_eq!(pairs(&ui), ["=1+1=007", "-ing=<b>", "sun=Son"]);
}

#[test]
fn a_correction_a_deletion_and_a_swap_are_each_undone() {
    let ui = editing_pets(Ui::new());
    ui.click("Pair 2, second card");
    ui.chord(Key::Control, "a");
    ui.keys("Katze");
    ui.clicks(&["Delete pair 1", "Swap sides"]);
    assert_eq!(pairs(&ui), ["Katze=cat", "Kuh=cow"]);
    ui.click("Undo");
    assert_eq!(ui.news(), "The last change is undone.");
    ui.chord(Key::Control, "z");
    assert_eq!(pairs(&ui), ["dog=Hund", "cat=Katze", "cow=Kuh"]);
    ui.click("Undo");
    assert_eq!(ui.find("Pair 2, second card").accessible_value().unwrap(), "Kaze");
}

#[test]
fn a_finger_adds_pair_after_pair_with_the_keyboard_on_the_screen() {
    let ui = editing_pets(Ui::by_finger());
    ui.click("Pair 4, first card");
    ui.keys("owl");
    ui.click("Done");
    ui.keys("Eule\nbee\nBiene\n");
    ui.click("Done");
    ui.expect(&["Pair 4, second card: Eule"]);
    assert_eq!(pairs(&ui)[3..], ["owl=Eule", "bee=Biene"]);
}

#[test]
fn the_second_half_of_a_double_tap_on_a_dialog_deletes_no_pair() {
    let ui = editing_pets(Ui::by_finger());
    let (before, bin) = (pairs(&ui), ui.area("Delete pair 1").centre());
    ui.clicks(&["Pair 1, second card: Hund", "Done"]);
    ui.press(bin);
    ui.release(bin);
    assert_eq!(pairs(&ui), before);
    ui.click("Delete pair 1");
    assert_eq!(pairs(&ui), before[1..]);
}

#[test]
fn a_copied_list_is_previewed_and_an_empty_clipboard_is_named() {
    let ui = Ui::new();
    ui.clicks(&["My words", "Paste a list"]);
    assert!(ui.says("There is no text to paste"));
    copy("dog\tHund\r\ncat\tKatze\r\n");
    ui.click("Paste a list");
    ui.think();
    ui.click("Add deck");
    assert_eq!(pairs(&ui), ["dog=Hund", "cat=Katze"]);
}

#[test]
fn a_game_in_progress_keeps_its_words() {
    let ui = editing_pets(Ui::new());
    ui.clicks(&["Close", "Play Pets"]);
    ui.think();
    ui.click_card(0);
    let game = ui.card_game();
    ui.clicks(&["Options", "New game…", "My words: Pets", "Edit Pets", "Delete pair 1"]);
    assert_eq!(pairs(&ui).len(), 2);
    ui.clicks(&["Close", "Close"]);
    assert_eq!(ui.card_game(), game);
}

#[test]
fn a_deck_goes_to_another_folder_with_its_picture_and_languages() {
    let own = scratch();
    write_photos(own.path(), &["Rex"]);
    let ui = editing_pets(Ui::new());
    ui.send(FileEvent::Use(own.path().join("Rex.png"), Purpose::Picture(0)));
    ui.think();
    ui.clicks(&["Language of the second card", "German"]);
    ui.expect(&["Picture of pair 1", "Language of the second card: German"]);
    ui.send(FileEvent::Use(own.path().join("5b.zip"), Purpose::Export));
    ui.think();
    assert!(ui.news().starts_with("Saved as "), "{}", ui.news());
    let sent = ui.first_deck().1;
    drop(ui);

    let ui = Ui::new();
    ui.click("My words");
    ui.send(FileEvent::Use(own.path().join("5b.zip"), Purpose::NewDeck));
    ui.think();
    ui.send(ImportEvent::Accept);
    let received = ui.first_deck().1;
    assert_eq!(received, sent);
}

#[test]
fn rows_that_are_pasted_become_pairs_and_a_word_that_is_pasted_stays_in_its_card() {
    let ui = editing_pets(Ui::new());
    ui.click("Pair 2, second card");
    copy("n");
    ui.chord(Key::Control, "v");
    copy("owl\tEule\r\nfox\tFuchs\r\n");
    ui.chord(Key::Control, "v");
    assert_eq!(pairs(&ui), ["dog=Hund", "cat=Kazen", "cow=Kuh", "owl=Eule", "fox=Fuchs"]);
    ui.click("Undo");
    assert_eq!(pairs(&ui).len(), 3);
}

#[test]
fn a_pasted_list_with_a_row_that_cannot_be_used_is_previewed_first() {
    let ui = editing_pets(Ui::new());
    copy(&format!("hotel\thotel\nlift\t{}\nowl\tEule", "x".repeat(301)));
    ui.chord(Key::Control, "v");
    ui.think();
    assert!(ui.says("at most 300 characters") && pairs(&ui).len() == 3);
    ui.click("Add pairs");
    assert_eq!(pairs(&ui)[3..], ["hotel=hotel", "owl=Eule"]);
    assert_eq!(ui.news(), "2 pairs are added at the end.");
}

#[test]
fn a_tap_on_a_photo_shows_it_and_removes_nothing() {
    let (own, ui) = (scratch(), editing_pets(Ui::new()));
    write_photos(own.path(), &["Rex"]);
    ui.send(FileEvent::Use(own.path().join("Rex.png"), Purpose::Picture(0)));
    ui.think();
    ui.click("Picture of pair 1");
    ui.expect(&["Replace", "Remove"]);
    let red =
        ui.settled_pixels().as_slice().iter().filter(|pixel| pixel.r > 180 && pixel.g < 30).count();
    assert!(red > 200 * 200 && ui.first_deck().1.pictures().count() == 1, "{red}");
    ui.click("Remove");
    ui.expect(&["Add a picture to pair 1"]);
}

#[test]
fn a_long_deck_scrolls_and_each_key_goes_to_the_row_that_has_the_focus() {
    let ui = Ui::new();
    ui.add_list("Long", &(1..=3000).map(|row| format!("a{row}x\tb{row}x\n")).collect::<String>());
    ui.click("Edit Long");
    ui.click("Pair 1, first card");
    ui.keys(&"\n".repeat(2 * 24));
    ui.keys("new");
    assert_eq!(ui.find("Pair 25, first card").accessible_value().unwrap(), "new");
    ui.click("Add a pair");
    ui.wait(10);
    ui.keys("last\nletzte");
    assert_eq!([&pairs(&ui)[24], &pairs(&ui)[3000]], ["new=b25x", "last=letzte"]);
    ui.assert_looks_like_a_new_window();

    ui.click("Find a word");
    ui.keys("b1500");
    assert!(ui.has("Pair 1500, first card") && !ui.has("Pair 1, first card"));
}

#[test]
fn the_editor_says_that_all_is_saved_only_while_that_is_so() {
    use std::sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    };

    use crate::support::{disk_with, session};
    let (data, steps) = (scratch(), Arc::new(AtomicUsize::new(usize::MAX)));
    let ui = editing_pets(Ui::of(session(data.path(), disk_with(&steps), &Default::default())));
    for (steps_left, is_saved) in [(0, false), (usize::MAX, true)] {
        steps.store(steps_left, SeqCst);
        ui.click("Pair 1, first card");
        ui.keys("s");
        ui.think();
        assert_eq!(
            (ui.shows("All is saved as you type."), ui.says("Saving failed")),
            (is_saved, !is_saved)
        );
    }
}
