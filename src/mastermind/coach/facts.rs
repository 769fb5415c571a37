//! What is true of every code left, and the rows that show it.

use super::{Coach, Possible};
use crate::mastermind::{
    Row,
    logic::{Fact, Knowledge},
};

impl Coach {
    /// For rows that some code fits.
    pub fn certain(&self, rows: &[Row]) -> Knowledge {
        self.knowledge_of(&Possible::new(self.rules, rows))
    }

    /// Of rows that show a fact, some that show it too.
    pub fn evidence_for(&self, fact: Fact, rows: &[Row]) -> Option<Vec<usize>> {
        self.evidence(rows, |possible| self.knowledge_of(possible).has(fact))
    }

    /// Of rows that no code fits, some that no code fits either.
    pub fn contradiction(&self, rows: &[Row]) -> Option<Vec<usize>> {
        self.evidence(rows, |possible| possible.count() == 0)
    }

    fn knowledge_of(&self, possible: &Possible) -> Knowledge {
        let (holes, counts) = possible.limits();
        let known = Knowledge::new(self.rules);
        let mut facts = Vec::new();
        for colour in known.colours() {
            let (least, most) = counts[colour.index()].clone().into_inner();
            facts.extend([Fact::AtLeast(colour, least), Fact::AtMost(colour, most)]);
            let lacking = known.holes().filter(|&hole| holes[hole] >> colour.index() & 1 == 0);
            facts.extend(lacking.map(|hole| Fact::IsNot(hole, colour)));
        }
        known.with(&facts)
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
