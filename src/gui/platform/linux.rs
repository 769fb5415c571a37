//! Starts what is only for X11, or only for Wayland.

use slint::winit_030::{
    invoke_from_active_event_loop,
    winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
};

use super::quit;

pub fn connect() {
    // This fails only with no event loop, and so with no display.
    let _ = invoke_from_active_event_loop(move |event_loop| {
        if let Ok(RawDisplayHandle::Xlib(handle)) =
            event_loop.display_handle().map(|handle| handle.as_raw())
            && let Some(display) = handle.display
        {
            quit::x11::watch(display);
        }
    });
}
