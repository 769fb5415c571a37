//! How alike two texts are.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// In a shorter word, one other letter often makes another word: Maus and Haus.
const LONG_WORD: usize = 6;

/// The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// They differ at most in capitals and accents.
    Same,
    /// They differ by one slip in a long word.
    Slip,
    /// They differ by a slip in every four letters at most, or one has more words, such as an article.
    Near,
    Other,
}

/// Returns the text without capitals and accents.
pub fn folded(text: &str) -> String {
    text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

pub fn likeness(one: &str, other: &str) -> Likeness {
    let (one, other) = (folded(one), folded(other));
    if one == other {
        return Likeness::Same;
    }
    // Numbers have no slips.
    if one.contains(char::is_numeric) || other.contains(char::is_numeric) {
        return Likeness::Other;
    }
    let letters = [&one, &other].map(|text| text.chars().collect::<Vec<char>>());
    let length = letters[0].len().max(letters[1].len());
    let is_within = |part: &str, whole: &str| {
        format!(" {} ", whole.replace(',', "")).contains(&format!(" {part} "))
    };
    match slips(&letters[0], &letters[1]) {
        1 if length >= LONG_WORD => Likeness::Slip,
        slips if length >= 3 && slips <= (length / 4).max(1) => Likeness::Near,
        _ if is_within(&one, &other) || is_within(&other, &one) => Likeness::Near,
        _ => Likeness::Other,
    }
}

/// A slip is a letter too many, too few or wrong, or two neighbours in the wrong order.
pub fn slips(one: &[char], other: &[char]) -> usize {
    // `table[i][j]` is for the first `i` letters of one, and the first `j` of the other.
    let mut table: Vec<Vec<usize>> =
        (0..=one.len()).map(|i| (i..=i + other.len()).collect()).collect();
    for i in 1..=one.len() {
        for j in 1..=other.len() {
            let replaced = table[i - 1][j - 1] + usize::from(one[i - 1] != other[j - 1]);
            table[i][j] = replaced.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1] {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[one.len()][other.len()]
}
