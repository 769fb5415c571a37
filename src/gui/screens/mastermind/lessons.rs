//! The list of lessons, and the one on the board.

use slint::ComponentHandle;

use crate::{
    app::{App, LessonEvent, MastermindDialog},
    gui::{
        convert::{index, int, refill},
        link::Link,
        ui::{AppWindow, LessonLine, LessonsAdapter},
    },
    mastermind::Lesson,
    wording::Words,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<LessonsAdapter>();
    adapter.on_show_list(link.sender(LessonEvent::ShowList));
    adapter.on_start(link.with_app_and_value(|_, lesson| {
        Lesson::ALL.get(index(lesson)).copied().map(LessonEvent::Start)
    }));
    adapter.on_show_answer(link.sender(LessonEvent::ShowAnswer));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<LessonsAdapter>();
    if let Some(exercise) = app.exercise() {
        adapter.set_name(Words::of(app.language()).lesson_name(exercise.lesson).into());
        let (before, tasks) =
            if exercise.is_drill() { (Lesson::TASKS, Lesson::DRILLS) } else { (0, Lesson::TASKS) };
        adapter.set_drill(exercise.is_drill());
        adapter.set_task(int(exercise.task + 1 - before));
        adapter.set_tasks(int(tasks));
        adapter.set_solved(exercise.is_solved());
    }
    if app.dialog_of() == Some(&MastermindDialog::Lessons) {
        let (words, done) = (Words::of(app.language()), &app.profile().lessons);
        let line = |lesson| LessonLine {
            name: words.lesson_name(lesson).into(),
            idea: words.lesson_idea(lesson).into(),
            done: done.contains(&lesson),
        };
        adapter.set_lessons(refill(adapter.get_lessons(), Lesson::ALL.map(line)));
        adapter.set_next_to_take(
            Lesson::ALL.iter().position(|lesson| !done.contains(lesson)).map_or(0, int),
        );
    }
}
