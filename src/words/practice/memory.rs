//! What is known of one pair.

use jiff::civil::Date;

use super::{Answer, DeckLabel, Grade, schedule};
use crate::words::BySide;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The deck and the words, as they were when it was last practised.
    pub deck: DeckLabel,
    pub words: BySide<String>,
    /// In the order in which they were given, whatever the clock said.
    answers: Vec<Answer>,
    /// On any day from this one on, `due` is right.
    latest_day: Date,
    due: Option<Date>,
}

impl Memory {
    pub fn new(deck: DeckLabel, words: BySide<String>, answers: Vec<Answer>) -> Self {
        let latest_day =
            answers.iter().map(|answer| answer.day).fold(schedule::FIRST_DAY, Date::max);
        Self { deck, words, due: schedule::due(&answers, latest_day), latest_day, answers }
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub fn due(&self, today: Date) -> Date {
        let due =
            if today >= self.latest_day { self.due } else { schedule::due(&self.answers, today) };
        due.unwrap_or(today)
    }

    /// It was right at the first try when it was last practised.
    pub fn is_known(&self) -> bool {
        self.answers.last().is_some_and(is_right)
    }

    pub fn misses(&self) -> usize {
        self.answers.iter().filter(|answer| !is_right(answer)).count()
    }

    /// It was missed in one of its last two answers.
    pub fn is_hard(&self) -> bool {
        !self.answers.iter().rev().take(2).all(is_right)
    }
}

fn is_right(answer: &Answer) -> bool {
    answer.grade == Grade::Right
}
