//! Draws the whole window once more when it has come to rest.
//!
//! Slint 1.18's software renderer draws only what has changed, and rounds the edge of that
//! otherwise than the things that lie across it. That leaves slivers, such as a peg without its
//! last column of pixels.

use std::{rc::Rc, time::Duration};

use slint::{ComponentHandle, Timer, TimerMode};

use crate::gui::ui::{AppWindow, Focus};

/// Longer than any animation of `ui/theme.slint`. Slint cannot tell a timer whether one runs.
const QUIET: Duration = Duration::from_millis(1300);

#[derive(Clone, Default)]
pub struct Repaint(Rc<Timer>);

impl Repaint {
    pub fn connect(window: &AppWindow) -> Self {
        let repaint = Self::default();
        let weak = window.as_weak();
        repaint.0.start(TimerMode::SingleShot, QUIET, move || {
            if let Some(window) = weak.upgrade() {
                window.set_repaints(window.get_repaints().wrapping_add(1));
            }
        });
        let again = repaint.clone();
        window.global::<Focus>().on_stirred(move || again.when_at_rest());
        repaint
    }

    pub fn when_at_rest(&self) {
        self.0.restart();
    }
}
