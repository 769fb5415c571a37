//! Simulated pupils, over days and months.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::{rng::Rng, test_support::seeded};

/// Forgets by FSRS's curve. A word's stability triples with each day on which it is recalled.
struct Mind {
    dice: Rng,
    /// The last day and the stability of each word.
    words: BTreeMap<PairKey, (i32, f64)>,
}

impl Mind {
    fn knows(&mut self, key: PairKey, today: i32) -> bool {
        let (last, stability) = self.words.entry(key).or_insert((today - 5, 0.4));
        let chance = (1.0 + 19.0 / 81.0 * f64::from(today - *last) / *stability).powf(-0.5);
        let knows = (self.dice.below(1000) as f64) < 1000.0 * chance;
        if std::mem::replace(last, today) < today {
            *stability = if knows { *stability * 3.0 } else { 0.4 };
        }
        knows
    }
}

/// Does what the deck's tile asks for on each of these days. Returns how many words that was, and
/// the fewest days on which any word was asked for.
fn prepare(words: u64, days: &[i32], test_day: i32, ask: Ask, seed: u64) -> (Vec<usize>, usize) {
    let mut pupil = Pupil::with(words);
    pupil.plan = Plan {
        test: Some(TestDate { on: day(test_day), since: day(0) }),
        ask: Some(ask),
        ..Plan::default()
    };
    let mut mind = Mind { dice: Rng::new(seed, Stream::Cards), words: BTreeMap::new() };
    let mut needs = Vec::new();
    for &today in days {
        needs.push(pupil.on(day(today)).needed_today(&pupil.pairs));
        for sittings in 0.. {
            if pupil.on(day(today)).needed_today(&pupil.pairs) == 0 {
                break;
            }
            assert!(sittings < 4, "the day's work never ends");
            pupil.practise(day(today), TYPING, |key| mind.knows(key, today));
        }
    }
    let days_asked = |Prompt { pair, shown }: &Prompt| {
        pupil
            .memory(pair.key.0)
            .recalls(*shown)
            .map(|answer| answer.day)
            .collect::<BTreeSet<_>>()
            .len()
    };
    (needs, pupil.on(day(test_day)).prompts(&pupil.pairs).iter().map(days_asked).min().unwrap())
}

#[test]
fn thirty_words_in_four_days_are_each_recalled_on_two_days_even_if_a_day_is_missed() {
    let (needs, fewest_days) = prepare(30, &[0, 1, 2, 3], 4, Ask::First, 1);
    assert!(
        fewest_days >= 2 && needs[0] == 15 && needs.iter().all(|&words| words < 30),
        "{needs:?}"
    );
    for days in [[1, 2, 3], [0, 2, 3], [0, 1, 3]] {
        assert!(prepare(30, &days, 4, Ask::First, 1).1 >= 2, "{days:?}");
    }
    assert_eq!(prepare(30, &[0], 1, Ask::First, 1), (vec![30], 1));
}

#[test]
fn a_random_guesser_ends_with_no_word_known() {
    let (mut pupil, mut dice) = (Pupil::with(20), Rng::new(1, Stream::Cards));
    for today in (0..4).map(day) {
        let mut sitting = pupil.sitting(today, Aim::Learn, TYPING);
        while !sitting.is_over() {
            sitting.tap(Card { side: Side::BOTH[dice.below(2)], row: dice.below(5) });
            sitting.check(
                &(0..3).map(|_| char::from(b'a' + dice.below(26) as u8)).collect::<String>(),
            );
            pupil.keep(&mut sitting, today);
            sitting.go_on();
        }
    }
    let standing = pupil.standing(day(3));
    assert_eq!((standing.practised, standing.known), (20, 0));
}

#[test]
fn half_a_year_of_daily_sittings_teaches_a_deck_and_shows_hard_pairs_most() {
    let (mut pupil, mut dice) = (Pupil::with(100), Rng::new(1, Stream::Cards));
    for today in (0..183).map(day) {
        let standing = pupil.standing(today);
        if standing.due > 0 || standing.practised < standing.pairs {
            pupil.practise(today, TYPING, |key| key.0 >= 5 || dice.below(2) == 0);
        }
    }
    assert!(pupil.standing(day(183)).known >= 95);
    let mean = |keys: std::ops::Range<u64>| {
        keys.clone().map(|key| pupil.memory(key).answers().len()).sum::<usize>() / keys.count()
    };
    assert!(mean(0..5) > 3 * mean(5..100), "{} and {}", mean(0..5), mean(5..100));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn with_two_days_or_more_each_word_is_recalled_on_two(words in 2..70_u64, days in 2..12, ask in 0..3_usize, seed: u64) {
        prop_assert!(prepare(words, &(0..days).collect::<Vec<_>>(), days, Ask::ALL[ask], seed).1 >= 2);
    }
}
