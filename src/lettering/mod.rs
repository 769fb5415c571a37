//! Sets the words of a deal on its cards: as large as they fit, in one or two sizes.

mod syllables;
mod widths;

use syllables::syllables;
use widths::width;

use crate::language::Language;

/// Inter's, in multiples of the font size.
const LINE_HEIGHT: f32 = 1.22;
/// A word is broken if it would else be smaller than this share of the others.
const LEAST_SHARE: f32 = 0.66;
/// But a word stays whole if it can have this multiple of the readable size.
const AMPLE: f32 = 2.0;
/// Sizes closer than this look like a mistake.
const LEAST_STEP: f32 = 1.15;

/// The room for words on a card, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub width: f32,
    pub height: f32,
    /// `None` if it is not known.
    pub language: Option<Language>,
}

/// The font sizes of a deal. They may be the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    pub large: f32,
    pub small: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Breaks {
    BetweenWords,
    AtSyllables,
}

impl Room {
    /// Most of the words fit the large size unbroken, and all fit the small one. A word is broken
    /// rather than made smaller than `readable`.
    pub fn sizes(self, words: &[impl AsRef<str>], readable: f32, most: f32) -> Sizes {
        let largest = |word: &str, breaks| self.largest(word, breaks, most);
        let unbroken: Vec<f32> =
            words.iter().map(|word| largest(word.as_ref(), Breaks::BetweenWords)).collect();
        let mut sorted = unbroken.clone();
        sorted.sort_by(f32::total_cmp);
        let usual = sorted.get(sorted.len() / 3).map_or(most, |size| size.max(readable.min(most)));
        let least_unbroken = readable.max((usual * LEAST_SHARE).min(readable * AMPLE));
        let needed = words.iter().zip(unbroken).map(|(word, size)| {
            if size >= least_unbroken { size } else { largest(word.as_ref(), Breaks::AtSyllables) }
        });
        let small = needed.fold(usual, f32::min);
        Sizes { large: if usual < small * LEAST_STEP { small } else { usual }, small }
    }

    /// The lines of one word of the deal, and their size. `None` if it fits in neither size.
    pub fn set(self, word: &str, Sizes { large, small }: Sizes) -> Option<(String, f32)> {
        let mut ways = [Breaks::BetweenWords, Breaks::AtSyllables]
            .into_iter()
            .flat_map(|breaks| [(large, breaks), (small, breaks)]);
        ways.find_map(|(size, breaks)| Some((self.lines(word, size, breaks)?.join("\n"), size)))
    }

    /// The size for lines that are broken already. `None` if it would be less than `readable`.
    pub fn size_of_lines(self, text: &str, readable: f32, most: f32) -> Option<f32> {
        let widest = text.lines().map(width).reduce(f32::max)?;
        let height = text.lines().count() as f32 * LINE_HEIGHT;
        Some(most.min(self.width / widest).min(self.height / height).floor())
            .filter(|&size| size >= readable)
    }

    /// In half pixels.
    fn largest(self, text: &str, breaks: Breaks, most: f32) -> f32 {
        let sizes: Vec<f32> = (1..=(most * 2.0) as u16).map(|half| f32::from(half) / 2.0).collect();
        sizes.partition_point(|&size| self.lines(text, size, breaks).is_some()) as f32 / 2.0
    }

