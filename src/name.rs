//! The names of profiles and decks.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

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
    #[error("this name is taken")]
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
        is_same_name(&self.0, &other.0)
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

/// A name without its letter case, and with its accents encoded in one way.
type Folded = UniCase<String>;

fn folded(name: &str) -> Folded {
    UniCase::unicode(name.nfkd().collect())
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

/// Gives out names that differ from each other, in a time that grows with their count alone.
#[derive(Default)]
pub struct TakenNames {
    taken: HashSet<Folded>,
    /// For a name that was wanted again: the last number that it was given.
    last_numbers: HashMap<Folded, usize>,
}

impl TakenNames {
    /// Returns whether the name was free.
    pub fn insert(&mut self, name: &str) -> bool {
        self.taken.insert(folded(name))
    }

    /// Takes the name. If it is taken, takes the first free `numbered` one and returns its number.
    pub fn claim<N: fmt::Display>(
        &mut self,
        name: &str,
        numbered: impl Fn(usize) -> N,
    ) -> Option<usize> {
        if self.insert(name) {
            return None;
        }
        let number = self.last_numbers.entry(folded(name)).or_insert(1);
        loop {
            *number += 1;
            if self.taken.insert(folded(&numbered(*number).to_string())) {
                return Some(*number);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_1_to_40_characters_and_are_unique_in_any_case() {
        assert_eq!(Name::new(" \u{A0}"), Err(NameError::Empty));
        assert_eq!(Name::new("a\nb"), Err(NameError::Control));
        for character in ["a", "語", "e\u{301}", "👨‍👩‍👧"] {
            assert!(Name::new(&character.repeat(40)).is_ok());
            assert_eq!(Name::new(&character.repeat(41)), Err(NameError::TooLong));
        }
        let same = |a, b| Name::new(a).unwrap().is_same(&Name::new(b).unwrap());
        assert!(same("Zoë", " ZOE\u{308} ") && same("Straße", "STRASSE") && same("Оля", "оЛЯ"));
        assert!(!same("Zoë", "Zoe"));
    }
}
