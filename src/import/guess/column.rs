//! What a column holds.

use std::collections::HashSet;

use super::{commonest, share};
use crate::{import::table::Row, script::Script, words::MOST_ON_A_CARD};

pub struct Column<'a> {
    pub index: usize,
    /// Those that are filled.
    pub cells: Vec<&'a str>,
    /// The share of the rows in which it is filled.
    pub filled: f32,
}

impl<'a> Column<'a> {
    /// Each column that is filled somewhere, from the left.
    pub fn all(rows: &[&'a Row]) -> Vec<Self> {
        let mut cells: Vec<Vec<&str>> = Vec::new();
        for (index, cell) in rows.iter().flat_map(|row| row.cells()) {
            cells.resize(cells.len().max(index + 1), Vec::new());
            cells[index].push(cell);
        }
        let filled = cells.into_iter().enumerate().filter(|(_, cells)| !cells.is_empty());
        let column = |(index, cells): (usize, Vec<&'a str>)| Self {
            index,
            filled: cells.len() as f32 / rows.len() as f32,
            cells,
        };
        filled.map(column).collect()
    }

    /// Whether it could be a side of the cards, by its cells alone.
    pub fn holds_words(&self) -> bool {
        self.filled > 0.5
            && !self.repeats_itself()
            && (!self.holds_numbers() || self.holds_years())
            && share(&self.cells, |cell| is_for_programs(cell)) < 0.5
            && share(&self.cells, |cell| cell.chars().count() > MOST_ON_A_CARD) < 0.5
    }

    /// As lessons and parts of speech do. `Lesson 1` and `Lesson 2` count as the same.
    pub fn repeats_itself(&self) -> bool {
        let without_number = |cell: &&str| {
            let has_word = cell.chars().filter(|c| c.is_alphabetic()).count() > 1
                || cell.starts_with(char::is_alphabetic);
            if has_word { cell.replace(|c: char| c.is_ascii_digit(), "") } else { cell.to_string() }
        };
        let different: HashSet<String> = self.cells.iter().map(without_number).collect();
        self.cells.len() > 1 && different.len() * 2 <= self.cells.len()
    }

    /// Dates too, but not sums.
    pub fn holds_numbers(&self) -> bool {
        share(&self.cells, |cell| is_number(cell)) > 0.8
    }

    /// Whether it counts up from the start, as years or prices do not.
    pub fn counts_rows(&self) -> bool {
        self.numbers().is_some_and(|numbers| {
            matches!(numbers[..], [0 | 1, _, ..]) && numbers.is_sorted_by(|a, b| a < b)
        })
    }

    fn holds_years(&self) -> bool {
        self.numbers().is_some_and(|numbers| {
            let counts = share(&numbers.windows(2).collect::<Vec<_>>(), |two| two[0] + 1 == two[1]);
            numbers.iter().all(|year| (1000..2100).contains(year)) && counts < 0.5
        })
    }

    fn numbers(&self) -> Option<Vec<u64>> {
        let number = |cell: &&str| cell.trim_end_matches(['.', ')']).parse::<u32>().ok();
        self.cells.iter().map(|cell| number(cell).map(u64::from)).collect()
    }

    /// Phonetic spelling, or the kana or pinyin of a word in Chinese characters.
    pub fn says(&self, word: &Self) -> bool {
        let is_phonetic = |cell: &&str| {
            cell.starts_with(['/', '[']) || cell.contains(['ˈ', 'ˌ', 'ː', 'ə', 'ɪ', 'ʊ', 'ʃ'])
        };
        let is_kana = |cell: &&str| {
            cell.chars().all(|c| !c.is_alphabetic() || ('\u{3040}'..='\u{30FF}').contains(&c))
        };
        let has_tone = |cell: &&str| cell.contains(|c| "āáǎàēéěèīíǐìōóǒòūúǔù1234".contains(c));
        share(&self.cells, is_phonetic) > 0.5
            || word.script() == Some(Script::EastAsian)
                && (share(&self.cells, is_kana) > 0.8 || share(&self.cells, has_tone) > 0.7)
    }

    pub fn holds_sentences(&self) -> bool {
        let is_sentence = |cell: &&str| {
            cell.ends_with(['。', '？', '！'])
                || cell.contains(' ') && cell.ends_with(['.', '?', '!'])
        };
        share(&self.cells, is_sentence) > 0.7
    }

    /// The script of nearly all its words.
    pub fn script(&self) -> Option<Script> {
        let (script, count) = commonest(self.cells.iter().filter_map(|cell| Script::of(cell)))?;
        (count * 10 >= self.cells.len() * 9).then_some(script)
    }
}

pub fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || " .,:/-#)%".contains(c))
}

/// An address, a file's name or an id.
fn is_for_programs(cell: &str) -> bool {
    let is_file =
        [".mp3", ".ogg", ".wav", ".jpg", ".jpeg", ".png", ".svg"].map(|e| cell.ends_with(e));
    let digits = cell.bytes().filter(u8::is_ascii_digit).count();
    cell.contains("://") || is_file.contains(&true) || digits >= 6 && !cell.contains(' ')
}
