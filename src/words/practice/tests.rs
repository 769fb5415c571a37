use std::sync::Arc;

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use proptest::prelude::*;

use super::*;
use crate::{
    rng::{Rng, Stream},
    test_support::seeded,
    words::{BySide, Pair, PairKey, Side},
};

const FIRST_DAY: Date = date(2026, 1, 1);

fn deck(pairs: u64) -> Vec<Arc<Pair>> {
    let pair =
        |n| Pair { key: PairKey(n), ..Pair::new([&format!("a{n}"), &format!("b{n}")], None) };
    (0..pairs).map(pair).map(Arc::new).collect()
}

fn answer(learnt: &mut Learnt, key: PairKey, day: Date, is_right: bool) {
    let grade = if is_right { Grade::Right } else { Grade::Wrong };
    let answer = Answer { at: None, day, shown: None, exercise: Exercise::Match, grade };
    let deck = DeckLabel { name: String::new(), id: None };
    learnt.add(Answered { key, deck, words: BySide::default(), answer });
}

fn standing(learnt: &Learnt, pairs: &[Arc<Pair>], today: Date) -> Standing {
    learnt.standing(pairs.iter().map(|pair| pair.key), today)
}

fn sitting(pairs: &[Arc<Pair>], learnt: &Learnt, today: Date) -> Sitting {
    let seed = (today - FIRST_DAY).get_days().unsigned_abs();
    Sitting::new(pairs, learnt, today, Rng::new(seed.into(), Stream::Cards)).unwrap()
}

