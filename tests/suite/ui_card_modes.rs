//! Pictures, levels, the clock, and games with others, through the window.

use pegs_and_pairs::{
    card_match::CardState,
    internal::{
        app::{Event, GameEvent, ProfileEvent, Screen},
        card_match::{BuiltInDeck, Faces, Strength, words},
        deal::{Mode, Seat},
        player::{Outcome, Pace, Setting},
        sound::Sound,
    },
};

use crate::support::{
    Area, Ui, classic_cards, clipboard, grid, heard, scratch, start_cards, together,
};

fn win(ui: &Ui) {
    while ui.card_game().outcome().is_none() {
        ui.try_cards(true);
    }
}

fn seconds(ui: &Ui, count: u64) {
    (0..count).for_each(|_| ui.wait(1000));
}

#[test]
fn pictures_are_one_tap_away_and_every_picture_mode_can_be_won() {
    for mode in ["Both", "Pictures", "Mixed"] {
        let ui = Ui::new();
        ui.clicks(&["Choose a Card Match game…", mode, "Start"]);
        let game = ui.card_game();
        let card = words(&game).iter().position(|word| word.picture.is_some()).unwrap();
        ui.click_card(card);
        let name = format!("Card {}: {}", card + 1, words(&game)[card].text);
        let (pixels, Area { x, y, width, height }) = (ui.settled_pixels(), ui.area(&name));
        let row = |y: usize| {
            &pixels.as_slice()[y * 800..][(x + 8.0) as usize..(x + width - 8.0) as usize]
        };
        let upper_half = ((y + 8.0) as usize..(y + height / 2.0) as usize).flat_map(row);
        assert!(
            upper_half.filter(|pixel| pixel.b < 230 || pixel.r < 230).count() > 50,
            "{name} is blank"
        );
        ui.click_card(
            (0..30)
                .find(|&other| other != card && words(&game)[other].id == words(&game)[card].id)
                .unwrap(),
        );
        win(&ui);
        ui.expect(&["You won!", "Score: 15"]);
    }
}

#[test]
fn a_grid_typed_too_large_for_its_deck_offers_the_largest_that_it_fills() {
    let ui = Ui::new();
    ui.clicks(&["Choose a Card Match game…", "Fruits", "Pictures", "More rules…"]);
    ui.find("Rows").set_accessible_value("8");
    ui.wait(0);
    ui.expect(&["These cards fill 17 pairs at most."]);
    ui.clicks(&["Use 4 × 8", "Start"]);
    ui.expect(&["Card 32: face down"]);
}

#[test]
fn levels_unlock_in_turn_for_each_profile_and_keep_their_stars() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.clicks(&["Levels", "Level 2, locked"]);
    ui.expect(&["Win level 1 first."]);
    ui.click("Level 1, 0 stars");
    win(&ui);
    ui.expect(&["3 stars"]);
    ui.click("Next level");
    assert!(ui.says("Level 2") && ui.has("Card 8: face down"));
    drop(ui);
    let ui = Ui::open(folder.path());
    ui.click("Levels");
    assert!(ui.description("Level 2, 0 stars").starts_with("Next level"));
    ui.expect(&["Level 1, 3 stars", "Level 2, 0 stars", "Level 3, locked"]);
    ui.new_profile("Zoë");
    ui.click("Levels");
    ui.expect(&["Level 2, locked"]);
}

#[test]
fn the_clock_starts_with_the_first_move_and_stops_out_of_view() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.send(classic_cards());
    seconds(&ui, 5);
    ui.click_card(0);
    seconds(&ui, 61);
    ui.expect(&["Time: 1:01"]);
    ui.click("Options");
    seconds(&ui, 5);
    ui.click("How to play");
    seconds(&ui, 5);
    ui.click("Close");
    ui.expect(&["Time: 1:01"]);
    ui.click("Close");
    ui.click("Play Mastermind");
    ui.keys("1");
    seconds(&ui, 3);
    ui.keys("2");
    drop(ui);
    let ui = Ui::open(folder.path());
    ui.click("Continue");
    ui.expect(&["Time: 0:03"]);
}

