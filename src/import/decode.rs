//! From bytes to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{FaultKind, ImportError};

/// The text, with `\n` for every line end.
pub fn text(bytes: &[u8]) -> Result<String, ImportError> {
    let binary = || ImportError::new(FaultKind::NotAList, 0, "another kind of file");
    let unknown = |line| ImportError::new(FaultKind::Encoding, line, "not UTF-8");
    let others: [&[u8]; 6] =
        [b"%PDF-", b"{\\rtf", b"\xD0\xCF\x11\xE0", b"\x89PNG", b"\xFF\xD8\xFF", b"<?xml"];
    if others.iter().any(|start| bytes.starts_with(start)) {
        return Err(binary());
    }
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(unknown(0));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace("\r\r\n", "\n");
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    if text.contains(|c: char| c < ' ' && !c.is_whitespace()) {
        return Err(binary());
    }
    // Other code pages, read as Western, give whole words of accented letters.
    let foreign = |line: &str| {
        line.split(|c: char| c.is_ascii() || c.is_whitespace()).any(|run| run.chars().count() > 3)
            || line.contains(|c: char| c.is_control() && !c.is_ascii())
    };
    let bad = |line: &str| {
        damaged && line.contains('\u{FFFD}') || encoding == WINDOWS_1252 && foreign(line)
    };
    match text.lines().position(bad) {
        Some(index) => Err(unknown(index + 1)),
        None => Ok(text),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In any script, line ends and separators are ASCII, which has a zero byte in UTF-16.
    let ascii = |low: usize| {
        let units = bytes.chunks_exact(2).filter(|unit| unit[1 - low] == 0);
        units.map(|unit| if b"\n\r\t,;".contains(&unit[low]) { 8 } else { 1 }).sum::<usize>()
    };
    let (little, big) = (ascii(0), ascii(1));
    let controls = bytes.iter().filter(|byte| **byte < b' ' && !byte.is_ascii_whitespace());
    let stray_zero = controls.count() == 1 && str::from_utf8(bytes).is_ok();
    if little.max(big) > bytes.len() / 16 && !stray_zero {
        return if little >= big { UTF_16LE } else { UTF_16BE };
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    // Windows-1252 is hardly ever valid UTF-8 by chance, so a mix counts as damaged UTF-8.
    if sound * 10 >= broken { UTF_8 } else { WINDOWS_1252 }
}
