//! The best guess, coach mode and the review. What the screen needs of the coach is derived from the
//! state, as a list of questions; an answer to any other question is stale, and dropped.

use super::question::{Answer, Question, Task};
use crate::{
    mastermind::{
        Code, Colour, Game, Making, Series,
        coach::{Advice, Review},
    },
    player::{ActiveGame, Duellist, GameId},
};

/// What the coach has to say about the row being built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Thinking,
    /// The row is the hinted guess.
    Advice(Advice),
    RuledOutBy(usize),
    CodesLeft(u64),
}

/// A game, and the number of rows played in it.
type Round = (GameId, usize);

#[derive(Clone, Debug, Default)]
pub struct Coaching {
    /// The round whose best guess was asked for.
    guess_for: Option<Round>,
    answers: Vec<(Question, Answer)>,
}

/// What is on the screen, as far as it concerns the coach.
#[derive(Clone, Copy, Default)]
pub struct Situation<'a> {
    pub playing: Option<&'a ActiveGame>,
    pub reviewing: Option<&'a Game>,
    pub coach_mode: bool,
}

impl<'a> Situation<'a> {
    /// The series in which the player is guessing.
    pub fn series(&self) -> Option<&'a Series> {
        self.playing?.series().filter(|series| series.game().outcome().is_none())
    }

    fn making(&self) -> Option<&'a Making> {
        self.playing?.making()
    }

    fn break_question(&self) -> Option<Question> {
        let (game, making) = self.playing.zip(self.making())?;
        let is_careless =
            game.duel.as_ref().is_some_and(|duel| *duel.breaker() == Duellist::CarelessComputer);
        let task = if is_careless { Task::BreakCarelessly(game.number) } else { Task::Break };
        Some(Question { rules: making.rules(), rows: making.rows().to_vec(), task })
    }

    fn round(&self) -> Option<Round> {
        Some((self.playing?.game_id(), self.series()?.game().rows().len()))
    }
}

impl Coaching {
    pub fn view<'a>(&'a self, situation: Situation<'a>) -> CoachView<'a> {
        CoachView { coaching: self, situation }
    }

    pub fn ask_for_guess(&mut self, situation: Situation) {
        self.guess_for = situation.round();
    }

    /// Returns whether the answer is still needed. Forgets all others that are not.
    pub fn keep(&mut self, question: &Question, answer: &Answer, situation: Situation) -> bool {
        let needed = self.view(situation).questions();
        self.answers.retain(|(asked, _)| needed.contains(asked));
        let is_needed = needed.contains(question);
        // The computer's guess goes into its game. Were it kept, the same question would not be
        // asked again after a row was corrected to the same marks.
        if is_needed
            && !matches!(
                (&question.task, answer),
                (Task::Break, Answer::Advice(_)) | (_, Answer::Guess(_))
            )
        {
            self.answers.push((question.clone(), answer.clone()));
        }
        is_needed
    }
}

/// What the coach knows of the screen.
pub struct CoachView<'a> {
    coaching: &'a Coaching,
    situation: Situation<'a>,
}

impl<'a> CoachView<'a> {
    /// The first question that the screen needs answered.
    pub fn open_question(&self) -> Option<Question> {
        self.questions().into_iter().find(|question| self.answer(question).is_none())
    }

    pub fn remark(&self) -> Option<Remark> {
        let series = self.situation.series()?;
        match self.answer_now(Task::Guess) {
            None if self.wants_guess() => return Some(Remark::Thinking),
            Some(Answer::Advice(advice))
                if self.wants_guess() && series.draft().code() == Ok(advice.guess) =>
            {
                return Some(Remark::Advice(*advice));
            }
            _ => {}
        }
        match self.answer_now(Task::Conflict(pegs(series))) {
            Some(Answer::Conflict(rows)) if !rows.is_empty() && self.situation.coach_mode => {
                Some(Remark::RuledOutBy(rows[0]))
            }
            _ => self.codes_left().last().copied().flatten().map(Remark::CodesLeft),
        }
    }

    /// In coach mode, the number after each row, as far as it is known yet.
    pub fn codes_left(&self) -> Vec<Option<u64>> {
        let Some(series) = self.situation.series().filter(|_| self.situation.coach_mode) else {
            return Vec::new();
        };
        let count = |rows| match self.answer(&question(series.game(), rows, Task::Count))? {
            Answer::Count(count) => Some(*count),
            _ => None,
        };
        (1..=series.game().rows().len()).map(count).collect()
    }

    /// Once it is asked for, and known.
    pub fn best_guess(&self) -> Option<Code> {
        match self.answer_now(Task::Guess).filter(|_| self.wants_guess())? {
            Answer::Advice(advice) => Some(advice.guess),
            _ => None,
        }
    }

    /// The computer's rows whose marks contradict each other.
    pub fn contradiction(&self) -> Option<&'a [usize]> {
        match self.answer(&self.situation.break_question()?)? {
            Answer::Conflict(rows) => Some(rows),
            _ => None,
        }
    }

    pub fn review(&self) -> Option<&'a Review> {
        match self.answer(&review_question(self.situation.reviewing?))? {
            Answer::Review(review) => Some(review),
            _ => None,
        }
    }

    /// Of the game under review.
    pub fn par(&self) -> Option<usize> {
        match self.answer(&par_question(self.situation.reviewing?))? {
            Answer::Par(rounds) => Some(*rounds),
            _ => None,
        }
    }

    fn questions(&self) -> Vec<Question> {
        if self.situation.making().is_some_and(Making::awaits_computer) {
            return Vec::from_iter(self.situation.break_question());
        }
        if let Some(game) = self.situation.reviewing {
            return vec![review_question(game), par_question(game)];
        }
        let Some(series) = self.situation.series() else { return Vec::new() };
        let (game, played) = (series.game(), series.game().rows().len());
        let mut questions = Vec::new();
        if self.wants_guess() {
            questions.push(question(game, played, Task::Guess));
        }
        if self.situation.coach_mode && played > 0 {
            questions.extend((1..=played).rev().map(|rows| question(game, rows, Task::Count)));
            questions.push(question(game, played, Task::Conflict(pegs(series))));
        }
        questions
    }

    fn wants_guess(&self) -> bool {
        self.coaching.guess_for.is_some() && self.coaching.guess_for == self.situation.round()
    }

    fn answer(&self, question: &Question) -> Option<&'a Answer> {
        self.coaching.answers.iter().find(|(asked, _)| asked == question).map(|(_, answer)| answer)
    }

    fn answer_now(&self, task: Task) -> Option<&'a Answer> {
        let game = self.situation.series()?.game();
        self.answer(&question(game, game.rows().len(), task))
    }
}

/// About the first so many rows.
fn question(game: &Game, rows: usize, task: Task) -> Question {
    Question { rules: game.rules(), rows: game.rows()[..rows].to_vec(), task }
}

fn review_question(game: &Game) -> Question {
    Question::about(game, Task::Review)
}

fn par_question(game: &Game) -> Question {
    question(game, 0, Task::Par(game.secret()))
}

fn pegs(series: &Series) -> Vec<Option<Colour>> {
    series.draft().holes().iter().map(|hole| hole.colour()).collect()
}
