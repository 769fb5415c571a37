//! What the store tells the app.

use std::path::PathBuf;

use super::Scope;
use crate::{
    language::LanguageTag,
    player::{ActiveGame, History, Profile, ProfileId, Record, Slot},
    words::{Change, Deck, Library, practice::Learnt},
};

/// Something about their data or their system that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("there is no home folder to keep data in: name a folder with --data-dir")]
    NoFolder,
    #[error(
        "Pegs & Pairs is already open: use that window, or name another folder with --data-dir"
    )]
    SecondWindow,
    #[error("{} is from a newer version, and was left out: update Pegs & Pairs", .0.display())]
    Newer(PathBuf),
    #[error("{} cannot be read ({cause}), and was left out", file.display())]
    Unreadable { file: PathBuf, cause: String },
    #[error("{} is damaged: only what can be read of it counts", file.display())]
    Damaged { file: PathBuf, copy: PathBuf },
    #[error("another program changed a file; its version is kept as {}", .0.display())]
    Conflict(PathBuf),
    #[error("saving failed: {0}")]
    Failing(String),
    #[error("pictures of the deck {0} are missing: add its folder again")]
    PicturesMissing(String),
    #[error("no voice is installed for the language {0}")]
    NoVoice(LanguageTag),
}

impl Notice {
    /// Whether nothing can be saved in this run. Then nothing can be played either.
    pub fn stops_play(&self) -> bool {
        matches!(self, Self::NoFolder | Self::SecondWindow | Self::Newer(_))
    }
}

/// What another program, such as a sync tool, put in a file while the window was open.
#[derive(Debug)]
pub enum Arrival {
    /// `before` is what the window last knew the file to hold.
    Profile {
        before: Option<Box<Profile>>,
        arrived: Box<Profile>,
    },
    Game(ProfileId, Slot, Box<ActiveGame>),
}

#[derive(Debug)]
pub enum Report {
    History(Box<History>),
    Library(Library),
    Notice(Notice),
    /// The cause while saving fails, and `None` once it works again.
    Failing(Option<String>),
    /// The window's own version has replaced the file, after this copy of it was made.
    Arrived {
        arrival: Arrival,
        copy: PathBuf,
    },
    /// Games that ended elsewhere.
    Records(Vec<Record>),
    /// What a profile's file of answers holds, after another program has changed it.
    Answers(ProfileId, Learnt),
    /// This profile's files may have lost games or answers. The jobs that restore them put them back.
    LogsChanged(ProfileId),
    /// Another program has saved a deck. If the app takes it in, `Job::AcceptDeck` gets this hash.
    DeckChanged(Change, u64),
    /// Another program had saved this deck where the window has now saved its own.
    DeckDisplaced(Box<Deck>),
    /// All changes to these decks' files have been reported.
    DecksChecked(Scope),
}
