//! The picture that stands for a profile.

use serde::{Deserialize, Serialize};

use crate::deal::ProfileId;

/// `profile.json` holds these under their serde names, so a name may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Avatar {
    Panda,
    Tiger,
    Frog,
    Koala,
    Lion,
    Cat,
    Dog,
    Monkey,
    Rabbit,
    Owl,
    Penguin,
    Unicorn,
}

impl Avatar {
    /// In the order in which new profiles get them.
    pub const ALL: [Self; 12] = [
        Self::Panda,
        Self::Tiger,
        Self::Frog,
        Self::Koala,
        Self::Lion,
        Self::Cat,
        Self::Dog,
        Self::Monkey,
        Self::Rabbit,
        Self::Owl,
        Self::Penguin,
        Self::Unicorn,
    ];

    /// For a profile that was saved without one. It is the same at every start.
    pub fn by_id(id: ProfileId) -> Self {
        Self::ALL[(id.0 % Self::ALL.len() as u64) as usize]
    }
}
