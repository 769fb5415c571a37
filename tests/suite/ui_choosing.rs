//! The home screen, and choosing a game by pictures.

use pegs_and_pairs::{
    internal::{
        app::{Event, Screen},
        card_match::words,
    },
    mastermind::Rules,
};
use slint::platform::Key;

use crate::support::{InPlay, Ui, board, scratch};

const CHOOSE_CARDS: &str = "Choose a Card Match game…";

fn win(ui: &Ui) {
    while ui.card_game().outcome().is_none() {
        ui.try_cards(true);
    }
}

#[test]
fn four_taps_reach_six_picture_cards_that_cannot_be_lost_and_one_tap_the_next() {
    for (width, height) in [(480, 320), (320, 480), (800, 480), (480, 800), (960, 680)] {
        let ui = Ui::by_finger();
        ui.resize(width, height, 1);
        ui.clicks(&[CHOOSE_CARDS, "Pictures", "6 cards", "Start"]);
        for _ in 0..2 {
            let game = ui.card_game();
            assert_eq!((words(&game).len(), game.tries_left(), game.score()), (6, None, 0));
            assert!(words(&game).iter().all(|word| word.wordless));
            win(&ui);
            ui.click("Next game");
        }
    }
}

#[test]
fn the_first_play_deals_the_classic_game() {
    let ui = Ui::new();
    assert_eq!(ui.description("Play Card Match"), "Surprise · Words · 5 × 6 · 50 tries");
    ui.click("Play Card Match");
    assert!(words(&ui.card_game()).iter().all(|word| word.picture.is_none()));
    ui.expect(&["Card 30: face down", "Tries left: 50"]);
}

#[test]
fn a_tile_shows_what_play_deals() {
    let ui = Ui::after(board(Rules::default(), 3, 1));
    ui.send(Event::Open(Screen::Home));
    assert_eq!(ui.description("Play Mastermind"), "Normal · 3 games");

    ui.clicks(&["Levels", "Cards…", "Fruits", "Start"]);
    for level in 2..=8 {
        win(&ui);
        ui.click("Home");
        // The fruits have too few pictures for level 8.
        let deck = if level < 8 { "Fruits" } else { "Surprise" };
        let shown = ui.description("Play Card Match");
        assert!(shown.starts_with(&format!("{deck} · Pictures · Level {level} ")), "{shown}");
        ui.click("Play Card Match");
        assert!(ui.says(&format!("Level {level} · ")));
    }
}

#[test]
fn a_size_that_the_deck_cannot_fill_says_so_and_is_not_taken() {
    let ui = Ui::new();
    ui.clicks(&[CHOOSE_CARDS, "Fruits", "36 cards", "Pictures"]);
    assert_eq!(ui.description("36 cards"), "These cards fill 17 pairs at most.");
    ui.click("36 cards");
    ui.expect(&["These cards fill 17 pairs at most."]);
    ui.click("Start");
    assert_eq!(words(&ui.card_game()).len(), 30);
}

#[test]
fn each_profile_keeps_its_last_choice_for_each_way_to_play() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.clicks(&[CHOOSE_CARDS, "Nature", "Mixed", "12 cards", "More rules…", "Race", "Start"]);
    win(&ui);
    ui.clicks(&["Home", "Levels", "Start", "Close"]);
    ui.clicks(&["Choose a Mastermind game…", "Hard", "More rules…", "By position", "Start"]);
    drop(ui);

    let ui = Ui::open(folder.path());
    assert_eq!(ui.description("Play Mastermind"), "Hard · By position");
    ui.click(CHOOSE_CARDS);
    ui.expect(&["Nature · Mixed · 3 × 4 · Race"]);
    ui.new_profile("Zoë");
    assert_eq!(ui.description("Play Mastermind"), "Normal");
}

