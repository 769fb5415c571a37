//! Makes text fit for a card.

use unicode_normalization::UnicodeNormalization;

/// The most bytes on a card. A character as people see it can be many code points, but not
/// endlessly many.
pub const MOST_BYTES: usize = 4000;

/// Puts text on one line, with single spaces and composed accents. Text far too long for a card
/// is cut, but stays too long.
pub fn clean(text: &str) -> String {
    let visible = text.chars().filter(|c| !matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{AD}'));
    let mut cleaned = String::new();
    let mut space_is_due = false;
    for c in visible {
        if c.is_whitespace() || c.is_control() {
            space_is_due = !cleaned.is_empty();
        } else if cleaned.len() > 4 * MOST_BYTES {
            break;
        } else {
            if space_is_due {
                cleaned.push(' ');
                space_is_due = false;
            }
            cleaned.push(c);
        }
    }
    if cleaned.is_ascii() { cleaned } else { cleaned.nfc().collect() }
}
