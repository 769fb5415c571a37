//! A game that has ended.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{ProfileId, Slot};
use crate::{
    card_match,
    deal::{Choice, Deal, GameKind, Mode, Seat},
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
    Tied,
    Abandoned,
}

/// The rules by which games are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleSet {
    Board(mastermind::Rules),
    Grid(card_match::Rules),
    Race(card_match::Rules),
    Together(card_match::Rules),
}

impl RuleSet {
    pub fn of(choice: Choice) -> Self {
        match choice {
            Choice::Mastermind(choice) => Self::Board(choice.rules),
            Choice::CardMatch(choice) => match choice.mode {
                Mode::Solo | Mode::Level(_) => Self::Grid(choice.rules),
                Mode::Race => Self::Race(choice.rules),
                Mode::Together(_) => Self::Together(choice.rules),
            },
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Board(_) => GameKind::Mastermind,
            _ => GameKind::CardMatch,
        }
    }

    /// The hall of fame has one table for a grid, whatever the tries.
    pub fn in_hall(self) -> Self {
        match self {
            Self::Board(_) => self,
            Self::Grid(rules) | Self::Race(rules) | Self::Together(rules) => {
                Self::Grid(card_match::Rules::new(rules.grid()))
            }
        }
    }

    /// The fewest moves that can win.
    pub fn fewest_moves(self) -> u32 {
        match self {
            Self::Board(_) => 1,
            Self::Grid(rules) | Self::Race(rules) | Self::Together(rules) => {
                rules.grid().pairs().into()
            }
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
    /// Zero if it was not measured.
    pub time: Duration,
    /// Deals this one game again.
    pub deal: Deal,
    pub played: Played,
}

impl Record {
    pub fn rule_set(&self) -> RuleSet {
        RuleSet::of(self.deal.choice)
    }

    /// The profiles that took part, the one whose game it is first.
    pub fn players(&self) -> impl Iterator<Item = ProfileId> {
        let others = if let Mode::Together(others) = self.deal.mode() { others } else { [None; 3] };
        let profile =
            |seat| if let Some(Seat::Profile(id)) = seat { Some(ProfileId(id)) } else { None };
        [self.profile].into_iter().chain(others.into_iter().filter_map(profile))
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome_for(self.profile)
    }

    pub fn outcome_for(&self, player: ProfileId) -> Outcome {
        let seats = self.deal.mode().seats(self.profile.0);
        let seat = seats.iter().position(|&seat| seat == Seat::Profile(player.0));
        if let (Some(seat), Played::Cards(game)) = (seat, &self.played)
            && game.outcome().is_some()
        {
            let standing = game.seen().standing(seats.len());
            return match standing.winner() {
                Some(winner) if winner == seat => Outcome::Won,
                None if standing.leads(seat) => Outcome::Tied,
                _ => Outcome::Lost,
            };
        }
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

    /// For a level that was won.
    pub fn stars(&self) -> Option<(card_match::Level, u8)> {
        let (Mode::Level(level), Played::Cards(game)) = (self.deal.mode(), &self.played) else {
            return None;
        };
        let earned = self.origin == Origin::Fresh && self.outcome() == Outcome::Won;
        earned.then(|| (level, card_match::stars(game.rules(), game.tries_used())))
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Fresh && !self.helped && self.deal.can_rank()
    }

    /// The code that deals it again, unless a person set the secret or made the deck.
    pub fn game_code(&self) -> Option<String> {
        crate::game_code::encode(self.deal).filter(|_| self.origin != Origin::Friend)
    }
}
