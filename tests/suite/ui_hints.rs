//! Hints, notes and strict rules on the board.

use pegs_and_pairs::{
    internal::{
        app::{Event, Screen},
        player::Setting,
    },
    mastermind::Rules,
};
use slint::platform::Key;

use crate::support::{Ui, board_with, fresh, scratch};

fn with_rows(secret: &str, rows: &str) -> Ui {
    let ui = Ui::after(board_with(Rules::default(), secret));
    rows.split(' ').for_each(|row| ui.guess(row));
    ui
}

fn is_helped(ui: &Ui) -> bool {
    ui.gui.app().game().unwrap().helped
}

#[test]
fn a_hint_says_where_to_look_then_why_then_the_next_step_and_the_guess_only_when_asked() {
    let ui = with_rows("3632", "4455 1122 1344 3526 1462");
    assert!(ui.hint().starts_with("Look at round 1. It has no marks at all."));
    assert!(
        ui.hint().starts_with("Green and pink are not in the code. Round 1 has no marks at all.")
    );
    assert!(ui.hint().starts_with("Look at round"));
    ui.expect(&["Your guess: empty, empty, empty, empty"]);
    ui.click("Best guess");
    ui.think();
    ui.expect(&["Your guess: yellow, brown, yellow, red", "This is the only code left."]);
}

#[test]
fn two_rows_with_no_simple_fact_show_that_blue_and_red_are_in_the_code_and_why() {
    let ui = with_rows("1325", "1234 1256");
    assert!(ui.hint().starts_with("Look at rounds 1 and 2."));
    assert!(
        ui.hint().starts_with("Blue and red are in the code. If blue is not in the code, then")
    );
    ui.expect(&["Notes and hints. Blue and red are in the code."]);
    let slowly = ui.area("Slowly").centre();
    for _ in 0..2 {
        ui.press(slowly);
        ui.release(slowly);
    }
    ui.clicks(&["Go on", "Back"]);
    assert!(ui.news().starts_with("Suppose blue is not in the code. Round 1 has 3 marks."));
    ui.clicks(&["Go on", "Go on"]);
    assert!(ui.news().contains("That cannot be, so blue is in the code. The same goes for red."));
}

#[test]
fn a_hint_with_nothing_to_say_costs_no_rank_and_any_other_asks_first() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.send(fresh(Rules::default()));
    assert!(ui.hint().starts_with("No hint this time."));
    ui.clicks(&["Best guess", "Not now"]);
    ui.guess("1111");
    ui.hint();
    ui.click("Not now");
    assert!(!is_helped(&ui) && !ui.says("Look at"));
    ui.hint();
    ui.click("Yes, help me");
    assert!(ui.says("Look at round 1."));
    drop(ui);
    let ui = Ui::open(folder.path());
    ui.click("Continue");
    ui.win_in(1);
    assert!(ui.description("You won!").ends_with("Unranked: the coach helped."));
    assert_eq!(ui.gui.app().history().halls().count(), 0);
}

#[test]
fn coach_mode_asks_first_from_the_settings_too_whether_the_game_is_open_or_waits() {
    for under in [Event::Open(Screen::Settings), Event::Open(Screen::Home)] {
        let ui = Ui::after(fresh(Rules::default()));
        ui.guess("1111");
        ui.send_all([under, Event::Open(Screen::Settings), Setting::CoachMode(true).into()]);
        assert!(ui.has("Ask the coach?") && !ui.gui.app().settings().coach_mode);
        ui.click("Yes, help me");
        assert!(ui.gui.app().settings().coach_mode);
    }
}

#[test]
fn an_open_hint_does_not_hide_the_warning_of_coach_mode() {
    let ui = with_rows("3456", "1122");
    ui.send(Setting::CoachMode(true));
    ui.hint();
    ui.keys("1");
    ui.think();
    let warning = "This cannot be the code: round 1 rules it out.";
    assert!(ui.shows(warning) && ui.news().ends_with(warning) && ui.says("Look at round 1."));
}

#[test]
fn notes_are_folded_at_first_are_taken_by_key_or_finger_are_saved_and_are_no_help() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.send(fresh(Rules::default()));
    assert!(!ui.says("My notes"));
    ui.keys("n121");
    assert_eq!(ui.news().trim(), "Notes for hole 1. Red is not in hole 1.");
    (0..4).for_each(|_| ui.key(Key::RightArrow));
    ui.clicks(&["pink", "brown", "brown", "Notes", "blue"]);
    let notes = "My notes. Brown is in the code. Pink is not in the code. Red is not in hole 1.";
    ui.expect(&[notes, "Your guess: blue, empty, empty, empty"]);
    assert_eq!(ui.description("pink"), "Crossed out");
    drop(ui);
    let ui = Ui::open(folder.path());
    ui.click("Continue");
    assert!(ui.has(notes) && !is_helped(&ui));
}

#[test]
fn a_hint_names_a_wrong_note_first_and_can_mend_it() {
    let ui = with_rows("3456", "1122");
    ui.keys("n");
    (0..4).for_each(|_| ui.key(Key::RightArrow));
    ui.keys("11n");
    let said = "One of your notes is wrong. You noted that blue is in the code. No code that fits round 1 is like that. So blue is not in the code.";
    assert_eq!(ui.hint(), said);
    ui.clicks(&["Fix it", "Next step"]);
    ui.think();
    assert!(ui.hint().starts_with("Red is not in the code."));
    ui.click("Note it");
    ui.key(Key::Escape);
    ui.expect(&["My notes. Blue and red are not in the code.", "Submit"]);
}

#[test]
fn strict_rules_refuse_a_guess_that_is_ruled_out_and_have_their_own_hall() {
    let strict = Rules::default().with_strict(true);
    let ui = Ui::after(board_with(strict, "3456"));
    ui.keys("1122\n3331\n");
    let said = "Strict: round 1 rules this guess out. If this were the code, round 1 would have earned \
                0 black and 1 white. It earned 0 black and 0 white.";
    ui.expect(&[said, "Round 2 of 12"]);
    ui.keys("3456\n");
    ui.expect(&["You won!"]);

    let ui = Ui::new();
    ui.resize(960, 1000, 1);
    ui.clicks(&["Choose a Mastermind game…", "More rules…", "Strict", "Start"]);
    ui.win_in(1);
    ui.win_fresh(1);
    assert_eq!(ui.gui.app().history().halls().count(), 2);
}
