//! Shrinks a window that opens too large, as when its size was saved on a larger screen.

use std::time::Duration;

use slint::{
    ComponentHandle,
    winit_030::{
        WinitWindowAccessor,
        winit::{
            dpi::{PhysicalPosition, PhysicalSize},
            window::Window,
        },
    },
};

use crate::gui::ui::AppWindow;

/// In logical pixels: room for a title bar and a task bar. winit does not know the free area.
const BARS: f64 = 80.0;

#[derive(Default)]
pub struct Fit {
    done: bool,
}

impl Fit {
    /// To be called at each new size. It acts once, when the window is first an ordinary one.
    pub fn once(&mut self, window: &AppWindow) {
        if self.done || window.window().is_fullscreen() {
            return;
        }
        self.done = true;
        let weak = window.as_weak();
        // Later, since Slint has yet to take the size that is being reported.
        slint::Timer::single_shot(Duration::ZERO, move || {
            let Some(window) = weak.upgrade() else { return };
            if let Some(size) = window.window().with_winit_window(make_room).flatten() {
                window.window().set_size(slint::PhysicalSize::new(size.width, size.height));
            }
        });
    }
}

/// If the window is too large, moves it to the top of its screen, and gives the size that fits.
fn make_room(window: &Window) -> Option<PhysicalSize<u32>> {
    // Wayland names no screen before the first frame.
    let largest = || window.available_monitors().max_by_key(|screen| screen.size().height);
    let screen = window.current_monitor().or_else(largest)?;
    let bars = (BARS * window.scale_factor()) as u32;
    let (width, height) = (screen.size().width, screen.size().height.checked_sub(bars)?);
    let size = window.inner_size();
    if window.is_maximized() || (size.width <= width && size.height <= height) {
        return None;
    }
    let fitted = PhysicalSize::new(size.width.min(width), size.height.min(height));
    let corner = screen.position();
    let left = corner.x.saturating_add_unsigned((width - fitted.width) / 2);
    window.set_outer_position(PhysicalPosition::new(left, corner.y));
    Some(fitted)
}
