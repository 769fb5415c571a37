//! A model of a player, who keeps the last few unmatched cards in mind.

use std::collections::VecDeque;

use crate::rng::Rng;

/// A card that was turned, and a number that it shares with its partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub card: usize,
    pub pair: usize,
}

/// All that anybody at the table has seen: nothing of a card that was never turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    pub cards: usize,
    pub flips: Vec<Shown>,
}

pub struct Mind {
    /// How many cards it can keep.
    room: usize,
    /// The cards that it keeps, the newest last.
    kept: VecDeque<Shown>,
    matched: Vec<bool>,
}

impl Mind {
    pub const PERFECT: usize = usize::MAX;

    pub fn new(cards: usize, room: usize) -> Self {
        Self { room, kept: VecDeque::new(), matched: vec![false; cards] }
    }

    pub fn watch(&mut self, cards: [Shown; 2]) {
        self.kept.retain(|kept| !cards.contains(kept));
        if cards[0].pair == cards[1].pair {
            for shown in cards {
                self.matched[shown.card] = true;
            }
        } else {
            self.kept.extend(cards);
            while self.kept.len() > self.room {
                self.kept.pop_front();
            }
        }
    }

    pub fn kept(&self) -> impl ExactSizeIterator<Item = Shown> {
        self.kept.iter().copied()
    }

    pub fn pairs_left(&self) -> usize {
        self.matched.iter().filter(|&&matched| !matched).count() / 2
    }

    pub fn partner(&self, of: Shown) -> Option<usize> {
        self.kept().find(|kept| kept.pair == of.pair && kept.card != of.card).map(|kept| kept.card)
    }

    /// The card to turn, after `first` if that is open. `guess` picks from the unknown ones.
    pub fn choose(&self, first: Option<Shown>, guess: impl FnOnce(&[usize]) -> usize) -> usize {
        let known = match first {
            Some(first) => self.partner(first),
            None => self.kept().find_map(|kept| self.partner(kept)),
        };
        known.unwrap_or_else(|| {
            let mut taken = self.matched.clone();
            for shown in self.kept().chain(first) {
                taken[shown.card] = true;
            }
            guess(&(0..taken.len()).filter(|&card| !taken[card]).collect::<Vec<_>>())
        })
    }

    /// The tries that it takes to clear a layout, which gives each card's pair.
    pub fn clear(mut self, layout: &[usize], mut guess: impl FnMut(&[usize]) -> usize) -> u32 {
        let mut tries = 0;
        while self.pairs_left() > 0 {
            let shown = |card: usize| Shown { card, pair: layout[card] };
            let first = shown(self.choose(None, &mut guess));
            self.watch([first, shown(self.choose(Some(first), &mut guess))]);
            tries += 1;
        }
        tries
    }
}

/// The tries of so many games by a player with room for `room` cards, the fewest first.
pub fn simulated_tries(pairs: usize, room: usize, games: usize) -> Vec<u32> {
    // Unknown cards are picked at random, so one layout is as good as all.
    let layout: Vec<usize> = (0..2 * pairs).map(|card| card / 2).collect();
    let mut rng = Rng::from_state(0);
    let game = |_| {
        Mind::new(layout.len(), room).clear(&layout, |unknown| unknown[rng.below(unknown.len())])
    };
    let mut tries: Vec<u32> = (0..games).map(game).collect();
    tries.sort_unstable();
    tries
}

/// The exact mean of the tries that a player with perfect recall needs.
pub fn expected_tries(pairs: usize) -> f64 {
    // `tries[k]` is the mean with `n` pairs left and `k` single cards known. `fewer` is the same
    // for one pair fewer.
    let mut fewer = vec![0.0];
    for n in 1..=pairs {
        let mut tries = vec![n as f64; n + 3];
        for k in (0..n).rev() {
            let (known, unknown) = (k as f64, (2 * n - k) as f64);
            let lucky = 1.0 + fewer[k];
            let both_new = (unknown - 2.0 - known) * (1.0 + tries[k + 2]);
            let after_new = (lucky + known * (1.0 + lucky) + both_new) / (unknown - 1.0);
            let after_known = 1.0 + fewer[k.saturating_sub(1)];
            tries[k] = (known * after_known + (unknown - known) * after_new) / unknown;
        }
        fewer = tries;
    }
    fewer[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn perfect_recall_needs_the_published_tries() {
        for (pairs, tries) in [
            (3, 4.3333),
            (6, 9.1625),
            (8, 12.3930),
            (10, 15.6217),
            (15, 23.6916),
            (18, 28.5332),
            (32, 51.1260),
        ] {
            assert!(
                (expected_tries(pairs) - tries).abs() < 0.00005,
                "{pairs}: {}",
                expected_tries(pairs)
            );
        }
        assert_eq!(simulated_tries(4, Mind::PERFECT, 2000).last(), Some(&7));
    }

    #[test]
    fn the_model_needs_the_published_tries_on_15_pairs() {
        for (room, tries) in [(2, 77.4), (4, 39.3), (6, 29.5), (8, 25.6), (Mind::PERFECT, 23.7)] {
            let mean = f64::from(simulated_tries(15, room, 1000).iter().sum::<u32>()) / 1000.0;
            assert!((mean / tries - 1.0).abs() < 0.02, "{room}: {mean}");
        }
    }
}
