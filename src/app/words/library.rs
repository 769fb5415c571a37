//! The screen that lists the decks, and what is done to a whole deck.

use super::{Context, Words, WordsDialog};
use crate::{
    app::{
        feedback::News,
        reply::{Action, Reply},
        request::{Practice, Request},
        screen::Screen,
        unsaved::Unsaved,
    },
    card_match::{Grid, Rules},
    deal::{CardMatchChoice, DeckChoice, Mode},
    retention::Deletion,
    store::Scope,
    words::{Bilingual, Deck, DeckId, usual_grid},
};

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryEvent {
    Open,
    /// Deals a game of cards at once, or answers Card Match's chooser if that waits for a deck.
    Play(DeckId),
    Practise(DeckId),
    Edit(DeckId),
    ShowBuiltIn(Bilingual),
    /// Asks for the name of a deck that is to be typed.
    AskCreate,
    AskRename(DeckId),
    /// Names or renames the deck that the open dialog asks about.
    Name(String),
    AskRemove(DeckId),
    Remove,
}

impl Words {
    /// `picking` is the deck that Card Match's chooser has, if that waits for another.
    pub fn open(&mut self, picking: Option<DeckChoice>) -> Reply<WordsDialog> {
        self.is_picking = picking.is_some();
        self.last_used = picking.and_then(DeckChoice::own_id).or(self.last_used);
        self.look(Scope::All);
        Reply::action(Action::Open(Screen::MyWords))
    }

    pub(super) fn handle_library(
        &mut self,
        event: LibraryEvent,
        cx: &mut Context,
    ) -> Reply<WordsDialog> {
        let is_listing = cx.screen == Screen::MyWords && self.decks.is_loaded;
        let is_editing = |id| {
            cx.screen == Screen::Editor
                && self.editor.as_ref().is_some_and(|editor| editor.deck == id)
        };
        match (event, cx.front.own()) {
            (LibraryEvent::Open, _) => self.open(None),
            (LibraryEvent::Play(id), _) if is_listing => self.play(id),
            (LibraryEvent::Practise(id), _) if is_listing => {
                self.last_used = Some(id);
                Reply::action(Action::Start(Request::Practice(Practice::of(id))))
            }
            (LibraryEvent::Edit(id), _) if is_listing => self.open_editor(id),
            (LibraryEvent::ShowBuiltIn(choice), _) if is_listing => {
                Reply::show(WordsDialog::BuiltIn(choice))
            }
            (LibraryEvent::AskCreate, _) if is_listing => {
                Reply::show(WordsDialog::Name(None, None))
            }
            (LibraryEvent::AskRename(id), _) if is_editing(id) => {
                Reply::show(WordsDialog::Name(Some(id), None))
            }
            (LibraryEvent::Name(typed), Some(&WordsDialog::Name(id, _))) => self.name(id, &typed),
            (LibraryEvent::AskRemove(id), _) if is_editing(id) => {
                Reply::show(WordsDialog::Remove(id))
            }
            (LibraryEvent::Remove, Some(&WordsDialog::Remove(id))) => {
                self.decks.guest.take_if(|(guest, _)| *guest == id);
                self.close_editor();
                self.set_deleted(id, Deletion::new(cx.now.date));
                self.look(Scope::All);
                Reply::action(Action::Open(Screen::MyWords))
            }
            _ => Reply::nothing(),
        }
    }

    pub fn set_deleted(&mut self, id: DeckId, deletion: Deletion) {
        self.decks.library.set_deleted(id, Some(deletion));
    }

    pub fn bring_back(&mut self, id: DeckId) {
        self.decks.library.set_deleted(id, None);
        self.last_used = Some(id);
        self.look(Scope::One(id));
    }

    pub fn erase(&mut self, id: DeckId, unsaved: &mut Unsaved) {
        unsaved.dropped_pictures.push((id, self.decks.library.erase(id)));
    }

    pub(super) fn play(&mut self, id: DeckId) -> Reply<WordsDialog> {
        let Some(faces) = self.decks.usual_faces(id) else { return Reply::nothing() };
        self.last_used = Some(id);
        if self.is_picking {
            return Reply::action(Action::Leave(Screen::MyWords)).and(Action::DeckPicked(Some(id)));
        }
        let deck = DeckChoice::Own(id);
        let rules = Rules::new(usual_grid(Grid::best_for(self.decks.capacity(deck, faces))));
        let choice = CardMatchChoice { rules, deck, faces, mode: Mode::Solo };
        Reply::action(Action::Start(Request::Fresh(choice.into())))
    }

    fn name(&mut self, deck: Option<DeckId>, typed: &str) -> Reply<WordsDialog> {
        let library = &mut self.decks.library;
        match (library.free_name(typed, deck), deck) {
            (Err(fault), _) => Reply::show(WordsDialog::Name(deck, Some(fault)))
                .and(Action::Tell(News::FormRefused)),
            (Ok(name), Some(id)) => {
                if let Some(deck) = library.edit(id) {
                    deck.name = name.to_string();
                }
                Reply::close()
            }
            (Ok(name), None) => {
                let id = library.add_as_new(Deck::new(name.to_string(), []));
                self.open_editor(id)
            }
        }
    }
}
