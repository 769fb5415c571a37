//! Writes a deck's zip file, or its page to print.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Disk, Pictures};
use crate::{export::Output, words::Deck};

pub fn export(deck: &Deck, output: Output, pictures: &Pictures, file: &Path) -> io::Result<()> {
    Disk::default().replace(file, &output.bytes(deck, |id| pictures.read(id))?)
}

/// The file for what the player has chosen: a folder, or a file with or without its ending. It
/// replaces only a file that was named in full, since only that was asked about.
pub fn export_path(deck: &Deck, output: Output, chosen: &Path) -> PathBuf {
    let ending = output.extension();
    let wanted = match (
        chosen.is_dir(),
        chosen.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)),
    ) {
        (true, _) => chosen.join(output.file_name(&deck.name)),
        (false, true) => return chosen.into(),
        (false, false) => chosen.with_added_extension(ending),
    };
    let stem = wanted.file_stem().unwrap_or_default().display();
    let numbered =
        (2..u32::MAX).map(|number| wanted.with_file_name(format!("{stem} {number}.{ending}")));
    [wanted.clone()]
        .into_iter()
        .chain(numbered)
        .find(|path| !path.exists())
        .unwrap_or(wanted.clone())
}
