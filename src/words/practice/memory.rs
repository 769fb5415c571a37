//! What is known of one pair.

use jiff::civil::Date;

use super::{Answer, DeckLabel, Exercise, Grade, schedule::Schedule};
use crate::{
    calendar::FIRST_DAY,
    words::{BySide, Side},
};

/// How far a player is with a word in one direction. The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    New,
    /// It has been matched, or asked the other way round.
    Seen,
    /// It has been asked for, and is not known.
    Learning,
    Known,
}

/// A direction is named by the side that is shown, as `Pair::lasting_side` has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The deck and the words, as they were when it was last practised.
    pub deck: DeckLabel,
    pub words: BySide<String>,
    /// They are in the order in which they were given, whatever the clock said.
    answers: Vec<Answer>,
    /// On any day from this one on, `schedules` is right.
    latest_day: Date,
    schedules: BySide<Option<Schedule>>,
}

impl Memory {
    pub fn new(deck: DeckLabel, words: BySide<String>, answers: Vec<Answer>) -> Self {
        let latest_day = answers.iter().map(|answer| answer.day).fold(FIRST_DAY, Date::max);
        let mut memory = Self { deck, words, answers, latest_day, schedules: BySide::default() };
        memory.schedules =
            BySide::from_fn(|shown| Schedule::of(&memory.evidence(shown), latest_day));
        memory
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// All answers but those that the player has overruled.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = &Answer> {
        let is_overruled = |place: usize| {
            self.answers.get(place + 1).is_some_and(|next| next.exercise == Exercise::Overrule)
        };
        self.answers
            .iter()
            .enumerate()
            .filter(move |(place, _)| !is_overruled(*place))
            .map(|(_, answer)| answer)
    }

    pub fn recalls(&self, shown: Side) -> impl DoubleEndedIterator<Item = &Answer> {
        self.counted()
            .filter(move |answer| answer.exercise != Exercise::Match && answer.shown == Some(shown))
    }

    /// It is known while its last recall was right at the first try, and it is not overdue by more
    /// than its gap.
    pub fn stage(&self, shown: Side, today: Date) -> Stage {
        let Some(last) = self.recalls(shown).next_back() else { return Stage::Seen };
        let is_fresh =
            self.schedule(shown, today).is_some_and(|schedule| today <= schedule.stale_after());
        if is_right(last) && is_fresh { Stage::Known } else { Stage::Learning }
    }

    pub fn due(&self, shown: Side, today: Date) -> Date {
        self.schedule(shown, today).map_or(today, Schedule::due)
    }

    /// It was missed in one of its last two answers.
    pub fn is_hard(&self, shown: Side) -> bool {
        !self.evidence(shown).iter().rev().take(2).all(is_right)
    }

    pub fn misses(&self) -> usize {
        self.counted().filter(|answer| !is_right(answer)).count()
    }

    fn schedule(&self, shown: Side, today: Date) -> Option<Schedule> {
        if today >= self.latest_day {
            self.schedules[shown]
        } else {
            Schedule::of(&self.evidence(shown), today)
        }
    }

    /// The recalls in this direction, or the matches until there is one.
    fn evidence(&self, shown: Side) -> Vec<Answer> {
        let recalls: Vec<Answer> = self.recalls(shown).copied().collect();
        let matches = self.counted().filter(|answer| answer.exercise == Exercise::Match);
        if recalls.is_empty() { matches.copied().collect() } else { recalls }
    }
}

fn is_right(answer: &Answer) -> bool {
    answer.grade == Grade::Right
}
