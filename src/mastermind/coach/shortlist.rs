//! The best guesses found so far.

use super::packed::Packed;

/// Guesses with their costs, the best first. Of equal ones, only the first found is kept.
pub struct Shortlist {
    length: usize,
    pub best: Vec<(u64, Packed)>,
}

impl Shortlist {
    pub fn new(length: usize) -> Self {
        Self { length, best: Vec::new() }
    }

    pub fn bound(&self) -> u64 {
        self.best.get(self.length - 1).map_or(u64::MAX, |&(cost, _)| cost)
    }

    pub fn offer(&mut self, cost: u64, guess: Packed) {
        let known = self.best.iter().any(|&(_, other)| other == guess);
        if let (false, Err(place)) =
            (known, self.best.binary_search_by_key(&cost, |&(cost, _)| cost))
        {
            self.best.insert(place, (cost, guess));
            self.best.truncate(self.length);
        }
    }
}
