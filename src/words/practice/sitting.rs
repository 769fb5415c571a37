//! One sitting: a few rounds of five pairs, face up in two columns.

use std::{cmp::Reverse, collections::VecDeque, sync::Arc};

use jiff::civil::Date;

use super::{
    Learnt,
    selection::{IN_A_ROUND, Meanings, choose},
};
use crate::{
    rng::Rng,
    words::{BySide, Pair, Side},
};

/// How often a pair comes back in one sitting, so that each sitting ends.
const MOST_RETURNS: u8 = 3;

/// A place on the table. The first side is the left column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub side: Side,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardState {
    Plain,
    Chosen,
    /// One of the two that were just tried in vain.
    Wrong,
    Found,
}

/// What a tap did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Chose,
    LetGo,
    /// `counts` if it says something new of what the player knows.
    Found {
        counts: bool,
    },
    Missed {
        counts: bool,
    },
}

#[derive(Clone, Debug)]
struct Item {
    pair: Arc<Pair>,
    meanings: Meanings,
    misses: usize,
    returns: u8,
    /// It was found at the first try in a round, and not missed since.
    is_done: bool,
}

#[derive(Clone, Debug, Default)]
struct Round {
    /// Places in `items`.
    columns: BySide<Vec<usize>>,
    found: Vec<usize>,
    missed: Vec<usize>,
    chosen: Option<Card>,
    wrong: Vec<Card>,
}

#[derive(Clone, Debug)]
pub struct Sitting {
    rng: Rng,
    items: Vec<Item>,
    waiting: VecDeque<usize>,
    /// `None` once the sitting is over.
    round: Option<Round>,
    rounds_begun: usize,
}

impl Sitting {
    /// `None` unless two of the pairs can be told apart.
    pub fn new(pairs: &[Arc<Pair>], learnt: &Learnt, today: Date, mut rng: Rng) -> Option<Self> {
        let item = |(pair, meanings): (&Arc<Pair>, Meanings)| Item {
            pair: pair.clone(),
            meanings,
            misses: 0,
            returns: 0,
            is_done: false,
        };
        let mut items: Vec<Item> = choose(pairs, learnt, today).into_iter().map(item).collect();
        rng.shuffle(&mut items);
        let waiting = (0..items.len()).collect();
        let mut sitting = Self { rng, items, waiting, round: None, rounds_begun: 0 };
        sitting.deal();
        (!sitting.is_over()).then_some(sitting)
    }

    pub fn is_over(&self) -> bool {
        self.round.is_none()
    }

    /// This round's number, and how many rounds there will be if no more pairs come back.
    pub fn rounds(&self) -> (usize, usize) {
        (self.rounds_begun, self.rounds_begun + self.waiting.len().div_ceil(IN_A_ROUND))
    }

    pub fn rows(&self) -> usize {
        self.round.as_ref().map_or(0, |round| round.columns.first.len())
    }

    pub fn round_is_done(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.found.len() == self.rows())
    }

    pub fn pair(&self, card: Card) -> Option<&Pair> {
        Some(&self.items[self.round.as_ref()?.item(card)?].pair)
    }

    pub fn state(&self, card: Card) -> Option<CardState> {
        let round = self.round.as_ref()?;
        Some(match round.item(card)? {
            item if round.found.contains(&item) => CardState::Found,
            _ if round.chosen == Some(card) => CardState::Chosen,
            _ if round.wrong.contains(&card) => CardState::Wrong,
            _ => CardState::Plain,
        })
    }

    /// The pairs that were missed, the most often missed first.
    pub fn hard_pairs(&self) -> Vec<&Pair> {
        let mut missed: Vec<&Item> = self.items.iter().filter(|item| item.misses > 0).collect();
        missed.sort_by_key(|item| Reverse(item.misses));
        missed.into_iter().map(|item| &*item.pair).collect()
    }

    /// Returns the card that it is about: of two, the one that was chosen first. `None` if the card
    /// is found already, or there is none.
    pub fn tap(&mut self, card: Card) -> Option<(Tap, Card)> {
        let round = self.round.as_mut()?;
        let tapped = round.item(card).filter(|item| !round.found.contains(item))?;
        round.wrong.clear();
        Some(match round.chosen.take() {
            Some(chosen) if chosen == card => (Tap::LetGo, card),
            Some(chosen) if chosen.side != card.side => match round.item(chosen)? {
                first if first == tapped => (self.find(first)?, chosen),
                first => {
                    round.wrong = vec![chosen, card];
                    (self.miss(first)?, chosen)
                }
            },
            _ => {
                round.chosen = Some(card);
                (Tap::Chose, card)
            }
        })
    }

    /// Does nothing until all pairs of this round are found.
    pub fn next_round(&mut self) {
        if self.round_is_done() {
            self.deal();
        }
    }

    fn miss(&mut self, place: usize) -> Option<Tap> {
        self.round.as_mut()?.missed.push(place);
        let item = &mut self.items[place];
        item.misses += 1;
        item.is_done = false;
        Some(Tap::Missed { counts: item.misses == 1 })
    }

    fn find(&mut self, place: usize) -> Option<Tap> {
        let round = self.round.as_mut()?;
        round.found.push(place);
        let item = &mut self.items[place];
        // The last pair can be found without knowing it.
        let is_sure =
            !round.missed.contains(&place) && round.found.len() < round.columns.first.len();
        let counts = is_sure && !item.is_done && item.misses == 0;
        item.is_done |= is_sure;
        if !item.is_done && item.returns < MOST_RETURNS {
            item.returns += 1;
            self.waiting.push_back(place);
        }
        Some(Tap::Found { counts })
    }

    /// Pairs that are done fill up a round, so that one that comes back is not given away.
    fn deal(&mut self) {
        self.round = None;
        if self.waiting.is_empty() {
            return;
        }
        let mut spare: Vec<usize> =
            (0..self.items.len()).filter(|at| !self.waiting.contains(at)).collect();
        self.rng.shuffle(&mut spare);
        let mut dealt: Vec<usize> = Vec::new();
        for place in self.waiting.iter().copied().chain(spare) {
            let clashes =
                |&other: &usize| self.items[place].meanings.clash(&self.items[other].meanings);
            if dealt.len() < IN_A_ROUND && !dealt.iter().any(clashes) {
                dealt.push(place);
            }
        }
        self.waiting.retain(|place| !dealt.contains(place));
        let mut columns = [dealt.clone(), dealt];
        columns.iter_mut().for_each(|column| self.rng.shuffle(column));
        self.round = Some(Round { columns: columns.into(), ..Round::default() });
        self.rounds_begun += 1;
    }
}

impl Round {
    fn item(&self, card: Card) -> Option<usize> {
        self.columns[card.side].get(card.row).copied()
    }
}
