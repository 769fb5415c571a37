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
    gui::{
        link::Link,
        platform::fonts::family_for,
        ui::{AppWindow, WordPair},
    },
    language::SideLanguages,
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

fn word_pair(words: &[String; 2], picture: Option<&str>, languages: SideLanguages) -> WordPair {
    WordPair {
        first: words[0].as_str().into(),
        second: words[1].as_str().into(),
        first_font: family_for(&words[0], languages[0]),
        second_font: family_for(&words[1], languages[1]),
        picture: picture.unwrap_or_default().into(),
    }
}
