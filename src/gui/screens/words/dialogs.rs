//! Which dialog of My words is open.

use slint::ComponentHandle;

use super::{built_in, deck_page, editor, folder, import};
use crate::{
    app::{App, Cell, WordsDialog},
    gui::{
        screens::profiles::name_fault,
        ui::{AppWindow, DeckPageAdapter, DecksAdapter, WordsPopup},
    },
    words::Side,
};

pub fn show(window: &AppWindow, app: &App) {
    let popup = app.dialog_of().map_or(WordsPopup::None, |dialog| fill(window, app, dialog));
    window.global::<DecksAdapter>().set_popup(popup);
}

fn fill(window: &AppWindow, app: &App, dialog: &WordsDialog) -> WordsPopup {
    let adapter = window.global::<DecksAdapter>();
    match *dialog {
        WordsDialog::Folder(ref open, purpose) => {
            folder::show(&window.global(), open, purpose);
            WordsPopup::Folder
        }
        WordsDialog::BuiltIn(choice) => {
            built_in::show(&window.global(), app, choice);
            WordsPopup::BuiltIn
        }
        WordsDialog::NameTaken(ref name) => {
            adapter.set_name(name.into());
            WordsPopup::NameTaken
        }
        WordsDialog::Name(id, fault) => {
            let deck = id.and_then(|id| app.decks().find(id));
            adapter.set_name(deck.map_or("", |deck| &deck.name).into());
            adapter.set_name_fault(name_fault(fault));
            WordsPopup::Name
        }
        WordsDialog::Remove(id) => {
            let deck = app.decks().find(id);
            adapter.set_name(deck.map_or("", |deck| &deck.name).into());
            WordsPopup::Remove
        }
        WordsDialog::Language(side) => {
            editor::show_asked(window, app, Cell::word(0, side));
            WordsPopup::Language
        }
        WordsDialog::Word(cell) => {
            editor::show_asked(window, app, cell);
            WordsPopup::Word
        }
        WordsDialog::Picture(row) => {
            editor::show_asked(window, app, Cell::word(row, Side::First));
            WordsPopup::Picture
        }
        WordsDialog::Find => WordsPopup::Find,
        WordsDialog::Column(column) => {
            import::show_asked(&window.global(), column);
            WordsPopup::Column
        }
        WordsDialog::Direction(deck, _) => {
            deck_page::show_direction(&window.global(), app, deck);
            WordsPopup::Direction
        }
        WordsDialog::Stretch => WordsPopup::Stretch,
        WordsDialog::TestDate => WordsPopup::TestDate,
        WordsDialog::Paper => WordsPopup::Paper,
        WordsDialog::NothingToAsk(aim) => {
            window.global::<DeckPageAdapter>().set_aim(deck_page::shown_aim(aim));
            WordsPopup::NothingToAsk
        }
    }
}
