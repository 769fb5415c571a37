//! For the tests of the rules.

use std::{collections::HashMap, hash::Hash};

use proptest::prelude::*;

use crate::{
    card_match::{self, Deck, Entry},
    mastermind::{Code, Mark, Marking, Marks, Row, Rules, Scoring},
};

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// From `1122=1,0 3344=0,2`.
pub fn rows_of(text: &str) -> Vec<Row> {
    let row = |text: &str| {
        let parts: Vec<&str> = text.split(['=', ',']).collect();
        let mut marks = vec![Mark::Black; parts[1].parse().unwrap()];
        marks.extend(vec![Mark::White; parts[2].parse().unwrap()]);
        marks.resize(parts[0].len(), Mark::Empty);
        Row { guess: code(parts[0]), marks: Marks::given(&marks, Marking::Counted) }
    };
    text.split(' ').map(row).collect()
}

pub fn any_rules(most_codes: u32) -> impl Strategy<Value = Rules> {
    (1..=10_u8, 2..=10_u8, any::<[bool; 3]>()).prop_map(
        move |(holes, colours, [hard, placed, unique])| {
            let holes = holes.min(most_codes.ilog(colours.into()).max(1) as u8);
            let rules = Rules::new(holes, colours, 50).unwrap();
            let rules = if hard { rules.with_scoring(Scoring::ExtraHard) } else { rules };
            let rules = if placed { rules.with_marking(Marking::ByPosition) } else { rules };
            rules.without_repeats().ok().filter(|_| unique).unwrap_or(rules)
        },
    )
}

/// Every code that the rules allow, the lowest first.
pub fn all_codes(rules: Rules) -> Vec<Code> {
    let mut codes = vec![String::new()];
    for _ in 0..rules.holes() {
        let longer = |start: &String| {
            (1..=rules.colours()).map(|key| format!("{start}{}", key % 10)).collect::<Vec<_>>()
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
