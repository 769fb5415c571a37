//! What the coach is asked, and what it answers.

use crate::mastermind::{
    Code, Colour, Game, Grade, Puzzle, Row, Rules,
    coach::{Advice, Cancel, Coach, Possible, Review, careless_guess},
    logic::Fact,
    reason::{Hint, Reasoner},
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
    /// What comes next for a player with these notes?
    Hint(Vec<Fact>),
    Guess,
    /// The computer's guess, against marks that may be wrong.
    Break,
    /// The guess of the careless computer, with its seed.
    BreakCarelessly(u64),
    Review,
    /// With the secret of a game that has ended.
    Par(Code),
    /// With its seed.
    Puzzle(Grade, u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Count(u64),
    /// Rows, from 0; none if all is well.
    Conflict(Vec<usize>),
    Hint(Box<Hint>),
    Advice(Advice),
    Guess(Code),
    Review(Review),
    Par(usize),
    Puzzle(Puzzle),
}

impl Question {
    pub fn about(game: &Game, task: Task) -> Self {
        Self { rules: game.rules(), rows: game.rows().to_vec(), task }
    }

    /// `None` if the work was cancelled.
    pub fn answer(&self, cancel: &Cancel) -> Option<Answer> {
        let Self { rules, rows, task } = self;
        let coach = Coach::new(*rules).until(cancel.clone());
        let answer = match task {
            Task::Count => Answer::Count(Possible::new(*rules, rows).count()),
            Task::Conflict(pegs) => {
                Answer::Conflict(Vec::from_iter(Possible::first_conflict(*rules, rows, pegs)))
            }
            Task::Hint(notes) => Answer::Hint(Box::new(Reasoner::new(*rules, rows).hint(notes))),
            Task::Guess | Task::Break => match coach.advise(rows) {
                Some(advice) => Answer::Advice(advice),
                None => Answer::Conflict(coach.contradiction(rows)?),
            },
            Task::BreakCarelessly(seed) => Answer::Guess(careless_guess(*rules, rows, *seed)?),
            Task::Review => Answer::Review(coach.review(rows)?),
            Task::Par(secret) => Answer::Par(coach.par(*secret)?),
            Task::Puzzle(grade, seed) => Answer::Puzzle(Puzzle::new(*grade, *seed)),
        };
        (!cancel.is_cancelled()).then_some(answer)
    }
}
