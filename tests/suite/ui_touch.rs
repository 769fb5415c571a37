use std::fs;

use pegs_and_pairs::{
    internal::{
        app::{Event, FileEvent, GameEvent, Launch, LibraryEvent, Purpose},
        card_match::flips,
        game_code,
        gui::Touch,
        import::{Folder, Wanted},
    },
    mastermind::Rules,
};

use crate::support::{Ui, board, classic_cards, scratch};

const FINGER: u64 = 1;
const PALM: u64 = 2;

impl Ui {
    #[track_caller]
    fn lay(&self, contact: u64, name: &str) {
        self.gui.touch(contact, Touch::Down(self.area(name).centre()));
        self.wait(0);
    }

    fn lift(&self, contact: u64) {
        self.gui.touch(contact, Touch::Up);
        self.wait(0);
    }

    #[track_caller]
    fn taps(&self, names: &[&str]) {
        for name in names {
            self.lay(FINGER, name);
            self.wait(60);
            self.lift(FINGER);
        }
    }
}

#[test]
fn a_resting_palm_makes_no_move_and_holds_none_up() {
    let ui = Ui::after(board(Rules::default(), 1, 1));
    ui.lay(PALM, "brown");
    ui.wait(2000);
    ui.taps(&["red", "blue"]);
    ui.lift(PALM);
    ui.lay(PALM, "pink");
    ui.wait(2000);
    ui.lift(PALM);
    ui.expect(&["Your guess: red, blue, empty, empty"]);
}

#[test]
fn two_fingers_turn_one_card_whichever_leaves_first() {
    for leaving in [[FINGER, PALM], [PALM, FINGER]] {
        let ui = Ui::after(classic_cards());
        ui.lay(FINGER, "Card 3: face down");
        ui.wait(30);
        ui.lay(PALM, "Card 9: face down");
        ui.wait(80);
        leaving.into_iter().for_each(|contact| ui.lift(contact));
        assert_eq!(flips(&ui.card_game()), [2]);
    }
}

#[test]
fn a_cancelled_touch_makes_no_move() {
    let ui = Ui::after(classic_cards());
    ui.lay(FINGER, "Card 3: face down");
    ui.gui.touch(FINGER, Touch::Cancelled);
    ui.taps(&["Card 5: face down"]);
    assert_eq!(flips(&ui.card_game()), [4]);
}

#[test]
fn a_slow_drag_drops_its_peg_though_a_palm_lands() {
    let ui = Ui::after(board(Rules::default(), 1, 1));
    ui.lay(FINGER, "green");
    ui.gui.touch(FINGER, Touch::Moved(ui.area("Hole 3: empty").centre()));
    ui.wait(2000);
    ui.lay(PALM, "red");
    ui.lift(PALM);
    ui.lift(FINGER);
    ui.expect(&["Your guess: empty, empty, green, empty"]);
}

#[test]
fn a_name_of_any_layer_is_typed_on_the_screen() {
    let ui = Ui::by_finger();
    ui.taps(&["Switch profile", "New profile", "Z", "o", "x", "Backspace", "ÄÉÑ", "ë", "Space"]);
    ui.taps(&["АБВ", "Ї", "Capitals", "Ж", "123", "7", "Save"]);
    assert_eq!(ui.gui.app().profile().name.as_str(), "Zoë ЇЖ7");
    ui.taps(&["Switch profile", "Edit Zoë ЇЖ7", "Rename Zoë ЇЖ7", "A", "Save"]);
    assert_eq!(ui.gui.app().profile().name.as_str(), "A", "typing replaces the old name");
}

#[test]
fn a_game_code_is_typed_on_the_screen() {
    let deal = Ui::after(classic_cards()).gui.app().game().unwrap().source.deal().unwrap();
    for (width, height) in [(480, 320), (320, 480), (800, 480)] {
        let ui = Ui::by_finger();
        ui.resize(width, height, 1);
        ui.send(GameEvent::AskCode);
        for symbol in game_code::encode(deal).unwrap().replace('-', "").chars() {
            ui.taps(&[&symbol.to_string()]);
        }
        ui.taps(&["Play"]);
        assert_eq!(ui.gui.app().game().unwrap().source.deal().unwrap(), deal);
    }
}

#[test]
fn a_deck_is_added_with_no_file_dialog() {
    let ui = Ui::by_finger();
    let stick = ui.plug_in_stick();
    fs::create_dir(stick.join("School")).unwrap();
    for name in [
        "cat.PNG",
        "dog.jpg",
        "._dog.jpg",
        "School/Pets.CSV",
        "School/notes.pdf",
        "School/.hidden.csv",
    ] {
        fs::write(stick.join(name), "dog,Hund\ncat,Katze").unwrap();
    }
    ui.taps(&["My words", "Add words or pictures…"]);
    ui.expect(&["Choose words or pictures"]);
    ui.think();
    assert!(!ui.has("Up one folder"));
    ui.taps(&["STICK"]);
    ui.think();
    ui.expect(&["2 pictures are in this folder.", "Use its pictures"]);
    for step in ["School", "Up one folder", "School"] {
        ui.think();
        ui.taps(&[step]);
    }
    ui.think();
    assert!(!ui.says("notes") && !ui.says("hidden") && !ui.has("Use its pictures"));
    for step in ["Pets.CSV", "Add deck"] {
        ui.taps(&[step]);
        ui.think();
    }
    ui.expect(&["Practise Pets"]);
}

#[test]
fn a_touch_device_reads_no_other_file_and_exports_to_a_stick_alone() {
    let (ui, private) = (Ui::by_finger(), scratch());
    let diary = private.path().join("diary.txt");
    fs::write(&diary, "secret,one\nsecret,two").unwrap();
    ui.add_list("Pets", "dog,Hund\ncat,Katze");
    for event in [
        FileEvent::Browse(private.path().into(), Purpose::NewDeck),
        FileEvent::Use(diary, Purpose::NewDeck),
    ] {
        ui.send(event);
        ui.think();
        assert!(!ui.says("secret"));
        ui.send(Event::Back);
    }

    ui.send(LibraryEvent::Open);
    ui.click("Edit Pets");
    ui.send(FileEvent::Use(private.path().into(), Purpose::Export));
    ui.think();
    assert_eq!(fs::read_dir(private.path()).unwrap().count(), 1);
    ui.click("Export…");
    ui.think();
    assert!(ui.says("Plug in a USB stick") && !ui.has("Save here"));
    let stick = ui.plug_in_stick();
    for step in ["Look again", "STICK", "Save here"] {
        ui.click(step);
        ui.think();
    }
    assert!(stick.join("Pets.zip").is_file() && ui.says("Saved as Pets.zip"));
}

#[test]
fn a_kiosk_offers_no_pasting() {
    let ui = Ui::launch(&Launch { kiosk: true, ..Launch::default() });
    ui.click("My words");
    assert!(!ui.has("Paste a list"));
    ui.click("Add words or pictures…");
    ui.think();
    assert!(ui.says("Plug in a USB stick"));
}

#[test]
fn a_folder_that_is_gone_or_huge_says_so() {
    let folder = scratch();
    assert!(!Folder::read(&folder.path().join("gone"), Wanted::Lists).complete);
    (0..301).for_each(|number| fs::write(folder.path().join(format!("{number}.txt")), "").unwrap());
    let read = Folder::read(folder.path(), Wanted::Lists);
    assert_eq!((read.entries.len(), read.complete), (300, false));
}
