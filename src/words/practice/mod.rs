//! The rules of practice: pairs are matched face up, and come back after growing gaps.

mod answer;
mod learnt;
mod memory;
mod schedule;
mod selection;
mod sitting;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Answered, DeckLabel, Exercise, Grade, day_of};
pub use learnt::{Learnt, Standing};
pub use memory::Memory;
pub use selection::can_be_practised;
pub use sitting::{Card, CardState, Sitting, Tap};
