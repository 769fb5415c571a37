use pegs_and_pairs::{
    internal::{
        app::{Event, Screen},
        card_match::BuiltInDeck,
        sound::Sound::*,
    },
    mastermind::Rules,
};

use crate::support::{Ui, board_with, cards, heard};

#[test]
fn a_move_sounds_and_a_refused_one_does_not() {
    let ui = Ui::after(board_with(Rules::default(), "1234"));
    ui.keys("128\n34\n1");
    assert_eq!(heard(), [Peg, Peg, Peg, Peg, Win]);
    ui.send(cards("2x2", None, BuiltInDeck::Fruits, 1));
    let [open, _] = ui.try_cards(false);
    ui.click_card(open);
    ui.wait(750);
    ui.try_cards(true);
    ui.try_cards(true);
    ui.wait(2000);
    assert_eq!(heard(), [Flip, Flip, Flip, Match, Flip, Win]);
}

#[test]
fn the_switch_silences_them() {
    let ui = Ui::after(board_with(Rules::default(), "1234"));
    ui.send(Event::Open(Screen::Settings));
    ui.scroll_to("Sound off");
    ui.clicks(&["Sound off", "Close"]);
    ui.keys("1234\n");
    ui.expect(&["You won!"]);
    assert_eq!(heard(), []);
}
