//! The list of decks.

use std::path::Path;

use slint::{ComponentHandle, SharedString};

use super::{choosing::choose, practice::standing, remarks};
use crate::{
    app::{App, DeckEvent, GameEvent, Purpose, Request},
    deal::DeckChoice,
    gui::{
        convert::{index, int, refill},
        link::Link,
        platform::file_dialog::Wanted,
        screens::card_match::values::deck_line,
        ui::{AppWindow, DeckStep, DeckTileLine, DecksAdapter},
    },
    store::{Bilingual, OwnDeck},
};

pub fn connect(window: &AppWindow, link: &Link, decks_folder: Option<&Path>) {
    let adapter = window.global::<DecksAdapter>();
    adapter.set_folder(decks_folder.unwrap_or(Path::new("")).display().to_string().into());
    adapter.on_open(link.sender(DeckEvent::ShowList));
    let in_row = |app: &App, row| Some(listed(app).nth(index(row))?.id);
    adapter.on_pick(
        link.finder(move |app, row| Some(DeckEvent::Pick(DeckChoice::Own(in_row(app, row)?)))),
    );
    adapter.on_practise(
        link.finder(move |app, row| Some(GameEvent::Start(Request::Practice(in_row(app, row)?)))),
    );
    adapter.on_edit(link.finder(move |app, row| in_row(app, row).map(DeckEvent::OpenEditor)));
    adapter.on_ask_create(link.sender(DeckEvent::AskCreate));
    adapter.on_name_deck(link.mapper(|name: SharedString| DeckEvent::Name(name.into())));
    adapter.on_remove(link.mapper(|with_photos| DeckEvent::Remove { with_photos }));
    let to_app = link.clone();
    adapter.on_paste(move |name, text| {
        to_app.send(DeckEvent::Paste { name: name.into(), text: text.into() });
    });
    let (link, weak) = (link.clone(), window.as_weak());
    adapter.on_browse(move |folder, title| {
        let Some(window) = weak.upgrade() else { return };
        let wanted = if folder { Wanted::Folder } else { Wanted::File };
        choose(&window, &link, Purpose::NewDeck, wanted, &title);
    });
}

/// The players' own decks, and then the built-in ones that this player has practised.
fn listed(app: &App) -> impl Iterator<Item = &OwnDeck> {
    let practised = Bilingual::practised(&app.profile().learnt);
    app.decks().list().decks.iter().chain(practised.map(Bilingual::deck).map(|own| own as &OwnDeck))
}

pub fn show_progress(window: &AppWindow, app: &App) {
    let adapter = window.global::<DecksAdapter>();
    let progress = app.decks().progress();
    adapter.set_done(progress.map_or(0, |progress| int(progress.done)));
    adapter.set_total(progress.map_or(0, |progress| int(progress.total)));
}

pub fn show_list(adapter: &DecksAdapter, app: &App, chosen: DeckChoice) {
    let line = |own: &OwnDeck| DeckTileLine {
        deck: deck_line(app, DeckChoice::Own(own.id)),
        standing: standing(app, own),
        can_be_edited: Bilingual::of(own.id).is_none(),
    };
    adapter.set_step(DeckStep::List);
    adapter.set_decks(refill(adapter.get_decks(), listed(app).map(line)));
    adapter.set_chosen(listed(app).position(|own| Some(own.id) == chosen.own_id()).map_or(-1, int));
    adapter.set_remarks(refill(adapter.get_remarks(), remarks::of_list(app.decks().list())));
}
