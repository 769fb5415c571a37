//! For the tests of the rules.

use std::{collections::HashMap, hash::Hash};

use crate::{
    card_match::{self, Deck, Entry},
    mastermind::{Code, Rules},
};

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// Every code that the rules allow, the lowest first.
pub fn all_codes(rules: Rules) -> Vec<Code> {
    let mut codes = vec![String::new()];
    for _ in 0..rules.holes() {
        let longer = |start: &String| {
            (1..=rules.colours()).map(|key| format!("{start}{key}")).collect::<Vec<_>>()
        };
        codes = codes.iter().flat_map(longer).collect();
    }
    codes.iter().map(|text| code(text)).filter(|&code| rules.check(code).is_ok()).collect()
}

pub fn unlimited_tries(grid: &str) -> card_match::Rules {
    card_match::Rules::new(grid.parse().unwrap()).with_tries(None).unwrap()
}

pub fn deck_of_pairs(pairs: &[(&str, &str)]) -> Deck {
    let entry = |(id, &(first, second)): (usize, &(&str, &str))| Entry {
        id: id.to_string(),
        words: [first.into(), second.into()],
        picture: None,
        alike: None,
    };
    Deck::of(pairs.iter().enumerate().map(entry))
}

/// Every one of `kinds` outcomes comes, and Pearson's chi-square is within four standard
/// deviations of its mean.
#[track_caller]
pub fn assert_uniform<T: Eq + Hash>(kinds: usize, outcome: impl Fn(u64) -> T) {
    const EXPECTED: usize = 50;
    let mut counts: HashMap<T, f64> = HashMap::new();
    for seed in 0..(kinds * EXPECTED) as u64 {
        *counts.entry(outcome(seed)).or_default() += 1.0;
    }
    assert_eq!(counts.len(), kinds);
    let expected = EXPECTED as f64;
    let chi_square: f64 = counts.values().map(|n| (n - expected).powi(2) / expected).sum();
    let freedom = (kinds - 1) as f64;
    assert!((chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_square}");
}
