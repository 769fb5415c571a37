//! A profile's name.

use std::fmt;

use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

const MOST_CHARACTERS: usize = 40;
/// A character as people see it can be many code points, but not endlessly many.
const MOST_BYTES: usize = 2000;

/// 1 to 40 characters of any script, as they were typed but for the spaces around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name needs at least one character")]
    Empty,
    #[error("a name has at most 40 characters")]
    TooLong,
    #[error("a name cannot hold tabs, line breaks or other control characters")]
    Control,
    #[error("another profile has this name")]
    Taken,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name =
            typed.trim_matches(|c: char| c.is_whitespace() || "\u{200B}\u{FEFF}".contains(c));
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.len() > MOST_BYTES || name.graphemes(true).count() > MOST_CHARACTERS {
            Err(NameError::TooLong)
        } else if name.contains(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c)) {
            Err(NameError::Control)
        } else {
            Ok(Self(name.into()))
        }
    }

    /// The name of a profile that nobody has named.
    pub fn player() -> Self {
        Self("Player".into())
    }

    /// This name with a number after it, shortened to fit.
    pub fn numbered(&self, number: usize) -> Self {
        let tail = format!(" {number}");
        let head: String = self.0.graphemes(true).take(MOST_CHARACTERS - tail.len()).collect();
        Self::new(&(head + &tail)).unwrap_or_else(|_| Self::player().numbered(number))
    }

    /// Whether the two differ at most in letter case and in how accents are encoded.
    pub fn is_same(&self, other: &Self) -> bool {
        let plain = |name: &Self| UniCase::unicode(name.0.nfkd().collect::<String>());
        plain(self) == plain(other)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
