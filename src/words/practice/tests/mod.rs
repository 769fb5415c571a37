mod judging;
mod memories;
mod pupils;
mod sittings;

use std::sync::Arc;

use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{sitting::Question, *};
use crate::{
    rng::{Rng, Stream},
    words::{BySide, Pair, PairKey, Side},
};

const FIRST_DAY: Date = date(2026, 1, 1);
const TYPING: Method = Method::Mixed { types: true };
const MATCHING: Method = Method::Only(Exercise::Match);

fn day(number: i32) -> Date {
    FIRST_DAY + number.days()
}

fn deck(pairs: u64) -> Vec<Arc<Pair>> {
    let pair =
        |n| Pair { key: PairKey(n), ..Pair::new([&format!("a{n}"), &format!("b{n}")], None) };
    (0..pairs).map(pair).map(Arc::new).collect()
}

/// A player with one deck.
#[derive(Default)]
struct Pupil {
    pairs: Vec<Arc<Pair>>,
    plan: Plan,
    learnt: Learnt,
}

impl Pupil {
    fn with(pairs: u64) -> Self {
        Self { pairs: deck(pairs), ..Self::default() }
    }

    fn on(&self, today: Date) -> Study<'_> {
        Study { plan: self.plan, learnt: &self.learnt, today }
    }

    fn standing(&self, today: Date) -> Standing {
        self.on(today).standing(&self.pairs)
    }

    fn memory(&self, key: u64) -> &Memory {
        self.learnt.get(PairKey(key)).unwrap()
    }

    fn answer(&mut self, key: PairKey, day: Date, shown: Side, exercise: Exercise, grade: Grade) {
        let answer = Answer { at: None, day, shown: Some(shown), exercise, grade };
        let deck = DeckLabel { name: String::new(), id: None };
        self.learnt.add(Answered { key, deck, words: BySide::default(), answer });
    }

    fn recall(&mut self, key: u64, day: Date, grade: Grade) {
        self.answer(PairKey(key), day, Side::First, Exercise::Type, grade);
    }

    fn sitting(&self, today: Date, aim: Aim, method: Method) -> Sitting {
        let seed = (today - FIRST_DAY).get_days().unsigned_abs();
        Sitting::new(
            &self.pairs,
            &self.on(today),
            aim,
            method,
            Rng::new(seed.into(), Stream::Cards),
        )
        .unwrap()
    }

    /// Plays to the end. `knows` says whether a word is answered rightly. Returns each step: `S` for a
    /// word that is shown, `M` for a pair that is found and `R` for a recall, with the word's number.
    fn play(
        &mut self,
        sitting: &mut Sitting,
        today: Date,
        mut knows: impl FnMut(PairKey) -> bool,
    ) -> Vec<(char, u64)> {
        let mut steps = Vec::new();
        loop {
            match sitting.step().clone() {
                Step::Over => return steps,
                Step::Show(prompt) => steps.push(('S', prompt.pair.key.0)),
                Step::Match(table) => {
                    let left = open_cards(&table, Side::First)[0];
                    let key = table.pair(left).unwrap().key;
                    let (right, wrong): (Vec<Card>, Vec<Card>) = open_cards(&table, Side::Second)
                        .into_iter()
                        .partition(|&card| table.pair(card).unwrap().key == key);
                    for &partner in wrong.first().filter(|_| !knows(key)).into_iter().chain(&right)
                    {
                        sitting.tap(left).and(sitting.tap(partner)).unwrap();
                    }
                    steps.push(('M', key.0));
                }
                Step::Recall(Question { prompt, .. }) => {
                    sitting
                        .check(if knows(prompt.pair.key) { prompt.answer() } else { "no idea" })
                        .unwrap();
                    steps.push(('R', prompt.pair.key.0));
                }
            }
            self.keep(sitting, today);
            sitting.go_on();
        }
    }

    fn keep(&mut self, sitting: &mut Sitting, today: Date) {
        for (Prompt { pair, shown }, exercise, grade) in sitting.take_counted() {
            self.answer(pair.key, today, pair.lasting_side(shown), exercise, grade);
        }
    }

    fn practise(
        &mut self,
        today: Date,
        method: Method,
        knows: impl FnMut(PairKey) -> bool,
    ) -> Vec<(char, u64)> {
        let mut sitting = self.sitting(today, Aim::Learn, method);
        self.play(&mut sitting, today, knows)
    }
}

fn open_cards(table: &Table, side: Side) -> Vec<Card> {
    table
        .cards()
        .filter(|&card| card.side == side && table.state(card) != Some(CardState::Found))
        .collect()
}

fn kinds(steps: &[(char, u64)]) -> String {
    steps.iter().map(|(kind, _)| kind).collect()
}
