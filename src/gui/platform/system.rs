//! What the window needs from the system, and what to say when it is missing.

use super::quit::SaveOnExit;
use crate::panics::catch_panic;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("no display: start this from a desktop, or set DISPLAY or WAYLAND_DISPLAY")]
    NoDisplay,
    #[error("no fonts are installed: install any one (on Debian: apt install fonts-dejavu-core)")]
    NoFonts,
    #[error("the library {library} is missing: install it (on Debian: apt install {package})")]
    MissingLibrary { library: &'static str, package: &'static str },
    #[error(
        "no window could be opened: check that the desktop is running and that DISPLAY or \
         WAYLAND_DISPLAY names it ({0})"
    )]
    Window(String),
    #[error(
        "there is no desktop, and the screen could not be opened: check that /dev/dri or /dev/fb0 \
         exists, and that this user is in the groups video and input ({0})"
    )]
    Screen(String),
}

/// What winit says when it cannot load a library, that library, and its packages.
const LIBRARIES: [(&str, &str, &str); 2] = [
    (
        "xlib's shared libraries",
        "libX11, libX11-xcb, libXcursor or libXi",
        "libx11-6 libx11-xcb1 libxcursor1 libxi6",
    ),
    ("wayland library", "libwayland-client", "libwayland-client0"),
];

impl From<slint::PlatformError> for StartError {
    fn from(error: slint::PlatformError) -> Self {
        let text = error.to_string();
        match LIBRARIES.iter().find(|(complaint, ..)| text.contains(complaint)) {
            Some(&(_, library, package)) => Self::MissingLibrary { library, package },
            // The cause comes last, after the place in winit's source.
            None => Self::Window(text.rsplit(": ").next().unwrap_or_default().replace('\n', " ")),
        }
    }
}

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
