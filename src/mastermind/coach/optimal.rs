//! Perfect play, by branch and bound. A total is the sum of the guesses over all codes left.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    sync::{Mutex, OnceLock, PoisonError, atomic::Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{
    Coach,
    cost::Cost,
    kernel::{FEW, Scan},
    packed::Packed,
    parts::Parts,
    proven::{Known, Proven},
    symmetry::{Alike, Symmetry},
};

/// The most that a search remembers.
const MEMORY: usize = 256 << 20;
/// Fewer codes than this are solved before a second thread would have begun.
const WORTH_THREADS: usize = 48;

pub struct Search<'a> {
    coach: &'a Coach,
    /// For a part's size, its least conceivable total, less one guess for each code.
    floor: OnceLock<Cost>,
    proven: Proven,
    threads: usize,
}

/// A guess's floor, whether it is tried as a probe, and the guess. They are tried in this order.
type Candidate = (u64, bool, Packed);

/// The ways to raise a part's floor.
#[derive(Clone, Copy)]
enum Step {
    Glance,
    Estimate,
    Prove,
}

/// The guesses for one set of codes.
struct Contest {
    waiting: BinaryHeap<Reverse<Candidate>>,
    /// The limit, until there is a winner.
    total: u64,
    winner: Option<Candidate>,
}

impl Contest {
    /// Of two that tie, the earlier wins, whichever thread was quicker.
    fn enter(&mut self, candidate: Candidate, total: u64) {
        if (total, Some(candidate)) < (self.total, self.winner) {
            (self.total, self.winner) = (total, Some(candidate));
        }
    }
}

impl Coach {
    /// The positions in which its searches have tried guesses. It shows that a long proof goes on.
    pub fn positions_searched(&self) -> u64 {
        self.searched.load(Relaxed)
    }

    /// Whether the search is quick enough for a hint: on Normal's board and smaller ones.
    pub fn plays_perfectly(&self) -> bool {
        self.rules.holes() <= 4 && self.rules.colours() <= 6
    }
}

impl<'a> Search<'a> {
    pub fn new(coach: &'a Coach) -> Self {
        Self { coach, floor: OnceLock::new(), proven: Proven::new(MEMORY), threads: 1 }
    }

    /// It finds the same guesses, on all of rayon's threads.
    pub fn in_parallel(self) -> Self {
        Self { threads: rayon::current_num_threads(), ..self }
    }

