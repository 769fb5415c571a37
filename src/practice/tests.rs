use jiff::{
    ToSpan,
    civil::{Date, date},
};
use proptest::prelude::*;

use super::*;
use crate::{
    rng::{Rng, Stream},
    test_support::seeded,
};

const FIRST_DAY: Date = date(2026, 1, 1);

fn deck(pairs: u64) -> Vec<Pair> {
    let pair =
        |n| Pair { key: PairKey(n), words: [format!("a{n}"), format!("b{n}")], picture: None };
    (0..pairs).map(pair).collect()
}

fn sitting(pairs: &[Pair], learnt: &Learnt, today: Date) -> Sitting {
    let seed = (today - FIRST_DAY).get_days().unsigned_abs();
    Sitting::new(pairs, learnt, today, Rng::new(seed.into(), Stream::Cards)).unwrap()
}

fn open_cards(sitting: &Sitting, side: usize) -> Vec<Card> {
    let cards = (0..sitting.rows()).map(|row| Card { side, row });
    cards.filter(|&card| sitting.state(card) != Some(CardState::Found)).collect()
}

/// Plays to the end. `slips` says whether a pair is missed before it is found. Returns the pairs in
/// the order in which they were found.
fn play(
    sitting: &mut Sitting,
    learnt: &mut Learnt,
    date: Date,
    mut slips: impl FnMut(PairKey) -> bool,
) -> Vec<PairKey> {
    let mut found = Vec::new();
    while !sitting.is_over() {
        let left = open_cards(sitting, 0)[0];
        let key = sitting.pair(left).unwrap().key;
        let (right, wrong): (Vec<Card>, Vec<Card>) = open_cards(sitting, 1)
            .into_iter()
            .partition(|&card| sitting.pair(card).unwrap().key == key);
        for partner in wrong.first().filter(|_| slips(key)).into_iter().chain(&right) {
            sitting.tap(left);
            match sitting.tap(*partner).unwrap() {
                (Tap::Found { counts: true }, pair) => {
                    learnt.review("", pair, Review { date, right: true })
                }
                (Tap::Missed { counts: true }, pair) => {
                    learnt.review("", pair, Review { date, right: false })
                }
                _ => {}
            }
        }
        found.push(key);
        sitting.next_round();
    }
    found
}

#[test]
fn the_last_pair_of_a_round_is_no_evidence_and_comes_back() {
    let (pairs, mut learnt) = (deck(5), Learnt::default());
    let mut sitting = sitting(&pairs, &learnt, FIRST_DAY);
    let found = play(&mut sitting, &mut learnt, FIRST_DAY, |_| false);
    assert!(found[5..].contains(&found[4]));
    assert!(pairs.iter().all(|pair| learnt.get(pair.key).unwrap().reviews().len() == 1));

    let mut alone = self::sitting(&deck(2), &learnt, FIRST_DAY);
    let mut taps = Vec::new();
    for _ in 0..2 {
        let left = open_cards(&alone, 0)[0];
        let key = alone.tap(left).unwrap().1.key;
        let right =
            open_cards(&alone, 1).into_iter().find(|&card| alone.pair(card).unwrap().key == key);
        taps.push(alone.tap(right.unwrap()).unwrap().0);
    }
    assert_eq!(taps, [Tap::Found { counts: true }, Tap::Found { counts: false }]);
}

#[test]
fn a_missed_pair_comes_back_in_the_sitting_is_named_at_its_end_and_is_due_the_next_day() {
    let (pairs, mut learnt) = (deck(20), Learnt::default());
    let mut sitting = sitting(&pairs, &learnt, FIRST_DAY);
    let hard = sitting.pair(Card { side: 0, row: 0 }).unwrap().clone();
    let mut is_first = true;
    let found = play(&mut sitting, &mut learnt, FIRST_DAY, |_| std::mem::take(&mut is_first));
    assert!(found[1..].contains(&hard.key));
    assert_eq!(sitting.hard_pairs(), [&hard]);
    let standing = |days: i32| learnt.standing(&pairs, FIRST_DAY + days.days());
    assert_eq!(standing(0), Standing { pairs: 20, practised: 20, known: 19, due: 0 });
    assert_eq!([standing(1).due, standing(2).due, standing(3).due], [1, 1, 20]);
}

