use pegs_and_pairs::{
    internal::app::{Dialog, MastermindDialog, Screen},
    mastermind::{Rules, Scoring},
};
use slint::{ComponentHandle, platform::Key};

use crate::support::{InPlay, Ui, board};

#[test]
fn a_peg_key_works_straight_after_a_key_changed_the_screen() {
    let ui = Ui::new();
    ui.keys("\n1");
    ui.expect(&["Hole 1: blue"]);
    ui.key(Key::F1);
    assert!(ui.says("Break the secret code"));
    ui.key(Key::Escape);
    ui.keys("2");
    ui.expect(&["Hole 2: red"]);
}

#[test]
fn leaving_for_the_home_screen_keeps_both_games() {
    let ui = Ui::new();
    ui.click("Play Mastermind");
    ui.keys("12");
    ui.click("Close");
    ui.click("Play Card Match");
    ui.click_card(4);
    let cards = ui.card_game();
    ui.key(Key::Escape);
    ui.click("Play Mastermind: Continue");
    ui.expect(&["Your guess: blue, red, empty, empty"]);
    ui.key(Key::Escape);
    ui.click("Play Card Match: Continue");
    assert_eq!(ui.card_game(), cards);
}

#[test]
fn a_new_game_asks_before_it_replaces_one_in_progress() {
    let ui = Ui::after(board(Rules::default(), 1, 1));
    ui.keys("1");
    ui.chord(Key::Control, 'n');
    ui.click("Back to my game");
    ui.expect(&["Hole 1: blue"]);
    ui.chord(Key::Control, 'n');
    ui.click("Start new game");
    ui.keys("2");
    ui.expect(&["Hole 1: red"]);
}

#[test]
fn the_mastermind_dialog_refuses_impossible_rules_with_the_reason() {
    let ui = Ui::new();
    ui.resize(960, 800, 1);
    for name in ["Choose a Mastermind game…", "More rules…", "Extra hard", "No repeats"] {
        ui.click(name);
    }
    ui.find("Holes").set_accessible_value("7");
    ui.click("Start");
    let reason = "7 holes without repeats need at least 7 colours, not 6. \
                  Allow repeats or use fewer holes.";
    ui.expect(&[reason]);
    assert_eq!(ui.news(), reason);
    ui.find("Colours").invoke_accessible_increment_action();
    ui.find("Games").set_accessible_value("3");
    ui.click("Start");
    ui.expect(&["Game 1 of 3"]);
    let rules = Rules::new(7, 7, 12).unwrap().with_scoring(Scoring::ExtraHard);
    assert_eq!(ui.gui.app().series().unwrap().game().rules(), rules.without_repeats().unwrap());
}

#[test]
fn the_card_dialog_works_by_keys_and_refuses_5_by_5() {
    let ui = Ui::new();
    // To Choose, and round from Start to the decks.
    ui.keys("\t\t\t\t\t\t\t\n\t\t");
    (0..3).for_each(|_| ui.key(Key::RightArrow));
    // Past My words, the faces and the sizes to More rules, and round to the columns.
    ui.keys("\t\t\t\t\n\t\t\t5\n");
    ui.expect(&[
        "25 cards are an odd number, so one has no partner. Make the rows or the columns even.",
    ]);
    ui.key(Key::DownArrow);
    ui.keys("\t\t");
    ui.key(Key::RightArrow);
    ui.keys("\t123\n");
    ui.expect(&["Tries left: 123", "Card 20: face down", "Player · Fruits"]);
    assert!(!ui.has("Card 21: face down"));
}

#[test]
fn the_focus_stays_in_a_dialog_and_returns_to_its_button() {
    let ui = Ui::new();
    ui.keys("\t\n");
    let dialog = ui.gui.app().dialog().cloned();
    assert!(matches!(dialog, Some(Dialog::Mastermind(MastermindDialog::NewGame(_)))));
    // Four stops: Close, the level, More rules and Start. This is once round, and on to Close.
    ui.keys(&"\t".repeat(5));
    ui.keys("\n");
    assert_eq!((ui.gui.app().dialog(), ui.gui.app().screen()), (None, Screen::Home));
    ui.keys("\n");
    assert_eq!(ui.gui.app().dialog(), dialog.as_ref());
}

#[test]
fn options_lead_to_about_with_slints_badge() {
    let ui = Ui::new();
    ui.click("Options");
    ui.click("About");
    ui.expect(&["About Pegs & Pairs", "#MadeWithSlint"]);
    ui.key(Key::Escape);
    assert!(!ui.has("About Pegs & Pairs"));
}

#[test]
fn help_scrolls_to_its_last_line_in_the_slimmest_window() {
    let ui = Ui::new();
    ui.resize(320, 480, 1);
    [Key::F1, Key::LeftArrow, Key::End].into_iter().for_each(|key| ui.key(key));
    let last = ui.area("Ctrl+Q: Quit");
    assert!(last.y + last.height < 480.0 - 16.0, "{last:?}");
}

#[test]
fn a_window_that_is_never_resized_is_laid_out_for_its_size() {
    let ui = Ui::new();
    let theme = ui.gui.window().global::<pegs_and_pairs::internal::gui::ui::Theme>();
    assert_eq!((theme.get_window_width(), theme.get_window_height()), (800.0, 480.0));
}
