//! `play`: the game that the window opens on.

use std::{path::PathBuf, str::FromStr};

use clap::{Args, Subcommand};

use super::{Failure, puzzle::PuzzleFlags, rules::RuleFlags, shelf};
use crate::{
    app::{Direction, GuestDeck, Practice, Request},
    card_match::{BuiltInDeck, Faces, Grid, Operation, Rules, RulesError, Sums, sums::OutOfRange},
    deal::{CardMatchChoice, Choice, Deal, DeckChoice, MastermindChoice, Mode},
    game_code,
    language::{Language, UnknownLanguage},
    mastermind::SeriesLength,
    player::{Origin, Source},
    words::{
        Bilingual,
        practice::{Ask, Exercise, Sitting},
        usual_grid,
    },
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
    /// Today's games: the code, then the cards, then the puzzle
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
    /// Find the one code that fits some rows
    Puzzle(PuzzleFlags),
    /// Learn the words of a deck
    Practice {
        /// One from `deck list`, a word list or a folder of pictures
        #[arg(long, value_name = "NAME|PATH")]
        deck: PathBuf,

        /// For a built-in deck: two of en, de, es, fr and uk, or one for pictures and their words [default: the system's]
        #[arg(long, value_name = "en,de", value_parser = languages)]
        languages: Option<[Language; 2]>,

        /// The side that is shown, from now on [default: as last time, or first]
        #[arg(long, value_enum)]
        ask: Option<AskFlag>,

        /// Keep to one exercise, also for new words [default: show, match, then recall]
        #[arg(long, value_enum)]
        exercise: Option<ExerciseFlag>,
    },
    /// Find the pairs
    CardMatch {
        /// From 2x2 to 8x8, with an even number of cards [default: 5x6]
        #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = grid)]
        grid: Option<CheckedGrid>,

        /// From the number of pairs to 999 [default: 10 x pairs / 3]
        #[arg(long, value_name = "N|unlimited")]
        tries: Option<Tries>,

        /// One from `deck list`, a word list or a folder of pictures [default: animals, countries or fruits]
        #[arg(long, value_name = "NAME|PATH")]
        deck: Option<PathBuf>,

        /// For a built-in deck: two of en, de, es, fr and uk, or one for pictures and their words
        #[arg(long, value_name = "en,de", value_parser = languages, requires = "deck")]
        languages: Option<[Language; 2]>,

        /// What the cards show [default: words, or a folder's pictures]
        #[arg(long, value_enum)]
        show: Option<Show>,

        /// Pair sums with their results
        #[arg(long, value_enum, conflicts_with_all = ["deck", "show"])]
        sums: Option<OperationFlag>,

        /// The largest sum or first number, 2 to 1000; or the largest factor, 2 to 100 [default: 20, or 10]
        #[arg(long, value_name = "N", requires = "sums")]
        up_to: Option<u16>,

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

fn languages(text: &str) -> Result<[Language; 2], UnknownLanguage> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    Ok([first.parse()?, second.parse()?])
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

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Show {
    Words,
    /// Pictures with their words
    Both,
    Pictures,
    /// A picture pairs with its word
    Mixed,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum AskFlag {
    First,
    Second,
    Both,
}

impl AskFlag {
    pub fn ask(self) -> Ask {
        Ask::ALL[self as usize]
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum ExerciseFlag {
    Match,
    Type,
    /// Turn the card over, and say whether you knew it
    Flip,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum OperationFlag {
    Plus,
    Minus,
    Times,
    Divide,
}

impl OperationFlag {
    fn sums(self, up_to: Option<u16>) -> Result<Sums, OutOfRange> {
        let operation = Operation::ALL[self as usize];
        up_to.map_or(Ok(Sums::usual(operation)), |up_to| Sums::new(operation, up_to))
    }
}

impl Play {
    /// With the player's own deck that it is about, if any.
    pub fn request(
        &self,
        language: Language,
        folder: Result<PathBuf, Failure>,
    ) -> Result<(Request, Option<GuestDeck>), Failure> {
        let (choice, seed, own): (Choice, _, _) = match &self.game {
            None => {
                let deal = game_code::decode(&self.code.join(" "))?;
                return Ok((Request::Known(Source::Dealt(deal, Origin::Code)), None));
            }
            Some(Game::Daily) => return Ok((Request::Daily(None), None)),
            Some(Game::Mastermind { rules, games, seed }) => {
                let length = SeriesLength::new(*games).ok_or(Failure::Games(*games))?;
                (MastermindChoice { rules: rules.rules()?, length }.into(), seed, None)
            }
            Some(Game::Puzzle(PuzzleFlags { grade, seed })) => (Choice::Puzzle(*grade), seed, None),
            Some(Game::Practice { deck, languages, ask, exercise }) => {
                let is_built_in = deck.to_str().and_then(BuiltInDeck::named).is_some();
                let languages = languages.or(is_built_in.then_some([language; 2]));
                let exercise = exercise
                    .map(|flag| [Exercise::Match, Exercise::Type, Exercise::Flip][flag as usize]);
                let own = shelf::find(deck, languages, folder)?.2.filter(|own| {
                    Sitting::is_possible(
                        &own.deck.playable(&own.missing_glyphs).collect::<Vec<_>>(),
                        exercise,
                    )
                });
                let own = own.ok_or_else(|| Failure::TooFewPairs(deck.clone()))?;
                let direction =
                    ask.map_or(Direction::AsBefore, |flag| Direction::Given(flag.ask()));
                let request = Practice { direction, exercise, ..Practice::of(own.id) };
                return Ok((Request::Practice(request), Some(own)));
            }
            Some(Game::CardMatch { grid, tries, deck, languages, show, sums, up_to, seed }) => {
                let (deck, faces, own) = deck
                    .as_ref()
                    .map(|name| shelf::find(name, *languages, folder))
                    .transpose()?
                    .unwrap_or_default();
                let sums = sums.map(|flag| flag.sums(*up_to)).transpose()?;
                let deck = sums.map_or(deck, DeckChoice::Sums);
                let faces = show.map_or(faces, |show| Faces::ALL[show as usize]);
                // With no grid named, a small deck gets the largest one that it fills.
                let cards = |own: &GuestDeck| {
                    Bilingual::of(own.id)
                        .map_or_else(|| own.deck.cards(&own.missing_glyphs), Bilingual::cards)
                };
                let capacity = own
                    .as_ref()
                    .map(cards)
                    .or(sums.map(|sums| sums.deck(0)))
                    .map_or(usize::MAX, |cards| cards.showing(faces).capacity());
                let usual = Rules::new(
                    grid.transpose()?.unwrap_or(usual_grid(Grid::largest_for(capacity))),
                );
                if sums.is_some() && capacity < usual.grid().pairs().into() {
                    return Err(Failure::TooFewResults(capacity, usual.grid()));
                }
                let rules = tries.map_or(Ok(usual), |Tries(tries)| usual.with_tries(tries))?;
                (CardMatchChoice { rules, deck, faces, mode: Mode::Solo }.into(), seed, own)
            }
        };
        let known = |seed| Request::Known(Source::Dealt(Deal::new(choice, seed), Origin::Seed));
        Ok((seed.map_or(Request::Fresh(choice), known), own))
    }
}
