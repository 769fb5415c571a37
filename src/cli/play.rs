//! `play`: the game that the window opens on.

use std::str::FromStr;

use clap::Subcommand;

use super::{InputError, rules::RuleFlags};
use crate::{
    app::{BoardChoice, Choice, Deal, GridChoice},
    card_match::{Grid, Rules, RulesError, Theme},
    mastermind::SeriesLength,
};

#[derive(Debug, Subcommand)]
pub enum Play {
    /// Break a secret code
    Mastermind {
        #[command(flatten)]
        rules: RuleFlags,

        /// The length of the series, 1 to 99
        #[arg(long, value_name = "N", default_value_t = 1)]
        games: u8,

        /// The same seed and rules give the same secrets
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Find the pairs
    CardMatch {
        /// From 2x2 to 8x8, with an even number of cards
        #[arg(long, value_name = "ROWSxCOLUMNS", default_value = "5x6", value_parser = grid)]
        grid: CheckedGrid,

        /// From the number of pairs to 999 [default: 10 x pairs / 3]
        #[arg(long, value_name = "N|unlimited")]
        tries: Option<Tries>,

        /// animals, countries or fruits [default: one of them, drawn]
        #[arg(long, value_name = "NAME")]
        deck: Option<String>,

        /// The same seed, grid and deck give the same cards
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

/// A grid that is written well. If it is impossible, that is wrong input, not a wrong call.
type CheckedGrid = Result<Grid, RulesError>;

fn grid(text: &str) -> Result<CheckedGrid, RulesError> {
    match text.parse() {
        Err(RulesError::NotAGrid) => Err(RulesError::NotAGrid),
        checked => Ok(checked),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tries(Option<u16>);

impl FromStr for Tries {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("unlimited") {
            return Ok(Self(None));
        }
        text.parse().map(Some).map(Self).map_err(|_| "give a number up to 999, or 'unlimited'")
    }
}

impl Play {
    pub fn deal(&self) -> Result<Deal, InputError> {
        Ok(match self {
            Self::Mastermind { rules, games, seed } => {
                let length = SeriesLength::new(*games).ok_or(InputError::Games(*games))?;
                let choice = BoardChoice { rules: rules.rules()?, length };
                Deal { choice: Choice::Mastermind(choice), seed: *seed }
            }
            Self::CardMatch { grid, tries, deck, seed } => {
                let usual = Rules::new((*grid)?);
                let rules = tries.map_or(Ok(usual), |Tries(tries)| usual.with_tries(tries))?;
                let named = |name: &String| {
                    Theme::named(name).ok_or_else(|| InputError::NoSuchDeck(name.clone()))
                };
                let theme = deck.as_ref().map(named).transpose()?;
                Deal { choice: Choice::CardMatch(GridChoice { rules, theme }), seed: *seed }
            }
        })
    }
}
