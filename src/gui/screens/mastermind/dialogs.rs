//! Mastermind's dialogs.

use slint::ComponentHandle;

use super::new_game;
use crate::{
    app::{App, MastermindDialog, MastermindEvent},
    gui::{
        link::Link,
        ui::{AppWindow, CoachAdapter, MastermindAdapter, MastermindPopup},
    },
};

pub fn connect(window: &AppWindow, link: &Link) {
    let board = window.global::<MastermindAdapter>();
    board.on_ask_give_up(link.sender(MastermindEvent::AskGiveUp));
    board.on_play_same_row(link.sender(MastermindEvent::PlaySameRow));
    board.on_give_up(link.sender(MastermindEvent::GiveUp));
    window.global::<CoachAdapter>().on_accept(link.sender(MastermindEvent::AcceptCoach));
    new_game::connect(&window.global(), link);
}

pub fn show(window: &AppWindow, app: &App) {
    window.global::<MastermindAdapter>().set_popup(match app.dialog_of() {
        None => MastermindPopup::None,
        Some(MastermindDialog::NewGame(form)) => {
            new_game::show(&window.global(), form);
            if form.shows_more { MastermindPopup::MoreRules } else { MastermindPopup::NewGame }
        }
        Some(MastermindDialog::GiveUp) => MastermindPopup::GiveUp,
        Some(MastermindDialog::SameRow) => MastermindPopup::SameRow,
        Some(MastermindDialog::Unrank(_)) => MastermindPopup::Unrank,
        Some(MastermindDialog::Lessons) => MastermindPopup::Lessons,
    });
}
