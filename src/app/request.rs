//! What the app is asked to open.

use jiff::civil::Date;

use super::words::GuestDeck;
use crate::{
    deal::{Choice, GameKind},
    language::Language,
    player::{Name, Source},
    words::DeckId,
};

/// A game to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Fresh(Choice),
    /// A fresh deal in the place of the game on the screen, with no question asked.
    Redeal(Choice),
    Known(Source),
    /// One of today's games. `None` is the first one that is not played yet.
    Daily(Option<GameKind>),
    /// That of today or of an earlier day.
    DailyOf(GameKind, Date),
    Practice(DeckId),
}

impl Request {
    pub fn own_deck(self) -> Option<DeckId> {
        match self {
            Self::Fresh(choice) | Self::Redeal(choice) => choice.own_deck(),
            Self::Known(source) => source.choice().own_deck(),
            Self::Daily(_) | Self::DailyOf(..) => None,
            Self::Practice(deck) => Some(deck),
        }
    }
}

/// How the window opens.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub request: Option<Request>,
    /// The player's own deck that the request names.
    pub deck: Option<GuestDeck>,
    pub profile: Option<Name>,
    pub full_screen: bool,
    pub touch: bool,
    /// Overrules every profile's language, until somebody chooses one in the settings.
    pub language: Option<Language>,
    pub system_language: Language,
}
