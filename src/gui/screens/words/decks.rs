//! The list of decks.

use std::sync::Arc;

use slint::{ComponentHandle, SharedString};

use super::{choosing::choose, deck_page::outlook, remarks};
use crate::{
    app::{App, DeckPageEvent, Event, FileKind, ImportEvent, LibraryEvent, Purpose},
    deal::DeckChoice,
    gui::{
        convert::{index, int, refill},
        link::Link,
        screens::card_match::values::deck_line,
        ui::{self, AppWindow, DeckTileLine, DecksAdapter},
    },
    words::{Bilingual, Deck, DeckId, Doubt},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<DecksAdapter>();
    let for_tile = |event: fn(DeckId) -> Event| {
        link.with_app_and_value(move |app, tile| {
            Some(event(app.listed_decks().get(index(tile))?.0))
        })
    };
    adapter.on_play(for_tile(|id| LibraryEvent::Play(id).into()));
    adapter.on_practise(for_tile(|id| LibraryEvent::Practise(id).into()));
    adapter.on_edit(for_tile(|id| LibraryEvent::Edit(id).into()));
    adapter.on_open(for_tile(|id| DeckPageEvent::Open(id).into()));
    adapter.on_check(for_tile(|id| ImportEvent::Check(id).into()));
    adapter.on_ask_create(link.sender(LibraryEvent::AskCreate));
    adapter.on_name_deck(link.mapper(|name: SharedString| LibraryEvent::Name(name.into())));
    adapter.on_remove(link.sender(LibraryEvent::Remove));
    let to_app = link.clone();
    adapter.on_paste(move |name, text| {
        to_app.send(ImportEvent::Paste { name: name.into(), text: text.into() });
    });
    let link = link.clone();
    adapter.on_browse(move |folder, title| {
        choose(
            &link,
            Purpose::NewDeck,
            if folder { FileKind::Folder } else { FileKind::File },
            &title,
        );
    });
}

pub fn show_progress(window: &AppWindow, app: &App) {
    let adapter = window.global::<DecksAdapter>();
    let progress = app.decks().progress();
    adapter.set_done(progress.map_or(0, |progress| int(progress.done)));
    adapter.set_total(progress.map_or(0, |progress| int(progress.total)));
}

pub fn show(window: &AppWindow, app: &App) {
    let (adapter, decks) = (window.global::<DecksAdapter>(), app.listed_decks());
    let line = |&(id, deck): &(DeckId, &Arc<Deck>)| {
        let pairs = app.decks().playable(deck);
        DeckTileLine {
            deck: deck_line(app, DeckChoice::Own(id)),
            pairs: int(pairs.len()),
            outlook: outlook(&app.study(id), &pairs),
            can_be_practised: !deck.is_nameless(),
            can_be_edited: Bilingual::of(id).is_none(),
            doubt: match deck.file().map(|file| file.doubt).unwrap_or_default() {
                Doubt::None | Doubt::Unchecked => ui::Doubt::None,
                Doubt::RowsLeftOut => ui::Doubt::RowsLeftOut,
                Doubt::Guessed => ui::Doubt::Guessed,
            },
        }
    };
    adapter.set_loaded(app.decks().is_loaded());
    adapter.set_picking(app.words().is_picking());
    adapter.set_decks(refill(adapter.get_decks(), decks.iter().map(line)));
    adapter.set_last_used(
        decks.iter().position(|(id, _)| Some(*id) == app.words().last_used()).map_or(0, int),
    );
    adapter.set_remarks(refill(adapter.get_remarks(), remarks::of_library(app.decks())));
}
