use pegs_and_pairs::{
    internal::app::PegMove,
    mastermind::{Marking, Rules},
};
use slint::{LogicalPosition, platform::Key};

use crate::support::{InPlay, Ui, board, board_with};

fn normal() -> Ui {
    Ui::after(board_with(Rules::default(), "1234"))
}

#[track_caller]
fn expect_draft(ui: &Ui, pegs: &str) {
    ui.expect(&[&format!("Your guess: {pegs}")]);
}

#[test]
fn five_taps_make_a_guess_and_the_secret_wins() {
    let ui = normal();
    ui.expect(&["Secret: hidden", "Round 1 of 12", "Close", "Give up"]);
    ["blue", "blue", "red", "red", "Submit"].into_iter().for_each(|name| ui.click(name));
    let row = "Round 1: blue, blue, red, red. 1 black, 1 white";
    ui.expect(&[row, "Round 2 of 12"]);
    assert_eq!(ui.news(), row);
    ["blue", "red", "yellow", "green", "Submit"].into_iter().for_each(|name| ui.click(name));
    ui.expect(&["You won!", "Secret: blue, red, yellow, green", "Home"]);
    assert!(ui.news().contains("You won!"));
    ui.click("Next game");
    ui.expect(&["Secret: hidden", "Round 1 of 12"]);
}

#[test]
fn the_secret_stays_in_view_after_one_enter_too_many_and_a_later_one_starts_the_next_game() {
    let ui = normal();
    (0..12).for_each(|_| ui.guess("5566"));
    ui.wait(1);
    for text in ["\n", " "] {
        ui.input(slint::platform::WindowEvent::KeyPressed { text: text.into() });
    }
    ui.wait(60_000);
    ui.expect(&["You lose!", "Secret: blue, red, yellow, green"]);
    ui.keys("\n1");
    expect_draft(&ui, "blue, empty, empty, empty");
}

#[test]
fn marks_by_position_are_named_in_order() {
    let ui = Ui::after(board_with(Rules::default().with_marking(Marking::ByPosition), "2135"));
    ui.keys("1265\n");
    ui.expect(&["Round 1: blue, red, brown, pink. white, white, none, black"]);
}

#[test]
fn an_empty_hole_in_the_last_round_spends_nothing_and_says_why() {
    let ui = Ui::after(board(Rules::new(4, 6, 1).unwrap(), 1, 1));
    ui.keys("123");
    ui.click("Submit");
    let reason = "Hole 4 is empty. Fill every hole, then submit.";
    ui.expect(&["Round 1 of 1", "Secret: hidden", reason]);
    assert_eq!(ui.news(), reason);
    ui.keys("\n");
    assert_eq!(ui.news(), format!("{reason} "), "the same news must differ to be said again");
}

#[test]
fn keys_place_choose_and_erase() {
    let ui = normal();
    ui.keys("12345");
    expect_draft(&ui, "blue, red, yellow, pink");
    ui.key(Key::Backspace);
    ui.key(Key::Backspace);
    expect_draft(&ui, "blue, red, empty, empty");
    ui.key(Key::LeftArrow);
    ui.keys("6");
    ui.key(Key::RightArrow);
    ui.keys("47");
    expect_draft(&ui, "blue, brown, empty, green");
    ui.expect(&["This game has the colours 1 to 6."]);
}

#[test]
fn taps_choose_erase_and_copy() {
    let ui = normal();
    ui.keys("5566\n");
    ui.click("Hole 3: empty");
    ui.click("red");
    expect_draft(&ui, "empty, empty, red, empty");
    ui.click("Erase");
    expect_draft(&ui, "empty, empty, empty, empty");
    ui.click("Round 1: pink, pink, brown, brown. 0 black, 0 white");
    expect_draft(&ui, "pink, pink, brown, brown");
}

#[test]
fn up_and_down_walk_the_guesses_like_a_shell() {
    let ui = normal();
    ui.keys("1111\n2222\n3");
    for (key, pegs) in [
        (Key::UpArrow, "red, red, red, red"),
        (Key::UpArrow, "blue, blue, blue, blue"),
        (Key::UpArrow, "blue, blue, blue, blue"),
        (Key::DownArrow, "red, red, red, red"),
        (Key::DownArrow, "yellow, empty, empty, empty"),
    ] {
        ui.key(key);
        expect_draft(&ui, pegs);
    }
    ui.keys("4");
    expect_draft(&ui, "yellow, green, empty, empty");
}

#[test]
fn a_locked_peg_carries_into_the_next_row_and_typing_skips_it() {
    let ui = normal();
    ui.keys("5266");
    ui.click("Hole 2: red");
    ui.click("Lock");
    ui.keys("1");
    ui.expect(&["Hole 2: red, locked", "Hole 2 is locked. Unlock it to change its peg."]);
    ui.keys("\n");
    expect_draft(&ui, "empty, red, empty, empty");
    ui.keys("135");
    expect_draft(&ui, "blue, red, yellow, pink");
    ui.click("Hole 2: red, locked");
    ui.keys("L\n");
    expect_draft(&ui, "empty, empty, empty, empty");
}

#[test]
fn with_no_repeats_a_colour_in_the_row_changes_places_unless_it_is_locked() {
    let ui = Ui::after(board_with(Rules::default().without_repeats().unwrap(), "6543"));
    ui.keys("1234\n");
    ui.key(Key::UpArrow);
    ui.keys("3");
    assert_eq!(ui.news(), "Your guess: yellow, red, blue, green");
    ui.keys("\n2");
    ui.key(Key::LeftArrow);
    ui.keys("l");
    ui.key(Key::RightArrow);
    ui.keys("2");
    ui.expect(&["Hole 1 is locked. Unlock it to change its peg."]);
    ui.key(Key::UpArrow);
    expect_draft(&ui, "red, empty, blue, green");
}

