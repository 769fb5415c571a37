//! The rows that the editor shows. It is cheap to make, so the window can ask for just those in view.

use std::sync::Arc;

use super::Cell;
use crate::words::{Deck, Pair};

#[derive(Clone, Debug)]
pub struct Rows {
    pub deck: Arc<Deck>,
    pub(super) found: Option<Arc<[usize]>>,
    pub(super) typing: Option<(Cell, String)>,
}

/// The last row of a deck that can be changed is always empty, for the next pair.
pub(super) fn count(deck: &Deck) -> usize {
    let has_new_row =
        deck.file().is_none() && deck.pairs.last().is_none_or(|last| !last.is_empty());
    deck.pairs.len() + usize::from(has_new_row)
}

impl Rows {
    pub fn count(&self) -> usize {
        self.found.as_ref().map_or(count(&self.deck), |found| found.len())
    }

    /// The row of the deck that is shown at this place.
    pub fn row_at(&self, place: usize) -> usize {
        self.found.as_ref().and_then(|found| found.get(place).copied()).unwrap_or(place)
    }

    pub fn place_of(&self, row: usize) -> usize {
        self.found.as_ref().map_or(row, |found| found.partition_point(|&other| other < row))
    }

    /// The cell that is being typed in has its text as typed, with a space at its end, say.
    pub fn pair(&self, row: usize) -> Pair {
        let mut pair = self.deck.pairs.get(row).map(|pair| Pair::clone(pair)).unwrap_or_default();
        if let Some((cell, typed)) = self.typing.as_ref().filter(|(cell, _)| cell.row == row) {
            pair.set_text(cell.field, typed.clone());
        }
        pair
    }
}
