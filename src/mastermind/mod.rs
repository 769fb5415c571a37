//! The rules of Mastermind.
//!
//! ```
//! use pegs_and_pairs::mastermind::{Game, Level, Outcome, Rules};
//!
//! let mut game = Game::new(Rules::from(Level::Normal), "1234".parse()?)?;
//! let marks = game.guess("1122".parse()?)?;
//! assert_eq!((marks.black(), marks.white()), (1, 1));
//! game.guess("1234".parse()?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod coach;
#[warn(missing_docs)]
mod code;
mod draft;
#[warn(missing_docs)]
mod feedback;
#[warn(missing_docs)]
mod game;
pub(crate) mod lesson;
pub(crate) mod logic;
mod making;
pub(crate) mod notes;
pub(crate) mod puzzle;
pub(crate) mod reason;
#[warn(missing_docs)]
mod rules;
mod score;
pub(crate) mod series;

pub use code::{Code, CodeError, Colour};
pub use feedback::{Mark, Marking, Marks, Scoring};
pub use game::{Game, GuessError, Outcome, Row};
pub use rules::{Level, Rules, RulesError};
pub(crate) use {
    draft::{Draft, Refusal},
    lesson::{Exercise, Lesson},
    making::{Making, MakingEnd},
    notes::{Column, Notes, Standing},
    puzzle::{Grade, Puzzle},
    rules::Setup,
    score::Score,
    series::{GameResult, Series, SeriesLength},
};

const MAX_HOLES: usize = 10;
const MAX_COLOURS: usize = 10;
