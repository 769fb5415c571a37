//! The screens and dialogs, named as in `ui/`. Each has a `connect`, which turns its callbacks
//! into events, and a `show`, which copies the app's state into its adapter.

mod card_match;
mod game;
mod mastermind;
mod profiles;
mod records;
mod shell;
mod words;

use std::cell::Cell;

use super::{art, link::Link, ui::AppWindow};
use crate::{app::App, language::Language, session::Session};

/// What is on the screen, as far as it would be costly to set again.
#[derive(Default)]
pub struct Screens {
    language: Cell<Option<Language>>,
    cards: card_match::ShownCards,
}

impl Screens {
    pub fn connect(window: &AppWindow, link: &Link, session: &Session) -> Self {
        shell::connect(window, link);
        art::connect(window, link, session.pictures().clone());
        game::connect(window, link);
        mastermind::connect(window, link);
        card_match::connect(window, link);
        words::connect(window, link);
        profiles::connect(window, link);
        records::connect(window, link);
        Self::default()
    }

    pub fn show(&self, window: &AppWindow, app: &App) {
        if self.language.replace(Some(app.language())) != Some(app.language()) {
            // A test holds that every language is bundled. Without one, English would stay.
            let _ = slint::select_bundled_translation(app.language().code());
        }
        art::show(window, app);
        shell::show(window, app);
        mastermind::show(window, app);
        card_match::show(window, app, &self.cards);
        words::show(window, app);
        game::show(window, app);
        profiles::show(window, app);
        records::show(window, app);
    }
}
