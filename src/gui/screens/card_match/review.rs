//! The review of a game of cards.

use slint::ComponentHandle;

use crate::{
    app::{App, Screen, Shown},
    card_match::{Lapse, Review},
    gui::{
        convert::{int, refill},
        ui::{AppWindow, CardReviewAdapter, HardPair, MissLine},
    },
};

const HARD_PAIRS: usize = 5;

pub fn show(window: &AppWindow, app: &App) {
    let Screen::Review(_) = app.screen() else { return };
    let Some(game) = app.shown_game().and_then(Shown::cards) else { return };
    let adapter = window.global::<CardReviewAdapter>();
    let review = Review::of(game);
    adapter.set_perfect_tries(int(review.perfect_tries));
    let misses = review.misses.iter().map(|miss| MissLine {
        number: int(miss.number),
        first: int(miss.first),
        second: int(miss.second),
        partner: if let Lapse::Partner(card) = miss.lapse { int(card) } else { -1 },
        again: if let Lapse::Again(card) = miss.lapse { int(card) } else { -1 },
    });
    adapter.set_misses(refill(adapter.get_misses(), misses));
    let hard = |&([first, second], times): &([usize; 2], usize)| HardPair {
        first: int(first),
        second: int(second),
        times: int(times),
    };
    adapter.set_hard_pairs(refill(
        adapter.get_hard_pairs(),
        review.hard_pairs.iter().take(HARD_PAIRS).map(hard),
    ));
}
