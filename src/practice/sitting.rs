//! One sitting: a few rounds of five pairs, face up in two columns.

use std::{cmp::Reverse, collections::VecDeque};

use jiff::civil::Date;

use super::{Learnt, Pair};
use crate::rng::Rng;

const IN_A_ROUND: usize = 5;
const IN_A_SITTING: usize = 20;
/// How often a pair comes back in one sitting, so that each sitting ends.
const MOST_RETURNS: u8 = 3;

/// A place on the table. Side 0 is the left column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub side: usize,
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
    pair: Pair,
    misses: usize,
    returns: u8,
    /// It was found at the first try in a round, and not missed since.
    is_done: bool,
}

#[derive(Clone, Debug, Default)]
struct Round {
    /// Places in `items`.
    columns: [Vec<usize>; 2],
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
    /// `None` for fewer than two pairs.
    pub fn new(pairs: &[Pair], learnt: &Learnt, today: Date, mut rng: Rng) -> Option<Self> {
        let item = |pair: &Pair| Item { pair: pair.clone(), misses: 0, returns: 0, is_done: false };
        let mut items: Vec<Item> = choose(pairs, learnt, today).into_iter().map(item).collect();
        rng.shuffle(&mut items);
        let waiting = (0..items.len()).collect();
        let mut sitting = Self { rng, items, waiting, round: None, rounds_begun: 0 };
        sitting.deal();
        (pairs.len() >= 2).then_some(sitting)
    }

    pub fn is_over(&self) -> bool {
        self.round.is_none()
    }

    /// This round's number, and how many rounds there will be if no more pairs come back.
    pub fn rounds(&self) -> (usize, usize) {
        (self.rounds_begun, self.rounds_begun + self.waiting.len().div_ceil(IN_A_ROUND))
    }

    pub fn rows(&self) -> usize {
        self.round.as_ref().map_or(0, |round| round.columns[0].len())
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
        missed.into_iter().map(|item| &item.pair).collect()
    }

    /// With the pair that it is about: of two cards, the one that was chosen first. `None` if the
    /// card is found already, or there is none.
    pub fn tap(&mut self, card: Card) -> Option<(Tap, &Pair)> {
        let round = self.round.as_mut()?;
        let tapped = round.item(card).filter(|item| !round.found.contains(item))?;
        round.wrong.clear();
        let (tap, about) = match round.chosen.take() {
            Some(chosen) if chosen == card => (Tap::LetGo, tapped),
            Some(chosen) if chosen.side != card.side => match round.item(chosen)? {
                first if first == tapped => (self.find(first)?, first),
                first => {
                    round.wrong = vec![chosen, card];
                    (self.miss(first)?, first)
                }
            },
            _ => {
                round.chosen = Some(card);
                (Tap::Chose, tapped)
            }
        };
        Some((tap, &self.items[about].pair))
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
        let is_sure = !round.missed.contains(&place) && round.found.len() < round.columns[0].len();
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
                |&other: &usize| share_a_word(&self.items[place].pair, &self.items[other].pair);
            if dealt.len() < IN_A_ROUND && !dealt.iter().any(clashes) {
                dealt.push(place);
            }
        }
        self.waiting.retain(|place| !dealt.contains(place));
        let mut columns = [dealt.clone(), dealt];
        columns.iter_mut().for_each(|column| self.rng.shuffle(column));
        self.round = Some(Round { columns, ..Round::default() });
        self.rounds_begun += 1;
    }
}

impl Round {
    fn item(&self, card: Card) -> Option<usize> {
        self.columns.get(card.side)?.get(card.row).copied()
    }
}

/// Those that are due, the longest due first, and then new ones in the deck's order. If they are too
/// few, those that are not known or will be due next.
fn choose<'a>(pairs: &'a [Pair], learnt: &Learnt, today: Date) -> Vec<&'a Pair> {
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    enum Urge {
        Due(Date),
        New,
        Early { is_known: bool, due: Date },
    }
    let urge = |pair: &Pair| match learnt.get(pair.key) {
        None => Urge::New,
        Some(memory) if memory.due() <= today => Urge::Due(memory.due()),
        Some(memory) => Urge::Early { is_known: memory.is_known(), due: memory.due() },
    };
    let mut ranked: Vec<(Urge, &Pair)> = pairs.iter().map(|pair| (urge(pair), pair)).collect();
    ranked.sort_by_key(|(urge, _)| *urge);
    let count = match ranked.iter().take_while(|(urge, _)| *urge <= Urge::New).count() {
        0 => IN_A_SITTING,
        wanted => wanted.clamp(IN_A_ROUND, IN_A_SITTING),
    };
    ranked.into_iter().take(count).map(|(_, pair)| pair).collect()
}

fn share_a_word(one: &Pair, other: &Pair) -> bool {
    one.words
        .iter()
        .any(|word| other.words.iter().any(|own| word.to_lowercase() == own.to_lowercase()))
}
