//! The lessons' list and their board.

use super::{
    MastermindDialog,
    play::{self, PegMove},
};
use crate::{
    app::{
        feedback::News,
        reply::{Action, Reply},
        screen::Screen,
    },
    mastermind::{Exercise, Lesson},
    player::Profile,
    sound::Sound,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonEvent {
    ShowList,
    Start(Lesson),
    ShowAnswer,
    /// From a task that is solved.
    Next,
}

/// Only which lessons were finished is saved, since each takes a few minutes.
#[derive(Clone, Debug, Default)]
pub struct Lessons {
    exercise: Option<Exercise>,
}

impl Lessons {
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// `in_view` if the lesson's board is in front.
    pub fn handle(
        &mut self,
        event: LessonEvent,
        in_view: bool,
        profile: &mut Profile,
    ) -> Reply<MastermindDialog> {
        match (event, self.exercise.as_mut().filter(|_| in_view)) {
            (LessonEvent::ShowList, _) => Reply::show(MastermindDialog::Lessons),
            (LessonEvent::Start(lesson), _) => self.open(Exercise::new(lesson, 0)),
            (LessonEvent::ShowAnswer, Some(exercise)) => {
                exercise.show_answer();
                answered(exercise, profile)
            }
            (LessonEvent::Next, Some(exercise)) if exercise.is_solved() => {
                let (lesson, task) = (exercise.lesson, exercise.task);
                self.open(
                    Exercise::new(lesson, task + 1).or_else(|| Exercise::new(lesson.next()?, 0)),
                )
            }
            (LessonEvent::ShowAnswer | LessonEvent::Next, _) => Reply::nothing(),
        }
    }

    pub fn make_move(
        &mut self,
        peg_move: PegMove,
        profile: &mut Profile,
    ) -> Reply<MastermindDialog> {
        let Some(exercise) = &mut self.exercise else { return Reply::nothing() };
        let news = match (exercise.is_solved(), peg_move) {
            (true, PegMove::Submit) => return self.handle(LessonEvent::Next, true, profile),
            (true, _) | (_, PegMove::Lock) => return Reply::nothing(),
            (false, PegMove::Submit) => match exercise.submit() {
                Ok(()) => return answered(exercise, profile),
                Err(refusal) => Err(refusal),
            },
            (false, _) => {
                exercise.answer = None;
                play::edit(&mut exercise.draft, &exercise.rows, peg_move, None)
            }
        };
        Reply::action(Action::Tell(news.unwrap_or_else(News::Refused)))
    }

    /// After the last lesson comes the list.
    fn open(&mut self, exercise: Option<Exercise>) -> Reply<MastermindDialog> {
        if exercise.is_none() {
            return Reply::show(MastermindDialog::Lessons).and(Action::Open(Screen::Home));
        }
        self.exercise = exercise;
        Reply::action(Action::Open(Screen::Lesson)).and(Action::Tell(News::Coach))
    }
}

fn answered(exercise: &mut Exercise, profile: &mut Profile) -> Reply<MastermindDialog> {
    let reply = Reply::action(Action::Tell(News::Coach));
    if !exercise.is_solved() {
        // The next try is typed over this one.
        _ = exercise.draft.choose(0);
        return reply;
    }
    if !exercise.is_last() {
        return reply.and(Action::Play(Sound::Match));
    }
    profile.lessons.insert(exercise.lesson);
    reply.and(Action::Play(Sound::Win))
}
