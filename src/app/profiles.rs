//! Making, loading, renaming and deleting profiles.

use std::path::PathBuf;

use jiff::civil::Date;

use super::{
    feedback::News,
    reply::{Action, Front, Reply},
    screen::Screen,
};
use crate::{
    player::{
        Avatar, History, Household, Lock, Name, NameError, Profile, ProfileId, RecordKey, Settings,
        WindowSize,
    },
    retention::Deletion,
    rng::Rng,
    store::{Arrival, Notice},
    words::practice::Learnt,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProfileEvent {
    ShowList,
    Load(ProfileId),
    Edit(ProfileId),
    /// For the profile that is being edited.
    SetAvatar(Avatar),
    AskName(Naming),
    /// What was typed into the dialog for a name.
    SetName(String),
    AskDelete(ProfileId),
    /// Deletes the profile that the open dialog asks about.
    Delete,
    /// From a new rank to its table, by way of a name if the profile has none.
    SeeRank,
    /// Leaves the open dialog.
    Back,
}

/// Whose name is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    New,
    Rename(ProfileId),
    /// The current profile's, for its first entry in the hall of fame.
    ForHall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileDialog {
    List,
    /// A profile's picture, and the ways to rename and delete it.
    Edit(ProfileId),
    /// With what was wrong with the last name that was typed.
    Name(Naming, Option<NameError>),
    Delete(ProfileId),
}

#[derive(Clone, Debug)]
pub struct Profiles {
    household: Household,
    /// Always one of the household's.
    current: ProfileId,
    ids: Rng,
}

impl Profiles {
    /// Starts with the profile of this name, else the one used last, else any. Makes one if
    /// there is none.
    pub fn new(mut household: Household, name: Option<Name>, mut ids: Rng) -> Self {
        let current = first_profile(&mut household, name, &mut ids);
        household.current = Some(current);
        Self { household, current, ids }
    }

    pub fn household(&self) -> &Household {
        &self.household
    }

    pub fn current(&self) -> &Profile {
        &self.household.profiles[&self.current]
    }

    pub fn current_mut(&mut self) -> &mut Profile {
        self.household.profiles.get_mut(&self.current).expect("the current profile exists")
    }

    /// The current profile, and what it has practised.
    pub fn learner_mut(&mut self) -> (&mut Profile, &mut Learnt) {
        let Household { profiles, learnt, .. } = &mut self.household;
        let profile = profiles.get_mut(&self.current).expect("the current profile exists");
        (profile, learnt.entry(self.current).or_default())
    }

    /// Takes in what a profile has practised elsewhere.
    pub fn take_answers(&mut self, id: ProfileId, learnt: &Learnt) {
        if self.household.has(id) {
            self.household.learnt.entry(id).or_default().merge(learnt);
        }
    }

    /// One that is brought back gets a number if its name has been taken since.
    pub fn set_deleted(&mut self, id: ProfileId, deleted: Option<Deletion>) {
        let profile = self.household.profiles.remove(&id);
        self.household.add(profile.map(|profile| Profile { deleted, ..profile }));
    }

    /// Does nothing to a profile that has not been deleted.
    pub fn erase(&mut self, id: ProfileId) {
        if self.household.player(id).is_none() {
            self.household.profiles.remove(&id);
            self.household.learnt.remove(&id);
        }
    }

    pub fn set_lock(&mut self, lock: Option<Lock>) {
        self.household.lock = lock;
    }

    pub fn set_window_size(&mut self, size: WindowSize) {
        self.household.window = Some(size);
    }

    pub fn handle(
        &mut self,
        event: ProfileEvent,
        front: &Front<ProfileDialog>,
        today: Date,
    ) -> Reply<ProfileDialog> {
        match (event, front.own()) {
            (ProfileEvent::ShowList, _) => Reply::show(ProfileDialog::List),
            (ProfileEvent::Load(id), _) if self.household.player(id).is_some() => self.load(id),
            (ProfileEvent::Edit(id), _) => Reply::show(ProfileDialog::Edit(id)),
            (ProfileEvent::SetAvatar(avatar), Some(ProfileDialog::Edit(id))) => {
                if let Some(profile) = self.household.profiles.get_mut(id) {
                    profile.avatar = avatar;
                }
                Reply::nothing()
            }
            (ProfileEvent::AskName(naming), _) => Reply::show(ProfileDialog::Name(naming, None)),
            (ProfileEvent::SetName(typed), Some(&ProfileDialog::Name(naming, _))) => {
                self.set_name(naming, &typed)
            }
            (ProfileEvent::AskDelete(id), _) => Reply::show(ProfileDialog::Delete(id)),
            (ProfileEvent::Delete, Some(&ProfileDialog::Delete(id))) => self.delete(id, today),
            (ProfileEvent::SeeRank, _) if front.is_screen() => self.see_rank(),
            (ProfileEvent::Back, Some(&dialog)) => self.leave(dialog),
            (
                ProfileEvent::Load(_)
                | ProfileEvent::SetAvatar(_)
                | ProfileEvent::SetName(_)
                | ProfileEvent::Delete
                | ProfileEvent::SeeRank
                | ProfileEvent::Back,
                _,
            ) => Reply::nothing(),
        }
    }

    /// Takes in what another program wrote, unless that would undo something done here. Then the
    /// player is told of the `copy` that has it.
    pub fn take_arrival(
        &mut self,
        arrival: Arrival,
        copy: PathBuf,
        history: &History,
    ) -> Reply<ProfileDialog> {
        let conflict = Reply::action(Action::Notify(Notice::Conflict(copy)));
        match arrival {
            Arrival::Game(id, slot, game) => {
                let Some(profile) = self.household.profiles.get_mut(&id) else { return conflict };
                let key = RecordKey { starter: id, id: game.game_id() };
                let has_ended_here = history.get(key).is_some() && !game.game_has_ended();
                if profile.in_progress(slot) || has_ended_here {
                    return conflict;
                }
                profile.games.insert(slot, *game);
                if id == self.current {
                    Reply::action(Action::GameArrived(slot))
                } else {
                    Reply::nothing()
                }
            }
            Arrival::Profile { before, arrived } => {
                let before = before.map_or_else(|| Profile::new(arrived.id, None), |old| *old);
                if self.merge(&before, *arrived) { Reply::nothing() } else { conflict }
            }
        }
    }

    /// Takes the name, picture and settings that changed there, and not here. Returns whether that
    /// was all that changed there.
    fn merge(&mut self, before: &Profile, arrived: Profile) -> bool {
        let Some(mut profile) = self.household.profiles.remove(&arrived.id) else { return false };
        let mut is_whole = true;
        if arrived.name != before.name && arrived.name != profile.name {
            if profile.name == before.name || !profile.named {
                profile.name = arrived.name;
                profile.named = arrived.named;
            } else {
                is_whole = false;
            }
        }
        if arrived.settings != before.settings && arrived.settings != profile.settings {
            if profile.settings == before.settings {
                profile.settings = arrived.settings;
            } else {
                is_whole = false;
            }
        }
        // Of two new pictures, the one chosen here stays. The copy is not worth a notice.
        if profile.avatar == before.avatar {
            profile.avatar = arrived.avatar;
        }
        // A profile that was brought back there must not run out of days here.
        if before.deleted.is_some() && arrived.deleted.is_none() {
            profile.deleted = None;
        }
        profile.lessons.extend(arrived.lessons);
        for (deck, plan) in arrived.plans {
            if profile.plans.get(&deck) == before.plans.get(&deck) {
                profile.plans.insert(deck, plan);
            }
        }
        self.household.add([profile]);
        is_whole
    }

    fn load(&mut self, id: ProfileId) -> Reply<ProfileDialog> {
        self.current = id;
        self.household.current = Some(id);
        Reply::action(Action::ProfileLoaded)
    }

    fn set_name(&mut self, naming: Naming, typed: &str) -> Reply<ProfileDialog> {
        let owner = match naming {
            Naming::New => None,
            Naming::Rename(id) => Some(id),
            Naming::ForHall => Some(self.current),
        };
        let name = match self.household.free_name(typed, owner) {
            Ok(name) => name,
            Err(fault) => {
                let dialog = ProfileDialog::Name(naming, Some(fault));
                return Reply::show(dialog).and(Action::Tell(News::FormRefused));
            }
        };
        let Some(owner) = owner else {
            let settings = self.current().settings.for_new_profile();
            let id = add_profile(&mut self.household, Some(name), settings, &mut self.ids);
            return self.load(id);
        };
        if let Some(profile) = self.household.profiles.get_mut(&owner) {
            profile.name = name;
            profile.named = true;
        }
        self.leave(ProfileDialog::Name(naming, None))
    }

    fn delete(&mut self, id: ProfileId, today: Date) -> Reply<ProfileDialog> {
        self.set_deleted(id, Some(Deletion::new(today)));
        let reply = Reply::show(ProfileDialog::List).and(Action::ProfileDeleted);
        if id != self.current {
            return reply;
        }
        self.current = first_profile(&mut self.household, None, &mut self.ids);
        self.household.current = Some(self.current);
        reply.and(Action::ProfileLoaded)
    }

    fn see_rank(&self) -> Reply<ProfileDialog> {
        if self.current().named {
            Reply::action(Action::Open(Screen::HallOfFame))
        } else {
            Reply::show(ProfileDialog::Name(Naming::ForHall, None))
        }
    }

    fn leave(&mut self, dialog: ProfileDialog) -> Reply<ProfileDialog> {
        match dialog {
            ProfileDialog::List => Reply::close(),
            // The offer of a name is made once, whatever the answer.
            ProfileDialog::Name(Naming::ForHall, _) => {
                self.current_mut().named = true;
                Reply::action(Action::Open(Screen::HallOfFame))
            }
            ProfileDialog::Edit(_) | ProfileDialog::Name(..) | ProfileDialog::Delete(_) => {
                Reply::show(ProfileDialog::List)
            }
        }
    }
}

fn first_profile(household: &mut Household, name: Option<Name>, ids: &mut Rng) -> ProfileId {
    let found = match &name {
        Some(name) => household.find(name),
        None => (household.current.and_then(|id| household.player(id)))
            .or_else(|| household.by_name().first().copied()),
    };
    match found {
        Some(profile) => profile.id,
        None => add_profile(household, name, Settings::default(), ids),
    }
}

fn add_profile(
    household: &mut Household,
    name: Option<Name>,
    settings: Settings,
    ids: &mut Rng,
) -> ProfileId {
    let id = ProfileId(ids.next_u64());
    household.add([Profile {
        settings,
        avatar: household.free_avatar(),
        ..Profile::new(id, name)
    }]);
    id
}
