//! What the window needs from a desktop.

use super::{error::StartError, quit::SaveOnExit};
use crate::panics::catch_panic;

/// Starts Slint's back end for a desktop.
pub fn start() -> Result<(), StartError> {
    check()?;
    let select = || {
        slint::BackendSelector::new()
            .backend_name("winit".into())
            .with_winit_custom_application_handler(SaveOnExit)
            .select()
    };
    // Slint panics on a fontconfig that has no font at all. Asking fontconfig first would
    // double the cost of loading it, so that one panic is caught instead.
    match catch_panic(select) {
        // Names the desktop entry, where Wayland and X11 find the icon.
        Ok(started) => Ok(started.and_then(|()| slint::set_xdg_app_id(env!("CARGO_PKG_NAME")))?),
        Err(panic) if panic.contains("fontconfig.rs") => Err(StartError::NoFonts),
        Err(panic) => Err(StartError::Window(panic.replace('\n', " "))),
    }
}

/// Looks for what winit would panic over.
#[cfg(target_os = "linux")]
fn check() -> Result<(), StartError> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let missing = |library, package| Err(StartError::MissingLibrary { library, package });
    let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !wayland && !is_set("DISPLAY") {
        Err(StartError::NoDisplay)
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        missing("libxkbcommon.so", "libxkbcommon0")
    } else if !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        missing("libxkbcommon-x11.so", "libxkbcommon-x11-0")
    } else {
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
fn check() -> Result<(), StartError> {
    Ok(())
}
