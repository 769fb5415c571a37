//! The home screen, the daily puzzles, and the question about a game in progress.

use slint::ComponentHandle;

use super::{
    Link,
    convert::{int, refill},
    game::{choice_line, day, kind, record_line, rules_line, table_line},
    ui::{AppWindow, HomeAdapter},
};
use crate::{
    app::{App, Dialog, Event, Request, Screen},
    deal::{Choice, GameKind},
    player::{RuleSet, Slot},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let home = window.global::<HomeAdapter>();
    home.on_play(link.mapper(|game| Event::Play(kind(game))));
    home.on_play_daily(link.mapper(|game| Event::Start(Request::Daily(Some(kind(game))))));
}

pub fn show(window: &AppWindow, app: &App) {
    let home = window.global::<HomeAdapter>();
    let profile = app.profile();
    let waiting = |slot: Slot| {
        profile
            .tables
            .get(&slot)
            .filter(|table| table.in_progress())
            .map(|table| table_line(app, table))
    };

    let asked_about = match app.dialog() {
        Some(Dialog::Resume(slot)) => Some(*slot),
        Some(Dialog::Replace(table)) => Some(table.slot()),
        _ => None,
    };
    if let Some(line) = asked_about.and_then(waiting) {
        home.set_waiting(line);
    }
    if app.screen() != Screen::Home && app.dialog() != Some(&Dialog::Daily) {
        return;
    }

    let tile = |kind| {
        waiting(Slot::regular(kind))
            .unwrap_or_else(|| choice_line(profile.settings.last_choice(kind)))
    };
    home.set_tiles(refill(home.get_tiles(), GameKind::ALL.map(tile)));
    let daily = |kind| {
        let open = app.open_daily(kind).filter(|table| table.in_progress());
        let played = || app.first_go_today(kind).map(record_line);
        let line = open.map(|table| table_line(app, table)).or_else(played);
        line.unwrap_or_else(|| rules_line(RuleSet::of(Choice::usual(kind))))
    };
    home.set_dailies(refill(home.get_dailies(), GameKind::ALL.map(daily)));
    home.set_today(day(app.now().date));
    home.set_streak(int(app.history().streak(profile.id, app.now().date)));
    home.set_games(int(app.history().count(profile.id)));
    let best = app
        .history()
        .hall(RuleSet::of(profile.settings.last_choice(profile.last_played.kind)))
        .next();
    home.set_best(best.map(record_line).unwrap_or_default());
}
