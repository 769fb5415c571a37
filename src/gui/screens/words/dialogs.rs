//! Which dialog of My words is open.

use slint::ComponentHandle;

use super::{built_in, decks, editor, folder, preview};
use crate::{
    app::{App, CardMatchDialog, Cell, DeckStep},
    deal::DeckChoice,
    gui::{
        screens::profiles::name_fault,
        ui::{AppWindow, DecksAdapter, WordsPopup},
    },
};

pub fn show(window: &AppWindow, app: &App) {
    window.global::<DecksAdapter>().set_popup(match app.dialog_of() {
        Some(CardMatchDialog::Decks(form, step)) => show_step(window, app, form.deck, step),
        Some(CardMatchDialog::NewGame(_)) | None => WordsPopup::None,
    });
}

fn show_step(window: &AppWindow, app: &App, chosen: DeckChoice, step: &DeckStep) -> WordsPopup {
    let adapter = window.global::<DecksAdapter>();
    match step {
        DeckStep::List => {
            decks::show_list(&adapter, app, chosen);
            WordsPopup::Decks
        }
        DeckStep::Folder(open, purpose) => {
            folder::show(&window.global(), open, *purpose);
            WordsPopup::Folder
        }
        DeckStep::Reading(_) => {
            preview::show_reading(&adapter);
            WordsPopup::Preview
        }
        DeckStep::Preview(preview) => {
            preview::show(&adapter, preview);
            WordsPopup::Preview
        }
        DeckStep::Refused(fault) => {
            preview::show_refusal(&adapter, fault);
            WordsPopup::Preview
        }
        DeckStep::NameTaken(preview) => {
            adapter.set_name(preview.namesake.as_ref().map_or("", |old| &old.name).into());
            WordsPopup::NameTaken
        }
        DeckStep::Name(id, fault) => {
            let own = id.and_then(|id| app.decks().find(id));
            adapter.set_name(own.map_or("", |own| &own.name).into());
            adapter.set_name_fault(name_fault(*fault));
            WordsPopup::Name
        }
        DeckStep::Remove(id) => {
            let own = app.decks().find(*id);
            adapter.set_name(own.map_or("", |own| &own.name).into());
            adapter.set_has_photos(
                own.is_some_and(|own| own.text.rows.iter().any(|row| row.picture.is_some())),
            );
            WordsPopup::Remove
        }
        DeckStep::Editor => {
            editor::show(window, app, None);
            WordsPopup::Editor
        }
        &DeckStep::Language(side) => {
            editor::show(window, app, Some(Cell { row: 0, side }));
            WordsPopup::Language
        }
        &DeckStep::Word(cell) => {
            editor::show(window, app, Some(cell));
            WordsPopup::Word
        }
        DeckStep::BuiltIn(choice) => {
            built_in::show(&window.global(), app, *choice);
            WordsPopup::BuiltIn
        }
    }
}
