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
    player::{RuleSet, Slot, Statistics},
};

pub fn connect(adapter: &PuzzlesAdapter, link: &Link) {
    adapter.on_play(link.finder(|_, grade| {
        Some(GameEvent::Start(Request::Fresh(Choice::Puzzle(*Grade::ALL.get(index(grade))?))))
    }));
}

pub fn show(adapter: &PuzzlesAdapter, app: &App) {
    let figures = Statistics::all(app.history(), app.profile().id);
    let open =
        app.profile().games.get(&Slot::regular(GameKind::Puzzle)).filter(|game| game.in_progress());
    let line = |grade| GradeLine {
        solved: figures.get(&RuleSet::Puzzle(grade)).map_or(0, |figures| int(figures.won)),
        in_progress: open.is_some_and(|game| game.source.choice() == Choice::Puzzle(grade)),
    };
    adapter.set_grades(refill(adapter.get_grades(), Grade::ALL.map(line)));
}
