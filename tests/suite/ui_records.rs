//! The hall of fame, statistics, daily puzzles and sharing.

use pegs_and_pairs::{
    card_match,
    internal::{
        app::{Event, GameEvent, MastermindEvent, Request, Screen},
        deal::{CardMatchChoice, GameKind},
    },
    mastermind::{Level, Marking, Rules},
};

use crate::support::{DISCARD, HAS_CLIPBOARD, Ui, board, board_with, clipboard, fresh};

const DAY: u64 = 24 * 60 * 60 * 1000;

fn ranks(ui: &Ui) -> Vec<String> {
    ui.names().into_iter().filter(|name| name.starts_with("Rank ")).collect()
}

#[test]
fn the_hall_holds_the_five_best_wins_of_all_profiles_the_newer_first() {
    let ui = Ui::new();
    ui.resize(960, 680, 1);
    for (name, rounds) in [("A", 3), ("B", 5), ("C", 3), ("D", 2), ("E", 6), ("F", 7), ("G", 5)] {
        ui.new_profile(name);
        ui.win_fresh(rounds);
        assert_eq!(ranks(&ui).is_empty(), name == "F");
    }
    ui.click("Rank 4 in the hall of fame");
    let table = [
        "Rank 1: D, 2 rounds, 7 May 2026",
        "Rank 2: C, 3 rounds, 7 May 2026",
        "Rank 3: A, 3 rounds, 7 May 2026",
        "Rank 4: G, 5 rounds, 7 May 2026. New",
        "Rank 5: B, 5 rounds, 7 May 2026",
    ];
    assert_eq!(ranks(&ui), table);
    ui.send(fresh(Level::Easy.into()));
    ui.win_in(9);
    ui.click("Rank 1 in the hall of fame");
    assert_eq!(ranks(&ui).len(), 1);
    ui.click("Next rules");
    assert_eq!(ranks(&ui).len(), 5);
}

#[test]
fn one_table_serves_a_grid_whatever_its_tries() {
    let ui = Ui::new();
    ui.new_profile("A");
    for tries in [Some(2), None] {
        let rules = card_match::Rules::new("2x2".parse().unwrap()).with_tries(tries).unwrap();
        ui.send(GameEvent::Start(Request::Fresh(
            CardMatchChoice { rules, ..CardMatchChoice::default() }.into(),
        )));
        (0..2).for_each(|_| _ = ui.try_cards(true));
    }
    ui.send(Event::Open(Screen::HallOfFame));
    assert_eq!(ranks(&ui).len(), 2);
}

#[test]
fn a_first_entry_offers_to_name_the_profile() {
    let ui = Ui::new();
    ui.win_fresh(4);
    ui.click("Rank 1 in the hall of fame. Add your name");
    ui.keys("Zoë\n");
    assert_eq!(ranks(&ui), ["Rank 1: Zoë, 4 rounds, 7 May 2026. New"]);
}

#[test]
fn a_deal_that_could_be_known_is_unranked_and_says_so() {
    let ui = Ui::after(board(Rules::default(), 1, 42));
    ui.expect(&["Player · Unranked · Normal"]);
    ui.win_in(1);
    assert!(
        ui.description("You won!").contains("Unranked: not a fresh deal") && ranks(&ui).is_empty()
    );
}

#[test]
fn statistics_count_every_game_and_reopen_and_replay_one() {
    let ui = Ui::new();
    ui.resize(960, 1000, 1);
    [4, 2].into_iter().for_each(|rounds| ui.win_fresh(rounds));
    ui.send(board_with(Rules::default(), "1234"));
    ui.guess("1122");
    [
        GameEvent::NewGame.into(),
        DISCARD,
        MastermindEvent::AskGiveUp.into(),
        MastermindEvent::GiveUp.into(),
    ]
    .into_iter()
    .for_each(|event| ui.send(event));
    ui.win_fresh(4);
    ui.send(Event::Open(Screen::Statistics));
    ui.expect(&["Played: 5", "Won: 3", "Lost: 1", "Abandoned: 1", "Win rate: 60%"]);
    ui.expect(&["Fewest rounds: 2", "Average rounds: 3.3", "Streak: 1", "Best streak: 2"]);
    ui.expect(&["Rounds: 2, 1 win", "Rounds: 4, 2 wins", "1 round, not won"]);

    ui.click("Abandoned · 1 round");
    let row = "Round 1: blue, blue, red, red. 1 black, 1 white";
    ui.expect(&[row, "Secret: blue, red, yellow, green"]);
    ui.click("Replay this deal");
    ui.keys("1234\n");
    assert!(ui.has("You won!") && ranks(&ui).is_empty());
}

