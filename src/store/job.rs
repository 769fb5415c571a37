//! One change to the data folder, and the queue in which changes wait.

use std::{collections::VecDeque, path::PathBuf};

use super::{format, layout::DataFile};
use crate::{
    player::{ActiveGame, ProfileId, Record, Slot},
    practice::Learnt,
};

#[derive(Debug)]
pub enum Job {
    Save(DataFile, Vec<u8>),
    /// Becomes a `Save` on the writer's thread, since it can hold thousands of pairs.
    SaveWords(ProfileId, Learnt),
    /// Adds a line to a profile's history.
    Append(ProfileId, Vec<u8>),
    /// Makes sure that a profile's history holds these games.
    RestoreHistory(ProfileId, Vec<Record>),
    /// First hands the profile's games together to the others who played them.
    DeleteProfile(ProfileId),
    Repair(Repair),
    /// The path is relative to the data folder.
    RemoveLeftover(PathBuf),
}

/// Replaces a file by what could be read of it. Paths are relative to the data folder.
#[derive(Debug)]
pub struct Repair {
    pub owner: Option<ProfileId>,
    pub path: PathBuf,
    pub found: Vec<u8>,
    /// Where `found` is kept, unless nothing of it is lost.
    pub copy: Option<PathBuf>,
    pub readable: Vec<u8>,
}

impl Job {
    /// Moves the `ended` games to the history, and leaves only `game` in the slot's file.
    pub(super) fn settle(
        id: ProfileId,
        slot: Slot,
        game: Option<&ActiveGame>,
        ended: &[Record],
    ) -> Vec<Self> {
        let append = |record: &Record| Self::Append(id, format::write_record(record, id));
        let rewrite = Self::Save(DataFile::Game(id, slot), format::write_slot(game, &[]));
        ended.iter().map(append).chain([rewrite]).collect()
    }

    /// The profile whose files it changes.
    fn owner(&self) -> Option<ProfileId> {
        match self {
            Self::Save(file, _) => file.owner(),
            Self::SaveWords(id, _)
            | Self::Append(id, _)
            | Self::RestoreHistory(id, _)
            | Self::DeleteProfile(id) => Some(*id),
            Self::Repair(repair) => repair.owner,
            Self::RemoveLeftover(_) => None,
        }
    }
}

/// A profile's jobs run strictly in order, and one that fails holds up that profile's later ones.
/// That is what keeps a record in its slot's file until the history has it.
#[derive(Default)]
pub(super) struct Queue {
    jobs: VecDeque<Job>,
}

impl Queue {
    /// A new state of a file takes the place of one that is still waiting, but never jumps over
    /// another kind of job.
    pub fn push(&mut self, job: Job) {
        let job = match job {
            Job::SaveWords(id, learnt) => {
                Job::Save(DataFile::Words(id), format::write_learnt(&learnt))
            }
            other => other,
        };
        if let Job::Save(file, _) = job {
            let outdated = (self.jobs.iter_mut().rev())
                .filter(|waiting| waiting.owner() == file.owner())
                .take_while(|waiting| matches!(waiting, Job::Save(..)))
                .find(|waiting| matches!(waiting, Job::Save(other, _) if *other == file));
            if let Some(outdated) = outdated {
                *outdated = job;
                return;
            }
        }
        self.jobs.push_back(job);
    }

    pub fn clear(&mut self) {
        self.jobs.clear();
    }

    /// Tries each job that is not held up, and returns the first failure.
    pub fn run<E>(&mut self, mut run: impl FnMut(&Job) -> Result<(), E>) -> Result<(), E> {
        let mut result = Ok(());
        let mut held_up: Vec<Option<ProfileId>> = Vec::new();
        self.jobs.retain(|job| {
            let waits = match job {
                // It writes to other profiles too, so all their earlier jobs must be done.
                Job::DeleteProfile(_) => held_up.iter().any(Option::is_some),
                _ => held_up.contains(&job.owner()),
            };
            if !waits {
                match run(job) {
                    Ok(()) => return false,
                    Err(error) if result.is_ok() => result = Err(error),
                    Err(_) => {}
                }
            }
            if !held_up.contains(&job.owner()) {
                held_up.push(job.owner());
            }
            true
        });
        result
    }
}
