//! Finds what must be written, by comparing the app's state with what was saved last.

use std::collections::HashSet;

use super::{format, job::Job, layout::DataFile};
use crate::{
    player::{ActiveGame, Household, Profile, ProfileId, Record, Slot},
    words::{Change, Library},
};

#[derive(Default)]
pub struct Changes {
    /// The state that the files have, or will have when all jobs are done.
    saved: Household,
    library: Library,
    /// Profiles that had no `profile.json`. A sync tool may still bring it, so none is written
    /// until the player changes the name, a setting or a plan, or finishes a lesson.
    stand_ins: HashSet<ProfileId>,
}

impl Changes {
    pub fn since(household: &Household, stand_ins: HashSet<ProfileId>) -> Self {
        // Answers are not compared: each is appended as it is given.
        let Household { profiles, current, window, lock, learnt: _ } = household;
        let saved = Household {
            profiles: profiles.clone(),
            current: *current,
            window: *window,
            lock: *lock,
            ..Household::default()
        };
        Self { saved, library: Library::default(), stand_ins }
    }

    /// Notes the library as it was loaded.
    pub fn know_library(&mut self, library: Library) {
        self.library = library;
    }

    /// Notes what another program has saved.
    pub fn know_deck(&mut self, change: &Change) {
        self.library.put(change.id, change.after.clone());
    }

    /// The jobs for all decks that differ from the last call. One that is untouched costs a
    /// comparison of two pointers.
    pub fn deck_jobs(&mut self, library: &Library) -> Vec<Job> {
        if self.library == *library {
            return Vec::new();
        }
        let saved = std::mem::replace(&mut self.library, library.clone());
        let changed = library.all().filter(|&(id, deck)| saved.get(id) != Some(deck));
        let removed = saved.all().filter(|&(id, _)| library.get(id).is_none());
        let saves = changed.map(|(id, deck)| Job::SaveDeck(id, deck.clone()));
        saves.chain(removed.map(|(id, _)| Job::RemoveDeck(id))).collect()
    }

    /// The jobs for all that differs from the last call. `ended` are the games that ended since.
    pub fn jobs(&mut self, household: &Household, ended: &[Record]) -> Vec<Job> {
        // A duel lies in one player's slot, so the other's games go straight to that one's history.
        let has_no_slot =
            |record: &&Record| game_in_slot(&self.saved, record) == game_in_slot(household, record);
        let mut jobs: Vec<Job> =
            ended.iter().filter(has_no_slot).map(|game| Job::record(game.starter, game)).collect();
        for (&id, profile) in &household.profiles {
            if self.saved.profiles.get(&id) != Some(profile) {
                let before = self.saved.profiles.insert(id, profile.clone());
                jobs.extend(self.profile_job(before.as_ref(), profile));
                jobs.extend(game_jobs(before.as_ref(), profile, ended));
            }
        }
        if self.saved.profiles.len() > household.profiles.len() {
            let deleted = self.saved.profiles.keys().filter(|&&id| !household.has(id));
            jobs.extend(deleted.map(|&id| Job::DeleteProfile(id)));
            self.saved.profiles.retain(|&id, _| household.has(id));
        }
        let app = (household.current, household.window, household.lock);
        if (self.saved.current, self.saved.window, self.saved.lock) != app {
            (self.saved.current, self.saved.window, self.saved.lock) = app;
            jobs.push(Job::Save(DataFile::App, format::write_app(household)));
        }
        jobs
    }

    fn profile_job(&mut self, before: Option<&Profile>, profile: &Profile) -> Option<Job> {
        let bytes = format::write_profile(profile);
        if let Some(before) = before {
            let unchanged = if self.stand_ins.contains(&profile.id) {
                (&before.name, before.settings, &before.lessons, &before.plans, before.deleted)
                    == (
                        &profile.name,
                        profile.settings,
                        &profile.lessons,
                        &profile.plans,
                        profile.deleted,
                    )
            } else {
                format::write_profile(before) == bytes
            };
            if unchanged {
                return None;
            }
        }
        self.stand_ins.remove(&profile.id);
        Some(Job::Save(DataFile::Profile(profile.id), bytes))
    }
}

fn game_in_slot<'a>(household: &'a Household, record: &Record) -> Option<&'a ActiveGame> {
    household.profiles.get(&record.starter)?.games.get(&record.source.slot())
}

fn game_jobs(before: Option<&Profile>, profile: &Profile, ended: &[Record]) -> Vec<Job> {
    let mut jobs = Vec::new();
    for slot in Slot::all() {
        let game = profile.games.get(&slot);
        if before.and_then(|before| before.games.get(&slot)) == game {
            continue;
        }
        let is_here =
            |record: &&Record| record.starter == profile.id && record.source.slot() == slot;
        let ended: Vec<Record> = ended.iter().filter(is_here).cloned().collect();
        // One atomic write ends the game and holds its record, so a crash before the
        // history has it neither loses the game nor brings it back.
        if !ended.is_empty() {
            let bytes = format::write_slot(game, &ended);
            jobs.push(Job::Save(DataFile::Game(profile.id, slot), bytes));
        }
        jobs.extend(Job::settle(profile.id, slot, game, &ended));
    }
    jobs
}