#[test]
fn a_streak_counts_the_first_go_of_each_day() {
    let ui = Ui::after(board(Rules::default(), 1, 1));
    ui.keys("5");
    let daily = || ui.send(GameEvent::Start(Request::Daily(Some(GameKind::Mastermind))));
    let streak = || {
        ui.send(Event::Open(Screen::Home));
        ui.description("Today")
    };
    for _ in 0..2 {
        daily();
        ui.win_in(3);
        ui.wait(DAY);
    }
    assert_eq!(streak(), "2 days in a row");
    ui.clicks(&["Today", "Mastermind", "Give up", "Yes, give up"]);
    daily();
    ui.win_in(1);
    assert_eq!(streak(), "2 days in a row");
    ui.wait(DAY);
    assert_eq!(streak(), "New every day");
    ui.click("Play Mastermind: Continue");
    ui.expect(&["Hole 1: pink"]);
}

#[test]
fn share_copies_a_result_without_pegs_and_its_code_deals_the_same_game() {
    let rules = Rules::default().with_marking(Marking::ByPosition);
    let ui = Ui::after(board(rules, 3, 42));
    ui.win_in(1);
    ui.click("Next game");
    ui.keys("4143\n3446\n");
    ui.click("Share");
    let copied = clipboard();
    let (result, code) = copied.split_once("Game code: ").unwrap();
    let heading = "Pegs & Pairs · Mastermind · Normal · By position";
    assert_eq!(result, format!("{heading}\nWon · 2 rounds\n●○○·\n●●●●\n"));
    ui.expect(&[code]);

    let friend = Ui::new();
    friend.clicks(&["Options", "Game code…"]);
    friend.keys(&format!("{}\n", &code[..code.len() - 1].to_lowercase()));
    assert!(friend.news().contains("mistyped"));
    friend.keys(&format!("{}\n", &code[code.len() - 1..]));
    friend.keys("3446\n");
    friend.expect(&["You won!"]);
}

#[test]
fn the_shared_text_is_pasted_as_a_game_code() {
    for ui in [Ui::new(), Ui::by_finger()] {
        ui.win_fresh(2);
        let deal = || ui.gui.app().game().unwrap().source.deal();
        let shared = deal();
        ui.click("Share");
        ui.clicks(&["Done", "Next game", "Options", "Game code…", "Paste", "Play"]);
        assert_eq!((deal(), ui.gui.app().dialog()), (shared, None));
    }
}

#[test]
fn sharing_says_that_it_has_copied_only_if_it_has() {
    for has_clipboard in [true, false] {
        HAS_CLIPBOARD.set(has_clipboard);
        let ui = Ui::new();
        ui.win_fresh(2);
        ui.click("Share");
        assert_eq!(ui.says("Copied."), has_clipboard);
    }
}

#[test]
fn the_review_is_of_the_game_on_the_screen() {
    let ui = Ui::new();
    for (secret, rows) in [("12", ["33", "11", "12"].as_slice()), ("21", &["21"])] {
        ui.send(board_with(Rules::new(2, 3, 9).unwrap(), secret));
        rows.iter().for_each(|row| ui.guess(row));
    }
    let reviewed_rows = || {
        ui.click("Review");
        ui.think();
        ui.gui.app().coach().review().unwrap().rows.len()
    };
    assert_eq!(reviewed_rows(), 1);
    ui.send(Event::Open(Screen::Statistics));
    ui.open_past(0);
    assert_eq!(reviewed_rows(), 3);
}
