//! The Card Match screen and its dialogs.

mod deck_jobs;
mod deck_steps;
mod decks;
mod editor;
mod form;
mod play;

use std::{sync::Arc, time::Duration};

pub use deck_jobs::{DeckChange, DeckJob, DeckResult, DeckSource};
use deck_steps::Turn;
pub use deck_steps::{DeckEvent, DeckStep, Preview, Purpose};
pub use decks::Decks;
pub use editor::{Cell, Edit, EditorNews};
pub use form::{
    CardMatchEdit, CardMatchForm, FormFault, FormLimits, FormPage, TryLimit, offered_grids,
};
pub use play::Ticket;

use super::{
    feedback::News,
    reply::{Action, DialogChange, Front, Reply},
    request::Request,
    screen::Screen,
};
use crate::{
    card_match::{Faces, Level},
    deal::DeckChoice,
    player::{ActiveGame, Profile},
    store::OwnDeck,
};

#[derive(Clone, Debug, PartialEq)]
pub enum CardMatchEvent {
    Flip(usize),
    /// The time for a mismatch, or for the computer's pause, is up.
    Due(Ticket),
    /// Closes the end-of-game message, and leaves the cards in view.
    CloseMessage,
    Edit(CardMatchEdit),
    /// Starts the game of the new-game dialog.
    Start,
    Deck(DeckEvent),
    /// Leaves the open dialog.
    Back,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardMatchDialog {
    NewGame(CardMatchForm),
    /// The player's own decks, with the form that it goes back to.
    Decks(CardMatchForm, DeckStep),
}

/// What Card Match needs of the rest of the app.
pub struct Context<'a> {
    pub front: Front<'a, CardMatchDialog>,
    pub screen: Screen,
    pub profile: &'a mut Profile,
    /// For the form of the open dialog, if that is the new-game dialog.
    pub limits: Option<FormLimits>,
}

#[derive(Clone, Debug)]
pub struct CardMatch {
    decks: Decks,
    message_closed: bool,
}

impl CardMatch {
    pub fn new(borrowed: Option<OwnDeck>) -> Self {
        Self { decks: Decks::new(borrowed), message_closed: false }
    }

    pub fn decks(&self) -> &Decks {
        &self.decks
    }

    pub fn start_job(&mut self, job: DeckJob) {
        self.decks.start(job);
    }

    pub fn take_jobs(&mut self) -> Vec<DeckJob> {
        self.decks.take_jobs()
    }

    /// Whether the end-of-game message stands beside the cards of this game.
    pub fn message_is_open(&self, game: &ActiveGame) -> bool {
        game.cards().is_some() && game.game_has_ended() && !self.message_closed
    }

    /// To be called when a game's screen opens.
    pub fn reopen_message(&mut self) {
        self.message_closed = false;
    }

    pub fn limits(&self, form: &CardMatchForm, highest_level: Level) -> FormLimits {
        let capacities = Faces::ALL.map(|faces| self.decks.capacity(form.deck, faces));
        FormLimits { capacities, highest_level }
    }

