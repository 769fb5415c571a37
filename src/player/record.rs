//! A game that has ended.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::{
    rule_set::RuleSet,
    source::{Origin, Source},
};
use crate::{
    card_match,
    deal::{ProfileId, Seat},
    game_code, mastermind,
    words::practice,
};

/// Names a game for good, so that it is never counted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    /// The games of a series share this number.
    pub number: u64,
    /// Its place in the series, from 0.
    pub index: u8,
}

/// Finds a record in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordKey {
    pub starter: ProfileId,
    pub id: GameId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub time: Timestamp,
    /// The date where the player was.
    pub date: Date,
}

/// What the clock says where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub time: Timestamp,
    pub date: Date,
    pub hour: i8,
}

impl Now {
    pub fn moment(self) -> Moment {
        Moment { time: self.time, date: self.date }
    }

    pub fn practice_day(self) -> Date {
        practice::day_of(self.date, self.hour)
    }
}

impl From<jiff::ZonedDateTime> for Now {
    fn from(now: jiff::ZonedDateTime) -> Self {
        Self { time: now.timestamp(), date: now.date(), hour: now.hour() }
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

/// A game with its deal and all its moves. One that has no outcome was abandoned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Played {
    Mastermind(mastermind::Game),
    CardMatch(card_match::Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// The profile that started it. For a game together, that may have been deleted since.
    pub starter: ProfileId,
    pub ended: Moment,
    /// Of this one game, not of its series.
    pub source: Source,
    /// The coach helped during it.
    pub helped: bool,
    /// Zero if it was not measured.
    pub time: Duration,
    pub played: Played,
}

impl Record {
    pub fn key(&self) -> RecordKey {
        RecordKey { starter: self.starter, id: self.id }
    }

    pub fn rule_set(&self) -> RuleSet {
        RuleSet::of(self.source.choice())
    }

    /// The profiles that took part, in the order of their seats.
    pub fn players(&self) -> impl Iterator<Item = ProfileId> + use<> {
        let others = self.source.mode().others().filter_map(|seat| match seat {
            Seat::Profile(id) => Some(id),
            Seat::Guest | Seat::Computer(_) => None,
        });
        [self.starter].into_iter().chain(others)
    }

    /// The profile in whose history it is saved: the first of its players that still exists.
    pub fn keeper(&self, exists: impl Fn(ProfileId) -> bool) -> Option<ProfileId> {
        self.players().find(|&player| exists(player))
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome_for(self.starter)
    }

    pub fn outcome_for(&self, player: ProfileId) -> Outcome {
        let seats = self.source.mode().seats(self.starter);
        let seat = seats.iter().position(|&seat| seat == Seat::Profile(player));
        if let (Some(seat), Played::CardMatch(game)) = (seat, &self.played)
            && game.outcome().is_some()
        {
            let standing = game.seen().standing(self.source.mode().turns());
            return match standing.winner() {
                Some(winner) if winner == seat => Outcome::Won,
                None if standing.leads(seat) => Outcome::Tied,
                _ => Outcome::Lost,
            };
        }
        let won = match &self.played {
            Played::Mastermind(game) => game.outcome().map(|end| end == mastermind::Outcome::Won),
            Played::CardMatch(game) => game.outcome().map(|end| end == card_match::Outcome::Won),
        };
        match won {
            Some(true) => Outcome::Won,
            Some(false) => Outcome::Lost,
            None => Outcome::Abandoned,
        }
    }

    /// What wins are compared by: moves, or the seconds of a puzzle.
    pub fn score(&self) -> u32 {
        if self.source.is_puzzle() { self.time.as_secs() as u32 } else { self.moves() }
    }

    pub fn mastermind(&self) -> Option<&mastermind::Game> {
        if let Played::Mastermind(game) = &self.played { Some(game) } else { None }
    }

    /// Rounds or tries. Of a puzzle, only the answer is one.
    pub fn moves(&self) -> u32 {
        match &self.played {
            Played::Mastermind(game) if self.source.is_puzzle() => {
                (game.rows().len() - mastermind::Puzzle::given_rows(game)) as u32
            }
            Played::Mastermind(game) => game.rows().len() as u32,
            Played::CardMatch(game) => game.tries_used(),
        }
    }

    /// The level and its stars, if it is a level that was won on a fresh deal.
    pub fn stars(&self) -> Option<(card_match::Level, u8)> {
        let level = self.source.mode().level()?;
        let Played::CardMatch(game) = &self.played else { return None };
        let earned = self.source.origin() == Some(Origin::Fresh) && self.outcome() == Outcome::Won;
        earned.then(|| (level, card_match::stars(game.rules(), game.tries_used())))
    }

    pub fn is_ranked(&self) -> bool {
        self.source.can_rank() && !self.helped
    }

    /// The code that deals it again, unless a person set the secret or made the deck.
    pub fn game_code(&self) -> Option<String> {
        game_code::encode(self.source.deal()?)
    }
}
