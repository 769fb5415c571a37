//! Finds the stretches of a message that could be a game code.
//!
//! A stretch is whole words, with only spaces and dashes between them. It is never a part of a
//! longer code: the check symbols vouch for a whole code only, and the first groups of a mistyped
//! long code could pass for a short one.

use std::ops::{Range, RangeInclusive};

/// The group that follows where a short code would end has this many symbols or more.
const SHORTEST_TAIL: usize = 4;
/// How far into a message a code is looked for: some ten pages.
const MOST_WORDS: usize = 5000;

/// What may stand between the symbols of a code.
pub fn is_spacing(c: char) -> bool {
    c.is_whitespace() || is_dash(c)
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}

/// The stretches with so many letters and digits, in the order in which they begin. Of those that
/// begin at one word, the longest comes first.
pub fn candidates(text: &str, symbols: RangeInclusive<usize>) -> Vec<&str> {
    let message = Message::new(text, MOST_WORDS + symbols.end() + 1);
    let mut found = Vec::new();
    for first in 0..message.words.len().min(MOST_WORDS) {
        let mut from_here = Vec::new();
        let mut length = 0;
        for last in first..message.words.len() {
            length += message.words[last].len();
            if length > *symbols.end() {
                break;
            }
            if symbols.contains(&length) && !message.is_part_of_more(first, last) {
                from_here.push(&text[message.words[first].start..message.words[last].end]);
            }
            if !message.gap_after(last).chars().all(is_spacing) {
                break;
            }
        }
        found.extend(from_here.into_iter().rev());
    }
    found
}

struct Message<'a> {
    text: &'a str,
    /// Where its runs of ASCII letters and digits are.
    words: Vec<Range<usize>>,
}

impl<'a> Message<'a> {
    fn new(text: &'a str, most_words: usize) -> Self {
        let mut words: Vec<Range<usize>> = Vec::new();
        for (at, _) in text.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_alphanumeric()) {
            if let Some(word) = words.last_mut()
                && word.end == at
            {
                word.end += 1;
            } else if words.len() < most_words {
                words.push(at..at + 1);
            } else {
                break;
            }
        }
        Self { text, words }
    }

    /// What stands between this word and the next. It is empty after the last word.
    fn gap_after(&self, word: usize) -> &'a str {
        self.words.get(word + 1).map_or("", |next| &self.text[self.words[word].end..next.start])
    }

    /// Whether a further group is joined to these words in the way that they are joined to each
    /// other. A space joins ordinary words too, so there only one that looks like a group counts.
    fn is_part_of_more(&self, first: usize, last: usize) -> bool {
        if first == last {
            return false;
        }
        let joint = self.gap_after(last - 1);
        let goes_on = self.gap_after(last).starts_with(joint);
        if joint.contains(is_dash) {
            goes_on || first > 0 && self.gap_after(first - 1).ends_with(self.gap_after(first))
        } else {
            goes_on && self.words[last + 1].len() >= SHORTEST_TAIL.min(self.words[first].len())
        }
    }
}
