//! Card Match's screens and dialogs.

mod card_text;
mod decks;
mod dialogs;
mod folder;
mod new_game;
mod preview;
mod remarks;
mod review;
mod screen;
pub mod values;

pub use screen::ShownCards;

use crate::{
    app::App,
    gui::{link::Link, ui::AppWindow},
    session::Session,
};

pub fn connect(window: &AppWindow, link: &Link, session: &Session) {
    screen::connect(window, link);
    card_text::connect(window);
    new_game::connect(window, link);
    decks::connect(window, link, session.decks_folder());
    preview::connect(window, link);
    folder::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App, shown: &ShownCards) {
    screen::show(window, app, shown);
    review::show(window, app);
    dialogs::show(window, app);
    decks::show_progress(window, app);
}
