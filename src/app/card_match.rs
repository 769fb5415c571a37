//! The Card Match screen.

use std::time::Duration;

use super::{App, Dialog, GridForm, News, Ticket};
use crate::{
    card_match::{CardState, Flip, Game},
    deal::Seat,
    player::{ActiveGame, Play},
    rng::{Rng, Stream},
    sound::Sound,
};

/// Before each card that the computer turns.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(900);
/// Nobody chose the computer's cards, so they take longer to read than one's own.
const COMPUTERS_MISMATCH: Duration = Duration::from_millis(1500);
/// In place of the next tap, when the next move is the computer's.
const LONGEST_MISMATCH: Duration = Duration::from_secs(3);

impl App {
    /// The game of cards on the screen.
    pub fn cards(&self) -> Option<&Game> {
        self.table()?.cards()
    }

    /// Whether the end-of-game message stands beside the cards.
    pub fn card_message_open(&self) -> bool {
        self.cards().is_some_and(|game| game.outcome().is_some()) && !self.message_closed
    }

    /// How long after the last move `Event::Due` must come: to close a mismatch, or for the
    /// computer to turn a card.
    pub fn pending(&self) -> Option<(Ticket, Duration)> {
        let (table, game) = (self.table()?, self.cards().filter(|game| game.outcome().is_none())?);
        let is_computer = |seat: Option<Seat>| matches!(seat, Some(Seat::Computer(_)));
        let computer_next = is_computer(table.next_to_move());
        let open = game.mismatch_is_open();
        let delay = match self.settings().pace.time() {
            _ if !open => Some(COMPUTERS_PAUSE).filter(|_| computer_next && self.dialog.is_none()),
            Some(time) if is_computer(table.in_turn()) => Some(time.max(COMPUTERS_MISMATCH)),
            time => time.or(computer_next.then_some(LONGEST_MISMATCH)),
        };
        Some((
            Ticket { game: table.id, moves: 2 * game.flips().len() + usize::from(!open) },
            delay?,
        ))
    }

    pub(super) fn edit_grid_form(&mut self, edited: GridForm) {
        if let Some(Dialog::NewCardMatch(form)) = &mut self.dialog {
            *form = edited;
        }
    }

    pub(super) fn flip(&mut self, card: usize) {
        let tap_hides = self.settings().pace.time().is_none();
        // A double click on the second card must not close the two before they are read.
        if tap_hides && self.cards().is_some_and(|game| game.state(card) != Some(CardState::Open)) {
            self.hide_mismatch();
        }
        if !matches!(self.table().and_then(ActiveGame::next_to_move), Some(Seat::Computer(_))) {
            self.turn_card(card);
        }
    }

    fn turn_card(&mut self, card: usize) {
        if let Some(Ok(flip)) = self.cards_mut().map(|game| game.flip(card)) {
            self.news = Some(News::Flipped(card, flip));
            self.sound = Some(if flip == Flip::Match { Sound::Match } else { Sound::Flip });
            self.record_if_ended();
        }
    }

    pub(super) fn due(&mut self, ticket: Ticket) {
        let current = self.pending().is_some_and(|(pending, _)| pending == ticket);
        let Some((table, game)) = self.table().zip(self.cards()).filter(|_| current) else {
            return;
        };
        match table.next_to_move() {
            Some(Seat::Computer(strength)) if !game.mismatch_is_open() => {
                let mut rng =
                    Rng::new(table.id.wrapping_add(ticket.moves as u64), Stream::Opponent);
                let card = strength.choose(&game.seen(), &mut rng);
                self.book_time();
                self.turn_card(card);
            }
            _ => self.hide_mismatch(),
        }
    }

    pub(super) fn hide_mismatch(&mut self) {
        self.cards_mut().into_iter().for_each(Game::hide);
        // The news names a card that the eye can no longer see.
        self.news.take_if(|news| matches!(news, News::Flipped(..)));
    }

    fn cards_mut(&mut self) -> Option<&mut Game> {
        match &mut self.table_mut()?.play {
            Play::Cards(game) => Some(game),
            _ => None,
        }
    }
}
