//! What the store has not been given yet, and cannot find by comparing the app's state.

use crate::{
    import::Picture,
    player::{ProfileId, Record},
    words::{DeckId, PictureId, practice::Answered},
};

#[derive(Clone, Debug, Default)]
pub struct Unsaved {
    /// Those that have ended.
    pub games: Vec<Record>,
    pub answers: Vec<(ProfileId, Answered)>,
    pub pictures: Vec<Picture>,
    /// The pictures that are to be removed, by the deck that had them.
    pub dropped_pictures: Vec<(DeckId, Vec<PictureId>)>,
}
