//! The review of a Mastermind game, and what the statistics make of it.

use pegs_and_pairs::{
    internal::{
        app::{Event, GameEvent, MastermindEvent, Screen},
        player::Breaker,
    },
    mastermind::{Level, Rules},
};

use crate::support::{Ui, board, board_with, fresh, set_by_hand};

fn reviewing(secret: &str, rows: &str) -> Ui {
    let ui = Ui::after(board_with(Level::Easy.into(), secret));
    ui.resize(960, 1400, 1);
    rows.split(' ').for_each(|row| ui.guess(row));
    ui.click("Review");
    ui.think();
    ui
}

fn round(ui: &Ui, number: usize) -> String {
    ui.names()
        .into_iter()
        .find(|name| name.starts_with(&format!("Round {number}: ")) && name.contains(','))
        .unwrap()
}

#[test]
fn a_wasted_round_has_its_verdict_and_costs_its_share_of_the_accuracy() {
    let ui = reviewing("123", "123");
    assert!(ui.description("Summary").starts_with("Accuracy: 100%."));
    // The best play needs 854 / 216 rounds, and one is lost.
    let ui = reviewing("456", "123 123 456");
    let lost = ui.gui.app().coach().review().unwrap().rounds_lost();
    let accuracy = (100.0 * 854.0 / (854.0 + 216.0 * lost)).round();
    assert!(
        lost >= 1.0
            && ui
                .description("Summary")
                .starts_with(&format!("Accuracy: {accuracy}%. Par: the coach needs"))
    );
    assert!(round(&ui, 2).ends_with("Wasted") && round(&ui, 3).ends_with("Code found!"));
    assert!(!ui.description(&round(&ui, 2)).contains("1.00 rounds lost"));
    ui.click("Exact figures");
    assert!(
        ui.description(&round(&ui, 2)).contains("27 left · 1.00 rounds lost")
            && ui.says("against perfect play")
    );
}

#[test]
fn a_guess_that_was_ruled_out_names_the_round_shows_the_codes_and_can_be_tried_again() {
    let ui = reviewing("456", "123 111 456");
    let why = "If this were the code, round 1 would have earned 1 black. It earned no marks. It told you nothing new.";
    assert!(ui.description(&round(&ui, 2)).contains(why) && round(&ui, 2).ends_with("Wasted"));
    ui.click("Show 27 codes");
    ui.expect(&["green, green, green", "brown, brown, brown"]);
    ui.click("Try from here");
    ui.expect(&["Round 2 of 12", "Secret: hidden"]);
    ui.guess("456");
    assert!(ui.description("You won!").contains("Unranked"));
    ui.expect(&["Before: 3 rounds. Now: 2 rounds"]);

    ui.send(Event::Open(Screen::Statistics));
    ui.think();
    ui.expect(&[
        "Played: 1",
        "Fewest rounds: 3",
        "Won · 2 rounds",
        "Accuracy of recent games, in per cent",
    ]);
    ui.click("Playing a colour that is out");
    assert!(ui.news().starts_with("No marks is good news."));
}

#[test]
fn a_review_says_where_it_estimates() {
    let ui = Ui::after(board(Rules::new(2, 7, 1).unwrap(), 1, 1));
    ui.resize(960, 1000, 1);
    ui.keys("11\n");
    ui.click("Review");
    ui.think();
    ui.click("Exact figures");
    assert!(ui.says("rounds are estimates") && ui.description(&round(&ui, 1)).contains("About "));
}

#[test]
fn replays_and_friends_are_listed_but_not_counted_and_hints_set_no_best() {
    let ui = Ui::new();
    ui.resize(960, 1400, 1);
    ui.win_fresh(4);
    ui.open_past(0);
    ui.send(GameEvent::Next);
    ui.win_in(1);
    ui.send(set_by_hand(Rules::default(), Breaker::Friend));
    ui.guess("1234");
    ui.send_all([MastermindEvent::AskGiveUp, MastermindEvent::GiveUp]);
    ui.send(fresh(Rules::default()));
    ui.guess("1111");
    ui.hint();
    ui.click("Yes, help me");
    ui.win_in(1);
    ui.send(Event::Open(Screen::Statistics));
    ui.expect(&[
        "Played: 2",
        "Won: 2",
        "Lost: 0",
        "Fewest rounds: 4",
        "Average rounds: 4.0",
        "Streak: 2",
    ]);
    ui.expect(&["Won · 1 round", "The code held · 0 rounds"]);
}
