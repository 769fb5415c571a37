//! What the app is asked to open.

use std::{io, path::PathBuf};

use jiff::civil::Date;

use super::words::GuestDeck;
use crate::{
    deal::{Choice, GameKind},
    language::Language,
    player::{Name, Source},
    store::Media,
    words::{
        DeckId,
        practice::{Aim, Ask, Exercise},
    },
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
    Practice(Practice),
}

impl Request {
    pub fn own_deck(self) -> Option<DeckId> {
        match self {
            Self::Fresh(choice) | Self::Redeal(choice) => choice.own_deck(),
            Self::Known(source) => source.choice().own_deck(),
            Self::Daily(_) | Self::DailyOf(..) => None,
            Self::Practice(practice) => Some(practice.deck),
        }
    }
}

/// A sitting to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    pub deck: DeckId,
    pub aim: Aim,
    pub direction: Direction,
    /// `None` mixes them.
    pub exercise: Option<Exercise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The player is asked, unless they have picked one for this deck.
    Picked,
    /// The direction that was picked is used, and no question is asked.
    AsBefore,
    Given(Ask),
}

impl Practice {
    pub fn of(deck: DeckId) -> Self {
        Self { deck, aim: Aim::Learn, direction: Direction::Picked, exercise: None }
    }
}

/// The folder for pages to print, and the way to open one.
#[derive(Clone, Debug)]
pub struct Browser {
    pub folder: PathBuf,
    pub open: Opener,
}

/// Takes the path of a file.
pub type Opener = fn(&str) -> io::Result<()>;

/// How the window opens.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub request: Option<Request>,
    /// The player's own deck that the request names.
    pub deck: Option<GuestDeck>,
    pub profile: Option<Name>,
    pub full_screen: bool,
    pub touch: bool,
    /// There is no desktop around the window.
    pub kiosk: bool,
    pub media: Media,
    /// Overrules every profile's language, until somebody chooses one in the settings.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Without one, the player chooses a folder for each page.
    pub browser: Option<Browser>,
}

impl Launch {
    /// Whether anybody may walk up to this device.
    pub fn is_public(&self) -> bool {
        self.touch || self.kiosk
    }
}
