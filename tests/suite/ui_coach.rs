use pegs_and_pairs::{
    internal::{
        app::{CoachRequest, MastermindEvent},
        player::{Breaker, Setting},
    },
    mastermind::{Level, Rules},
};

use crate::support::{InPlay, Ui, board, board_with, set_by_hand};

const BEST_GUESS: MastermindEvent = MastermindEvent::AskCoach(CoachRequest::BestGuess);

#[test]
fn an_answer_for_an_old_position_is_dropped() {
    let ui = Ui::after(board(Level::Easy.into(), 1, 1));
    ui.send(BEST_GUESS);
    let mut app = ui.gui.app().clone();
    let question = app.coach().open_question().unwrap();
    let answer = question.answer(&Default::default()).unwrap();
    crate::support::guess("111")
        .into_iter()
        .for_each(|event| app.handle(event, crate::support::now()));
    app.take_answer(question, answer);
    assert!(!app.series().unwrap().draft().has_pegs());
}

#[test]
fn coach_mode_counts_and_names_the_round_that_rules_a_row_out() {
    let ui = Ui::after(board_with(Rules::default(), "3456"));
    ui.keys("1122\n");
    ui.think();
    assert!(!ui.says("codes left"));
    ui.clicks(&["Options", "Coach mode"]);
    ui.think();
    ui.expect(&["256 codes left."]);
    ui.keys("3344\n2");
    ui.think();
    ui.expect(&["This cannot be the code: round 1 rules it out."]);
    ui.keys("222\n");
    ui.expect(&["Round 4 of 12"]);
}

#[test]
fn large_counts_are_shown_to_the_last_digit() {
    let ui = Ui::after(board(Rules::new(10, 8, 50).unwrap(), 1, u64::MAX));
    ui.send(Setting::CoachMode(true));
    ui.keys("1111111111\n");
    ui.think();
    ui.expect(&["282475249 codes left."]);
}

#[test]
fn a_hinted_probe_is_explained_as_one() {
    let ui = Ui::after(board_with(Level::Easy.into(), "116"));
    ui.send(Setting::CoachMode(true));
    ui.keys("111\n112\n");
    ui.send(BEST_GUESS);
    ui.think();
    assert!(
        ui.says("A probe: it cannot be the code") && !ui.says("rules it out"),
        "{:?}",
        ui.names()
    );
}

#[test]
fn the_computer_breaks_a_code_that_the_app_marks() {
    let ui = Ui::new();
    ui.clicks(&["Duel", "Easy", "Test the computer", "Start"]);
    ui.keys("363\n");
    for _ in 0..5 {
        ui.think();
        if ui.has("Mark it for me") {
            ui.clicks(&["Mark it for me", "Submit"]);
        }
    }
    ui.expect(&["Code broken", "Secret: yellow, brown, yellow"]);
    assert_eq!(ui.gui.app().history().records(), []);
}

#[test]
fn marks_that_contradict_each_other_are_pointed_out_and_corrected() {
    let ui = Ui::after(set_by_hand(Rules::new(2, 2, 9).unwrap(), Breaker::Computer));
    for keys in ["\n", "\n", "\n"] {
        ui.keys(keys);
        ui.think();
        if ui.says("No code earns") {
            break;
        }
    }
    assert!(ui.news().contains("No code earns the marks of round"), "{}", ui.news());
    let first = ui.names().into_iter().find(|name| name.starts_with("Round 1:")).unwrap();
    ui.clicks(&[&first, "black", "black", "Submit"]);
    assert!(ui.description("Code broken").starts_with("The computer needed 1 round."));
}

#[test]
fn wrong_marks_for_a_code_that_was_set_are_named_at_once_with_the_right_ones() {
    let ui = Ui::after(set_by_hand(Rules::default(), Breaker::Computer));
    ui.keys("3632\n");
    ui.think();
    ui.keys("1111\n");
    let said = "You gave 4 black, 0 white, but this guess earns 0 black, 2 white. \
                That is corrected. Submit again.";
    ui.expect(&[said, "Round 1: blue, blue, red, yellow. 0 black, 2 white", "Round 1 of 12"]);
    assert_eq!(ui.news(), said);
    ui.keys("\n");
    ui.think();
    ui.expect(&["Round 2 of 12"]);
}
