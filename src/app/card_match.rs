//! The Card Match screen and its dialog.

use std::time::Duration;

use super::{App, Dialog, GameKind, News, Screen, Ticket};
use crate::card_match::{Game, Grid, Rules, RulesError, Theme};

const MISMATCH_TIME: Duration = Duration::from_millis(750);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridChoice {
    pub rules: Rules,
    /// With none, the seed draws one.
    pub theme: Option<Theme>,
}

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

/// A game of Card Match as it lies on the screen.
#[derive(Clone, Debug)]
pub struct CardTable {
    id: u64,
    theme: Theme,
    game: Game,
    message_closed: bool,
}

impl CardTable {
    pub(super) fn new(id: u64, choice: GridChoice, seed: u64) -> Self {
        let theme = choice.theme.unwrap_or_else(|| Theme::drawn(seed));
        let game = Game::deal(choice.rules, &theme.deck(), seed)
            .expect("a built-in deck fills the largest grid");
        Self { id, theme, game, message_closed: false }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn message_open(&self) -> bool {
        self.is_over() && !self.message_closed
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub(super) fn in_progress(&self) -> bool {
        !self.is_over() && !self.game.flips().is_empty()
    }

    fn ticket(&self) -> Ticket {
        Ticket { game: self.id, moves: self.game.flips().len() }
    }
}

impl App {
    pub fn cards(&self) -> Option<&CardTable> {
        self.cards.as_ref()
    }

    pub fn grid_choice(&self) -> GridChoice {
        self.grid_choice
    }

    /// The open mismatch, and how long after its second card `Event::Hide` is due.
    pub fn pending_hide(&self) -> Option<(Ticket, Duration)> {
        let cards = self.cards.as_ref().filter(|cards| cards.game.mismatch_is_open())?;
        Some((cards.ticket(), MISMATCH_TIME))
    }

    pub(super) fn edit_grid_form(&mut self, edited: GridForm) {
        if let Some(Dialog::NewCardMatch(form)) = &mut self.dialog {
            *form = edited;
        }
    }

    pub(super) fn flip(&mut self, card: usize) {
        if let Some(cards) = self.cards_in_reach() {
            self.news = cards.game.flip(card).ok().map(|flip| News::Flipped(card, flip));
        }
    }

    pub(super) fn hide(&mut self, ticket: Ticket) {
        if let Some(cards) = self.cards.as_mut().filter(|cards| cards.ticket() == ticket) {
            cards.game.hide();
            // The news names a card that the eye can no longer see.
            self.news.take_if(|news| matches!(news, News::Flipped(..)));
        }
    }

    /// Whether there was an end-of-game message to close.
    pub(super) fn close_card_message(&mut self) -> bool {
        let cards = self.cards_in_reach().filter(|cards| cards.message_open());
        cards.map(|cards| cards.message_closed = true).is_some()
    }

    fn cards_in_reach(&mut self) -> Option<&mut CardTable> {
        let free = self.is_free_on(Screen::Game(GameKind::CardMatch));
        self.cards.as_mut().filter(|_| free)
    }
}
