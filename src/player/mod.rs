//! The people who play, their games in progress, and what they have played.

mod active_game;
mod avatar;
mod duel;
mod history;
mod household;
mod lock;
mod profile;
mod record;
mod rule_set;
mod settings;
mod source;
mod statistics;

pub use active_game::{ActiveGame, Play};
pub use avatar::Avatar;
pub use duel::{Duel, Duellist};
pub use history::History;
pub use household::{Household, WindowSize};
pub use lock::{LOCK_DIGITS, Lock};
pub use profile::{LastChoices, Profile};
pub use record::{GameId, Moment, Now, Outcome, Played, Record, RecordKey};
pub use rule_set::RuleSet;
pub use settings::{Appearance, Pace, PegSigns, Setting, Settings, TextSize};
pub use source::{Breaker, Origin, Slot, Source};
pub use statistics::{SOLVED_FOR_LEVEL, Statistics};

pub use crate::{
    deal::ProfileId,
    name::{Name, NameError},
};
