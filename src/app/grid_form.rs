//! Card Match's new-game dialog, whose rules may be impossible.

use super::{App, Request};
use crate::{
    card_match::{Faces, Grid, Level, Rules, RulesError, Strength},
    deal::{CardMatchChoice, DeckChoice, Mode, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryLimit {
    Usual,
    Chosen(u16),
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridForm {
    pub deck: DeckChoice,
    pub faces: Faces,
    pub mode: Mode,
    pub rows: u8,
    pub columns: u8,
    pub limit: TryLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridFault {
    Rules(RulesError),
    /// With the largest grid that the deck fills.
    DeckTooSmall(Option<Grid>),
    LevelLocked,
}

impl From<CardMatchChoice> for GridForm {
    fn from(CardMatchChoice { rules, deck, faces, mode }: CardMatchChoice) -> Self {
        let grid = rules.grid();
        let limit = match rules.tries() {
            _ if rules == Rules::new(grid) || mode != Mode::Solo => TryLimit::Usual,
            Some(tries) => TryLimit::Chosen(tries),
            None => TryLimit::None,
        };
        Self { deck, faces, mode, rows: grid.rows(), columns: grid.columns(), limit }
    }
}

impl GridForm {
    pub fn tries(self) -> Option<u16> {
        match (self.mode, self.limit) {
            (Mode::Level(level), _) => level.rules().tries(),
            (Mode::Solo, TryLimit::Usual) => {
                Some(Rules::usual_tries(self.rows.saturating_mul(self.columns) / 2))
            }
            (Mode::Solo, TryLimit::Chosen(tries)) => Some(tries),
            _ => None,
        }
    }

    fn rules(self) -> Result<Rules, RulesError> {
        match self.mode {
            Mode::Level(level) => Ok(level.rules()),
            _ => Rules::new(Grid::new(self.rows, self.columns)?).with_tries(self.tries()),
        }
    }
}

impl App {
    pub fn check_grid_form(&self, form: GridForm) -> Result<Request, GridFault> {
        let GridForm { deck, faces, mode, .. } = form;
        let rules = form.rules().map_err(GridFault::Rules)?;
        let capacity = self.capacity(deck, faces);
        if matches!(mode, Mode::Level(level) if level > self.highest_level()) {
            Err(GridFault::LevelLocked)
        } else if capacity < rules.grid().pairs().into() {
            Err(GridFault::DeckTooSmall(Grid::largest_for(capacity)))
        } else {
            Ok(Request::Fresh(CardMatchChoice { rules, deck, faces, mode }.into()))
        }
    }

    pub fn stars(&self, level: Level) -> u8 {
        self.history.stars(self.current, level)
    }

    /// Each win unlocks the next level.
    pub fn highest_level(&self) -> Level {
        let won = Level::all().filter(|&level| self.stars(level) > 0).last();
        won.map_or(Level::FIRST, |won| won.next().unwrap_or(won))
    }

    /// What comes after the one in this seat, when its button is pressed. The first seat beside
    /// the player's own is never empty, and no profile sits twice.
    pub fn next_seat(&self, seats: [Option<Seat>; 3], place: usize) -> Option<Seat> {
        let others =
            self.household.by_name().into_iter().filter(|profile| profile.id != self.current);
        let free = |seat: &Seat| seats[place] == Some(*seat) || !seats.contains(&Some(*seat));
        let profiles = others.map(|profile| Seat::Profile(profile.id.0)).filter(free);
        let everyone =
            [Seat::Guest].into_iter().chain(Strength::ALL.map(Seat::Computer)).chain(profiles);
        let choices: Vec<Option<Seat>> =
            everyone.map(Some).chain((place > 0).then_some(None)).collect();
        let now = choices.iter().position(|&choice| choice == seats[place]);
        choices[now.map_or(0, |now| (now + 1) % choices.len())]
    }
}
