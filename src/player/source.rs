//! Where a game's secret or cards came from.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    deal::{Choice, Deal, DeckChoice, GameKind, MastermindChoice, Mode},
    mastermind,
};

/// Where a seed came from. Only a fresh one cannot have been known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    Seed,
    Code,
    Replay,
    Daily(Date),
    /// A daily game that was started late. It mends no streak.
    Late(Date),
}

/// Who guesses a code that the player has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breaker {
    Computer,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Dealt(Deal, Origin),
    SetByHand(mastermind::Rules, Breaker),
}

impl Source {
    pub fn choice(self) -> Choice {
        match self {
            Self::Dealt(deal, _) => deal.choice,
            Self::SetByHand(rules, _) => MastermindChoice::one_game(rules).into(),
        }
    }

    pub fn deal(self) -> Option<Deal> {
        if let Self::Dealt(deal, _) = self { Some(deal) } else { None }
    }

    pub fn origin(self) -> Option<Origin> {
        if let Self::Dealt(_, origin) = self { Some(origin) } else { None }
    }

    pub fn breaker(self) -> Option<Breaker> {
        if let Self::SetByHand(_, breaker) = self { Some(breaker) } else { None }
    }

    /// The day whose puzzle it is.
    pub fn daily(self) -> Option<Date> {
        if let Self::Dealt(_, Origin::Daily(date) | Origin::Late(date)) = self {
            Some(date)
        } else {
            None
        }
    }

    pub fn is_puzzle(self) -> bool {
        self.choice().kind() == GameKind::Puzzle
    }

    pub fn mode(self) -> Mode {
        self.choice().mode()
    }

    /// The deck that was dealt.
    pub fn deck(self) -> Option<DeckChoice> {
        self.deal()?.deck()
    }

    pub fn slot(self) -> Slot {
        Slot { kind: self.choice().kind(), daily: self.daily().is_some() }
    }

    pub fn time_limit(self) -> Option<Duration> {
        let Choice::CardMatch(choice) = self.choice() else { return None };
        choice.mode.time_limit(choice.rules.grid())
    }

    /// Whether a win without help enters the hall of fame.
    pub fn can_rank(self) -> bool {
        self.origin() == Some(Origin::Fresh)
            && !self.is_puzzle()
            && self.mode().is_played_alone()
            && self.choice().is_standard()
    }
}

/// The place of one game in progress. A daily puzzle waits apart from the other games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub kind: GameKind,
    pub daily: bool,
}

impl Slot {
    pub fn regular(kind: GameKind) -> Self {
        Self { kind, daily: false }
    }

    pub fn daily(kind: GameKind) -> Self {
        Self { kind, daily: true }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.map(Self::regular).into_iter().chain(GameKind::ALL.map(Self::daily))
    }
}
