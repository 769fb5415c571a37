//! One game: the cards and the tries at them.

use std::sync::Arc;

use super::{
    DealError, Deck, Rules, Turns, Word,
    memory::{Seen, Shown},
};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every pair was found.
    Won,
    /// No tries are left, or in a race no time.
    Lost,
}

/// How a card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardState {
    /// Its word is hidden.
    FaceDown,
    /// Turned in this try.
    Open,
    /// Its pair was found.
    Matched,
    /// Never found, and face up because the game is lost.
    Revealed,
}

/// What turning a card did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    /// It is the first card of a try.
    First,
    /// It completed a pair.
    Match,
    /// It differs from the first one. Both stay open until [`Game::hide`].
    Mismatch,
}

/// Why a card was not turned. Nothing is spent on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum FlipError {
    #[error("the game is over")]
    GameOver,
    #[error("the grid has no such card")]
    NoSuchCard,
    #[error("the card is face up already")]
    FaceUp,
    #[error("two cards are open: hide them first")]
    MismatchOpen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Waiting,
    OneOpen(usize),
    /// Both stay face up, and no card turns, until `Game::hide`.
    Mismatch(usize, usize),
}

/// A game of Card Match, in progress or over. Cards count from 0 along the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    cards: Vec<Arc<Word>>,
    matched: Vec<bool>,
    /// Every card turned so far, in order: two for each try.
    flips: Vec<u8>,
    turn: Turn,
    out_of_time: bool,
}

impl Game {
    /// Deals face down. The same deck, grid and seed give the same cards in every release.
    pub fn deal(rules: Rules, deck: &Deck, seed: u64) -> Result<Self, DealError> {
        Ok(Self::face_down(rules, deck.deal(rules.grid(), seed)?))
    }

    /// A game with these cards, if they fill the grid and each has one partner.
    pub(crate) fn laid_out(rules: Rules, cards: Vec<Arc<Word>>) -> Option<Self> {
        let mut ids: Vec<&str> = cards.iter().map(|word| word.id.as_str()).collect();
        ids.sort_unstable();
        let paired = ids.chunk_by(|a, b| a == b).all(|same| same.len() == 2);
        let full = cards.len() == 2 * usize::from(rules.grid().pairs());
        (paired && full).then(|| Self::face_down(rules, cards))
    }

    fn face_down(rules: Rules, cards: Vec<Arc<Word>>) -> Self {
        let matched = vec![false; cards.len()];
        Self { rules, cards, matched, flips: Vec::new(), turn: Turn::Waiting, out_of_time: false }
    }

    /// Turns a card face up. The second card of a try spends the try.
    pub fn flip(&mut self, card: usize) -> Result<Flip, FlipError> {
        if self.outcome().is_some() {
            return Err(FlipError::GameOver);
        }
        if self.state(card).ok_or(FlipError::NoSuchCard)? != CardState::FaceDown {
            return Err(FlipError::FaceUp);
        }
        let (turn, flip) = match self.turn {
            Turn::Mismatch(..) => return Err(FlipError::MismatchOpen),
            Turn::Waiting => (Turn::OneOpen(card), Flip::First),
            Turn::OneOpen(first) if self.cards[first].id == self.cards[card].id => {
                self.matched[first] = true;
                self.matched[card] = true;
                (Turn::Waiting, Flip::Match)
            }
            Turn::OneOpen(first) => (Turn::Mismatch(first, card), Flip::Mismatch),
        };
        self.turn = turn;
        self.flips.push(card as u8);
        Ok(flip)
    }

    /// Turns an open mismatch face down again. Does nothing at any other time.
    pub fn hide(&mut self) {
        if self.mismatch_is_open() {
            self.turn = Turn::Waiting;
        }
    }

    /// Whether play waits for [`Game::hide`].
    pub fn mismatch_is_open(&self) -> bool {
        matches!(self.turn, Turn::Mismatch(..)) && self.outcome().is_none()
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How a card lies, or `None` if the grid has no such card.
    pub fn state(&self, card: usize) -> Option<CardState> {
        Some(match self.turn {
            _ if *self.matched.get(card)? => CardState::Matched,
            _ if self.outcome().is_some() => CardState::Revealed,
            Turn::OneOpen(open) if open == card => CardState::Open,
            Turn::Mismatch(first, second) if first == card || second == card => CardState::Open,
            _ => CardState::FaceDown,
        })
    }

    /// The word on a card that is face up.
    pub fn word(&self, card: usize) -> Option<&str> {
        (self.state(card)? != CardState::FaceDown).then(|| self.cards[card].text.as_str())
    }

    /// The number of pairs found.
    pub fn score(&self) -> u8 {
        (self.matched.iter().filter(|&&matched| matched).count() / 2) as u8
    }

    /// The number of tries spent.
    pub fn tries_used(&self) -> u32 {
        (self.flips.len() / 2) as u32
    }

    /// `None` if the tries have no limit.
    pub fn tries_left(&self) -> Option<u32> {
        self.rules.tries().map(|tries| u32::from(tries) - self.tries_used())
    }

    /// `None` while the game is in progress.
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.matched.contains(&false) {
            Some(Outcome::Won)
        } else {
            (self.tries_left() == Some(0) || self.out_of_time).then_some(Outcome::Lost)
        }
    }

    /// The cards that are open in this try, in the order in which they were turned.
    pub(crate) fn open_cards(&self) -> &[u8] {
        let open = match self.turn {
            Turn::OneOpen(_) if !self.out_of_time => 1,
            Turn::Mismatch(..) if self.mismatch_is_open() => 2,
            _ => 0,
        };
        &self.flips[self.flips.len() - open..]
    }

