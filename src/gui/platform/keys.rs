//! Makes keys work with any layout, and with Caps Lock.
//!
//! Slint knows its shortcuts only as small Latin letters: <https://github.com/slint-ui/slint/issues/4221>

use slint::winit_030::winit::keyboard::{
    KeyCode::{self, *},
    ModifiersState, PhysicalKey,
};

const DIGITS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];
/// Slint calls both of them Control.
const COMMAND: ModifiersState =
    if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };

/// The key that Slint is to see instead of the one that types `text`.
///
/// In a shortcut, and outside text fields, a Cyrillic or Greek letter counts as the Latin one in
/// its place, and AZERTY's unshifted top row as digits.
pub fn stand_in(
    position: PhysicalKey,
    text: &str,
    held: ModifiersState,
    typing: bool,
) -> Option<char> {
    let shortcut = held.contains(COMMAND);
    // On Windows, Ctrl+Alt is AltGr: with N it types a Polish letter, and is not Ctrl+N.
    if held.alt_key() || (typing && !shortcut) {
        return None;
    }
    if let Some((_, digit)) = DIGITS.into_iter().zip('0'..='9').find(|&(key, _)| position == key) {
        return text.parse::<u8>().is_err().then_some(digit);
    }
    match text.parse::<char>().ok()? {
        capital @ 'A'..='Z' if shortcut => Some(capital.to_ascii_lowercase()),
        typed if typed.is_ascii() => None,
        _ => LETTERS
            .into_iter()
            .zip('a'..='z')
            .find(|&(key, _)| position == key)
            .map(|(_, letter)| letter),
    }
}
