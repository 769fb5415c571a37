//! Puzzles, lessons, and the games of the day.

use pegs_and_pairs::internal::{
    app::{Event, GameEvent, Request, Screen},
    deal::GameKind,
    mastermind::{Grade, Lesson},
};
use serde_json::{Value, json};
use slint::platform::Key;

use crate::{
    command_line::program,
    support::{Ui, clipboard, puzzle, scratch},
};

const DAY: u64 = 24 * 60 * 60 * 1000;
const COLOURS: [&str; 6] = ["blue", "red", "yellow", "green", "pink", "brown"];

#[test]
fn an_expert_puzzle_is_solved_from_the_words_of_the_hints_alone() {
    let ui = Ui::after(puzzle(Grade::Expert, 1));
    ui.think();
    let said: Vec<String> =
        (0..30).map(|_| ui.hint()).take_while(|said| !said.contains("The code is")).collect();
    assert!(said.iter().any(|page| page.starts_with("Still suppose")));
    let last = ui.news();
    let names = last.split_once("The code is ").unwrap().1.trim().trim_end_matches('.').split(", ");
    let keys = names
        .map(|name| (COLOURS.iter().position(|&colour| colour == name).unwrap() + 1).to_string());
    ui.guess(keys.collect::<String>());
    assert!(ui.description("You won!").ends_with("Solved with hints."));
}

#[test]
fn a_wrong_answer_is_lost_names_its_round_keeps_the_secret_and_goes_on_unscored() {
    let data = scratch();
    let ui = Ui::open(data.path());
    ui.send(puzzle(Grade::Easy, 1));
    ui.think();
    ui.keys("n5n");
    ui.wait(3000);
    ui.keys("5511\n");
    assert!(
        ui.description("Not this one").contains("round 1 would have earned 1 black and 1 white")
    );
    ui.expect(&["Secret: hidden", "Round 5: pink, pink, blue, blue"]);
    let time = ui.gui.app().time_played();
    ui.click("Keep trying");
    assert!(!time.is_zero() && ui.gui.app().time_played() >= time);
    ui.expect(&["My notes. Pink is not in hole 1."]);
    drop(ui);

    let ui = Ui::open(data.path());
    ui.click("Continue");
    ui.guess("4411");
    ui.send(Event::Open(Screen::Statistics));
    ui.expect(&["Played: 1", "Won: 0", "Lost: 1"]);
    drop(ui);
    let stats =
        program().args(["stats", "--json", "--data-dir"]).arg(data.path()).output().unwrap();
    let first = &serde_json::from_slice::<Value>(&stats.stdout).unwrap()["games"][0];
    let fields = ["game", "mode", "outcome", "moves", "ranked"].map(|name| first[name].clone());
    assert_eq!(json!(fields), json!(["mastermind", "puzzle", "lost", 1, false]));
}

#[test]
fn a_puzzle_leaves_the_game_in_progress_alone_and_its_code_deals_it_again() {
    let ui = Ui::new();
    ui.click("Play Mastermind");
    ui.keys("5");
    ui.clicks(&["Close", "Puzzles", "Medium"]);
    ui.think();
    let rows =
        || ui.names().into_iter().filter(|name| name.starts_with("Round ")).collect::<Vec<_>>();
    let given = rows();
    ui.clicks(&[
        "Give up",
        "Yes, give up",
        "Share",
        "Done",
        "Options",
        "Game code…",
        "Paste",
        "Play",
    ]);
    ui.think();
    assert!(given.len() >= 2 && rows() == given && ui.has("Secret: hidden"));
    ui.clicks(&["Close", "Play Mastermind: Continue"]);
    ui.expect(&["Hole 1: pink"]);
}

#[test]
fn a_solved_puzzle_is_walked_through_and_stays_solved_without_hints() {
    let ui = Ui::after(puzzle(Grade::Easy, 1));
    ui.think();
    ui.guess("4411");
    ui.click("Solution");
    ui.think();
    ui.expect(&["Secret: hidden"]);
    let last = (0..12).map(|_| ui.hint()).find(|said| said.contains("The code is"));
    assert_eq!(last.unwrap(), "Every hole is known. The code is green, green, blue, blue.");
    ui.hint();
    assert_eq!(ui.description("You won!"), "You solved the puzzle.");
}

