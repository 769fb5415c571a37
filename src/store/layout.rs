//! Where each file lies in the data folder. No name comes from what a player typed.

use std::path::{Path, PathBuf};

use crate::{
    deal::DeckId,
    player::{ProfileId, Slot},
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
    Words(ProfileId),
}

impl DataFile {
    pub fn path(self) -> PathBuf {
        match self {
            Self::App => "app.json".into(),
            Self::Profile(id) => profile_folder(id).join("profile.json"),
            Self::Game(id, slot) => profile_folder(id).join(slot_name(slot) + ".json"),
            Self::Words(id) => profile_folder(id).join("words.jsonl"),
        }
    }

    /// Real files are far smaller: a game is a few kB, and a practised pair some 200 bytes.
    pub fn most_megabytes(self) -> u64 {
        if matches!(self, Self::Words(_)) { 256 } else { 16 }
    }

    pub fn owner(self) -> Option<ProfileId> {
        match self {
            Self::App => None,
            Self::Profile(id) | Self::Game(id, _) | Self::Words(id) => Some(id),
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

pub fn history(id: ProfileId) -> PathBuf {
    profile_folder(id).join("history.jsonl")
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
pub fn picture(name: &str) -> Option<PathBuf> {
    let (stem, extension) = name.split_once('.')?;
    let sound = stem.chars().all(|c| c.is_ascii_hexdigit()) && ["jpg", "png"].contains(&extension);
    sound.then(|| Path::new(PICTURES).join(name))
}

/// A copy of a file, named by its content, so that it never replaces another that differs.
pub fn copy_in(folder: &str, file: &Path, bytes: &[u8]) -> PathBuf {
    let name = file.file_name().unwrap_or_default().display();
    Path::new(folder).join(format!("{:016x}-{name}", hash(bytes)))
}

/// FNV-1a, which is the same in every release.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01B3)
    })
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
