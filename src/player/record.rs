//! A game that has ended.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{ProfileId, Slot};
use crate::{
    card_match,
    deal::{Choice, Deal, GameKind},
    mastermind,
};

/// Names a game for good, so that it is never counted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    pub table: u64,
    /// Its index in the series.
    pub game: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub time: Timestamp,
    /// The date where the player was.
    pub date: Date,
}

/// Where a deal came from. Only a fresh one cannot have been known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Fresh,
    Seed,
    Code,
    Replay,
    Daily(Date),
    /// A person set the code, for another to break. The seed is 0 until then, and after it
    /// the code's digits.
    Friend,
    /// The player sets the code, and the computer breaks it.
    Computer,
}

impl Origin {
    pub fn is_set_by_hand(self) -> bool {
        matches!(self, Self::Friend | Self::Computer)
    }

    pub fn slot(self, kind: GameKind) -> Slot {
        Slot { kind, daily: matches!(self, Self::Daily(_)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    Abandoned,
}

/// The rules by which games are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleSet {
    Board(mastermind::Rules),
    Grid(card_match::Rules),
}

impl RuleSet {
    pub fn of(choice: Choice) -> Self {
        match choice {
            Choice::Mastermind(choice) => Self::Board(choice.rules),
            Choice::CardMatch(choice) => Self::Grid(choice.rules),
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Board(_) => GameKind::Mastermind,
            Self::Grid(_) => GameKind::CardMatch,
        }
    }

    /// The hall of fame has one table for a grid, whatever the tries.
    pub fn in_hall(self) -> Self {
        match self {
            Self::Board(_) => self,
            Self::Grid(rules) => Self::Grid(card_match::Rules::new(rules.grid())),
        }
    }

    /// The fewest moves that can win.
    pub fn fewest_moves(self) -> u32 {
        match self {
            Self::Board(_) => 1,
            Self::Grid(rules) => rules.grid().pairs().into(),
        }
    }
}

/// A game with its deal and all its moves. One that has no outcome was abandoned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played {
    Board(mastermind::Game),
    Cards(card_match::Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub profile: ProfileId,
    pub ended: Moment,
    pub origin: Origin,
    /// The coach helped during it.
    pub helped: bool,
    /// Deals this one game again.
    pub deal: Deal,
    pub played: Played,
}

impl Record {
    pub fn rule_set(&self) -> RuleSet {
        RuleSet::of(self.deal.choice)
    }

    pub fn outcome(&self) -> Outcome {
        let won = match &self.played {
            Played::Board(game) => game.outcome().map(|end| end == mastermind::Outcome::Won),
            Played::Cards(game) => game.outcome().map(|end| end == card_match::Outcome::Won),
        };
        won.map_or(Outcome::Abandoned, |won| if won { Outcome::Won } else { Outcome::Lost })
    }

    /// Rounds or tries.
    pub fn moves(&self) -> u32 {
        match &self.played {
            Played::Board(game) => game.rows().len() as u32,
            Played::Cards(game) => game.tries_used(),
        }
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Fresh && !self.helped
    }

    /// The code that deals it again, unless a person set the secret.
    pub fn game_code(&self) -> Option<String> {
        (self.origin != Origin::Friend).then(|| crate::game_code::encode(self.deal))
    }
}
