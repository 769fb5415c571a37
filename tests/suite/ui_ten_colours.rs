//! Nine and ten colours, and Bulls and Cows.

use pegs_and_pairs::{
    internal::{
        app::{Event, Screen},
        player::{Breaker, PegSigns, Setting},
    },
    mastermind::{Level, Marking, Rules},
};

use crate::support::{Ui, board_with, fresh, scratch, set_by_hand};

fn ten_colours() -> Rules {
    Rules::new(6, 10, 12).unwrap()
}

fn bulls_and_cows() -> Rules {
    Level::BullsAndCows.into()
}

#[test]
fn the_key_0_places_the_tenth_colour_and_a_restart_keeps_it() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.send(board_with(ten_colours(), "009123"));
    ui.keys("090455\n0");
    ui.click("cyan");
    ui.keys("n0n");
    ui.gui.flush();
    drop(ui);

    let ui = Ui::open(folder.path());
    ui.keys("\n");
    ui.expect(&[
        "Round 1: lime, cyan, lime, green, pink, pink. 1 black, 2 white",
        "Your guess: lime, cyan, empty, empty, empty, empty",
        "My notes. Lime is not in hole 3.",
    ]);
}

#[test]
fn with_nine_colours_the_key_0_is_refused() {
    let ui = Ui::after(board_with(Rules::new(4, 9, 12).unwrap(), "9999"));
    ui.keys("0");
    assert_eq!(ui.news(), "This game has the colours 1 to 9.");
}

#[test]
fn ten_colours_fit_a_finger_in_the_smallest_window() {
    for (width, height) in [(480, 320), (320, 480)] {
        let ui = Ui::after(board_with(ten_colours(), "123456"));
        ui.resize(width, height, 1);
        for area in ["blue", "pink", "brown", "lime"].map(|name| ui.area(name)) {
            assert!(area.width.min(area.height) >= 44.0, "{area:?}");
            assert!(area.x + area.width <= width as f32 && area.y + area.height <= height as f32);
        }
    }
}

#[test]
fn a_screen_reader_hears_the_key_of_each_colour() {
    let ui = Ui::after(board_with(Rules::new(4, 10, 12).unwrap(), "1234"));
    assert_eq!(["blue", "lime"].map(|name| ui.description(name)), ["Key 1", "Key 0"]);
}

#[test]
fn bulls_and_cows_is_a_tile_among_the_levels() {
    let ui = Ui::new();
    ui.clicks(&["Choose a Mastermind game…", "Bulls and Cows"]);
    assert_eq!(ui.description("Bulls and Cows"), "4 holes, 10 digits, 12 rounds");
    ui.clicks(&["Start", "0", "1", "0"]);
    ui.expect(&["Your guess: empty, 1, 0, empty", "Bull: right digit, right hole"]);
}

#[test]
fn bulls_and_cows_has_digits_and_its_own_words_whatever_the_pegs_show() {
    let ui = Ui::after(board_with(bulls_and_cows(), "4071"));
    ui.send_all([Setting::PegSigns(PegSigns::Shapes), Setting::CoachMode(true)]);
    ui.guess("1074");
    ui.expect(&["Round 1: 1, 0, 7, 4. 2 bulls, 2 cows"]);
    assert!(ui.shows("0") && ui.shows("9"));
    ui.hint();
    assert!(ui.hint().starts_with("1, 4, 7 and 0 are in the code."));
    ui.guess("4071");
    ui.expect(&["Secret: 4, 0, 7, 1"]);

    let ui = Ui::after(board_with(bulls_and_cows().with_marking(Marking::ByPosition), "4071"));
    ui.guess("4123");
    ui.expect(&["Round 1: 4, 1, 2, 3. bull, cow, none, none"]);
}

#[test]
fn the_computer_breaks_a_code_of_digits() {
    let ui = Ui::after(set_by_hand(bulls_and_cows(), Breaker::Computer));
    ui.keys("1290\n");
    ui.think();
    ui.expect(&["bull", "cow", "Secret: 1, 2, 9, 0"]);
    assert!(ui.news().contains(". No marks yet") && !ui.says("0 bulls"));
    ui.keys("1\n");
    assert!(
        ui.news().starts_with("You gave 1 bull, 0 cows, but this guess earns 2 bulls, 0 cows.")
    );
}

#[test]
fn bulls_and_cows_has_its_own_hall_of_fame() {
    let ui = Ui::after(fresh(bulls_and_cows()));
    ui.win_in(1);
    ui.send(Event::Open(Screen::HallOfFame));
    assert!(ui.says("Bulls and Cows") && !ui.says("No repeats"));
}