#[test]
fn three_puzzles_without_hints_set_the_level_and_the_next_grade_is_suggested() {
    let ui = Ui::new();
    for (seed, seconds) in [(1, 3), (2, 2), (3, 4)] {
        ui.send(puzzle(Grade::Medium, seed));
        ui.think();
        ui.keys("n1n");
        (0..seconds).for_each(|_| ui.wait(1000));
        ui.win_in(1);
    }
    ui.expect(&["Time: 0:04. Best time: 0:02. "]);
    ui.send(GameEvent::Choose(GameKind::Puzzle));
    assert!(ui.says("Your level: Medium. To reach Hard, solve 3 more without hints."));
    assert!(
        ui.description("Medium").ends_with("Best time 0:02")
            && ui.description("Hard").ends_with("Try this")
    );
}

#[test]
fn a_daily_game_ends_with_par_accuracy_and_both_streaks() {
    let ui = Ui::new();
    for days in [1, 2, 0] {
        ui.send(GameEvent::Start(Request::Daily(Some(GameKind::Mastermind))));
        ui.win_in(1);
        ui.wait(days * DAY);
    }
    ui.think();
    assert!(ui.says("Par: ") && ui.says("%. Days in a row: 1. Best streak: 2."));
    assert!(!ui.description("You won!").contains("Unranked"));
}

#[test]
fn the_first_lesson_is_offered_until_a_game_is_begun() {
    let data = scratch();
    Ui::open(data.path()).clicks(&["First lesson", "Close"]);
    let ui = Ui::open(data.path());
    assert!(!ui.has("First lesson"));
    ui.new_profile("Sam");
    ui.expect(&["First lesson"]);
    ui.clicks(&["Play Mastermind", "Close"]);
    assert!(!ui.has("First lesson"));
}

#[test]
fn a_lesson_meets_a_wrong_answer_with_its_round_and_stays_finished() {
    let data = scratch();
    let ui = Ui::open(data.path());
    ui.clicks(&["Lessons", "Reading marks"]);
    assert!(ui.news().contains("Both pegs of round 1 earned a white mark:"));
    ui.keys("11\n");
    assert!(ui.news().starts_with(
        "Round 1 rules this out. If this were the code, round 1 would have earned 1 black"
    ));
    ui.keys("21\n");
    assert!(ui.news().starts_with("Right!"));
    ui.keys("\n32\n\n");
    ui.expect(&["Drill: 1 of 5"]);
    (1..Lesson::DRILLS).for_each(|_| ui.clicks(&["Show me", "Go on"]));
    ui.click("Show me");
    assert!(
        ui.news().starts_with("This row is the answer. The lesson is finished. Next: Repeated")
    );
    ui.click("Go on");
    ui.expect(&["Task: 1 of 2"]);
    for _ in 0..(Lesson::ALL.len() - 1) * (Lesson::TASKS + Lesson::DRILLS) {
        ui.keys("h\n");
    }
    assert!(ui.description("Reading marks").starts_with("Finished."));
    drop(ui);
    let ui = Ui::open(data.path());
    assert_eq!(ui.gui.app().profile().lessons.len(), Lesson::ALL.len());
    assert_eq!(ui.gui.app().history().records(), []);
}

#[test]
fn the_days_puzzle_keeps_a_streak_and_a_past_day_mends_none() {
    let ui = Ui::new();
    ui.click("Today: Puzzle");
    ui.think();
    let deal = ui.gui.app().game().unwrap().source.deal().unwrap();
    ui.guess(pegs_and_pairs::internal::mastermind::Puzzle::new(Grade::Medium, deal.seed).answer);
    ui.click("Home");
    assert_eq!(
        (ui.description("Today"), ui.description("Today: Puzzle")),
        ("1 day in a row".into(), "Won · Medium".into())
    );

    ui.wait(2 * DAY);
    ui.clicks(&["Today", "8 May 2026", "Mastermind"]);
    ui.win_in(2);
    ui.click("Next game");
    ui.expect(&["7 May 2026, 1 win", "8 May 2026, 1 win", "9 May 2026"]);
    ui.key(Key::Escape);
    ui.click("Home");
    assert_eq!(ui.description("Today"), "New every day");
}

#[test]
fn the_dialog_of_the_day_follows_midnight() {
    let ui = Ui::after(GameEvent::ShowDaily);
    ui.expect(&["Today, 7 May 2026"]);
    ui.wait(DAY);
    ui.expect(&["Today, 8 May 2026"]);
}

#[test]
fn a_days_game_shares_its_first_go_and_declares_hints() {
    let ui = Ui::new();
    let daily = || ui.send(GameEvent::Start(Request::Daily(Some(GameKind::Mastermind))));
    daily();
    ui.guess("1111");
    ui.hint();
    ui.win_in(2);
    daily();
    ui.win_in(1);
    ui.click("Share");
    assert!(clipboard().contains("Won · 3 rounds · with hints\n"), "{}", clipboard());
}
