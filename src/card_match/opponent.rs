//! Several players, and the computer as one of them.

use serde::{Deserialize, Serialize};

use super::memory::{Mind, Seen};
use crate::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Forgetful,
    Good,
    Perfect,
}

/// How many take turns, and which of them begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns {
    pub players: usize,
    pub first: usize,
}

/// Each player's pairs, and who makes the next try. A match keeps the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub scores: Vec<u8>,
    pub turn: usize,
    /// For each card, the player who found its pair.
    pub finders: Vec<Option<usize>>,
}

impl Standing {
    /// `None` if several players have the most pairs.
    pub fn winner(&self) -> Option<usize> {
        let mut leaders = (0..self.scores.len()).filter(|&player| self.leads(player));
        match (leaders.next(), leaders.next()) {
            (Some(leader), None) => Some(leader),
            _ => None,
        }
    }

    pub fn leads(&self, player: usize) -> bool {
        self.scores.get(player) == self.scores.iter().max()
    }
}

impl Seen {
    pub fn standing(&self, Turns { players, first }: Turns) -> Standing {
        let mut standing =
            Standing { scores: vec![0; players], turn: first, finders: vec![None; self.cards] };
        for [first, second] in self.flips.as_chunks().0 {
            if first.pair == second.pair {
                standing.scores[standing.turn] += 1;
                standing.finders[first.card] = Some(standing.turn);
                standing.finders[second.card] = Some(standing.turn);
            } else {
                standing.turn = (standing.turn + 1) % players;
            }
        }
        standing
    }
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Forgetful, Self::Good, Self::Perfect];

    /// The next card to turn, in a game that has not ended.
    pub fn choose(self, seen: &Seen, rng: &mut Rng) -> usize {
        let room = match self {
            Self::Forgetful => 2,
            Self::Good => 6,
            Self::Perfect => Mind::PERFECT,
        };
        let mut mind = Mind::new(seen.cards, room);
        let (tries, open) = seen.flips.as_chunks();
        for &cards in tries {
            mind.watch(cards);
        }
        let first = open.first().copied();
        let is_new = first.is_some_and(|first| mind.partner(first).is_none());
        let idle = self == Self::Perfect && is_new && idles(mind.pairs_left(), mind.kept().len());
        if idle && let Some(known) = mind.kept().find(|&kept| Some(kept) != first) {
            return known.card;
        }
        mind.choose(first, |unknown| unknown[rng.below(unknown.len())])
    }
}

/// Whether, after a new first card, it pays to turn a known one and show the other player no
/// more (Zwick and Paterson, 1993). Their players may also pass; ours always turn a new card
/// or take a pair, so a game always ends.
pub fn idles(pairs: usize, known: usize) -> bool {
    // The mover's expected lead, by pairs left and then by single cards known.
    let mut fewer = vec![0.0_f64];
    for n in 1..=pairs {
        let mut lead = vec![n as f64; n + 3];
        for k in (0..n).rev() {
            let (singles, unknown) = (k as f64, (2 * n - k) as f64);
            let pair = 1.0 + fewer[k];
            let bold = ((1.0 - singles) * pair - (unknown - 2.0 - singles) * lead[k + 2])
                / (unknown - 1.0);
            let idle = if k > 0 { -lead[k + 1] } else { f64::MIN };
            if (n, k) == (pairs, known) {
                return idle > bold;
            }
            lead[k] = (singles * (1.0 + fewer[k.saturating_sub(1)])
                + (unknown - singles) * bold.max(idle))
                / unknown;
        }
        fewer = lead;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        card_match::{BuiltInDeck, Game},
        test_support::unlimited_tries,
    };

    const TWO: Turns = Turns { players: 2, first: 0 };

    /// The wins of the first of two opponents, the ties, and its losses; they take turns to begin.
    fn duel(strengths: [Strength; 2], games: u64) -> [u64; 3] {
        let (deck, mut results) = (BuiltInDeck::Animals.deck(), [0; 3]);
        for seed in 0..games {
            let (mut game, mut rng) =
                (Game::deal(unlimited_tries("5x6"), &deck, seed).unwrap(), Rng::from_state(seed));
            let side = |seat: usize| (seat + seed as usize) % 2;
            while game.outcome().is_none() {
                let seen = game.seen();
                game.flip(strengths[side(seen.standing(TWO).turn)].choose(&seen, &mut rng))
                    .unwrap();
                game.hide();
            }
            results[game.seen().standing(TWO).winner().map_or(1, |seat| 2 * side(seat))] += 1;
        }
        results
    }

    #[test]
    fn each_opponent_beats_the_weaker_ones_and_every_game_ends() {
        use Strength::*;
        for strengths in [[Good, Forgetful], [Perfect, Forgetful], [Perfect, Good]] {
            assert!(duel(strengths, 30)[0] >= 20, "{strengths:?}");
        }
        assert_eq!(duel([Perfect, Perfect], 30).iter().sum::<u64>(), 30);
    }

    #[test]
    #[ignore = "slow"]
    fn slow_win_rates_of_the_opponents() {
        use Strength::*;
        for strengths in [[Good, Forgetful], [Perfect, Forgetful], [Perfect, Good]] {
            let [wins, ties, losses] = duel(strengths, 2000);
            println!("{strengths:?}: {wins} wins, {ties} ties, {losses} losses");
            assert!(wins > 2 * losses);
        }
    }

    #[test]
    fn the_perfect_opponent_wastes_its_second_card_only_where_that_pays() {
        // Two pairs and one card known: a new first card leaves two more, of which one wins both
        // pairs and one gives both away, while the known card gives both away for sure.
        assert!(!idles(2, 1) && !idles(15, 0));
        assert!((1..15).any(|known| idles(15, known)));
    }
}
