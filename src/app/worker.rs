//! The coach's thread.

use std::{sync::mpsc::Receiver, thread};

use crate::{
    mailbox::{Sender, Waker, mailbox},
    mastermind::{
        Colour, Row, Rules,
        coach::{Advice, Cancel, Coach, Finding, Possible, Review},
    },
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

/// Works on one question at a time. It has no thread until there is one.
pub struct Worker {
    post: Sender<(Question, Answer)>,
    answers: Receiver<(Question, Answer)>,
    running: Option<(Question, Cancel, thread::JoinHandle<()>)>,
}

impl Worker {
    pub fn new(waker: &Waker) -> Self {
        let (post, answers) = mailbox(waker);
        Self { post, answers, running: None }
    }

    /// Cancels any other question.
    pub fn work_on(&mut self, wanted: Option<Question>) {
        if self.running.as_ref().map(|(question, ..)| question) == wanted.as_ref() {
            return;
        }
        self.running.take().iter().for_each(|(_, cancel, _)| cancel.cancel());
        self.running = wanted.map(|question| {
            let cancel = Cancel::default();
            let (asked, until, post) = (question.clone(), cancel.clone(), self.post.clone());
            let work = move || {
                asked
                    .answer(&until)
                    .into_iter()
                    .for_each(|answer| post.send((asked.clone(), answer)))
            };
            (question, cancel, thread::spawn(work))
        });
    }

    pub fn take_answer(&mut self) -> Option<(Question, Answer)> {
        let (question, answer) = self.answers.try_recv().ok()?;
        self.running.take_if(|(running, ..)| *running == question);
        Some((question, answer))
    }

    /// Waits for the question in hand, and says whether there was one.
    pub fn finish(&mut self) -> bool {
        self.running.take().is_some_and(|(.., thread)| thread.join().is_ok())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.work_on(None);
    }
}
