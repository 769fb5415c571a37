//! Makes text from outside safe to show on one line of a terminal.

use std::fmt::Display;

/// The text with `\n`, `\u{1b}` and so on for each character that would break the line, steer the
/// terminal or reverse the text after it. All else stays, a Windows path's backslashes too.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for c in text.to_string().chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_steers_a_terminal_is_escaped() {
        let steering = "a\u{1B}[2J\r\n\t\u{7F}\u{9B}\u{2028}\u{202E}";
        assert_eq!(printable(steering), r"a\u{1b}[2J\r\n\t\u{7f}\u{9b}\u{2028}\u{202e}");
        let plain = "C:\\Zoë's \"їжак\" e\u{301} 👩\u{200D}🚀";
        assert_eq!(printable(plain), plain);
    }
}
