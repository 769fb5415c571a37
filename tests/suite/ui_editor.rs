//! Making, correcting and passing on a deck in the window.

use pegs_and_pairs::internal::app::{DeckEvent, Purpose};
use slint::platform::Key;

use crate::support::{Ui, copy, files, scratch, write_photos};

const PETS: &str = "dog\tHund\ncat\tKaze\ncow\tKuh";

/// The first deck's pairs, as they are saved.
fn pairs(ui: &Ui) -> Vec<String> {
    ui.think();
    ui.gui.app().decks().list().decks[0].pairs.iter().map(|pair| pair.words.join("=")).collect()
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
fn a_finger_adds_a_pair_with_the_keyboard_on_the_screen() {
    let ui = editing_pets(Ui::by_finger());
    ui.click("Pair 4, first card");
    ui.keys("owl");
    ui.click("Done");
    ui.keys("Eule");
    ui.click("Done");
    ui.expect(&["Pair 4, second card: Eule"]);
    assert_eq!(pairs(&ui)[3], "owl=Eule");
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
    ui.clicks(&["Done", "Play Pets", "Start"]);
    ui.think();
    ui.click_card(0);
    let game = ui.card_game();
    ui.clicks(&["Options", "New game…", "My words: Pets", "Edit Pets", "Delete pair 1"]);
    assert_eq!(pairs(&ui).len(), 2);
    assert_eq!(ui.card_game(), game);
}

#[test]
fn a_deck_goes_to_another_folder_with_its_picture_and_languages() {
    let own = scratch();
    write_photos(own.path(), &["Rex"]);
    let ui = editing_pets(Ui::new());
    ui.send(DeckEvent::Use(own.path().join("Rex.png"), Purpose::Picture(0)));
    ui.think();
    ui.clicks(&["Language of the second card", "German"]);
    ui.expect(&["Remove the picture of pair 1", "Language of the second card: German"]);
    ui.send(DeckEvent::Use(own.path().join("5b.zip"), Purpose::Export));
    ui.think();
    assert!(ui.news().starts_with("Saved as "), "{}", ui.news());
    let sent = ui.gui.app().decks().list().decks[0].clone();
    drop(ui);

    let ui = Ui::new();
    ui.click("My words");
    for event in [DeckEvent::Use(own.path().join("5b.zip"), Purpose::NewDeck), DeckEvent::Add] {
        ui.send(event);
        ui.think();
    }
    let received = ui.gui.app().decks().list().decks[0].clone();
    assert_eq!(
        (received.name, received.pairs, received.text.languages),
        (sent.name, sent.pairs, sent.text.languages)
    );
}

#[test]
fn a_removed_deck_s_photos_go_only_when_that_is_asked_for() {
    for (answers, photos) in [(&["Remove"][..], 1), (&["Remove its photos too", "Remove"], 0)] {
        let (own, data) = (scratch(), scratch());
        write_photos(own.path(), &["Rex"]);
        let ui = editing_pets(Ui::open(data.path()));
        ui.send(DeckEvent::Use(own.path().join("Rex.png"), Purpose::Picture(0)));
        ui.think();
        ui.click("Remove deck");
        ui.clicks(answers);
        ui.think();
        assert_eq!(files(&data.path().join("pictures")).len(), photos);
        assert!(own.path().join("Rex.png").exists() && !ui.has("Pets"));
    }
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
