//! Finds the USB sticks and memory cards that are plugged in.

use std::path::PathBuf;

#[derive(Clone, Debug, Default)]
pub enum Media {
    #[default]
    PluggedIn,
    /// These folders stand for drives.
    Only(Vec<PathBuf>),
}

impl Media {
    pub fn drives(&self) -> Vec<PathBuf> {
        let mut drives = match self {
            Self::PluggedIn => plugged_in(),
            Self::Only(folders) => folders.clone(),
        };
        drives.retain(|drive| drive.is_dir());
        drives.sort();
        drives
    }
}

/// udisks and systemd-mount put a drive in a folder for its user, and macOS straight into `/Volumes`.
#[cfg(unix)]
fn plugged_in() -> Vec<PathBuf> {
    ["/media", "/run/media", "/Volumes"]
        .into_iter()
        .flat_map(|top| mounts_in(top.as_ref(), 2))
        .collect()
}

/// A mount has another device than its folder. Links are not followed: macOS has one to its own disk.
#[cfg(unix)]
fn mounts_in(folder: &std::path::Path, depth: u8) -> Vec<PathBuf> {
    use std::os::unix::fs::MetadataExt;

    let (Ok(own), Ok(entries)) = (folder.metadata(), folder.read_dir()) else { return Vec::new() };
    let mounts = entries.flatten().flat_map(|entry| match entry.metadata() {
        Ok(found) if found.is_dir() && found.dev() != own.dev() => vec![entry.path()],
        Ok(found) if found.is_dir() && depth > 1 => mounts_in(&entry.path(), depth - 1),
        _ => Vec::new(),
    });
    mounts.collect()
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "only Windows itself knows the kind of a drive")]
fn plugged_in() -> Vec<PathBuf> {
    use windows_sys::Win32::Storage::FileSystem::GetDriveTypeA;

    const DRIVE_REMOVABLE: u32 = 2;
    // SAFETY: the name ends with a zero, and outlives the call.
    let is_removable = |letter: &u8| unsafe { GetDriveTypeA([*letter, b':', b'\\', 0].as_ptr()) } == DRIVE_REMOVABLE;
    (b'A'..=b'Z')
        .filter(is_removable)
        .map(|letter| format!("{}:\\", char::from(letter)).into())
        .collect()
}
