//! The window's size, full screen, and whether it can be seen.

use slint::{ComponentHandle, LogicalSize, Window, platform::WindowEvent};

use crate::{
    gui::ui::{AppWindow, ShellAdapter},
    player::WindowSize,
};

/// `resized` gets each size that is worth keeping for the next start.
pub fn connect(window: &AppWindow, resized: impl Fn(WindowSize) + 'static) {
    let shell = window.global::<ShellAdapter>();
    let weak = window.as_weak();
    shell.on_resized(move |width, height| {
        if !weak.upgrade().is_some_and(|window| fills_screen(window.window())) {
            resized(WindowSize { width: width.round() as u16, height: height.round() as u16 });
        }
    });
    let weak = window.as_weak();
    shell.on_toggle_full_screen(move || {
        if let Some(window) = weak.upgrade() {
            window.window().set_fullscreen(!window.window().is_fullscreen());
        }
    });
    let weak = window.as_weak();
    shell.on_quit(move || {
        if let Some(window) = weak.upgrade() {
            window.window().dispatch_event(WindowEvent::CloseRequested);
        }
    });
}

pub fn restore_size(window: &AppWindow, saved: Option<WindowSize>) {
    if let Some(WindowSize { width, height }) = saved {
        let side = |pixels: u16| f32::from(pixels.clamp(320, 8192));
        window.window().set_size(LogicalSize::new(side(width), side(height)));
    }
}

/// Whether the player can see the window. The clock runs only then.
pub fn is_in_view(window: &AppWindow) -> bool {
    !window.window().is_minimized()
}

fn fills_screen(window: &Window) -> bool {
    window.is_fullscreen() || window.is_maximized()
}
