//! One round of matching: a few pairs, face up in two columns.

use std::sync::Arc;

use super::spelling::{alternatives, forms};
use crate::{
    rng::Rng,
    words::{BySide, Pair, Side},
};

pub const ON_A_TABLE: usize = 5;

/// A place on the table. The first side is the left column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub side: Side,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardState {
    Plain,
    Chosen,
    /// One of the two that were just tried in vain.
    Wrong,
    Found,
}

/// What a tap did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Chose,
    LetGo,
    /// `is_sure` unless it was missed before, or was the last pair, which anyone can find.
    Found {
        is_sure: bool,
    },
    Missed,
    /// The player did not know the partner, and was shown it.
    Revealed,
}

/// All that a pair's cards can be taken to say: `to start / to begin` says `to begin` too.
#[derive(Clone, Debug)]
pub struct Meanings(Vec<String>);

impl Meanings {
    pub fn of(pair: &Pair) -> Self {
        let texts = pair
            .words()
            .both()
            .into_iter()
            .flat_map(|text| alternatives(text).into_iter().chain([text.into()]));
        Self(texts.flat_map(|text| forms(&text)).collect())
    }

    /// Whether a card of one could be taken for the partner of a card of the other.
    pub fn clash(&self, other: &Self) -> bool {
        self.0.iter().any(|meaning| other.0.contains(meaning))
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pairs: Vec<Arc<Pair>>,
    /// These three hold places in `pairs`.
    columns: BySide<Vec<usize>>,
    found: Vec<usize>,
    missed: Vec<usize>,
    chosen: Option<Card>,
    wrong: Vec<Card>,
}

impl Table {
    pub(super) fn new(pairs: Vec<Arc<Pair>>, rng: &mut Rng) -> Self {
        let columns = BySide::from_fn(|_| {
            let mut column: Vec<usize> = (0..pairs.len()).collect();
            rng.shuffle(&mut column);
            column
        });
        Self {
            pairs,
            columns,
            found: Vec::new(),
            missed: Vec::new(),
            chosen: None,
            wrong: Vec::new(),
        }
    }

    pub fn rows(&self) -> usize {
        self.pairs.len()
    }

    /// The left column from the top, and then the right one.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        Side::BOTH.into_iter().flat_map(|side| (0..self.rows()).map(move |row| Card { side, row }))
    }

    pub fn is_cleared(&self) -> bool {
        self.found.len() == self.rows()
    }

    pub fn pair(&self, card: Card) -> Option<&Arc<Pair>> {
        Some(&self.pairs[self.place(card)?])
    }

    pub fn state(&self, card: Card) -> Option<CardState> {
        Some(match self.place(card)? {
            place if self.found.contains(&place) => CardState::Found,
            _ if self.chosen == Some(card) => CardState::Chosen,
            _ if self.wrong.contains(&card) => CardState::Wrong,
            _ => CardState::Plain,
        })
    }

    /// Returns the card that it is about: of two, the one that was chosen first. `None` if the card
    /// is found already, or there is none.
    pub(super) fn tap(&mut self, card: Card) -> Option<(Tap, Card)> {
        let tapped = self.place(card).filter(|place| !self.found.contains(place))?;
        self.wrong.clear();
        Some(match self.chosen.take() {
            Some(chosen) if chosen == card => (Tap::LetGo, card),
            Some(chosen) if chosen.side != card.side && self.place(chosen)? == tapped => {
                self.found.push(tapped);
                (
                    Tap::Found { is_sure: !self.missed.contains(&tapped) && !self.is_cleared() },
                    chosen,
                )
            }
            Some(chosen) if chosen.side != card.side => {
                self.wrong = vec![chosen, card];
                self.missed.push(self.place(chosen)?);
                (Tap::Missed, chosen)
            }
            _ => {
                self.chosen = Some(card);
                (Tap::Chose, card)
            }
        })
    }

    /// Gives away the partner of the chosen card, or else of the first that is left.
    pub(super) fn reveal(&mut self) -> Option<(Tap, Card)> {
        let is_open = |&card: &Card| self.state(card) != Some(CardState::Found);
        let card = self.chosen.or_else(|| self.cards().find(is_open))?;
        self.chosen = None;
        self.wrong.clear();
        self.found.push(self.place(card)?);
        Some((Tap::Revealed, card))
    }

    fn place(&self, card: Card) -> Option<usize> {
        self.columns[card.side].get(card.row).copied()
    }
}
