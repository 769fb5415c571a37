//! The deck chooser, and adding, renaming and removing own decks.

use std::{path::PathBuf, sync::Arc};

use super::{
    App, Dialog, GridForm, News,
    librarian::{Chore, Delivery},
};
use crate::{
    card_match::{BuiltInDeck, Deck, Faces},
    deal::DeckChoice,
    import::{Folder, ImportError, Imported},
    player::{Name, NameError},
    store::{OwnDeck, Shelf},
};

/// Where the player is in the deck chooser.
#[derive(Clone, Debug, PartialEq)]
pub enum DeckStep {
    List,
    /// In place of the system's file dialog.
    Folder(Folder),
    Reading(PathBuf),
    Preview(PathBuf, Arc<Imported>),
    Refused(ImportError),
    NotSaved(String),
    Rename(u64, Option<NameError>),
    Remove(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeckEvent {
    Go(DeckStep),
    Pick(DeckChoice),
    Browse(PathBuf),
    /// Reads a file or folder; the flag overrules the guess whether it has a heading.
    Read(PathBuf, Option<bool>),
}

impl App {
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn own_deck(&self, deck: DeckChoice) -> Option<&OwnDeck> {
        self.shelf.decks.iter().chain(&self.borrowed).find(|own| deck == DeckChoice::Own(own.id))
    }

    /// The pairs that this deck can always fill.
    pub fn capacity(&self, deck: DeckChoice, faces: Faces) -> usize {
        let capacity = |deck: &Deck| deck.showing(faces).capacity();
        match deck {
            DeckChoice::Surprise => {
                BuiltInDeck::CLASSIC.iter().map(|theme| capacity(&theme.deck())).min()
            }
            DeckChoice::BuiltIn(theme) => Some(capacity(&theme.deck())),
            DeckChoice::Own(_) => self.own_deck(deck).map(|own| capacity(&own.deck)),
        }
        .unwrap_or(0)
    }

    pub(super) fn deck_event(&mut self, event: DeckEvent) {
        let (Some(Dialog::NewCardMatch(form)) | Some(Dialog::Decks(form, _))) = self.dialog else {
            return;
        };
        match event {
            DeckEvent::Pick(deck) => self.pick_deck(form, deck),
            DeckEvent::Go(step) => {
                self.chores.extend((step == DeckStep::List).then_some(Chore::Look));
                self.dialog = Some(Dialog::Decks(form, step));
            }
            DeckEvent::Browse(path) => {
                self.chores.push(Chore::Browse(path.clone()));
                let unread = Folder { path, entries: Vec::new(), complete: true };
                self.dialog = Some(Dialog::Decks(form, DeckStep::Folder(unread)));
            }
            DeckEvent::Read(path, heading) => {
                self.chores.push(Chore::Read(path.clone(), heading));
                self.dialog = Some(Dialog::Decks(form, DeckStep::Reading(path)));
            }
        }
    }

    fn pick_deck(&mut self, form: GridForm, deck: DeckChoice) {
        let faces = self.own_deck(deck).map_or(form.faces, OwnDeck::usual_faces);
        self.dialog = Some(Dialog::NewCardMatch(GridForm { deck, faces, ..form }));
    }

    pub(super) fn confirm_deck_step(&mut self, form: GridForm, step: DeckStep) {
        match step {
            DeckStep::Preview(_, imported) => self.chores.push(Chore::Add(imported)),
            DeckStep::Remove(id) => self.chores.push(Chore::Remove(id)),
            _ => return,
        }
        self.dialog = Some(Dialog::Decks(form, DeckStep::List));
    }

    pub(super) fn rename_deck(&mut self, form: GridForm, id: u64, typed: &str) {
        let step = match Name::new(typed) {
            Ok(name) => {
                self.chores.push(Chore::Rename(id, name.to_string()));
                DeckStep::List
            }
            Err(fault) => {
                self.news = Some(News::FormRefused);
                DeckStep::Rename(id, Some(fault))
            }
        };
        self.dialog = Some(Dialog::Decks(form, step));
    }

    /// So that one tap still starts a game once the last deck is gone.
    fn forget_lost_deck(&mut self) {
        let deck = self.settings().grid.deck;
        if deck.own_id().is_none() || self.own_deck(deck).is_some() {
            return;
        }
        let grid = &mut self.profile_mut().settings.grid;
        (grid.deck, grid.faces) = Default::default();
        if let Some(Dialog::Decks(form, _)) = &mut self.dialog
            && form.deck == deck
        {
            (form.deck, form.faces) = Default::default();
        }
    }

    pub(super) fn take_delivery(&mut self, delivery: Delivery) {
        let step = match (delivery, self.dialog.clone()) {
            (Delivery::Shelf(shelf, added), dialog) => {
                self.shelf = shelf;
                self.forget_lost_deck();
                if let (Some(id), Some(Dialog::Decks(form, DeckStep::List))) = (added, dialog) {
                    self.pick_deck(form, DeckChoice::Own(id));
                }
                return;
            }
            (Delivery::Read(path, read), Some(Dialog::Decks(_, DeckStep::Reading(wanted))))
                if path == wanted =>
            {
                read.map_or_else(DeckStep::Refused, |imported| {
                    DeckStep::Preview(path, Arc::new(imported))
                })
            }
            (Delivery::Folder(folder), Some(Dialog::Decks(_, DeckStep::Folder(wanted))))
                if folder.path == wanted.path =>
            {
                DeckStep::Folder(folder)
            }
            (Delivery::Read(..) | Delivery::Folder(_), _) => return,
            (Delivery::NotSaved(cause), _) => DeckStep::NotSaved(cause),
        };
        if let Some(Dialog::Decks(_, shown)) = &mut self.dialog {
            *shown = step;
        }
    }
}
