//! The words of the lessons.

use super::{Card, Words, prose, say};
use crate::mastermind::{
    Exercise, Lesson,
    lesson::Answer,
    logic::Position,
    reason::{Counted, Hint, Page, Picture},
};

impl Words {
    pub fn lesson_name(self, lesson: Lesson) -> String {
        say!(self, key(lesson))
    }

    pub fn lesson_idea(self, lesson: Lesson) -> String {
        say!(self, &format!("{}-idea", key(lesson)))
    }

    /// A word or two for what the lesson teaches.
    pub fn technique(self, lesson: Lesson) -> String {
        say!(self, &format!("{}-technique", key(lesson)))
    }

    /// The mistake that the lesson is the cure for.
    pub fn mistake(self, lesson: Lesson) -> String {
        say!(self, &format!("{}-mistake", key(lesson)))
    }

    pub fn exercise(self, exercise: &Exercise) -> Card {
        let (title, (text, picture)) = match exercise.answer {
            None => (self.lesson_idea(exercise.lesson), self.task(exercise)),
            Some(answer @ (Answer::Right | Answer::Shown)) => {
                let verdict = say!(self, if answer == Answer::Right { "right" } else { "shown" });
                let next = match exercise.lesson.next() {
                    _ if !exercise.is_last() => String::new(),
                    Some(next) => say!(self, "next-lesson", name = self.lesson_name(next)),
                    None => say!(self, "last-lesson"),
                };
                (prose([verdict, next]), self.solution(exercise))
            }
            Some(Answer::RuledOut(guess, row)) => {
                let text = self.ruled_out(exercise.rules, guess, row, exercise.rows[row]);
                let picture = Picture { rows: vec![(row, Counted::All)], ..Picture::default() };
                (say!(self, "ruled-out-title", round = row + 1), (text, picture))
            }
            Some(Answer::Alike(one, other)) => {
                let alike = say!(self, "alike", one = self.code(one), other = self.code(other));
                let tip = say!(self, "alike-tip");
                (say!(self, "alike-title"), (prose([alike, tip]), Picture::default()))
            }
        };
        Card { title, text, picture, technique: None }
    }

    fn task(self, exercise: &Exercise) -> (String, Picture) {
        let position = Position::new(exercise.rules, &exercise.rows);
        match &exercise.key_step {
            Some(step) => {
                let (place, question) = self.where_to_look(&position, step);
                let picture = Picture::of(&position, &Hint::Step(step.clone()), Page::Where);
                (prose([say!(self, "drill"), place, question]), picture)
            }
            None if exercise.is_drill() => {
                let codes: Vec<String> =
                    exercise.codes().into_iter().map(|code| self.code(code)).collect();
                (say!(self, "drill-probe", codes = codes.join(" / ")), Picture::default())
            }
            None => (
                say!(self, &format!("{}-{}", key(exercise.lesson), exercise.task + 1)),
                Picture::default(),
            ),
        }
    }

    fn solution(self, exercise: &Exercise) -> (String, Picture) {
        let position = Position::new(exercise.rules, &exercise.rows);
        let Some(step) = &exercise.key_step else {
            let task = (exercise.task + 1).min(Lesson::TASKS);
            return (
                say!(self, &format!("{}-{task}-why", key(exercise.lesson))),
                Picture::default(),
            );
        };
        let page = step.chain().map_or(Page::Reason, |chain| Page::Link(chain.pages().len() - 1));
        (self.whole_step(&position, step), Picture::of(&position, &Hint::Step(step.clone()), page))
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
