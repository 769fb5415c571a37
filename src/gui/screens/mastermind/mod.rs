//! Mastermind's screens and dialogs.

mod coach;
mod dialogs;
mod duel;
mod lessons;
mod new_game;
mod notes;
mod picture;
mod review;
mod screen;
pub mod values;

use crate::{
    app::App,
    gui::{link::Link, ui::AppWindow},
};

pub fn connect(window: &AppWindow, link: &Link) {
    screen::connect(window, link);
    coach::connect(window, link);
    notes::connect(window, link);
    lessons::connect(window, link);
    review::connect(window, link);
    dialogs::connect(window, link);
    duel::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App) {
    screen::show(window, app);
    let picture = coach::show(window, app);
    notes::show(window, app, &picture);
    picture::show(window, app, &picture);
    lessons::show(window, app);
    review::show(window, app);
    dialogs::show(window, app);
    duel::show(window, app);
}
