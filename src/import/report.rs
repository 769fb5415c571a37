//! What an import tells the user.

use std::{fmt, io};

use super::text::clean;
use super::{
    MOST_CHARACTERS, MOST_DRAWING_MEMORY, MOST_DRAWING_SECONDS, MOST_NOTES, MOST_PICTURES,
    MOST_PIXELS, MOST_ROWS,
};
use crate::{printable::printable, words::MOST_ON_A_CARD};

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
    /// Also a comment, or prose around a table.
    Title,
    Heading,
    Hidden,
    Repeated,
    MissingPartner,
    TooLong,
    /// The text is from the first pair that is too long for a card. Such pairs stay in the deck.
    PracticeOnly,
    /// Its bytes make no letters.
    Garbled,
    /// The text is a side that may be two cells. The pair stays in the deck.
    Unclear,
    /// The row has more cells than the others.
    Overfull,
    ExtraColumns,
    /// The file is an xls, which does not tell what is hidden, or how numbers are shown.
    OldWorkbook,
    /// The text is a date whose month or day its owner may see in another language.
    EnglishDate,
    /// The text is the file's name.
    BadPicture,
    /// The text is the word, which stays in the deck.
    Undrawable,
    /// As `Undrawable`, but no font can help.
    Emoji,
    /// Pairs that share a word, such as the text, keep a game to so many pairs.
    SharedWord {
        pairs: usize,
    },
    /// So many notes are not listed.
    More {
        notes: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportError {
    pub kind: FaultKind,
    /// The offending text or the cause, shortened to one line.
    pub text: String,
    /// What was left out, if too little is left.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Unreadable,
    NotAList,
    AnkiPackage,
    /// A zip file, such as a workbook.
    Damaged,
    Password,
    /// A zip file with no deck in it.
    NoPackage,
    /// The text is the path that a zip file names.
    LeadsOutside,
    /// The text names the sheets that there are.
    NoSuchSheet,
    /// Fewer than two entries.
    Empty,
    TooLarge,
    TooManyRows,
    TooManyPictures,
    /// The watch has stopped the reading of pictures.
    Stopped,
}

/// Why a file gave no picture. Each message goes on from "… was left out: ".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureFault {
    #[error("it cannot be read ({0}); check its permissions")]
    Unreadable(io::ErrorKind),
    #[error("it is a link that leads to no file; mend or remove it")]
    BrokenLink,
    #[error("it is not in the zip's folder of pictures; put it there")]
    Missing,
    #[error("it is a pipe, socket or device; put a picture in its place")]
    NotAFile,
    #[error("it is damaged, or no picture; save it again as JPEG or PNG")]
    Damaged,
    #[error("its format cannot be read; open it in a photo app, and export it or save it as JPEG")]
    OtherFormat,
    #[error("it has over {} MB; save it smaller", .0 >> 20)]
    TooManyBytes(u64),
    #[error("it has over {} megapixels; save it smaller", MOST_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error(
        "drawing it takes over {MOST_DRAWING_SECONDS} seconds or {} MB, or it is nested too deeply; save it as PNG",
        MOST_DRAWING_MEMORY >> 20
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

impl NoteKind {
    /// For a word that no font at hand can draw.
    pub fn of_undrawable(word: &str) -> Self {
        let is_emoji = |c| matches!(c, '\u{2600}'..='\u{27BF}' | '\u{1F000}'..='\u{1FAFF}');
        if word.contains(is_emoji) { Self::Emoji } else { Self::Undrawable }
    }
}

/// Keeps the first notes of each kind, and counts the others.
#[derive(Default)]
pub(super) struct Notes {
    kept: Vec<Note>,
    more: usize,
}

impl Notes {
    pub fn add(&mut self, kind: NoteKind, line: usize, text: &str) {
        if self.has_room_for(kind) {
            self.keep(Note { kind, line, text: shorten(text, 100), cause: None });
        }
    }

    /// Each file is named. The name is escaped and not cleaned, so that the user can tell which
    /// file is meant.
    pub fn add_file(&mut self, kind: NoteKind, name: &str, cause: Option<PictureFault>) {
        self.keep(Note { kind, line: 0, text: printable(name), cause });
    }

    pub fn finish(mut self) -> Vec<Note> {
        if self.more > 0 {
            let kind = NoteKind::More { notes: self.more };
            self.kept.push(Note { kind, line: 0, text: String::new(), cause: None });
        }
        self.kept
    }

    fn has_room_for(&mut self, kind: NoteKind) -> bool {
        let has_room = self.kept.iter().filter(|other| other.kind == kind).count() < MOST_NOTES;
        self.more += usize::from(!has_room);
        has_room
    }

    fn keep(&mut self, note: Note) {
        if !self.kept.contains(&note) {
            self.kept.push(note);
        }
    }
}

pub(super) fn shorten(text: &str, most: usize) -> String {
    let text = clean(text);
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

impl ImportError {
    pub(super) fn new(kind: FaultKind, text: &str) -> Self {
        Self { kind, text: shorten(text, 200), notes: Vec::new() }
    }
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::new(FaultKind::Unreadable, &error.to_string())
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { kind, line, text, cause } = self;
        if *line > 0 {
            write!(f, "line {line}: ")?;
        }
        match kind {
            NoteKind::Title => write!(f, "“{text}” was taken as a title or remark and left out"),
            NoteKind::Hidden => write!(f, "“{text}” is hidden in the sheet and was left out"),
            NoteKind::MissingPartner => write!(f, "“{text}” has no partner and was left out"),
            NoteKind::TooLong => {
                write!(f, "“{text}” was left out: a text has at most {MOST_CHARACTERS} characters")
            }
            NoteKind::PracticeOnly => write!(
                f,
                "pairs of over {MOST_ON_A_CARD} characters, such as “{text}”, are practised, but not dealt in card games"
            ),
            NoteKind::Garbled => write!(f, "“{text}” was left out: retype its damaged letters"),
            NoteKind::Unclear => {
                write!(f, "“{text}” was read as one card, though its comma may start another cell")
            }
            NoteKind::Overfull => write!(
                f,
                "“{text}” has a cell too many and was left out: put quotation marks around a cell \
                 that has a comma"
            ),
            NoteKind::OldWorkbook => write!(
                f,
                "an xls is read with its hidden rows, and with plain numbers for percentages and \
                 fractions: save it as xlsx to have it read as you see it"
            ),
            NoteKind::EnglishDate => write!(
                f,
                "dates such as “{text}” are read in English: for another language, type them as text"
            ),
            NoteKind::Heading => write!(f, "“{text}” was taken as a heading and left out"),
            NoteKind::Repeated => write!(f, "“{text}” is a repeat and was left out"),
            NoteKind::ExtraColumns => write!(f, "extra columns, such as “{text}”, were left out"),
            NoteKind::BadPicture => match cause {
                Some(cause) => write!(f, "“{text}” was left out: {cause}"),
                None => write!(f, "“{text}” was left out: it cannot be read, or is too large"),
            },
            NoteKind::Undrawable => write!(f, "no installed font can draw “{text}”"),
            NoteKind::Emoji => {
                write!(f, "“{text}” is not dealt: cards cannot show emoji; use a picture instead")
            }
            NoteKind::SharedWord { pairs } => write!(
                f,
                "pairs that share a word, such as “{text}”, are never in one game, so only {pairs} \
                 can be dealt together"
            ),
            NoteKind::More { notes } => write!(f, "and {notes} more notes like these"),
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use FaultKind::*;
        let text = &self.text;
        match self.kind {
            Unreadable => write!(f, "cannot be read ({text}); check its name and permissions"),
            NotAList => write!(f, "not a word list ({text}); save it as text, CSV or .xlsx"),
            AnkiPackage => write!(
                f,
                "an Anki package cannot be read; in Anki, choose File, Export, Notes in Plain Text, and add that file"
            ),
            Damaged => write!(f, "the file is damaged or not complete; copy or save it again"),
            Password => write!(f, "the workbook has a password; save a copy without one"),
            NoPackage => {
                write!(f, "this zip is no exported deck; unpack it, and add what it holds")
            }
            LeadsOutside => {
                write!(f, "the zip names a path outside itself ({text}); export the deck again")
            }
            NoSuchSheet => write!(f, "no sheet has that name; its sheets are {text}"),
            Empty if self.notes.is_empty() => {
                write!(f, "a deck needs two different words, pairs or pictures; add more")
            }
            Empty => write!(f, "fewer than two words, pairs or pictures can be used"),
            TooLarge => write!(f, "the file is too large ({text}); split the list"),
            TooManyRows => write!(f, "more than {MOST_ROWS} rows; split the list"),
            Stopped => write!(f, "the reading was stopped"),
            TooManyPictures => write!(f, "more than {MOST_PICTURES} pictures; split the folder"),
        }
    }
}

impl std::error::Error for ImportError {}
