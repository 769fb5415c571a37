//! Card Match's screens and dialogs.

mod card_text;
mod new_game;
mod review;
mod screen;
pub mod values;

pub use screen::ShownCards;
use slint::ComponentHandle;

use crate::{
    app::{App, CardMatchDialog},
    gui::{
        link::Link,
        ui::{AppWindow, CardMatchAdapter, CardMatchPopup},
    },
};

pub fn connect(window: &AppWindow, link: &Link) {
    screen::connect(window, link);
    card_text::connect(window);
    new_game::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App, shown: &ShownCards) {
    screen::show(window, app, shown);
    review::show(window, app);
    window.global::<CardMatchAdapter>().set_popup(match app.dialog_of() {
        Some(CardMatchDialog::NewGame(form)) => new_game::show(window, app, form),
        None => CardMatchPopup::None,
    });
}
