//! Profiles, and the household that shares one data folder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ActiveGame, Name, NameError, Settings};
use crate::deal::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProfileId(pub u64);

/// The place of one game in progress. A daily puzzle waits apart from the other games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub kind: GameKind,
    pub daily: bool,
}

impl Slot {
    pub fn regular(kind: GameKind) -> Self {
        Self { kind, daily: false }
    }

    pub fn daily(kind: GameKind) -> Self {
        Self { kind, daily: true }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.map(Self::regular).into_iter().chain(GameKind::ALL.map(Self::daily))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    pub name: Name,
    /// Somebody chose the name, or was offered to.
    pub named: bool,
    pub settings: Settings,
    pub last_played: Slot,
    pub tables: BTreeMap<Slot, ActiveGame>,
}

impl Profile {
    /// With no name, it is called Player.
    pub fn new(id: ProfileId, name: Option<Name>) -> Self {
        let (settings, last_played, tables) = Default::default();
        let named = name.is_some();
        Self { id, name: name.unwrap_or_else(Name::player), named, settings, last_played, tables }
    }

    pub fn in_progress(&self, slot: Slot) -> bool {
        self.tables.get(&slot).is_some_and(ActiveGame::in_progress)
    }

    /// The game in progress that was played last.
    pub fn to_resume(&self) -> Option<Slot> {
        [self.last_played].into_iter().chain(Slot::all()).find(|&slot| self.in_progress(slot))
    }
}

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Household {
    pub profiles: BTreeMap<ProfileId, Profile>,
    pub current: Option<ProfileId>,
    pub window: Option<WindowSize>,
}

impl Household {
    pub fn find(&self, name: &Name) -> Option<&Profile> {
        self.profiles.values().find(|profile| profile.name.is_same(name))
    }

    /// The profiles as a list shows them.
    pub fn by_name(&self) -> Vec<&Profile> {
        let mut profiles: Vec<&Profile> = self.profiles.values().collect();
        profiles.sort_by_cached_key(|profile| profile.name.as_str().to_lowercase());
        profiles
    }

    /// A name that no profile but `owner` has.
    pub fn free_name(&self, typed: &str, owner: Option<ProfileId>) -> Result<Name, NameError> {
        let name = Name::new(typed)?;
        match self.find(&name) {
            Some(other) if Some(other.id) != owner => Err(NameError::Taken),
            _ => Ok(name),
        }
    }

    /// Numbers the name if it is taken, as when a profile's folder was copied in.
    pub fn add(&mut self, mut profile: Profile) {
        let name = profile.name.clone();
        for number in 2.. {
            if self.find(&profile.name).is_none() {
                break;
            }
            profile.name = name.numbered(number);
        }
        self.profiles.insert(profile.id, profile);
    }
}
