//! Making, loading, renaming and deleting profiles.

use super::{App, Dialog, Naming, News, Screen, librarian::Chore};
use crate::{
    language::Language,
    player::{Household, Name, Profile, ProfileId, Settings},
};

impl App {
    pub fn household(&self) -> &Household {
        &self.household
    }

    pub fn profile(&self) -> &Profile {
        &self.household.profiles[&self.current]
    }

    pub fn settings(&self) -> &Settings {
        &self.profile().settings
    }

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    /// With none, the system's language is spoken.
    pub fn chosen_language(&self) -> Option<Language> {
        self.given_language.or(self.settings().language)
    }

    pub(super) fn choose_language(&mut self, language: Option<Language>) {
        (self.given_language, self.profile_mut().settings.language) = (None, language);
    }

    pub(super) fn profile_mut(&mut self) -> &mut Profile {
        self.household.profiles.get_mut(&self.current).expect("the current profile exists")
    }

    /// The one of this name, else the one used last, else any; made if there is none.
    pub(super) fn load_first_profile(&mut self, name: Option<Name>) {
        let household = &self.household;
        let found = match &name {
            Some(name) => household.find(name),
            None => (household.current.and_then(|id| household.profiles.get(&id)))
                .or_else(|| household.by_name().first().copied()),
        };
        let id = found.map(|profile| profile.id).unwrap_or_else(|| self.add_profile(name));
        self.load_profile(id);
    }

    pub(super) fn load_profile(&mut self, id: ProfileId) {
        if !self.household.profiles.contains_key(&id) {
            return;
        }
        self.open(Screen::Home);
        (self.current, self.household.current) = (id, Some(id));
        // The shelf is read when a deck of it is in use, and else not before the chooser opens.
        let in_play = self.profile().tables.values().filter_map(|table| table.deal.deck());
        if in_play.chain([self.settings().grid.deck]).any(|deck| deck.own_id().is_some()) {
            self.chores.push(Chore::Look);
        }
        self.dialog = self.profile().to_resume().map(Dialog::Resume);
    }

    pub(super) fn enter_name(&mut self, naming: Naming, typed: &str) {
        let owner = match naming {
            Naming::New => None,
            Naming::Rename(id) => Some(id),
            Naming::ForHall => Some(self.current),
        };
        match (self.household.free_name(typed, owner), owner) {
            (Err(fault), _) => {
                self.dialog = Some(Dialog::Name(naming, Some(fault)));
                self.news = Some(News::FormRefused);
            }
            (Ok(name), None) => {
                let id = self.add_profile(Some(name));
                self.load_profile(id);
            }
            (Ok(name), Some(id)) => {
                if let Some(profile) = self.household.profiles.get_mut(&id) {
                    (profile.name, profile.named) = (name, true);
                }
                self.back();
            }
        }
    }

    /// The offer of a name is made once, whatever the answer.
    pub(super) fn keep_name_for_hall(&mut self) {
        self.profile_mut().named = true;
        self.open(Screen::HallOfFame);
    }

    pub(super) fn delete_profile(&mut self, id: ProfileId) {
        self.open(Screen::Home);
        self.household.profiles.remove(&id);
        let history = std::mem::take(&mut self.history);
        self.take_history_of_household(history);
        if id == self.current {
            self.load_first_profile(None);
        }
        self.dialog = Some(Dialog::Profiles);
    }

    fn add_profile(&mut self, name: Option<Name>) -> ProfileId {
        let id = ProfileId(self.rng.next_u64());
        let maker = self.household.profiles.get(&self.current);
        let settings = maker.map(|maker| maker.settings.for_new_profile()).unwrap_or_default();
        self.household.add(Profile { settings, ..Profile::new(id, name) });
        id
    }
}
