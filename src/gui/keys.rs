//! Keys by their position, for layouts that have no digit or Latin letter there.

use slint::{
    ComponentHandle,
    platform::WindowEvent,
    winit_030::{
        EventResult, WinitWindowAccessor,
        winit::{
            event::WindowEvent as WinitEvent,
            keyboard::{KeyCode, PhysicalKey},
        },
    },
};

use super::ui::AppWindow;

/// Outside text fields, AZERTY's unshifted top row counts as digits, and a Cyrillic or
/// Greek letter as the Latin one in its place.
pub fn connect(window: &AppWindow) {
    let weak = window.as_weak();
    window.window().on_winit_window_event(move |window, event| {
        let WinitEvent::KeyboardInput { event, is_synthetic: false, .. } = event else {
            return EventResult::Propagate;
        };
        let typing = weak.upgrade().is_some_and(|window| window.get_typing());
        let Some(key) = stand_in(event.physical_key, event.logical_key.to_text())
            .filter(|_| event.state.is_pressed() && !typing)
        else {
            return EventResult::Propagate;
        };
        let text = key.into();
        window.dispatch_event(if event.repeat {
            WindowEvent::KeyPressRepeated { text }
        } else {
            WindowEvent::KeyPressed { text }
        });
        EventResult::PreventDefault
    });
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
