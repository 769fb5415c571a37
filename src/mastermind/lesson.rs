//! Lessons: two small tasks each, on the real board. Their words are in `assets/coach`.

use serde::{Deserialize, Serialize};

use super::{Code, Draft, Refusal, Row, Rules, coach::Possible};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    ReadingMarks,
    Repeats,
    NoMarks,
    Counting,
    Comparing,
    Supposing,
    Probing,
}

/// Colours, a code that fits, and the guesses that are given.
type Board = (u8, &'static str, &'static [&'static str]);

impl Lesson {
    pub const ALL: [Self; 7] = [
        Self::ReadingMarks,
        Self::Repeats,
        Self::NoMarks,
        Self::Counting,
        Self::Comparing,
        Self::Supposing,
        Self::Probing,
    ];
    pub const TASKS: usize = 2;

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    fn boards(self) -> [Board; Self::TASKS] {
        match self {
            Self::ReadingMarks => [(3, "21", &["12"]), (3, "32", &["12", "13"])],
            Self::Repeats => [(3, "311", &["111", "122"]), (3, "212", &["221", "233"])],
            Self::NoMarks => [(4, "444", &["123"]), (4, "433", &["112", "334", "411"])],
            Self::Counting => {
                [(4, "122", &["111", "222", "213"]), (4, "441", &["111", "232", "221"])]
            }
            Self::Comparing => {
                [(4, "324", &["111", "121", "124", "134"]), (3, "111", &["112", "113"])]
            }
            Self::Supposing => [(3, "321", &["123", "122"]), (5, "351", &["123", "145"])],
            Self::Probing => [(6, "114", &["111", "112", "113"]); 2],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Right,
    /// With the first row, from 0, that rules it out.
    RuledOut(Code, usize),
    /// The guess would earn the same marks against these two codes.
    Alike(Code, Code),
}

/// One task of a lesson, as far as the player is with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub lesson: Lesson,
    /// From 0.
    pub task: usize,
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub draft: Draft,
    /// To the last row that was submitted.
    pub answer: Option<Answer>,
}

impl Exercise {
    /// `None` past the lesson's last task.
    pub fn new(lesson: Lesson, task: usize) -> Option<Self> {
        let (colours, code, guesses) = *lesson.boards().get(task)?;
        let rules = Rules::new(code.len() as u8, colours, guesses.len() as u8 + 1).ok()?;
        let code: Code = code.parse().ok()?;
        let row = |guess: &&str| {
            let guess = guess.parse().ok()?;
            Some(Row { guess, marks: rules.marks(code, guess) })
        };
        let rows = guesses.iter().map(row).collect::<Option<_>>()?;
        Some(Self { lesson, task, rules, rows, draft: Draft::new(rules), answer: None })
    }

    pub fn is_solved(&self) -> bool {
        self.answer == Some(Answer::Right)
    }

    /// Once it is solved, if only one fits.
    pub fn revealed_code(&self) -> Option<Code> {
        self.draft
            .code()
            .ok()
            .filter(|_| self.is_solved() && Possible::new(self.rules, &self.rows).count() == 1)
    }

    pub fn submit(&mut self) -> Result<(), Refusal> {
        let code = self.draft.finish()?;
        self.answer = Some(self.judge(code));
        Ok(())
    }

    /// Puts a right answer into the row.
    pub fn show_answer(&mut self) {
        let mut guesses = Possible::new(self.rules, &[]).codes().into_iter();
        if let Some(guess) = guesses.find(|&guess| self.judge(guess) == Answer::Right) {
            self.draft.fill(guess);
            self.answer = Some(Answer::Right);
        }
    }

    fn judge(&self, guess: Code) -> Answer {
        if (self.lesson, self.task) != (Lesson::Probing, 1) {
            let row = self.rules.ruling_out(guess, &self.rows);
            return row.map_or(Answer::Right, |row| Answer::RuledOut(guess, row));
        }
        let codes = Possible::new(self.rules, &self.rows).codes();
        let marks = |code: Code| self.rules.marks(code, guess);
        let alike = codes.iter().enumerate().find_map(|(place, &one)| {
            let other = codes[place + 1..].iter().find(|&&other| marks(other) == marks(one))?;
            Some(Answer::Alike(one, *other))
        });
        alike.unwrap_or(Answer::Right)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::code;

    #[test]
    fn each_task_that_asks_for_the_code_has_one_and_each_can_show_its_answer() {
        for (lesson, task) in Lesson::ALL.into_iter().flat_map(|lesson| [(lesson, 0), (lesson, 1)])
        {
            let mut exercise = Exercise::new(lesson, task).unwrap();
            let left = Possible::new(exercise.rules, &exercise.rows).count();
            let takes_any = lesson == Lesson::Probing || (lesson, task) == (Lesson::Supposing, 1);
            assert_eq!(left > 1, takes_any, "{lesson:?} {task}");
            exercise.show_answer();
            exercise.submit().unwrap();
            assert!(exercise.is_solved());
        }
    }

    #[test]
    fn a_guess_that_could_win_does_not_tell_three_codes_apart() {
        let exercise = Exercise::new(Lesson::Probing, 1).unwrap();
        assert_eq!(exercise.judge(code("114")), Answer::Alike(code("115"), code("116")));
        assert_eq!(exercise.judge(code("445")), Answer::Right);
    }
}