    pub fn handle(&mut self, event: CardMatchEvent, cx: &mut Context) -> Reply<CardMatchDialog> {
        let is_screen = cx.front.is_screen();
        let pace = cx.profile.settings.pace;
        let is_due =
            |ticket| pending(cx.screen, cx.profile, !is_screen).is_some_and(|(t, _)| t == ticket);
        match (event, cx.front.own(), &cx.limits) {
            (CardMatchEvent::Flip(card), ..) if is_screen => {
                play_on(cx, |game| play::tap(game, card, pace))
            }
            (CardMatchEvent::Due(ticket), ..) if is_due(ticket) => {
                play_on(cx, |game| play::end_pause(game, ticket))
            }
            (CardMatchEvent::CloseMessage, ..) => {
                self.message_closed = true;
                Reply::nothing()
            }
            (CardMatchEvent::Edit(edit), Some(CardMatchDialog::NewGame(form)), Some(limits)) => {
                Reply::show(CardMatchDialog::NewGame(form.edited(edit, limits)))
            }
            (CardMatchEvent::Start, Some(CardMatchDialog::NewGame(form)), Some(limits)) => {
                Reply::action(match form.check(limits) {
                    Ok(choice) => Action::Start(Request::Fresh(choice.into())),
                    Err(_) => Action::Tell(News::FormRefused),
                })
            }
            (CardMatchEvent::Deck(event), Some(CardMatchDialog::NewGame(form)), _) => {
                self.choose_deck(event, *form, None)
            }
            (CardMatchEvent::Deck(event), Some(CardMatchDialog::Decks(form, step)), _) => {
                self.choose_deck(event, *form, Some(step))
            }
            (CardMatchEvent::Back, Some(dialog), _) => self.leave(dialog),
            (
                CardMatchEvent::Flip(_)
                | CardMatchEvent::Due(_)
                | CardMatchEvent::Edit(_)
                | CardMatchEvent::Start
                | CardMatchEvent::Deck(_)
                | CardMatchEvent::Back,
                ..,
            ) => Reply::nothing(),
        }
    }

    /// A result for a step that the player has left is dropped.
    pub fn take_result(&mut self, result: DeckResult, cx: &mut Context) -> Reply<CardMatchDialog> {
        let chooser = match cx.front.own() {
            Some(CardMatchDialog::Decks(form, step)) => Some((*form, step)),
            _ => None,
        };
        match (result, chooser) {
            (DeckResult::List { list, up_to_date }, _) => {
                self.decks.set_list(list);
                if up_to_date { self.forget_lost_deck(cx) } else { Reply::nothing() }
            }
            (DeckResult::Changed { added }, chooser) => {
                match (self.decks.change_is_made(added), added, chooser) {
                    (true, _, Some((form, DeckStep::List))) => {
                        Reply::show(CardMatchDialog::Decks(form, DeckStep::Editor))
                    }
                    // On the way to a game of cards, the new deck is chosen.
                    (false, Some(id), Some((form, DeckStep::List)))
                        if form.page != FormPage::MyWords =>
                    {
                        self.pick(form, DeckChoice::Own(id))
                    }
                    (false, Some(id), Some((form, DeckStep::List))) => {
                        let form = CardMatchForm { deck: DeckChoice::Own(id), ..form };
                        Reply::show(CardMatchDialog::Decks(form, DeckStep::List))
                    }
                    _ => self.forget_lost_deck(cx),
                }
            }
            (DeckResult::Folder(folder), Some((form, DeckStep::Folder(wanted, purpose))))
                if folder.path == wanted.path =>
            {
                Reply::show(CardMatchDialog::Decks(form, DeckStep::Folder(folder, *purpose)))
            }
            (DeckResult::Read { source, read, namesake }, chooser) => {
                self.decks.set_progress(None);
                let form = match chooser {
                    Some((form, DeckStep::Reading(wanted))) if *wanted == source => form,
                    Some((form, DeckStep::Preview(shown))) if shown.source == source => form,
                    _ => return Reply::nothing(),
                };
                let preview =
                    |deck| DeckStep::Preview(Preview { source, deck: Arc::new(deck), namesake });
                Reply::show(CardMatchDialog::Decks(
                    form,
                    (*read).map_or_else(DeckStep::Refused, preview),
                ))
            }
            (DeckResult::Picture(deck, row, copy), _) => {
                self.decks.picture_is_taken(deck, row, copy);
                Reply::nothing()
            }
            (DeckResult::Exported(written), _) => {
                let path = written.map(|path| path.display().to_string());
                self.decks.tell(path.map_or_else(EditorNews::NotExported, EditorNews::Exported));
                Reply::nothing()
            }
            (DeckResult::Progress(progress), _) => {
                self.decks.set_progress(Some(progress));
                Reply::nothing()
            }
            (DeckResult::Folder(_) | DeckResult::Refreshed(_) | DeckResult::Failing(_), _) => {
                Reply::nothing()
            }
        }
    }

