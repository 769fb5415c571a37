//! Slint repaints whatever depends on a changed value, even if the result is the same.
//! These tests hold the layout apart from what changes in play.

use pegs_and_pairs::{internal::app::CardMatchEvent, mastermind::Rules};

use crate::support::{Ui, board, classic_cards, two_cards};

/// The share of the window that is repainted straight after an action.
fn repainted(ui: &Ui, action: impl FnOnce()) -> f32 {
    for _ in 0..6 {
        ui.draw(false);
        ui.wait(250);
    }
    ui.draw(false);
    action();
    ui.draw(false)
}

#[test]
fn a_move_or_a_tick_repaints_a_small_part_of_the_window() {
    for (width, height) in [(800, 480), (480, 800)] {
        let ui = Ui::after(classic_cards());
        ui.resize(width, height, 1);
        ui.try_cards(true);
        let [first, second] = two_cards(&ui.card_game(), true);
        let mut shares = vec![
            repainted(&ui, || ui.send(CardMatchEvent::Flip(first))),
            repainted(&ui, || ui.send(CardMatchEvent::Flip(second))),
            repainted(&ui, || ui.wait(1000)),
        ];
        ui.send(board(Rules::default(), 1, 1));
        ui.guess("1122");
        ui.keys("1");
        shares.extend([repainted(&ui, || ui.keys("2")), repainted(&ui, || ui.wait(1000))]);
        // Slint joins what has changed into three rectangles, so two cards far apart take a third.
        assert!(shares.iter().all(|&share| 0.0 < share && share < 0.4), "{width}: {shares:?}");
    }
}
