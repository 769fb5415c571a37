//! Which of Card Match's dialogs is open.

use slint::ComponentHandle;

use super::{decks, folder, new_game, preview};
use crate::{
    app::{App, CardMatchDialog, DeckStep},
    deal::{DeckChoice, DeckId},
    gui::{
        screens::profiles::name_fault,
        ui::{AppWindow, CardMatchAdapter, CardMatchPopup, DecksAdapter},
    },
};

pub fn show(window: &AppWindow, app: &App) {
    window.global::<CardMatchAdapter>().set_popup(match app.dialog_of() {
        None => CardMatchPopup::None,
        Some(CardMatchDialog::NewGame(form)) => new_game::show(window, app, form),
        Some(CardMatchDialog::Decks(form, step)) => show_step(window, app, form.deck, step),
    });
}

fn show_step(window: &AppWindow, app: &App, chosen: DeckChoice, step: &DeckStep) -> CardMatchPopup {
    let adapter = window.global::<DecksAdapter>();
    let show_name = |id: DeckId| {
        adapter.set_name(app.decks().find(id).map_or("", |own| &own.name).into());
    };
    match step {
        DeckStep::List => {
            decks::show_list(&adapter, app, chosen);
            CardMatchPopup::Decks
        }
        DeckStep::Folder(open) => {
            folder::show(&window.global(), open);
            CardMatchPopup::Folder
        }
        DeckStep::Reading(_) => {
            preview::show_reading(&adapter);
            CardMatchPopup::Preview
        }
        DeckStep::Preview(preview) => {
            preview::show(&adapter, preview);
            CardMatchPopup::Preview
        }
        DeckStep::Refused(fault) => {
            preview::show_refusal(&adapter, fault);
            CardMatchPopup::Preview
        }
        DeckStep::NameTaken(preview) => {
            adapter.set_name(preview.namesake.as_ref().map_or("", |old| &old.name).into());
            CardMatchPopup::NameTaken
        }
        DeckStep::Rename(id, fault) => {
            show_name(*id);
            adapter.set_name_fault(name_fault(*fault));
            CardMatchPopup::RenameDeck
        }
        DeckStep::Remove(id) => {
            show_name(*id);
            CardMatchPopup::RemoveDeck
        }
    }
}
