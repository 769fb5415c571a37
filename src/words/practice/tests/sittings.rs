//! The way of a word through one sitting.

use proptest::prelude::*;

use super::*;
use crate::{rng::Rng, test_support::seeded};

fn asked(sitting: &Sitting) -> u64 {
    sitting.question().unwrap().prompt.pair.key.0
}

#[test]
fn new_words_are_shown_a_few_at_a_time_then_matched_then_recalled() {
    let mut pupil = Pupil::with(7);
    assert_eq!(kinds(&pupil.practise(day(0), TYPING, |_| true)), "SSSSMMMMRRRRSSSMMMMMRRR");
    assert_eq!(
        pupil.standing(day(0)),
        Standing { pairs: 7, practised: 7, known: 7, due: 0, hard: 0 }
    );
    assert_eq!(kinds(&pupil.practise(day(3), TYPING, |_| true)), "RRRRRRR");
}

#[test]
fn a_word_that_is_only_shown_is_not_counted() {
    let mut sitting = Pupil::with(5).sitting(day(0), Aim::Learn, TYPING);
    (0..5).for_each(|_| sitting.go_on().unwrap());
    assert!(sitting.table().is_some() && sitting.take_counted().is_empty());
}

#[test]
fn a_missed_word_comes_back_after_three_others_and_is_not_known_until_another_sitting() {
    let mut pupil = Pupil::with(8);
    let mut sitting = pupil.sitting(day(0), Aim::Learn, Method::Only(Exercise::Type));
    let (hard, mut is_first) = (asked(&sitting), true);
    let steps = pupil.play(&mut sitting, day(0), |_| !std::mem::take(&mut is_first));
    assert_eq!((steps.len(), steps[4].1, sitting.score()), (9, hard, 7));
    assert_eq!(sitting.misses()[0].0.pair.key.0, hard);
    assert_eq!(
        (pupil.standing(day(0)).known, [1, 2, 3].map(|number| pupil.standing(day(number)).due)),
        (7, [1, 1, 8])
    );
    let mut only_hard = pupil.sitting(day(0), Aim::Hard, TYPING);
    assert_eq!(pupil.play(&mut only_hard, day(0), |_| true), [('R', hard)]);
    assert_eq!(pupil.standing(day(0)).known, 8);
}

#[test]
fn a_word_that_was_almost_right_is_asked_again_at_once() {
    let mut pupil = Pupil::with(5);
    pupil.pairs.iter_mut().for_each(|pair| Arc::make_mut(pair).sides.second.push('é'));
    let mut sitting = pupil.sitting(day(0), Aim::Learn, Method::Only(Exercise::Type));
    let word = asked(&sitting);
    sitting.check(&format!("b{word}e")).unwrap();
    assert!(!sitting.can_be_overruled());
    sitting.go_on().unwrap();
    assert_eq!(asked(&sitting), word);
    pupil.play(&mut sitting, day(0), |_| true);
    assert_eq!((pupil.standing(day(0)).known, pupil.standing(day(1)).due), (4, 1));
}

#[test]
fn i_was_right_takes_a_wrong_answer_back_but_not_an_i_dont_know() {
    let mut pupil = Pupil::with(2);
    let mut sitting = pupil.sitting(day(0), Aim::Learn, Method::Only(Exercise::Type));
    let word = asked(&sitting);
    sitting.check("a synonym").and(sitting.overrule()).unwrap();
    sitting.give_up().unwrap();
    assert_eq!(sitting.overrule(), None);
    pupil.keep(&mut sitting, day(0));
    let memory = pupil.memory(word);
    assert_eq!(
        (memory.stage(Side::First, day(0)), memory.misses(), memory.due(Side::First, day(0))),
        (Stage::Known, 0, day(3))
    );
    assert_eq!(pupil.standing(day(0)).known, 1);
}

#[test]
fn a_long_text_and_a_player_with_no_keyboard_get_a_card_to_turn() {
    let mut pupil = Pupil::with(1);
    pupil.recall(0, day(0), Grade::Wrong);
    let phase = |pupil: &Pupil, types| {
        pupil.sitting(day(1), Aim::Learn, Method::Mixed { types }).question().unwrap().phase.clone()
    };
    assert_eq!([true, false].map(|types| phase(&pupil, types)), [Phase::Typing, Phase::FaceDown]);
    Arc::make_mut(&mut pupil.pairs[0]).sides.second = "long ".repeat(60);
    let mut sitting = pupil.sitting(day(1), Aim::Learn, TYPING);
    assert_eq!(sitting.confess(true), None);
    sitting.turn_over().and(sitting.confess(true)).unwrap();
    pupil.keep(&mut sitting, day(1));
    assert_eq!(pupil.standing(day(1)).known, 1);
}

