//! What is said about a deck, or about a file that gave none.

use crate::{
    app::Preview,
    gui::{
        convert::int,
        ui::{DeckRemark, RemarkKind},
    },
    import::{FaultKind, ImportError, Note, NoteKind},
    printable::printable,
    store::{DeckFault, DeckList},
};

/// So many of a deck's words, or of its files, are named.
const NAMED: usize = 6;

pub fn of_list(list: &DeckList) -> Vec<DeckRemark> {
    let about = |file: &str, remark| DeckRemark { file: printable(file).into(), ..remark };
    let mut remarks = Vec::new();
    for (file, fault) in &list.faults {
        let cause = match fault {
            DeckFault::Import(fault) => refusal(fault),
            DeckFault::Unusable => remark(RemarkKind::Damaged, 0, ""),
        };
        remarks.push(about(file, cause));
    }
    for own in &list.decks {
        if !own.undrawable.is_empty() {
            let words = own.undrawable[..own.undrawable.len().min(NAMED)].join(", ");
            remarks.push(about(&own.name, remark(RemarkKind::Undrawable, 0, &words)));
        }
        for file in own.skipped.iter().take(NAMED) {
            remarks.push(about(&own.name, remark(bad_picture(file), 0, &printable(file))));
        }
    }
    remarks
}

pub fn of_preview(preview: &Preview) -> Vec<DeckRemark> {
    let in_folder = preview.namesake.iter().filter(|old| !old.can_be_replaced);
    let in_folder = in_folder.map(|old| remark(RemarkKind::InDecksFolder, 0, &old.name));
    in_folder.chain(preview.deck.notes.iter().map(note)).collect()
}

fn bad_picture(file: &str) -> RemarkKind {
    if file.to_lowercase().ends_with(".svg") {
        RemarkKind::BadDrawing
    } else {
        RemarkKind::BadPicture
    }
}

fn remark(kind: RemarkKind, line: usize, text: &str) -> DeckRemark {
    DeckRemark { kind, line: int(line), text: text.into(), ..DeckRemark::default() }
}

fn note(note: &Note) -> DeckRemark {
    let kind = match note.kind {
        NoteKind::Title => RemarkKind::Title,
        NoteKind::Heading => RemarkKind::Heading,
        NoteKind::Repeated => RemarkKind::Repeated,
        NoteKind::ExtraColumns => RemarkKind::ExtraColumns,
        NoteKind::BadPicture => bad_picture(&note.text),
        NoteKind::Undrawable => RemarkKind::Undrawable,
    };
    remark(kind, note.line, &note.text)
}

pub fn refusal(fault: &ImportError) -> DeckRemark {
    let kind = match fault.kind {
        FaultKind::Unreadable => RemarkKind::Unreadable,
        FaultKind::NotAList => RemarkKind::NotAList,
        FaultKind::Encoding => RemarkKind::Encoding,
        FaultKind::Empty => RemarkKind::Empty,
        FaultKind::TooLarge | FaultKind::TooManyRows | FaultKind::TooManyPictures => {
            RemarkKind::TooLarge
        }
        FaultKind::TooLong => RemarkKind::TooLong,
        FaultKind::OpenQuote => RemarkKind::OpenQuote,
        FaultKind::MissingPartner => RemarkKind::MissingPartner,
        FaultKind::Ambiguous => RemarkKind::Ambiguous,
    };
    remark(kind, fault.line, &fault.text)
}
