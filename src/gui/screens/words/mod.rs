//! My words: the players' own decks, the editor and practice.

mod built_in;
mod choosing;
mod deck_page;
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
        ui::{AppWindow, PairField, WordPair, WordText},
    },
    language::LanguageTag,
    script::is_dense,
    words::{Deck, Field, Pair, Side},
};

pub fn connect(window: &AppWindow, link: &Link) {
    decks::connect(window, link);
    import::connect(window, link);
    folder::connect(window, link);
    editor::connect(window, link);
    built_in::connect(window, link);
    deck_page::connect(window, link);
    practice::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App) {
    match app.screen() {
        Screen::MyWords => decks::show(window, app),
        Screen::Import => import::show(window, app),
        Screen::Editor => editor::show(window, app),
        Screen::Deck => deck_page::show(window, app),
        Screen::Practice => practice::show(window, app),
        _ => {}
    }
    dialogs::show(window, app);
    decks::show_progress(window, app);
}

/// They are in the order of `Field::ALL`.
const FIELDS: [PairField; 4] =
    [PairField::First, PairField::Second, PairField::Reading, PairField::Note];

fn shown_field(field: Field) -> PairField {
    FIELDS[Field::ALL.iter().position(|&own| own == field).unwrap_or(0)]
}

fn word_text(text: &str, language: Option<LanguageTag>) -> WordText {
    WordText { text: text.into(), font: family_for(text, language), dense: is_dense(text) }
}

/// A single word is on both sides.
fn word_pair(pair: &Pair, deck: &Deck) -> WordPair {
    let [first, second] =
        Side::BOTH.map(|side| word_text(pair.word(side), deck.language(pair, side)));
    let extra = |field| word_text(pair.text(field), deck.language(pair, pair.read_side()));
    let picture = pair.picture_name().unwrap_or_default().into();
    WordPair { first, second, reading: extra(Field::Reading), note: extra(Field::Note), picture }
}
