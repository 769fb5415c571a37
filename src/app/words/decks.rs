//! The decks that can be played and practised, as the rest of the app sees them.

use std::{cell::RefCell, collections::BTreeMap, sync::Arc};

use super::Findings;
use crate::{
    card_match::{self, BuiltInDeck, Faces},
    deal::DeckChoice,
    import::ImportError,
    store::Progress,
    words::{Bilingual, Deck, DeckId, Library, MissingGlyphs, Pair},
};

/// The deck that the command line names. It need not be in the library.
#[derive(Clone, Debug)]
pub struct GuestDeck {
    pub id: DeckId,
    pub deck: Arc<Deck>,
    pub missing_glyphs: MissingGlyphs,
}

#[derive(Clone, Debug, Default)]
pub struct Decks {
    pub(super) library: Library,
    /// Until then, no deck can be added.
    pub(super) is_loaded: bool,
    pub(super) guest: Option<(DeckId, Arc<Deck>)>,
    pub(super) progress: Option<Progress>,
    missing_glyphs: MissingGlyphs,
    refused: BTreeMap<String, ImportError>,
    looks: u32,
    /// The chooser asks for one deck's cards several times at each step.
    last_cards: RefCell<Option<(Arc<Deck>, card_match::Deck)>>,
}

impl Decks {
    pub fn new(guest: Option<GuestDeck>) -> Self {
        let Some(GuestDeck { id, deck, missing_glyphs }) = guest else { return Self::default() };
        Self { guest: Some((id, deck)), missing_glyphs, ..Self::default() }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn missing_glyphs(&self) -> &MissingGlyphs {
        &self.missing_glyphs
    }

    /// The files in the decks folder that give no deck, by their names.
    pub fn refused(&self) -> &BTreeMap<String, ImportError> {
        &self.refused
    }

    /// There is progress only while pictures are being read.
    pub fn progress(&self) -> Option<Progress> {
        self.progress
    }

    /// Counts the looks. After each, pictures that were missing may be back.
    pub fn looks(&self) -> u32 {
        self.looks
    }

    pub fn find(&self, id: DeckId) -> Option<&Arc<Deck>> {
        let guest = || self.guest.as_ref().filter(|(own, _)| *own == id).map(|(_, deck)| deck);
        self.library.find(id).or_else(guest).or_else(|| Some(Bilingual::of(id)?.deck()))
    }

    /// The finished pairs that can be drawn.
    pub fn playable(&self, deck: &Deck) -> Vec<Arc<Pair>> {
        deck.playable(&self.missing_glyphs).collect()
    }

    pub fn cards(&self, id: DeckId) -> Option<card_match::Deck> {
        let (deck, mut last) = (self.find(id)?, self.last_cards.borrow_mut());
        last.take_if(|(made_from, _)| !Arc::ptr_eq(made_from, deck));
        let make =
            || Bilingual::of(id).map_or_else(|| deck.cards(&self.missing_glyphs), Bilingual::cards);
        Some(last.get_or_insert_with(|| (deck.clone(), make())).1.clone())
    }

    pub fn usual_faces(&self, id: DeckId) -> Option<Faces> {
        Bilingual::of(id).map(Bilingual::usual_faces).or_else(|| Some(self.find(id)?.usual_faces()))
    }

    /// The pairs that this deck can always fill. A surprise is drawn to fit.
    pub fn capacity(&self, deck: DeckChoice, faces: Faces) -> usize {
        let capacity = |deck: card_match::Deck| deck.showing(faces).capacity();
        match deck {
            DeckChoice::Surprise => {
                BuiltInDeck::CLASSIC.iter().map(|deck| capacity(deck.deck())).max().unwrap_or(0)
            }
            DeckChoice::BuiltIn(deck) => capacity(deck.deck()),
            DeckChoice::Sums(_) if faces != Faces::Words => 0,
            DeckChoice::Sums(sums) => capacity(sums.deck(0)),
            DeckChoice::Own(id)
                if faces != Faces::Pictures
                    && self.find(id).is_some_and(|deck| deck.is_nameless()) =>
            {
                0
            }
            DeckChoice::Own(id) => self.cards(id).map_or(0, capacity),
        }
    }

    /// Whether it is one of the players' own decks, and there is no such deck.
    pub fn is_lost(&self, deck: DeckChoice) -> bool {
        deck.own_id().is_some_and(|id| self.find(id).is_none())
    }

    pub(super) fn take_findings(&mut self, findings: Findings) {
        self.refused = findings.refused;
        self.missing_glyphs.0.extend(findings.missing_glyphs.0);
        self.last_cards.take();
        self.progress = None;
        self.looks = self.looks.wrapping_add(1);
    }
}
