//! Saves when it is the system that ends the program.
//!
//! Where it can, this ends the event loop, and the usual save follows. Where the program ends
//! with the loop still running, it saves on the spot.

#[cfg(unix)]
mod signals;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
pub mod x11;

use std::cell::OnceCell;

use slint::winit_030::{CustomApplicationHandler, EventResult, winit::event_loop::ActiveEventLoop};

use crate::gui::ui::AppWindow;

thread_local! {
    /// Only the window's thread has it.
    static SAVE: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

/// `save` waits until all is saved. It may be called more than once.
pub fn connect(#[cfg_attr(unix, expect(unused))] window: &AppWindow, save: impl Fn() + 'static) {
    SAVE.with(|cell| {
        cell.get_or_init(|| Box::new(save));
    });
    #[cfg(unix)]
    signals::watch();
    #[cfg(windows)]
    windows::watch(window);
}

/// On macOS, Quit and logging out end the program from inside the event loop, which never returns.
pub struct SaveOnExit;

impl CustomApplicationHandler for SaveOnExit {
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        save_now();
        EventResult::Propagate
    }
}

fn save_now() {
    SAVE.with(|cell| {
        if let Some(save) = cell.get() {
            save();
        }
    });
}

/// For any thread. A loop that has not begun yet ends as soon as it does.
fn end_event_loop() {
    // These fail only when the loop has ended already.
    let _ = slint::invoke_from_event_loop(|| {
        let _ = slint::quit_event_loop();
    });
}
