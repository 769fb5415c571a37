//! Sweeps over many cases take a seeded sample, unless `SWEEP=full` is set, as `.ci/run` does.

use std::hash::{DefaultHasher, Hash, Hasher};

pub fn is_full_sweep() -> bool {
    std::env::var("SWEEP").is_ok_and(|sweep| sweep == "full")
}

/// Picks `size` of the cases, in their order. Each test gets its own, and the same on every run.
pub fn sample<T>(cases: impl IntoIterator<Item = T>, size: usize) -> Vec<T> {
    let lot = |place: usize| {
        let mut hasher = DefaultHasher::new();
        (std::thread::current().name(), place).hash(&mut hasher);
        hasher.finish()
    };
    let mut cases: Vec<(usize, T)> = cases.into_iter().enumerate().collect();
    if !is_full_sweep() {
        cases.sort_by_cached_key(|&(place, _)| lot(place));
        cases.truncate(size);
        cases.sort_by_key(|&(place, _)| place);
    }
    cases.into_iter().map(|(_, case)| case).collect()
}
