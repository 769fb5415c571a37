//! The Card Match screen and its dialog.

use std::time::Duration;

use super::{App, Dialog, News, Ticket};
use crate::{
    card_match::{CardState, Game, Grid, Rules, RulesError, Theme},
    deal::GridChoice,
    player::{Play, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryLimit {
    Usual,
    Chosen(u16),
    None,
}

/// The new-game dialog, whose rules may be impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridForm {
    pub theme: Option<Theme>,
    pub rows: u8,
    pub columns: u8,
    pub limit: TryLimit,
}

impl From<GridChoice> for GridForm {
    fn from(GridChoice { rules, theme }: GridChoice) -> Self {
        let grid = rules.grid();
        let limit = match rules.tries() {
            _ if rules == Rules::new(grid) => TryLimit::Usual,
            Some(tries) => TryLimit::Chosen(tries),
            None => TryLimit::None,
        };
        Self { theme, rows: grid.rows(), columns: grid.columns(), limit }
    }
}

impl GridForm {
    pub fn tries(self) -> Option<u16> {
        match self.limit {
            TryLimit::Usual => Some(Rules::usual_tries(self.rows.saturating_mul(self.columns) / 2)),
            TryLimit::Chosen(tries) => Some(tries),
            TryLimit::None => None,
        }
    }

    pub fn check(self) -> Result<GridChoice, RulesError> {
        let rules = Rules::new(Grid::new(self.rows, self.columns)?).with_tries(self.tries())?;
        Ok(GridChoice { rules, theme: self.theme })
    }
}

impl App {
    /// The game of cards on the screen.
    pub fn cards(&self) -> Option<&Game> {
        self.table()?.cards()
    }

    /// Whether the end-of-game message stands beside the cards.
    pub fn card_message_open(&self) -> bool {
        self.cards().is_some_and(|game| game.outcome().is_some()) && !self.message_closed
    }

    /// The open mismatch, and how long after its second card `Event::Hide` is due.
    pub fn pending_hide(&self) -> Option<(Ticket, Duration)> {
        Some((mismatch(self.table()?)?, self.settings().pace.time()?))
    }

    pub(super) fn edit_grid_form(&mut self, edited: GridForm) {
        if let Some(Dialog::NewCardMatch(form)) = &mut self.dialog {
            *form = edited;
        }
    }

    pub(super) fn flip(&mut self, card: usize) {
        let tap_hides = self.settings().pace.time().is_none();
        let Some(game) = self.cards_mut() else { return };
        // A double click on the second card must not close the two before they are read.
        if tap_hides && game.state(card) != Some(CardState::Open) {
            game.hide();
        }
        if let Ok(flip) = game.flip(card) {
            self.news = Some(News::Flipped(card, flip));
            self.record_if_ended();
        }
    }

    pub(super) fn hide(&mut self, ticket: Ticket) {
        if self.table().and_then(mismatch) == Some(ticket) {
            self.hide_mismatch();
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

fn mismatch(table: &Table) -> Option<Ticket> {
    let game = table.cards().filter(|game| game.mismatch_is_open())?;
    Some(Ticket { game: table.id, moves: game.flips().len() })
}
