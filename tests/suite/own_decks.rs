//! From a file to a game, by the window and by the command line.

use std::{fs, path::Path};

use pegs_and_pairs::internal::{
    app::{FileEvent, GameEvent, Purpose},
    card_match::words,
    gui::ui::Pictures,
};
use serde_json::{Value, json};
use slint::ComponentHandle;

use crate::{
    command_line::program,
    support::{Ui, scratch, write_photos},
};

const PETS: &str = "English;German\r\ndog;Hund\r\ncat;Katze\r\ncow;Kuh\r\ndog;Hund\r\n";

fn deck_command(data: &Path, arguments: &[&str], file: Option<&Path>) -> (Option<i32>, String) {
    let output = program()
        .arg("deck")
        .args(arguments)
        .args(file)
        .arg("--data-dir")
        .arg(data)
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn preview(ui: &Ui, path: &Path) {
    ui.resize(960, 900, 1);
    ui.click("My words");
    ui.send(FileEvent::Use(path.into(), Purpose::NewDeck));
    ui.think();
}

#[test]
fn check_add_and_list() {
    let (files, data) = (scratch(), scratch());
    let file = files.path().join("Pets.csv");
    fs::write(&file, PETS).unwrap();
    let checked: Value =
        serde_json::from_str(&deck_command(data.path(), &["check", "--json"], Some(&file)).1)
            .unwrap();
    assert_eq!(checked["name"], "Pets");
    assert_eq!(checked["pairs"], json!([["dog", "Hund"], ["cat", "Katze"], ["cow", "Kuh"]]));
    (0..2).for_each(|_| assert_eq!(deck_command(data.path(), &["add"], Some(&file)).0, Some(0)));
    let (_, listed) = deck_command(data.path(), &["list"], None);
    assert_eq!((listed.lines().count(), listed.lines().last()), (9, Some("Pets: 3 pairs")));

    assert_eq!(checked["questions"], json!([]));

    fs::write(&file, "English,German,French\ndog,Hund,chien\ncat,Katze,chat\n").unwrap();
    let (_, asked) = deck_command(data.path(), &["check"], Some(&file));
    assert!(asked.contains("question: ") && asked.contains("“chien” (--columns 1,3)"), "{asked}");
    let (_, settled) = deck_command(data.path(), &["check", "--columns", "1,3"], Some(&file));
    assert!(settled.contains("dog | chien") && !settled.contains("question: "), "{settled}");

    fs::write(&file, "dog,Hund\ndog,Hund\ncow,\n").unwrap();
    let (status, error) = deck_command(data.path(), &["check"], Some(&file));
    assert!(
        status == Some(1) && error.contains("Pets.csv") && error.to_lowercase().contains("line 3"),
        "{error}"
    );
}

#[test]
fn a_deck_is_exported_and_added_to_another_data_folder() {
    let (files, data, other) = (scratch(), scratch(), scratch());
    let (list, zip) = (files.path().join("Pets.csv"), files.path().join("for 5b.zip"));
    fs::write(&list, PETS).unwrap();
    deck_command(data.path(), &["add"], Some(&list));
    assert_eq!(deck_command(data.path(), &["export", "pets"], Some(&list)).0, Some(2));
    assert_eq!(deck_command(data.path(), &["export", "cats"], Some(&zip)).0, Some(1));
    assert_eq!(deck_command(data.path(), &["export", "pets"], Some(&zip)).0, Some(0));
    let (status, refusal) =
        deck_command(data.path(), &["export", "pets"], Some(&zip.with_extension("")));
    assert!(status == Some(1) && refusal.contains("for 5b.zip is there already"), "{refusal}");
    assert_eq!(deck_command(data.path(), &["export", "pets", "--force"], Some(&zip)).0, Some(0));
    assert_eq!(deck_command(other.path(), &["add"], Some(&zip)).0, Some(0));
    assert!(deck_command(other.path(), &["list"], None).1.ends_with("\nPets: 3 pairs\n"));
    assert!(
        deck_command(data.path(), &["add"], Some(&zip)).1.contains("You have this deck already")
    );
}

#[test]
fn a_list_is_previewed_added_played_renamed_and_removed_with_no_game_lost() {
    let (files, data) = (scratch(), scratch());
    fs::write(files.path().join("Pets.csv"), PETS).unwrap();
    let ui = Ui::open(data.path());
    preview(&ui, &files.path().join("Pets.csv"));
    ui.expect(&["Pets · 3 pairs", "Column 2: German, Hund, Katze"]);
    assert_eq!(ui.description("Column 2: German, Hund, Katze"), "Second card · German");
    assert!(ui.says("Line 5: “dog") && ui.says("The heading “English, German” is left out"));
    for pairs in ["Pets · 4 pairs", "Pets · 3 pairs"] {
        ui.click("The first row is a heading");
        ui.think();
        ui.expect(&[pairs]);
    }
    ui.click("Add deck");
    ui.think();
    ui.click("Play Pets");
    ui.think();
    let game = ui.card_game();
    let at = |text: &str| words(&game).iter().position(|word| word.text == text).unwrap();
    for pair in [["dog", "cat"], ["Hund", "cow"], ["dog", "Hund"], ["cat", "Katze"], ["cow", "Kuh"]]
    {
        pair.into_iter().for_each(|word| ui.click_card(at(word)));
        ui.wait(750);
    }
    ui.expect(&["You won!"]);
    ui.send(GameEvent::Review);
    assert!(ui.says("dog – Hund: 1 time") || ui.says("Hund – dog: 1 time"));
    ui.clicks(&["Close", "Next game"]);
    ui.think();
    ui.click_card(0);
    let in_progress = ui.card_game();

    ui.clicks(&["Options", "New game…", "My words: Pets", "Edit Pets", "Rename"]);
    ui.keys("Week 1\n");
    ui.think();
    ui.clicks(&["Delete deck", "Delete"]);
    ui.think();
    assert!(!ui.has("Week 1") && ui.has("dog – Hund"));
    drop(ui);

    let ui = Ui::open(data.path());
    ui.click("Continue");
    assert_eq!(ui.card_game(), in_progress);
    assert_eq!(ui.gui.app().profile().last_choices.card_match.deck.own_id(), None);
    ui.open_past(0);
    ui.clicks(&["Replay this deal", "Start new game"]);
    assert_eq!(words(&ui.card_game()), words(&game));
}

#[test]
fn a_file_that_gives_no_deck_is_refused_with_its_line() {
    let (files, ui) = (scratch(), Ui::new());
    fs::write(files.path().join("x.csv"), format!("dog\ndog\n{}\n", "a".repeat(301))).unwrap();
    preview(&ui, &files.path().join("x.csv"));
    assert!(ui.says("Line 3: “aaa") && ui.says("at most 300 characters."));
    ui.click("Add deck");
    assert_eq!(ui.description("Add deck"), "A deck needs at least two words or pictures.");
}

#[test]
fn a_question_is_answered_by_a_sample_and_a_column_is_changed_by_a_tap() {
    let (files, ui) = (scratch(), Ui::new());
    let file = files.path().join("x.csv");
    fs::write(&file, b"spoon;\xB3y\xBFka;L\xF6ffel\nhand;r\xEAka;Hand\n").unwrap();
    preview(&ui, &file);
    ui.expect(&["Which letters look right?", "Which cards look right?"]);
    ui.resize(960, 1400, 1);
    for tap in [
        "łyżka Löffel ręka",
        "Column 3: Löffel, Hand",
        "First card",
        "Column 1: spoon, hand",
        "Second card",
    ] {
        ui.click(tap);
        ui.think();
    }
    assert_eq!(ui.description("Column 2: łyżka, ręka"), "Not used");
    ui.click("Add deck");
    ui.think();
    assert_eq!(ui.first_deck().1.pairs[0].words().both(), ["Löffel", "spoon"]);
}

#[test]
fn words_that_no_font_can_draw_are_named_and_never_dealt() {
    let (files, ui) = (scratch(), Ui::new());
    // Unicode has nothing in this plane, so no system's fonts have it.
    fs::write(files.path().join("x.csv"), "dog,Hund\ncat,Katze\ncow,Ku\u{50000}\n").unwrap();
    preview(&ui, &files.path().join("x.csv"));
    assert!(ui.says("No installed font can draw “Ku\u{50000}”"));
    ui.click("Add deck");
    ui.think();
    ui.clicks(&["Close", "Choose a Card Match game…", "My words", "Choose x"]);
    assert_eq!(ui.find("4 cards").accessible_checked(), Some(true));
    assert_eq!(ui.description("6 cards"), "These cards fill 2 pairs at most.");
    assert_eq!(ui.description("Pictures"), "This deck has no pictures.");
}

#[test]
fn photos_are_dealt_as_pictures_and_outlast_their_folder() {
    let (files, ui) = (scratch(), Ui::new());
    for (name, width) in [("Gran.png", 60), ("Sam.png", 30)] {
        image::RgbImage::from_pixel(width, 40, image::Rgb([220, 0, 0]))
            .save(files.path().join(name))
            .unwrap();
    }
    fs::write(files.path().join("broken.jpg"), "no picture").unwrap();
    preview(&ui, files.path());
    assert!(ui.says("broken.jpg cannot be read") && ui.has("Gran"));
    ui.click("Add deck");
    ui.think();
    let name = files.path().file_name().unwrap().to_str().unwrap().to_string();
    drop(files);
    ui.click(&format!("Play {name}"));
    ui.think();
    ui.click_card(0);
    let card = ui.area(&format!("Card 1: {}", ui.card_game().word(0).unwrap()));
    let pixels = ui.settled_pixels();
    let red = pixels.as_slice().iter().filter(|pixel| pixel.r > 180 && pixel.g < 30).count();
    assert!(
        red as f32 > 0.85 * card.width * card.height,
        "the photo fills its card: {red} {card:?}"
    );
}

#[test]
fn an_upright_photo_fills_a_wide_card_and_keeps_its_top() {
    let (files, ui) = (scratch(), Ui::new());
    write_photos(files.path(), &["other"]);
    // The top tenth is red, and the rest blue.
    let colour = |_, y| image::Rgb(if y < 16 { [255_u8, 0, 0] } else { [0, 0, 255] });
    image::RgbImage::from_fn(90, 160, colour).save(files.path().join("Gran.png")).unwrap();
    preview(&ui, files.path());
    ui.click("Add deck");
    ui.think();
    let photo = ui.first_deck().1.pairs[0].picture_name().unwrap().to_owned();
    let card = ui.gui.window().global::<Pictures>().invoke_named(photo.into(), 200, 120, 0, 0);
    let card = card.to_rgba8().unwrap();
    assert_eq!((card.width(), card.height()), (200, 120));
    let (top, corner) = (card.as_slice()[200 + 100], card.as_slice()[118 * 200 + 1]);
    // The app's copy is a JPEG.
    assert!(top.r > 240 && top.b < 15, "{top:?}");
    assert!(corner.b > 240 && corner.r < 15 && corner.a == 255, "{corner:?}");
}

/// The arguments of the command that `deck add` prints, after `play card-match`.
#[cfg(unix)]
fn printed_arguments(folder: &Path, data: &Path, arguments: &[&str]) -> Vec<String> {
    let mut add = program();
    add.current_dir(folder).args(["deck", "add", "--data-dir"]).arg(data).args(arguments);
    let printed = String::from_utf8(add.output().unwrap().stdout).unwrap();
    let (_, command) = printed.split_once("pegs-and-pairs play card-match ").unwrap();
    shlex::split(command).unwrap()
}

#[cfg(unix)]
#[test]
fn the_command_that_deck_add_prints_plays_the_deck_just_added() {
    use clap::Parser;
    use pegs_and_pairs::internal::cli::Arguments;

    let (files, data) = (scratch(), scratch());
    let lists = [
        ("Animals.csv", "ant", None),
        ("Pets.csv", "cta", None),
        ("Pets.csv", "cat", None),
        ("Pets.csv", "cow", Some("--replace")),
        ("./-Bo's $HOME `x`!.csv", "bee", None),
    ];
    for (file, word, flag) in lists {
        fs::write(files.path().join(file), format!("{word}\ndog\n")).unwrap();
        let add: Vec<&str> = [file].into_iter().chain(flag).collect();
        let printed = printed_arguments(files.path(), data.path(), &add);
        let call = ["pegs-and-pairs", "play", "card-match"].map(String::from);
        let launch = Arguments::parse_from(call.into_iter().chain(printed)).run().unwrap().unwrap();
        assert_eq!(launch.deck.unwrap().deck.pairs[0].sides.first, word);
    }
    let (_, listed) = deck_command(data.path(), &["list"], None);
    assert!(listed.ends_with("Animals 2: 2 pairs\nPets: 2 pairs\nPets 2: 2 pairs\n"), "{listed}");
}

#[test]
fn a_corrected_list_replaces_the_old_one_or_is_kept_beside_it() {
    let (files, ui) = (scratch(), Ui::new());
    let file = files.path().join("Pets.csv");
    for (word, answer, deck) in [
        ("cta", None, "Pets"),
        ("cat", Some("Replace"), "Pets"),
        ("cow", Some("Keep both"), "Pets 2"),
    ] {
        fs::write(&file, format!("{word}\ndog\n")).unwrap();
        preview(&ui, &file);
        ui.click("Add deck");
        ui.clicks(answer.as_slice());
        ui.think();
        ui.expect(&[&format!("Practise {deck}")]);
        ui.click("Close");
    }
    ui.click("My words");
    ui.think();
    assert!(
        ui.description("Pets").contains("cat, dog") && ui.description("Pets 2").contains("cow")
    );
}

#[test]
fn a_deck_from_the_decks_folder_is_corrected_there_and_both_ways_of_adding_say_so() {
    let (files, data) = (scratch(), scratch());
    let file = files.path().join("Sky.csv");
    fs::create_dir(data.path().join("decks")).unwrap();
    fs::write(data.path().join("decks/Sky.csv"), "sun\nmon\n").unwrap();
    fs::write(&file, "sun\nmoon\n").unwrap();
    let (status, error) = deck_command(data.path(), &["add", "--replace"], Some(&file));
    assert!(status == Some(1) && error.contains("decks folder"), "{error}");
    let ui = Ui::open(data.path());
    preview(&ui, &file);
    assert!(ui.says("“Sky” comes from the decks folder"));
}

#[test]
fn a_list_in_the_decks_folder_that_needs_a_look_says_so_on_its_tile_and_leads_to_its_preview() {
    let ui = Ui::new();
    ui.resize(960, 900, 1);
    ui.put_in_decks_folder("Week.csv", "dog,Hund\ncat\nowl,Eule");
    ui.click("My words");
    ui.think();
    assert!(ui.shows("Rows of its file were left out") && !ui.says("decks"));
    ui.click("Look over Week");
    ui.think();
    assert!(ui.says("Line 2: “cat” has no partner"));
    ui.click("Looks right");
    assert!(ui.shows("Not practised yet") && !ui.has("Look over Week"));
}

#[test]
fn a_damaged_deck_is_named_and_salvaged_by_a_command_too() {
    let (files, data) = (scratch(), scratch());
    fs::write(files.path().join("Pets.csv"), PETS).unwrap();
    deck_command(data.path(), &["add"], Some(&files.path().join("Pets.csv")));
    let (name, bytes) = crate::support::files(&data.path().join("library")).pop_first().unwrap();
    fs::write(data.path().join("library").join(name), &bytes[..bytes.len() - 10]).unwrap();
    let (_, listed) = deck_command(data.path(), &["list"], None);
    assert!(listed.contains("Pets: 2 pairs") && listed.contains("is damaged"), "{listed}");
    assert_eq!(crate::support::files(&data.path().join("damaged")).len(), 1);
}
