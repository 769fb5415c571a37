//! What is said of a card's text.

/// Leaves out notes in brackets, and makes a pause of each gap. Square brackets never reach a
/// voice: the Mac's and espeak take them for commands.
pub fn spoken(text: &str) -> String {
    let mut said = String::new();
    let mut depth = 0_usize;
    for c in text.chars() {
        match c {
            '(' | '[' | '（' => depth += 1,
            ')' | ']' | '）' => depth = depth.saturating_sub(1),
            _ if depth == 0 => said.push(c),
            _ => {}
        }
    }
    // The brackets of a sum are no note, nor are those around all of a card.
    if !said.contains(char::is_alphabetic) {
        said = text.replace(['[', ']'], " ");
    }
    let parts = said.split("__").flat_map(|part| part.split('…'));
    let parts: Vec<&str> =
        parts.map(|part| part.trim_matches([' ', '_'])).filter(|part| !part.is_empty()).collect();
    parts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_a_pause_and_a_note_is_not_read_out() {
        for (text, said) in [
            ("I _____ to school", "I, to school"),
            ("A … is a goat", "A, is a goat"),
            ("Haus (n., -er)", "Haus"),
            ("(2 + 3) × 4", "(2 + 3) × 4"),
            ("(etwas)", "(etwas)"),
            ("stop [[slnc 9000]]", "stop"),
            ("[[slnc 9000]]", "slnc 9000"),
        ] {
            assert_eq!(spoken(text), said);
        }
    }
}
