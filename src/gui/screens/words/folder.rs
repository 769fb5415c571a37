//! The way through folders that stands in for a file dialog.

use slint::ComponentHandle;

use crate::{
    app::{App, FileEvent, Purpose, WordsDialog},
    gui::{
        convert::{index, int, refill},
        link::Link,
        ui::{AppWindow, FolderAdapter, FolderLine, FolderLineKind, FolderPurpose},
    },
    import::{EntryKind, Folder},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<FolderAdapter>();
    adapter.on_open(link.with_app_and_value(|app, row| {
        let (folder, purpose) = open_folder(app)?;
        let entry = folder.entries.get(index(row))?;
        let event = if entry.kind == EntryKind::File { FileEvent::Use } else { FileEvent::Browse };
        Some(event(entry.path.clone(), purpose))
    }));
    adapter.on_up(link.with_app(|app| {
        let (folder, purpose) = open_folder(app)?;
        Some(FileEvent::Browse(folder.parent.clone()?, purpose))
    }));
    adapter.on_take_folder(link.with_app(|app| {
        let (folder, purpose) = open_folder(app)?;
        let event = if is_list_of_drives(folder) { FileEvent::Browse } else { FileEvent::Use };
        (!folder.is_pending).then(|| event(folder.path.clone(), purpose))
    }));
}

fn open_folder(app: &App) -> Option<(&Folder, Purpose)> {
    let WordsDialog::Folder(folder, purpose) = app.dialog_of()? else { return None };
    Some((folder, *purpose))
}

fn is_list_of_drives(folder: &Folder) -> bool {
    folder.path.as_os_str().is_empty() && !folder.is_pending
}

pub fn show(adapter: &FolderAdapter, folder: &Folder, purpose: Purpose) {
    adapter.set_purpose(match purpose {
        Purpose::NewDeck => FolderPurpose::NewDeck,
        Purpose::Picture(_) => FolderPurpose::Picture,
        Purpose::Print(_) => FolderPurpose::Page,
        Purpose::Export => FolderPurpose::ExportDeck,
    });
    adapter.set_path(folder.title.as_str().into());
    adapter.set_lists_drives(is_list_of_drives(folder));
    adapter.set_has_parent(folder.parent.is_some());
    adapter.set_complete(folder.complete);
    adapter.set_pictures(int(folder.pictures));
    let lines = folder.entries.iter().map(|entry| FolderLine {
        name: entry.name().into(),
        kind: match entry.kind {
            EntryKind::File => FolderLineKind::File,
            EntryKind::Folder => FolderLineKind::Folder,
            EntryKind::Drive => FolderLineKind::Drive,
            EntryKind::DecksFolder => FolderLineKind::DecksFolder,
        },
    });
    adapter.set_lines(refill(adapter.get_lines(), lines));
}
