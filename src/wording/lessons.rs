//! The words of the lessons.

use super::{Card, Words, say};
use crate::mastermind::{Exercise, Lesson, lesson::Answer};

impl Words {
    pub fn lesson_name(self, lesson: Lesson) -> String {
        say!(self, key(lesson))
    }

    pub fn lesson_idea(self, lesson: Lesson) -> String {
        say!(self, &format!("{}-idea", key(lesson)))
    }

    pub fn exercise(self, exercise: &Exercise) -> Card {
        let task = format!("{}-{}", key(exercise.lesson), exercise.task + 1);
        let (title, text, rows) = match exercise.answer {
            None => (self.lesson_idea(exercise.lesson), say!(self, &task), Vec::new()),
            Some(Answer::Right) => (
                say!(self, "right", n = Lesson::TASKS - 1 - exercise.task),
                say!(self, &format!("{task}-why")),
                Vec::new(),
            ),
            Some(Answer::RuledOut(guess, row)) => {
                let text = self.ruled_out(exercise.rules, guess, row, exercise.rows[row]);
                (say!(self, "ruled-out-title", round = row + 1), text, vec![row])
            }
            Some(Answer::Alike(one, other)) => {
                let text = say!(self, "alike", one = self.code(one), other = self.code(other));
                (say!(self, "alike-title"), text, Vec::new())
            }
        };
        Card { title, text, rows }
    }
}

fn key(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::ReadingMarks => "lesson-marks",
        Lesson::Repeats => "lesson-repeats",
        Lesson::NoMarks => "lesson-no-marks",
        Lesson::Counting => "lesson-counting",
        Lesson::Comparing => "lesson-comparing",
        Lesson::Supposing => "lesson-supposing",
        Lesson::Probing => "lesson-probing",
    }
}
