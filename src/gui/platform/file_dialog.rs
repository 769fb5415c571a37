//! The system's dialog for choosing a file or a folder.

use std::{cell::Cell, path::PathBuf};

use rfd::AsyncFileDialog;
use slint::{ComponentHandle, winit_030::WinitWindowAccessor};

use crate::{
    app::{FileEvent, FileKind, FileRequest},
    gui::{link::Link, ui::AppWindow},
};

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
}

/// Opens the dialog, and sends what was chosen. While one is open, it does nothing. On a system
/// with no such dialog, the app's own list of folders opens.
pub fn choose(window: &AppWindow, link: Link, FileRequest { purpose, kind, title }: FileRequest) {
    if IS_OPEN.get() {
        return;
    }
    let dialog = AsyncFileDialog::new().set_title(title);
    // With a parent, it stays in front of the window.
    let Some(dialog) = window.window().with_winit_window(|parent| dialog.set_parent(parent)) else {
        link.send(FileEvent::Browse(PathBuf::new(), purpose));
        return;
    };
    let task = slint::spawn_local(async move {
        let chosen = match kind {
            FileKind::File => dialog.pick_file().await,
            FileKind::Folder => dialog.pick_folder().await,
            FileKind::NewFile(name) => dialog.set_file_name(name).save_file().await,
        };
        let event = match chosen {
            Some(file) => Some(FileEvent::Use(file.path().into(), purpose)),
            None if system_has_dialog().await => None,
            None => Some(FileEvent::Browse(PathBuf::new(), purpose)),
        };
        IS_OPEN.set(false);
        link.send_from(|_| event);
    });
    IS_OPEN.set(task.is_ok());
}

/// rfd tries the desktop's portal, then zenity. With neither, it answers as if the player had cancelled.
#[cfg(target_os = "linux")]
async fn system_has_dialog() -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let has_zenity = std::env::split_paths(&path).any(|folder| folder.join("zenity").is_file());
    has_zenity || portal_version().await.is_ok()
}

#[cfg(target_os = "linux")]
async fn portal_version() -> zbus::Result<u32> {
    let bus = zbus::Connection::session().await?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let chooser = zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.FileChooser").await?;
    chooser.get_property("version").await
}

#[cfg(not(target_os = "linux"))]
async fn system_has_dialog() -> bool {
    true
}
