//! The profiles that share one data folder.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{avatar::Avatar, lock::Lock, profile::Profile};
use crate::{
    deal::ProfileId,
    name::{Name, NameError, TakenNames},
    words::{
        DeckId, PictureId,
        practice::{Learnt, Study},
    },
};

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Household {
    /// The deleted ones are here too, for as long as they can be brought back.
    pub profiles: BTreeMap<ProfileId, Profile>,
    /// What each profile has practised. It is apart from the profiles, which are copied at each move.
    pub learnt: BTreeMap<ProfileId, Learnt>,
    /// The profile that was used last.
    pub current: Option<ProfileId>,
    pub window: Option<WindowSize>,
    pub lock: Option<Lock>,
}

impl Household {
    pub fn has(&self, id: ProfileId) -> bool {
        self.profiles.contains_key(&id)
    }

    pub fn deleted(&self) -> BTreeSet<ProfileId> {
        let deleted = self.profiles.values().filter(|profile| profile.deleted.is_some());
        deleted.map(|profile| profile.id).collect()
    }

    /// The profiles that are not deleted.
    pub fn players(&self) -> impl Iterator<Item = &Profile> {
        self.profiles.values().filter(|profile| profile.deleted.is_none())
    }

    pub fn player(&self, id: ProfileId) -> Option<&Profile> {
        self.profiles.get(&id).filter(|profile| profile.deleted.is_none())
    }

    pub fn learnt_by(&self, id: ProfileId) -> &Learnt {
        static NOTHING: Learnt = Learnt::new();
        self.learnt.get(&id).unwrap_or(&NOTHING)
    }

    pub fn study(&self, profile: &Profile, deck: DeckId, today: Date) -> Study<'_> {
        Study { plan: profile.plan(deck), learnt: self.learnt_by(profile.id), today }
    }

    /// Whether a game in progress has this picture on a card.
    pub fn has_in_play(&self, picture: &PictureId) -> bool {
        self.profiles.values().flat_map(Profile::pictures_in_play).any(|name| name == picture.0)
    }

    pub fn find(&self, name: &Name) -> Option<&Profile> {
        self.players().find(|profile| profile.name.is_same(name))
    }

    /// The profiles as a list shows them.
    pub fn by_name(&self) -> Vec<&Profile> {
        let mut profiles: Vec<&Profile> = self.players().collect();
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

    /// The first of the pictures that the fewest profiles have.
    pub fn free_avatar(&self) -> Avatar {
        let users = |avatar: &Avatar| self.players().filter(|p| p.avatar == *avatar).count();
        Avatar::ALL.into_iter().min_by_key(users).unwrap_or(Avatar::Panda)
    }

    /// Numbers each name that is taken, as when a profile's folder was copied in.
    pub fn add(&mut self, profiles: impl IntoIterator<Item = Profile>) {
        let mut taken = TakenNames::default();
        for profile in self.players() {
            taken.insert(profile.name.as_str());
        }
        for mut profile in profiles {
            if profile.deleted.is_none()
                && let Some(number) =
                    taken.claim(profile.name.as_str(), |n| profile.name.numbered(n))
            {
                profile.name = profile.name.numbered(number);
            }
            self.profiles.insert(profile.id, profile);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_of_profiles_of_one_name_each_get_their_own_number() {
        let mut household = Household::default();
        let named = |id, name| Profile::new(ProfileId(id), Name::new(name).ok());
        household.add([named(0, "sam 3")]);
        household.add((1..=20_000).map(|id| named(id, "Sam")));
        let name = |id| household.profiles[&ProfileId(id)].name.as_str();
        assert_eq!([1, 2, 3, 20_000].map(name), ["Sam", "Sam 2", "Sam 4", "Sam 20001"]);
    }
}
