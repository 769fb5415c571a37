//! A good guess on a board that is too large to try every one.

use super::{
    Coach, Possible, blocks::Blocks, choose::MOST_LISTED, cost::Cost, kernel::Scan, packed::Packed,
    shortlist::Shortlist, symmetry::Alike,
};
use crate::{
    mastermind::Row,
    rng::{Rng, Stream},
};

impl Coach {
    /// Starts from possible codes, and then tries the neighbours of the best so far, all on
    /// a sample that is seeded from the rows.
    pub(super) fn climb(
        &self,
        rows: &[Row],
        possible: &Possible,
        cost: &Cost,
        work: u64,
    ) -> Option<Packed> {
        const STEPS: u64 = 8;
        let pegs =
            rows.iter().flat_map(|row| row.guess.pegs().iter().map(|peg| u64::from(peg.key())));
        let seed = pegs.fold(possible.count(), |seed, key| seed.wrapping_mul(31).wrapping_add(key));
        let mut rng = Rng::new(seed, Stream::Sample);
        let scores = work / self.effort();
        let sample =
            possible.sample((scores.isqrt() * 2 / 3).clamp(100, MOST_LISTED) as usize, &mut rng);
        let step = (scores / STEPS / sample.len().max(1) as u64).clamp(32, 2000) as usize;

        let mut list = Shortlist::new(24);
        let mut tried = rustc_hash::FxHashSet::default();
        let mut guesses = possible.sample(step, &mut rng);
        for _ in 0..STEPS {
            self.check()?;
            guesses.retain(|&guess| tried.insert(guess));
            let blocks = Blocks::new(self.rules, guesses);
            let scan = Scan {
                secrets: &sample,
                guesses: &blocks,
                alike: Alike::default(),
                cost,
                bound: list.bound(),
            };
            self.kernel.scan(scan, &mut |guess, own| {
                let wins = sample.binary_search(&guess).is_ok();
                list.offer(own + if wins { 0 } else { cost.penalty }, guess);
                list.bound()
            });
            let near = list.best.iter().flat_map(|&(_, guess)| self.neighbours(guess));
            guesses = if self.rules.is_strict() {
                possible.sample(step, &mut rng)
            } else {
                near.filter(|guess| !tried.contains(guess)).take(step).collect()
            };
        }
        list.best.first().map(|&(_, guess)| guess)
    }

    /// With one peg changed, or two swapped.
    fn neighbours(&self, guess: Packed) -> impl Iterator<Item = Packed> {
        let holes = usize::from(self.rules.holes());
        let with = move |first: (usize, u8), second: (usize, u8)| {
            let peg = |hole| {
                [first, second]
                    .iter()
                    .find(|new| new.0 == hole)
                    .map_or(guess.peg(hole), |new| new.1)
            };
            Packed::of((0..holes).map(peg))
        };
        let near = move |hole: usize| {
            let changed =
                (0..self.rules.colours()).map(move |colour| with((hole, colour), (hole, colour)));
            changed.chain(
                (0..hole)
                    .map(move |other| with((hole, guess.peg(other)), (other, guess.peg(hole)))),
            )
        };
        (0..holes).flat_map(near).filter(|guess| self.rules.repeats() || !guess.has_repeat())
    }
}
