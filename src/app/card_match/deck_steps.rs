//! Where the player is in My words, and what can happen there.

use std::{path::PathBuf, sync::Arc};

use super::{
    deck_jobs::DeckSource,
    editor::{Cell, Edit},
};
use crate::{
    deal::{DeckChoice, DeckId},
    import::{Folder, ImportError, Imported, Setting},
    player::NameError,
    store::{Bilingual, IfNameTaken, Namesake},
};

#[derive(Clone, Debug, PartialEq)]
pub enum DeckEvent {
    ShowList,
    Pick(DeckChoice),
    /// Lists a folder, in place of the system's file dialog.
    Browse(PathBuf, Purpose),
    /// A file or folder was chosen.
    Use(PathBuf, Purpose),
    /// A list from the clipboard, and a name for its deck.
    Paste {
        name: String,
        text: String,
    },
    /// Reads the previewed list again, in this way.
    ReadAgain(Setting),
    /// Adds the previewed deck, and asks first if its name is taken.
    Add,
    AddAnyway(IfNameTaken),
    /// Asks for the name of a deck that is to be typed.
    AskCreate,
    AskRename(DeckId),
    /// Of a new deck too.
    Name(String),
    AskRemove(DeckId),
    Remove {
        with_photos: bool,
    },
    OpenEditor(DeckId),
    Edit(Edit),
    AskLanguage(usize),
    /// Opens the keyboard on the screen.
    AskWord(Cell),
    ShowBuiltIn(Bilingual),
}

/// What a file or folder is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    NewDeck,
    /// For this row of the editor.
    Picture(usize),
    /// Of the editor's deck.
    Export,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeckStep {
    List,
    Folder(Folder, Purpose),
    Reading(DeckSource),
    Preview(Preview),
    Refused(ImportError),
    /// Asks whether to keep or replace the deck that has the name.
    NameTaken(Preview),
    /// Of this deck or of a new one, with what was wrong with the last name that was typed.
    Name(Option<DeckId>, Option<NameError>),
    Remove(DeckId),
    Editor,
    /// Of this side of the editor's deck.
    Language(usize),
    Word(Cell),
    BuiltIn(Bilingual),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub source: DeckSource,
    pub deck: Arc<Imported>,
    pub namesake: Option<Namesake>,
}

/// Where an event in My words leads.
pub enum Turn {
    Stay,
    Go(DeckStep),
    Picked(DeckChoice),
}
