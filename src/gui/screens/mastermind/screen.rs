//! The Mastermind board.

use slint::{ComponentHandle, Model, ModelRc};

use super::values::{board_rules, marks, peg, pegs, played_rows};
use crate::{
    app::{App, News, PegMove, Shown},
    gui::{
        convert::{byte, fresh, index, int, refill},
        link::Link,
        ui::{AppWindow, BoardNews, MastermindAdapter, Phase, PlayedRow},
    },
    mastermind::{Code, Draft, Exercise, Game, Making, Puzzle, Refusal, Row, Rules, Series},
    player::{Breaker, Play, Played},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let board = window.global::<MastermindAdapter>();
    board.on_place(link.mapper(|key| PegMove::Place(byte(key))));
    board.on_choose(link.mapper(|hole| PegMove::Choose(index(hole))));
    board.on_copy(link.mapper(|row| PegMove::Copy(index(row))));
    board.on_erase(link.sender(PegMove::Erase));
    board.on_lock(link.sender(PegMove::Lock));
    board.on_copy_older(link.sender(PegMove::CopyOlder));
    board.on_copy_newer(link.sender(PegMove::CopyNewer));
    board.on_submit(link.sender(PegMove::Submit));
    board.on_mark_truly(link.sender(PegMove::MarkTruly));
    let link = link.clone();
    board.on_drop(move |hole, key| link.send(PegMove::Drop { hole: index(hole), key: byte(key) }));
}

pub fn show(window: &AppWindow, app: &App) {
    let board = window.global::<MastermindAdapter>();
    match app.shown_game() {
        Some(Shown::Active(game)) => match &game.play {
            Play::Series(series) if app.walked().is_some() => show_walk(&board, series.game()),
            Play::Series(series) => show_series(&board, series, game.hides_its_answer()),
            Play::Making(making) => {
                show_making(
                    &board,
                    making,
                    game.duel.is_some() || game.source.breaker() == Some(Breaker::Friend),
                );
            }
            Play::Cards(_) => {}
        },
        Some(Shown::Past(record)) => {
            if let Played::Mastermind(game) = &record.played {
                show_past(&board, game);
            }
        }
        None => {
            if let Some(exercise) = app.exercise() {
                show_exercise(&board, exercise);
            }
        }
    }
    let (news, subject) = app.feedback().news.map_or((BoardNews::None, 0), news);
    if let Some(News::WrongMarks(given)) = app.feedback().news {
        board.set_wrong_marks(PlayedRow {
            marks: fresh(marks(&given)),
            black: given.black().into(),
            white: given.white().into(),
            digits: board.get_rules().digits,
            ..PlayedRow::default()
        });
    }
    board.set_hole_to_lock(app.hole_to_lock().map_or(0, int));
    board.set_news(news);
    board.set_subject(subject);
}

fn show_past(board: &MastermindAdapter, game: &Game) {
    show_game(board, game, Some(game.secret()));
    board.set_round(int(game.rows().len().max(1)));
}

fn show_series(board: &MastermindAdapter, series: &Series, hides_secret: bool) {
    let game = series.game();
    show_game(board, game, game.revealed_secret().filter(|_| !hides_secret));
    if hides_secret {
        hide_last_marks(&board.get_rows());
    }
    show_draft(board, game.rules(), series.draft());
    board.set_round(int(game.round()));
}

fn show_walk(board: &MastermindAdapter, game: &Game) {
    let given = Puzzle::given_rows(game);
    board.set_phase(Phase::Guessing);
    show_rows(board, game.rules(), &game.rows()[..given], None);
    board.set_round(int(given + 1));
}

/// The marks of a wrong answer would give the right one away.
fn hide_last_marks(rows: &ModelRc<PlayedRow>) {
    let mut all: Vec<PlayedRow> = rows.iter().collect();
    if let Some(last) = all.last_mut() {
        *last =
            PlayedRow { marks: refill(last.marks.clone(), []), black: 0, white: 0, ..last.clone() };
    }
    refill(rows.clone(), all);
}

fn show_exercise(board: &MastermindAdapter, exercise: &Exercise) {
    board.set_phase(Phase::Lesson);
    show_rows(board, exercise.rules, &exercise.rows, exercise.revealed_code());
    show_draft(board, exercise.rules, &exercise.draft);
    board.set_round(int(exercise.rows.len() + 1));
}

fn show_draft(board: &MastermindAdapter, rules: Rules, draft: &Draft) {
    let holes = draft.holes().iter();
    let pegs = holes.clone().map(|hole| hole.colour().map_or(0, |colour| peg(rules, colour)));
    board.set_draft(refill(board.get_draft(), pegs));
    board.set_locks(refill(board.get_locks(), holes.map(|hole| hole.is_locked())));
    board.set_cursor(int(draft.cursor()));
    board.set_ready(draft.code().is_ok());
}

fn show_making(board: &MastermindAdapter, making: &Making, needs_code: bool) {
    let (mut rows, in_hand) = (making.rows().to_vec(), making.in_hand());
    if let Some((place, row)) = in_hand {
        rows.splice(place..rows.len().min(place + 1), [row]);
    }
    show_rows(board, making.rules(), &rows, making.secret());
    board.set_round(int(in_hand.map_or(rows.len().max(1), |(place, _)| place + 1)));
    board.set_ready(in_hand.is_some());
    board.set_phase(match making.setting() {
        Some(_) if needs_code => Phase::SettingInFull,
        Some(_) => Phase::Setting,
        None => Phase::Marking,
    });
    if let Some(draft) = making.setting() {
        show_draft(board, making.rules(), draft);
    }
}

fn show_game(board: &MastermindAdapter, game: &Game, secret: Option<Code>) {
    board.set_phase(Phase::Guessing);
    show_rows(board, game.rules(), game.rows(), secret);
}

fn show_rows(board: &MastermindAdapter, rules: Rules, rows: &[Row], secret: Option<Code>) {
    board.set_rules(board_rules(rules.setup()));
    board.set_rows(played_rows(board.get_rows(), rules, rows));
    board.set_secret(refill(board.get_secret(), secret.iter().flat_map(|code| pegs(rules, code))));
}

fn news(news: News) -> (BoardNews, i32) {
    match news {
        News::Hole(hole) => (BoardNews::Hole, int(hole)),
        News::Coach => (BoardNews::Coach, 0),
        News::NoteUndone => (BoardNews::NoteUndone, 0),
        News::NotesOn => (BoardNews::NotesOn, 0),
        News::Notes => (BoardNews::Notes, 0),
        News::Draft => (BoardNews::Row, 0),
        News::Copied(row) => (BoardNews::Copied, int(row)),
        News::Played(row) => (BoardNews::Played, int(row)),
        News::WrongMarks(_) => (BoardNews::WrongMarks, 0),
        News::GaveUp => (BoardNews::Played, -1),
        News::Refused(refusal) => match refusal {
            Refusal::NoSuchHole => (BoardNews::None, 0),
            Refusal::ColourNotInUse => (BoardNews::NotInUse, 0),
            Refusal::Locked(hole) => (BoardNews::Locked, int(hole)),
            Refusal::NothingToLock(hole) => (BoardNews::NothingToLock, int(hole)),
            Refusal::EmptyHole(hole) => (BoardNews::EmptyHole, int(hole)),
            Refusal::RuledOut(row) => (BoardNews::RuledOut, int(row)),
        },
        News::Flipped(..)
        | News::OutOfTime
        | News::FormRefused
        | News::Practised(..)
        | News::PracticeStep => (BoardNews::None, 0),
    }
}
