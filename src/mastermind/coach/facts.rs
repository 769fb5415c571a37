//! Things that are true of every code left, and the rows that show them.

use std::ops::RangeInclusive;

use super::{Coach, Possible, possible::HoleColours};
use crate::mastermind::{Colour, MAX_COLOURS, MAX_HOLES, Row};

/// Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// With 0, there is none of the colour.
    Exactly(Colour, u8),
    HoleIs(usize, Colour),
    AtLeast(Colour, u8),
    AtMost(Colour, u8),
    HoleIsNot(usize, Colour),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub fact: Fact,
    /// Rows, from 0, from which alone the fact follows.
    pub rows: Vec<usize>,
}

type Limits = (HoleColours, [RangeInclusive<u8>; MAX_COLOURS]);

impl Fact {
    /// Whether some code with these pegs, whatever fills its empty holes, would agree.
    pub fn allows(self, pegs: &[Option<Colour>]) -> bool {
        let count = |peg: Option<Colour>| pegs.iter().filter(|&&other| other == peg).count() as u8;
        match self {
            Self::Exactly(colour, n) => {
                Self::AtLeast(colour, n).allows(pegs) && Self::AtMost(colour, n).allows(pegs)
            }
            Self::HoleIs(hole, colour) => pegs[hole].is_none_or(|peg| peg == colour),
            Self::AtLeast(colour, fewest) => count(Some(colour)) + count(None) >= fewest,
            Self::AtMost(colour, most) => count(Some(colour)) <= most,
            Self::HoleIsNot(hole, colour) => pegs[hole] != Some(colour),
        }
    }

    /// Whether the pegs placed so far show that the player knows it.
    fn is_used_by(self, pegs: &[Option<Colour>]) -> bool {
        let placed: Vec<Option<Colour>> = pegs.iter().copied().filter(Option::is_some).collect();
        match self {
            Self::HoleIs(hole, _) | Self::HoleIsNot(hole, _) => {
                pegs[hole].is_some() && self.allows(pegs)
            }
            Self::Exactly(_, 0) | Self::AtMost(..) => {
                placed.len() == pegs.len() && self.allows(pegs)
            }
            Self::Exactly(..) | Self::AtLeast(..) => self.allows(&placed),
        }
    }

    fn follows_from(self, (holes, counts): &Limits) -> bool {
        match self {
            Self::Exactly(colour, count) => counts[colour.index()] == (count..=count),
            Self::HoleIs(hole, colour) => holes[hole] == 1 << colour.index(),
            Self::AtLeast(colour, fewest) => *counts[colour.index()].start() >= fewest,
            Self::AtMost(colour, most) => *counts[colour.index()].end() <= most,
            Self::HoleIsNot(hole, colour) => holes[hole] >> colour.index() & 1 == 0,
        }
    }
}

impl Coach {
    /// A fact that the row being built goes against; else one that the last guess went
    /// against and the row does not show; else none.
    pub fn unused_fact(&self, rows: &[Row], draft: &[Option<Colour>]) -> Option<Finding> {
        let last: Vec<Option<Colour>> =
            rows.last()?.guess.pegs().iter().copied().map(Some).collect();
        let possible = Possible::new(self.rules, rows);
        if possible.count() == 0 {
            return None;
        }
        let facts = self.facts(&possible.limits());
        let overlooked = |fact: &&Fact| !fact.allows(&last) && !fact.is_used_by(draft);
        let fact = *facts
            .iter()
            .find(|fact| !fact.allows(draft))
            .or_else(|| facts.iter().find(overlooked))?;
        Some(Finding {
            fact,
            rows: self.evidence(rows, |possible| fact.follows_from(&possible.limits()))?,
        })
    }

    /// Of rows that no code fits, some that no code fits either.
    pub fn contradiction(&self, rows: &[Row]) -> Option<Vec<usize>> {
        self.evidence(rows, |possible| possible.count() == 0)
    }

    /// The facts that follow from the limits and not from the rules alone, the most telling first.
    fn facts(&self, limits: &Limits) -> Vec<Fact> {
        let colours = || Colour::first(self.rules.colours());
        let pegs = || {
            (0..self.rules.holes().into())
                .flat_map(|hole| colours().map(move |colour| (hole, colour)))
        };
        let range = |colour: Colour| limits.1[colour.index()].clone().into_inner();
        let absent = colours().map(|colour| Fact::Exactly(colour, 0));
        let facts = absent
            .chain(pegs().map(|(hole, colour)| Fact::HoleIs(hole, colour)))
            .chain(colours().map(|colour| Fact::Exactly(colour, range(colour).0)))
            .chain(colours().map(|colour| Fact::AtLeast(colour, range(colour).0)))
            .chain(colours().map(|colour| Fact::AtMost(colour, range(colour).1)))
            .chain(pegs().map(|(hole, colour)| Fact::HoleIsNot(hole, colour)));
        let (holes, repeats) = (self.rules.holes(), self.rules.repeats());
        let counts = if repeats { 0..=holes } else { u8::from(holes == self.rules.colours())..=1 };
        let by_the_rules_alone = ([u8::MAX; MAX_HOLES], std::array::from_fn(|_| counts.clone()));
        facts
            .filter(|fact| fact.follows_from(limits) && !fact.follows_from(&by_the_rules_alone))
            .collect()
    }

    /// Drops runs of rows that a conclusion can do without, shorter and shorter ones. On a large
    /// board the tries run out before single rows, and some of the rows left may be spare.
    fn evidence(&self, rows: &[Row], follows: impl Fn(&Possible) -> bool) -> Option<Vec<usize>> {
        let half = u64::from(self.rules.colours()).pow(self.rules.holes().div_ceil(2).into());
        let mut tries = (120_000 / half).clamp(3, 200);
        let mut needed: Vec<usize> = (0..rows.len()).collect();
        let mut run = needed.len();
        while run > 1 {
            run = run.div_ceil(2);
            let mut at = 0;
            while at < needed.len() && tries > 0 {
                let rest = [&needed[..at], &needed[(at + run).min(needed.len())..]].concat();
                let kept: Vec<Row> = rest.iter().map(|&row| rows[row]).collect();
                if follows(&Possible::new(self.rules, &kept)) {
                    needed = rest;
                } else {
                    at += run;
                }
                tries -= 1;
                self.check()?;
            }
        }
        Some(needed)
    }
}
