//! The app on real folders, with no window.

mod damage;
mod deck_files;
mod deck_model;
mod decks;
mod decks_folder;
mod failing;
mod model;
mod outside;
mod practice;
mod saving;

use std::{path::Path, sync::Arc};

use super::Session;
use crate::{
    app::{
        App, BinEvent, CardMatchEvent, Deleted, Edit, FileEvent, ImportEvent, LibraryEvent,
        ProfileEvent, Purpose,
    },
    card_match::{BuiltInDeck, Faces},
    deal::{Company, Mode, Seat},
    player::{Name, ProfileId, Record, Slot},
    store,
    test_support::{DISCARD, InPlay, grid, play, practice, start_cards, try_words, two_cards},
    words::{Deck, DeckId, IfNameTaken, Library, Side, practice::Exercise},
};

/// Plays events of any part.
macro_rules! send {
    ($session:expr, $($event:expr),+ $(,)?) => {{
        $(
            let event = $event;
            $session.handle(event, $crate::test_support::now());
        )+
    }};
}
use send;

/// All that must survive a restart, in a form that can be compared.
fn lasting(app: &App) -> (Vec<Vec<u8>>, Vec<Record>) {
    use store::format::{write_answers, write_app, write_profile, write_slot};
    let mut state = vec![write_app(app.household())];
    for profile in app.household().profiles.values() {
        state
            .extend([write_profile(profile), write_answers(app.household().learnt_by(profile.id))]);
        state.extend(Slot::all().map(|slot| write_slot(profile.games.get(&slot), &[])));
    }
    let mut records = app.history().records().to_vec();
    records.sort_by_key(|record| record.starter);
    (state, records)
}

fn try_cards(session: &mut Session, matching: bool) {
    let cards = two_cards(session.app().cards().unwrap(), matching);
    play(session, cards.map(CardMatchEvent::Flip));
}

fn id_of(session: &Session, name: &str) -> ProfileId {
    session.app().household().find(&Name::new(name).unwrap()).unwrap().id
}

/// The current profile starts a game with this other, and finds every pair.
fn win_together(session: &mut Session, other: ProfileId) {
    let mode = Mode::Together(Company::of([Seat::Profile(other)]));
    send!(session, start_cards(grid("2x2", BuiltInDeck::Food, Faces::Words, mode)), DISCARD);
    try_cards(session, true);
    try_cards(session, true);
}

fn delete_profile(session: &mut Session, id: ProfileId) {
    send!(session, ProfileEvent::AskDelete(id), ProfileEvent::Delete);
    delete_for_good(session, Deleted::Profile(id));
}

type Decks = Vec<(DeckId, Arc<Deck>)>;

fn listed(library: &Library) -> Decks {
    library.by_name().into_iter().map(|(id, deck)| (id, deck.clone())).collect()
}

/// Opens My words, and waits for its list.
fn look(session: &mut Session) -> Decks {
    send!(session, LibraryEvent::Open);
    session.flush();
    listed(session.app().decks().library())
}

/// Goes through the preview as a player does. It does not wait for the deck to be saved.
fn add_deck(session: &mut Session, path: &Path, if_taken: IfNameTaken) {
    send!(session, LibraryEvent::Open, FileEvent::Use(path.into(), Purpose::NewDeck));
    session.flush();
    send!(session, ImportEvent::Accept, ImportEvent::AcceptAnyway(if_taken));
}

/// Adds a list, or replaces the deck of that name.
fn paste_deck(session: &mut Session, name: &str, text: &str) {
    send!(session, LibraryEvent::Open, ImportEvent::Paste { name: name.into(), text: text.into() });
    session.flush();
    send!(session, ImportEvent::Accept, ImportEvent::AcceptAnyway(IfNameTaken::Replace));
    session.flush();
}

/// Returns the deck's id.
fn edit_first_deck(session: &mut Session, edit: Edit) -> DeckId {
    let (first, _) = look(session)[0];
    send!(session, LibraryEvent::Edit(first), edit);
    first
}

fn remove_deck(session: &mut Session, id: DeckId, for_good: bool) {
    send!(
        session,
        LibraryEvent::Open,
        LibraryEvent::Edit(id),
        LibraryEvent::AskRemove(id),
        LibraryEvent::Remove
    );
    if for_good {
        delete_for_good(session, Deleted::Deck(id));
    }
}

fn delete_for_good(session: &mut Session, item: Deleted) {
    send!(
        session,
        BinEvent::Show(item.bin()),
        BinEvent::Ask(item),
        BinEvent::AskAgain,
        BinEvent::DeleteForGood
    );
}

fn type_in(row: usize, side: Side, text: &str) -> Edit {
    Edit::Type(crate::app::Cell::word(row, side), text.into())
}

/// Begins a sitting of matches, and tries one pair.
fn practise_first_deck(session: &mut Session, right: bool) {
    let (first, _) = look(session)[0];
    send!(session, practice(first, Some(Exercise::Match)));
    session.flush();
    let taps = try_words(session.app(), right);
    play(session, taps);
}

/// Plays the sitting on the screen to its end, with no miss.
fn finish_sitting(session: &mut Session) {
    while !session.app().practising().unwrap().sitting.is_over() {
        let taps = try_words(session.app(), true);
        play(session, taps);
    }
}

/// The name of each deck, with the first word of each of its pairs.
fn contents(decks: &Decks) -> Vec<(String, String)> {
    let words = |deck: &Deck| {
        deck.pairs.iter().map(|pair| pair.word(Side::First)).collect::<Vec<_>>().join(" ")
    };
    decks.iter().map(|(_, deck)| (deck.name.clone(), words(deck))).collect()
}

/// What a start would find.
fn saved_decks(data: &Path) -> Decks {
    let (library, notices) = store::read_library(data);
    assert_eq!(notices, []);
    listed(&library)
}

/// The first words of those of the first deck's pairs that have been practised.
fn practised(session: &mut Session) -> Vec<String> {
    let (_, deck) = look(session).remove(0);
    let pairs = deck.pairs.iter().filter(|pair| session.app().learnt().get(pair.key).is_some());
    pairs.map(|pair| pair.word(Side::First).into()).collect()
}
