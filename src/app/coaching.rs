//! Hints, coach mode and the review. What the screen needs of the coach is derived from the
//! state, as a list of questions; an answer to any other question is stale, and dropped.

use super::{Answer, App, Dialog, News, Question, Screen, Task};
use crate::{
    deal::{Deal, Mode},
    mastermind::{Code, Colour, Game, Series, coach::Advice},
    player::{ActiveGame, GameId, Played},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    CoachMode,
}

/// The hint in hand. It lasts for one round of one game.
#[derive(Clone, Debug)]
pub struct Hint {
    round: (GameId, usize),
    step: Task,
}

/// What the coach has to say about the row being built.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark<'a> {
    Thinking,
    /// The answer to a hint's first step.
    Fact(&'a Answer),
    /// The row is the hinted guess.
    Advice(Advice),
    RuledOutBy(usize),
    CodesLeft(u64),
}

impl App {
    /// The first question that the screen needs answered.
    pub fn open_question(&self) -> Option<Question> {
        self.questions().into_iter().find(|question| self.answer(question).is_none())
    }

    pub fn take_answer(&mut self, question: Question, answer: Answer) {
        let needed = self.questions();
        self.answers.retain(|(question, _)| needed.contains(question));
        if !needed.contains(&question) {
            return;
        }
        match (&question.task, &answer) {
            (Task::Guess, Answer::Advice(advice)) => self.place_hint(advice.guess),
            (Task::Break, Answer::Advice(advice)) => {
                return self.take_computers_guess(advice.guess);
            }
            _ => {}
        }
        self.answers.push((question, answer));
    }

    fn questions(&self) -> Vec<Question> {
        if let Some(duel) = self.duel().filter(|duel| duel.awaits_computer()) {
            return vec![Question {
                rules: duel.rules(),
                rows: duel.rows().to_vec(),
                task: Task::Break,
            }];
        }
        if let Some(game) = self.reviewed_game() {
            return vec![question(game, game.rows().len(), Task::Review)];
        }
        let Some(series) = self.coached_series() else { return Vec::new() };
        let (game, played) = (series.game(), series.game().rows().len());
        let mut questions: Vec<Question> =
            self.hint_step().map(|step| question(game, played, step.clone())).into_iter().collect();
        if self.hint_step() == Some(&Task::Guess) && played > 0 {
            questions.push(question(game, played, Task::Holes));
        }
        if self.settings().coach_mode && played > 0 {
            questions.extend((1..=played).rev().map(|rows| question(game, rows, Task::Count)));
            questions.push(question(game, played, Task::Conflict(pegs(series))));
        }
        questions
    }

    pub(super) fn answer(&self, question: &Question) -> Option<&Answer> {
        self.answers.iter().find(|(asked, _)| asked == question).map(|(_, answer)| answer)
    }

    fn answer_now(&self, task: Task) -> Option<&Answer> {
        let game = self.coached_series()?.game();
        self.answer(&question(game, game.rows().len(), task))
    }

    fn coached_series(&self) -> Option<&Series> {
        self.series().filter(|series| series.game().outcome().is_none())
    }

    fn round(&self) -> Option<(GameId, usize)> {
        Some((self.table()?.game_id(), self.coached_series()?.game().rows().len()))
    }

    fn hint_step(&self) -> Option<&Task> {
        self.hint.as_ref().filter(|hint| Some(hint.round) == self.round()).map(|hint| &hint.step)
    }

