//! From bytes to text.

use chardet::DetectOptions;
use encoding_rs::Encoding;

use super::question::{Answer, Guess, Question};
use super::{FaultKind, ImportError, MOST_LIST_BYTES, Setting, script::Script};

/// With more to choose from, the detector misreads short Western lists.
const DETECTED: [&str; 9] = [
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "cp1251",
    "cp1253",
];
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
    let detected = detect(bytes);
    let no_text = || ImportError::new(FaultKind::NotAList, "another kind of file");
    let (text, ..) = given.or(detected).ok_or_else(no_text)?.decode(bytes);
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace("\r\r\n", "\n");
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    if text.contains('\0') {
        return Err(no_text());
    }
    let code_page = detected.filter(|encoding| encoding.is_single_byte() && !bytes.is_ascii());
    Ok((text, code_page.and_then(|best| ask(bytes, best, given))))
}

fn detect(bytes: &[u8]) -> Option<&'static Encoding> {
    let options = DetectOptions {
        include_encodings: Some(DETECTED.map(String::from).into()),
        max_bytes: MOST_LIST_BYTES as usize,
        compat_names: false,
        ..DetectOptions::default()
    };
    let name = chardet::detect_with(bytes, &options).ok()?.encoding?;
    // The detector has Python's names, and the decoder those of the web.
    Encoding::for_label(name.replace("-sig", "").replace("16-", "16").as_bytes())
}

/// Offers each encoding that makes other letters of the file's first words that are not ASCII.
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
    let has_utf8 = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    let mut shown: Vec<String> = Vec::new();
    Guess { best, rivals }.question(given.as_ref(), |&encoding| {
        let (text, has_errors) = encoding.decode_without_bom_handling(&sample);
        let is_possible = if encoding == encoding_rs::UTF_8 { has_utf8 } else { !has_errors };
        let is_new =
            is_possible && !is_a_jumble(&text) && !shown.iter().any(|other| *other == text);
        shown.push(text.to_string());
        let is_taken = encoding == best || Some(encoding) == given;
        (is_new || is_taken).then(|| Answer::new(Setting::Encoding(encoding), [&text, &text]))
    })
}

/// Whether most words have Latin letters among those of another alphabet.
fn is_a_jumble(sample: &str) -> bool {
    let is_mixed = |word: &&str| {
        let has = |wanted| word.chars().any(|letter| Script::of_letter(letter) == Some(wanted));
        has(Script::Latin) && [Script::Greek, Script::Cyrillic, Script::Other].into_iter().any(has)
    };
    2 * sample.split(' ').filter(is_mixed).count() > sample.split(' ').count()
}
