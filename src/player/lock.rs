//! The grown-ups' lock. It stops a child, not an attacker: there are only 10,000 to try.

use crate::hash::hash;

pub const LOCK_DIGITS: usize = 4;

/// It holds a hash of the digits, so that a look into the file does not give them away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock(pub u64);

impl Lock {
    pub fn of(digits: &[u8]) -> Self {
        Self(hash(digits))
    }
}
