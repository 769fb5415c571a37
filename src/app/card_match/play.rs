//! Turning cards, and the pauses between turns.

use std::time::Duration;

use crate::{
    app::{feedback::News, reply::Action},
    card_match::{CardState, Flip},
    player::{ActiveGame, Pace},
    rng::{Rng, Stream},
    sound::Sound,
};

/// Before each card that the computer turns.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(900);
/// Nobody chose the computer's cards, so they take longer to read than one's own.
const COMPUTERS_MISMATCH: Duration = Duration::from_millis(1500);
/// In place of the next tap, when the next move is the computer's.
const LONGEST_MISMATCH: Duration = Duration::from_secs(3);

/// Which pause of which game a timer's event belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub game: u64,
    /// Counts the pauses: one with a mismatch open, and one without, for each card turned.
    pub pause: usize,
}

/// How long after the last move the ticket is due: to close a mismatch, or for the computer to
/// turn a card. The computer waits while a dialog covers the game.
pub fn pending(game: &ActiveGame, pace: Pace, covered: bool) -> Option<(Ticket, Duration)> {
    let cards = game.cards().filter(|cards| cards.outcome().is_none())?;
    let computer_is_next = game.computer_to_move().is_some();
    let is_open = cards.mismatch_is_open();
    let delay = match pace.time() {
        _ if !is_open => (computer_is_next && !covered).then_some(COMPUTERS_PAUSE)?,
        Some(time) if game.is_computers_turn() => time.max(COMPUTERS_MISMATCH),
        Some(time) => time,
        None => computer_is_next.then_some(LONGEST_MISMATCH)?,
    };
    let pause = 2 * cards.flips().len() + usize::from(!is_open);
    Some((Ticket { game: game.number, pause }, delay))
}

/// The player's tap on a card.
pub fn tap(game: &mut ActiveGame, card: usize, pace: Pace) -> Vec<Action> {
    // A double click on the second card must not close the two before they are read.
    if pace.time().is_none()
        && let Some(cards) = game.cards_mut()
        && cards.state(card) != Some(CardState::Open)
    {
        cards.hide();
    }
    if game.computer_to_move().is_some() { Vec::new() } else { turn(game, card) }
}

/// The end of the pause that `pending` gave this ticket for.
pub fn end_pause(game: &mut ActiveGame, ticket: Ticket) -> Vec<Action> {
    let computer = game.computer_to_move();
    let Some(cards) = game.cards_mut() else { return Vec::new() };
    match computer {
        Some(strength) if !cards.mismatch_is_open() => {
            let mut rng = Rng::new(ticket.game.wrapping_add(ticket.pause as u64), Stream::Opponent);
            let card = strength.choose(&cards.seen(), &mut rng);
            turn(game, card)
        }
        _ => {
            cards.hide();
            vec![Action::CardsHidden]
        }
    }
}

fn turn(game: &mut ActiveGame, card: usize) -> Vec<Action> {
    let Some(Ok(flip)) = game.cards_mut().map(|cards| cards.flip(card)) else { return Vec::new() };
    let sound = if flip == Flip::Match { Sound::Match } else { Sound::Flip };
    vec![Action::Tell(News::Flipped(card, flip)), Action::Play(sound), Action::Moved]
}