    #[cfg(test)]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { proven: Proven::new(bytes), ..self }
    }

    /// Of the best guesses, always the same one. `None` if the work was cancelled.
    pub fn best_guess(&self, codes: &[Packed], symmetry: &Symmetry) -> Option<Packed> {
        if codes.len() <= 2 {
            return codes.first().copied();
        }
        // A known total only spares the proof; the first guess to reach it is the same.
        match self.proven.get(codes).filter(|known| known.exact) {
            Some(Known { at_least, .. }) => {
                self.improve(codes, symmetry, at_least, at_least + 1)?.1
            }
            None => self.improve(codes, symmetry, 0, u64::MAX)?.1,
        }
    }

    /// The least total that begins with `guess`.
    pub fn total_after(&self, codes: &[Packed], guess: Packed, symmetry: &Symmetry) -> Option<u64> {
        self.try_guess(codes, guess, symmetry, u64::MAX)
    }

    /// The least total if it is below `limit`; else a number from `limit` up to it.
    pub fn total(&self, codes: &[Packed], symmetry: &Symmetry, limit: u64) -> Option<u64> {
        let known = self.estimate(codes, symmetry, limit);
        if known.exact || known.at_least >= limit {
            return Some(known.at_least);
        }
        let (at_least, guess) = self.improve(codes, symmetry, known.at_least, limit)?;
        self.proven.insert(codes, Known { at_least, exact: guess.is_some() });
        Some(at_least)
    }

    /// The best total below `limit` with its guess, or else `limit`.
    fn improve(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        at_least: u64,
        limit: u64,
    ) -> Option<(u64, Option<Packed>)> {
        self.coach.check()?;
        self.coach.searched.fetch_add(1, Relaxed);
        let mut contest = Contest { waiting: BinaryHeap::new(), total: limit, winner: None };
        // The first guess is most often the best, and its total rules out most of the others.
        let Some(first @ (lowest, _, guess)) = self.first_candidate(codes, symmetry, limit) else {
            return Some((limit, None));
        };
        contest.enter(first, self.try_guess(codes, guess, symmetry, limit)?);
        if lowest.max(at_least) < contest.total {
            let mut others = Vec::new();
            self.scan(codes, symmetry, contest.total, |candidate| {
                others.extend((candidate != first).then_some(Reverse(candidate)));
                contest.total
            });
            // Few are ever tried, so a heap costs less than a sort.
            contest.waiting = others.into();
        }
        let (contest, alike) = (Mutex::new(contest), symmetry.alike(codes));
        let lock = || contest.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || {
            let mut contest = lock();
            while let Some(Reverse(candidate @ (floor, as_probe, guess))) = contest.waiting.pop() {
                if floor.max(at_least) >= contest.total {
                    break;
                }
                if symmetry.is_lowest(alike, guess)
                    && !(as_probe && codes.binary_search(&guess).is_ok())
                {
                    return Some((candidate, contest.total));
                }
            }
            None
        };
        let try_all = || {
            std::iter::from_fn(next).try_for_each(|(candidate @ (.., guess), limit)| {
                let total = self.try_guess(codes, guess, symmetry, limit)?;
                if total < limit {
                    lock().enter(candidate, total);
                }
                Some(())
            })
        };
        if self.threads > 1 && codes.len() >= WORTH_THREADS {
            (0..self.threads).into_par_iter().try_for_each(|_| try_all())?;
        } else {
            try_all()?;
        }
        let Contest { total, winner, .. } = *lock();
        Some((total, winner.map(|(.., guess)| guess)))
    }

    /// As `total`, with the first guess given. Each part's floor is raised in steps, the
    /// cheapest first, until the sum is exact or past the limit.
    fn try_guess(
        &self,
        codes: &[Packed],
        guess: Packed,
        symmetry: &Symmetry,
        limit: u64,
    ) -> Option<u64> {
        let parts = Parts::new(self.coach.rules, codes, guess);
        let by_size = &self.floor().by_size;
        let mut floors: Vec<u64> =
            parts.iter().map(|part| part.len() as u64 + by_size[part.len()]).collect();
        let mut total = codes.len() as u64 + floors.iter().sum::<u64>();
        for step in [Step::Glance, Step::Estimate, Step::Prove] {
            for (part, floor) in parts.iter().zip(&mut floors).filter(|(part, _)| part.len() > 2) {
                if total >= limit {
                    return Some(total);
                }
                let others = total - *floor;
                let (limit, after) = (limit - others, || symmetry.after(guess, part[0]));
                let raised = match step {
                    Step::Glance if part.len() > FEW => continue,
                    Step::Glance => self.glance(part),
                    Step::Estimate => self.estimate(part, &after(), limit).at_least,
                    Step::Prove => self.total(part, &after(), limit)?,
                };
                *floor = raised.max(*floor);
                total = others + *floor;
            }
        }
        Some(total)
    }

    /// A floor that looks at the possible guesses only, and takes the best that a probe could do.
    fn glance(&self, codes: &[Packed]) -> u64 {
        let (kernel, size) = (&self.coach.kernel, codes.len() as u64);
        let mut cost = 1 + size.saturating_sub(kernel.most_parts() - 1);
        kernel.scan_own(codes, Alike::default(), self.floor(), cost, &mut |_, lower| {
            cost = lower;
            lower
        });
        2 * size - 1 + cost
    }

    /// What is known already, or else the lowest floor of any guess, as far as `limit`.
    fn estimate(&self, codes: &[Packed], symmetry: &Symmetry, limit: u64) -> Known {
        if codes.len() <= 2 {
            return Known { at_least: (2 * codes.len() as u64).saturating_sub(1), exact: true };
        }
        if let Some(known) = self.proven.get(codes) {
            return known;
        }
        let at_least =
            self.first_candidate(codes, symmetry, limit).map_or(limit, |(floor, ..)| floor);
        let known = Known { at_least, exact: at_least < limit && is_exact(at_least, codes) };
        self.proven.insert(codes, known);
        known
    }

    /// The first of the guesses with the lowest floor, if that is below `limit`.
    fn first_candidate(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        limit: u64,
    ) -> Option<Candidate> {
        let mut first = None;
        self.scan(codes, symmetry, limit, |candidate @ (floor, ..)| {
            first = Some(candidate);
            floor
        });
        first
    }

    /// Calls `found` with each guess whose floor is below the limit: first the possible ones,
    /// then all, as probes.
    /// It returns the limit from there on.
    fn scan(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        mut limit: u64,
        mut found: impl FnMut(Candidate) -> u64,
    ) {
        let Coach { kernel, rules, .. } = self.coach;
        let (cost, alike) = (self.floor(), symmetry.alike(codes));
        // With a possible guess, one code takes a single round. With a probe, none does.
        let base = 2 * codes.len() as u64;
        kernel.scan_own(codes, alike, cost, limit.saturating_sub(base - 1), &mut |guess, cost| {
            limit = found((base - 1 + cost, false, guess));
            limit.saturating_sub(base - 1)
        });
        if rules.is_strict() || limit <= base {
            return;
        }
        let (guesses, unsplit) = (self.coach.every_code(), cost.by_size[codes.len()]);
        let scan = Scan { secrets: codes, guesses, alike, cost, bound: limit - base };
        kernel.scan(scan, &mut |guess, cost| {
            if cost != unsplit {
                limit = found((base + cost, true, guess));
            }
            limit.saturating_sub(base)
        });
    }

    /// At best, one code is found in a part's first round, one for each other answer in the
    /// second, and so on.
    fn floor(&self) -> &Cost {
        let branches = self.coach.kernel.most_parts() - 1;
        self.floor.get_or_init(|| {
            Cost::summed(self.coach.size() as usize, 1, |size| {
                let found_by_round =
                    std::iter::successors(Some(1_u64), |found| Some(found * branches + 1));
                found_by_round.take_while(|&found| found < size).map(|found| size - found).sum()
            })
        })
    }
}

/// So close to perfect, no part has more than two codes, and their floors are exact.
fn is_exact(floor: u64, codes: &[Packed]) -> bool {
    floor <= 2 * codes.len() as u64
}
