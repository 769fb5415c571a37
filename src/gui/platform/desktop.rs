//! Input from a desktop that Slint must not see as it comes: touches, and some keys.

use slint::{
    ComponentHandle, LogicalPosition,
    platform::WindowEvent,
    winit_030::{
        EventResult, WinitWindowAccessor,
        winit::{
            event::{self, KeyEvent, TouchPhase, WindowEvent as WinitEvent},
            keyboard::{KeyCode, PhysicalKey},
        },
    },
};

use super::{
    fingers::{Touch, TouchHandler},
    fit::Fit,
};
use crate::gui::ui::AppWindow;

pub fn connect(window: &AppWindow, on_touch: TouchHandler) {
    #[cfg(target_os = "linux")]
    super::linux::connect();
    let weak = window.as_weak();
    let mut fit = Fit::default();
    #[cfg(target_os = "linux")]
    let readers = super::at_spi::Watch::default();
    window.window().on_winit_window_event(move |_, event| {
        let Some(window) = weak.upgrade() else { return EventResult::Propagate };
        #[cfg(target_os = "linux")]
        match event {
            WinitEvent::Focused(true) | WinitEvent::KeyboardInput { .. } => readers.look(&window),
            WinitEvent::Focused(false) => readers.forget(&window),
            _ => {}
        }
        match event {
            WinitEvent::Focused(true) => {
                super::window::note_focus();
                // Not every system reports the first size.
                fit.once(&window);
                EventResult::Propagate
            }
            WinitEvent::Resized(_) => {
                fit.once(&window);
                EventResult::Propagate
            }
            WinitEvent::Touch(finger) => {
                on_touch(finger.id, touch(&window, finger));
                EventResult::PreventDefault
            }
            WinitEvent::KeyboardInput { event, is_synthetic: false, .. } => key(&window, event),
            _ => EventResult::Propagate,
        }
    });
}

fn touch(window: &AppWindow, finger: &event::Touch) -> Touch {
    let at = finger.location.to_logical(window.window().scale_factor().into());
    let position = LogicalPosition::new(at.x, at.y);
    match finger.phase {
        TouchPhase::Started => Touch::Down(position),
        TouchPhase::Moved => Touch::Moved(position),
        TouchPhase::Ended => Touch::Up,
        TouchPhase::Cancelled => Touch::Cancelled,
    }
}

/// Outside text fields, AZERTY's unshifted top row counts as digits, and a Cyrillic or
/// Greek letter as the Latin one in its place.
fn key(window: &AppWindow, event: &KeyEvent) -> EventResult {
    let Some(key) = stand_in(event.physical_key, event.logical_key.to_text())
        .filter(|_| event.state.is_pressed() && !window.get_typing())
    else {
        return EventResult::Propagate;
    };
    let text = key.into();
    window.window().dispatch_event(if event.repeat {
        WindowEvent::KeyPressRepeated { text }
    } else {
        WindowEvent::KeyPressed { text }
    });
    EventResult::PreventDefault
}

fn stand_in(position: PhysicalKey, text: Option<&str>) -> Option<char> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 10] =
        [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    const LETTERS: [(KeyCode, char); 4] = [(KeyH, 'h'), (KeyL, 'l'), (KeyN, 'n'), (KeyQ, 'q')];

    let text = text.unwrap_or_default();
    match DIGITS.iter().position(|&digit| position == digit) {
        Some(_) if text.parse::<u8>().is_ok() => None,
        Some(digit) => char::from_digit(digit as u32, 10),
        None if text.is_ascii() => None,
        None => LETTERS.iter().find(|(key, _)| position == *key).map(|&(_, letter)| letter),
    }
}
