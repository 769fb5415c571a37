//! From bytes to text.

use std::collections::HashSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::question::{Answer, Guess, Question};
use super::{FaultKind, ImportError, Setting};

/// What the user may choose from, for a file in an old code page.
const OFFERED: [&str; 14] = [
    "windows-1252",
    "utf-8",
    "windows-1250",
    "windows-1251",
    "macintosh",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "windows-1255",
    "windows-1256",
    "gbk",
    "shift_jis",
    "euc-kr",
    "big5",
];
const SAMPLE_WORDS: usize = 4;

/// The text, with `\n` for every line end. A file in an old code page comes with a question.
pub fn text(
    bytes: &[u8],
    given: Option<&'static Encoding>,
) -> Result<(String, Option<Question>), ImportError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guessed = detector.guess(None, Utf8Detection::Allow);
    let (text, ..) = given.unwrap_or(guessed).decode(bytes);
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace("\r\r\n", "\n");
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    if text.contains('\0') {
        return Err(ImportError::new(FaultKind::NotAList, "another kind of file"));
    }
    let is_sure = guessed == UTF_8 || Encoding::for_bom(bytes).is_some();
    Ok((text, if is_sure { None } else { ask(bytes, guessed, given) }))
}

/// Each answer shows the file's first words that are not ASCII. Two that look alike are one.
fn ask(
    bytes: &[u8],
    best: &'static Encoding,
    given: Option<&'static Encoding>,
) -> Option<Question> {
    // No encoding has these bytes within a letter.
    let words = bytes.split(|byte| *byte < b'0' || *byte == b';').filter(|word| !word.is_ascii());
    let sample = words.take(SAMPLE_WORDS).collect::<Vec<_>>().join(&b' ');
    let offered = OFFERED.iter().filter_map(|label| Encoding::for_label(label.as_bytes()));
    let rivals = offered.filter(|&encoding| encoding != best).collect();
    let mut shown = HashSet::new();
    Guess { best, rivals }.question(given.as_ref(), |&encoding| {
        let (text, _) = encoding.decode_without_bom_handling(&sample);
        (shown.insert(text.clone()) || Some(encoding) == given)
            .then(|| Answer::new(Setting::Encoding(encoding), [&text, &text]))
    })
}