fn open_cards(sitting: &Sitting, side: Side) -> Vec<Card> {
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
        let left = open_cards(sitting, Side::First)[0];
        let key = sitting.pair(left).unwrap().key;
        let (right, wrong): (Vec<Card>, Vec<Card>) = open_cards(sitting, Side::Second)
            .into_iter()
            .partition(|&card| sitting.pair(card).unwrap().key == key);
        for partner in wrong.first().filter(|_| slips(key)).into_iter().chain(&right) {
            sitting.tap(left);
            match sitting.tap(*partner).unwrap() {
                (Tap::Found { counts: true }, _) => answer(learnt, key, date, true),
                (Tap::Missed { counts: true }, _) => answer(learnt, key, date, false),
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
    assert!(pairs.iter().all(|pair| learnt.get(pair.key).unwrap().answers().len() == 1));

    let mut alone = self::sitting(&deck(2), &learnt, FIRST_DAY);
    let mut taps = Vec::new();
    for _ in 0..2 {
        let left = open_cards(&alone, Side::First)[0];
        let key = alone.pair(left).unwrap().key;
        alone.tap(left);
        let right = open_cards(&alone, Side::Second)
            .into_iter()
            .find(|&card| alone.pair(card).unwrap().key == key);
        taps.push(alone.tap(right.unwrap()).unwrap().0);
    }
    assert_eq!(taps, [Tap::Found { counts: true }, Tap::Found { counts: false }]);
}

#[test]
fn a_missed_pair_comes_back_in_the_sitting_is_named_at_its_end_and_is_due_the_next_day() {
    let (pairs, mut learnt) = (deck(20), Learnt::default());
    let mut sitting = sitting(&pairs, &learnt, FIRST_DAY);
    let hard = sitting.pair(Card { side: Side::First, row: 0 }).unwrap().clone();
    let mut is_first = true;
    let found = play(&mut sitting, &mut learnt, FIRST_DAY, |_| std::mem::take(&mut is_first));
    assert!(found[1..].contains(&hard.key));
    assert_eq!(sitting.hard_pairs(), [&hard]);
    let standing = |days: i32| self::standing(&learnt, &pairs, FIRST_DAY + days.days());
    assert_eq!(standing(0), Standing { pairs: 20, practised: 20, known: 19, due: 0 });
    assert_eq!([standing(1).due, standing(2).due, standing(3).due], [1, 1, 20]);
}

/// The gap after each answer, if each is given on the day that it is due.
fn gaps(answers: &str) -> Vec<i32> {
    let (mut learnt, mut day) = (Learnt::default(), FIRST_DAY);
    let gap = |letter| {
        answer(&mut learnt, PairKey(0), day, letter == 'R');
        let due = learnt.get(PairKey(0)).unwrap().due(day);
        (due - std::mem::replace(&mut day, due)).get_days()
    };
    answers.chars().map(gap).collect()
}

/// The values are those of py-fsrs 5.1.3, with no learning steps and no fuzzing.
#[test]
fn the_gaps_are_those_of_fsrs_5_and_a_miss_is_due_the_next_day() {
    assert_eq!(gaps("RRRRRR"), [3, 11, 35, 101, 269, 365]);
    assert_eq!(gaps("WWWRRRRRRRRR"), [1, 1, 1, 1, 2, 5, 10, 19, 35, 64, 113, 194]);
    assert_eq!(gaps("RRRRWRR"), [3, 11, 35, 101, 1, 8, 21]);
    assert_eq!(gaps("WRWRR"), [1, 2, 1, 2, 5]);
}

#[test]
fn a_sitting_under_a_wrong_clock_moves_no_other_date() {
    let due = |days: &[Date], today| {
        let mut learnt = Learnt::default();
        days.iter().for_each(|&day| answer(&mut learnt, PairKey(0), day, true));
        learnt.get(PairKey(0)).unwrap().due(today)
    };
    let (first, second) = (FIRST_DAY, FIRST_DAY + 3.days());
    for wrong in [date(2036, 1, 1), date(1970, 1, 1)] {
        assert_eq!(due(&[wrong], second), second);
        assert_eq!(due(&[first, wrong], second), second);
        for days in [[wrong, first, second], [first, wrong, second], [first, second, wrong]] {
            assert_eq!(due(&days, second), second + 11.days(), "{days:?}");
        }
    }
    assert_eq!(due(&[first, date(2026, 2, 1), second], date(2026, 3, 1)), second + 11.days());
}

#[test]
fn half_a_year_of_daily_sittings_teaches_a_deck_and_shows_hard_pairs_most() {
    let (pairs, mut learnt) = (deck(100), Learnt::default());
    let mut dice = Rng::new(1, Stream::Cards);
    let mut sittings = 0;
    for date in FIRST_DAY.series(1.day()).take(183) {
        let standing = self::standing(&learnt, &pairs, date);
        if standing.due > 0 || standing.practised < standing.pairs {
            let mut sitting = sitting(&pairs, &learnt, date);
            play(&mut sitting, &mut learnt, date, |key| key.0 < 5 && dice.below(2) == 0);
            sittings += 1;
        }
    }
    let reviews = |key: u64| learnt.get(PairKey(key)).unwrap().answers().len();
    assert!(self::standing(&learnt, &pairs, FIRST_DAY).known >= 95 && sittings > 30);
    let mean = |keys: std::ops::Range<u64>| keys.clone().map(reviews).sum::<usize>() / keys.count();
    assert!(mean(0..5) > 3 * mean(5..100), "{} and {}", mean(0..5), mean(5..100));
}

#[test]
fn pairs_that_share_a_meaning_never_meet() {
    for shared in ["To begin", "to start / to begin", "to begin (sth.), to open"] {
        let mut pairs = deck(6);
        Arc::make_mut(&mut pairs[0]).sides.second = "to begin".into();
        Arc::make_mut(&mut pairs[1]).sides.second = shared.into();
        let mut sitting = sitting(&pairs, &Learnt::default(), FIRST_DAY);
        let found = play(&mut sitting, &mut Learnt::default(), FIRST_DAY, |_| false);
        assert!(found.chunks(5).all(|round| round.iter().filter(|key| key.0 < 2).count() == 1));
    }
}

#[test]
fn nouns_with_their_articles_make_a_short_sitting_in_which_each_counts() {
    let mut pairs = deck(90);
    for (place, pair) in pairs.iter_mut().enumerate() {
        Arc::make_mut(pair).sides.second = ["der", "die", "das"][place / 30].into();
    }
    let (mut learnt, mut sitting) =
        (Learnt::default(), sitting(&pairs, &Learnt::default(), FIRST_DAY));
    assert_eq!(sitting.rows(), 3);
    play(&mut sitting, &mut learnt, FIRST_DAY, |_| false);
    assert!(sitting.rounds().0 <= 8 && learnt.iter().len() == 12, "{:?}", sitting.rounds());
    assert!(!can_be_practised(&pairs[..30]));
}

#[test]
fn practice_from_two_machines_is_merged_without_loss() {
    let day = |days: i32| FIRST_DAY + days.days();
    let mut here = Learnt::default();
    answer(&mut here, PairKey(0), day(0), true);
    let mut there = here.clone();
    answer(&mut here, PairKey(0), day(5), true);
    answer(&mut there, PairKey(0), day(3), false);
    answer(&mut there, PairKey(1), day(3), true);
    for is_new in [true, false] {
        assert_eq!(here.merge(&there), is_new);
        let days = here.get(PairKey(0)).unwrap().answers().iter().map(|answer| answer.day);
        assert!(days.eq([0, 3, 5].map(day)));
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
