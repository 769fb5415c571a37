//! What the thread that reads decks is asked to do, and what it sends back.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use crate::{
    app::request::Opener,
    export::Output,
    import::{Folder, ImportError, Imported, Picture, Wanted},
    store::{Progress, Scope},
    words::{Change, Deck, DeckId, Library, MissingGlyphs, Reading},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckSource {
    /// A file or a folder.
    Path(PathBuf),
    InDecksFolder(DeckId),
    Pasted {
        name: String,
        text: Arc<str>,
    },
}

#[derive(Clone, Debug)]
pub enum DeckJob {
    /// Compares these decks of the library with the decks folder.
    Look(Scope, Library),
    Browse(PathBuf, Wanted),
    Read(DeckSource, Reading),
    StopReading,
    /// Reads a picture for this row of this deck.
    LoadPicture(DeckId, usize, PathBuf),
    Export(Export),
}

#[derive(Clone, Debug)]
pub struct Export {
    pub deck: Arc<Deck>,
    pub output: Output,
    /// A file, or a folder to write into.
    pub target: PathBuf,
    /// Opens the file once it is written.
    pub open: Option<Opener>,
}

#[derive(Debug)]
pub enum DeckResult {
    Changed(Change),
    /// Comes after all the changes of that look.
    Looked(Scope, Findings),
    /// It comes with the path that was asked for.
    Folder(PathBuf, Folder),
    Read(DeckSource, Result<Arc<Imported>, ImportError>),
    /// The error is the name of the file that gave no picture.
    Picture(DeckId, usize, Result<Picture, String>),
    /// It has the file that was written, or else the cause.
    Exported(Result<PathBuf, String>),
    /// This page was written and opened.
    Opened(PathBuf),
    Progress(Progress),
}

/// What stands in the way of playing the decks that were looked at.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// The files in the decks folder that give no deck, by their names.
    pub refused: BTreeMap<String, ImportError>,
    pub missing_glyphs: MissingGlyphs,
    /// The names of the decks of which a picture is gone.
    pub lacking_pictures: Vec<String>,
}
