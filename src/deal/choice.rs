//! What to play: a game and its rules.

use super::mode::Mode;
use crate::{
    card_match::{self, BuiltInDeck, Faces},
    language::Language,
    mastermind::{self, SeriesLength},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    #[default]
    Mastermind,
    CardMatch,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Mastermind, Self::CardMatch];

    /// The name on the command line, in files and in exports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mastermind => "mastermind",
            Self::CardMatch => "card-match",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MastermindChoice {
    pub rules: mastermind::Rules,
    pub length: SeriesLength,
}

impl MastermindChoice {
    pub fn one_game(rules: mastermind::Rules) -> Self {
        Self { rules, length: SeriesLength::ONE }
    }
}

/// Names one of the players' own decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeckId(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeckChoice {
    /// The seed draws one of the three classic decks.
    #[default]
    Surprise,
    BuiltIn(BuiltInDeck),
    Own(DeckId),
}

impl DeckChoice {
    /// What a card of this deck says. Built-in words are translated; the players' own are not.
    pub fn text<'a>(self, id: &str, dealt: &'a str, language: Language) -> &'a str {
        match self {
            Self::BuiltIn(deck) if language != Language::English => {
                deck.word(id, language).unwrap_or(dealt)
            }
            _ => dealt,
        }
    }

    pub fn own_id(self) -> Option<DeckId> {
        if let Self::Own(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardMatchChoice {
    pub rules: card_match::Rules,
    pub deck: DeckChoice,
    pub faces: Faces,
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mastermind(MastermindChoice),
    CardMatch(CardMatchChoice),
}

impl From<MastermindChoice> for Choice {
    fn from(choice: MastermindChoice) -> Self {
        Self::Mastermind(choice)
    }
}

impl From<CardMatchChoice> for Choice {
    fn from(choice: CardMatchChoice) -> Self {
        Self::CardMatch(choice)
    }
}

impl Choice {
    /// Normal, or the classic card game.
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::Mastermind => Self::Mastermind(MastermindChoice::default()),
            GameKind::CardMatch => Self::CardMatch(CardMatchChoice::default()),
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Mastermind(_) => GameKind::Mastermind,
            Self::CardMatch(_) => GameKind::CardMatch,
        }
    }

    /// Mastermind is always solo.
    pub fn mode(self) -> Mode {
        match self {
            Self::Mastermind(_) => Mode::Solo,
            Self::CardMatch(choice) => choice.mode,
        }
    }

    pub fn own_deck(self) -> Option<DeckId> {
        match self {
            Self::Mastermind(_) => None,
            Self::CardMatch(choice) => choice.deck.own_id(),
        }
    }
}
