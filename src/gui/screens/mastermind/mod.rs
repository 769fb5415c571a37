//! Mastermind's screens and dialogs.

mod coach;
mod dialogs;
mod new_game;
mod screen;
pub mod values;

use crate::{
    app::App,
    gui::{link::Link, ui::AppWindow},
};

pub fn connect(window: &AppWindow, link: &Link) {
    screen::connect(window, link);
    coach::connect(window, link);
    dialogs::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App) {
    screen::show(window, app);
    coach::show(window, app);
    dialogs::show(window, app);
}