#[test]
fn a_test_asks_each_word_of_the_stretch_once_with_no_help() {
    let mut pupil = Pupil::with(60);
    pupil.plan = Plan {
        stretch: Some(Stretch { from: 11, to: 40 }),
        ask: Some(Ask::Both),
        ..Plan::default()
    };
    let mut sitting = pupil.sitting(day(0), Aim::Test, TYPING);
    let mut steps = pupil.play(&mut sitting, day(0), |key| key.0 % 3 > 0);
    steps.sort_unstable();
    assert_eq!(steps, (10..40).map(|word| ('R', word)).collect::<Vec<_>>());
    assert_eq!((sitting.score(), sitting.misses().len()), (20, 10));
}

#[test]
fn the_last_pair_of_a_table_is_no_evidence_and_comes_back() {
    let mut pupil = Pupil::with(5);
    let found = pupil.practise(day(0), MATCHING, |_| true);
    assert!(found[5..].contains(&found[4]));
    assert!((0..5).all(|key| pupil.memory(key).answers().len() == 1));
    assert_eq!(pupil.standing(day(0)).known, 0);
}

#[test]
fn i_dont_know_on_a_table_gives_the_partner_away_as_a_miss() {
    let mut sitting = Pupil::with(5).sitting(day(0), Aim::Learn, MATCHING);
    let card = Card { side: Side::Second, row: 2 };
    sitting.tap(card);
    assert_eq!(sitting.reveal(), Some((Tap::Revealed, card)));
    assert_eq!(open_cards(sitting.table().unwrap(), Side::First).len(), 4);
    assert_eq!(sitting.take_counted()[0].2, Grade::Wrong);
}

#[test]
fn pairs_that_share_a_meaning_never_meet() {
    for shared in ["To begin", "to start / to begin", "to begin (sth.), to open"] {
        let mut pupil = Pupil::with(6);
        Arc::make_mut(&mut pupil.pairs[0]).sides.second = "to begin".into();
        Arc::make_mut(&mut pupil.pairs[1]).sides.second = shared.into();
        let found = pupil.practise(day(0), MATCHING, |_| true);
        assert!(found.chunks(5).all(|table| table.iter().filter(|(_, key)| *key < 2).count() == 1));
    }
}

#[test]
fn nouns_with_one_article_cannot_be_matched_but_can_be_recalled() {
    let mut pupil = Pupil::with(90);
    for (place, pair) in pupil.pairs.iter_mut().enumerate() {
        Arc::make_mut(pair).sides.second = ["der", "die", "das"][place / 30].into();
    }
    assert_eq!(pupil.sitting(day(0), Aim::Learn, MATCHING).table().unwrap().rows(), 3);
    pupil.practise(day(0), MATCHING, |_| true);
    assert_eq!(pupil.learnt.iter().len(), 12);
    assert_eq!(
        [Some(Exercise::Match), None].map(|only| Sitting::is_possible(&pupil.pairs[..30], only)),
        [false, true]
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_sitting_ends_with_all_its_words_done_however_much_is_missed(
        pairs in 2..40_u64, seed: u64, odds in 1..4_usize, ask in 0..3_usize, is_mixed: bool,
    ) {
        let (mut pupil, mut dice) = (Pupil::with(pairs), Rng::new(seed, Stream::Cards));
        pupil.plan.ask = Some(Ask::ALL[ask]);
        let mut sitting = pupil.sitting(day(0), Aim::Learn, if is_mixed { TYPING } else { MATCHING });
        let steps = pupil.play(&mut sitting, day(0), |_| dice.below(odds) > 0);
        prop_assert!(steps.len() <= 5 * 40, "{}", steps.len());
        prop_assert!(!is_mixed || sitting.progress().0 == sitting.progress().1);
        prop_assert!(sitting.misses().iter().all(|(prompt, _)| pupil.on(day(0)).stage(&prompt.pair) != Stage::Known));
    }
}
