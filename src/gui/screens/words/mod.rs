//! My words: the players' own decks, the editor and practice.

mod built_in;
mod choosing;
mod decks;
mod dialogs;
mod editor;
mod folder;
mod import;
mod practice;
mod remarks;

use crate::{
    app::{App, Screen},
    gui::{
        link::Link,
        platform::fonts::family_for,
        ui::{AppWindow, WordPair},
    },
    words::{BySide, Languages, Pair},
};

pub fn connect(window: &AppWindow, link: &Link) {
    decks::connect(window, link);
    import::connect(window, link);
    folder::connect(window, link);
    editor::connect(window, link);
    built_in::connect(window, link);
    practice::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App) {
    match app.screen() {
        Screen::MyWords => decks::show(window, app),
        Screen::Import => import::show(window, app),
        Screen::Editor => editor::show(window, app),
        Screen::Practice => practice::show(window, app),
        _ => {}
    }
    dialogs::show(window, app);
    decks::show_progress(window, app);
}

fn word_pair(words: BySide<&str>, pair: &Pair, languages: Languages) -> WordPair {
    WordPair {
        first: words.first.into(),
        second: words.second.into(),
        first_font: family_for(words.first, languages.first),
        second_font: family_for(words.second, languages.second),
        picture: pair.picture_name().unwrap_or_default().into(),
    }
}
