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

/// Each player's pairs, and who makes the next try. A match keeps the turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub scores: Vec<u8>,
    pub turn: usize,
}

impl Standing {
    /// With a tie for the most pairs, nobody.
    pub fn winner(&self) -> Option<usize> {
        let mut leaders = (0..self.scores.len()).filter(|&player| self.leads(player));
        leaders.next().filter(|_| leaders.next().is_none())
    }

    pub fn leads(&self, player: usize) -> bool {
        self.scores.get(player) == self.scores.iter().max()
    }
}

impl Seen {
    pub fn standing(&self, players: usize) -> Standing {
        let mut standing = Standing { scores: vec![0; players], turn: 0 };
        for [first, second] in self.flips.as_chunks().0 {
            if first.pair == second.pair {
                standing.scores[standing.turn] += 1;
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
        tries.iter().for_each(|&cards| mind.watch(cards));
        let first = open.first().copied();
        let is_new = first.is_some_and(|first| mind.partner(first).is_none());
        let idle = self == Self::Perfect && is_new && idles(mind.pairs_left(), mind.kept().len());
        let known = mind.kept().find(|&kept| idle && Some(kept) != first);
        known.map_or_else(
            || mind.choose(first, |unknown| unknown[rng.below(unknown.len())]),
            |known| known.card,
        )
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