#[test]
fn a_colour_can_be_dragged_onto_a_hole() {
    let ui = normal();
    ui.drag(ui.area("green").centre(), ui.area("Hole 3: empty").centre(), 0);
    expect_draft(&ui, "empty, empty, green, empty");
    ui.drag(ui.area("red").centre(), LogicalPosition::new(790.0, 300.0), 0);
    expect_draft(&ui, "empty, empty, green, empty");
}

#[test]
fn dragging_50_rows_scrolls_and_places_nothing() {
    let ui = Ui::after(board(Rules::new(10, 8, 50).unwrap(), 1, 1));
    (0..30).for_each(|_| ui.guess("1111111111"));
    let draft = ui.gui.app().series().unwrap().draft().clone();
    let row =
        |round: u8| ui.names().into_iter().find(|n| n.starts_with(&format!("Round {round}:")));
    let from = ui.area(&row(26).unwrap()).centre();
    // The board is the left two thirds; the clock beside it runs on.
    let board = || {
        ui.settled_pixels()
            .as_slice()
            .chunks(800)
            .flat_map(|line| line[..500].to_vec())
            .collect::<Vec<_>>()
    };
    let at_rest = board();
    for hold in [600, 0] {
        ui.drag(
            from,
            LogicalPosition::new(from.x, from.y - 15.0 - (600 - hold) as f32 / 3.0),
            hold,
        );
        ui.wait(3000);
        assert_eq!(ui.gui.app().series().unwrap().draft(), &draft);
    }
    assert!(row(30).is_none());
    ui.input(slint::platform::WindowEvent::PointerExited);
    ui.send(PegMove::Choose(0));
    assert!(board() == at_rest, "a highlight stuck");
}

#[test]
fn page_keys_scroll_and_a_peg_brings_the_row_back() {
    let ui = Ui::after(board(Rules::new(4, 6, 50).unwrap(), 1, 1));
    ui.key(Key::PageUp);
    assert!(!ui.has("Hole 1: empty"));
    ui.keys("1");
    ui.expect(&["Hole 1: blue"]);
}

#[test]
fn a_button_fires_on_the_first_click_after_typing() {
    let ui = normal();
    ui.keys("5566");
    ui.click("Submit");
    ui.keys("1");
    ui.expect(&["Round 2 of 12", "Hole 1: blue"]);
}

#[test]
fn enter_presses_the_button_that_tab_reached() {
    let ui = normal();
    ui.keys("123\t\n");
    expect_draft(&ui, "blue, red, yellow, blue");
    ui.keys("4\n");
    ui.expect(&["You won!"]);
}

#[test]
fn giving_up_asks_first() {
    let ui = normal();
    ui.click("Give up");
    ui.activate("blue");
    ui.keys("2\n");
    ui.expect(&["Secret: hidden", "Your guess: empty, empty, empty, empty"]);
    ui.click("Give up");
    ui.click("Yes, give up");
    ui.expect(&["You lose!", "Secret: blue, red, yellow, green"]);
}

#[test]
fn a_series_counts_its_games_and_ends_with_a_summary() {
    let rules = Rules::new(4, 6, 1).unwrap();
    let ui = Ui::after(board(rules, 2, 42));
    ui.guess(rules.secret(42, 0));
    ui.click("Next game");
    ui.expect(&["Game 2 of 2"]);
    ui.guess(rules.secret(42, 0));
    ui.click("Summary");
    ui.expect(&["You won 1 of 2 games.", "Game 1: Won in 1 round", "Game 2: Lost"]);
    ui.click("New series");
    ui.expect(&["Game 1 of 2", "Secret: hidden"]);
}

#[test]
fn a_series_can_end_early() {
    let ui = Ui::after(board(Rules::default(), 5, 42));
    ui.guess(Rules::default().secret(42, 0));
    ui.click("Next game");
    ui.keys("1");
    ["Options", "End series", "Yes, end it"].into_iter().for_each(|name| ui.click(name));
    ui.expect(&["You won 1 of 1 game.", "Ended early, after 1 of 5."]);
    ui.click("Home");
    ui.expect(&["Play Mastermind"]);
}

#[test]
fn lock_is_about_the_peg_just_placed_and_typing_goes_on() {
    let ui = normal();
    ui.keys("5l");
    ui.expect(&["Hole 1: pink, locked", "Unlock"]);
    ui.keys("266\n");
    ui.key(Key::UpArrow);
    ui.keys("3l");
    ui.expect(&["Hole 2: yellow, locked", "Hole 3: brown"]);
    ui.keys("l");
    ui.expect(&["Hole 2: yellow"]);
}

#[test]
fn the_row_just_played_asks_before_it_is_played_again() {
    let ui = normal();
    ui.keys("5l5l6l6l\n\n");
    ui.expect(&["The same row again?"]);
    ui.keys("\n");
    ui.expect(&["Round 2 of 12"]);
    ui.clicks(&["Submit", "Play it again"]);
    ui.expect(&["Round 3 of 12"]);
}

#[test]
fn the_last_round_is_announced() {
    let ui = Ui::after(board_with(Rules::new(4, 6, 3).unwrap(), "1234"));
    ui.guess("5555");
    assert!(!ui.has("Last round!"));
    ui.guess("6666");
    assert!(ui.has("Last round!") && ui.news().ends_with(". Last round!"));
}

#[test]
fn submitting_a_row_with_a_gap_chooses_the_gap() {
    let ui = Ui::after(board_with(Rules::default(), "1111"));
    ui.click("Hole 2: empty");
    ui.keys("234\n1");
    ui.expect(&["Your guess: blue, red, yellow, green"]);
}
