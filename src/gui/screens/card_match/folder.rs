//! The way through folders that stands in for a file dialog.

use std::path::PathBuf;

use slint::ComponentHandle;

use crate::{
    app::{App, CardMatchDialog, DeckEvent, DeckStep},
    gui::{
        convert::{index, int, refill},
        link::Link,
        ui::{AppWindow, FolderAdapter, FolderLine},
    },
    import::Folder,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<FolderAdapter>();
    let to_app = link.clone();
    adapter.on_start(move || to_app.send(DeckEvent::Browse(first_folder())));
    adapter.on_open(link.finder(|app, row| {
        let entry = open_folder(app)?.entries.get(index(row))?;
        let path = entry.path.clone();
        Some(if entry.is_folder { DeckEvent::Browse(path) } else { DeckEvent::Read(path) })
    }));
    let to_app = link.clone();
    adapter.on_up(move || {
        to_app.send_from(|app| Some(DeckEvent::Browse(open_folder(app)?.path.parent()?.into())));
    });
    let to_app = link.clone();
    adapter.on_take_pictures(move || {
        to_app.send_from(|app| Some(DeckEvent::Read(open_folder(app)?.path.clone())));
    });
}

fn open_folder(app: &App) -> Option<&Folder> {
    match app.dialog_of()? {
        CardMatchDialog::Decks(_, DeckStep::Folder(folder)) => Some(folder),
        _ => None,
    }
}

fn first_folder() -> PathBuf {
    directories::UserDirs::new().map_or_else(|| "/".into(), |folders| folders.home_dir().into())
}

pub fn show(adapter: &FolderAdapter, folder: &Folder) {
    adapter.set_path(folder.path.display().to_string().into());
    adapter.set_has_parent(folder.path.parent().is_some());
    adapter.set_complete(folder.complete);
    adapter.set_pictures(int(folder.pictures));
    let lines = folder
        .entries
        .iter()
        .map(|entry| FolderLine { name: entry.name().into(), is_folder: entry.is_folder });
    adapter.set_lines(refill(adapter.get_lines(), lines));
}
