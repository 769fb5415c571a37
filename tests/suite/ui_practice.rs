//! Practice in the window, and what a teacher sees of it.

use std::{path::Path, time::Duration};

use pegs_and_pairs::internal::{app::Launch, card_match::words, cli::Arguments, store::Disk};
use serde_json::{Value, json};
use slint::platform::Key;

use crate::{
    command_line::program,
    support::{Ui, pass, scratch, session},
};

const PETS: &str = "dog\tHund\ncat\tKatze\ncow\tKuh\nowl\tEule\n=1+1\t007";

fn stats_of_words(data: &Path, format: &[&str]) -> String {
    let mut stats = program();
    stats.args(["stats", "--words", "--data-dir"]).arg(data).args(format);
    String::from_utf8(stats.output().unwrap().stdout).unwrap()
}

/// The deck is first checked for changes, on another thread.
fn practise(ui: &Ui, button: &str) {
    ui.click(button);
    ui.think();
}

fn launch(arguments: &str, data: &Path) -> Result<Launch, String> {
    let call = ["pegs-and-pairs", "--lang", "en", "--data-dir", data.to_str().unwrap()];
    let arguments: Arguments =
        clap::Parser::parse_from(call.into_iter().chain(arguments.split(' ')));
    arguments.run().map(Option::unwrap).map_err(|failure| failure.to_string())
}

#[test]
fn a_missed_pair_is_named_at_the_end_is_due_the_next_day_and_is_in_the_teacher_s_figures() {
    let data = scratch();
    let ui = Ui::open(data.path());
    ui.add_list("Pets", PETS);
    practise(&ui, "Practise Pets");
    ui.clicks(&["=1+1", "Kuh"]);
    assert_eq!(ui.news(), "Not a pair. Try again.");
    ui.clicks(&["dog", "Hund"]);
    ui.expect(&["Hund, found"]);
    ui.finish_sitting();
    assert!(ui.description("Well done!").starts_with("4 of 5 known. These were hard."));
    ui.expect(&["=1+1, 007"]);
    ui.click("Done");
    ui.think();
    assert!(ui.description("Pets").ends_with("4 of 5 known · 0 due"));
    drop(ui);

    pass(Duration::from_secs(24 * 3600));
    let ui = Ui::open(data.path());
    ui.click("My words");
    ui.think();
    assert!(ui.description("Pets").ends_with("4 of 5 known · 1 due"));
    ui.new_profile("Sam");
    ui.click("My words");
    assert!(ui.description("Pets").ends_with("Not practised yet"));

    assert!(stats_of_words(data.path(), &[]).contains("missed   1 of 1 first tries  =1+1 | 007"));
    assert!(
        stats_of_words(data.path(), &["--csv"]).contains("Player,Pets,'=1+1,'007,false,true,1,1,")
    );
    let all: Value = serde_json::from_str(&stats_of_words(data.path(), &["--json"])).unwrap();
    let deck = &all["decks"][0];
    assert_eq!(
        json!([deck["pairs"], deck["known"], deck["words"][0]["first"]]),
        json!([5, 4, "=1+1"])
    );
}

#[test]
fn progress_outlasts_a_correction_and_a_swap_of_the_sides() {
    let ui = Ui::new();
    ui.resize(960, 900, 1);
    ui.add_list("Pets", PETS);
    practise(&ui, "Practise Pets");
    ui.clicks(&["dog", "Hund", "Close", "Edit Pets", "Pair 1, second card"]);
    ui.keys("e");
    ui.clicks(&["Swap sides", "Close"]);
    ui.think();
    assert!(ui.description("Pets").contains("1 of 5 known"), "{}", ui.description("Pets"));
}

#[test]
fn the_arrows_and_space_choose_a_card_in_each_column() {
    let ui = Ui::new();
    ui.add_list("Pets", PETS);
    practise(&ui, "Practise Pets");
    ui.key(Key::DownArrow);
    ui.key(" ");
    let chosen = ui.news().strip_suffix(", chosen").unwrap().to_string();
    assert_eq!(ui.description(&chosen), "Left, 2 of 5");
    ui.key(Key::RightArrow);
    ui.key(" ");
    assert!(["Right!", "Not a pair. Try again."].contains(&ui.news().as_str()));
}

#[test]
fn a_built_in_deck_is_practised_and_played_in_two_languages() {
    let ui = Ui::new();
    ui.resize(960, 900, 1);
    ui.clicks(&["My words", "Learn a language"]);
    practise(&ui, "Practise");
    ui.try_words(true);
    ui.click("Close");
    let tile = ui.names().into_iter().find(|name| name.starts_with("Play Animals")).unwrap();
    ui.click(&tile);
    ui.think();
    let game = ui.card_game();
    let cards = words(&game);
    let is_translated = |card: usize| {
        cards[card + 1..].iter().any(|c| c.id == cards[card].id && c.text != cards[card].text)
    };
    assert!((0..cards.len()).filter(|&card| is_translated(card)).count() > 10);
}

#[test]
fn a_card_says_its_word_in_its_side_s_language_only_with_the_switch_on() {
    let data = scratch();
    let launch = launch("play practice --deck animals --languages en,fr", data.path()).unwrap();
    let ui = Ui::of(session(data.path(), Disk::default(), &launch));
    ui.try_words(false);
    assert_eq!(ui.gui.app().spoken_word(), None);
    ui.click("Spoken words");
    ui.try_words(true);
    let spoken = ui.gui.app().spoken_word().map(|(word, language)| (word.to_string(), language));
    let (word, language) = spoken.unwrap();
    assert!(ui.has(&format!("{word}, found")) && language.to_string() == "fr");
}

#[test]
fn play_practice_names_what_is_wrong_with_its_deck() {
    let data = scratch();
    assert!(launch("play practice --deck nothing", data.path()).unwrap_err().contains("nothing"));
    let refusal = launch("play practice --deck nothing --languages en,de", data.path());
    assert!(refusal.unwrap_err().contains("built-in decks"));
}

#[test]
fn a_renamed_deck_is_listed_once_and_a_profile_s_practice_is_named_before_it_is_deleted() {
    let data = scratch();
    let ui = Ui::open(data.path());
    ui.resize(960, 900, 1);
    ui.add_list("Pets", PETS);
    practise(&ui, "Practise Pets");
    ui.finish_sitting();
    ui.clicks(&["Done", "Edit Pets", "Delete pair 1", "Rename"]);
    ui.keys("Week 1\n");
    ui.think();
    let all: Value = serde_json::from_str(&stats_of_words(data.path(), &["--json"])).unwrap();
    assert_eq!(
        json!([all["decks"][0]["deck"], all["decks"][0]["known"], all["decks"][1]]),
        json!(["Week 1", 4, null])
    );
    ui.clicks(&["Options", "Switch profile", "Edit Player", "Delete Player"]);
    assert!(ui.says("the progress with 5 practised words"));
}