#[test]
fn a_known_pair_comes_back_after_growing_gaps_and_a_miss_shortens_them() {
    let (pair, mut learnt) = (deck(1).remove(0), Learnt::default());
    let mut date = FIRST_DAY;
    let gaps = [true, true, true, true, false, true].map(|right| {
        learnt.review("", &pair, Review { date, right });
        let due = learnt.get(pair.key).unwrap().due();
        (due - std::mem::replace(&mut date, due)).get_days()
    });
    // FSRS 5 starts a pair that was right at a stability of 3.13 days.
    assert_eq!((gaps[0], gaps[4]), (3, 1));
    assert!(gaps[..4].windows(2).all(|two| two[1] > 2 * two[0]), "{gaps:?}");
    assert!(gaps[5] < gaps[2], "{gaps:?}");
}

#[test]
fn half_a_year_of_daily_sittings_teaches_a_deck_and_shows_hard_pairs_most() {
    let (pairs, mut learnt) = (deck(100), Learnt::default());
    let mut dice = Rng::new(1, Stream::Cards);
    let mut sittings = 0;
    for date in FIRST_DAY.series(1.day()).take(183) {
        let standing = learnt.standing(&pairs, date);
        if standing.due > 0 || standing.practised < standing.pairs {
            let mut sitting = sitting(&pairs, &learnt, date);
            play(&mut sitting, &mut learnt, date, |key| key.0 < 5 && dice.below(2) == 0);
            sittings += 1;
        }
    }
    let reviews = |key: u64| learnt.get(PairKey(key)).unwrap().reviews().len();
    assert!(learnt.standing(&pairs, FIRST_DAY).known >= 95 && sittings > 30);
    let mean = |keys: std::ops::Range<u64>| keys.clone().map(reviews).sum::<usize>() / keys.count();
    assert!(mean(0..5) > 3 * mean(5..100), "{} and {}", mean(0..5), mean(5..100));
}

#[test]
fn pairs_that_share_a_word_never_meet() {
    let mut pairs = deck(6);
    pairs[1].words[1] = "B0".into();
    let mut sitting = sitting(&pairs, &Learnt::default(), FIRST_DAY);
    let found = play(&mut sitting, &mut Learnt::default(), FIRST_DAY, |_| false);
    assert!(found.chunks(5).all(|round| round.iter().filter(|key| key.0 < 2).count() == 1));
}

#[test]
fn practice_from_two_machines_is_merged_without_loss() {
    let pairs = deck(2);
    let on_day = |days: i32, right| Review { date: FIRST_DAY + days.days(), right };
    let mut here = Learnt::default();
    here.review("", &pairs[0], on_day(0, true));
    let mut there = here.clone();
    here.review("", &pairs[0], on_day(5, true));
    there.review("", &pairs[0], on_day(3, false));
    there.review("", &pairs[1], on_day(3, true));
    for _ in 0..2 {
        here.merge(&there);
        assert_eq!(
            here.get(PairKey(0)).unwrap().reviews(),
            [on_day(0, true), on_day(3, false), on_day(5, true)]
        );
        assert_eq!(here.get(PairKey(1)), there.get(PairKey(1)));
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn every_sitting_ends_however_much_is_missed(pairs in 2..40_u64, seed: u64, odds in 1..4_usize) {
        let (pairs, mut learnt) = (deck(pairs), Learnt::default());
        let mut dice = Rng::new(seed, Stream::Cards);
        let mut sitting = sitting(&pairs, &learnt, FIRST_DAY);
        let found = play(&mut sitting, &mut learnt, FIRST_DAY, |_| dice.below(odds) == 0);
        prop_assert!(found.len() <= 5 * 40, "{}", found.len());
        prop_assert!(sitting.hard_pairs().iter().all(|pair| !learnt.get(pair.key).unwrap().is_known()));
    }
}
