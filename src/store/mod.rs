//! The data folder. `docs/formats.md` describes its files. Nothing here starts a thread.

mod changes;
mod decks_folder;
mod disk;
mod export;
pub mod format;
mod job;
mod layout;
mod load;
mod lock;
mod media;
mod pictures;
mod reach;
mod report;
mod writer;

use std::path::{Path, PathBuf};

pub use changes::Changes;
pub use decks_folder::{DecksFolder, Progress, Scope};
pub use disk::Disk;
pub use export::{export, export_path};
pub use job::Job;
pub use load::Loader;
pub use media::Media;
pub use pictures::Pictures;
pub use reach::Reach;
pub use report::{Arrival, Notice, Report};
pub use writer::Writer;

use crate::{
    player::{History, Household},
    words::Library,
};

/// The folder that the system has for this app's data.
pub fn usual_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "pegs-and-pairs").map(|dirs| dirs.data_dir().into())
}

/// The profiles and their games, read without a lock and without a write.
pub fn read(folder: &Path) -> (Household, History, Vec<Notice>) {
    let mut loader = Loader::new(folder);
    let household = loader.household();
    let mut history = loader.history();
    history.follow(&household);
    (household, history, loader.finish().notices)
}

/// The decks, read in the same way.
pub fn read_library(folder: &Path) -> (Library, Vec<Notice>) {
    let mut loader = Loader::new(folder);
    (loader.library(), loader.finish().notices)
}

/// The name of a deck's file in the library.
pub fn deck_file_name(id: crate::words::DeckId) -> String {
    layout::deck(id).file_name().unwrap_or_default().display().to_string()
}
