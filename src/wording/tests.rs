use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::{
    mastermind::{
        Exercise, Lesson, Level, Row, Rules,
        reason::{Hint, Page, Reasoner},
    },
    test_support::{any_rules, rows_of, seeded},
};

/// Each message's key, with the values that it shows.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    let mut key = "";
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap();
        }
        let values = line.split("{$").skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        messages.entry(key).or_default().extend(values.filter(|&name| name != "n"));
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    for source in SOURCES {
        assert_eq!(FluentResource::try_new(source.into()).err().map(|(_, faults)| faults), None);
        assert_eq!(messages(source), messages(SOURCES[0]));
    }
}

#[test]
fn bulls_and_cows_replaces_messages_with_ones_that_show_the_same_values() {
    for (source, usual) in DIGIT_SOURCES.into_iter().zip(SOURCES.map(messages)) {
        assert_eq!(FluentResource::try_new(source.into()).err().map(|(_, faults)| faults), None);
        for (key, values) in messages(source) {
            assert_eq!(usual.get(key), Some(&values), "{key}");
        }
    }
}

#[test]
fn the_steps_of_bulls_and_cows_speak_of_no_colour() {
    let rules = Rules::from(Level::BullsAndCows);
    let stems = "colo black white farb schwarz negr blanc couleur noir колір кольор чорн";
    let mut said = String::new();
    for seed in 0..8 {
        let row = |guess| Row { guess, marks: rules.marks(rules.secret(seed, 0), guess) };
        let rows: Vec<Row> = (1..=4).map(|round| row(rules.secret(seed, round))).collect();
        let reasoner = Reasoner::new(rules, &rows);
        for step in reasoner.steps() {
            for words in Language::ALL.map(|language| Words::for_rules(language, rules)) {
                let first = words.hint(reasoner.position(), &Hint::Step(step.clone()), Page::Where);
                said +=
                    &(first.text + &words.whole_step(reasoner.position(), &step)).to_lowercase();
            }
        }
    }
    assert!(said.contains("has no bull") && !said.contains('{'));
    assert_eq!(stems.split(' ').find(|stem| said.contains(stem)), None);
}

#[test]
fn a_short_chain_is_said_in_two_sentences() {
    let rows = rows_of("1234=1,2 1256=1,2");
    let reasoner = Reasoner::new(Rules::default(), &rows);
    let card = Words::of(Language::English).hint(
        reasoner.position(),
        &reasoner.hint(&[], &[]),
        Page::Reason,
    );
    assert_eq!(card.title, "Blue and red are in the code.");
    assert_eq!(
        card.text,
        "If blue is not in the code, then red, yellow and green are in the code (round 1), and pink and \
         brown are in the code (round 2). But that makes 5 pegs for only 4 holes: red, yellow, green, \
         pink and brown. The same goes for red."
    );
}

#[test]
fn every_task_of_every_lesson_has_its_words() {
    let words = Words::of(Language::English);
    for (lesson, task) in Lesson::ALL.into_iter().flat_map(|lesson| [(lesson, 0), (lesson, 1)]) {
        let mut exercise = Exercise::new(lesson, task).unwrap();
        let asked = words.exercise(&exercise);
        exercise.show_answer();
        let all =
            [words.lesson_name(lesson), asked.title, asked.text, words.exercise(&exercise).text];
        assert!(!all.concat().contains('{'), "{all:?}");
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_page_of_every_hint_is_whole_in_every_language(rules in any_rules(1300), seed: u64, length in 1..5_u8) {
        let row = |guess| Row { guess, marks: rules.marks(rules.secret(seed, 0), guess) };
        let rows: Vec<Row> = (1..=length).map(|round| row(rules.secret(seed, round))).collect();
        let reasoner = Reasoner::new(rules, &rows);
        for hint in reasoner.steps().map(Hint::Step) {
            for page in std::iter::successors(Some(Page::Where), |&page| hint.page_after(page)) {
                for language in Language::ALL {
                    let Card { title, text, .. } = Words::of(language).hint(reasoner.position(), &hint, page);
                    for said in [title, text] {
                        prop_assert!(said.trim_start_matches('¿').starts_with(char::is_uppercase) && !said.contains(['{', '\n']) && !said.contains("  "), "{said}");
                    }
                }
            }
        }
    }
}
