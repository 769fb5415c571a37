//! The Mastermind board, its new-game dialog and the summary of a series.

use slint::{ComponentHandle, Model, ModelRc};

use super::{
    Link,
    convert::{byte, index, int, place, refill},
    ui::{
        self, AppWindow, BoardField, BoardFormAdapter, BoardNews, BoardRules, MastermindAdapter,
        Phase, PlayedRow, SeriesGame, SummaryAdapter,
    },
};
use crate::{
    app::{App, BoardForm, BoardMove, Dialog, Event, News, Summary},
    mastermind::{
        Code, Draft, Duel, Game, Level, Mark, Marking, Outcome, Refusal, Row, RulesError, Scoring,
        Series, Setup,
    },
    player::{Origin, Played, Record},
};

/// In the order of their control.
const MAKERS: [Origin; 3] = [Origin::Fresh, Origin::Computer, Origin::Friend];

pub fn connect(window: &AppWindow, link: &Link) {
    let board = window.global::<MastermindAdapter>();
    let sender = |board_move| link.sender(Event::Board(board_move));
    board.on_place(link.mapper(|key| Event::Board(BoardMove::Place(byte(key)))));
    board.on_choose(link.mapper(|hole| Event::Board(BoardMove::Choose(index(hole)))));
    board.on_copy(link.mapper(|row| Event::Board(BoardMove::Copy(index(row)))));
    board.on_erase(sender(BoardMove::Erase));
    board.on_lock(sender(BoardMove::Lock));
    board.on_copy_older(sender(BoardMove::CopyOlder));
    board.on_copy_newer(sender(BoardMove::CopyNewer));
    board.on_submit(sender(BoardMove::Submit));
    board.on_mark_truly(sender(BoardMove::MarkTruly));
    board.on_give_up(sender(BoardMove::GiveUp));
    board.on_end_series(link.sender(Event::EndSeries));
    let drop = link.mapper(Event::Board);
    board.on_drop(move |hole, key| drop(BoardMove::Drop { hole: index(hole), key: byte(key) }));

    let link = link.clone();
    window.global::<BoardFormAdapter>().on_set(move |field, value| {
        link.send_from(|app| match app.dialog()? {
            Dialog::NewMastermind(form) => Some(Event::EditBoardForm(edited(*form, field, value))),
            _ => None,
        });
    });
}

fn edited(mut form: BoardForm, field: BoardField, value: i32) -> BoardForm {
    let (setup, on) = (&mut form.setup, value == 1);
    match field {
        BoardField::Level => {
            let level = Level::ALL.get(index(value));
            *setup = level.map_or(*setup, |&level| setup.at(level));
            form.custom = level.is_none();
        }
        BoardField::Holes => setup.holes = byte(value),
        BoardField::Colours => setup.colours = byte(value),
        BoardField::Rounds => setup.rounds = byte(value),
        BoardField::ExtraHard => {
            setup.scoring = if on { Scoring::ExtraHard } else { Scoring::Classic };
        }
        BoardField::ByPosition => {
            setup.marking = if on { Marking::ByPosition } else { Marking::Counted };
        }
        BoardField::NoRepeats => setup.repeats = !on,
        BoardField::Maker => form.origin = MAKERS.get(index(value)).copied().unwrap_or(form.origin),
        BoardField::Games => form.games = byte(value),
    }
    form
}

pub fn show(window: &AppWindow, app: &App) {
    let board = window.global::<MastermindAdapter>();
    if let Some(series) = app.series() {
        show_series(&board, series);
    } else if let Some(duel) = app.duel() {
        show_duel(&board, duel, app.table().is_some_and(|table| table.origin == Origin::Friend));
    } else if let Some(Record { played: Played::Board(game), .. }) = app.past() {
        show_game(&board, game, Some(game.secret()));
        board.set_round(int(game.rows().len().max(1)));
        board.set_game(1);
        board.set_games(1);
    }
    let (news, subject) = news(app.news());
    board.set_news(news);
    board.set_subject(subject);
    match app.dialog() {
        Some(Dialog::NewMastermind(form)) => show_form(&window.global(), form),
        Some(Dialog::Summary(summary) | Dialog::ShareSeries(summary)) => {
            show_summary(&window.global(), summary)
        }
        _ => {}
    }
}

fn show_series(board: &MastermindAdapter, series: &Series) {
    let game = series.game();
    show_game(board, game, game.revealed_secret());
    show_draft(board, series.draft());
    board.set_round(int(game.round()));
    board.set_game(series.number().into());
    board.set_games(series.length().get().into());
}

fn show_draft(board: &MastermindAdapter, draft: &Draft) {
    let holes = draft.holes().iter();
    let pegs = holes.clone().map(|hole| hole.colour().map_or(0, |colour| colour.key().into()));
    board.set_draft(refill(board.get_draft(), pegs));
    board.set_locks(refill(board.get_locks(), holes.map(|hole| hole.is_locked())));
    board.set_cursor(int(draft.cursor()));
    board.set_ready(draft.code().is_ok());
}

