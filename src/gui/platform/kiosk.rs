//! The screen and the touches of a device with no desktop.

use std::{cell::OnceCell, fs, io, rc::Rc};

use fontique::{Collection, CollectionOptions};
use input::event::{
    TouchEvent,
    touch::{TouchEventPosition, TouchEventSlot},
};
use slint::{BackendSelector, ComponentHandle, LogicalPosition, PlatformError, Weak, Window};
use tempfile::TempDir;

use super::{
    error::StartError,
    fingers::{Touch, TouchHandler},
};
use crate::{gui::ui::AppWindow, panics::catch_panic};

pub struct Kiosk {
    /// The back end must have its hook before there can be a window.
    target: Rc<OnceCell<Target>>,
    _fonts: Option<TempDir>,
}

/// Where the touches go.
struct Target {
    window: Weak<AppWindow>,
    on_touch: TouchHandler,
}

impl Kiosk {
    /// To be called while the program has one thread.
    pub fn start() -> Result<Self, StartError> {
        let fonts = lend_font().map_err(|_| StartError::NoFonts)?;
        let target = Rc::new(OnceCell::<Target>::new());
        let hook_target = target.clone();
        BackendSelector::new()
            .backend_name("linuxkms".into())
            .with_libinput_event_hook(move |event| {
                let input::Event::Touch(event) = event else { return false };
                if let Some(target) = hook_target.get() {
                    touch(target, event);
                }
                true
            })
            .select()
            .map_err(Self::fault)?;
        Ok(Self { target, _fonts: fonts })
    }

    pub fn connect(&self, window: &AppWindow, on_touch: TouchHandler) {
        self.target.get_or_init(|| Target { window: window.as_weak(), on_touch });
    }

    pub fn fault(error: PlatformError) -> StartError {
        StartError::Screen(error.to_string().replace('\n', " "))
    }
}

fn touch(target: &Target, event: &TouchEvent) {
    let Some(window) = target.window.upgrade() else { return };
    let window = window.window();
    let (id, touch) = match event {
        TouchEvent::Down(down) => (down.seat_slot(), Touch::Down(position(window, down))),
        TouchEvent::Motion(motion) => (motion.seat_slot(), Touch::Moved(position(window, motion))),
        TouchEvent::Up(up) => (up.seat_slot(), Touch::Up),
        TouchEvent::Cancel(cancel) => (cancel.seat_slot(), Touch::Cancelled),
        _ => return,
    };
    (target.on_touch)(id.into(), touch);
}

fn position(window: &Window, event: &impl TouchEventPosition) -> LogicalPosition {
    let (x, y) =
        (event.x_transformed(window.size().width), event.y_transformed(window.size().height));
    LogicalPosition::new(x as f32 / window.scale_factor(), y as f32 / window.scale_factor())
}

/// Slint panics on a fontconfig that has no font, so such a one is given the built-in typeface.
#[allow(unsafe_code, reason = "fontconfig can be told of a folder only through the environment")]
fn lend_font() -> io::Result<Option<TempDir>> {
    if catch_panic(|| Collection::new(CollectionOptions { shared: false, system_fonts: true }))
        .is_ok()
    {
        return Ok(None);
    }
    let folder = tempfile::tempdir()?;
    let config = folder.path().join("fonts.conf");
    let text = r#"<fontconfig><dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>"#;
    fs::write(&config, text)?;
    fs::write(folder.path().join("inter.ttf"), damascene_fonts_inter::INTER_VARIABLE)?;
    // SAFETY: no other thread has been started.
    unsafe { std::env::set_var("FONTCONFIG_FILE", config) };
    Ok(Some(folder))
}
