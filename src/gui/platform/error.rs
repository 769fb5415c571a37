//! What to say when there can be no window.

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
    #[error("the connection to the desktop was lost: start the game again to go on")]
    DisplayLost,
    #[error(
        "this display reports no refresh rate, and the window cannot be drawn without one: choose \
         a rate in the system's display settings, or install the display's driver"
    )]
    NoRefreshRate,
    #[error("the window failed: start the game again to go on, and please report this ({0})")]
    Panicked(String),
}

impl StartError {
    pub fn of_panic(panic: &str) -> Self {
        if super::refresh_rate::is_cause_of(panic) {
            Self::NoRefreshRate
        } else {
            Self::Panicked(panic.replace('\n', " "))
        }
    }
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
        // This is all that winit says when a Wayland compositor goes away.
        if text.contains("Exit Failure") {
            return Self::DisplayLost;
        }
        match LIBRARIES.iter().find(|(complaint, ..)| text.contains(complaint)) {
            Some(&(_, library, package)) => Self::MissingLibrary { library, package },
            // The cause comes last, after the place in winit's source.
            None => Self::Window(text.rsplit(": ").next().unwrap_or_default().replace('\n', " ")),
        }
    }
}
