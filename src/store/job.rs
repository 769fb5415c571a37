//! One change to the data folder, and the queue in which changes wait.

use std::{collections::VecDeque, path::PathBuf, sync::Arc};

use super::{
    format,
    layout::{DataFile, Log, Owner},
};
use crate::{
    player::{ActiveGame, ProfileId, Record, Slot},
    words::{
        Deck, DeckId, PictureId,
        practice::{Answered, Learnt},
    },
};

#[derive(Debug)]
pub enum Job {
    Save(DataFile, Vec<u8>),
    /// Adds a line.
    Append(Log, Vec<u8>),
    /// Makes sure that a profile's history holds these games.
    RestoreHistory(ProfileId, Vec<Record>),
    /// Makes sure that a profile's file of answers holds these.
    RestoreAnswers(ProfileId, Learnt),
    /// Its pictures are written first.
    SaveDeck(DeckId, Arc<Deck>),
    /// The app has taken in this deck from its file, whose content has this hash.
    AcceptDeck(DeckId, Arc<Deck>, u64),
    /// Another program has damaged its file.
    MendDeck(DeckId),
    RemoveDeck(DeckId),
    RemovePictures(DeckId, Vec<PictureId>),
    /// Writes each deck and each held picture whose file is missing.
    PutBackDecks,
    /// First hands the profile's games together to the others who played them.
    DeleteProfile(ProfileId),
    Repair(Repair),
    /// The path is relative to the data folder.
    RemoveLeftover(PathBuf),
}

/// Replaces a file by what could be read of it. Paths are relative to the data folder.
#[derive(Debug)]
pub struct Repair {
    pub owner: Owner,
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
        let rewrite = Self::Save(DataFile::Game(id, slot), format::write_slot(game, &[]));
        ended.iter().map(|record| Self::record(id, record)).chain([rewrite]).collect()
    }

    pub(super) fn record(id: ProfileId, record: &Record) -> Self {
        Self::Append(Log::History(id), format::write_record(record, id))
    }

    pub fn answer(id: ProfileId, answered: Answered) -> Self {
        Self::Append(Log::Answers(id), format::write_answer(answered))
    }

    fn owner(&self) -> Owner {
        match self {
            Self::Save(file, _) => file.owner(),
            Self::Append(log, _) => Owner::Profile(log.profile()),
            Self::RestoreHistory(id, _) | Self::RestoreAnswers(id, _) | Self::DeleteProfile(id) => {
                Owner::Profile(*id)
            }
            Self::SaveDeck(id, _)
            | Self::AcceptDeck(id, ..)
            | Self::MendDeck(id)
            | Self::RemoveDeck(id)
            | Self::RemovePictures(id, _) => Owner::Deck(*id),
            Self::Repair(repair) => repair.owner,
            Self::PutBackDecks | Self::RemoveLeftover(_) => Owner::App,
        }
    }

    fn is_save(&self) -> bool {
        matches!(self, Self::Save(..) | Self::SaveDeck(..))
    }

    fn saves_same_file(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Save(one, _), Self::Save(other, _)) => one == other,
            (Self::SaveDeck(one, _), Self::SaveDeck(other, _)) => one == other,
            _ => false,
        }
    }
}

/// An owner's jobs run strictly in order, and one that fails holds up that owner's later ones.
/// That is what keeps a record in its slot's file until the history has it.
#[derive(Default)]
pub(super) struct Queue {
    jobs: VecDeque<Job>,
}

impl Queue {
    /// A new state of a file takes the place of one that is still waiting, but never jumps over
    /// another kind of job.
    pub fn push(&mut self, job: Job) {
        if !job.is_save() {
            return self.jobs.push_back(job);
        }
        let outdated = (self.jobs.iter_mut().rev())
            .filter(|waiting| waiting.owner() == job.owner())
            .take_while(|waiting| waiting.is_save())
            .find(|waiting| waiting.saves_same_file(&job));
        match outdated {
            Some(outdated) => *outdated = job,
            None => self.jobs.push_back(job),
        }
    }

    pub fn clear(&mut self) {
        self.jobs.clear();
    }

    /// Tries each job that is not held up, and returns the first failure.
    pub fn run<E>(&mut self, mut run: impl FnMut(&Job) -> Result<(), E>) -> Result<(), E> {
        let mut result = Ok(());
        let mut held_up: Vec<Owner> = Vec::new();
        self.jobs.retain(|job| {
            let waits = match job {
                // It writes to other profiles too, so all their earlier jobs must be done.
                Job::DeleteProfile(_) => {
                    held_up.iter().any(|owner| matches!(owner, Owner::Profile(_)))
                }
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
