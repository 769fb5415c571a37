//! Where each file lies in the data folder. No name comes from what a player typed.

use std::path::{Path, PathBuf};

use crate::player::{ProfileId, Slot};

pub const LOCK: &str = "lock";
pub const APP: &str = "app.json";
pub const DECKS: &str = "decks";
pub const LIBRARY: &str = "library";
pub const PROFILES: &str = "profiles";

pub fn profile_folder(id: ProfileId) -> PathBuf {
    Path::new(PROFILES).join(format!("{:016x}", id.0))
}

/// The profile that a folder of this name belongs to.
pub fn profile_id(name: &str) -> Option<ProfileId> {
    u64::from_str_radix(name, 16)
        .ok()
        .map(ProfileId)
        .filter(|&id| profile_folder(id).ends_with(name))
}

pub fn profile(id: ProfileId) -> PathBuf {
    profile_folder(id).join("profile.json")
}

pub fn history(id: ProfileId) -> PathBuf {
    profile_folder(id).join("history.jsonl")
}

pub fn slot_name(slot: Slot) -> String {
    format!("{}{}", if slot.daily { "daily-" } else { "" }, slot.kind.name())
}

pub fn slot(id: ProfileId, slot: Slot) -> PathBuf {
    profile_folder(id).join(slot_name(slot) + ".json")
}

pub fn deck(id: u64) -> PathBuf {
    Path::new(LIBRARY).join(format!("{id:016x}.json"))
}

/// Only a name of the form that the library gives leads anywhere.
pub fn picture(name: &str) -> Option<PathBuf> {
    let (stem, extension) = name.split_once('.')?;
    let sound = stem.chars().all(|c| c.is_ascii_hexdigit()) && ["jpg", "png"].contains(&extension);
    sound.then(|| Path::new("pictures").join(name))
}

/// Named by its content, so that one copy never replaces another that differs.
pub fn damaged(file: &Path, bytes: &[u8]) -> PathBuf {
    let name = file.file_name().unwrap_or_default().display();
    Path::new("damaged").join(format!("{:016x}-{name}", hash(bytes)))
}

/// FNV-1a, which is the same in every release.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01B3)
    })
}

/// Whether a kill left this behind: half an atomic write, or half a deleted profile.
pub fn is_leftover(name: &str) -> bool {
    let Some((stem, ending)) = name.strip_prefix('.').and_then(|name| name.rsplit_once('.')) else {
        return false;
    };
    let half_written = ending.len() == 6 && (stem.ends_with(".json") || stem.ends_with(".jsonl"));
    half_written || (ending == "deleted" && profile_id(stem).is_some())
}
