//! What a folder holds that could become a deck.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{extension, pictures::is_picture_file};

/// The extensions of word lists.
const LISTS: [&str; 10] = ["zip", "csv", "tsv", "tab", "txt", "md", "xlsx", "xlsm", "xls", "ods"];
/// More could not be scrolled through by finger.
const MOST_ENTRIES: usize = 300;

/// The files that are listed beside the folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Lists,
    Pictures,
    None,
}

impl Wanted {
    fn fits(self, path: &Path) -> bool {
        match self {
            Self::Lists => LISTS.contains(&extension(path).as_str()),
            Self::Pictures => is_picture_file(path),
            Self::None => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    pub path: PathBuf,
    /// The wanted files, then folders, each by name.
    pub entries: Vec<FolderEntry>,
    /// How many of its files are named as pictures are.
    pub pictures: usize,
    /// Whether it could be read, and all of its entries are here.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub path: PathBuf,
    pub is_folder: bool,
}

impl FolderEntry {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }
}

impl Folder {
    pub fn read(path: &Path, wanted: Wanted) -> Self {
        let Ok(found) = fs::read_dir(path) else {
            return Self { path: path.into(), ..Self::default() };
        };
        let paths: Vec<PathBuf> = found.flatten().map(|entry| entry.path()).collect();
        let pictures = paths.iter().filter(|path| is_picture_file(path)).count();
        let mut entries: Vec<FolderEntry> = paths
            .into_iter()
            .map(|path| FolderEntry { is_folder: path.is_dir(), path })
            .filter(|entry| entry.is_folder || wanted.fits(&entry.path))
            // `~$` marks the lock file of a workbook that is open.
            .filter(|entry| !entry.name().starts_with('.') && !entry.name().starts_with("~$"))
            .collect();
        entries.sort_by_cached_key(|entry| (entry.is_folder, entry.name().to_lowercase()));
        let complete = entries.len() <= MOST_ENTRIES;
        entries.truncate(MOST_ENTRIES);
        Self { path: path.into(), entries, pictures, complete }
    }
}