fn show_duel(board: &MastermindAdapter, duel: &Duel, for_friend: bool) {
    let (mut rows, in_hand) = (duel.rows().to_vec(), duel.in_hand());
    if let Some((place, row)) = in_hand {
        rows.splice(place..rows.len().min(place + 1), [row]);
    }
    board.set_rules(board_rules(duel.rules().setup()));
    board.set_rows(played_rows(board.get_rows(), &rows));
    board.set_secret(refill(board.get_secret(), duel.secret().iter().flat_map(keys)));
    board.set_round(int(in_hand.map_or(rows.len().max(1), |(place, _)| place + 1)));
    board.set_game(1);
    board.set_games(1);
    board.set_ready(in_hand.is_some());
    board.set_phase(match duel.setting() {
        Some(_) if for_friend => Phase::SettingForFriend,
        Some(_) => Phase::Setting,
        None => Phase::Marking,
    });
    duel.setting().into_iter().for_each(|draft| show_draft(board, draft));
}

fn show_game(board: &MastermindAdapter, game: &Game, secret: Option<Code>) {
    board.set_phase(Phase::Guessing);
    board.set_rules(board_rules(game.rules().setup()));
    board.set_rows(played_rows(board.get_rows(), game.rows()));
    board.set_secret(refill(board.get_secret(), secret.iter().flat_map(keys)));
}

fn news(news: Option<News>) -> (BoardNews, i32) {
    match news {
        Some(News::Hole(hole)) => (BoardNews::Hole, int(hole)),
        Some(News::Coach) => (BoardNews::Coach, 0),
        Some(News::Draft) => (BoardNews::Row, 0),
        Some(News::Copied(row)) => (BoardNews::Copied, int(row)),
        Some(News::Played(row)) => (BoardNews::Played, row.map_or(-1, int)),
        Some(News::Refused(refusal)) => match refusal {
            Refusal::NoSuchHole => (BoardNews::None, 0),
            Refusal::ColourNotInUse => (BoardNews::NotInUse, 0),
            Refusal::Repeat(colour) => (BoardNews::Repeat, colour.key().into()),
            Refusal::Locked(hole) => (BoardNews::Locked, int(hole)),
            Refusal::NothingToLock(hole) => (BoardNews::NothingToLock, int(hole)),
            Refusal::EmptyHole(hole) => (BoardNews::EmptyHole, int(hole)),
        },
        _ => (BoardNews::None, 0),
    }
}

fn show_form(adapter: &BoardFormAdapter, form: &BoardForm) {
    let mut rules = board_rules(form.setup);
    if form.custom {
        rules.level = ui::Level::Custom;
    }
    adapter.set_rules(rules);
    adapter.set_games(form.games.into());
    adapter.set_maker(place(&MAKERS, &form.origin));
    let fault = form.setup.check();
    adapter.set_too_few_colours(matches!(fault, Err(RulesError::TooFewColours { .. })));
}

fn show_summary(adapter: &SummaryAdapter, summary: &Summary) {
    let games = summary
        .results
        .iter()
        .map(|game| SeriesGame { won: game.outcome == Outcome::Won, rounds: game.rounds.into() });
    adapter.set_games(refill(adapter.get_games(), games));
    adapter.set_planned(summary.planned.get().into());
    let won = summary.wins().count();
    let rounds: f32 = summary.wins().map(f32::from).sum();
    adapter.set_won(int(won));
    adapter.set_best(summary.wins().min().unwrap_or(0).into());
    adapter.set_mean(rounds / won.max(1) as f32);
}

pub fn board_rules(setup: Setup) -> BoardRules {
    BoardRules {
        level: match setup.level() {
            Some(Level::Easy) => ui::Level::Easy,
            Some(Level::Normal) => ui::Level::Normal,
            Some(Level::Hard) => ui::Level::Hard,
            None => ui::Level::Custom,
        },
        holes: setup.holes.into(),
        colours: setup.colours.into(),
        rounds: setup.rounds.into(),
        extra_hard: setup.scoring == Scoring::ExtraHard,
        by_position: setup.marking == Marking::ByPosition,
        repeats: setup.repeats,
    }
}

pub fn keys(code: &Code) -> impl Iterator<Item = i32> + '_ {
    code.pegs().iter().map(|peg| peg.key().into())
}

pub fn played_rows(old: ModelRc<PlayedRow>, rows: &[Row]) -> ModelRc<PlayedRow> {
    let row = |(index, row)| played_row(old.row_data(index).unwrap_or_default(), row);
    refill(old.clone(), rows.iter().enumerate().map(row))
}

/// Reuses the lists of `old`, so that an unchanged row compares equal.
pub fn played_row(old: PlayedRow, row: &Row) -> PlayedRow {
    let marks = row.marks.as_slice().iter().map(|mark| match mark {
        Mark::Black => ui::Mark::Black,
        Mark::White => ui::Mark::White,
        Mark::Empty => ui::Mark::Empty,
    });
    PlayedRow {
        pegs: refill(old.pegs, keys(&row.guess)),
        marks: refill(old.marks, marks),
        black: row.marks.black().into(),
        white: row.marks.white().into(),
    }
}
