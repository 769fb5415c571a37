//! The deck chooser, and adding, renaming and removing the players' own decks.

use std::{path::PathBuf, sync::Arc};

use super::deck_jobs::{DeckChange, DeckJob};
use crate::{
    card_match::{BuiltInDeck, Deck, Faces},
    deal::{DeckChoice, DeckId},
    import::{Folder, ImportError, Imported, Reading, Setting},
    player::{Name, NameError, is_same_name},
    store::{DeckList, IfNameTaken, Namesake, OwnDeck, Progress},
};

#[derive(Clone, Debug, PartialEq)]
pub enum DeckEvent {
    ShowList,
    Pick(DeckChoice),
    /// Lists a folder, in place of the system's file dialog.
    Browse(PathBuf),
    Read(PathBuf),
    /// Reads the previewed list again, in this way.
    ReadAgain(Setting),
    /// Adds the previewed deck, and asks first if its name is taken.
    Add,
    AddAnyway(IfNameTaken),
    AskRename(DeckId),
    Rename(String),
    AskRemove(DeckId),
    Remove,
}

/// Where the player is in the deck chooser.
#[derive(Clone, Debug, PartialEq)]
pub enum DeckStep {
    List,
    Folder(Folder),
    Reading(PathBuf),
    Preview(Preview),
    Refused(ImportError),
    /// Asks whether to keep or replace the deck that has the name.
    NameTaken(Preview),
    /// With what was wrong with the last name that was typed.
    Rename(DeckId, Option<NameError>),
    Remove(DeckId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub path: PathBuf,
    pub deck: Arc<Imported>,
    pub namesake: Option<Namesake>,
}

/// Where an event in the chooser leads.
pub enum Turn {
    Stay,
    Go(DeckStep),
    Picked(DeckChoice),
}

#[derive(Clone, Debug, Default)]
pub struct Decks {
    list: DeckList,
    /// A deck from the command line, which need not be in the list.
    borrowed: Option<OwnDeck>,
    /// Not given to the worker yet.
    jobs: Vec<DeckJob>,
    progress: Option<Progress>,
    lists_received: u32,
}

impl Decks {
    pub fn new(borrowed: Option<OwnDeck>) -> Self {
        Self { borrowed, ..Self::default() }
    }

    pub fn list(&self) -> &DeckList {
        &self.list
    }

    /// While pictures are being read.
    pub fn progress(&self) -> Option<Progress> {
        self.progress
    }

    /// With each list, pictures that were missing may be back.
    pub fn lists_received(&self) -> u32 {
        self.lists_received
    }

    pub fn find(&self, id: DeckId) -> Option<&OwnDeck> {
        self.list.decks.iter().chain(&self.borrowed).find(|own| own.id == id)
    }

    /// The pairs that this deck can always fill. A surprise is drawn to fit.
    pub fn capacity(&self, deck: DeckChoice, faces: Faces) -> usize {
        let capacity = |deck: &Deck| deck.showing(faces).capacity();
        match deck {
            DeckChoice::Surprise => {
                BuiltInDeck::CLASSIC.iter().map(|deck| capacity(&deck.deck())).max().unwrap_or(0)
            }
            DeckChoice::BuiltIn(deck) => capacity(&deck.deck()),
            DeckChoice::Own(id) => self.find(id).map_or(0, |own| capacity(&own.deck)),
        }
    }

    pub fn start(&mut self, job: DeckJob) {
        self.jobs.push(job);
    }

    pub fn take_jobs(&mut self) -> Vec<DeckJob> {
        std::mem::take(&mut self.jobs)
    }

    pub fn set_list(&mut self, list: DeckList) {
        self.list = list;
        self.progress = None;
        self.lists_received = self.lists_received.wrapping_add(1);
    }

    pub fn set_progress(&mut self, progress: Option<Progress>) {
        self.progress = progress;
    }

    /// `step` is `None` while the new-game dialog is open, and the chooser is not.
    pub fn handle(&mut self, event: DeckEvent, step: Option<&DeckStep>) -> Turn {
        match (event, step) {
            (DeckEvent::ShowList, _) => {
                self.start(DeckJob::Look);
                Turn::Go(DeckStep::List)
            }
            (DeckEvent::Pick(deck), _) => Turn::Picked(deck),
            (DeckEvent::Browse(path), _) => {
                self.start(DeckJob::Browse(path.clone()));
                Turn::Go(DeckStep::Folder(Folder { path, complete: true, ..Folder::default() }))
            }
            (DeckEvent::Read(path), _) => self.read(path, Reading::default()),
            (DeckEvent::ReadAgain(setting), Some(DeckStep::Preview(preview))) => {
                // The preview stays until the new one comes, and so does the focus.
                if let Some(listing) = &preview.deck.listing {
                    self.start(DeckJob::Read(preview.path.clone(), listing.given.with(setting)));
                }
                Turn::Stay
            }
            (DeckEvent::Add, Some(DeckStep::Preview(preview))) if !preview.deck.is_a_deck() => {
                Turn::Stay
            }
            (DeckEvent::Add, Some(DeckStep::Preview(preview))) => match &preview.namesake {
                Some(namesake) if namesake.can_be_replaced => {
                    Turn::Go(DeckStep::NameTaken(preview.clone()))
                }
                _ => self.add(preview, IfNameTaken::KeepBoth),
            },
            (DeckEvent::AddAnyway(if_taken), Some(DeckStep::NameTaken(preview))) => {
                self.add(preview, if_taken)
            }
            (DeckEvent::AskRename(id), _) => Turn::Go(DeckStep::Rename(id, None)),
            (DeckEvent::Rename(typed), Some(&DeckStep::Rename(id, _))) => {
                match self.free_name(&typed, id) {
                    Ok(name) => self.change(DeckChange::Rename(id, name.to_string())),
                    Err(fault) => Turn::Go(DeckStep::Rename(id, Some(fault))),
                }
            }
            (DeckEvent::AskRemove(id), _) => Turn::Go(DeckStep::Remove(id)),
            (DeckEvent::Remove, Some(&DeckStep::Remove(id))) => {
                self.borrowed.take_if(|borrowed| borrowed.id == id);
                self.change(DeckChange::Remove(id))
            }
            (
                DeckEvent::ReadAgain(_)
                | DeckEvent::Add
                | DeckEvent::AddAnyway(_)
                | DeckEvent::Rename(_)
                | DeckEvent::Remove,
                _,
            ) => Turn::Stay,
        }
    }

    fn read(&mut self, path: PathBuf, reading: Reading) -> Turn {
        self.start(DeckJob::Read(path.clone(), reading));
        Turn::Go(DeckStep::Reading(path))
    }

    fn add(&mut self, preview: &Preview, if_taken: IfNameTaken) -> Turn {
        let (deck, source) = (preview.deck.clone(), preview.path.clone());
        self.change(DeckChange::Add { deck, source, if_taken })
    }

    fn change(&mut self, change: DeckChange) -> Turn {
        self.start(DeckJob::Change(change));
        Turn::Go(DeckStep::List)
    }

    /// A name that no deck but `owner` has.
    fn free_name(&self, typed: &str, owner: DeckId) -> Result<Name, NameError> {
        let name = Name::new(typed)?;
        let others = self.list.decks.iter().filter(|own| own.id != owner).map(|own| &*own.name);
        let mut taken = others.chain(BuiltInDeck::ALL.map(BuiltInDeck::name));
        if taken.any(|taken| is_same_name(taken, name.as_str())) {
            return Err(NameError::Taken);
        }
        Ok(name)
    }
}
