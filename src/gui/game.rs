//! What the two games share: a game in one line, its end, and sharing it.

use jiff::civil::Date;
use slint::ComponentHandle;

use super::{
    Link,
    card_match::{deck_name, grid_rules},
    mastermind::board_rules,
    model::int,
    ui::{self, AppWindow, CodeFault, Day, Ending, GameAdapter, GameLine, ShareAdapter},
};
use crate::{
    app::{App, Dialog, Event},
    deal::GameKind,
    game_code::{self, GameCodeError},
    mastermind::{DuelEnd, Mark, Marking},
    player::{Origin, Outcome, Played, Record, RuleSet, Table},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<GameAdapter>();
    adapter.on_next(link.sender(Event::Next));
    adapter.on_share(link.sender(Event::Share));
    adapter.on_see_rank(link.sender(Event::SeeRank));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<GameAdapter>();
    let line =
        app.past().map(record_line).or_else(|| app.table().map(|table| table_line(app, table)));
    if let Some(line) = line {
        adapter.set_line(line);
    }
    adapter.set_past(app.past().is_some());
    adapter.set_rank(app.rank().map_or(0, int));
    adapter.set_offer_name(!app.profile().named);

    let share = window.global::<ShareAdapter>();
    match app.dialog() {
        Some(Dialog::ShareGame(record)) => {
            share.set_line(record_line(record));
            share.set_series(false);
            share.set_marks(marks(record).into());
            share.set_code(game_code::encode(record.deal).into());
        }
        Some(Dialog::ShareSeries(summary)) => {
            share.set_line(rules_line(RuleSet::of(summary.deal.choice)));
            share.set_series(true);
            share.set_marks("".into());
            share.set_code(game_code::encode(summary.deal).into());
        }
        Some(Dialog::EnterCode(fault)) => share.set_fault(match fault {
            None => CodeFault::None,
            Some(GameCodeError::Mistyped) => CodeFault::Mistyped,
            Some(GameCodeError::Newer) => CodeFault::Newer,
        }),
        _ => {}
    }
}

/// A line of marks for each round, counted and with no pegs, so that it spoils nothing.
fn marks(record: &Record) -> String {
    let Played::Board(game) = &record.played else { return String::new() };
    let sign = |mark: &Mark| match mark {
        Mark::Black => '●',
        Mark::White => '○',
        Mark::Empty => '·',
    };
    let line = |row: &crate::mastermind::Row| {
        row.marks
            .shown(Marking::Counted)
            .as_slice()
            .iter()
            .map(sign)
            .chain(['\n'])
            .collect::<String>()
    };
    game.rows().iter().map(line).collect()
}

pub fn kind(game: ui::GameKind) -> GameKind {
    match game {
        ui::GameKind::Mastermind => GameKind::Mastermind,
        ui::GameKind::CardMatch => GameKind::CardMatch,
    }
}

pub fn day(date: Date) -> Day {
    Day { year: date.year().into(), month: date.month().into(), day: date.day().into() }
}

pub fn rules_line(rules: RuleSet) -> GameLine {
    let line = GameLine::default();
    match rules {
        RuleSet::Board(rules) => {
            GameLine { game: ui::GameKind::Mastermind, board: board_rules(rules.setup()), ..line }
        }
        RuleSet::Grid(rules) => {
            GameLine { game: ui::GameKind::CardMatch, grid: grid_rules(rules), ..line }
        }
    }
}

pub fn record_line(record: &Record) -> GameLine {
    let daily = if let Origin::Daily(date) = record.origin { Some(date) } else { None };
    GameLine {
        deck: deck_name(record.deal.theme()),
        ending: match record.outcome() {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Abandoned => Ending::Abandoned,
        },
        moves: int(record.moves()),
        date: day(daily.unwrap_or(record.ended.date)),
        daily: daily.is_some(),
        ranked: record.is_ranked(),
        helped: record.helped,
        by_hand: record.origin.is_set_by_hand(),
        ..rules_line(record.rule_set())
    }
}

pub fn table_line(app: &App, table: &Table) -> GameLine {
    let Some(record) = table.record(app.profile().id, app.now()) else { return duel_line(table) };
    let line = record_line(&record);
    let series = table.series();
    GameLine {
        ending: if table.game_has_ended() { line.ending } else { Ending::None },
        in_progress: table.in_progress(),
        number: series.map_or(1, |series| series.number().into()),
        games: series.map_or(1, |series| series.length().get().into()),
        score: table.cards().map_or(0, |game| game.score().into()),
        ..line
    }
}

fn duel_line(table: &Table) -> GameLine {
    GameLine {
        ending: match table.duel().and_then(|duel| duel.end()) {
            None => Ending::None,
            Some(DuelEnd::Held) => Ending::Won,
            Some(DuelEnd::Broken) => Ending::Lost,
        },
        in_progress: table.in_progress(),
        moves: table.duel().map_or(0, |duel| int(duel.rows().len())),
        by_hand: true,
        computer_breaks: table.origin == Origin::Computer,
        ..rules_line(RuleSet::of(table.deal.choice))
    }
}
