//! What the deck worker is asked to do, and what it sends back.

use std::{path::PathBuf, sync::Arc};

use crate::{
    deal::DeckId,
    import::{Folder, ImportError, Imported, Reading},
    store::{DeckList, IfNameTaken, Namesake, Progress},
};

#[derive(Clone, Debug)]
pub enum DeckJob {
    /// Lists the decks at once, and again when all that has changed is read.
    Look,
    /// Reads what has changed of one deck.
    Refresh(DeckId),
    Browse(PathBuf),
    /// Reads a file or folder.
    Read(PathBuf, Reading),
    Change(DeckChange),
}

/// It is tried until it works, and a quit waits for it.
#[derive(Clone, Debug)]
pub enum DeckChange {
    Add { deck: Arc<Imported>, source: PathBuf, if_taken: IfNameTaken },
    Rename(DeckId, String),
    Remove(DeckId),
}

#[derive(Debug)]
pub enum DeckResult {
    /// Unless it is up to date, decks of the decks folder may be missing or old.
    List {
        list: DeckList,
        up_to_date: bool,
    },
    /// Comes after a list.
    Refreshed(DeckId),
    /// Comes after a list.
    Changed {
        added: Option<DeckId>,
    },
    Folder(Folder),
    Read {
        path: PathBuf,
        read: Result<Imported, ImportError>,
        namesake: Option<Namesake>,
    },
    Progress(Progress),
    /// The cause while a deck cannot be saved, and `None` once it can.
    Failing(Option<String>),
}
