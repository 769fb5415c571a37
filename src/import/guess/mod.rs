//! Guesses each part of a reading from what the cells hold.

mod column;
mod columns;
mod heading;
mod labels;
mod separator;

use std::collections::BTreeMap;

pub use columns::columns;
pub use heading::{heading, start};
pub use labels::Label;
pub use separator::separator;

/// The value that is there most often, and how often. Of equals, the least.
pub fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_iter().rev().max_by_key(|(_, count)| *count)
}

/// The share of the items for which this holds; 0 if there are none.
fn share<T>(items: &[T], holds: impl Fn(&T) -> bool) -> f32 {
    items.iter().filter(|item| holds(item)).count() as f32 / items.len().max(1) as f32
}
