//! The next step that a person can follow, the simplest first. All work is bounded by counts.
//! `docs/coach.md` names the tiers.

mod chain;
mod groups;
mod hint;
mod picture;
mod rest;
mod room;
mod solution;
mod step;
#[cfg(test)]
mod tests;

use chain::Taste;
pub use chain::{Chain, Link};
pub use groups::Group;
pub use hint::{Hint, Page};
pub use picture::{Counted, Picture, Place};
pub use step::{Step, Why};

use super::{
    Row, Rules,
    coach::Coach,
    logic::{Fact, Knowledge, Position},
};

/// Beyond these, suppositions would take too long, and the exact facts stand in for them.
const MOST_HOLES_SUPPOSED: u8 = 6;
const MOST_ROWS_SUPPOSED: usize = 14;

/// For rows that some code fits.
pub struct Reasoner<'a> {
    rows: &'a [Row],
    position: Position,
    coach: Coach,
    /// All that holds for every code that fits.
    certain: Knowledge,
}

impl<'a> Reasoner<'a> {
    pub fn new(rules: Rules, rows: &'a [Row]) -> Self {
        let coach = Coach::new(rules);
        Self { rows, position: Position::new(rules, rows), certain: coach.certain(rows), coach }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every step from the rules alone on, until the code is known or nothing more follows.
    pub fn steps(&self) -> Vec<Step> {
        let known = Knowledge::new(self.position.rules());
        if self.has_solution() {
            return self.solution(&known);
        }
        std::iter::successors(self.step(&known), |last| self.step(&last.after())).collect()
    }

    pub fn step(&self, known: &Knowledge) -> Option<Step> {
        if self.has_solution() {
            return self.solution(known).into_iter().next();
        }
        Some(
            self.simplest(known, Taste::ShortFirst)?
                .with_twins(&self.position, self.position.all_by_one_row(known)),
        )
    }

    fn may_suppose(&self) -> bool {
        self.position.rules().holes() <= MOST_HOLES_SUPPOSED
            && self.rows.len() <= MOST_ROWS_SUPPOSED
    }

    fn has_solution(&self) -> bool {
        self.may_suppose() && self.certain.code().is_some()
    }

    fn simplest(&self, known: &Knowledge, taste: Taste) -> Option<Step> {
        if known.code().is_some() {
            return None;
        }
        let position = &self.position;
        let step = |why, facts| Step::new(known, why, facts);
        if let Some((argument, facts)) =
            position.by_one_row(known).or_else(|| position.by_two_rows(known))
        {
            return Some(step(Why::Arguments(vec![argument]), facts));
        }
        let rest = || rest::step(position, known).map(|(rows, facts)| step(Why::Rest(rows), facts));
        // Puzzles are graded without it, so on their board it must not spare a supposition.
        let size = |rules: Rules| (rules.holes(), rules.colours());
        let simplest = if size(position.rules()) == size(Rules::default()) {
            self.supposing(known, taste).or_else(rest)
        } else {
            rest().or_else(|| self.supposing(known, taste))
        };
        // These two tell so little that they wait for the suppositions, though they are simpler.
        let groups = || {
            groups::step(position, known)
                .map(|(row, groups, facts)| step(Why::Groups(row, groups), facts))
        };
        let room = || room::step(position, known).map(|(row, facts)| step(Why::Room(row), facts));
        simplest
            .or_else(groups)
            .or_else(room)
            .or_else(|| self.exact_step(known, *self.wanted(known).first()?))
    }

    /// Only the opposite of one of these can lead to a clash, so nothing else is supposed.
    fn wanted(&self, known: &Knowledge) -> Vec<Fact> {
        known.open_facts().into_iter().filter(|&fact| self.certain.has(fact)).collect()
    }

    fn supposing(&self, known: &Knowledge, taste: Taste) -> Option<Step> {
        let chain = if self.has_solution() {
            Chain::most_useful(&self.position, known, &self.wanted(known), taste)?
        } else if self.may_suppose() {
            Chain::shortest(&self.position, known, &self.wanted(known))?
        } else {
            return None;
        };
        Some(Step::of_chain(&self.position, known, chain))
    }

    fn exact_step(&self, known: &Knowledge, fact: Fact) -> Option<Step> {
        let rows = self.coach.evidence_for(fact, self.rows)?;
        Some(Step::new(known, Why::Exact(rows), vec![fact]))
    }
}
