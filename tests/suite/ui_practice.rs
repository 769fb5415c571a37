//! Practice in the window, and what a teacher sees of it.

use std::{path::Path, time::Duration};

use pegs_and_pairs::internal::{
    app::{Browser, Launch},
    card_match::words,
    cli::Arguments,
    store::Disk,
    words::Exercise,
};
use serde_json::{Value, json};
use slint::platform::Key;

use crate::{
    command_line::program,
    support::{Ui, copy, pass, scratch, session},
};

const PETS: &str = "dog\tHund\ncat\tKatze\ncow\tKuh\nowl\tEule\n=1+1\t007";

fn stats_of_words(data: &Path, format: &[&str]) -> String {
    let mut stats = program();
    stats.args(["stats", "--words", "--data-dir"]).arg(data).args(format);
    String::from_utf8(stats.output().unwrap().stdout).unwrap()
}

/// The deck is first checked for changes, on another thread. The first word is shown.
fn practise(ui: &Ui, button: &str) {
    ui.click(button);
    ui.think();
    if ui.has("Which way round?") {
        ui.keys("\n");
    }
}

/// Types the answer to the word on the screen.
fn answer(ui: &Ui, list: &str) {
    let asked = |(word, _): &(&str, &str)| ui.has(&format!("Word: {word}"));
    ui.keys(list.lines().filter_map(|line| line.split_once('\t')).find(asked).unwrap().1);
    ui.keys("\n");
}

fn typing(list: &str) -> Ui {
    let ui = Ui::new();
    ui.add_list("Words", list);
    ui.practise_first_deck(Some(Exercise::Type));
    ui
}

fn launch(arguments: &str, data: &Path) -> Result<Launch, String> {
    let call = ["pegs-and-pairs", "--lang", "en", "--data-dir", data.to_str().unwrap()];
    let arguments: Arguments =
        clap::Parser::parse_from(call.into_iter().chain(arguments.split(' ')));
    arguments.run().map(Option::unwrap).map_err(|failure| failure.to_string())
}

#[test]
fn a_missed_word_is_named_at_the_end_is_due_the_next_day_and_is_in_the_teacher_s_figures() {
    let data = scratch();
    let ui = Ui::open(data.path());
    ui.add_list("Pets", PETS);
    practise(&ui, "Practise Pets");
    assert_eq!(ui.news().trim(), "New word. Word: dog. Answer: Hund");
    ui.keys("\n\n\n\n\n");
    ui.clicks(&["cat", "Kuh"]);
    assert_eq!(ui.news(), "Not a pair. Try again.");
    PETS.lines().for_each(|line| ui.clicks(&line.split('\t').collect::<Vec<_>>()));
    ui.wait(700);
    let mut has_missed = false;
    while ui.has("Your answer") {
        if ui.has("Word: =1+1") && !std::mem::replace(&mut has_missed, true) {
            ui.click("I don't know");
            assert_eq!(ui.news().trim(), "Wrong for now. Here it is. Answer: 007");
        } else {
            answer(&ui, PETS);
            assert!(ui.news().starts_with("Right!"));
        }
        ui.keys("\n");
    }
    assert!(
        ui.description("Well done!")
            .starts_with("4 of 5 known. Right at the first try: 4 of 5. These were hard.")
    );
    ui.expect(&["=1+1, 007"]);
    ui.click("Done");
    ui.think();
    assert!(ui.description("Pets").ends_with("4 of 5 known · 1 hard"));
    drop(ui);

    pass(Duration::from_secs(24 * 3600));
    let ui = Ui::open(data.path());
    ui.think();
    ui.click("My words: 1 due");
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
    assert_eq!(json!([deck["pairs"], deck["words"][0]["first"]]), json!([5, "=1+1"]));
}

#[test]
fn progress_outlasts_a_correction_and_a_swap_of_the_sides() {
    let ui = Ui::new();
    ui.resize(960, 900, 1);
    ui.add_list("Pets", PETS);
    ui.practise_first_deck(Some(Exercise::Type));
    ui.finish_sitting();
    ui.clicks(&["Close", "Edit Pets", "Pair 1, second card"]);
    ui.keys("e");
    ui.clicks(&["Swap sides", "Close", "Pets", "Direction", "dog → Hunde"]);
    assert!(ui.says("5 of 5 known"));
}

#[test]
fn the_arrows_and_space_choose_a_card_in_each_column() {
    let ui = Ui::new();
    ui.add_list("Pets", PETS);
    ui.practise_first_deck(Some(Exercise::Match));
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
    (0..6).for_each(|_| ui.try_words(true));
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
    let launch =
        launch("play practice --deck animals --languages en,fr --exercise match", data.path())
            .unwrap();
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
        json!([all["decks"][0]["deck"], all["decks"][0]["pairs"], all["decks"][1]]),
        json!(["Week 1", 4, null])
    );
    ui.clicks(&["Options", "Switch profile", "Edit Player", "Delete Player"]);
    assert!(ui.says("the progress with 5 practised words"));
}

#[test]
fn an_answer_that_is_almost_right_is_marked_and_asked_again_and_a_letter_button_types() {
    let ui = typing("bridge\tdie Brücke\nbridge\tdie Brücke (f.)");
    assert!(!ui.says("Brücke") && !ui.shows("die Brücke"));
    ui.keys("die Brucke\n");
    assert!(ui.news().starts_with("Almost. Mind the special letters. Answer: die Brücke"));
    assert!(ui.shows("ü") && ui.shows("u") && !ui.has("I was right"));
    ui.keys("\ndie Br");
    ui.click("ü");
    ui.keys("cke");
    ui.click("Check");
    assert!(ui.news().starts_with("Right!"));
    ui.keys("\ndie Br\t cke\n");
    assert!(ui.news().starts_with("Right!"), "by keyboard alone: {}", ui.news());
}

