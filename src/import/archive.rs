//! Zip files: workbooks, and decks that are passed on.

use std::io::{self, Cursor, Read};

use super::{FaultKind, ImportError};

pub type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// Unpacks everything once, which finds damage. The sizes that an archive states can be wrong.
pub fn open(bytes: &[u8], most_unpacked: u64) -> Result<Archive<'_>, ImportError> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = most_unpacked;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > left {
            return Err(too_large(most_unpacked));
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(|| too_large(most_unpacked))?;
    }
    Ok(archive)
}

pub fn damaged<E>(_: E) -> ImportError {
    ImportError::new(FaultKind::Damaged, "")
}

pub fn too_large(most_unpacked: u64) -> ImportError {
    ImportError::new(FaultKind::TooLarge, &format!("over {} MB unpacked", most_unpacked >> 20))
}
