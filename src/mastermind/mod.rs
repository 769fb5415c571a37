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

#[doc(hidden)]
pub mod coach;
mod code;
#[doc(hidden)]
mod draft;
#[doc(hidden)]
mod duel;
mod feedback;
mod game;
mod rules;
#[doc(hidden)]
mod series;

pub use code::{Code, CodeError, Colour};
#[doc(hidden)]
pub use draft::{Draft, Hole, Refusal};
#[doc(hidden)]
pub use duel::{Duel, DuelEnd};
pub use feedback::{Mark, Marking, Marks, Scoring};
pub use game::{Game, GuessError, Outcome, Row};
#[doc(hidden)]
pub use rules::Setup;
pub use rules::{Level, Rules, RulesError};
#[doc(hidden)]
pub use series::{GameResult, Series, SeriesLength};

const MAX_HOLES: usize = 10;
const MAX_COLOURS: usize = 8;
