//! What the deck worker is asked to do, and what it sends back.

use std::{path::PathBuf, sync::Arc};

use crate::{
    deal::DeckId,
    import::{Folder, ImportError, Imported, Reading, Wanted},
    store::{DeckList, DeckText, IfNameTaken, Namesake, Progress},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckSource {
    /// A file or a folder.
    Path(PathBuf),
    Pasted {
        name: String,
        text: Arc<str>,
    },
}

#[derive(Clone, Debug)]
pub enum DeckJob {
    /// Lists the decks at once, and again when all that has changed is read.
    Look,
    /// Reads what has changed of one deck.
    Refresh(DeckId),
    Browse(PathBuf, Wanted),
    Read(DeckSource, Reading),
    /// Keeps a copy of a picture, for this row of this deck.
    TakePicture(DeckId, usize, PathBuf),
    /// To a file, or into a folder.
    Export(DeckId, PathBuf),
    Change(DeckChange),
}

/// It is tried until it works, and a quit waits for it.
#[derive(Clone, Debug)]
pub enum DeckChange {
    Add { deck: Arc<Imported>, source: PathBuf, if_taken: IfNameTaken },
    Rename(DeckId, String),
    Edit(DeckId, DeckText),
    Remove { deck: DeckId, with_photos: bool },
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
        source: DeckSource,
        read: Box<Result<Imported, ImportError>>,
        namesake: Option<Namesake>,
    },
    /// With the name of the copy, or else of the file that gave none.
    Picture(DeckId, usize, Result<String, String>),
    /// With the file that was written, or else the cause.
    Exported(Result<PathBuf, String>),
    Progress(Progress),
    /// The cause while a deck cannot be saved, and `None` once it can.
    Failing(Option<String>),
}
