//! The home screen, and the daily puzzles.

use slint::ComponentHandle;

use crate::{
    app::{App, GameDialog, GameEvent, Request, Screen},
    deal::{Choice, GameKind},
    gui::{
        convert::{int, refill},
        link::Link,
        screens::game::lines::{active_line, choice_line, day, kind, record_line, waiting_line},
        ui::{AppWindow, HomeAdapter},
    },
    player::{RuleSet, Slot},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let home = window.global::<HomeAdapter>();
    home.on_play(link.mapper(|game| GameEvent::Play(kind(game))));
    home.on_play_daily(link.mapper(|game| GameEvent::Start(Request::Daily(Some(kind(game))))));
}

pub fn show(window: &AppWindow, app: &App) {
    if app.screen() != Screen::Home && app.dialog_of() != Some(&GameDialog::Daily) {
        return;
    }
    let home = window.global::<HomeAdapter>();
    let (profile, history, today) = (app.profile(), app.history(), app.now().date);
    let tile = |kind| {
        let waiting = waiting_line(app, Slot::regular(kind));
        waiting.unwrap_or_else(|| choice_line(profile.last_choices.of(kind)))
    };
    home.set_tiles(refill(home.get_tiles(), GameKind::ALL.map(tile)));
    let daily = |kind| {
        let open = app.open_daily(kind).filter(|game| game.in_progress());
        let played = || history.first_go(profile.id, today, kind).map(record_line);
        let line = open.map(|game| active_line(app, game)).or_else(played);
        line.unwrap_or_else(|| choice_line(Choice::usual(kind)))
    };
    home.set_dailies(refill(home.get_dailies(), GameKind::ALL.map(daily)));
    home.set_today(day(today));
    home.set_streak(int(history.streak(profile.id, today)));
    home.set_games(int(history.count(profile.id)));
    let best = history.hall(RuleSet::of(profile.last_choice())).next();
    home.set_best(best.map(record_line).unwrap_or_default());
}
