//! What to play, and the seed that makes one particular game of it.

mod choice;
mod mode;

pub use choice::{CardMatchChoice, Choice, DeckChoice, GameKind, MastermindChoice};
use jiff::civil::Date;
pub use mode::{Company, Mode, ModeKind, ProfileId, Seat, TryRule};

use crate::{
    card_match::{self, BuiltInDeck, Deck},
    mastermind::Puzzle,
    rng::{Rng, Stream},
};

/// Fresh and daily seeds have this many bits, which keeps their game codes short.
pub const SHORT_SEED_BITS: u32 = 40;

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
        loop {
            let deal = Self::drawn(choice, rng);
            if !matches!(choice, Choice::Puzzle(grade) if !Puzzle::takes_work(grade, deal.seed)) {
                return deal;
            }
        }
    }

    /// A surprise is drawn from the decks that fill the grid, if any does.
    fn drawn(choice: Choice, rng: &mut Rng) -> Self {
        let fitting = match choice {
            Choice::CardMatch(cards) if cards.deck == DeckChoice::Surprise => {
                BuiltInDeck::classic_for(cards.rules.grid(), cards.faces)
            }
            _ => Vec::new(),
        };
        loop {
            let seed = rng.next_u64() >> (64 - SHORT_SEED_BITS);
            if fitting.is_empty() || fitting.contains(&BuiltInDeck::drawn(seed)) {
                return Self::new(choice, seed);
            }
        }
    }

    /// Frozen: a date gives the same puzzle on every machine and in every release.
    pub fn daily(kind: GameKind, date: Date) -> Self {
        let day = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
        let day = (day + i64::from(date.day())).cast_unsigned();
        Self::drawn(Choice::daily(kind, date), &mut Rng::new(day, Stream::Daily))
    }

    /// The series' game of this index, from 0, by itself.
    pub fn only_game(self, index: u8) -> Self {
        match self.choice {
            Choice::Mastermind(choice) => Self {
                choice: MastermindChoice::one_game(choice.rules).into(),
                skip: self.skip.wrapping_add(index),
                ..self
            },
            Choice::CardMatch(_) | Choice::Puzzle(_) => self,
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
            DeckChoice::Sums(sums) => sums.deck(self.seed),
            DeckChoice::Surprise | DeckChoice::Own(_) => own?.clone(),
        };
        card_match::Game::deal(choice.rules, &deck.showing(choice.faces), self.seed).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::card_match::{Faces, Level};

    #[test]
    fn a_fresh_easy_puzzle_has_three_rows_or_more() {
        let (mut rng, easy) = (Rng::from_state(1), crate::mastermind::Grade::Easy);
        for _ in 0..20 {
            assert!(
                Puzzle::new(easy, Deal::fresh(Choice::Puzzle(easy), &mut rng).seed).rows.len() >= 3
            );
        }
    }

    #[test]
    fn a_fresh_surprise_fills_every_level_with_pictures_that_are_no_flags() {
        let mut rng = Rng::from_state(1);
        for level in Level::all() {
            let (rules, mode) = (level.rules(), Mode::Level(level));
            let choice =
                CardMatchChoice { rules, mode, faces: Faces::Pictures, ..Default::default() };
            for _ in 0..8 {
                let deal = Deal::fresh(choice.into(), &mut rng);
                assert!(deal.cards(None).is_some(), "{level:?}");
                assert_ne!(deal.deck(), Some(DeckChoice::BuiltIn(BuiltInDeck::Countries)));
            }
        }
    }
}
