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
    assert!(ui.hint().starts_with("Look at round"));
    assert!(!ui.says("My notes. Hole") && ui.has("My notes. Nothing is noted."));
    let told = ui.hint();
    assert!(told.contains("Round ") && !ui.has("My notes. Nothing is noted."), "{told}");
    assert!(!ui.hint().starts_with("Look at"), "the next step comes at once");
    ui.expect(&["Your guess: empty, empty, empty, empty"]);
    ui.click("Best guess");
    ui.think();
    ui.expect(&["Your guess: yellow, brown, yellow, red", "This is the only code left."]);
}

#[test]
fn two_rows_with_no_simple_fact_show_that_blue_and_red_are_in_the_code_and_why() {
    let ui = with_rows("1325", "1234 1256");
    assert!(ui.hint().starts_with("Look at rounds 1 and 2."));
    assert!(ui.hint().starts_with("Suppose blue is out. Round 1 has 3 marks"));
    ui.expect(&["If that were so. Red, yellow and green are in the code. Blue is out."]);
    ui.clicks(&["Go on", "Back"]);
    assert!(ui.news().starts_with("Suppose blue is out."));
    ui.click("Go on");
    assert!(ui.news().contains("So in fact blue is in the code. The same goes for red."));
    ui.expect(&["My notes. Blue and red are in the code."]);
}

#[test]
fn the_name_of_a_hints_technique_opens_its_lesson_and_the_hint_waits() {
    let ui = with_rows("3456", "1122");
    ui.hint();
    ui.click("Lesson: No marks");
    assert!(ui.news().starts_with("No marks is good news."));
    ui.click("Close");
    assert!(ui.says("Look at round 1."));
}

#[test]
fn the_board_keeps_its_size_and_a_hint_never_hides_the_notes() {
    for (width, height) in [(480, 320), (800, 480), (480, 800), (1920, 1080)] {
        let ui = with_rows("3456", "1122");
        ui.resize(width, height, 1);
        let board = || {
            ["Secret: hidden", "Round 1: blue, blue, red, red. 0 black, 0 white"]
                .map(|name| ui.area(name).centre())
        };
        let before = board();
        ui.keys("n");
        assert_eq!(board(), before, "notes at {width} x {height}");
        ui.keys("n");
        (0..2).for_each(|_| _ = ui.hint());
        assert_eq!(board(), before, "a hint at {width} x {height}");
        ui.expect(&["My notes. Blue and red are out."]);
    }
}

#[test]
fn with_notes_on_a_tap_marks_a_played_peg_and_leaves_the_row_and_can_be_undone() {
    let ui = with_rows("3456", "3333");
    ui.keys("5n");
    let mut peg = ui.area("Round 1: yellow, yellow, yellow, yellow. 1 black, 0 white").centre();
    peg.x = ui.area("Hole 2: empty").centre().x;
    let (right, misplaced) = (
        "My notes. Hole 2 is yellow.",
        "My notes. Yellow is in the code. Yellow is not in hole 2.",
    );
    for notes in [right, misplaced, "My notes. Yellow is out."] {
        ui.press(peg);
        ui.release(peg);
        ui.expect(&[notes, "Your guess: pink, empty, empty, empty"]);
    }
    ui.click("Undo");
    ui.expect(&[misplaced]);
    ui.chord(Key::Control, "z");
    ui.expect(&[right]);
}

#[test]
fn after_three_wins_the_notes_take_the_place_of_the_legend() {
    let ui = Ui::new();
    for wins in 0..=3 {
        ui.send(fresh(Rules::default()));
        assert_eq!((ui.says("Black mark: "), ui.says("My notes")), (wins < 3, wins == 3));
        ui.win_in(1);
    }
    ui.send(fresh(Rules::default()));
    ui.sit_out_the_pause();
    let notes = ui.area("My notes. Nothing is noted.").centre();
    let beside = slint::LogicalPosition { x: notes.x - 16.0, y: notes.y + 16.0 };
    ui.press(beside);
    ui.release(beside);
    assert!(
        ui.says(" is not in hole 3.") && ui.has("Your guess: empty, empty, empty, empty"),
        "{:?}",
        ui.names()
    );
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
    let notes = "My notes. Brown is in the code. Pink is out. Red is not in hole 1.";
    ui.expect(&[notes, "Your guess: blue, empty, empty, empty"]);
    assert_eq!(ui.description("pink"), "Crossed out");
    drop(ui);
    let ui = Ui::open(folder.path());
    ui.click("Continue");
    assert!(ui.has(notes) && !is_helped(&ui));
}

#[test]
fn a_hint_names_a_wrong_note_first_and_mends_it() {
    let ui = with_rows("3456", "1122");
    ui.keys("n");
    (0..4).for_each(|_| ui.key(Key::RightArrow));
    ui.keys("11n");
    let said = "One of your notes is wrong. You noted that blue is in the code. No code that fits round 1 is like that. So blue is out.";
    assert_eq!(ui.hint(), said);
    assert!(ui.hint().starts_with("Red is out."));
    ui.key(Key::Escape);
    ui.expect(&["My notes. Blue and red are out.", "Submit"]);
}

#[test]
fn strict_rules_refuse_a_guess_that_is_ruled_out_and_have_their_own_hall() {
    let strict = Rules::default().with_strict(true);
    let ui = Ui::after(board_with(strict, "3456"));
    ui.keys("1122\n3331\n");
    let said = "Strict: round 1 rules this guess out. If this were the code, round 1 would have earned \
                1 white. It earned no marks.";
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
