//! The system's dialog for choosing a file or a folder.

use std::{cell::Cell, path::PathBuf};

use rfd::AsyncFileDialog;
use slint::{ComponentHandle, winit_030::WinitWindowAccessor};

use crate::gui::ui::AppWindow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    File,
    Folder,
    /// To be written. With the name that is offered.
    NewFile(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no such dialog.
    NoDialog,
}

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
}

/// Opens the dialog, and calls `answered` when it closes. While one is open, it does nothing.
pub fn choose(
    window: &AppWindow,
    wanted: Wanted,
    title: &str,
    answered: impl FnOnce(Answer) + 'static,
) {
    if IS_OPEN.get() {
        return;
    }
    let dialog = AsyncFileDialog::new().set_title(title);
    // With a parent, it stays in front of the window.
    let Some(dialog) = window.window().with_winit_window(|parent| dialog.set_parent(parent)) else {
        answered(Answer::NoDialog);
        return;
    };
    let task = slint::spawn_local(async move {
        let chosen = match wanted {
            Wanted::File => dialog.pick_file().await,
            Wanted::Folder => dialog.pick_folder().await,
            Wanted::NewFile(name) => dialog.set_file_name(name).save_file().await,
        };
        let answer = match chosen {
            Some(file) => Answer::Chosen(file.path().into()),
            None if system_has_dialog().await => Answer::Cancelled,
            None => Answer::NoDialog,
        };
        IS_OPEN.set(false);
        answered(answer);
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
