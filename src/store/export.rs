//! Writes a deck's zip file.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Disk, Pictures};
use crate::{export, words::Deck};

pub fn export(deck: &Deck, pictures: &Pictures, file: &Path) -> io::Result<()> {
    Disk::default().replace(file, &export::zip(deck, |id| pictures.read(id))?)
}

/// The file for what the player has chosen: a folder, or a file with or without its ending. It
/// replaces only a file that was named in full, since only that was asked about.
pub fn export_path(deck: &Deck, chosen: &Path) -> PathBuf {
    let is_zip = chosen.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let wanted = match (chosen.is_dir(), is_zip) {
        (true, _) => chosen.join(export::file_name(&deck.name)),
        (false, true) => return chosen.into(),
        (false, false) => chosen.with_added_extension("zip"),
    };
    let stem = wanted.file_stem().unwrap_or_default().display();
    let numbered =
        (2..u32::MAX).map(|number| wanted.with_file_name(format!("{stem} {number}.zip")));
    [wanted.clone()]
        .into_iter()
        .chain(numbered)
        .find(|path| !path.exists())
        .unwrap_or(wanted.clone())
}