    pub fn remark(&self) -> Option<Remark<'_>> {
        let series = self.coached_series()?;
        match self.hint_step().map(|step| (step, self.answer_now(step.clone()))) {
            Some((_, None)) => return Some(Remark::Thinking),
            Some((Task::Fact(_), Some(answer))) => return Some(Remark::Fact(answer)),
            Some((_, Some(Answer::Advice(advice))))
                if series.draft().code() == Ok(advice.guess) =>
            {
                return Some(Remark::Advice(*advice));
            }
            _ => {}
        }
        match self.answer_now(Task::Conflict(pegs(series))) {
            Some(Answer::Conflict(rows)) if !rows.is_empty() && self.settings().coach_mode => {
                Some(Remark::RuledOutBy(rows[0]))
            }
            _ => self.codes_left().last().copied().flatten().map(Remark::CodesLeft),
        }
    }

    /// In coach mode, the number after each row, as far as it is known yet.
    pub fn codes_left(&self) -> Vec<Option<u64>> {
        let Some(series) = self.coached_series().filter(|_| self.settings().coach_mode) else {
            return Vec::new();
        };
        let count = |rows| match self.answer(&question(series.game(), rows, Task::Count))? {
            Answer::Count(count) => Some(*count),
            _ => None,
        };
        (1..=series.game().rows().len()).map(count).collect()
    }

    /// From a hint's second step on, the colours that each hole can hold.
    pub fn hole_colours(&self) -> Option<&[Vec<Colour>]> {
        match self.hint_step().and_then(|_| self.answer_now(Task::Holes))? {
            Answer::Holes(holes) => Some(holes),
            _ => None,
        }
    }

    /// The game that the review screen is about: one that has ended.
    pub fn reviewed_game(&self) -> Option<&Game> {
        let [.., under, Screen::Review] = self.trail[..] else { return None };
        match under {
            Screen::Game(slot) => {
                let game = self.profile().tables.get(&slot)?.series()?.game();
                game.outcome().map(|_| game)
            }
            Screen::Past(index) => match &self.history.records().get(index)?.played {
                Played::Board(game) => Some(game),
                Played::Cards(_) => None,
            },
            _ => None,
        }
    }

    pub(super) fn can_review(&self) -> bool {
        let solo = |deal: Deal| !matches!(deal.mode(), Mode::Together(_));
        let ended = self.table().filter(|table| table.game_has_ended() && table.duel().is_none());
        self.past().map(|record| record.deal).or(ended.map(|table| table.deal)).is_some_and(solo)
    }

    pub fn review(&self) -> Option<&Answer> {
        let game = self.reviewed_game()?;
        self.answer(&question(game, game.rows().len(), Task::Review))
    }

    /// Asks first if the help would cost the game its rank.
    pub(super) fn ask_for(&mut self, help: Help) {
        let ranked = self.table().is_some_and(ActiveGame::is_ranked);
        match (help, &self.dialog) {
            _ if self.coached_series().is_none() => {}
            (Help::Hint, Some(dialog)) if *dialog != Dialog::HoleColours => {}
            (Help::CoachMode, _) if self.settings().coach_mode => self.give(help),
            _ if ranked => self.dialog = Some(Dialog::Unrank(help)),
            _ => self.give(help),
        }
    }

    pub(super) fn give(&mut self, help: Help) {
        self.dialog = None;
        if help == Help::CoachMode {
            self.profile_mut().settings.coach_mode ^= true;
            return;
        }
        let Some((round, series)) = self.round().zip(self.coached_series()) else { return };
        let step = match self.hint_step() {
            None if round.1 > 0 => Task::Fact(pegs(series)),
            Some(Task::Fact(_)) => Task::Holes,
            _ => Task::Guess,
        };
        self.dialog = (step == Task::Holes).then_some(Dialog::HoleColours);
        self.hint = Some(Hint { round, step });
        self.news = Some(News::Coach);
        self.table_mut().into_iter().for_each(|table| table.helped = true);
        if let Some(&Answer::Advice(advice)) =
            self.answer_now(Task::Guess).filter(|_| self.hint_step() == Some(&Task::Guess))
        {
            self.place_hint(advice.guess);
        }
    }

    /// Coach mode helps from the first row on, however it was turned on.
    pub(super) fn note_coach_mode(&mut self) {
        if self.settings().coach_mode && self.round().is_some_and(|(_, rows)| rows > 0) {
            self.table_mut().into_iter().for_each(|table| table.helped = true);
        }
    }

    fn place_hint(&mut self, guess: Code) {
        self.series_mut().into_iter().for_each(|series| series.draft_mut().0.fill(guess));
        self.news = Some(News::Coach);
    }
}

fn question(game: &Game, rows: usize, task: Task) -> Question {
    Question { rules: game.rules(), rows: game.rows()[..rows].to_vec(), task }
}

fn pegs(series: &Series) -> Vec<Option<Colour>> {
    series.draft().holes().iter().map(|hole| hole.colour()).collect()
}
