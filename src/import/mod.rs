//! Reads the word lists and picture folders that people bring to Card Match.

mod anki;
mod decode;
mod delimited;
mod folder;
mod glyphs;
mod heading;
mod pictures;
mod report;
mod row;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

pub use folder::Folder;
pub use glyphs::Glyphs;
pub use pictures::{card_name, load_picture, picture_deck, picture_files};
pub use report::{FaultKind, ImportError, Note, NoteKind, PictureFault};

pub const MOST_LIST_BYTES: u64 = 10 << 20;
/// What a workbook may unpack to.
pub const MOST_UNPACKED_BYTES: u64 = 64 << 20;
/// The rows of a list, not counting empty rows, titles and the heading.
pub const MOST_ROWS: usize = 50_000;
/// The characters on one card, as people count them.
pub const MOST_CHARACTERS: usize = 80;
pub const MOST_PICTURES: usize = 500;
pub const MOST_PIXELS: u64 = 50_000_000;
pub const MOST_PHOTO_BYTES: u64 = 256 << 20;
pub const MOST_DRAWING_BYTES: u64 = 10 << 20;
/// The levels of nesting in an SVG. An element that another refers to is a level below it.
pub const MOST_DRAWING_DEPTH: usize = 100;
/// The shapes and groups of an SVG. Each counts as often as it is used.
pub const MOST_DRAWING_ELEMENTS: usize = 10_000;
/// The longer side of a stored picture, at most.
pub const PICTURE_SIDE: u32 = 512;
/// How many notes of one kind are kept.
pub const MOST_NOTES: usize = 20;

/// A deck of at least two entries. `P` stands for a picture: its bytes, or the name of its copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported<P = Picture> {
    pub name: String,
    pub entries: Vec<Entry<P>>,
    pub notes: Vec<Note>,
    /// Whether the first row was taken as a heading; `None` for pictures.
    pub heading: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<P = Picture> {
    pub first: String,
    /// Equal to `first` for a single word or a picture.
    pub second: String,
    pub picture: Option<P>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub bytes: Vec<u8>,
    /// "jpg" or "png".
    pub extension: &'static str,
}

/// Reads a file or a folder of pictures.
/// `heading` overrules the guess whether the first row of the table is a heading.
pub fn read(path: &Path, heading: Option<bool>) -> Result<Imported, ImportError> {
    read_watched(path, heading, &mut |_, _| ControlFlow::Continue(())).expect("nothing stops it")
}

/// As `read`. Before each picture, `watch` is told how many are done, and of how many. `None` if
/// it stopped the work.
pub fn read_watched(
    path: &Path,
    heading: Option<bool>,
    watch: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Result<Imported, ImportError>> {
    if path.is_dir() { pictures::read(path, watch) } else { Some(read_file(path, heading)) }
}

fn read_file(path: &Path, heading: Option<bool>) -> Result<Imported, ImportError> {
    // Opening or reading one of these can wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ImportError::new(FaultKind::NotAList, 0, "a pipe, socket or device"));
    }
    let bytes = read_at_most(path, MOST_LIST_BYTES)?.ok_or_else(too_large)?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut deck = read_list(&file_name, &bytes, heading)?;
    let mut glyphs = Glyphs::new();
    for word in deck.entries.iter().flat_map(|entry| [&entry.first, &entry.second]) {
        if !glyphs.can_draw(word) {
            report::note(&mut deck.notes, NoteKind::Undrawable, 0, word);
        }
    }
    Ok(deck)
}

/// Reads a word list in memory; `file_name` gives the deck's name and a hint of the format.
pub fn read_list(
    file_name: &str,
    bytes: &[u8],
    heading: Option<bool>,
) -> Result<Imported, ImportError> {
    const OTHER_FORMATS: [&str; 12] = [
        "ods", "odt", "apkg", "colpkg", "pdf", "doc", "docx", "rtf", "numbers", "svg", "html",
        "json",
    ];
    if bytes.len() as u64 > MOST_LIST_BYTES {
        return Err(too_large());
    }
    let path = Path::new(file_name);
    let extension = extension(path);
    if OTHER_FORMATS.contains(&extension.as_str()) {
        return Err(ImportError::new(FaultKind::NotAList, 0, &format!(".{extension}")));
    }
    let rows = if bytes.starts_with(b"PK\x03\x04") {
        workbook::rows(bytes)?
    } else {
        delimited::rows(&decode::text(bytes)?)?
    };
    let name = text::clean(&path.file_stem().unwrap_or_default().to_string_lossy());
    table::deck(name, &rows, heading)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn too_large() -> ImportError {
    ImportError::new(FaultKind::TooLarge, 0, &format!("over {} MB", MOST_LIST_BYTES >> 20))
}

/// `None` if the file is larger.
fn read_at_most(path: &Path, most: u64) -> io::Result<Option<Vec<u8>>> {
    if fs::metadata(path)?.len() > most {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most).then_some(bytes))
}
