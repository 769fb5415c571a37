use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::{
    mastermind::{
        Exercise, Grade, Lesson, Level, Marking, Puzzle, Row, Rules,
        coach::Coach,
        reason::{Hint, Page, Reasoner},
    },
    test_support::{any_rules, code, rows_of, seeded},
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

fn solution(language: Language, rules: Rules, rows: &[Row]) -> Vec<String> {
    let (reasoner, words) = (Reasoner::new(rules, rows), Words::for_rules(language, rules));
    reasoner.steps().iter().map(|step| words.whole_step(reasoner.position(), step)).collect()
}

#[test]
fn twin_steps_are_one_and_a_row_counts_its_colours_as_a_group() {
    assert_eq!(
        solution(Language::English, Rules::default(), &rows_of("1122=0,1 3344=0,0")),
        [
            "Round 2 has no marks. So yellow and green are out.",
            "Round 1 has no black. So no peg there is in the right hole.",
            "Round 1 repeats blue and red, but has only 1 mark. So blue and red each occur once at most.",
            "Round 1 has 1 mark. So exactly one peg is blue or red, and the other three are pink or brown.",
        ]
    );
}

/// The median words of a solution, and the presses of Hint that are enough for nine in ten, over so many puzzles.
fn effort(grade: Grade, seeds: u64) -> (usize, usize) {
    let (mut words, mut presses): (Vec<usize>, Vec<usize>) = (0..seeds)
        .map(|seed| {
            let rows = Puzzle::new(grade, seed).rows;
            let (reasoner, mut notes, mut presses) =
                (Reasoner::new(grade.board(), &rows), Vec::new(), 2);
            while let Hint::Step(step) = reasoner.hint(&notes) {
                presses += step.chain().map_or(1, |chain| chain.pages().len());
                notes.extend(step.all_facts());
            }
            (
                solution(Language::English, grade.board(), &rows).join(" ").split(' ').count(),
                presses,
            )
        })
        .unzip();
    words.sort_unstable();
    presses.sort_unstable();
    let (middle, last) = (words.len() / 2, words.len() - 1);
    println!(
        "{grade:?}: {} words; presses: median {}, nine in ten {}, most {}",
        words[middle],
        presses[middle],
        presses[last * 9 / 10],
        presses[last]
    );
    (words[middle], presses[last * 9 / 10])
}

#[test]
#[ignore = "needs an optimised build"]
fn slow_a_solution_takes_few_words_and_few_presses() {
    for (grade, most_words) in Grade::ALL.into_iter().zip([104, 148, 222, 474, usize::MAX]) {
        let (words, presses) = effort(grade, 100);
        assert!(words <= most_words && presses <= 30, "{grade:?}");
    }
}

#[test]
fn a_colour_that_a_sentence_names_is_found_in_each_language() {
    for language in Language::ALL {
        let words = Words::of(language);
        let said = prose([words.colours([6, 9, 0].map(Colour::at)) + "."]);
        let found: Vec<u8> = words
            .with_colours(&said)
            .into_iter()
            .filter_map(|(_, colour)| Some(colour?.key()))
            .collect();
        assert_eq!(found, [7, 10, 1], "{said}");
    }
}

/// The rounds lost, the name and the words of each guess.
fn reviewed(rules: Rules, seed: u64, guesses: &[&str]) -> Vec<(f64, String, String)> {
    let row = |guess: &&str| Row {
        guess: code(guess),
        marks: rules.marks(rules.secret(seed, 0), code(guess)),
    };
    let review = Coach::new(rules).review(&guesses.iter().map(row).collect::<Vec<_>>()).unwrap();
    let line = |index: usize| {
        let (name, text) = Words::of(Language::English).verdict(rules, &review, index);
        (review.rows[index].rounds_lost, name, text)
    };
    (0..guesses.len()).map(line).collect()
}

#[test]
fn a_guess_that_loses_more_never_has_a_better_verdict() {
    let rules = Rules::from(Level::Easy);
    let mut lines: Vec<_> =
        (0..12).flat_map(|seed| reviewed(rules, seed, &["112", "344", "556"])).collect();
    lines.sort_by(|one, other| one.0.total_cmp(&other.0));
    let scale = ["Best", "Strong", "Good", "Weak", "Wasted"];
    let places: Vec<usize> =
        lines.iter().filter_map(|line| scale.iter().position(|&name| name == line.1)).collect();
    assert!(places.len() > 30 && places.is_sorted(), "{lines:?}");
}

#[test]
fn by_position_a_guess_is_ruled_out_by_a_peg_and_not_faulted_for_what_the_best_one_does_too() {
    let rules = Rules::default().with_marking(Marking::ByPosition);
    let text = &reviewed(rules, 11, &["1123", "4451"])[1].2;
    assert!(text.contains("Neither of the two could be the code."), "{text}");
    let row = Row { guess: code("1123"), marks: rules.marks(code("4444"), code("1123")) };
    assert_eq!(
        Words::of(Language::English).ruled_out(rules, code("4443"), 0, row),
        "If this were the code, yellow in hole 4 would have earned 1 black in round 1. It earned no marks."
    );
}

#[test]
fn every_task_of_every_lesson_has_its_words() {
    let words = Words::of(Language::English);
    for (lesson, task) in Lesson::ALL
        .into_iter()
        .flat_map(|lesson| (0..Lesson::TASKS + Lesson::DRILLS).map(move |task| (lesson, task)))
    {
        let mut exercise = Exercise::new(lesson, task).unwrap();
        let asked = words.exercise(&exercise);
        exercise.show_answer();
        let all = [
            words.lesson_name(lesson),
            words.technique(lesson),
            words.mistake(lesson),
            asked.title,
            asked.text,
            words.exercise(&exercise).text,
        ];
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
        for hint in reasoner.steps().into_iter().map(Hint::Step) {
            for page in std::iter::successors(Some(Page::Where), |&page| hint.page_after(page)) {
                for language in Language::ALL {
                    let Card { title, text, .. } = Words::of(language).hint(reasoner.position(), &hint, page);
                    for said in [title, text] {
                        prop_assert!(said.trim_start_matches('¿').starts_with(char::is_uppercase) && !said.contains(['{', '\n']) && !said.contains("  "), "{said}");
                        let is_clash = |three: &[u8]| three[0].is_ascii_digit() && three[1] == b' ' && three[2].is_ascii_digit();
                        prop_assert!(!said.as_bytes().windows(3).any(is_clash), "two numbers meet: {said}");
                    }
                }
            }
        }
    }
}
