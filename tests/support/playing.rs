//! Moves in the window that many tests need.

use std::sync::Arc;

use pegs_and_pairs::{
    card_match::{CardState, Game},
    internal::{
        app::{
            CardMatchEvent, DeckPageEvent, ImportEvent, LibraryEvent, MastermindDialog,
            MastermindEvent,
        },
        card_match::words,
        words::{Deck, DeckId, Exercise},
    },
    mastermind::Rules,
};
use slint::ComponentHandle;

use super::{InPlay, Ui, fresh, guess, new_profile, past, practice, try_words, two_cards, win_in};

impl Ui {
    /// Waits for the coach, and for the other threads.
    pub fn think(&self) {
        self.gui.flush();
        self.wait(0);
    }

    /// Presses H, and returns what is said.
    pub fn hint(&self) -> String {
        self.keys("h");
        self.think();
        self.news().trim().into()
    }

    pub fn win_in(&self, rounds: usize) {
        let moves = win_in(&self.gui.app(), rounds);
        self.send_all(moves);
    }

    /// Wins a new, ranked game of Normal.
    pub fn win_fresh(&self, rounds: usize) {
        self.send(fresh(Rules::default()));
        self.win_in(rounds);
    }

    pub fn new_profile(&self, name: &str) {
        self.send_all(new_profile(name));
    }

    pub fn open_past(&self, index: usize) {
        let event = past(&self.gui.app(), index);
        self.send(event);
    }

    pub fn guess(&self, code: impl ToString) {
        self.send_all(guess(code));
        if self.gui.app().dialog_of() == Some(&MastermindDialog::SameRow) {
            self.send(MastermindEvent::PlaySameRow);
        }
    }

    /// Adds a pasted list, and stays in My words.
    pub fn add_list(&self, name: &str, text: &str) {
        self.send(LibraryEvent::Open);
        for event in
            [ImportEvent::Paste { name: name.into(), text: text.into() }, ImportEvent::Accept]
        {
            self.send(event);
            self.think();
        }
    }

    pub fn first_deck(&self) -> (DeckId, Arc<Deck>) {
        let app = self.gui.app();
        let (id, deck) = app.decks().library().by_name()[0];
        (id, deck.clone())
    }

    pub fn edit_first_deck(&self) {
        self.send_all([LibraryEvent::Open, LibraryEvent::Edit(self.first_deck().0)]);
    }

    /// With `None`, the exercises are mixed.
    pub fn practise_first_deck(&self, exercise: Option<Exercise>) {
        self.send_all([LibraryEvent::Open.into(), practice(self.first_deck().0, exercise)]);
        self.think();
    }

    pub fn open_first_deck(&self) {
        self.send(LibraryEvent::Open);
        self.send(DeckPageEvent::Open(self.first_deck().0));
    }

    pub fn try_words(&self, right: bool) {
        let events = try_words(&self.gui.app(), right);
        self.send_all(events);
    }

    /// The answer to the question on the screen.
    pub fn wanted_word(&self) -> String {
        self.gui.app().practising().unwrap().sitting.question().unwrap().prompt.answer().into()
    }

    /// With no further miss.
    pub fn finish_sitting(&self) {
        while !self.gui.app().practising().unwrap().sitting.is_over() {
            self.try_words(true);
        }
    }

    /// Ends the game with no further miss by the player.
    pub fn finish_cards(&self) {
        while self.card_game().outcome().is_none() {
            let game = self.card_game();
            let words = words(&game);
            let cards =
                |state| (0..words.len()).filter(|&card| game.state(card) == Some(state)).collect();
            let (open, hidden): (Vec<usize>, Vec<usize>) =
                (cards(CardState::Open), cards(CardState::FaceDown));
            let is_wanted = |card: &usize| open.len() != 1 || words[*card].id == words[open[0]].id;
            let card = hidden.into_iter().find(is_wanted);
            self.send(CardMatchEvent::Flip(card.unwrap()));
            // A mismatch is open, or it is the computer's turn.
            if self.card_game() == game {
                self.wait(1000);
            }
        }
    }

    pub fn card_game(&self) -> Game {
        self.gui.app().cards().unwrap().clone()
    }

    /// Clicks a card, counted from 0 as it was dealt, however it lies.
    pub fn click_card(&self, card: usize) {
        let (grid, size) = (self.card_game().rules().grid(), self.gui.window().window().size());
        let (rows, columns) = (usize::from(grid.rows()), usize::from(grid.columns()));
        let is_upright = size.height > size.width && columns > rows;
        let place = if is_upright { card % columns * rows + card / columns } else { card };
        let start = format!("Card {}:", place + 1);
        self.click(&self.names().into_iter().find(|name| name.starts_with(&start)).unwrap());
    }

    pub fn try_cards(&self, matching: bool) -> [usize; 2] {
        let cards = two_cards(&self.card_game(), matching);
        cards.into_iter().for_each(|card| self.click_card(card));
        cards
    }
}
