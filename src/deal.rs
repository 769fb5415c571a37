//! What to play, and the seed that makes one particular game of it.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    card_match::{self, BuiltInDeck, Deck, Faces, Level, Strength},
    language::Language,
    mastermind::{self, SeriesLength},
    rng::{Rng, Stream},
};

/// Fresh and daily seeds have this many bits, which keeps their game codes short.
pub const SHORT_SEED_BITS: u32 = 40;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeckChoice {
    /// The seed draws one of the classic themes.
    #[default]
    Surprise,
    BuiltIn(BuiltInDeck),
    Own(u64),
}

impl DeckChoice {
    /// What a card of this deck says: an own deck's text as it is, a built-in word in the language.
    pub fn text<'a>(self, id: &str, dealt: &'a str, language: Language) -> &'a str {
        match self {
            Self::BuiltIn(built_in) if language != Language::English => {
                built_in.word(id, language).unwrap_or(dealt)
            }
            _ => dealt,
        }
    }

    pub fn own_id(self) -> Option<u64> {
        if let Self::Own(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// By its id.
    Profile(u64),
    Guest,
    Computer(Strength),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Solo,
    Level(Level),
    Race,
    /// Who plays beside the profile whose game it is.
    Together([Option<Seat>; 3]),
}

impl Mode {
    /// In the order of play; none for a game alone.
    pub fn seats(self, owner: u64) -> Vec<Seat> {
        let Self::Together(others) = self else { return Vec::new() };
        [Seat::Profile(owner)].into_iter().chain(others.into_iter().flatten()).collect()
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub choice: Choice,
    pub seed: u64,
    /// How many of the seed's secrets are skipped, so that one game of a series can be
    /// played alone.
    pub skip: u8,
}

impl Deal {
    pub fn new(choice: Choice, seed: u64) -> Self {
        Self { choice, seed, skip: 0 }
    }

    pub fn fresh(choice: Choice, rng: &mut Rng) -> Self {
        Self::new(choice, rng.next_u64() >> (64 - SHORT_SEED_BITS))
    }

    /// Frozen: a date gives the same puzzle on every machine and in every release.
    pub fn daily(kind: GameKind, date: Date) -> Self {
        let day = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
        let day = (day + i64::from(date.day())).cast_unsigned();
        Self::fresh(Choice::usual(kind), &mut Rng::new(day, Stream::Daily))
    }

    /// The series' game of this index, from 0, by itself.
    pub fn only_game(self, index: u8) -> Self {
        match self.choice {
            Choice::Mastermind(choice) => Self {
                choice: Choice::Mastermind(MastermindChoice {
                    length: SeriesLength::ONE,
                    ..choice
                }),
                skip: self.skip.wrapping_add(index),
                ..self
            },
            Choice::CardMatch(_) => self,
        }
    }

    /// The deck that is dealt, once a surprise is drawn.
    pub fn deck(self) -> Option<DeckChoice> {
        let Choice::CardMatch(choice) = self.choice else { return None };
        let drawn = || DeckChoice::BuiltIn(BuiltInDeck::drawn(self.seed));
        Some(if choice.deck == DeckChoice::Surprise { drawn() } else { choice.deck })
    }

    /// `own` is the deck, if it is not built in. `None` if it is missing, or too small.
    pub fn cards(self, own: Option<&Deck>) -> Option<card_match::Game> {
        let Choice::CardMatch(choice) = self.choice else { return None };
        let deck = match self.deck()? {
            DeckChoice::BuiltIn(built_in) => built_in.deck(),
            _ => own?.clone(),
        };
        card_match::Game::deal(choice.rules, &deck.showing(choice.faces), self.seed).ok()
    }

    pub fn mode(self) -> Mode {
        if let Choice::CardMatch(choice) = self.choice { choice.mode } else { Mode::Solo }
    }

    /// A race gives three seconds for each of the usual tries.
    pub fn time_limit(self) -> Option<Duration> {
        let Choice::CardMatch(CardMatchChoice { rules, mode: Mode::Race, .. }) = self.choice else {
            return None;
        };
        Some(Duration::from_secs(10 * u64::from(rules.grid().pairs())))
    }

    /// Whether a win can enter the hall of fame, if the deal was not known and nobody helped.
    pub fn can_rank(self) -> bool {
        !matches!(self.mode(), Mode::Together(_))
            && self.deck().and_then(DeckChoice::own_id).is_none()
    }
}