#[test]
fn a_race_is_won_in_time_or_lost_when_the_time_is_up() {
    let ui = Ui::after(start_cards(grid("2x2", BuiltInDeck::Food, Faces::Words, Mode::Race)));
    ui.click_card(0);
    let bar = || ui.pixels().as_slice()[66 * 800 + 400];
    let full = bar();
    seconds(&ui, 19);
    assert_ne!(bar(), full, "the bar has run out");
    ui.expect(&["Time left: 0:01"]);
    seconds(&ui, 1);
    ui.expect(&["You lose!", "Time left: 0:00"]);
    assert!(ui.news().starts_with("Time's up!") && ui.shows("Time's up!"));
    ui.click("Next game");
    win(&ui);
    ui.expect(&["You won!", "Time left: 0:20"]);
    let app = ui.gui.app();
    assert_eq!(
        Vec::from_iter(app.history().records().iter().map(|game| game.outcome())),
        [Outcome::Lost, Outcome::Won]
    );
}

#[test]
fn a_match_keeps_the_turn_and_a_tie_is_a_tie_in_both_profiles_statistics() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    let player = ui.gui.app().profile().id;
    ui.new_profile("Zoë");
    ui.send(together(&[Seat::Profile(player), Seat::Guest], "2x4"));
    (0..2).for_each(|_| _ = ui.try_cards(true));
    ui.try_cards(false);
    ui.expect(&["Zoë: 2 pairs, to move", "Player: 0 pairs", "Guest 3: 0 pairs"]);
    assert!(ui.news().ends_with("No match. Next: Player"));
    drop(ui);
    let ui = Ui::open(folder.path());
    ui.click("Continue");
    ui.expect(&["Player: 0 pairs, to move"]);
    win(&ui);
    assert!(ui.description("A tie!").starts_with("Zoë: 2 pairs. Player: 2 pairs."));
    let zoe = ui.gui.app().profile().id;
    for profile in [zoe, player] {
        ui.send(ProfileEvent::Load(profile));
        ui.send(Event::Open(Screen::Statistics));
        ui.click("Card Match");
        if !ui.says("Together") {
            ui.click("Next rules");
        }
        ui.expect(&["Played: 1", "Tied: 1", "Won: 0"]);
    }
    assert_eq!(ui.gui.app().history().halls().count(), 0);
}

#[test]
fn the_computer_moves_at_a_pace_that_can_be_followed_and_cannot_be_moved_for() {
    let ui = Ui::after(together(&[Seat::Computer(Strength::Perfect)], "2x3"));
    ui.send(Setting::Pace(Pace::NextTap));
    ui.try_cards(false);
    ui.click_card(5);
    let open =
        || (0..6).filter(|&card| ui.card_game().state(card) == Some(CardState::Open)).count();
    ui.expect(&["Perfect computer: 0 pairs, to move"]);
    ui.wait(899);
    assert_eq!(open(), 0);
    ui.wait(1);
    assert_eq!(open(), 1);
    while ui.card_game().outcome().is_none() {
        if ui.gui.app().pending().is_some() {
            ui.wait(3000);
        } else {
            ui.send(Setting::Pace(Pace::Quick));
            ui.wait(3000);
            ui.try_cards(false);
        }
    }
    ui.expect(&["Computer wins!", "Perfect computer: 3 pairs"]);
}

#[test]
fn faces_join_and_leave_a_table_of_four_which_is_kept_for_the_next_time() {
    let ui = Ui::new();
    ui.new_profile("Zoë");
    ui.clicks(&["Together", "Start"]);
    ui.expect(&["Tap a face to add a player."]);
    ui.clicks(&["Player", "Guest", "Good computer", "Guest"]);
    ui.expect(&["The table is full. Tap a player to free a seat."]);
    ui.clicks(&["Player 3: Guest 3", "Guest", "Start"]);
    ui.expect(&[
        "Zoë: 0 pairs, to move",
        "Player: 0 pairs",
        "Good computer: 0 pairs",
        "Guest 4: 0 pairs",
    ]);
    win(&ui);
    ui.clicks(&["Home", "Levels", "Start", "Close", "Together"]);
    ui.expect(&["Player 2: Player", "Player 3: Good computer", "Player 4: Guest 4"]);
}

