use pegs_and_pairs::{
    card_match::{CardState, Deck, Game, Rules},
    internal::{
        app::{CardMatchEvent, Request},
        card_match::{BuiltInDeck, entries, words},
        deal::{GameKind, Seat},
    },
};
use slint::platform::{Key, WindowEvent};

use crate::support::{Ui, cards, classic_cards, start, together, two_cards};

fn face_down(ui: &Ui) -> usize {
    ui.names().iter().filter(|name| name.ends_with("face down")).count()
}

#[test]
fn a_mismatch_is_open_at_749_ms_and_closed_at_750() {
    let ui = Ui::after(classic_cards());
    let [_, second] = ui.try_cards(false);
    let name = format!("Card {}: {}", second + 1, ui.card_game().word(second).unwrap());
    assert_eq!(ui.news(), format!("{name}. No match. Tries left: 49"));
    ui.wait(400);
    ui.click_card(29);
    ui.wait(349);
    ui.expect(&[&name]);
    assert_eq!(face_down(&ui), 28);
    ui.wait(1);
    assert_eq!((face_down(&ui), ui.news()), (30, String::new()));
}

#[test]
fn the_classic_game_is_won_by_clicks() {
    let ui = Ui::after(classic_cards());
    ui.expect(&["Score: 0", "Tries left: 50", "New game"]);
    assert_eq!(ui.description("Card 9: face down"), "Row 2, column 3");
    ui.try_cards(true);
    ui.expect(&[&format!("Card 1: {}, matched", ui.card_game().word(0).unwrap()), "Score: 1"]);
    (1..15).for_each(|_| _ = ui.try_cards(true));
    ui.expect(&["You won!", "Score: 15", "Tries left: 35"]);
    ui.click("New game");
    ui.expect(&["Score: 0", "Tries left: 50"]);
    assert_eq!(face_down(&ui), 30);
}

#[test]
fn a_loss_shows_every_card_and_closing_the_message_leaves_them() {
    let ui = Ui::after(cards("2x3", Some(10), BuiltInDeck::Fruits, 1));
    for _ in 0..10 {
        ui.try_cards(false);
        ui.wait(750);
    }
    ui.expect(&["You lose!", "Tries left: 0"]);
    ui.key(Key::Escape);
    assert!(!ui.has("You lose!"));
    assert_eq!(
        ui.names().iter().filter(|name| name.starts_with("Card ") && name.contains(':')).count(),
        6
    );
    assert_eq!(face_down(&ui), 0);
}

#[test]
fn a_closed_message_comes_back_and_leads_to_the_next_game() {
    let ui = Ui::after(cards("2x4", None, BuiltInDeck::Fruits, 1));
    assert!(!ui.has("Result"));
    ui.finish_cards();
    ui.wait(2000);
    assert!(!ui.has("Result"));
    ui.click("See the cards");
    assert!(!ui.has("You won!"));
    ui.click("Result");
    ui.expect(&["You won!", "Review"]);
    ui.wait(2000);
    ui.key(Key::Return);
    assert_eq!((face_down(&ui), ui.has("Result")), (8, false));
}

#[test]
fn a_game_is_won_by_keys_alone() {
    let ui = Ui::after(cards("2x3", None, BuiltInDeck::Animals, 1));
    for _ in 0..3 {
        for (card, key) in two_cards(&ui.card_game(), true).into_iter().zip([' ', '\n']) {
            [Key::UpArrow, Key::LeftArrow, Key::LeftArrow].into_iter().for_each(|key| ui.key(key));
            (0..card / 3).for_each(|_| ui.key(Key::DownArrow));
            (0..card % 3).for_each(|_| ui.key(Key::RightArrow));
            ui.key(key);
        }
    }
    ui.expect(&["You won!", "Tries used: 3"]);
    ui.keys("\t\n ");
    assert_eq!(face_down(&ui), 5);
}

#[test]
fn three_quick_clicks_open_two_cards_and_spend_one_try() {
    let ui = Ui::after(classic_cards());
    let [first, second] = two_cards(&ui.card_game(), false);
    for card in [first, second, 29] {
        ui.click_card(card);
        ui.wait(60);
    }
    ui.expect(&["Tries left: 49", "Card 30: face down"]);
    assert_eq!(face_down(&ui), 28);
}

#[test]
fn a_double_click_is_no_try() {
    let ui = Ui::after(classic_cards());
    ui.click_card(3);
    ui.click_card(3);
    ui.expect(&["Score: 0", "Tries left: 50"]);
    assert_eq!(face_down(&ui), 29);
}

#[test]
fn a_key_and_a_click_at_once_make_one_move() {
    let ui = Ui::after(classic_cards());
    let card = ui.area("Card 1: face down").centre();
    ui.press(card);
    ui.keys(" ");
    ui.release(card);
    assert_eq!(face_down(&ui), 29);
    ui.click_card(1);
    ui.expect(&["Tries left: 49"]);
}

#[test]
fn the_timer_of_an_old_game_closes_nothing_in_a_new_one() {
    let ui = Ui::after(classic_cards());
    ui.try_cards(false);
    let (old_ticket, _) = ui.gui.app().pending().unwrap();
    ui.wait(700);
    ui.click("New game");
    let [first, _] = ui.try_cards(false);
    ui.send(CardMatchEvent::Due(old_ticket));
    ui.wait(749);
    assert_eq!(ui.card_game().state(first), Some(CardState::Open));
}

#[test]
fn the_longest_word_is_read_in_the_caption_where_cards_are_too_small() {
    for theme in BuiltInDeck::CLASSIC {
        let deck: Deck = theme.deck();
        let longest =
            &entries(&deck).iter().max_by_key(|entry| entry.words[0].len()).unwrap().words[0];
        let rules = Rules::new("8x8".parse().unwrap());
        let place = |seed| {
            let game = Game::deal(rules, &deck, seed).unwrap();
            Some((seed, words(&game).iter().position(|word| word.text == *longest)?))
        };
        let (seed, card) = (0..).find_map(place).unwrap();
        let ui = Ui::after(cards("8x8", None, theme, seed));
        ui.resize(480, 320, 1);
        ui.click_card(card);
        ui.expect(&[longest]);
        ui.resize(1280, 800, 1);
        assert!(!ui.has(longest), "a large card holds the word itself");
    }
}

#[test]
fn new_game_deals_at_once_but_asks_in_a_game_together_and_about_a_game_out_of_view() {
    let ui = Ui::after(classic_cards());
    ui.try_cards(true);
    ui.click("New game");
    ui.expect(&["Score: 0", "Tries left: 50"]);

    ui.try_cards(true);
    ui.send(start(Request::Daily(Some(GameKind::CardMatch))));
    ui.click("New game");
    ui.expect(&["Start new game"]);

    let ui = Ui::after(together(&[Seat::Guest], "2x3"));
    ui.try_cards(true);
    ui.click("New game");
    ui.expect(&["Start new game"]);
}

#[test]
fn the_end_of_a_game_takes_no_tap_or_key_for_700_ms() {
    let ui = Ui::after(cards("2x2", None, BuiltInDeck::Fruits, 1));
    (0..2).for_each(|_| _ = ui.try_cards(true));
    let next = ui.area("Next game").centre();
    ui.wait(699);
    ui.press(next);
    ui.release(next);
    ui.input(WindowEvent::KeyPressed { text: Key::Escape.into() });
    ui.expect(&["You won!"]);
    ui.wait(1);
    ui.press(next);
    ui.release(next);
    assert_eq!(face_down(&ui), 4);
}
