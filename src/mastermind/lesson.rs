//! Lessons: two small tasks each, and then five drills on Normal's board. Their words are in `assets/coach`.

use serde::{Deserialize, Serialize};

use super::{
    Code, Draft, Refusal, Row, Rules,
    coach::Possible,
    reason::{Reasoner, Step},
};

/// A line for each drill, in the order of the lessons: a code that fits, and the guesses that are given.
const DRILLS: &str = include_str!("../../assets/drills.txt");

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
    pub const DRILLS: usize = 5;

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
    /// The player asked for it.
    Shown,
    /// With the first row, from 0, that rules it out.
    RuledOut(Code, usize),
    /// The guess would earn the same marks against these two codes.
    Alike(Code, Code),
}

/// One task of a lesson, as far as the player is with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub lesson: Lesson,
    /// It counts from 0. The drills come after the tasks.
    pub task: usize,
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub draft: Draft,
    /// To the last row that was submitted.
    pub answer: Option<Answer>,
    /// The first step of a drill's solution that the lesson teaches.
    pub key_step: Option<Step>,
}

impl Exercise {
    /// `None` past the lesson's last drill.
    pub fn new(lesson: Lesson, task: usize) -> Option<Self> {
        let drill = task.checked_sub(Lesson::TASKS);
        let (colours, code, guesses) = match drill {
            None => lesson
                .boards()
                .get(task)
                .map(|&(colours, code, guesses)| (colours, code, guesses.to_vec()))?,
            Some(drill) => {
                let mut own =
                    DRILLS.lines().skip(lesson as usize * Lesson::DRILLS).take(Lesson::DRILLS);
                let mut codes = own.nth(drill)?.split_whitespace();
                (Rules::default().colours(), codes.next()?, codes.collect())
            }
        };
        let rules = Rules::new(code.len() as u8, colours, guesses.len() as u8 + 1).ok()?;
        let code: Code = code.parse().ok()?;
        let row = |guess: &&str| {
            let guess = guess.parse().ok()?;
            Some(Row { guess, marks: rules.marks(code, guess) })
        };
        let rows: Vec<Row> = guesses.iter().map(row).collect::<Option<_>>()?;
        let key_step = drill.and_then(|_| {
            let reasoner = Reasoner::new(rules, &rows);
            reasoner
                .steps()
                .into_iter()
                .find(|step| step.technique(reasoner.position()) == Some(lesson))
        });
        Some(Self { lesson, task, rules, rows, draft: Draft::new(rules), answer: None, key_step })
    }

    pub fn is_drill(&self) -> bool {
        self.task >= Lesson::TASKS
    }

    pub fn is_last(&self) -> bool {
        self.task + 1 == Lesson::TASKS + Lesson::DRILLS
    }

    /// The codes that fit its rows.
    pub fn codes(&self) -> Vec<Code> {
        Possible::new(self.rules, &self.rows).codes()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.answer, Some(Answer::Right | Answer::Shown))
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
        self.answer = Some(self.judge(code, &self.codes()));
        Ok(())
    }

    /// Puts a right answer into the row.
    pub fn show_answer(&mut self) {
        let (codes, mut guesses) =
            (self.codes(), Possible::new(self.rules, &[]).codes().into_iter());
        if let Some(guess) = guesses.find(|&guess| self.judge(guess, &codes) == Answer::Right) {
            self.draft.fill(guess);
            self.answer = Some(Answer::Shown);
        }
    }

    fn judge(&self, guess: Code, codes: &[Code]) -> Answer {
        if self.lesson != Lesson::Probing || self.task == 0 {
            let row = self.rules.ruling_out(guess, &self.rows);
            return row.map_or(Answer::Right, |row| Answer::RuledOut(guess, row));
        }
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
    fn each_drill_needs_its_technique_and_no_later_kind_of_step() {
        for (lesson, drill) in Lesson::ALL
            .into_iter()
            .flat_map(|lesson| (0..Lesson::DRILLS).map(move |drill| (lesson, drill)))
        {
            let mut exercise = Exercise::new(lesson, Lesson::TASKS + drill).unwrap();
            let codes = exercise.codes();
            if lesson == Lesson::Probing {
                assert!(codes.iter().all(|&code| exercise.judge(code, &codes) != Answer::Right));
            } else {
                let steps = Reasoner::new(exercise.rules, &exercise.rows).steps();
                let tier = steps.iter().map(Step::tier).max().unwrap();
                assert_eq!(
                    (codes.len(), exercise.key_step.as_ref().map(Step::tier)),
                    (1, Some(tier)),
                    "{lesson:?} {drill}"
                );
            }
            exercise.show_answer();
            assert!(
                exercise.is_solved()
                    && exercise.is_last() == Exercise::new(lesson, exercise.task + 1).is_none()
            );
        }
    }

    #[test]
    fn a_guess_that_could_win_does_not_tell_three_codes_apart() {
        let exercise = Exercise::new(Lesson::Probing, 1).unwrap();
        assert_eq!(
            exercise.judge(code("114"), &exercise.codes()),
            Answer::Alike(code("115"), code("116"))
        );
        assert_eq!(exercise.judge(code("445"), &exercise.codes()), Answer::Right);
    }
}
