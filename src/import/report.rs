//! What an import tells the user.

use std::{fmt, io};

use super::text::clean;
use super::{
    MOST_CHARACTERS, MOST_DRAWING_DEPTH, MOST_DRAWING_ELEMENTS, MOST_NOTES, MOST_PICTURES,
    MOST_PIXELS, MOST_ROWS,
};
use crate::printable::printable;

/// Something that was left out or needs a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: NoteKind,
    /// Counted from 1. It is 0 where no single line is meant.
    pub line: usize,
    pub text: String,
    /// Why a `BadPicture` is bad, where that is known.
    pub cause: Option<PictureFault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    Title,
    Heading,
    Repeated,
    ExtraColumns,
    /// The text is the file's name.
    BadPicture,
    /// The text is the word, which stays in the deck.
    Undrawable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportError {
    pub kind: FaultKind,
    /// Counted from 1. It is 0 where no single line is meant.
    pub line: usize,
    /// The offending text or the cause, shortened to one line.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Unreadable,
    NotAList,
    Encoding,
    /// Fewer than two entries. The text is the note on a folder's first bad picture, if it has one.
    Empty,
    TooLarge,
    TooManyRows,
    TooLong,
    TooManyPictures,
    OpenQuote,
    MissingPartner,
    Ambiguous,
}

/// Why a file gave no picture. Each message goes on from "… was left out: ".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureFault {
    #[error("it cannot be read ({0}); check its permissions")]
    Unreadable(io::ErrorKind),
    #[error("it is a link that leads to no file; mend or remove it")]
    BrokenLink,
    #[error("it is a pipe, socket or device; put a picture in its place")]
    NotAFile,
    #[error("it is damaged, or not a PNG, JPEG or SVG; save it again as one of these")]
    Damaged,
    #[error("it has over {} MB; save it smaller", .0 >> 20)]
    TooManyBytes(u64),
    #[error("it has over {} megapixels; save it smaller", MOST_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error(
        "its elements nest over {MOST_DRAWING_DEPTH} deep, or refer to each other in a circle; save it as PNG"
    )]
    TooDeep,
    #[error("it draws over {MOST_DRAWING_ELEMENTS} elements; save it as PNG")]
    TooManyElements,
    #[error("its XML entities are nested, hold markup or expand too far; save it as PNG")]
    Entities,
    #[error(
        "its paths, styles or effects would take too long or too much memory to draw; save it as PNG"
    )]
    TooComplex,
    #[error("it comes out blank, as text and linked files are not drawn; save it as PNG")]
    Blank,
}

impl From<io::Error> for PictureFault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.kind())
    }
}

pub(super) fn note(notes: &mut Vec<Note>, kind: NoteKind, line: usize, text: &str) {
    add(notes, Note { kind, line, text: shorten(text, 255), cause: None });
}

/// The name is escaped and not cleaned, so that the user can tell which file is meant.
pub(super) fn note_file(
    notes: &mut Vec<Note>,
    kind: NoteKind,
    name: &str,
    cause: Option<PictureFault>,
) {
    add(notes, Note { kind, line: 0, text: printable(name), cause });
}

/// Adds a note unless it is there already or there are enough of its kind.
fn add(notes: &mut Vec<Note>, note: Note) {
    let of_its_kind = notes.iter().filter(|other| other.kind == note.kind).count();
    if of_its_kind < MOST_NOTES && !notes.contains(&note) {
        notes.push(note);
    }
}

fn shorten(text: &str, most: usize) -> String {
    let text = clean(text);
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

impl ImportError {
    pub(super) fn new(kind: FaultKind, line: usize, text: &str) -> Self {
        Self { kind, line, text: shorten(text, 60) }
    }
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::new(FaultKind::Unreadable, 0, &error.to_string())
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { kind, line, text, cause } = self;
        if *line > 0 {
            write!(f, "line {line}: ")?;
        }
        match kind {
            NoteKind::Title => write!(f, "“{text}” was taken as a title and left out"),
            NoteKind::Heading => write!(f, "“{text}” was taken as a heading and left out"),
            NoteKind::Repeated => write!(f, "“{text}” is a repeat and was left out"),
            NoteKind::ExtraColumns => write!(f, "extra columns, such as “{text}”, were left out"),
            NoteKind::BadPicture => match cause {
                Some(cause) => write!(f, "“{text}” was left out: {cause}"),
                None => write!(f, "“{text}” was left out: it cannot be read, or is too large"),
            },
            NoteKind::Undrawable => write!(f, "no installed font can draw “{text}”"),
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use FaultKind::*;
        let Self { kind, line, text } = self;
        if *line > 0 {
            write!(f, "line {line}: ")?;
        }
        match kind {
            Unreadable => write!(f, "cannot be read ({text}); check its name and permissions"),
            NotAList => write!(f, "not a word list ({text}); save it as text, CSV or .xlsx"),
            Encoding => write!(f, "the text's encoding is unknown or damaged; save it as UTF-8"),
            Empty if !text.is_empty() => write!(f, "a deck needs two pictures, and {text}"),
            Empty => write!(f, "a deck needs two different words, pairs or pictures; add more"),
            TooLarge => write!(f, "the file is too large ({text}); split the list"),
            TooManyRows => write!(f, "more than {MOST_ROWS} rows; split the list"),
            TooLong => write!(f, "“{text}” has over {MOST_CHARACTERS} characters; shorten it"),
            TooManyPictures => write!(f, "more than {MOST_PICTURES} pictures; split the folder"),
            OpenQuote => {
                write!(f, "the quotation mark in {text} is not closed; close or remove it")
            }
            MissingPartner => write!(f, "“{text}” has no partner; add one or remove the row"),
            Ambiguous => write!(f, "“{text}” is unclear; retype it, quoting any cell with a comma"),
        }
    }
}

impl std::error::Error for ImportError {}
