//! The Card Match screen and its dialogs.

mod form;
mod play;

use std::time::Duration;

pub use form::{
    CardMatchEdit, CardMatchForm, FormFault, FormLimits, FormPage, TryLimit, offered_grids,
};
pub use play::Ticket;

use super::{
    feedback::News,
    reply::{Action, DialogChange, Front, Reply},
    request::Request,
    screen::Screen,
    words::Decks,
};
use crate::{
    card_match::{Faces, Level},
    deal::DeckChoice,
    player::{ActiveGame, Profile},
    words::DeckId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum CardMatchEvent {
    Flip(usize),
    /// The time for a mismatch, or for the computer's pause, is up.
    Due(Ticket),
    /// Closes the end-of-game message, and leaves the cards in view.
    CloseMessage,
    ReopenMessage,
    Edit(CardMatchEdit),
    /// Starts the game of the new-game dialog.
    Start,
    /// Gives the new-game dialog a built-in deck, or sums.
    Deck(DeckChoice),
    /// Goes from the new-game dialog to My words, for one of the players' own decks.
    PickOwnDeck,
    /// Leaves the open dialog.
    Back,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardMatchDialog {
    NewGame(CardMatchForm),
}

/// What Card Match needs of the rest of the app.
pub struct Context<'a> {
    pub front: Front<'a, CardMatchDialog>,
    pub screen: Screen,
    pub profile: &'a mut Profile,
    pub decks: &'a Decks,
    /// For the form of the open dialog, if that is the new-game dialog.
    pub limits: Option<FormLimits>,
}

#[derive(Clone, Debug, Default)]
pub struct CardMatch {
    /// The form of the new-game dialog, while a deck is being picked for it.
    waiting_form: Option<CardMatchForm>,
    message_closed: bool,
}

impl CardMatch {
    /// Whether the end-of-game message stands beside the cards of this game.
    pub fn message_is_open(&self, game: &ActiveGame) -> bool {
        game.cards().is_some() && game.game_has_ended() && !self.message_closed
    }

    /// Whoever opens a game's screen calls this too.
    pub fn reopen_message(&mut self) {
        self.message_closed = false;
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
            (CardMatchEvent::ReopenMessage, ..) if is_screen => {
                self.reopen_message();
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
            (CardMatchEvent::Deck(deck), Some(CardMatchDialog::NewGame(form)), _) => {
                with_deck(*form, deck, cx.decks)
            }
            (CardMatchEvent::PickOwnDeck, Some(CardMatchDialog::NewGame(form)), _) => {
                self.waiting_form = Some(*form);
                Reply::action(Action::PickDeck(form.deck))
            }
            (CardMatchEvent::Back, Some(CardMatchDialog::NewGame(form)), _) => {
                match form.page_before() {
                    Some(page) => {
                        Reply::show(CardMatchDialog::NewGame(CardMatchForm { page, ..*form }))
                    }
                    None => Reply::close(),
                }
            }
            (
                CardMatchEvent::Flip(_)
                | CardMatchEvent::Due(_)
                | CardMatchEvent::ReopenMessage
                | CardMatchEvent::Edit(_)
                | CardMatchEvent::Start
                | CardMatchEvent::Deck(_)
                | CardMatchEvent::PickOwnDeck
                | CardMatchEvent::Back,
                ..,
            ) => Reply::nothing(),
        }
    }

    /// Opens the new-game dialog again, with the deck that was picked for it, if any.
    pub fn take_deck(&mut self, picked: Option<DeckId>, cx: &Context) -> Reply<CardMatchDialog> {
        let Some(form) = self.waiting_form.take() else { return Reply::nothing() };
        match picked {
            Some(id) => with_deck(form, DeckChoice::Own(id), cx.decks),
            None if cx.decks.is_lost(form.deck) => with_deck(form, DeckChoice::default(), cx.decks),
            None => Reply::show(CardMatchDialog::NewGame(form)),
        }
    }
}

pub fn limits(form: &CardMatchForm, decks: &Decks, highest_level: Level) -> FormLimits {
    FormLimits {
        capacities: Faces::ALL.map(|faces| decks.capacity(form.deck, faces)),
        highest_level,
    }
}

/// Forgets a last deck that is gone, so that one tap still starts a game.
pub fn forget_lost_deck(profile: &mut Profile, decks: &Decks) {
    let last = &mut profile.last_choices.card_match;
    if decks.is_lost(last.deck) {
        last.deck = DeckChoice::default();
        last.faces = Faces::default();
    }
}

fn with_deck(form: CardMatchForm, deck: DeckChoice, decks: &Decks) -> Reply<CardMatchDialog> {
    let faces = match deck {
        DeckChoice::Sums(_) => Faces::Words,
        _ => deck.own_id().and_then(|id| decks.usual_faces(id)).unwrap_or(form.faces),
    };
    let mut form = CardMatchForm { page: FormPage::Cards, deck, faces, ..form };
    form.shrink_to(decks.capacity(deck, faces));
    Reply::show(CardMatchDialog::NewGame(form))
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
