//! The data folder. `docs/formats.md` describes its files. Nothing here starts a thread.

mod changes;
mod disk;
pub mod format;
mod job;
mod layout;
mod library;
mod load;
mod lock;
mod report;
mod writer;

use std::path::{Path, PathBuf};

pub use changes::Changes;
pub use disk::Disk;
pub use job::Job;
pub use library::{
    Added, Bilingual, DeckFault, DeckList, DeckText, IfNameTaken, Library, Namesake, OwnDeck,
    PictureFiles, Progress, Stopped, TextRow, file_stem,
};
pub use load::Loader;
pub use report::{Arrival, Notice, Report};
pub use writer::Writer;

use crate::player::{History, Household};

/// The folder that the system has for this app's data.
pub fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "pegs-and-pairs").map(|dirs| dirs.data_dir().into())
}

/// Everything in a folder, read without a lock and without a write.
pub fn read(folder: &Path) -> (Household, History, Vec<Notice>) {
    let mut loader = Loader::new(folder);
    let household = loader.household();
    let history = loader.history();
    (household, history, loader.finish().notices)
}
