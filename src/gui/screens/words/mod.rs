//! My words: the players' own decks, the editor and practice.

mod built_in;
mod choosing;
mod decks;
mod dialogs;
mod editor;
mod folder;
mod practice;
mod preview;
mod remarks;

use crate::{
    app::{App, CardMatchDialog, DeckStep},
    gui::{link::Link, ui::AppWindow},
    session::Session,
};

pub fn connect(window: &AppWindow, link: &Link, session: &Session) {
    decks::connect(window, link, session.decks_folder());
    preview::connect(window, link);
    folder::connect(window, link);
    editor::connect(window, link);
    built_in::connect(window, link);
    practice::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App) {
    dialogs::show(window, app);
    decks::show_progress(window, app);
    practice::show(window, app);
}

/// `None` while My words is not open.
fn step(app: &App) -> Option<&DeckStep> {
    match app.dialog_of()? {
        CardMatchDialog::Decks(_, step) => Some(step),
        CardMatchDialog::NewGame(_) => None,
    }
}
