//! What is said about a deck, or about a file that gave none.

use std::path::Path;

use crate::{
    app::Decks,
    gui::{
        convert::int,
        ui::{DeckRemark, RemarkKind},
    },
    import::{self, FaultKind, ImportError, Imported, Note, NoteKind},
    printable::printable,
    store,
    words::Namesake,
};

/// So many of a deck's words, or of its files, are named.
const NAMED: usize = 6;

pub fn of_library(decks: &Decks) -> Vec<DeckRemark> {
    let about = |file: &str, remark| DeckRemark { file: printable(file).into(), ..remark };
    let mut remarks = Vec::new();
    for (file, fault) in decks.refused() {
        remarks.extend(of_refusal(fault).into_iter().take(NAMED).map(|cause| about(file, cause)));
    }
    for &id in decks.library().reserved() {
        remarks.push(about(&store::deck_file_name(id), remark(RemarkKind::Unusable, 0, "")));
    }
    for (_, deck) in decks.library().by_name() {
        let words =
            decks.missing_glyphs().words_of(deck).take(NAMED).collect::<Vec<_>>().join(", ");
        if !words.is_empty() {
            let is_emoji = NoteKind::of_undrawable(&words) == NoteKind::Emoji;
            let kind = if is_emoji { RemarkKind::Emoji } else { RemarkKind::Undrawable };
            remarks.push(about(&deck.name, remark(kind, 0, &words)));
        }
        for file in deck.file().into_iter().flat_map(|file| file.unread_photos()).take(NAMED) {
            remarks.push(about(&deck.name, remark(bad_picture(file), 0, &printable(file))));
        }
    }
    remarks
}

pub fn of_preview(read: &Imported, namesake: Option<Namesake>) -> Vec<DeckRemark> {
    let in_folder = namesake.filter(|old| !old.can_be_replaced);
    let in_folder = in_folder.map(|old| remark(RemarkKind::InDecksFolder, 0, &old.name));
    in_folder.into_iter().chain(read.notes.iter().filter_map(note)).collect()
}

fn bad_picture(file: &str) -> RemarkKind {
    if file.to_lowercase().ends_with(".svg") {
        RemarkKind::BadDrawing
    } else if import::is_other_photo_format(Path::new(file)) {
        RemarkKind::OtherPhoto
    } else {
        RemarkKind::BadPicture
    }
}

fn remark(kind: RemarkKind, line: usize, text: &str) -> DeckRemark {
    DeckRemark { kind, line: int(line), text: text.into(), ..DeckRemark::default() }
}

/// `None` for what the preview's table shows.
fn note(note: &Note) -> Option<DeckRemark> {
    let (kind, count) = match note.kind {
        NoteKind::Title => (RemarkKind::Title, 0),
        NoteKind::Heading => (RemarkKind::Heading, 0),
        NoteKind::Hidden => (RemarkKind::Hidden, 0),
        NoteKind::Repeated => (RemarkKind::Repeated, 0),
        NoteKind::MissingPartner => (RemarkKind::MissingPartner, 0),
        NoteKind::TooLong => (RemarkKind::TooLong, 0),
        NoteKind::PracticeOnly => (RemarkKind::PracticeOnly, 0),
        NoteKind::Garbled => (RemarkKind::Garbled, 0),
        NoteKind::Unclear => (RemarkKind::Unclear, 0),
        NoteKind::Overfull => (RemarkKind::Overfull, 0),
        NoteKind::OldWorkbook => (RemarkKind::OldWorkbook, 0),
        NoteKind::EnglishDate => (RemarkKind::EnglishDate, 0),
        NoteKind::ExtraColumns => return None,
        NoteKind::BadPicture => (bad_picture(&note.text), 0),
        NoteKind::Undrawable => (RemarkKind::Undrawable, 0),
        NoteKind::Emoji => (RemarkKind::Emoji, 0),
        NoteKind::SharedWord { pairs } => (RemarkKind::SharedWord, pairs),
        NoteKind::More { notes } => (RemarkKind::More, notes),
    };
    Some(DeckRemark { count: int(count), ..remark(kind, note.line, &note.text) })
}

/// The cause, and then what was left out.
pub fn of_refusal(fault: &ImportError) -> Vec<DeckRemark> {
    let kind = match fault.kind {
        FaultKind::Unreadable | FaultKind::Stopped | FaultKind::NoSuchSheet => {
            RemarkKind::Unreadable
        }
        FaultKind::NotAList => RemarkKind::NotAList,
        FaultKind::AnkiPackage => RemarkKind::AnkiPackage,
        FaultKind::Damaged | FaultKind::LeadsOutside => RemarkKind::BrokenFile,
        FaultKind::NoPackage => RemarkKind::NoPackage,
        FaultKind::Password => RemarkKind::Password,
        FaultKind::Empty => RemarkKind::Empty,
        FaultKind::TooLarge | FaultKind::TooManyRows | FaultKind::TooManyPictures => {
            RemarkKind::TooLarge
        }
    };
    [remark(kind, 0, &fault.text)].into_iter().chain(fault.notes.iter().filter_map(note)).collect()
}
