//! The files that players put in the decks folder, and how a change in one is noticed.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use unicode_normalization::UnicodeNormalization;

use crate::{hash::hash, import, store::disk, words::DeckId};

/// What systems, file servers and archivers leave in a folder, in lower case.
const STRAY_NAMES: [&str; 9] = [
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "icon\r",
    "__macosx",
    "$recycle.bin",
    "system volume information",
    "lost+found",
    "@eadir",
];

/// Sorted, and without hidden files, the lock files of an open spreadsheet and other strays.
pub fn visible(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_stray = |name: &str| {
        name.starts_with(['.', '~'])
            || name.ends_with('~')
            || name.ends_with(".tmp")
            || STRAY_NAMES.contains(&name)
    };
    let mut paths = match fs::read_dir(folder) {
        Err(error) if disk::is_absent(&error) => Vec::new(),
        entries => entries?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?,
    };
    paths.retain(|path| !is_stray(&file_name(path).to_lowercase()));
    paths.sort();
    Ok(paths)
}

/// The ids that a file's deck may have. macOS spells accents in a file's name in another way than
/// other systems do, so the first, of the name as it stands, counts only where a deck has it already.
pub fn ids(path: &Path) -> [DeckId; 2] {
    let name = file_name(path);
    [&name, &name.nfc().collect()].map(|name: &String| DeckId(hash(name.as_bytes())))
}

pub fn holds_photos(path: &Path) -> bool {
    path.is_dir() && !import::is_unpacked(path)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Changes when a list does, or any picture in a folder. A list goes by its content, since a
/// copy changes a file's time, and FAT keeps that only to two seconds.
pub fn stamp(path: &Path) -> String {
    if import::is_unpacked(path) {
        let pictures = visible(&path.join(import::PICTURES)).unwrap_or_default();
        return stamp_by_time(&[vec![path.join(import::SHEET)], pictures].concat());
    }
    if path.is_dir() {
        let mut files = import::picture_files(path).or_else(|_| visible(path)).unwrap_or_default();
        files.sort();
        return stamp_by_time(&files);
    }
    match disk::read(path, import::MOST_LIST_BYTES >> 20) {
        Ok(Some(bytes)) => format!("{:016x}", hash(&bytes)),
        _ => stamp_by_time(&[path.into()]),
    }
}

/// The stamp as format versions 3 and 4 have it.
pub fn old_stamp(path: &Path) -> String {
    stamp_by_time(&if path.is_dir() {
        visible(path).unwrap_or_default()
    } else {
        vec![path.into()]
    })
}

pub fn stamp_by_time(files: &[PathBuf]) -> String {
    let describe = |path: &PathBuf| {
        let data = fs::metadata(path).ok()?;
        let time = data.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(format!("{} {} {time:?}", file_name(path), data.len()))
    };
    let described: String = files.iter().filter_map(describe).collect();
    format!("{:016x}", hash(described.as_bytes()))
}
