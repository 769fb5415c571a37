//! Which text the fonts at hand can draw.

use std::collections::HashMap;
use std::sync::Arc;

use fontique::{
    Blob, CharmapIndex, Collection, CollectionOptions, FontInfo, SourceId, SourceInfo, SourceKind,
};
use skrifa::{FontRef, Tag};

use crate::{
    panics::catch_panic,
    words::{Deck, MissingGlyphs},
};

/// Knows the built-in Inter and the installed outline fonts.
/// Colour fonts do not count: the renderer leaves their glyphs blank.
#[derive(Clone, Debug, Default)]
pub struct Glyphs {
    known: HashMap<char, bool>,
    inter: Option<Face>,
    /// Loaded when Inter first lacks a character.
    installed: Option<Vec<Face>>,
}

impl Glyphs {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn can_draw(&mut self, text: &str) -> bool {
        text.chars().all(|c| self.has(c))
    }

    /// The characters of these decks that cannot be drawn.
    pub fn missing_in<'a>(&mut self, decks: impl IntoIterator<Item = &'a Deck>) -> MissingGlyphs {
        let words =
            decks.into_iter().flat_map(|deck| &deck.pairs).flat_map(|pair| pair.words().both());
        MissingGlyphs(words.flat_map(str::chars).filter(|&c| !self.has(c)).collect())
    }

    fn has(&mut self, c: char) -> bool {
        if c.is_ascii() || needs_no_glyph(c) {
            return true;
        }
        if let Some(&known) = self.known.get(&c) {
            return known;
        }
        if self.inter.is_none() {
            self.inter = inter();
        }
        let found = self.inter.iter().any(|face| face.has(c))
            || self.installed.get_or_insert_with(installed).iter().any(|face| face.has(c));
        self.known.insert(c, found);
        found
    }
}

/// Spaces, joiners, direction marks and variation selectors.
fn needs_no_glyph(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}

#[derive(Clone, Debug)]
struct Face {
    data: Blob<u8>,
    charmap: CharmapIndex,
}

impl Face {
    fn new(font: &FontInfo) -> Option<Self> {
        let data = font.load(None)?;
        is_plain_outline(data.as_ref(), font.index())?
            .then(|| Self { data, charmap: font.charmap_index() })
    }

    fn has(&self, c: char) -> bool {
        let glyph = self.charmap.charmap(self.data.as_ref()).and_then(|charmap| charmap.map(c));
        glyph.is_some_and(|glyph| glyph != 0)
    }
}

fn inter() -> Option<Face> {
    let data = Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE));
    let source = SourceInfo::new(SourceId::new(), SourceKind::Memory(data));
    Face::new(&FontInfo::from_source(source, 0)?)
}

fn installed() -> Vec<Face> {
    // fontique 0.11 panics when fontconfig has no font at all.
    catch_panic(|| {
        let options = CollectionOptions { shared: false, system_fonts: true };
        let mut fonts = Collection::new(options);
        let names: Vec<String> = fonts.family_names().map(String::from).collect();
        let families = names.iter().filter_map(|name| fonts.family_by_name(name));
        let faces = families.filter_map(|family| Face::new(family.default_font()?));
        // A font of last resort, as macOS has, draws a box even for what is no character.
        faces.filter(|face| !face.has('\u{5FFFD}')).collect()
    })
    .unwrap_or_default()
}

/// `index` picks a font of a collection.
fn is_plain_outline(data: &[u8], index: u32) -> Option<bool> {
    // fontconfig keeps the number of a variable font's instance in the upper half.
    let font = FontRef::from_index(data, index & 0xFFFF).ok()?;
    let has = |tags: [&[u8; 4]; 3]| tags.iter().any(|tag| font.table_data(Tag::new(tag)).is_some());
    Some(has([b"glyf", b"CFF ", b"CFF2"]) && !has([b"COLR", b"CBDT", b"sbix"]))
}