#[test]
fn a_review_shows_each_miss_that_could_have_been_avoided() {
    let ui = Ui::after(crate::support::cards("2x3", None, BuiltInDeck::Fruits, 42));
    for cards in [[0, 1], [3, 2], [4, 2]] {
        cards.into_iter().for_each(|card| ui.click_card(card));
        ui.wait(750);
    }
    win(&ui);
    ui.send(GameEvent::Review);
    ui.expect(&[
        "You used 6 tries. Perfect recall needs 5 on this deal. 2 misses could have been avoided.",
    ]);
    assert!(ui.says(
        "Try 2: after rowanberry you turned passion fruit. You had seen the partner of rowanberry on card 1."
    ));
    ui.click("Next miss");
    assert!(ui.says("Try 3: after durian"));
}

#[test]
fn the_caption_does_not_name_a_picture_whose_word_is_to_be_found() {
    let ui = Ui::after(start_cards(grid(
        "8x8",
        BuiltInDeck::Countries,
        Faces::PictureToWord,
        Mode::Solo,
    )));
    ui.resize(480, 320, 1);
    let game = ui.card_game();
    let flag = words(&game).iter().position(|word| word.wordless).unwrap();
    let word = words(&game)
        .iter()
        .position(|word| !word.wordless && word.id != words(&game)[flag].id)
        .unwrap();
    ui.click_card(flag);
    assert!(!ui.has(&words(&game)[flag].text));
    ui.click_card(word);
    ui.expect(&[&words(&game)[word].text]);
}

/// Zoë wins a game against Player, who is then loaded.
fn after_losing_to_zoe() -> Ui {
    let ui = Ui::new();
    let player = ui.gui.app().profile().id;
    ui.new_profile("Zoë");
    ui.send(together(&[Seat::Profile(player)], "2x2"));
    win(&ui);
    ui.send(ProfileEvent::Load(player));
    ui
}

#[test]
fn each_player_of_a_game_together_shares_their_own_result() {
    let ui = after_losing_to_zoe();
    ui.open_past(0);
    ui.send(GameEvent::Share);
    assert!(clipboard().contains("Lost · 2 tries"), "{}", clipboard());
}

#[test]
fn a_game_that_stays_with_another_is_not_counted_among_those_deleted() {
    let ui = after_losing_to_zoe();
    ui.send(ProfileEvent::ShowList);
    ui.clicks(&["Edit Zoë", "Delete Zoë"]);
    assert!(ui.says("This deletes Zoë with 0 finished games"));
}

#[test]
fn the_statistics_open_on_rules_that_were_played() {
    let ui = after_losing_to_zoe();
    ui.send(Event::Open(Screen::Statistics));
    ui.expect(&["Played: 1"]);
    ui.clicks(&["Mastermind", "Card Match"]);
    ui.expect(&["Played: 1"]);
}

#[test]
fn the_start_passes_round_and_is_kept_over_a_restart() {
    let folder = scratch();
    let ui = Ui::open(folder.path());
    ui.send(together(&[Seat::Guest, Seat::Guest], "2x2"));
    for first in ["Player", "Guest 2", "Guest 3", "Player"] {
        ui.expect(&[&format!("{first}: 0 pairs, to move")]);
        win(&ui);
        ui.expect(&[&format!("{first} wins!")]);
        assert_eq!(heard().last(), Some(&Sound::Win));
        ui.click("Next game");
    }
    ui.try_cards(true);
    drop(ui);
    let ui = Ui::open(folder.path());
    ui.click("Continue");
    ui.expect(&["Guest 2: 1 pair, to move"]);
}
