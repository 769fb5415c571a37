//! Where each file lies in the data folder. No name comes from what a player typed.

use std::path::{Path, PathBuf};

use crate::{
    hash::hash,
    player::{ProfileId, Slot},
    words::{DeckId, PictureId},
};

pub const LOCK: &str = "lock";
pub const DECKS: &str = "decks";
pub const LIBRARY: &str = "library";
pub const PICTURES: &str = "pictures";
pub const PROFILES: &str = "profiles";
pub const DAMAGED: &str = "damaged";
pub const CONFLICTS: &str = "conflicts";

/// A file that is always written whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DataFile {
    App,
    Profile(ProfileId),
    Game(ProfileId, Slot),
}

/// A file that grows by a line at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Log {
    History(ProfileId),
    Answers(ProfileId),
}

/// Whose file a write changes. The writes for one owner happen in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    App,
    Profile(ProfileId),
    Deck(DeckId),
}

/// A game is a few kB.
pub const MOST_FILE_MEGABYTES: u64 = 16;
/// A list has at most 10 MB, and a workbook 64 MB of text.
pub const MOST_DECK_MEGABYTES: u64 = 128;
/// A history has 1 kB for each game, and an answer some 200 bytes.
pub const MOST_LOG_MEGABYTES: u64 = 1024;

impl Log {
    pub fn path(self) -> PathBuf {
        match self {
            Self::History(id) => profile_folder(id).join("history.jsonl"),
            Self::Answers(id) => profile_folder(id).join("words.jsonl"),
        }
    }

    pub fn profile(self) -> ProfileId {
        let (Self::History(id) | Self::Answers(id)) = self;
        id
    }
}

impl DataFile {
    pub fn path(self) -> PathBuf {
        match self {
            Self::App => "app.json".into(),
            Self::Profile(id) => profile_folder(id).join("profile.json"),
            Self::Game(id, slot) => profile_folder(id).join(slot_name(slot) + ".json"),
        }
    }

    pub fn owner(self) -> Owner {
        self.profile().map_or(Owner::App, Owner::Profile)
    }

    pub fn profile(self) -> Option<ProfileId> {
        match self {
            Self::App => None,
            Self::Profile(id) | Self::Game(id, _) => Some(id),
        }
    }
}

pub fn profile_folder(id: ProfileId) -> PathBuf {
    Path::new(PROFILES).join(format!("{:016x}", id.0))
}

/// The profile that a folder of this name belongs to.
pub fn profile_id(name: &str) -> Option<ProfileId> {
    hex_id(name).map(ProfileId)
}

pub fn slot_name(slot: Slot) -> String {
    format!("{}{}", if slot.daily { "daily-" } else { "" }, slot.kind.name())
}

pub fn deck(id: DeckId) -> PathBuf {
    Path::new(LIBRARY).join(format!("{:016x}.json", id.0))
}

/// The deck that a file of this name holds.
pub fn deck_id(name: &str) -> Option<DeckId> {
    hex_id(name.strip_suffix(".json")?).map(DeckId)
}

fn hex_id(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok().filter(|id| format!("{id:016x}") == text)
}

/// Only a name of the form that the library gives leads anywhere.
pub fn picture(PictureId(name): &PictureId) -> Option<PathBuf> {
    let (stem, extension) = name.split_once('.')?;
    let sound = stem.chars().all(|c| c.is_ascii_hexdigit()) && ["jpg", "png"].contains(&extension);
    sound.then(|| Path::new(PICTURES).join(name))
}

/// A copy of a file, named by its content, so that it never replaces another that differs.
pub fn copy_in(folder: &str, file: &Path, bytes: &[u8]) -> PathBuf {
    let name = file.file_name().unwrap_or_default().display();
    Path::new(folder).join(format!("{:016x}-{name}", hash(bytes)))
}

/// Where a file is written before it takes its name. Each process has its own.
pub fn half_written(file: &Path) -> PathBuf {
    hidden(file, &format!("{}.half-written", std::process::id()))
}

/// Where a deleted folder is emptied.
pub fn half_deleted(folder: &Path) -> PathBuf {
    hidden(folder, "deleted")
}

fn hidden(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{ending}", path.file_name().unwrap_or_default().display()))
}

/// Whether a kill left this behind: half a write, or half a deleted profile.
pub fn is_leftover(name: &str) -> bool {
    match name.strip_prefix('.').and_then(|name| name.rsplit_once('.')) {
        Some((_, "half-written")) => true,
        Some((stem, "deleted")) => profile_id(stem).is_some(),
        _ => false,
    }
}
