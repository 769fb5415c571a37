//! Reads the word lists and picture folders that people bring: from bytes to a deck.

mod archive;
mod decode;
mod extras;
mod folder;
mod glyphs;
mod guess;
mod lines;
mod list;
mod metadata;
mod package;
mod pairs;
mod pictures;
mod question;
mod report;
mod svg;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

pub use folder::{EntryKind, Folder, FolderEntry, Wanted};
pub use glyphs::Glyphs;
pub use list::Listing;
pub use metadata::without_metadata;
pub use package::{HEADING, PICTURES, SHEET, is_unpacked};
pub use pictures::{card_name, is_other_photo_format, load_picture, picture_deck, picture_files};
pub use question::{Answer, Question};
pub use report::{FaultKind, ImportError, Note, NoteKind, PictureFault};

pub use svg::serve_as_child;
pub use text::clean;

use crate::hash::hash;
use crate::words::{
    Columns, Deck, Doubt, MOST_ON_A_CARD, PictureId, Reading, Separator, Setting, Side,
};
use report::Notes;

pub const MOST_LIST_BYTES: u64 = 10 << 20;
/// What a workbook may unpack to.
pub const MOST_UNPACKED_BYTES: u64 = 64 << 20;
/// A deck that is passed on as a zip file, packed or unpacked.
pub const MOST_PACKAGE_BYTES: u64 = 256 << 20;
/// The rows of a list, not counting empty rows, titles and the heading.
pub const MOST_ROWS: usize = 50_000;
/// The characters of a word, a reading or a note, as people count them.
pub const MOST_CHARACTERS: usize = 300;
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

/// A deck as it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub deck: Deck,
    /// Those that the deck names.
    pub pictures: Vec<Picture>,
    pub notes: Vec<Note>,
    /// `None` where nothing had to be guessed, as for pictures.
    pub listing: Option<Listing>,
}

/// A picture at the size of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// It comes from the content, so that decks and games share one copy.
    pub id: PictureId,
    pub bytes: std::sync::Arc<[u8]>,
}

impl Picture {
    /// `extension` is "jpg" or "png".
    fn new(bytes: Vec<u8>, extension: &str) -> Self {
        Self { id: PictureId(format!("{:016x}.{extension}", hash(&bytes))), bytes: bytes.into() }
    }
}

/// Lets the reading of pictures be followed, stopped, and taken up again.
pub struct Work<'a> {
    /// Before each picture, it is told how many are done, and of how many.
    pub watch: &'a mut dyn FnMut(usize, usize) -> ControlFlow<()>,
    pub decoded: &'a mut Decoded,
}

/// What each file of one folder or zip has given so far, by its name.
pub type Decoded = HashMap<String, Result<Picture, PictureFault>>;

impl Work<'_> {
    /// The outer error says that the watch has stopped the work.
    pub fn picture(
        &mut self,
        name: &str,
        [done, total]: [usize; 2],
        load: impl FnOnce() -> Result<Picture, PictureFault>,
    ) -> Result<Result<Picture, PictureFault>, ImportError> {
        if !self.decoded.contains_key(name) && (self.watch)(done, total).is_break() {
            return Err(ImportError::new(FaultKind::Stopped, ""));
        }
        Ok(self.decoded.entry(name.into()).or_insert_with(load).clone())
    }
}

fn unwatched<T>(read: impl FnOnce(&mut Work) -> T) -> T {
    read(&mut Work { watch: &mut |_, _| ControlFlow::Continue(()), decoded: &mut Decoded::new() })
}

impl Imported {
    /// Fewer than two pairs make no deck.
    pub fn is_a_deck(&self) -> bool {
        self.deck.pairs.len() >= 2
    }

    /// What somebody must look at, if the deck is taken with no preview.
    pub fn doubt(&self) -> Doubt {
        use NoteKind::*;
        let has = |kinds: &[NoteKind]| self.notes.iter().any(|note| kinds.contains(&note.kind));
        if self.open_questions().next().is_some() || has(&[Unclear, OldWorkbook, EnglishDate]) {
            Doubt::Guessed
        } else if has(&[MissingPartner, TooLong, Garbled, Overfull, BadPicture]) {
            Doubt::RowsLeftOut
        } else {
            Doubt::None
        }
    }

    /// The questions that the user has not answered.
    pub fn open_questions(&self) -> impl Iterator<Item = &Question> {
        let questions = self.listing.iter().flat_map(|listing| &listing.questions);
        questions.filter(|question| !question.settled)
    }

