//! What is known, and when it is due.

use super::*;

/// The gap after each answer, if each is given on the day that it is due.
fn gaps(answers: &str) -> Vec<i32> {
    let (mut pupil, mut day) = (Pupil::default(), FIRST_DAY);
    let gap = |letter| {
        pupil.recall(
            0,
            day,
            [Grade::Wrong, Grade::Almost, Grade::Right]["WAR".find(letter).unwrap()],
        );
        let due = pupil.memory(0).due(Side::First, day);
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
    assert_eq!(gaps("ARRAR"), [1, 3, 9, 13, 32]);
    assert_eq!(gaps("RAARR"), [3, 5, 7, 19, 49]);
}

#[test]
fn a_word_is_known_in_one_direction_until_it_is_overdue_by_more_than_its_gap() {
    let mut pupil = Pupil::with(1);
    pupil.recall(0, day(0), Grade::Right);
    let stage = |shown, number| pupil.memory(0).stage(shown, day(number));
    assert_eq!(
        [0, 6, 7, 400].map(|number| stage(Side::First, number)),
        [Stage::Known, Stage::Known, Stage::Learning, Stage::Learning]
    );
    assert_eq!(stage(Side::Second, 0), Stage::Seen);
    pupil.plan.ask = Some(Ask::Both);
    assert_eq!(pupil.standing(day(0)).known, 0);
}

#[test]
fn neither_a_match_nor_an_almost_makes_a_word_known() {
    let mut pupil = Pupil::with(2);
    (0..9).for_each(|number| {
        pupil.answer(PairKey(0), day(number), Side::First, Exercise::Match, Grade::Right)
    });
    pupil.recall(1, day(8), Grade::Almost);
    assert_eq!(
        [0, 1].map(|key| pupil.on(day(8)).stage(&pupil.pairs[key])),
        [Stage::Seen, Stage::Learning]
    );
}

#[test]
fn progress_stays_with_its_direction_when_the_sides_are_swapped() {
    let mut pupil = Pupil::with(2);
    pupil.practise(day(0), TYPING, |_| true);
    pupil.pairs.iter_mut().for_each(|pair| Arc::make_mut(pair).swap_sides());
    assert_eq!(pupil.standing(day(0)).known, 0);
    pupil.plan.ask = Some(Ask::Second);
    assert_eq!(pupil.standing(day(0)).known, 2);
}

#[test]
fn a_sitting_under_a_wrong_clock_moves_no_other_date() {
    let due = |days: &[Date], today| {
        let mut pupil = Pupil::default();
        days.iter().for_each(|&day| pupil.recall(0, day, Grade::Right));
        pupil.memory(0).due(Side::First, today)
    };
    let (first, second) = (day(0), day(3));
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
fn practice_from_two_machines_is_merged_without_loss() {
    let mut here = Pupil::default();
    here.recall(0, day(0), Grade::Right);
    let mut there = Pupil { learnt: here.learnt.clone(), ..Pupil::default() };
    here.recall(0, day(5), Grade::Right);
    there.recall(0, day(3), Grade::Wrong);
    there.recall(1, day(3), Grade::Right);
    for is_new in [true, false] {
        assert_eq!(here.learnt.merge(&there.learnt), is_new);
        assert!(here.memory(0).answers().iter().map(|answer| answer.day).eq([0, 3, 5].map(day)));
        assert_eq!(here.memory(1), there.memory(1));
    }
}
