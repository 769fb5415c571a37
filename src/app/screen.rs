//! The screens, each with its subject.

use crate::{
    card_match, mastermind,
    player::{ActiveGame, GameId, History, Played, Profile, Record, RecordKey, Slot, Source},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Game(Slot),
    Past(RecordKey),
    Review(GameRef),
    Lesson,
    MyWords,
    /// The preview of a list, before it is taken.
    Import,
    Editor,
    /// One deck: its plan, how each word stands, the test and printing.
    Deck,
    Practice,
    Statistics,
    HallOfFame,
    Settings,
    Help,
}

/// Names a game of the current profile, or one of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRef {
    Active(Slot),
    Past(RecordKey),
}

impl Screen {
    /// The game that this screen is about.
    pub fn subject(self) -> Option<GameRef> {
        match self {
            Self::Game(slot) => Some(GameRef::Active(slot)),
            Self::Past(key) => Some(GameRef::Past(key)),
            Self::Review(game) => Some(game),
            Self::Home
            | Self::Lesson
            | Self::MyWords
            | Self::Import
            | Self::Editor
            | Self::Deck
            | Self::Practice
            | Self::Statistics
            | Self::HallOfFame
            | Self::Settings
            | Self::Help => None,
        }
    }

    /// The game that is played on this screen.
    pub fn game(self, profile: &Profile) -> Option<&ActiveGame> {
        let Self::Game(slot) = self else { return None };
        profile.games.get(&slot)
    }

    pub fn game_mut(self, profile: &mut Profile) -> Option<&mut ActiveGame> {
        let Self::Game(slot) = self else { return None };
        profile.games.get_mut(&slot)
    }

    /// Whether its subject exists, and fits it.
    pub fn can_be_shown(self, profile: &Profile, history: &History) -> bool {
        match self {
            Self::Review(game) => game.find(profile, history).is_some_and(Shown::has_review),
            _ => self.subject().is_none_or(|game| game.find(profile, history).is_some()),
        }
    }
}

impl GameRef {
    pub fn find<'a>(self, profile: &'a Profile, history: &'a History) -> Option<Shown<'a>> {
        match self {
            Self::Active(slot) => profile.games.get(&slot).map(Shown::Active),
            Self::Past(key) => history.get(key).map(Shown::Past),
        }
    }
}

/// The game that a screen is about.
#[derive(Clone, Copy, Debug)]
pub enum Shown<'a> {
    Active(&'a ActiveGame),
    Past(&'a Record),
}

impl<'a> Shown<'a> {
    pub fn id(self) -> GameId {
        match self {
            Self::Active(game) => game.game_id(),
            Self::Past(record) => record.id,
        }
    }

    pub fn source(self) -> Source {
        match self {
            Self::Active(game) => game.source,
            Self::Past(record) => record.source,
        }
    }

    pub fn mastermind(self) -> Option<&'a mastermind::Game> {
        match self {
            Self::Active(game) => game.series().map(|series| series.game()),
            Self::Past(record) => record.mastermind(),
        }
    }

    pub fn cards(self) -> Option<&'a card_match::Game> {
        match self {
            Self::Active(game) => game.cards(),
            Self::Past(Record { played: Played::CardMatch(game), .. }) => Some(game),
            Self::Past(_) => None,
        }
    }

    /// A game that one person has played to its end has a review, unless it is a puzzle.
    pub fn has_review(self) -> bool {
        let has_ended = match self {
            Self::Active(game) => game.game_has_ended() && game.making().is_none(),
            Self::Past(_) => true,
        };
        has_ended && self.source().mode().is_played_alone() && !self.source().is_puzzle()
    }
}
