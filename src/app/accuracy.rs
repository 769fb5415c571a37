//! Accuracy over time, and the most frequent mistake. The coach reviews the games one by one
//! while the statistics are in view.

use std::collections::{BTreeMap, HashMap};

use super::mastermind::{Answer, Question, Task};
use crate::{
    mastermind::Lesson,
    player::{Record, RecordKey},
};

#[derive(Clone, Debug)]
struct Reviewed {
    percent: Option<u8>,
    mistakes: Vec<Lesson>,
}

#[derive(Clone, Debug, Default)]
pub struct Accuracy(HashMap<RecordKey, Reviewed>);

impl Accuracy {
    /// About the newest of these games that is not reviewed yet.
    pub fn question(&self, games: &[&Record]) -> Option<Question> {
        question_about(games.iter().rfind(|record| !self.0.contains_key(&record.key()))?)
    }

    pub fn take_answer(&mut self, question: &Question, answer: &Answer, games: &[&Record]) {
        let Answer::Review(review) = answer else { return };
        for record in
            games.iter().filter(|record| question_about(record).as_ref() == Some(question))
        {
            let mistakes = review.mistakes(question.rules).collect();
            self.0.insert(record.key(), Reviewed { percent: review.accuracy(), mistakes });
        }
    }

    /// 0 until it is known.
    pub fn percent(&self, record: &Record) -> u8 {
        self.0.get(&record.key()).and_then(|reviewed| reviewed.percent).unwrap_or(0)
    }

    /// The lesson for it, and how often it was made. Of two, the earlier lesson.
    pub fn commonest_mistake(&self, games: &[&Record]) -> Option<(Lesson, usize)> {
        let mut counts: BTreeMap<Lesson, usize> = BTreeMap::new();
        for reviewed in games.iter().filter_map(|record| self.0.get(&record.key())) {
            reviewed.mistakes.iter().for_each(|&lesson| *counts.entry(lesson).or_default() += 1);
        }
        counts.into_iter().rev().max_by_key(|&(_, count)| count)
    }
}

fn question_about(record: &Record) -> Option<Question> {
    Some(Question::about(record.mastermind()?, Task::Review))
}
