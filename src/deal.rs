//! What to play, and the seed that makes one particular game of it.

use jiff::civil::Date;

use crate::{
    card_match::{self, Theme},
    mastermind::{self, SeriesLength},
    rng::{Rng, Stream},
};

/// Fresh and daily seeds have this many bits, which keeps their game codes short.
pub const SHORT_SEED_BITS: u32 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    #[default]
    Mastermind,
    CardMatch,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Mastermind, Self::CardMatch];

    /// The name on the command line, in files and in exports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mastermind => "mastermind",
            Self::CardMatch => "card-match",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardChoice {
    pub rules: mastermind::Rules,
    pub length: SeriesLength,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridChoice {
    pub rules: card_match::Rules,
    /// With none, the seed draws one.
    pub theme: Option<Theme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mastermind(BoardChoice),
    CardMatch(GridChoice),
}

impl From<BoardChoice> for Choice {
    fn from(choice: BoardChoice) -> Self {
        Self::Mastermind(choice)
    }
}

impl From<GridChoice> for Choice {
    fn from(choice: GridChoice) -> Self {
        Self::CardMatch(choice)
    }
}

impl Choice {
    /// Normal, or the classic card game.
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::Mastermind => Self::Mastermind(BoardChoice::default()),
            GameKind::CardMatch => Self::CardMatch(GridChoice::default()),
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Mastermind(_) => GameKind::Mastermind,
            Self::CardMatch(_) => GameKind::CardMatch,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub choice: Choice,
    pub seed: u64,
    /// How many of the seed's secrets are skipped, so that one game of a series can be
    /// played alone.
    pub skip: u8,
}

impl Deal {
    pub fn new(choice: Choice, seed: u64) -> Self {
        Self { choice, seed, skip: 0 }
    }

    pub fn fresh(choice: Choice, rng: &mut Rng) -> Self {
        Self::new(choice, rng.next_u64() >> (64 - SHORT_SEED_BITS))
    }

    /// Frozen: a date gives the same puzzle on every machine and in every release.
    pub fn daily(kind: GameKind, date: Date) -> Self {
        let day = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
        let day = (day + i64::from(date.day())).cast_unsigned();
        Self::fresh(Choice::usual(kind), &mut Rng::new(day, Stream::Daily))
    }

    /// The series' game of this index, from 0, by itself.
    pub fn only_game(self, index: u8) -> Self {
        match self.choice {
            Choice::Mastermind(choice) => Self {
                choice: Choice::Mastermind(BoardChoice { length: SeriesLength::ONE, ..choice }),
                skip: self.skip.wrapping_add(index),
                ..self
            },
            Choice::CardMatch(_) => self,
        }
    }

    pub fn theme(self) -> Option<Theme> {
        match self.choice {
            Choice::Mastermind(_) => None,
            Choice::CardMatch(choice) => choice.theme.or_else(|| Some(Theme::drawn(self.seed))),
        }
    }
}
