//! The rules of Card Match.
//!
//! ```
//! use pegs_and_pairs::card_match::{Deck, Flip, Game, Rules};
//!
//! let seed = 7;
//! let mut game = Game::deal(Rules::default(), &Deck::classic(seed), seed)?;
//! game.flip(0)?;
//! if game.flip(1)? == Flip::Mismatch {
//!     game.hide();
//! }
//! assert_eq!(game.tries_left(), Some(49));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod built_in;
pub(crate) mod deck;
#[warn(missing_docs)]
mod game;
pub(crate) mod levels;
mod memory;
pub(crate) mod opponent;
mod review;
#[warn(missing_docs)]
mod rules;
pub(crate) mod sums;

pub use deck::{DealError, Deck};
pub use game::{CardState, Flip, FlipError, Game, Outcome};
pub use rules::{Grid, Rules, RulesError};
pub(crate) use {
    built_in::BuiltInDeck,
    deck::{Entry, Faces, Word},
    levels::{Level, star_limits, stars},
    opponent::{Strength, Turns},
    review::{Lapse, Review},
    sums::{Operation, Sums},
};

impl Deck {
    /// A built-in deck, such as `animals`, `countries` or `fruits`.
    pub fn built_in(name: &str) -> Option<Self> {
        BuiltInDeck::named(name).map(BuiltInDeck::deck)
    }

    /// The one of those three that `seed` picks.
    pub fn classic(seed: u64) -> Self {
        BuiltInDeck::drawn(seed).deck()
    }
}
