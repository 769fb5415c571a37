//! What to play: a game and its rules.

use jiff::civil::{Date, Weekday};

use super::mode::Mode;
use crate::{
    card_match::{self, BuiltInDeck, Faces, Sums},
    language::Language,
    mastermind::{self, Grade, SeriesLength},
    words::DeckId,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    #[default]
    Mastermind,
    CardMatch,
    /// Played on Mastermind's board, but saved and counted apart.
    Puzzle,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Mastermind, Self::CardMatch, Self::Puzzle];
    /// Those with a tile on the home screen, and rules to choose.
    pub const MAIN: [Self; 2] = [Self::Mastermind, Self::CardMatch];

    /// The name on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mastermind => "mastermind",
            Self::CardMatch => "card-match",
            Self::Puzzle => "puzzle",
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeckChoice {
    /// The seed draws one of the three classic decks.
    #[default]
    Surprise,
    BuiltIn(BuiltInDeck),
    Sums(Sums),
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
    Puzzle(Grade),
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
    /// Normal, the classic card game, or an easy puzzle.
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::Mastermind => Self::Mastermind(MastermindChoice::default()),
            GameKind::CardMatch => Self::CardMatch(CardMatchChoice::default()),
            GameKind::Puzzle => Self::Puzzle(Grade::default()),
        }
    }

    /// Frozen. The puzzles get harder through the week.
    pub fn daily(kind: GameKind, date: Date) -> Self {
        match (kind, date.weekday()) {
            (GameKind::Puzzle, Weekday::Wednesday | Weekday::Thursday) => {
                Self::Puzzle(Grade::Medium)
            }
            (GameKind::Puzzle, Weekday::Friday | Weekday::Saturday) => Self::Puzzle(Grade::Hard),
            (GameKind::Puzzle, Weekday::Sunday) => Self::Puzzle(Grade::Expert),
            _ => Self::usual(kind),
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Mastermind(_) => GameKind::Mastermind,
            Self::CardMatch(_) => GameKind::CardMatch,
            Self::Puzzle(_) => GameKind::Puzzle,
        }
    }

    /// Mastermind is always solo.
    pub fn mode(self) -> Mode {
        match self {
            Self::Mastermind(_) | Self::Puzzle(_) => Mode::Solo,
            Self::CardMatch(choice) => choice.mode,
        }
    }

    /// Whether its cards are those of a built-in deck, if it has cards. Only such games are compared.
    pub fn is_standard(self) -> bool {
        !matches!(
            self,
            Self::CardMatch(CardMatchChoice { deck: DeckChoice::Sums(_) | DeckChoice::Own(_), .. })
        )
    }

    pub fn own_deck(self) -> Option<DeckId> {
        match self {
            Self::Mastermind(_) | Self::Puzzle(_) => None,
            Self::CardMatch(choice) => choice.deck.own_id(),
        }
    }
}
