//! The deck chooser, and the preview of a deck to add.

use slint::{ComponentHandle, Model};

use super::{
    Link,
    convert::{fresh, index, int, refill},
    pictures,
    platform::file_dialog::{self, Answer, Wanted},
    ui::{self, AppWindow, DeckLine, DeckRemark, DecksAdapter, PreviewPair, RemarkKind},
};
use crate::{
    app::{App, DeckEvent, DeckStep, Dialog, Event},
    card_match::BuiltInDeck,
    deal::DeckChoice,
    import::{FaultKind, ImportError, Imported, Note, NoteKind},
    store::Library,
};

const PREVIEWED: usize = 6;

pub fn connect(window: &AppWindow, link: &Link, library: Option<&Library>) {
    let adapter = window.global::<DecksAdapter>();
    adapter.set_folder(
        library
            .map(|library| library.drop_folder().display().to_string())
            .unwrap_or_default()
            .into(),
    );
    adapter.on_open(link.sender(Event::Deck(DeckEvent::Go(DeckStep::List))));
    let for_row = |event: fn(DeckChoice) -> Option<DeckEvent>| {
        let link = link.clone();
        move |row| link.send_from(|app| event(choices(app).nth(index(row))?).map(Event::Deck))
    };
    adapter.on_pick(for_row(|deck| Some(DeckEvent::Pick(deck))));
    adapter.on_rename(for_row(|deck| Some(DeckEvent::Go(DeckStep::Rename(deck.own_id()?, None)))));
    adapter.on_remove(for_row(|deck| Some(DeckEvent::Go(DeckStep::Remove(deck.own_id()?)))));

    let to_app = link.clone();
    adapter.on_set_heading(move |heading| {
        to_app.send_from(|app| match app.dialog()? {
            Dialog::Decks(_, DeckStep::Preview(path, _)) => {
                Some(Event::Deck(DeckEvent::Read(path.clone(), Some(heading))))
            }
            _ => None,
        });
    });
    let (link, weak) = (link.clone(), window.as_weak());
    adapter.on_browse(move |folder, title| {
        let Some(window) = weak.upgrade() else { return };
        let (link, weak) = (link.clone(), weak.clone());
        let wanted = if folder { Wanted::Folder } else { Wanted::File };
        file_dialog::choose(&window, wanted, &title, move |answer| match answer {
            Answer::Chosen(path) => link.send(Event::Deck(DeckEvent::Read(path, None))),
            Answer::Cancelled => {}
            Answer::NoDialog => {
                if let Some(window) = weak.upgrade() {
                    window.global::<ui::FolderAdapter>().invoke_start();
                }
            }
        });
    });
}

/// In the order of the list.
fn choices(app: &App) -> impl Iterator<Item = DeckChoice> {
    let own = app.shelf().decks.iter().map(|own| DeckChoice::Own(own.id));
    own.chain([DeckChoice::Surprise]).chain(BuiltInDeck::ALL.map(DeckChoice::BuiltIn))
}

/// 0 is the surprise, then come the themes; −1 is an own deck.
pub fn deck_number(deck: DeckChoice) -> i32 {
    match deck {
        DeckChoice::Surprise => 0,
        DeckChoice::BuiltIn(theme) => theme as i32 + 1,
        DeckChoice::Own(_) => -1,
    }
}

pub fn deck_line(app: &App, choice: DeckChoice, old: DeckLine) -> DeckLine {
    let own = app.own_deck(choice);
    let decks = match choice {
        DeckChoice::Surprise => BuiltInDeck::CLASSIC.map(BuiltInDeck::deck).to_vec(),
        DeckChoice::BuiltIn(theme) => vec![theme.deck()],
        DeckChoice::Own(_) => own.iter().map(|own| own.deck.clone()).collect(),
    };
    let pictures = decks.iter().flat_map(|deck| {
        let pictures: Vec<&String> =
            deck.entries().iter().filter_map(|entry| entry.picture.as_ref()).collect();
        let step = (pictures.len() / 3).max(1);
        pictures.into_iter().skip(step / 2).step_by(step).take(3 / decks.len()).map(Into::into)
    });
    let entries = decks.iter().flat_map(|deck| deck.entries());
    let first = entries.clone().take(3);
    let words: Vec<&str> =
        first.map(|entry| choice.text(&entry.id, &entry.words[0], app.language())).collect();
    DeckLine {
        number: deck_number(choice),
        name: own.map_or("", |own| &own.name).into(),
        pairs: int(entries.count()),
        words: words.join(", ").into(),
        pictures: refill(old.pictures, pictures),
    }
}

pub fn show(window: &AppWindow, app: &App) {
    let Some(Dialog::Decks(form, step)) = app.dialog() else { return };
    let adapter = window.global::<DecksAdapter>();
    let mut remarks = Vec::new();
    adapter.set_step(match step {
        DeckStep::List => {
            let line = |(row, choice)| {
                deck_line(app, choice, adapter.get_decks().row_data(row).unwrap_or_default())
            };
            adapter.set_decks(refill(adapter.get_decks(), choices(app).enumerate().map(line)));
            adapter
                .set_chosen(int(choices(app).position(|choice| choice == form.deck).unwrap_or(0)));
            for (file, fault) in &app.shelf().refused {
                let remark =
                    fault.as_ref().map_or_else(|| remark(RemarkKind::Damaged, 0, ""), refusal);
                remarks.push(DeckRemark { file: file.into(), ..remark });
            }
            for own in app.shelf().decks.iter().filter(|own| !own.undrawable.is_empty()) {
                let words = own.undrawable[..own.undrawable.len().min(PREVIEWED)].join(", ");
                remarks.push(DeckRemark {
                    file: own.name.as_str().into(),
                    ..remark(RemarkKind::Undrawable, 0, &words)
                });
            }
            ui::DeckStep::List
        }
        DeckStep::Folder(_) => ui::DeckStep::List,
        DeckStep::Reading(_) => ui::DeckStep::Reading,
        DeckStep::Preview(_, imported) => {
            show_preview(&adapter, imported);
            remarks.extend(imported.notes.iter().map(note));
            ui::DeckStep::Preview
        }
        DeckStep::Refused(fault) => {
            remarks.push(refusal(fault));
            ui::DeckStep::Refused
        }
        DeckStep::NotSaved(cause) => {
            remarks.push(remark(RemarkKind::NotSaved, 0, cause));
            ui::DeckStep::Refused
        }
        DeckStep::Rename(id, _) | DeckStep::Remove(id) => {
            adapter.set_name(app.own_deck(DeckChoice::Own(*id)).map_or("", |own| &own.name).into());
            ui::DeckStep::List
        }
    });
    adapter.set_remarks(refill(adapter.get_remarks(), remarks));
}

fn show_preview(adapter: &DecksAdapter, imported: &Imported) {
    adapter.set_name(imported.name.as_str().into());
    adapter.set_pairs(int(imported.entries.len()));
    adapter.set_is_list(imported.heading.is_some());
    adapter.set_heading(imported.heading == Some(true));
    adapter.set_preview(fresh(imported.entries.iter().take(PREVIEWED).map(|entry| {
        PreviewPair {
            first: entry.first.as_str().into(),
            second: entry.second.as_str().into(),
            picture: entry
                .picture
                .as_ref()
                .map(|picture| pictures::preview(&picture.bytes, 64))
                .unwrap_or_default(),
        }
    })));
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
        NoteKind::BadPicture => RemarkKind::BadPicture,
        NoteKind::Undrawable => RemarkKind::Undrawable,
    };
    remark(kind, note.line, &note.text)
}

fn refusal(fault: &ImportError) -> DeckRemark {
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
