//! The rules of practice: a word is shown, matched and recalled, and comes back after growing gaps.

mod answer;
mod judge;
mod learnt;
mod memory;
mod plan;
mod schedule;
mod selection;
mod sitting;
mod spelling;
mod table;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Answered, DeckLabel, Exercise, Grade, day_of};
pub use judge::{Judge, Verdict, difference};
pub use learnt::Learnt;
pub use memory::{Memory, Stage};
pub use plan::{Ask, Plan, Standing, Stretch, Study, TestDate};
pub use selection::{Aim, Prompt};
pub use sitting::{Method, Phase, Sitting, Step};
pub use table::{Card, CardState, Table, Tap};
