//! The first guesses whose proof takes too long for a hint.
//!
//! `cargo test --lib write_openings -- --ignored` makes the file from the search, and a slow
//! test checks it against the search.

use crate::mastermind::{Code, Rules};

const BOOK: &str = include_str!("../../../assets/openings.tsv");

/// How a line of the book begins.
pub fn opening_key(rules: Rules) -> String {
    let repeats = if rules.repeats() { "repeats" } else { "no repeats" };
    format!(
        "{}x{}\t{:?}\t{:?}\t{repeats}\t",
        rules.holes(),
        rules.colours(),
        rules.scoring(),
        rules.marking()
    )
}

pub fn opening(rules: Rules) -> Option<Code> {
    let key = opening_key(rules);
    BOOK.lines().find_map(|line| line.strip_prefix(&key))?.parse().ok()
}
