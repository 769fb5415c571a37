//! What the coach is asked, and what it answers.

use crate::mastermind::{
    Colour, Row, Rules,
    coach::{Advice, Cancel, Coach, Finding, Possible, Review},
};

/// All that the coach is told: what a player has seen. It is also the answer's ticket.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Count,
    /// Which row rules these pegs out?
    Conflict(Vec<Option<Colour>>),
    /// What has a player with these pegs overlooked?
    Fact(Vec<Option<Colour>>),
    Holes,
    Guess,
    /// The computer's guess, against marks that may be wrong.
    Break,
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Count(u64),
    /// Rows, from 0; none if all is well.
    Conflict(Vec<usize>),
    Fact(Finding),
    Holes(Vec<Vec<Colour>>),
    Advice(Advice),
    Review(Review),
}

impl Question {
    /// `None` if the work was cancelled.
    pub fn answer(&self, cancel: &Cancel) -> Option<Answer> {
        let Self { rules, rows, task } = self;
        let coach = Coach::new(*rules).until(cancel.clone());
        let count = || Answer::Count(Possible::new(*rules, rows).count());
        let answer = match task {
            Task::Count => count(),
            Task::Conflict(pegs) => {
                Answer::Conflict(Vec::from_iter(Possible::first_conflict(*rules, rows, pegs)))
            }
            Task::Fact(pegs) => coach.unused_fact(rows, pegs).map_or_else(count, Answer::Fact),
            Task::Holes => Answer::Holes(Possible::new(*rules, rows).hole_colours()),
            Task::Guess | Task::Break => match coach.advise(rows) {
                Some(advice) => Answer::Advice(advice),
                None => Answer::Conflict(coach.contradiction(rows)?),
            },
            Task::Review => Answer::Review(coach.review(rows)?),
        };
        (!cancel.is_cancelled()).then_some(answer)
    }
}
