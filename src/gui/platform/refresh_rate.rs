//! Displays that report 0 or 1 Hz, which on Windows both mean "the hardware's default rate":
//! see `dmDisplayFrequency` in Microsoft's page on `DEVMODEW`.
//!
//! Slint 1.18 takes the number as it is. At 1 it draws one frame a second, so the frames are asked
//! for here. At 0 it divides by zero, which no call can prevent, so the player is told.

use std::time::Duration;

use slint::{
    ComponentHandle, Timer, TimerMode,
    winit_030::{WinitWindowAccessor, winit::window::Window},
};

use crate::gui::ui::AppWindow;

const FRAME: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Pacer(Timer);

impl Pacer {
    /// Call it whenever the window may have come onto another display.
    pub fn follow(&self, window: &AppWindow) {
        let millihertz = |native: &Window| native.current_monitor()?.refresh_rate_millihertz();
        if window.window().with_winit_window(millihertz).flatten().is_none_or(|rate| rate > 1000) {
            return self.0.stop();
        }
        let weak = window.as_weak();
        self.0.start(TimerMode::Repeated, FRAME, move || {
            if let Some(window) = weak.upgrade() {
                window.window().with_winit_window(Window::request_redraw);
            }
        });
    }
}

/// Whether this is the panic of a display that reports 0 Hz.
pub fn is_cause_of(panic: &str) -> bool {
    panic.contains("frame_throttle.rs")
}
