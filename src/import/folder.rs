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
    /// It is empty for the list of drives.
    pub path: PathBuf,
    /// The path, as far as the player needs it.
    pub title: String,
    pub parent: Option<PathBuf>,
    /// The wanted files, then folders, each by name.
    pub entries: Vec<FolderEntry>,
    /// How many of its files are named as pictures are.
    pub pictures: usize,
    /// Whether it could be read, and all of its entries are here.
    pub complete: bool,
    /// It is still being read.
    pub is_pending: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub path: PathBuf,
    pub kind: EntryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    File,
    Folder,
    Drive,
    DecksFolder,
}

impl FolderEntry {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).display().to_string()
    }
}

impl Folder {
    pub fn read(path: &Path, wanted: Wanted) -> Self {
        let (title, parent) = (path.display().to_string(), path.parent().map(PathBuf::from));
        let empty = Self { path: path.into(), title, parent, ..Self::default() };
        let Ok(found) = fs::read_dir(path) else { return empty };
        let paths: Vec<PathBuf> = found.flatten().map(|entry| entry.path()).collect();
        let pictures = paths.iter().filter(|path| is_picture_file(path)).count();
        let mut entries: Vec<FolderEntry> = paths
            .into_iter()
            .map(|path| FolderEntry {
                kind: if path.is_dir() { EntryKind::Folder } else { EntryKind::File },
                path,
            })
            .filter(|entry| entry.kind == EntryKind::Folder || wanted.fits(&entry.path))
            // `~$` marks the lock file of a workbook that is open.
            .filter(|entry| !entry.name().starts_with('.') && !entry.name().starts_with("~$"))
            .collect();
        entries.sort_by_cached_key(|entry| (entry.kind, entry.name().to_lowercase()));
        let complete = entries.len() <= MOST_ENTRIES;
        entries.truncate(MOST_ENTRIES);
        Self { entries, pictures, complete, ..empty }
    }
}