#[test]
fn a_wrong_answer_can_be_overruled_and_the_field_keeps_the_focus_after_a_dialog() {
    let ui = typing("church\tKirche\ncherry\tKirsche");
    let (other, meaning) =
        if ui.has("Word: church") { ("Kirsche", "cherry") } else { ("Kirche", "church") };
    ui.click("Options");
    ui.key(Key::Escape);
    ui.keys(&format!("{other}\n"));
    assert!(ui.news().starts_with(&format!("Wrong. “{other}” means “{meaning}”.")));
    ui.click("I was right");
    ui.keys(&format!("{other}\n\n"));
    assert!(ui.description("Well done!").starts_with("2 of 2 known"));
}

#[test]
fn by_touch_a_card_is_turned_over_and_its_reading_and_note_show_only_with_the_answer() {
    let ui = Ui::by_finger();
    ui.add_list("Verbs", "English\tGerman\tIPA\tExample\nto go\tgehen\tge:n\tWir gehen.\nto see\tsehen\tze:n\tWir sehen.");
    ui.open_first_deck();
    ui.click("Test me");
    ui.think();
    ui.click("to go → gehen");
    assert!(
        !ui.says("ehen")
            && !ui.says("e:n")
            && ui.texts().iter().all(|shown| !shown.text.contains("ehen"))
    );
    ui.click("Turn over");
    assert!(ui.news().contains("e:n. Wir "), "{}", ui.news());
    ui.clicks(&["I knew it", "Turn over"]);
    ui.keys("\n");
    assert!(ui.description("Score: 1 of 2").starts_with("1 of 2 known"));
}

#[test]
fn a_pasted_handout_leads_to_a_plan_a_scored_test_and_a_printed_sheet() {
    let downloads = scratch();
    let browser = Browser { folder: downloads.path().into(), open: |_| Ok(()) };
    let ui = Ui::launch(&Launch { browser: Some(browser), ..Launch::default() });
    ui.resize(960, 900, 1);
    copy(&format!("Pets\n\n{PETS}"));
    for button in [
        "My words",
        "Paste a list",
        "Add deck",
        "More of Pets: test, print, progress",
        "Which words",
        "To pair",
    ] {
        ui.click(button);
        ui.think();
    }
    ui.keys("4\n");
    ui.clicks(&["Test date", "Mo 11 May 2026"]);
    assert!(ui.says("0 of 4 known · 2 to do today"), "{:?}", ui.names());
    practise(&ui, "Test me");
    ui.keys("no idea\n");
    assert!(!ui.has("I was right"));
    for _ in 0..3 {
        ui.keys("\n");
        answer(&ui, PETS);
    }
    ui.keys("\n");
    ui.expect(&["Score: 3 of 4", "Practise the misses"]);
    ui.clicks(&["Done", "Print…", "A test with its key"]);
    ui.think();
    assert!(ui.news().ends_with("Pets.html is open in your browser. Print it from there."));
    let page = std::fs::read_to_string(downloads.path().join("Pets.html")).unwrap();
    assert!(page.contains("Eule") && !page.contains("007"));
    ui.click("Close");
    assert!(
        ui.description("Pets").starts_with("Pairs 1–4 · Test in 4 days. 3 of 4 known · 1 hard")
    );
}

#[test]
fn a_deck_s_page_shows_how_each_word_stands_for_one_profile_or_for_all() {
    let ui = typing(PETS);
    ui.resize(960, 900, 1);
    ui.finish_sitting();
    ui.new_profile("Sam");
    ui.practise_first_deck(Some(Exercise::Type));
    let missed = ui.wanted_word();
    ui.try_words(false);
    ui.open_first_deck();
    let line = PETS.lines().find(|line| line.ends_with(&missed)).unwrap().replace('\t', ", ");
    assert_eq!(ui.description(&line), "hard");
    ui.click("Everyone");
    assert_eq!(ui.description(&line), "known by 1 of 2");
}

#[test]
fn deck_print_writes_a_page_and_replaces_none_unasked() {
    let data = scratch();
    std::fs::write(data.path().join("Pets.csv"), "English,German,Note\ndog,Hund,a < b\ncat,Katze,")
        .unwrap();
    let run = |arguments: &str| {
        program()
            .current_dir(data.path())
            .args(["--data-dir", "data", "deck"])
            .args(arguments.split(' '))
            .output()
            .unwrap()
    };
    let checked: Value = serde_json::from_slice(&run("check Pets.csv --json").stdout).unwrap();
    assert_eq!(
        checked["extras"],
        json!([{"reading": null, "note": "a < b"}, {"reading": null, "note": null}])
    );
    run("add Pets.csv");
    let calls = [
        "print Pets a.html --as list",
        "print Pets a.html --as list",
        "print Pets a.html --as list --force",
        "print Pets a.csv --as test",
    ];
    assert_eq!(calls.map(|call| run(call).status.code()), [0, 1, 0, 2].map(Some));
    assert!(std::fs::read_to_string(data.path().join("a.html")).unwrap().contains("a &lt; b"));
}

#[test]
fn a_double_tap_on_turn_over_calls_no_word_known() {
    let ui = Ui::by_finger();
    ui.add_list("Pets", "dog,Hund\ncat,Katze");
    ui.open_first_deck();
    ui.click("Test me");
    ui.think();
    ui.click("dog → Hund");
    let place = ui.area("Turn over").centre();
    for _ in 0..2 {
        ui.press(place);
        ui.release(place);
        ui.wait(180);
    }
    ui.expect(&["I knew it"]);
}
