//! What a search has proven, shared by its threads. It may forget, which costs only time.

use std::{
    hash::BuildHasher,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::packed::Packed;

/// So many that threads seldom wait for the same one.
const SHELVES: usize = 64;
/// What an entry takes beside its codes: its slot, the spare slots and the allocator's share.
const ENTRY_BYTES: usize = 96;

/// What is known of the least total of a set of codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub at_least: u64,
    pub exact: bool,
}

#[derive(Default)]
struct Shelf {
    known: FxHashMap<Box<[Packed]>, Known>,
    bytes: usize,
}

pub struct Proven {
    shelves: [Mutex<Shelf>; SHELVES],
    bytes_a_shelf: usize,
}

impl Proven {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            shelves: std::array::from_fn(|_| Mutex::default()),
            bytes_a_shelf: most_bytes / SHELVES,
        }
    }

    pub fn get(&self, codes: &[Packed]) -> Option<Known> {
        self.shelf(codes).known.get(codes).copied()
    }

    /// Keeps what is there already if that says more. A full shelf is emptied.
    pub fn insert(&self, codes: &[Packed], new: Known) {
        let mut shelf = self.shelf(codes);
        if let Some(old) = shelf.known.get_mut(codes) {
            if !old.exact && (new.exact || new.at_least > old.at_least) {
                *old = new;
            }
            return;
        }
        let bytes = ENTRY_BYTES + size_of_val(codes);
        if shelf.bytes + bytes > self.bytes_a_shelf {
            *shelf = Shelf::default();
        }
        shelf.bytes += bytes;
        shelf.known.insert(codes.into(), new);
    }

    fn shelf(&self, codes: &[Packed]) -> MutexGuard<'_, Shelf> {
        let hash = FxBuildHasher.hash_one((codes.len(), codes.first(), codes.last()));
        self.shelves[hash as usize % SHELVES].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(number: u8) -> [Packed; 1] {
        [Packed::of([number / 64, number / 8 % 8, number % 8])]
    }

    #[test]
    fn a_weaker_bound_replaces_no_stronger_one() {
        let proven = Proven::new(1 << 20);
        let [low, high, exact] =
            [(5, false), (7, false), (7, true)].map(|(at_least, exact)| Known { at_least, exact });
        for (new, kept) in [(low, low), (high, high), (low, high), (exact, exact), (high, exact)] {
            proven.insert(&set(0), new);
            assert_eq!(proven.get(&set(0)), Some(kept));
        }
    }

    #[test]
    fn it_holds_no_more_than_it_has_room_for() {
        let proven = Proven::new(SHELVES * (ENTRY_BYTES + size_of::<Packed>()));
        let known = Known { at_least: 1, exact: true };
        (0..=255).for_each(|number| proven.insert(&set(number), known));
        assert!((0..=255).filter_map(|number| proven.get(&set(number))).count() <= SHELVES);
        assert_eq!(proven.get(&set(255)), Some(known));
    }
}
