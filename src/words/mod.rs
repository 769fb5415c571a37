//! The rules of the players' own words: decks, what counts as the same pair, and practice.

mod bilingual;
mod cards;
mod deck;
mod identity;
mod library;
mod likeness;
mod list_reading;
mod pair;
pub mod practice;
mod side;
#[cfg(test)]
mod tests;

pub use bilingual::Bilingual;
pub use cards::{MissingGlyphs, usual_grid};
pub use deck::{
    Correction, Deck, DeckFile, DeckId, Doubt, FileState, Languages, Origin, PhotoFile, Photos,
};
pub use library::{Added, Change, IfNameTaken, Library, Namesake};
pub use list_reading::{ColumnList, Columns, MOST_COLUMNS, Reading, Separator, Setting};
pub use pair::{Field, MOST_ON_A_CARD, Pair, PairKey, PictureId};
pub use side::{BySide, Side};