    /// Ends a game in progress as a loss.
    pub(crate) fn run_out_of_time(&mut self) {
        if self.outcome().is_none() {
            self.out_of_time = true;
        }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.out_of_time
    }

    /// Whose cards are open, or else whose turn it is.
    pub(crate) fn player_in_turn(&self, turns: Turns) -> usize {
        let (next, players) = (self.seen().standing(turns).turn, turns.players);
        if self.mismatch_is_open() { (next + players - 1) % players } else { next }
    }

    /// What the players have seen. Pairs are numbered in the order in which they came to light.
    pub(crate) fn seen(&self) -> Seen {
        let mut ids: Vec<&str> = Vec::new();
        let shown = |&card: &u8| {
            let id = self.cards[usize::from(card)].id.as_str();
            let pair = ids.iter().position(|&other| other == id).unwrap_or(ids.len());
            if pair == ids.len() {
                ids.push(id);
            }
            Shown { card: card.into(), pair }
        };
        Seen { cards: self.cards.len(), flips: self.flips.iter().map(shown).collect() }
    }

    /// The same cards, face down.
    pub(crate) fn again(&self) -> Self {
        Self::face_down(self.rules, self.cards.clone())
    }

    /// The word of every card, hidden or not.
    pub(crate) fn cards(&self) -> &[Arc<Word>] {
        &self.cards
    }

    pub(crate) fn flips(&self) -> &[u8] {
        &self.flips
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{card_match::BuiltInDeck, test_support::unlimited_tries};

    /// Two cards that are face down, and are a pair or not.
    fn two_cards(game: &Game, matching: bool) -> [usize; 2] {
        let words = game.cards();
        let mut down =
            (0..words.len()).filter(|&card| game.state(card) == Some(CardState::FaceDown));
        let first = down.next().unwrap();
        [first, down.find(|&card| (words[card].id == words[first].id) == matching).unwrap()]
    }

    fn small_game(tries: Option<u16>) -> Game {
        let rules = Rules::new("2x3".parse().unwrap()).with_tries(tries).unwrap();
        Game::deal(rules, &Deck::classic(1), 1).unwrap()
    }

    fn try_cards(game: &mut Game, matching: bool) -> [usize; 2] {
        let [first, second] = two_cards(game, matching);
        assert_eq!(game.flip(first), Ok(Flip::First));
        assert_eq!(game.flip(second), Ok(if matching { Flip::Match } else { Flip::Mismatch }));
        [first, second]
    }

    #[test]
    fn the_classic_game_has_15_hidden_pairs_and_50_tries() {
        let game = Game::deal(Rules::default(), &Deck::classic(3), 3).unwrap();
        assert_eq!(game.rules().grid().to_string(), "5x6");
        assert_eq!((game.score(), game.tries_left()), (0, Some(50)));
        assert!((0..30).all(|card| game.word(card).is_none()));
        for word in game.cards() {
            assert_eq!(game.cards().iter().filter(|other| *other == word).count(), 2);
        }
    }

    #[test]
    fn a_match_costs_a_try_earns_a_point_and_takes_no_more_input() {
        let mut game = small_game(Some(10));
        let [first, second] = try_cards(&mut game, true);
        assert_eq!((game.score(), game.tries_left()), (1, Some(9)));
        assert_eq!(game.word(first), game.word(second));
        assert_eq!(game.flip(first), Err(FlipError::FaceUp));
        try_cards(&mut game, true);
    }

    #[test]
    fn no_third_card_opens_during_a_mismatch() {
        let mut game = small_game(Some(10));
        let open = try_cards(&mut game, false);
        let third = (0..6).find(|card| !open.contains(card)).unwrap();
        assert_eq!(game.flip(third), Err(FlipError::MismatchOpen));
        game.hide();
        assert_eq!(game.state(open[0]), Some(CardState::FaceDown));
        assert_eq!(game.flip(third), Ok(Flip::First));
        game.hide();
        assert_eq!(game.state(third), Some(CardState::Open));
        assert_eq!(game.flip(6), Err(FlipError::NoSuchCard));
    }

    #[test]
    fn the_last_try_can_win() {
        let mut game = small_game(Some(3));
        for _ in 0..3 {
            try_cards(&mut game, true);
        }
        assert_eq!((game.outcome(), game.tries_left()), (Some(Outcome::Won), Some(0)));
    }

    #[test]
    fn a_loss_turns_every_card_up() {
        let mut game = small_game(Some(3));
        try_cards(&mut game, false);
        game.hide();
        for _ in 0..2 {
            try_cards(&mut game, true);
        }
        assert_eq!(game.outcome(), Some(Outcome::Lost));
        assert!((0..6).all(|card| game.word(card).is_some()));
        assert_eq!(game.flip(0), Err(FlipError::GameOver));
    }

    #[test]
    fn with_no_limit_play_goes_past_999_tries() {
        let mut game = small_game(None);
        for _ in 0..1200 {
            try_cards(&mut game, false);
            game.hide();
        }
        assert_eq!((game.outcome(), game.tries_used(), game.tries_left()), (None, 1200, None));
    }

    #[test]
    fn what_was_seen_says_nothing_of_the_other_cards() {
        let seen = |seed| {
            let mut game =
                Game::deal(unlimited_tries("5x6"), &BuiltInDeck::Animals.deck(), seed).unwrap();
            game.flip(7).unwrap();
            game.seen()
        };
        assert_eq!(seen(1), seen(2));
    }
}
