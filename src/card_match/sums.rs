//! Decks of arithmetic: a sum on one card, and its result on the other.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Deck, Entry};
use crate::rng::{Rng, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Operation {
    Plus,
    Minus,
    Times,
    Divide,
}

/// `up_to` is the largest sum or first number for plus and minus, and else the largest factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sums {
    operation: Operation,
    up_to: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these sums go up to a number from {} to {}, not {given}", .allowed.0, .allowed.1)]
pub struct OutOfRange {
    allowed: (u16, u16),
    given: u16,
}

impl Operation {
    pub const ALL: [Self; 4] = [Self::Plus, Self::Minus, Self::Times, Self::Divide];

    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    /// The numbers that the window offers.
    pub fn offers(self) -> [u16; 5] {
        if self.has_factors() { [5, 10, 12, 15, 20] } else { [5, 10, 20, 50, 100] }
    }

    fn has_factors(self) -> bool {
        matches!(self, Self::Times | Self::Divide)
    }
}

impl Sums {
    pub fn new(operation: Operation, up_to: u16) -> Result<Self, OutOfRange> {
        let allowed = (2, if operation.has_factors() { 100 } else { 1000 });
        let is_allowed = (allowed.0..=allowed.1).contains(&up_to);
        is_allowed.then_some(Self { operation, up_to }).ok_or(OutOfRange { allowed, given: up_to })
    }

    pub fn usual(operation: Operation) -> Self {
        Self { operation, up_to: if operation.has_factors() { 10 } else { 20 } }
    }

    /// The number stays between plus and minus, and between times and divide.
    #[must_use]
    pub fn with(self, operation: Operation) -> Self {
        if operation.has_factors() == self.operation.has_factors() {
            Self { operation, ..self }
        } else {
            Self::usual(operation)
        }
    }

    pub fn operation(self) -> Operation {
        self.operation
    }

    pub fn up_to(self) -> u16 {
        self.up_to
    }

    /// Frozen. It has one sum for each result, so no two pairs on a table have the same.
    pub fn deck(self, seed: u64) -> Deck {
        let (mut rng, most) = (Rng::new(seed, Stream::Deck), usize::from(self.up_to));
        let draw = |range: RangeInclusive<usize>, rng: &mut Rng| {
            range.start() + rng.below(range.end() + 1 - range.start())
        };
        let results = match self.operation {
            Operation::Plus | Operation::Divide => 1..=most,
            Operation::Minus => 0..=most - 1,
            Operation::Times => 1..=most * most,
        };
        let sum = |result: usize| {
            let numbers = match self.operation {
                Operation::Plus => {
                    let first = draw(1..=(result - 1).max(1), &mut rng);
                    [first, result - first]
                }
                Operation::Minus => {
                    let taken = draw(1..=most - result, &mut rng);
                    [result + taken, taken]
                }
                Operation::Times => {
                    let mut factors: Vec<usize> = (1..=most)
                        .filter(|&factor| result.is_multiple_of(factor) && result / factor <= most)
                        .collect();
                    // Times one is no exercise, so it is kept for a result that has nothing else.
                    if factors.len() > 2 {
                        factors.retain(|&factor| factor > 1 && factor < result);
                    }
                    let factor = *factors.get(rng.below(factors.len().max(1)))?;
                    [factor, result / factor]
                }
                Operation::Divide => {
                    let divisor = draw(2..=most, &mut rng);
                    [result * divisor, divisor]
                }
            };
            Some(self.entry(numbers, result))
        };
        Deck::of(results.filter_map(sum))
    }

    /// A pair that stands for the deck.
    pub fn sample(self) -> Entry {
        let (numbers, result) =
            [([2, 3], 5), ([5, 2], 3), ([2, 3], 6), ([6, 2], 3)][self.operation as usize];
        self.entry(numbers, result)
    }

    fn entry(self, [first, second]: [usize; 2], result: usize) -> Entry {
        let words = [format!("{first} {} {second}", self.operation.sign()), result.to_string()];
        Entry { id: result.to_string(), words, picture: None, alike: None }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::{Operation, Sums};
    use crate::{
        card_match::{Game, Grid, Rules},
        test_support::seeded,
    };

    #[test]
    fn a_deck_has_as_many_pairs_as_there_are_results() {
        let pairs = Operation::ALL
            .map(|operation| Sums::new(operation, 10).unwrap().deck(1).entries().len());
        assert_eq!(pairs, [10, 10, 42, 10]);
        assert!([1, 1001].iter().all(|&up_to| Sums::new(Operation::Plus, up_to).is_err()));
    }

    #[test]
    fn a_seed_deals_the_same_sums_in_every_release() {
        let deal = |operation| {
            let game =
                Game::deal(Rules::new("2x2".parse().unwrap()), &Sums::usual(operation).deck(7), 7)
                    .unwrap();
            game.cards().iter().map(|card| card.text.as_str()).collect::<Vec<_>>().join(", ")
        };
        assert_eq!(
            Operation::ALL.map(deal),
            [
                "9 + 2, 2 + 17, 19, 11",
                "19 − 9, 20 − 2, 18, 10",
                "5 × 10, 5 × 5, 25, 50",
                "30 ÷ 6, 63 ÷ 7, 9, 5"
            ]
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_sum_is_right_is_within_its_limit_and_is_the_only_one_with_its_result(operation in 0..4_usize, up_to in 2..=100_u16, seed: u64) {
            let deck = Sums::new(Operation::ALL[operation], up_to).unwrap().deck(seed);
            let game = Game::deal(Rules::new(Grid::largest_for(deck.capacity()).unwrap()), &deck, seed).unwrap();
            let mut results = HashSet::new();
            for card in game.cards().iter().filter(|card| card.text.contains(' ')) {
                let [first, sign, second] = card.text.split(' ').collect::<Vec<_>>()[..] else { panic!() };
                let [a, b] = [first, second].map(|number| number.parse::<f64>().unwrap());
                let (result, largest) = match sign {
                    "+" => (a + b, a + b),
                    "−" => (a - b, a),
                    "×" => (a * b, a.max(b)),
                    _ => (a / b, b.max(a / b)),
                };
                prop_assert!(largest <= up_to.into() && result >= 0.0 && results.insert(result.to_string()));
                prop_assert!(game.cards().iter().any(|other| other.id == card.id && other.text == result.to_string()));
            }
        }
    }
}
