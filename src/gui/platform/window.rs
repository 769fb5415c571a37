//! The window's size, full screen, and whether it can be seen.

use std::cell::Cell;

use slint::{ComponentHandle, LogicalSize, Window, winit_030::WinitWindowAccessor};

use crate::{
    gui::ui::{AppWindow, ShellAdapter},
    player::WindowSize,
};

thread_local! {
    static HAD_FOCUS: Cell<bool> = const { Cell::new(false) };
}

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
}

pub fn restore_size(window: &AppWindow, saved: Option<WindowSize>) {
    if let Some(WindowSize { width, height }) = saved {
        let side = |pixels: u16| f32::from(pixels.clamp(320, 8192));
        window.window().set_size(LogicalSize::new(side(width), side(height)));
    }
}

/// Whether the player can see the window. The clock runs only then.
pub fn is_in_view(window: &AppWindow) -> bool {
    let window = window.window();
    let asked = window.with_winit_window(|native| match native.is_minimized() {
        // Hide on macOS does not minimise.
        Some(minimised) => !minimised && native.is_visible() != Some(false),
        // Wayland never tells, so the focus stands in. With no keyboard, no window ever has it.
        None => native.has_focus() || !HAD_FOCUS.get(),
    });
    asked.unwrap_or_else(|| !window.is_minimized())
}

pub(super) fn note_focus() {
    HAD_FOCUS.set(true);
}

fn fills_screen(window: &Window) -> bool {
    window.is_fullscreen() || window.is_maximized()
}