#[test]
fn escape_goes_back_one_page_at_a_time() {
    let ui = Ui::new();
    ui.clicks(&["Together", "Cards…", "More rules…"]);
    for page in ["20 cards", "Guest", "Play Mastermind"] {
        ui.key(Key::Escape);
        ui.expect(&[page]);
    }
    ui.click("My words");
    ui.key(Key::Escape);
    ui.expect(&["Play Mastermind"]);
    ui.clicks(&[CHOOSE_CARDS, "12 cards", "My words"]);
    ui.key(Key::Escape);
    assert_eq!(ui.find("12 cards").accessible_checked(), Some(true));
}

#[test]
fn a_wide_grid_stands_upright_in_a_tall_window_and_cards_keep_their_neighbours() {
    let ui = Ui::new();
    ui.clicks(&[CHOOSE_CARDS, "12 cards", "Start"]);
    ui.click_card(1);
    let word = ui.card_game().word(1).unwrap().to_owned();
    ui.resize(480, 800, 1);
    assert_eq!(ui.description(&format!("Card 4: {word}")), "Row 2, column 1");
    assert_eq!(ui.description("Card 12: face down"), "Row 4, column 3");
    ui.key(Key::RightArrow);
    ui.keys(" ");
    assert!(ui.news().starts_with("Card 5: ") && ui.card_game().word(5).is_some());
}

#[test]
fn all_14_rounds_of_hard_are_in_view_in_the_first_window_and_on_a_small_screen() {
    for (width, height) in [(960, 680), (800, 480), (480, 800)] {
        let ui = Ui::new();
        ui.resize(width, height, 1);
        ui.clicks(&["Choose a Mastermind game…", "Hard", "Start"]);
        (0..13).for_each(|round| ui.guess(["11111", "22222"][round % 2]));
        assert_eq!(ui.gui.app().series().unwrap().game().rows().len(), 13);
        let first = ui.names().into_iter().find(|name| name.starts_with("Round 1:")).unwrap();
        let (row, hole) = (ui.area(&first), ui.area("Hole 1: empty"));
        let secret = ui.area("Secret: hidden");
        assert!(hole.y >= secret.y + secret.height && hole.height >= 44.0, "{hole:?}");
        let tray_end = if height > width { ui.area("blue").y } else { height as f32 - 16.0 };
        assert!(row.y + row.height <= tray_end, "{row:?}");
        ui.expect(&["Last round!"]);
    }
}

#[test]
fn levels_do_not_open_on_a_deck_that_is_too_small_for_the_next_one() {
    let ui = Ui::new();
    ui.clicks(&["Levels", "Start"]);
    for _ in 1..8 {
        win(&ui);
        ui.click("Next level");
    }
    ui.clicks(&["Close", CHOOSE_CARDS, "Fruits", "Start", "Close", "Levels", "Start"]);
    assert!(ui.says("Level 8 · "));
    ui.expect(&["Card 1: face down"]);
}

#[test]
fn a_level_that_was_left_half_played_goes_on_from_the_path() {
    let ui = Ui::new();
    ui.clicks(&["Levels", "Start"]);
    ui.try_cards(true);
    ui.click("Close");
    assert!(ui.description("Play Card Match: Continue").starts_with("Level 1 · 1 of "));
    ui.clicks(&["Levels", "Start"]);
    assert_eq!((ui.gui.app().dialog(), ui.card_game().score()), (None, 1));
}

#[test]
fn with_no_repeats_the_next_peg_fills_the_gap_that_a_moved_one_left() {
    let ui = Ui::new();
    ui.clicks(&["Choose a Mastermind game…", "More rules…", "No repeats", "Start"]);
    ui.guess("11234");
    assert_eq!(ui.gui.app().series().unwrap().game().rows()[0].guess.to_string(), "4123");
}

#[test]
fn the_hall_of_fame_opens_on_a_table_that_has_a_win() {
    let ui = Ui::new();
    ui.clicks(&[CHOOSE_CARDS, "6 cards", "Start"]);
    win(&ui);
    ui.clicks(&["Home", CHOOSE_CARDS, "20 cards", "Start", "Close", "Hall of fame"]);
    assert!(ui.says("Rank 1: Player, 3 tries"));
}
