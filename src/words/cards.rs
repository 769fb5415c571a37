//! Finds what can be dealt and practised of a deck.

use std::{collections::BTreeSet, sync::Arc};

use super::{Deck, Pair};
use crate::card_match::{self, Entry, Faces, Grid};

/// Characters that no installed font can draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MissingGlyphs(pub BTreeSet<char>);

impl MissingGlyphs {
    fn word_of<'a>(&self, pair: &'a Pair) -> Option<&'a str> {
        let is_missing = |word: &&str| !self.0.is_empty() && word.contains(|c| self.0.contains(&c));
        pair.words().both().into_iter().find(is_missing)
    }

    /// The words of this deck that cannot be drawn.
    pub fn words_of<'a>(&self, deck: &'a Deck) -> impl Iterator<Item = &'a str> {
        deck.finished().filter_map(|(_, pair)| self.word_of(pair))
    }
}

impl Deck {
    /// The finished pairs that can be drawn. A photo whose name cannot be goes by its number.
    pub fn playable(&self, missing: &MissingGlyphs) -> impl Iterator<Item = Arc<Pair>> {
        self.playable_with_places(missing).map(|(_, pair)| pair)
    }

    fn playable_with_places(
        &self,
        missing: &MissingGlyphs,
    ) -> impl Iterator<Item = (usize, Arc<Pair>)> {
        self.finished().filter_map(|(place, pair)| match missing.word_of(pair) {
            None => Some((place, pair.clone())),
            Some(_) => pair.picture.is_some().then(|| {
                let sides = [(place + 1).to_string(), String::new()].into();
                (place, Arc::new(Pair { sides, ..Pair::clone(pair) }))
            }),
        })
    }

    pub fn entries(&self, missing: &MissingGlyphs) -> impl Iterator<Item = Entry> {
        self.playable_with_places(missing).filter(|(_, pair)| pair.fits_cards()).map(
            |(place, pair)| Entry {
                id: place.to_string(),
                words: pair.words().both().map(String::from),
                picture: pair.picture_name().map(String::from),
                alike: None,
            },
        )
    }

    pub fn cards(&self, missing: &MissingGlyphs) -> card_match::Deck {
        card_match::Deck::of(self.entries(missing))
    }

    /// Photos are shown as pictures, even if some pairs have a second word or no photo, and a list of words as words.
    pub fn usual_faces(&self) -> Faces {
        let has_photos = self.finished().any(|(_, pair)| pair.shows_picture_alone());
        if has_photos && self.is_mostly(|pair| pair.picture.is_some()) {
            Faces::Pictures
        } else {
            Faces::Words
        }
    }

    /// Whether it is photos whose names say nothing. Those are for games of pictures alone.
    pub fn is_nameless(&self) -> bool {
        self.is_mostly(Pair::is_nameless)
    }

    fn is_mostly(&self, holds: impl Fn(&Pair) -> bool) -> bool {
        2 * self.finished().filter(|(_, pair)| holds(pair)).count() > self.finished().count()
    }
}

/// The classic grid, or this smaller one, which is all that a deck fills.
pub fn usual_grid(filled: Option<Grid>) -> Grid {
    filled.filter(|grid| grid.pairs() < Grid::default().pairs()).unwrap_or_default()
}
