//! What a part of the app is told of the open dialog, and how it answers an event.

use super::{
    feedback::News,
    request::{Practice, Request},
    screen::Screen,
};
use crate::{
    deal::{Choice, DeckChoice},
    mastermind,
    player::{Breaker, Duel, Slot},
    sound::Sound,
    speech::Utterance,
    store::Notice,
    words::DeckId,
};

/// What the player is looking at, as a part whose dialogs are `D` sees it.
#[derive(Debug)]
pub enum Front<'a, D> {
    Screen,
    Own(&'a D),
    OtherDialog,
}

impl<'a, D> Front<'a, D> {
    pub fn own(&self) -> Option<&'a D> {
        if let Self::Own(dialog) = self { Some(dialog) } else { None }
    }

    /// A screen's events must check this: a screen reader's actions reach covered controls.
    pub fn is_screen(&self) -> bool {
        matches!(self, Self::Screen)
    }
}

/// What a part needs from the others.
#[derive(Debug)]
pub enum Action {
    Open(Screen),
    /// Leave this screen, if it is open.
    Leave(Screen),
    Start(Request),
    /// Open the chooser on this choice.
    Choose(Choice),
    /// Open the chooser for a code that the player sets.
    ChooseBreaker(mastermind::Rules, Breaker),
    /// Ask who plays a duel under these rules.
    ChooseDuellists(mastermind::Rules),
    StartDuel(mastermind::Rules, Duel),
    /// Open My words, to pick a deck in the place of this one.
    PickDeck(DeckChoice),
    /// My words was left with this deck, or with none.
    DeckPicked(Option<DeckId>),
    Practise(Practice),
    /// A move was made in the game on the screen, and may have ended it.
    Moved,
    CardsHidden,
    /// Look for changes in this deck's file, then tell the games that it is ready.
    RefreshDeck(DeckId),
    /// Another profile is the current one now.
    ProfileLoaded,
    ProfileDeleted,
    /// The game in a slot of the current profile was changed from outside.
    GameArrived(Slot),
    Tell(News),
    Play(Sound),
    Say(Utterance),
    Notify(Notice),
}

#[derive(Debug)]
pub enum DialogChange<D> {
    None,
    /// Before the actions, which may open another.
    Close,
    /// After the actions, which may close the old one.
    Show(D),
}

#[derive(Debug)]
#[must_use]
pub struct Reply<D> {
    pub dialog: DialogChange<D>,
    pub actions: Vec<Action>,
}

impl<D> Reply<D> {
    pub fn nothing() -> Self {
        Self { dialog: DialogChange::None, actions: Vec::new() }
    }

    pub fn close() -> Self {
        Self { dialog: DialogChange::Close, actions: Vec::new() }
    }

    pub fn show(dialog: D) -> Self {
        Self { dialog: DialogChange::Show(dialog), actions: Vec::new() }
    }

    pub fn action(action: Action) -> Self {
        Self::nothing().and(action)
    }

    pub fn and(mut self, action: Action) -> Self {
        self.actions.push(action);
        self
    }

    pub fn and_any(mut self, action: Option<Action>) -> Self {
        self.actions.extend(action);
        self
    }
}
