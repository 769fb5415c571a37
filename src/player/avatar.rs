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

    /// Its name in `assets/pictures.tsv`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Panda => "panda",
            Self::Tiger => "tiger",
            Self::Frog => "frog",
            Self::Koala => "koala",
            Self::Lion => "lion",
            Self::Cat => "cat",
            Self::Dog => "dog",
            Self::Monkey => "monkey",
            Self::Rabbit => "rabbit",
            Self::Owl => "owl",
            Self::Penguin => "penguin",
            Self::Unicorn => "unicorn",
        }
    }

    /// For a profile that was saved without one. It is the same at every start.
    pub fn by_id(id: ProfileId) -> Self {
        Self::ALL[(id.0 % Self::ALL.len() as u64) as usize]
    }
}
