//! `play`: the game that the window opens on.

use std::str::FromStr;

use clap::{Args, Subcommand};

use super::{Failure, rules::RuleFlags};
use crate::{
    app::Request,
    card_match::{Grid, Rules, RulesError, Theme},
    deal::{BoardChoice, Choice, Deal, GridChoice},
    game_code,
    mastermind::SeriesLength,
    player::Origin,
};

#[derive(Debug, Args)]
#[command(arg_required_else_help = true, subcommand_negates_reqs = true)]
pub struct Play {
    #[command(subcommand)]
    game: Option<Game>,

    /// A code that somebody shared
    #[arg(value_name = "GAME-CODE", required = true)]
    code: Vec<String>,
}

#[derive(Debug, Subcommand)]
enum Game {
    /// Today's puzzle: Mastermind, then Card Match
    Daily,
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
struct Tries(Option<u16>);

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
    pub fn request(&self) -> Result<Request, Failure> {
        let (choice, seed): (Choice, _) = match &self.game {
            None => {
                return Ok(Request::Known(game_code::decode(&self.code.concat())?, Origin::Code));
            }
            Some(Game::Daily) => return Ok(Request::Daily(None)),
            Some(Game::Mastermind { rules, games, seed }) => {
                let length = SeriesLength::new(*games).ok_or(Failure::Games(*games))?;
                (BoardChoice { rules: rules.rules()?, length }.into(), seed)
            }
            Some(Game::CardMatch { grid, tries, deck, seed }) => {
                let usual = Rules::new((*grid)?);
                let rules = tries.map_or(Ok(usual), |Tries(tries)| usual.with_tries(tries))?;
                let named = |name: &String| {
                    Theme::named(name).ok_or_else(|| Failure::NoSuchDeck(name.clone()))
                };
                (GridChoice { rules, theme: deck.as_ref().map(named).transpose()? }.into(), seed)
            }
        };
        let known = |seed| Request::Known(Deal::new(choice, seed), Origin::Seed);
        Ok(seed.map_or(Request::Fresh(choice), known))
    }
}
