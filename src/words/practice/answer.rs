//! One answer in practice.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::words::{BySide, DeckId, PairKey, Side};

/// A pair that is missed just before midnight must not be due a minute later.
const FIRST_HOUR: i8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exercise {
    Match,
    Type,
    Flip,
    /// The player says that the typed answer before this one was right.
    Overrule,
}

/// The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Wrong,
    Almost,
    Right,
}

/// A pair's first answer in a sitting, or a later miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Format 5 kept neither this nor the side.
    pub at: Option<Timestamp>,
    /// The day of practice, where the player was.
    pub day: Date,
    /// The side that the player started from, as `Pair::lasting_side` names it.
    pub shown: Option<Side>,
    pub exercise: Exercise,
    pub grade: Grade,
}

/// The deck in which a pair was practised, as it was called then.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeckLabel {
    pub name: String,
    /// Format 5 kept only the name.
    pub id: Option<DeckId>,
}

/// An answer, with what it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    pub key: PairKey,
    pub deck: DeckLabel,
    /// The statistics need them for a deck that is not in the library. They are empty for a photo from the
    /// decks folder, whose name must go when the photo does.
    pub words: BySide<String>,
    pub answer: Answer,
}

/// The day of practice that this hour of this date belongs to.
pub fn day_of(date: Date, hour: i8) -> Date {
    if hour < FIRST_HOUR { date.yesterday().unwrap_or(date) } else { date }
}
