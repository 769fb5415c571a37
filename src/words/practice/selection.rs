//! Which words a sitting has.

use std::{
    collections::{BTreeSet, HashSet},
    sync::Arc,
};

use jiff::civil::Date;

use super::{Stage, Study, TestDate};
use crate::words::{Pair, Side};

pub const IN_A_SITTING: usize = 20;
const LEAST_IN_A_SITTING: usize = 5;
/// If a test needs more than this on one day, that takes several sittings.
const MOST_IN_A_SITTING: usize = 60;
/// Before a test, each word is recalled on so many days.
const DAYS_OF_RECALL: usize = 2;

/// A word to recall, with this side in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub pair: Arc<Pair>,
    pub shown: Side,
}

impl Prompt {
    pub fn answer(&self) -> &str {
        self.pair.word(self.shown.other())
    }
}

/// What a sitting is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// What is due, and then what is new.
    #[default]
    Learn,
    Hard,
    /// Each word once, with no help.
    Test,
}

/// The most urgent comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urge {
    Due(Date),
    Seen,
    New,
    Early { is_known: bool, due: Date },
}

impl Study<'_> {
    /// How many of these pairs want practice today: those that are due, and those that a test needs.
    pub fn needed_today(&self, pairs: &[Arc<Pair>]) -> usize {
        let needed = self.needed(&self.ranked(pairs, true));
        needed.iter().map(|prompt| prompt.pair.key).collect::<HashSet<_>>().len()
    }

    /// The words that a sitting may have, the most urgent first, and how many of them it wants.
    /// Without `recalls`, a word that has been matched waits for its day.
    pub(super) fn choose(
        &self,
        pairs: &[Arc<Pair>],
        aim: Aim,
        recalls: bool,
    ) -> (Vec<Prompt>, usize) {
        if aim == Aim::Test {
            return (self.one_for_each(pairs), usize::MAX);
        }
        let mut ranked = self.ranked(pairs, recalls);
        if aim == Aim::Hard {
            ranked.retain(|(_, prompt)| {
                self.memory(&prompt.pair, prompt.shown)
                    .is_some_and(|(memory, shown)| memory.is_hard(shown))
            });
        }
        let needed = self.needed(&ranked);
        if aim == Aim::Learn
            && recalls
            && self.plan.coming_test(self.today).is_some()
            && !needed.is_empty()
        {
            return (needed, MOST_IN_A_SITTING);
        }
        let count = match ranked.iter().take_while(|(urge, _)| *urge <= Urge::New).count() {
            wanted if wanted > 0 && aim == Aim::Learn => {
                wanted.clamp(LEAST_IN_A_SITTING, IN_A_SITTING)
            }
            _ => IN_A_SITTING,
        };
        (ranked.into_iter().map(|(_, prompt)| prompt).collect(), count)
    }

    /// Where both directions are practised, they take turns.
    fn one_for_each(&self, pairs: &[Arc<Pair>]) -> Vec<Prompt> {
        let prompt = |(place, pair): (usize, &Arc<Pair>)| {
            let sides = self.sides(pair);
            Prompt { pair: pair.clone(), shown: sides[place % sides.len()] }
        };
        pairs.iter().filter(|pair| pair.can_be_recalled()).enumerate().map(prompt).collect()
    }

    fn ranked(&self, pairs: &[Arc<Pair>], recalls: bool) -> Vec<(Urge, Prompt)> {
        let urge = |Prompt { pair, shown }: &Prompt| {
            let Some((memory, shown)) = self.memory(pair, *shown) else { return Urge::New };
            match (memory.due(shown, self.today), memory.stage(shown, self.today)) {
                (due, _) if due <= self.today => Urge::Due(due),
                (_, Stage::Seen) if recalls && pair.can_be_recalled() => Urge::Seen,
                (due, stage) => Urge::Early { is_known: stage == Stage::Known, due },
            }
        };
        let mut ranked: Vec<_> =
            self.prompts(pairs).into_iter().map(|prompt| (urge(&prompt), prompt)).collect();
        ranked.sort_by_key(|(urge, _)| *urge);
        ranked
    }

    /// Those that are due, and today's share of those that lack days of recall before the test.
    fn needed(&self, ranked: &[(Urge, Prompt)]) -> Vec<Prompt> {
        let mut is_needed: Vec<bool> =
            ranked.iter().map(|(urge, _)| matches!(urge, Urge::Due(_))).collect();
        if let Some(test) = self.plan.coming_test(self.today) {
            let days_left = (test.on - self.today).get_days().unsigned_abs() as usize;
            let recalled: Vec<_> =
                ranked.iter().map(|(_, prompt)| self.days_of_recall(prompt, test)).collect();
            for lacking in 1..=DAYS_OF_RECALL {
                let lacks = |&place: &usize| {
                    ranked[place].1.pair.can_be_recalled()
                        && recalled[place].0 + lacking == DAYS_OF_RECALL
                };
                let (done, open): (Vec<usize>, Vec<usize>) =
                    (0..ranked.len()).filter(lacks).partition(|&place| recalled[place].1);
                // Each word gets its first day in the first half of the time, which leaves a day to miss.
                let share = (done.len() + open.len()).div_ceil((days_left / lacking).max(1));
                for place in open.into_iter().take(share.saturating_sub(done.len())) {
                    is_needed[place] = true;
                }
            }
        }
        let needed = ranked.iter().zip(is_needed).filter(|(_, is_needed)| *is_needed);
        needed.map(|((_, prompt), _)| prompt.clone()).collect()
    }

    /// Returns on how many days before today it was recalled for this test, and whether it was today.
    fn days_of_recall(&self, prompt: &Prompt, test: TestDate) -> (usize, bool) {
        let recalls = self
            .memory(&prompt.pair, prompt.shown)
            .into_iter()
            .flat_map(|(memory, shown)| memory.recalls(shown));
        let days: BTreeSet<Date> =
            recalls.map(|answer| answer.day).filter(|&day| day >= test.since).collect();
        (days.range(..self.today).count(), days.contains(&self.today))
    }
}
