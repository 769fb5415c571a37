//! The app on real folders, with no window.

mod damage;
mod decks;
mod failing;
mod model;
mod outside;
mod saving;

use std::path::Path;

use super::Session;
use crate::{
    app::{App, CardMatchEvent, DeckEvent, Edit, GameEvent, ProfileEvent, Purpose, Request},
    card_match::{BuiltInDeck, Faces},
    deal::{Company, GameKind, Mode, Seat},
    player::{Name, ProfileId, Record, Slot},
    store::{self, IfNameTaken, OwnDeck},
    test_support::{DISCARD, InPlay, grid, play, start_cards, try_words, two_cards},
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
    use store::format::{write_app, write_learnt, write_profile, write_slot};
    let mut state = vec![write_app(app.household())];
    for profile in app.household().profiles.values() {
        state.extend([write_profile(profile), write_learnt(&profile.learnt)]);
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
}

/// Opens the deck chooser, and waits for its list.
fn look(session: &mut Session) -> Vec<OwnDeck> {
    send!(session, GameEvent::Choose(GameKind::CardMatch), DeckEvent::ShowList);
    session.flush();
    session.app().decks().list().decks.clone()
}

/// Goes through the preview as a player does. It does not wait for the deck to be saved.
fn add_deck(session: &mut Session, path: &Path, if_taken: IfNameTaken) {
    send!(
        session,
        GameEvent::Choose(GameKind::CardMatch),
        DeckEvent::Use(path.into(), Purpose::NewDeck)
    );
    session.flush();
    send!(session, DeckEvent::Add, DeckEvent::AddAnyway(if_taken));
}

fn edit_first_deck(session: &mut Session, edit: Edit) {
    let first = look(session)[0].id;
    send!(session, DeckEvent::OpenEditor(first), edit);
}

/// Begins a sitting, and tries one pair.
fn practise_first_deck(session: &mut Session, right: bool) {
    let first = look(session)[0].id;
    send!(session, GameEvent::Start(Request::Practice(first)));
    session.flush();
    let taps = try_words(session.app(), right);
    play(session, taps);
}

/// The name of each deck, with the first word of each of its pairs.
fn contents(decks: &[OwnDeck]) -> Vec<(String, String)> {
    let words = |own: &OwnDeck| -> Vec<String> {
        own.deck.entries().iter().map(|entry| entry.words[0].clone()).collect()
    };
    decks.iter().map(|own| (own.name.clone(), words(own).join(" "))).collect()
}
