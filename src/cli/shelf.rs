//! Finds the deck that a command names.

use std::path::{Path, PathBuf};

use super::{
    Failure,
    deck::{PREVIEWED, read},
    note, warn,
};
use crate::{
    app::{Findings, GuestDeck},
    card_match::{BuiltInDeck, Faces},
    deal::DeckChoice,
    import::{Glyphs, NoteKind},
    language::Language,
    session::Shelf,
    store::{Notice, Scope},
    words::{Bilingual, Deck, Doubt, Library, MissingGlyphs, Reading},
};

/// Before a deck's name, it says that no file or folder of that name is meant.
pub const OWN: &str = "own:";

/// The deck that `--deck` means: a built-in one, a file or folder, or one of the library.
pub fn find(
    name: &Path,
    languages: Option<[Language; 2]>,
    folder: Result<PathBuf, Failure>,
) -> Result<(DeckChoice, Faces, Option<GuestDeck>), Failure> {
    let text = name.display().to_string();
    match (BuiltInDeck::named(&text), languages) {
        (Some(deck), None) => return Ok((DeckChoice::BuiltIn(deck), Faces::Words, None)),
        (Some(deck), Some(languages)) => {
            let choice = Bilingual { deck, languages };
            let own = GuestDeck {
                id: choice.id(),
                deck: choice.deck().clone(),
                missing_glyphs: MissingGlyphs::default(),
            };
            return Ok((DeckChoice::Own(own.id), choice.usual_faces(), Some(own)));
        }
        (None, Some(_)) => return Err(Failure::NotBuiltIn),
        (None, None) => {}
    }
    let mut shelf = Shelf::open(&folder?);
    let own = if name.exists() {
        let read = read(name, &Reading::default())?;
        read.notes.iter().for_each(note);
        for question in read.open_questions() {
            note(format_args!("{question} `deck add` takes these flags."));
        }
        shelf.hold(&read.pictures);
        shelf.save_pictures_of(&read.deck).map_err(Failure::DeckNotSaved)?;
        let (id, missing_glyphs) =
            (shelf.library.id_for_guest(&read.deck), Glyphs::new().missing_in([&read.deck]));
        // If the library has it, its corrected pairs have their progress there.
        let deck = shelf.library.find(id).cloned().unwrap_or_else(|| read.deck.into());
        GuestDeck { id, deck, missing_glyphs }
    } else {
        find_own(&mut shelf, text.trim()).ok_or(Failure::NoSuchDeck(text))?
    };
    Ok((DeckChoice::Own(own.id), own.deck.usual_faces(), Some(own)))
}

/// Says what is left out of it, too.
pub fn find_own(shelf: &mut Shelf, typed: &str) -> Option<GuestDeck> {
    let find = |library: &Library| {
        let named = typed.strip_prefix(OWN).and_then(|name| library.named(name));
        named.or_else(|| library.named(typed)).map(|(id, deck)| (id, deck.clone()))
    };
    // A deck that is known must not wait for the photos of another.
    let mut findings =
        shelf.look(find(&shelf.library).map_or(Scope::All, |(id, _)| Scope::One(id)));
    if find(&shelf.library).is_none() {
        findings = shelf.look(Scope::All);
    }
    save(shelf).unwrap_or_else(warn);
    let (id, deck) = find(&shelf.library)?;
    warn_of_gaps(&deck, &findings);
    Some(GuestDeck { id, deck, missing_glyphs: findings.missing_glyphs })
}

pub fn save(shelf: &mut Shelf) -> Result<(), Failure> {
    let saved = shelf.save();
    shelf.notices.drain(..).for_each(warn);
    saved.map_err(Failure::DeckNotSaved)
}

pub fn warn_of_gaps(deck: &Deck, findings: &Findings) {
    let (name, file) = (&deck.name, deck.file().cloned().unwrap_or_default());
    let words =
        findings.missing_glyphs.words_of(deck).take(PREVIEWED).collect::<Vec<_>>().join(", ");
    match NoteKind::of_undrawable(&words) {
        _ if words.is_empty() => {}
        NoteKind::Emoji => warn(format_args!("cards cannot show emoji, as in {words}: left out")),
        _ => warn(format_args!("no installed font can draw {words}: left out")),
    }
    let files = file.unread_photos().take(PREVIEWED).collect::<Vec<_>>().join(", ");
    if !files.is_empty() {
        warn(format_args!("{name}: {files} cannot be read: left out; `deck check` says why"));
    }
    match file.doubt {
        Doubt::Guessed => {
            warn(format_args!("{name}: how to read its file was guessed; `deck check` says what"))
        }
        Doubt::RowsLeftOut => {
            warn(format_args!("{name}: rows of its file were left out; `deck check` says which"))
        }
        Doubt::None | Doubt::Unchecked => {}
    }
    if findings.lacking_pictures.contains(name) {
        warn(Notice::PicturesMissing(name.clone()));
    }
}
