//! How wide text is in the built-in typeface.

use std::{cell::RefCell, collections::HashMap};

use skrifa::{FontRef, MetadataProvider, instance::Size};

/// As a card's words are set.
const WEIGHT: f32 = 600.0;
/// From here on, the characters that Inter lacks are mostly square: Chinese, Japanese, Korean.
const FIRST_SQUARE: char = '\u{2E80}';

thread_local! {
    static KNOWN: RefCell<HashMap<char, f32>> = RefCell::default();
}

/// In multiples of the font size, without kerning, which mostly narrows.
pub fn width(text: &str) -> f32 {
    KNOWN.with_borrow_mut(|known| {
        text.chars().map(|letter| *known.entry(letter).or_insert_with(|| advance(letter))).sum()
    })
}

fn advance(letter: char) -> f32 {
    let in_inter = || {
        let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).ok()?;
        let weight = font.axes().location([("wght", WEIGHT)]);
        font.glyph_metrics(Size::new(1000.0), &weight).advance_width(font.charmap().map(letter)?)
    };
    let estimate = if letter >= FIRST_SQUARE { 1.0 } else { 0.75 };
    in_inter().map_or(estimate, |advance| advance / 1000.0)
}
