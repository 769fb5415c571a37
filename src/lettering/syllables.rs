//! Where a word may be broken.

use hypher::Lang;
use unicode_segmentation::UnicodeSegmentation;

use crate::language::Language;

const LATIN: [Lang; 4] = [Lang::English, Lang::German, Lang::Spanish, Lang::French];
/// In letters. What has no syllables that we know of is broken after so many.
const LONGEST: usize = 9;

/// `None` is a language that is not known, as in a player's own deck. Cyrillic is then broken as
/// Ukrainian is, and other words where two of the four other languages agree.
pub fn syllables(word: &str, language: Option<Language>) -> Vec<&str> {
    let is_cyrillic = word.chars().any(|letter| ('\u{400}'..='\u{4FF}').contains(&letter));
    let (languages, votes): (&[Lang], usize) = match language {
        Some(Language::English) => (&[Lang::English], 1),
        Some(Language::German) => (&[Lang::German], 1),
        Some(Language::Spanish) => (&[Lang::Spanish], 1),
        Some(Language::French) => (&[Lang::French], 1),
        None if !is_cyrillic => (&LATIN, 2),
        Some(Language::Ukrainian) | None => (&[Lang::Ukrainian], 1),
    };
    let breaks: Vec<usize> = languages.iter().flat_map(|&lang| breaks(word, lang)).collect();
    let (mut parts, mut start, mut letters) = (Vec::new(), 0, 0);
    for (at, letter) in word.grapheme_indices(true) {
        let is_agreed = breaks.iter().filter(|&&other| other == at).count() >= votes;
        if letter.starts_with(char::is_alphanumeric) && (is_agreed || letters >= LONGEST) {
            parts.push(&word[start..at]);
            (start, letters) = (at, 0);
        }
        letters += 1;
    }
    parts.push(&word[start..]);
    parts
}

/// Byte offsets. Punctuation at the end does not count as letters to carry over.
fn breaks(word: &str, language: Lang) -> impl Iterator<Item = usize> {
    let letters = word.trim_end_matches(|letter: char| !letter.is_alphabetic());
    let ends = hypher::hyphenate(letters, language).scan(0, |end, syllable| {
        *end += syllable.len();
        Some(*end)
    });
    ends.filter(move |&end| end < letters.len())
}
