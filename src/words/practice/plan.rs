//! What a player wants of a deck, and how far they are with it.

use std::{ops::Range, sync::Arc};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Learnt, Memory, Prompt, Stage};
use crate::words::{Pair, Side};

/// The side that is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    #[default]
    First,
    Second,
    Both,
}

impl Ask {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Both];

    /// The sides that are shown of this pair. A single word has no direction.
    pub fn sides(self, pair: &Pair) -> &'static [Side] {
        match self {
            _ if pair.is_single() => &[Side::First],
            Self::First => &[Side::First],
            Self::Second => &[Side::Second],
            Self::Both => &Side::BOTH,
        }
    }
}

/// The pairs from one place to another, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stretch {
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestDate {
    pub on: Date,
    /// The day on which it was set. Recalls count towards it from then on.
    pub since: Date,
}

/// `profile.json` holds one for each deck, under these serde names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plan {
    /// `None` until the player has picked one.
    pub ask: Option<Ask>,
    /// Cards are turned over, though there is a keyboard.
    pub flips: bool,
    pub stretch: Option<Stretch>,
    pub test: Option<TestDate>,
}

impl Plan {
    /// The places of its pairs, in a deck of so many. A stretch that the deck no longer reaches is none.
    pub fn places(&self, pairs: usize) -> Range<usize> {
        let wanted = self.stretch.map(|Stretch { from, to }| from.saturating_sub(1)..to.min(pairs));
        wanted.filter(|places| !places.is_empty()).unwrap_or(0..pairs)
    }

    /// The test, unless it is past.
    pub fn coming_test(&self, today: Date) -> Option<TestDate> {
        self.test.filter(|test| test.on >= today)
    }
}

/// How far a player is with a deck, in pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub pairs: usize,
    pub practised: usize,
    pub known: usize,
    pub due: usize,
    pub hard: usize,
}

/// One player's progress on one day, as their plan for a deck sees it.
#[derive(Clone, Copy, Debug)]
pub struct Study<'a> {
    pub plan: Plan,
    pub learnt: &'a Learnt,
    pub today: Date,
}

impl<'a> Study<'a> {
    /// The pairs of the plan's stretch.
    pub fn part_of<'p>(&self, deck: &'p [Arc<Pair>]) -> &'p [Arc<Pair>] {
        &deck[self.plan.places(deck.len())]
    }

    pub fn sides(&self, pair: &Pair) -> &'static [Side] {
        self.plan.ask.unwrap_or_default().sides(pair)
    }

    pub fn prompts(&self, pairs: &[Arc<Pair>]) -> Vec<Prompt> {
        let of_pair = |pair: &Arc<Pair>| {
            let pair = pair.clone();
            self.sides(&pair).iter().map(move |&shown| Prompt { pair: pair.clone(), shown })
        };
        pairs.iter().flat_map(of_pair).collect()
    }

    /// Returns the memory, and the direction as the memory names it. `None` for a new word.
    pub fn memory(&self, pair: &Pair, shown: Side) -> Option<(&'a Memory, Side)> {
        Some((self.learnt.get(pair.key)?, pair.lasting_side(shown)))
    }

    /// That of the direction in which the player is least far.
    pub fn stage(&self, pair: &Pair) -> Stage {
        self.memories(pair)
            .map(|(memory, shown)| memory.stage(shown, self.today))
            .min()
            .unwrap_or(Stage::New)
    }

    /// `None` for a new word.
    pub fn due(&self, pair: &Pair) -> Option<Date> {
        self.memories(pair).map(|(memory, shown)| memory.due(shown, self.today)).min()
    }

    pub fn is_hard(&self, pair: &Pair) -> bool {
        self.memories(pair).any(|(memory, shown)| memory.is_hard(shown))
    }

    pub fn standing(&self, pairs: &[Arc<Pair>]) -> Standing {
        let mut standing = Standing { pairs: pairs.len(), ..Standing::default() };
        for pair in pairs {
            let Some(due) = self.due(pair) else { continue };
            standing.practised += 1;
            standing.known += usize::from(self.stage(pair) == Stage::Known);
            standing.due += usize::from(due <= self.today);
            standing.hard += usize::from(self.is_hard(pair));
        }
        standing
    }

    fn memories(&self, pair: &Pair) -> impl Iterator<Item = (&'a Memory, Side)> {
        self.sides(pair).iter().filter_map(move |&shown| self.memory(pair, shown))
    }
}