    fn choose_deck(
        &mut self,
        event: DeckEvent,
        form: CardMatchForm,
        step: Option<&DeckStep>,
    ) -> Reply<CardMatchDialog> {
        match self.decks.handle(event, step) {
            Turn::Stay => Reply::nothing(),
            Turn::Picked(deck) => self.pick(form, deck),
            Turn::Go(step @ DeckStep::Name(_, Some(_))) => {
                Reply::show(CardMatchDialog::Decks(form, step)).and(Action::Tell(News::FormRefused))
            }
            Turn::Go(step) => Reply::show(CardMatchDialog::Decks(form, step)),
        }
    }

    fn pick(&self, form: CardMatchForm, deck: DeckChoice) -> Reply<CardMatchDialog> {
        let own = deck.own_id().and_then(|id| self.decks.find(id));
        let faces = own.map_or(form.faces, OwnDeck::usual_faces);
        let mut form = CardMatchForm { page: FormPage::Cards, deck, faces, ..form };
        form.shrink_to(self.decks.capacity(deck, faces));
        Reply::show(CardMatchDialog::NewGame(form))
    }

    fn leave(&mut self, dialog: &CardMatchDialog) -> Reply<CardMatchDialog> {
        match dialog {
            CardMatchDialog::NewGame(form) => match form.page_before() {
                Some(page) => {
                    Reply::show(CardMatchDialog::NewGame(CardMatchForm { page, ..*form }))
                }
                None => Reply::close(),
            },
            CardMatchDialog::Decks(form, DeckStep::List) if form.page == FormPage::MyWords => {
                Reply::close()
            }
            CardMatchDialog::Decks(form, DeckStep::List) => {
                Reply::show(CardMatchDialog::NewGame(*form))
            }
            CardMatchDialog::Decks(form, DeckStep::NameTaken(preview)) => {
                Reply::show(CardMatchDialog::Decks(*form, DeckStep::Preview(preview.clone())))
            }
            CardMatchDialog::Decks(form, step)
                if *step != DeckStep::Editor && self.decks.editor().is_some() =>
            {
                Reply::show(CardMatchDialog::Decks(*form, DeckStep::Editor))
            }
            // That also stops the reading of a folder.
            CardMatchDialog::Decks(form, step) => {
                self.choose_deck(DeckEvent::ShowList, *form, Some(step))
            }
        }
    }

    /// So that one tap still starts a game once the last deck is gone.
    fn forget_lost_deck(&self, cx: &mut Context) -> Reply<CardMatchDialog> {
        let is_lost =
            |deck: DeckChoice| deck.own_id().is_some_and(|id| self.decks.find(id).is_none());
        let last = &mut cx.profile.last_choices.card_match;
        if is_lost(last.deck) {
            last.deck = DeckChoice::default();
            last.faces = Faces::default();
        }
        match cx.front.own() {
            Some(CardMatchDialog::Decks(form, step)) if is_lost(form.deck) => {
                let (deck, faces) = (DeckChoice::default(), Faces::default());
                Reply::show(CardMatchDialog::Decks(
                    CardMatchForm { deck, faces, ..*form },
                    step.clone(),
                ))
            }
            _ => Reply::nothing(),
        }
    }
}

/// When the game on this screen next needs `CardMatchEvent::Due`.
pub fn pending(screen: Screen, profile: &Profile, covered: bool) -> Option<(Ticket, Duration)> {
    play::pending(screen.game(profile)?, profile.settings.pace, covered)
}

/// A mismatch does not stay open behind another screen.
pub fn hide_mismatch(game: Option<&mut ActiveGame>) {
    if let Some(cards) = game.and_then(ActiveGame::cards_mut) {
        cards.hide();
    }
}

fn play_on(
    cx: &mut Context,
    play: impl FnOnce(&mut ActiveGame) -> Vec<Action>,
) -> Reply<CardMatchDialog> {
    let actions = cx.screen.game_mut(cx.profile).map(play).unwrap_or_default();
    Reply { dialog: DialogChange::None, actions }
}