    pub fn into_deck(self) -> Result<Self, ImportError> {
        if self.is_a_deck() {
            return Ok(self);
        }
        Err(ImportError { notes: self.notes, ..ImportError::new(FaultKind::Empty, "") })
    }
}

/// Reads a file or a folder of pictures.
pub fn read(path: &Path, reading: &Reading) -> Result<Imported, ImportError> {
    unwatched(|work| read_watched(path, reading, work))?.into_deck()
}

/// Works as `read`, but a list may give too few pairs, so that the user can choose another reading.
pub fn read_watched(
    path: &Path,
    reading: &Reading,
    work: &mut Work,
) -> Result<Imported, ImportError> {
    if is_unpacked(path) {
        return package::read_unpacked(path, work).map(with_playing_notes);
    }
    if path.is_dir() {
        return pictures::read(path, work);
    }
    if let Some(folder) =
        package::folder_of_exported_sheet(path).filter(|_| *reading == Reading::default())
    {
        return package::read_unpacked(folder, work).map(with_playing_notes);
    }
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    read_bytes(&file_name, &read_file(path)?, reading, work)
}

fn read_file(path: &Path) -> Result<Vec<u8>, ImportError> {
    // Opening or reading one of these can wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ImportError::new(FaultKind::NotAList, "a pipe, socket or device"));
    }
    refuse_anki_package(path)?;
    read_at_most(path, most_bytes(path))?.ok_or_else(|| too_large(most_bytes(path)))
}

/// Whatever its size, the way out is the same.
fn refuse_anki_package(path: &Path) -> Result<(), ImportError> {
    match extension(path).as_str() {
        "apkg" | "colpkg" => Err(ImportError::new(FaultKind::AnkiPackage, "")),
        _ => Ok(()),
    }
}

/// Reads a word list in memory; `file_name` gives the deck's name and a hint of the format.
/// It may give too few pairs for a deck.
pub fn read_list(
    file_name: &str,
    bytes: &[u8],
    reading: &Reading,
) -> Result<Imported, ImportError> {
    unwatched(|work| read_bytes(file_name, bytes, reading, work))
}

fn read_bytes(
    file_name: &str,
    bytes: &[u8],
    reading: &Reading,
    work: &mut Work,
) -> Result<Imported, ImportError> {
    const OTHER_FORMATS: [&str; 9] =
        ["odt", "pdf", "doc", "docx", "rtf", "numbers", "svg", "html", "json"];
    const OTHER_STARTS: [&[u8]; 3] = [b"%PDF-", b"{\\rtf", b"<?xml"];
    let path = Path::new(file_name);
    refuse_anki_package(path)?;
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
    let read = match extension.as_str() {
        "zip" => package::read(name, bytes, work),
        _ => list::read(name, &extension, bytes, reading),
    };
    read.map(with_playing_notes)
}

/// Reads a list that was typed or copied. It is called `name`, unless it has a title.
pub fn read_text(name: &str, text: &str, reading: &Reading) -> Result<Imported, ImportError> {
    let reading = Reading { encoding: Some(encoding_rs::UTF_8), ..reading.clone() };
    let mut read = read_list("list.txt", text.as_bytes(), &reading)?;
    let title = read.listing.as_ref().and_then(|listing| listing.title.clone());
    read.deck.name = title.unwrap_or_else(|| name.into());
    Ok(read)
}

/// A text as a deck's name, unless it is too long for one.
fn as_name(title: &str) -> Option<String> {
    let name = title.trim_end_matches([':', ' ']);
    (!name.is_empty() && name.chars().count() <= MOST_ON_A_CARD).then(|| name.into())
}

/// Notes what will keep pairs of this deck out of a game.
fn with_playing_notes(mut read: Imported) -> Imported {
    let mut notes = Notes::default();
    let mut glyphs = Glyphs::new();
    let words = read.deck.pairs.iter().map(|pair| pair.words().both());
    for word in words.clone().flatten().filter(|word| !glyphs.can_draw(word)) {
        notes.add(NoteKind::of_undrawable(word), 0, word);
    }
    if let Some(long) = read.deck.pairs.iter().find(|pair| !pair.fits_cards()) {
        notes.add(NoteKind::PracticeOnly, 0, long.word(Side::First));
    }
    if let Some((pairs, word)) = crate::card_match::deck::held_back_by_shared_words(words) {
        notes.add(NoteKind::SharedWord { pairs }, 0, word);
    }
    read.notes.extend(notes.finish());
    read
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
