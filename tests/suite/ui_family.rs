//! What the youngest players see, and the decks that are made for them.

use pegs_and_pairs::internal::{
    app::{CardMatchEvent, Event, FileEvent, ImportEvent, LibraryEvent, Purpose, Screen},
    card_match::{BuiltInDeck, words},
};

use crate::support::{Ui, cards, scratch, write_photos};

fn with_photos(names: &[&str]) -> Ui {
    let (ui, folder) = (Ui::new(), scratch());
    write_photos(&folder.path().join("Trip"), names);
    ui.send(LibraryEvent::Open);
    ui.send(FileEvent::Use(folder.path().join("Trip"), Purpose::NewDeck));
    ui.think();
    ui.send(ImportEvent::Accept);
    ui.think();
    ui
}

#[test]
fn six_cards_show_no_clock_rank_review_or_share_and_eight_do() {
    for (grid, is_shown) in [("2x3", false), ("2x4", true)] {
        let ui = Ui::after(cards(grid, None, BuiltInDeck::Animals, 1));
        ui.finish_cards();
        assert_eq!(
            [ui.says("Time:"), ui.says("nranked"), ui.has("Review"), ui.has("Share")],
            [is_shown; 4],
            "{grid}"
        );
    }
}

#[test]
fn a_picture_game_is_five_taps_from_the_home_screen_at_most() {
    let ui = Ui::new();
    ui.clicks(&["Levels", "Start"]);
    assert!(words(&ui.card_game()).iter().all(|word| word.picture.is_some()));
}

#[test]
fn sums_are_picked_by_pictures_and_played_together() {
    let ui = Ui::new();
    ui.clicks(&["Together", "Guest", "Cards…", "Sums", "Times", "Up to 5", "Start"]);
    let game = ui.card_game();
    let sums = words(&game).iter().filter_map(|word| word.text.split_once(" × "));
    let mut results: Vec<u32> = sums
        .map(|(one, other)| one.parse::<u32>().unwrap() * other.parse::<u32>().unwrap())
        .collect();
    let mut numbers: Vec<u32> =
        words(&game).iter().filter_map(|word| word.text.parse().ok()).collect();
    results.sort_unstable();
    numbers.sort_unstable();
    numbers.dedup();
    assert_eq!((results.len() * 2, results), (words(&game).len(), numbers));
}

#[test]
fn the_size_of_a_game_of_sums_does_not_read_as_a_sum() {
    let ui = Ui::new();
    ui.clicks(&["Choose a Card Match game…", "Sums", "Times", "Up to 10", "6 cards"]);
    assert!(ui.shows("Times up to 10 · 6 cards · No limit"));
}

#[test]
fn both_cards_of_a_matched_sum_show_the_whole_equation() {
    let ui = Ui::new();
    ui.clicks(&["Together", "Guest", "Cards…", "Sums", "Times", "Up to 5", "Start"]);
    let cards = words(&ui.card_game()).to_vec();
    let sum = cards.iter().position(|card| card.text.contains('×')).unwrap();
    let result = cards.iter().position(|card| card.text == cards[sum].id).unwrap();
    ui.send(CardMatchEvent::Flip(sum));
    ui.wait(1000);
    assert!(ui.shows(&cards[sum].text));
    ui.send(CardMatchEvent::Flip(result));
    ui.wait(1000);
    let equation = format!("{}\n= {}", cards[sum].text, cards[result].text);
    assert_eq!(ui.texts().iter().filter(|shown| shown.text == equation).count(), 2);
}

#[test]
fn together_opens_on_the_largest_good_grid_of_seven_photos() {
    let ui = with_photos(&["ant", "bee", "cat", "dog", "eel", "fox", "gnu"]);
    ui.click("Play Trip");
    ui.think();
    ui.send(Event::Open(Screen::Home));
    ui.clicks(&["Together", "Guest", "Start"]);
    ui.think();
    assert_eq!(ui.card_game().rules().grid().to_string(), "3x4");
}

#[test]
fn photos_with_a_camera_s_names_are_played_as_pictures_alone() {
    let ui = with_photos(&["IMG_20260812_1001", "IMG_20260812_1002", "IMG_20260812_1003"]);
    assert!(!ui.has("Practise Trip"));
    ui.click("Play Trip");
    ui.think();
    assert!(words(&ui.card_game()).iter().all(|word| word.wordless));
}

#[test]
fn the_menu_of_practice_has_nothing_of_the_games() {
    let ui = Ui::new();
    ui.add_list("Pets", "dog,Hund\ncat,Katze");
    ui.practise_first_deck(None);
    ui.click("Options");
    assert!(!ui.has("Hall of fame") && !ui.has("Game code…") && !ui.has("Statistics"));
    ui.expect(&["Settings"]);
}
