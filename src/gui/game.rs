//! What the two games share: a game in one line, its end, and sharing it.

use jiff::civil::Date;
use slint::ComponentHandle;

use super::{
    Link,
    card_match::grid_rules,
    convert::int,
    decks::deck_number,
    mastermind::board_rules,
    ui::{self, AppWindow, CodeFault, Day, Ending, GameAdapter, GameLine, ShareAdapter},
};
use crate::{
    app::{App, Dialog, Event},
    deal::{Choice, GameKind, Mode},
    game_code::{self, GameCodeError},
    mastermind::{DuelEnd, Mark, Marking},
    player::{ActiveGame, Origin, Outcome, Played, ProfileId, Record, RuleSet},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<GameAdapter>();
    adapter.on_next(link.sender(Event::Next));
    adapter.on_share(link.sender(Event::Share));
    adapter.on_see_rank(link.sender(Event::SeeRank));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<GameAdapter>();
    let line = app
        .past()
        .map(|record| line_for(record, app.profile().id))
        .or_else(|| app.table().map(|table| table_line(app, table)));
    if let Some(line) = line {
        // Slint repaints all that depends on the line, so it must not change with each move.
        adapter.set_line(match line.ending {
            Ending::None => GameLine { in_progress: true, moves: 0, score: 0, seconds: 0, ..line },
            _ => line,
        });
    }
    adapter.set_seconds(int(app.past().map_or(app.time_played(), |record| record.time).as_secs()));
    adapter.set_past(app.past().is_some());
    adapter.set_rank(app.rank().map_or(0, int));
    adapter.set_offer_name(!app.profile().named);

    let share = window.global::<ShareAdapter>();
    match app.dialog() {
        Some(Dialog::ShareGame(record)) => {
            share.set_line(record_line(record));
            share.set_series(false);
            share.set_marks(marks(record).into());
            show_code(&share, &record.game_code().unwrap_or_default());
        }
        Some(Dialog::ShareSeries(summary)) => {
            share.set_line(rules_line(RuleSet::of(summary.deal.choice)));
            share.set_series(true);
            share.set_marks("".into());
            show_code(&share, &game_code::encode(summary.deal).unwrap_or_default());
        }
        Some(Dialog::EnterCode(fault)) => share.set_fault(match fault {
            None => CodeFault::None,
            Some(GameCodeError::Mistyped) => CodeFault::Mistyped,
            Some(GameCodeError::Newer) => CodeFault::Newer,
        }),
        _ => {}
    }
}

fn show_code(share: &ShareAdapter, code: &str) {
    let symbols: Vec<String> =
        code.chars().filter(|&symbol| symbol != '-').map(String::from).collect();
    share.set_code(code.into());
    share.set_spelled_code(symbols.join(", ").into());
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
    let (rules, mode) = match rules {
        RuleSet::Board(rules) => return GameLine { board: board_rules(rules.setup()), ..line },
        RuleSet::Grid(rules) => (rules, Mode::Solo),
        RuleSet::Race(rules) => (rules, Mode::Race),
        RuleSet::Together(rules) => (rules, Mode::Together([None; 3])),
    };
    GameLine { game: ui::GameKind::CardMatch, grid: grid_rules(rules, mode), ..line }
}

pub fn choice_line(choice: Choice) -> GameLine {
    let line = rules_line(RuleSet::of(choice));
    let Choice::CardMatch(choice) = choice else { return line };
    GameLine { grid: grid_rules(choice.rules, choice.mode), ..line }
}

pub fn record_line(record: &Record) -> GameLine {
    line_for(record, record.profile)
}

/// As one of its players saw it.
pub fn line_for(record: &Record, player: ProfileId) -> GameLine {
    let daily = if let Origin::Daily(date) = record.origin { Some(date) } else { None };
    GameLine {
        deck: record.deal.deck().map_or(0, deck_number),
        seconds: int(record.time.as_secs()),
        time_limit: record.deal.time_limit().map_or(0, |limit| int(limit.as_secs())),
        stars: record.stars().map_or(0, |(_, stars)| stars.into()),
        ending: match record.outcome_for(player) {
            Outcome::Won => Ending::Won,
            Outcome::Lost => Ending::Lost,
            Outcome::Tied => Ending::Tied,
            Outcome::Abandoned => Ending::Abandoned,
        },
        moves: int(record.moves()),
        date: day(daily.unwrap_or(record.ended.date)),
        daily: daily.is_some(),
        ranked: record.is_ranked(),
        helped: record.helped,
        by_hand: record.origin.is_set_by_hand(),
        ..choice_line(record.deal.choice)
    }
}

pub fn table_line(app: &App, table: &ActiveGame) -> GameLine {
    let Some(record) = table.record(app.profile().id, app.now()) else { return duel_line(table) };
    let line = record_line(&record);
    let series = table.series();
    GameLine {
        ending: if table.game_has_ended() { line.ending } else { Ending::None },
        deck_name: table
            .deal
            .deck()
            .and_then(|deck| app.own_deck(deck))
            .map_or("", |own| &own.name)
            .into(),
        in_progress: table.in_progress(),
        number: series.map_or(1, |series| series.number().into()),
        games: series.map_or(1, |series| series.length().get().into()),
        score: table.cards().map_or(0, |game| game.score().into()),
        ..line
    }
}

fn duel_line(table: &ActiveGame) -> GameLine {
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
