//! The coach. It is given rules and rows, never a secret. All its work is bounded by counts
//! and done in integers, so a position gets the same advice on every machine.
//! `docs/coach.md` explains the methods.

mod blocks;
mod careless;
mod choose;
mod climb;
mod cost;
mod facts;
mod kernel;
mod openings;
mod optimal;
mod packed;
mod parts;
mod possible;
mod proven;
mod review;
mod shortlist;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use blocks::Blocks;
pub(crate) use careless::careless_guess;
pub use choose::Advice;
use cost::Cost;
use kernel::Kernel;
pub use possible::Possible;
pub use review::{Review, ReviewedRow};
pub use strategy::{Method, TooLarge};
pub use verdict::Verdict;

use super::Rules;

/// Lets another thread call off a piece of work.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// The tables for one set of rules. Each is made when it is first needed.
pub struct Coach {
    rules: Rules,
    kernel: Kernel,
    cancel: Cancel,
    searched: AtomicU64,
    every_code: OnceLock<Blocks>,
    rounds_cost: OnceLock<Cost>,
}

impl Coach {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            kernel: Kernel::new(rules),
            cancel: Cancel::default(),
            searched: AtomicU64::new(0),
            every_code: OnceLock::new(),
            rounds_cost: OnceLock::new(),
        }
    }

    /// Once `cancel` is set, the coach answers `None` as soon as it can.
    #[must_use]
    pub fn until(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// The same coach on the kernel's plain twin, for tests and benchmarks.
    #[must_use]
    pub fn without_vectors(self) -> Self {
        Self { kernel: self.kernel.plain(), ..self }
    }

    /// The number of codes that the rules allow.
    fn size(&self) -> u64 {
        let (colours, holes) = (u64::from(self.rules.colours()), u64::from(self.rules.holes()));
        (0..holes).map(|hole| if self.rules.repeats() { colours } else { colours - hole }).product()
    }

    /// Every code that the rules allow. Call it only on a board small enough to list them.
    fn every_code(&self) -> &Blocks {
        self.every_code.get_or_init(|| {
            Blocks::new(self.rules, Possible::new(self.rules, &[]).list())
                .keeping_tables(self.rules)
        })
    }

    fn rounds_cost(&self) -> &Cost {
        self.rounds_cost.get_or_init(|| Cost::rounds(self.size().min(choose::MOST_LISTED) as usize))
    }
}
