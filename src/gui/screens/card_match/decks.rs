//! The list of the player's own decks.

use std::path::Path;

use slint::{ComponentHandle, SharedString};

use super::{remarks, values::deck_line};
use crate::{
    app::{App, DeckEvent},
    deal::DeckChoice,
    gui::{
        convert::{index, int, refill},
        link::Link,
        platform::file_dialog::{self, Answer, Wanted},
        ui::{AppWindow, DeckStep, DecksAdapter, FolderAdapter},
    },
};

pub fn connect(window: &AppWindow, link: &Link, decks_folder: Option<&Path>) {
    let adapter = window.global::<DecksAdapter>();
    adapter.set_folder(decks_folder.unwrap_or(Path::new("")).display().to_string().into());
    adapter.on_open(link.sender(DeckEvent::ShowList));
    let in_row = |app: &App, row| choices(app).nth(index(row));
    let own_in_row = move |app: &App, row| in_row(app, row)?.own_id();
    adapter.on_pick(link.finder(move |app, row| in_row(app, row).map(DeckEvent::Pick)));
    adapter
        .on_ask_rename(link.finder(move |app, row| own_in_row(app, row).map(DeckEvent::AskRename)));
    adapter
        .on_ask_remove(link.finder(move |app, row| own_in_row(app, row).map(DeckEvent::AskRemove)));
    adapter.on_rename(link.mapper(|name: SharedString| DeckEvent::Rename(name.into())));
    adapter.on_remove(link.sender(DeckEvent::Remove));
    let (link, weak) = (link.clone(), window.as_weak());
    adapter.on_browse(move |folder, title| {
        let Some(window) = weak.upgrade() else { return };
        let (link, weak) = (link.clone(), weak.clone());
        let wanted = if folder { Wanted::Folder } else { Wanted::File };
        file_dialog::choose(&window, wanted, &title, move |answer| match answer {
            Answer::Chosen(path) => link.send(DeckEvent::Read(path)),
            Answer::Cancelled => {}
            Answer::NoDialog => {
                if let Some(window) = weak.upgrade() {
                    window.global::<FolderAdapter>().invoke_start();
                }
            }
        });
    });
}

/// In the order of the list.
fn choices(app: &App) -> impl Iterator<Item = DeckChoice> {
    app.decks().list().decks.iter().map(|own| DeckChoice::Own(own.id))
}

pub fn show_progress(window: &AppWindow, app: &App) {
    let adapter = window.global::<DecksAdapter>();
    let progress = app.decks().progress();
    adapter.set_done(progress.map_or(0, |progress| int(progress.done)));
    adapter.set_total(progress.map_or(0, |progress| int(progress.total)));
}

pub fn show_list(adapter: &DecksAdapter, app: &App, chosen: DeckChoice) {
    let line = |choice| deck_line(app, choice);
    adapter.set_step(DeckStep::List);
    adapter.set_decks(refill(adapter.get_decks(), choices(app).map(line)));
    adapter.set_chosen(choices(app).position(|choice| choice == chosen).map_or(-1, int));
    adapter.set_remarks(refill(adapter.get_remarks(), remarks::of_list(app.decks().list())));
}
