//! The player's notes.

use slint::ComponentHandle;

use crate::{
    app::{App, MastermindEvent},
    gui::{
        convert::{index, int, refill},
        link::Link,
        ui::{AppWindow, Noted, NotesAdapter},
    },
    mastermind::{Colour, Column, Notes},
    player::ActiveGame,
    wording::Words,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<NotesAdapter>();
    adapter.on_toggle(link.sender(MastermindEvent::ToggleNotes));
    adapter.on_open(link.mapper(|column| MastermindEvent::OpenNotes(index(column))));
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<NotesAdapter>();
    let series = app.game().filter(|game| !game.game_has_ended()).and_then(ActiveGame::series);
    let column = app.notes_column();
    adapter.set_on(column.is_some());
    let with_hints = app.known_so_far().filter(|_| column.is_none());
    let notes = series.map(|series| with_hints.as_ref().unwrap_or(&series.notes));
    adapter.set_any(notes.is_some_and(|notes| !notes.is_empty()));
    adapter.set_with_hints(notes != series.map(|series| &series.notes));
    let Some((series, notes)) = series.zip(notes).filter(|_| adapter.get_any() || adapter.get_on())
    else {
        return;
    };

    let rules = series.game().rules();
    let words = Words::for_rules(app.language(), rules);
    let columns = || (0..rules.holes().into()).map(Column::Hole).chain([Column::Code]);
    let column = column.unwrap_or(Column::Hole(series.draft().cursor()));
    let all = columns().flat_map(|column| {
        Colour::first(rules.colours()).map(move |colour| noted(notes, column, colour))
    });
    adapter.set_column(columns().position(|other| other == column).map_or(0, int));
    adapter.set_notes(refill(adapter.get_notes(), all));
    adapter.set_all_in_words(words.notes(rules, notes.facts()).into());
    adapter.set_column_in_words(words.notes(rules, &notes.in_column(column)).into());
}

/// A colour that is out of the code is out of each hole.
fn noted(notes: &Notes, column: Column, colour: Colour) -> Noted {
    match (column, notes.is_in_code(colour)) {
        (_, Some(false)) => Noted::Out,
        (Column::Hole(hole), _) if notes.is_crossed(hole, colour) => Noted::Out,
        (Column::Code, Some(true)) => Noted::InCode,
        _ => Noted::Nothing,
    }
}
