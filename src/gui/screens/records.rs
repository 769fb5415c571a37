//! The statistics and the hall of fame.

use slint::ComponentHandle;

use super::{
    game::lines::{kind, line_for, record_line, rules_line},
    profiles::shown_name,
};
use crate::{
    app::{App, Event, RecordsEvent, Screen},
    gui::{
        convert::{index, int, place, refill},
        link::Link,
        ui::{AppWindow, ChartBar, Figures, GameLine, HallEntry, RecordsAdapter},
    },
    player::{ActiveGame, Outcome, Statistics},
    wording::Words,
};

/// The games in the trend's chart.
const RECENT: usize = 20;

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<RecordsAdapter>();
    adapter.on_choose_game(link.mapper(|game| RecordsEvent::ChooseGame(kind(game))));
    adapter.on_next_rules(link.sender(RecordsEvent::NextRules));
    adapter.on_previous_rules(link.sender(RecordsEvent::PreviousRules));
    adapter.on_more_games(link.sender(RecordsEvent::MoreGames));
    adapter.on_open_game(link.with_app_and_value(|app, row| {
        let record = app.records().listed_games().nth(index(row))?;
        Some(Event::Open(Screen::Past(record.key())))
    }));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<RecordsAdapter>();
    let records = app.records();
    match app.screen() {
        Screen::HallOfFame => show_hall(window, app),
        Screen::Statistics => {
            show_statistics(&adapter, app, records.statistics().unwrap_or(&Statistics::default()));
            show_accuracy(&adapter, app);
        }
        _ => return,
    }
    adapter.set_loading(!records.is_loaded());
    adapter.set_rules(rules_line(records.rules()));
    adapter.set_choice(place(records.choices(), &records.rules()));
    adapter.set_choices(int(records.choices().len()));
}

fn show_hall(window: &AppWindow, app: &App) {
    let adapter = window.global::<RecordsAdapter>();
    let newest = app.game_at_hand().map(ActiveGame::game_id);
    let entries = app.history().hall(app.records().rules()).filter_map(|record| {
        let profile = app.household().profiles.get(&record.starter)?;
        Some(HallEntry {
            name: shown_name(window, profile),
            picture: profile.avatar.name().into(),
            line: record_line(record),
            marked: Some(record.id) == newest,
        })
    });
    adapter.set_hall(refill(adapter.get_hall(), entries));
}

fn show_statistics(adapter: &RecordsAdapter, app: &App, figures: &Statistics) {
    let (before, now) = figures.trend().unwrap_or_default();
    adapter.set_figures(Figures {
        listed: int(figures.games.len()),
        played: int(figures.counted.len()),
        won: int(figures.won),
        unaided: int(figures.wins.len()),
        lost: int(figures.lost),
        tied: int(figures.tied),
        abandoned: int(figures.abandoned),
        win_rate: figures.win_rate().map_or(0, int),
        best: figures.best().map_or(0, int),
        mean: figures.mean().unwrap_or_default() as f32,
        streak: int(figures.streak),
        best_streak: int(figures.best_streak),
        mean_before: before as f32,
        mean_now: now as f32,
    });
    let bars = figures.bars(app.records().rules()).into_iter().map(|bar| {
        let (from, to) = bar.moves.into_inner();
        let label = if from == to { from.to_string() } else { format!("{from}–{to}") };
        ChartBar { label: label.into(), value: int(bar.wins), strong: true, ..ChartBar::default() }
    });
    adapter.set_wins(refill(adapter.get_wins(), scaled(bars.collect())));

    let games = figures.counted.iter().map(|&game| &app.history().records()[game]);
    let recent = games.skip(figures.counted.len().saturating_sub(RECENT)).map(|record| {
        let strong = record.outcome_for(app.profile().id) == Outcome::Won;
        ChartBar { value: int(record.moves()), strong, ..ChartBar::default() }
    });
    adapter.set_recent(refill(adapter.get_recent(), scaled(recent.collect())));
    let listed =
        app.records().listed_games().zip(figures.games.iter().rev()).map(|(record, game)| {
            GameLine {
                uncounted: figures.counted.binary_search(game).is_err(),
                ..line_for(record, app.profile().id)
            }
        });
    adapter.set_games(refill(adapter.get_games(), listed));
}

fn show_accuracy(adapter: &RecordsAdapter, app: &App) {
    let (games, accuracy) = (app.records().reviewed_games(), app.records().accuracy());
    let bars = games.iter().map(|record| accuracy.percent(record)).map(|percent| ChartBar {
        value: percent.into(),
        share: f32::from(percent) / 100.0,
        strong: true,
        ..ChartBar::default()
    });
    adapter.set_accuracy(refill(adapter.get_accuracy(), bars));
    let mistake = accuracy.commonest_mistake(&games);
    adapter.set_mistakes(mistake.map_or(0, |(_, count)| int(count)));
    if let Some((lesson, _)) = mistake {
        adapter.set_lesson(lesson as i32);
        adapter.set_mistake(Words::of(app.language()).mistake(lesson).into());
    }
}

fn scaled(bars: Vec<ChartBar>) -> impl Iterator<Item = ChartBar> {
    let most = bars.iter().map(|bar| bar.value).max().unwrap_or(0).max(1);
    bars.into_iter().map(move |bar| ChartBar { share: bar.value as f32 / most as f32, ..bar })
}