    /// `None` if the text does not fit. Only a word that is too long for a line is broken.
    fn lines(self, text: &str, size: f32, breaks: Breaks) -> Option<Vec<String>> {
        let fits = |line: &str| width(line.trim_end()) * size <= self.width;
        let (mut lines, mut line, mut start) = (Vec::new(), String::new(), 0);
        // A sum is read as one word, so it is broken as unwillingly.
        let stays_whole = breaks == Breaks::BetweenWords && !text.chars().any(char::is_alphabetic);
        let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end);
        for end in ends.filter(|&end| !stays_whole || end == text.len()) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            let is_broken = breaks == Breaks::AtSyllables && !fits(word);
            let parts = if is_broken { syllables(word, self.language) } else { vec![word] };
            for (index, part) in parts.iter().enumerate() {
                let hyphen = if index + 1 < parts.len() { "-" } else { "" };
                if !line.is_empty() && !fits(&format!("{line}{part}{hyphen}")) {
                    lines.push(format!("{}{}", line.trim_end(), if index > 0 { "-" } else { "" }));
                    line.clear();
                }
                line += part;
            }
        }
        lines.push(line.trim_end().to_owned());
        let is_low_enough = lines.len() as f32 * LINE_HEIGHT * size <= self.height;
        (is_low_enough && lines.iter().all(|line| fits(line))).then_some(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::card_match::BuiltInDeck;

    fn set(word: &str, deal: &[&str], width: f32, height: f32) -> (String, f32) {
        let room = Room { width, height, language: None };
        room.set(word, room.sizes(deal, 12.0, 60.0)).unwrap()
    }

    #[test]
    fn a_long_word_on_a_slim_card_is_broken_at_a_syllable() {
        let (lines, size) = set("der Radiergummi", &["der Radiergummi", "dog", "cat"], 70.0, 90.0);
        let syllables = ["der Ra-", "der\nRa", "dier-", "gum-"];
        assert_eq!(lines.replace("-\n", "").replace('\n', " "), "der Radiergummi");
        assert!(
            syllables.iter().any(|part| lines.contains(part)) && size >= 14.0,
            "{lines} {size}"
        );
    }

    #[test]
    fn a_word_that_is_large_enough_whole_is_not_broken() {
        let (lines, size) = set("pineapple", &["pineapple", "fig", "kiwi"], 160.0, 200.0);
        assert!(lines == "pineapple" && size > 30.0, "{lines} {size}");
    }

    #[test]
    fn a_phrase_on_a_wide_card_has_several_words_a_line() {
        let (lines, size) = set("Wie sagt man das?", &["Wie sagt man das?"], 260.0, 140.0);
        assert_eq!(lines, "Wie sagt\nman das?");
        assert!(size > 48.0, "{size}");
    }

    #[test]
    fn a_sum_is_broken_only_on_a_card_too_slim_for_it() {
        let deal = ["10 × 9", "90", "2 × 3", "6"];
        assert_eq!(set("10 × 9", &deal, 140.0, 200.0).0, "10 × 9");
        assert_eq!(set("10 × 9", &deal, 30.0, 60.0).0, "10 ×\n9");
    }

    #[test]
    fn a_word_of_an_unknown_language_is_broken_where_two_languages_agree() {
        assert_eq!(syllables("Radiergummi,", None), ["Ra", "dier", "gum", "mi,"]);
        assert_eq!(syllables("черепаха", None), ["че", "ре", "па", "ха"]);
    }

    #[test]
    fn text_with_no_spaces_or_syllables_is_set_whole() {
        for word in
            ["x".repeat(80), "漢".repeat(40), "ก".repeat(60), "e\u{301}".repeat(30), "?!".into()]
        {
            let (lines, size) = set(&word, &[&word], 200.0, 200.0);
            assert!(lines.replace(['-', '\n'], "") == word && size >= 12.0, "{lines} {size}");
        }
    }

    #[test]
    fn every_built_in_word_fits_a_card_of_the_classic_game_in_a_slim_window() {
        for (deck, language) in
            BuiltInDeck::ALL.map(|deck| Language::ALL.map(|l| (deck, l))).concat()
        {
            let cards = deck.deck();
            let ids = cards.entries().iter().map(|entry| &entry.id);
            let words: Vec<&str> = ids.filter_map(|id| deck.word(id, language)).collect();
            let room = Room { width: 74.0, height: 84.0, language: Some(language) };
            let sizes = room.sizes(&words, 12.0, 20.0);
            assert!(sizes.small >= 12.0, "{deck:?} {language:?} {sizes:?}");
            assert!(words.iter().all(|word| room.set(word, sizes).is_some()));
        }
    }
}
