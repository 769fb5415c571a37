//! Which screen shows, the ways between screens, and the screens that belong to neither game.

mod bin;
mod help;
mod home;
mod lock;
mod notice;
mod settings;

use slint::{ComponentHandle, platform::WindowEvent};

use super::profiles::shown_name;
use crate::{
    app::{App, Errand, Event, GameEvent, Screen, ShellDialog},
    deal::GameKind,
    gui::{
        link::Link,
        screens::game::lines::kind,
        ui::{self, AppWindow, Place, ShellAdapter, ShellPopup},
    },
    language::Language,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let shell = window.global::<ShellAdapter>();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    shell.on_open(link.mapper(|place| {
        Event::Open(match place {
            Place::Home => Screen::Home,
            Place::Statistics => Screen::Statistics,
            Place::HallOfFame => Screen::HallOfFame,
            Place::Settings => Screen::Settings,
            Place::Help => Screen::Help,
        })
    }));
    shell.on_show_options(link.sender(Event::Show(ShellDialog::Options)));
    shell.on_show_about(link.sender(Event::Show(ShellDialog::About)));
    shell.on_back(link.sender(Event::Back));
    shell.on_choose(link.mapper(|game| GameEvent::Choose(kind(game))));
    shell.on_new_game(link.sender(GameEvent::NewGame));
    shell.on_quit(link.sender(Errand::Quit));
    shell.on_dismiss_notice(link.sender(Event::DismissNotice));

    let weak = window.as_weak();
    shell.on_press_key(move |text| {
        if let Some(window) = weak.upgrade() {
            window.window().dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            window.window().dispatch_event(WindowEvent::KeyReleased { text });
        }
    });
    bin::connect(window, link);
    lock::connect(window, link);
    home::connect(window, link);
    settings::connect(window, link);
    help::fill(window);
}

pub fn show(window: &AppWindow, app: &App) {
    let shell = window.global::<ShellAdapter>();
    shell.set_update(shell.get_update().wrapping_add(1));
    shell.set_screen(screen(app));
    shell.set_covered(app.dialog().is_some());
    shell.set_popup(match app.dialog_of() {
        None => ShellPopup::None,
        Some(ShellDialog::Options) => ShellPopup::Options,
        Some(ShellDialog::About) => ShellPopup::About,
        Some(ShellDialog::LockIsOn) => ShellPopup::LockIsOn,
        Some(ShellDialog::QuitUnsaved) => ShellPopup::QuitUnsaved,
        Some(ShellDialog::CannotSave) => ShellPopup::CannotSave,
    });
    shell.set_scene(app.feedback().scenes.cast_signed());
    shell.set_step(app.feedback().steps.cast_signed());
    shell.set_echo(app.feedback().echo);
    shell.set_touch(app.touch());
    shell.set_kiosk(app.kiosk());
    shell.set_is_public(app.is_public());
    shell.set_cyrillic(app.language() == Language::Ukrainian);
    shell.set_player(shown_name(window, app.profile()));
    shell.set_face(app.profile().avatar.name().into());
    notice::show(&shell, app.notices());
    bin::show(window, app);
    lock::show(window, app);
    home::show(window, app);
    settings::show(window, app);
    help::show(window, app);
}

fn screen(app: &App) -> ui::Screen {
    let by_game = |mastermind, card_match| match app.shown_game() {
        Some(game) => match game.source().choice().kind() {
            GameKind::Mastermind | GameKind::Puzzle => mastermind,
            GameKind::CardMatch => card_match,
        },
        None => ui::Screen::Home,
    };
    match app.screen() {
        Screen::Home => ui::Screen::Home,
        Screen::Game(_) | Screen::Past(_) => by_game(ui::Screen::Mastermind, ui::Screen::CardMatch),
        Screen::Review(_) => by_game(ui::Screen::Review, ui::Screen::CardReview),
        Screen::Lesson => ui::Screen::Mastermind,
        Screen::MyWords => ui::Screen::MyWords,
        Screen::Import => ui::Screen::Import,
        Screen::Editor => ui::Screen::Editor,
        Screen::Deck => ui::Screen::Deck,
        Screen::Practice => ui::Screen::Practice,
        Screen::Statistics => ui::Screen::Statistics,
        Screen::HallOfFame => ui::Screen::HallOfFame,
        Screen::Settings => ui::Screen::Settings,
        Screen::Help => ui::Screen::Help,
    }
}
