//! Choosing a puzzle's grade.

use crate::{
    app::{App, GameEvent, Request},
    deal::{Choice, GameKind},
    gui::{
        convert::{index, int, refill},
        link::Link,
        ui::{GradeLine, PuzzlesAdapter},
    },
    mastermind::Grade,
    player::{RuleSet, SOLVED_FOR_LEVEL, Slot, Statistics},
};

pub fn connect(adapter: &PuzzlesAdapter, link: &Link) {
    adapter.on_play(link.with_app_and_value(|_, grade| {
        Some(GameEvent::Start(Request::Fresh(Choice::Puzzle(*Grade::ALL.get(index(grade))?))))
    }));
}

pub fn show(adapter: &PuzzlesAdapter, app: &App) {
    let figures = Statistics::all(app.history(), app.profile().id);
    let open =
        app.profile().games.get(&Slot::regular(GameKind::Puzzle)).filter(|game| game.in_progress());
    let of = |grade| figures.get(&RuleSet::Puzzle(grade));
    let level = Statistics::puzzle_level(&figures);
    let next = Grade::ALL.into_iter().find(|&grade| Some(grade) > level);
    let unaided = next.and_then(of).map_or(0, |figures| figures.wins.len());
    adapter.set_level(level.map_or(-1, |grade| grade as i32));
    adapter.set_to_solve(int(SOLVED_FOR_LEVEL.saturating_sub(unaided)));
    let line = |grade| GradeLine {
        solved: of(grade).map_or(0, |figures| int(figures.won)),
        best_seconds: of(grade).and_then(Statistics::best).map_or(-1, int),
        in_progress: open.is_some_and(|game| game.source.choice() == Choice::Puzzle(grade)),
    };
    adapter.set_grades(refill(adapter.get_grades(), Grade::ALL.map(line)));
}
