//! Screens, dialogs and the ways between them.

use slint::ComponentHandle;

use super::{
    Link,
    ui::{self, AppWindow, Popup, ShellAdapter},
};
use crate::app::{App, Dialog, Event, GameKind, Screen};

const SCREENS: [(ui::Screen, Screen); 4] = [
    (ui::Screen::Home, Screen::Home),
    (ui::Screen::Mastermind, Screen::Game(GameKind::Mastermind)),
    (ui::Screen::CardMatch, Screen::Game(GameKind::CardMatch)),
    (ui::Screen::Help, Screen::Help),
];

pub fn connect(window: &AppWindow, link: &Link) {
    let shell = window.global::<ShellAdapter>();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    shell.on_open(link.mapper(|wanted| {
        Event::Open(
            SCREENS.iter().find(|pair| pair.0 == wanted).map_or(Screen::Home, |pair| pair.1),
        )
    }));
    shell.on_back(link.sender(Event::Back));
    shell.on_play(link.mapper(|game| Event::Play(kind(game))));
    shell.on_choose(link.mapper(|game| Event::Choose(kind(game))));
    shell.on_new_game(link.sender(Event::NewGame));
    shell.on_options(link.sender(Event::Options));
    shell.on_about(link.sender(Event::About));
    shell.on_confirm(link.sender(Event::Confirm));
    shell.on_decline(link.sender(Event::Decline));

    let weak = window.as_weak();
    shell.on_toggle_full_screen(move || {
        if let Some(window) = weak.upgrade() {
            window.window().set_fullscreen(!window.window().is_fullscreen());
        }
    });
    let weak = window.as_weak();
    shell.on_quit(move || {
        if let Some(window) = weak.upgrade() {
            window.window().dispatch_event(slint::platform::WindowEvent::CloseRequested);
        }
    });
}

pub fn show(window: &AppWindow, app: &App) {
    let shell = window.global::<ShellAdapter>();
    let screen = SCREENS.iter().find(|pair| pair.1 == app.screen());
    shell.set_screen(screen.map_or(ui::Screen::Home, |pair| pair.0));
    shell.set_popup(match app.dialog() {
        None => Popup::None,
        Some(Dialog::Options) => Popup::Options,
        Some(Dialog::About) => Popup::About,
        Some(Dialog::NewMastermind(_)) => Popup::NewMastermind,
        Some(Dialog::NewCardMatch(_)) => Popup::NewCardMatch,
        Some(Dialog::GiveUp) => Popup::GiveUp,
        Some(Dialog::Replace(_)) => Popup::Replace,
        Some(Dialog::EndSeries) => Popup::EndSeries,
        Some(Dialog::Summary(_)) => Popup::Summary,
    });
    shell.set_scene(app.scenes().cast_signed());
    shell.set_step(app.steps().cast_signed());
    shell.set_echo(app.echo());
}

fn kind(game: ui::GameKind) -> GameKind {
    match game {
        ui::GameKind::Mastermind => GameKind::Mastermind,
        ui::GameKind::CardMatch => GameKind::CardMatch,
    }
}
