//! Reads the word lists and picture folders that people bring to Card Match.

mod archive;
mod decode;
mod folder;
mod glyphs;
mod guess;
mod lines;
mod list;
mod package;
mod pairs;
mod pictures;
mod question;
mod reading;
mod report;
mod script;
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

pub use folder::{Folder, Wanted};
pub use glyphs::Glyphs;
pub use list::Listing;
pub use package::write as write_package;
pub use pictures::{card_name, is_other_photo_format, load_picture, picture_deck, picture_files};
pub use question::{Answer, Question};
pub use reading::{Columns, Reading, Separator, Setting};
pub use report::{FaultKind, ImportError, Note, NoteKind, PictureFault};

pub use script::Script;
pub use svg::serve_as_child;
pub use text::clean;

use crate::language::SideLanguages;
use report::Notes;

pub const MOST_LIST_BYTES: u64 = 10 << 20;
/// What a workbook may unpack to.
pub const MOST_UNPACKED_BYTES: u64 = 64 << 20;
/// A deck that is passed on as a zip file, packed or unpacked.
pub const MOST_PACKAGE_BYTES: u64 = 256 << 20;
/// The rows of a list, not counting empty rows, titles and the heading.
pub const MOST_ROWS: usize = 50_000;
/// The characters on one card, as people count them.
pub const MOST_CHARACTERS: usize = 80;
pub const MOST_PICTURES: usize = 500;
/// Phones that are sold with 64 megapixels have a little more.
pub const MOST_PIXELS: u64 = 65_000_000;
pub const MOST_PHOTO_BYTES: u64 = 256 << 20;
pub const MOST_DRAWING_BYTES: u64 = 10 << 20;
/// What drawing one SVG may take.
pub const MOST_DRAWING_SECONDS: u64 = 5;
pub const MOST_DRAWING_MEMORY: usize = 512 << 20;
/// The longer side of a stored picture, at most.
pub const PICTURE_SIDE: u32 = 512;
/// How many notes of one kind are kept.
pub const MOST_NOTES: usize = 20;

/// A deck as it was read. `P` stands for a picture: its bytes, or the name of its copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported<P = Picture> {
    pub name: String,
    pub entries: Vec<Entry<P>>,
    pub languages: SideLanguages,
    pub notes: Vec<Note>,
    /// `None` where nothing had to be guessed, as for pictures.
    pub listing: Option<Listing>,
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

impl<P> Imported<P> {
    /// To be filled in the editor.
    pub fn empty(name: String) -> Self {
        Self { name, entries: Vec::new(), languages: [None; 2], notes: Vec::new(), listing: None }
    }

    /// Fewer than two entries make no deck.
    pub fn is_a_deck(&self) -> bool {
        self.entries.len() >= 2
    }

    /// The questions that the user has not answered.
    pub fn open_questions(&self) -> impl Iterator<Item = &Question> {
        let questions = self.listing.iter().flat_map(|listing| &listing.questions);
        questions.filter(|question| !question.settled)
    }

    fn into_deck(self) -> Result<Self, ImportError> {
        if self.is_a_deck() {
            return Ok(self);
        }
        Err(ImportError { notes: self.notes, ..ImportError::new(FaultKind::Empty, "") })
    }
}

/// Reads a file or a folder of pictures.
pub fn read(path: &Path, reading: &Reading) -> Result<Imported, ImportError> {
    let read = read_watched(path, reading, &mut |_, _| ControlFlow::Continue(()));
    read.expect("nothing stops it")?.into_deck()
}

/// As `read`, but a list may give too few entries, so that the user can choose another reading.
/// Before each picture, `watch` is told how many are done, and of how many. `None` if it stopped
/// the work.
pub fn read_watched(
    path: &Path,
    reading: &Reading,
    watch: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Result<Imported, ImportError>> {
    if path.is_dir() { pictures::read(path, watch) } else { Some(read_file(path, reading)) }
}

fn read_file(path: &Path, reading: &Reading) -> Result<Imported, ImportError> {
    // Opening or reading one of these can wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ImportError::new(FaultKind::NotAList, "a pipe, socket or device"));
    }
    let bytes = read_at_most(path, most_bytes(path))?.ok_or_else(|| too_large(most_bytes(path)))?;
    read_list(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes, reading)
}

/// Reads a word list in memory; `file_name` gives the deck's name and a hint of the format.
/// It may give too few entries for a deck.
pub fn read_list(
    file_name: &str,
    bytes: &[u8],
    reading: &Reading,
) -> Result<Imported, ImportError> {
    const OTHER_FORMATS: [&str; 11] =
        ["odt", "apkg", "colpkg", "pdf", "doc", "docx", "rtf", "numbers", "svg", "html", "json"];
    const OTHER_STARTS: [&[u8]; 3] = [b"%PDF-", b"{\\rtf", b"<?xml"];
    let path = Path::new(file_name);
    if bytes.len() as u64 > most_bytes(path) {
        return Err(too_large(most_bytes(path)));
    }
    let extension = extension(path);
    if OTHER_FORMATS.contains(&extension.as_str()) {
        return Err(ImportError::new(FaultKind::NotAList, &format!(".{extension}")));
    }
    if OTHER_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(ImportError::new(FaultKind::NotAList, "another kind of file"));
    }
    let name = text::clean(&path.file_stem().unwrap_or_default().to_string_lossy());
    let mut deck = match extension.as_str() {
        "zip" => package::read(name, bytes)?,
        _ => list::read(name, &extension, bytes, reading)?,
    };
    deck.notes.extend(playing_notes(&deck.entries));
    Ok(deck)
}

/// Reads a list that was typed or copied. It may give too few entries for a deck.
pub fn read_text(name: &str, text: &str, reading: &Reading) -> Result<Imported, ImportError> {
    let reading = Reading { encoding: Some(encoding_rs::UTF_8), ..reading.clone() };
    read_list(&format!("{name}.txt"), text.as_bytes(), &reading)
}

/// What will keep pairs of this deck out of a game.
fn playing_notes(entries: &[Entry]) -> Vec<Note> {
    let mut notes = Notes::default();
    let mut glyphs = Glyphs::new();
    for word in entries.iter().flat_map(|entry| [&entry.first, &entry.second]) {
        if !glyphs.can_draw(word) {
            notes.add(NoteKind::of_undrawable(word), 0, word);
        }
    }
    let words = entries.iter().map(|entry| [entry.first.as_str(), entry.second.as_str()]);
    if let Some((pairs, word)) = crate::card_match::deck::held_back_by_shared_words(words) {
        notes.add(NoteKind::SharedWord { pairs }, 0, word);
    }
    notes.finish()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn most_bytes(path: &Path) -> u64 {
    if extension(path) == "zip" { MOST_PACKAGE_BYTES } else { MOST_LIST_BYTES }
}

fn too_large(most_bytes: u64) -> ImportError {
    ImportError::new(FaultKind::TooLarge, &format!("over {} MB", most_bytes >> 20))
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
