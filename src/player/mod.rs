//! The people who play, their games in progress, and what they have played.

mod active_game;
mod history;
mod name;
mod profile;
mod record;
mod settings;
mod statistics;

pub use active_game::{ActiveGame, Play};
pub use history::History;
pub use name::{Name, NameError};
pub use profile::{Household, Profile, ProfileId, Slot, WindowSize};
pub use record::{GameId, Moment, Origin, Outcome, Played, Record, RuleSet};
pub use settings::{Appearance, Pace, PegSigns, Settings, TextSize};
pub use statistics::{Bar, Statistics};
