//! Which writing system a text is in, as far as reading a list and judging an answer need it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    /// Chinese, Japanese and Korean, which mix their scripts within a word.
    EastAsian,
    Other,
}

impl Script {
    /// `None` for what is no letter.
    pub fn of_letter(c: char) -> Option<Self> {
        c.is_alphabetic().then_some(match c {
            '\0'..='\u{36F}' | '\u{1D00}'..='\u{1EFF}' => Self::Latin,
            '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}' => Self::Greek,
            '\u{400}'..='\u{52F}' => Self::Cyrillic,
            '\u{2E80}'..='\u{D7AF}' | '\u{F900}'..='\u{FAFF}' => Self::EastAsian,
            _ => Self::Other,
        })
    }

    /// Latin only if no other script is in the text, since lists in any script use Latin
    /// abbreviations. Phonetic spelling borrows Greek letters, so those count only at the start.
    pub fn of(text: &str) -> Option<Self> {
        let mut scripts = text.chars().filter_map(Self::of_letter).peekable();
        let first = *scripts.peek()?;
        scripts.find(|script| !matches!(script, Self::Latin | Self::Greek)).or(Some(first))
    }
}

/// Whether it is one of the marks of Hebrew or Arabic, which writers may leave out.
pub fn is_vowel_mark(c: char) -> bool {
    matches!(c, '\u{591}'..='\u{5BD}' | '\u{5BF}'..='\u{5C7}' | '\u{64B}'..='\u{65F}' | '\u{670}')
}

/// Whether it has kanji or vowel marks, which need larger letters than Latin does.
pub fn is_dense(text: &str) -> bool {
    text.contains(|c| matches!(Script::of_letter(c), Some(Script::EastAsian | Script::Other)))
}

pub fn is_right_to_left(text: &str) -> bool {
    text.contains(|c| ('\u{590}'..='\u{8FF}').contains(&c))
}
