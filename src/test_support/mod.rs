//! What the tests of several modules share. The tests in `tests/` include all but `rules` too,
//! so those files use only the API and `internal`.

mod folders;
mod moves;
pub mod random;
mod rules;
mod sweep;

pub use folders::*;
pub use moves::*;
pub use random::seeded;
pub use rules::*;
pub use sweep::*;
