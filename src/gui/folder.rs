//! The way through folders that stands in for a file dialog.

use std::path::PathBuf;

use slint::ComponentHandle;

use super::{
    Link,
    convert::{index, refill},
    ui::{AppWindow, FolderAdapter, FolderLine},
};
use crate::{
    app::{App, DeckEvent, DeckStep, Dialog, Event},
    import::Folder,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<FolderAdapter>();
    let to_app = link.clone();
    adapter.on_start(move || to_app.send(Event::Deck(DeckEvent::Browse(first_folder()))));
    let to_app = link.clone();
    adapter.on_open(move |row| {
        send(&to_app, |folder| {
            let entry = folder.entries.get(index(row))?;
            let path = entry.path.clone();
            Some(if entry.is_folder {
                DeckEvent::Browse(path)
            } else {
                DeckEvent::Read(path, None)
            })
        });
    });
    let to_app = link.clone();
    adapter.on_up(move || {
        send(&to_app, |folder| Some(DeckEvent::Browse(folder.path.parent()?.into())))
    });
    let to_app = link.clone();
    adapter.on_take_pictures(move || {
        send(&to_app, |folder| Some(DeckEvent::Read(folder.path.clone(), None)))
    });
}

fn send(link: &Link, event: impl FnOnce(&Folder) -> Option<DeckEvent>) {
    link.send_from(|app| event(open_folder(app)?).map(Event::Deck));
}

fn open_folder(app: &App) -> Option<&Folder> {
    match app.dialog()? {
        Dialog::Decks(_, DeckStep::Folder(folder)) => Some(folder),
        _ => None,
    }
}

fn first_folder() -> PathBuf {
    directories::UserDirs::new().map_or_else(|| "/".into(), |folders| folders.home_dir().into())
}

pub fn show(window: &AppWindow, app: &App) {
    let Some(folder) = open_folder(app) else { return };
    let adapter = window.global::<FolderAdapter>();
    adapter.set_path(folder.path.display().to_string().into());
    adapter.set_has_parent(folder.path.parent().is_some());
    adapter.set_complete(folder.complete);
    let lines = folder
        .entries
        .iter()
        .map(|entry| FolderLine { name: entry.name().into(), is_folder: entry.is_folder });
    adapter.set_lines(refill(adapter.get_lines(), lines));
}
