//! The next step that a person can follow, the simplest first. All work is bounded by counts.
//! `docs/coach.md` names the tiers.

mod chain;
mod hint;
mod rest;
mod room;
#[cfg(test)]
mod tests;

pub use chain::{Chain, Link};
pub use hint::{Hint, Page};

use super::{
    Row, Rules,
    coach::Coach,
    logic::{Argument, Fact, Knowledge, Position},
};

/// Beyond these, suppositions would take too long, and the exact facts stand in for them.
const MOST_HOLES_SUPPOSED: u8 = 6;
const MOST_ROWS_SUPPOSED: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    Argument(Argument),
    /// These rows share no colour, and the others fill what their marks leave of the code.
    Rest([usize; 2]),
    Supposing(Chain),
    /// The pegs that are known, and those that this row's marks need, leave no more room.
    Room(Option<usize>),
    /// Every code that fits these rows has it.
    Exact(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub before: Knowledge,
    pub facts: Vec<Fact>,
    pub why: Why,
}

impl Step {
    pub fn after(&self) -> Knowledge {
        self.before.with(&self.facts)
    }

    /// From 0, the lowest first.
    pub fn rows(&self) -> Vec<usize> {
        match &self.why {
            Why::Argument(argument) => argument.rows(),
            Why::Rest(rows) => rows.to_vec(),
            Why::Supposing(chain) => chain.rows(),
            Why::Room(row) => Vec::from_iter(*row),
            Why::Exact(rows) => rows.clone(),
        }
    }

    /// From 1 to 4.
    pub fn tier(&self) -> u8 {
        match &self.why {
            Why::Argument(argument) => (argument.rows().len() as u8).max(1),
            Why::Room(_) => 1,
            Why::Rest(_) => 2,
            Why::Supposing(chain) if chain.is_short() => 3,
            Why::Supposing(_) | Why::Exact(_) => 4,
        }
    }

    /// A chain that two sentences can hold: each link draws one kind of fact from one row.
    pub fn plain_chain(&self) -> Option<&Chain> {
        let is_direct = |known: &Knowledge, facts: &[Fact]| {
            known.leftovers(facts).is_empty() && known.crowded_out(facts).is_empty()
        };
        let are_alike = |two: &[Fact]| match (two[0], two[1]) {
            (Fact::AtLeast(_, one), Fact::AtLeast(_, other))
            | (Fact::AtMost(_, one), Fact::AtMost(_, other)) => one == other,
            (Fact::IsNot(_, one), Fact::IsNot(_, other)) => one == other,
            _ => false,
        };
        let is_plain = |link: &Link| {
            link.argument.rows().len() == 1
                && link.facts.windows(2).all(are_alike)
                && is_direct(&link.before, &link.facts)
        };
        let chain = self.chain().filter(|chain| chain.is_short() && !chain.links.is_empty())?;
        (is_direct(&self.before, &[chain.supposed]) && chain.links.iter().all(is_plain))
            .then_some(chain)
    }

    pub fn chain(&self) -> Option<&Chain> {
        if let Why::Supposing(chain) = &self.why { Some(chain) } else { None }
    }
}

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
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let first = self.step(&Knowledge::new(self.position.rules()));
        std::iter::successors(first, |last| self.step(&last.after()))
    }

    pub fn step(&self, known: &Knowledge) -> Option<Step> {
        if known.code().is_some() {
            return None;
        }
        let position = &self.position;
        if let Some((argument, facts)) =
            position.by_one_row(known).or_else(|| position.by_two_rows(known))
        {
            return Some(Step { before: *known, facts, why: Why::Argument(argument) });
        }
        let exact = || {
            self.exact_step(
                known,
                known.open_facts().into_iter().find(|&fact| self.certain.has(fact))?,
            )
        };
        // It tells so little that it waits for the suppositions, though it is simpler.
        let room = || {
            let (row, facts) = room::step(position, known)?;
            Some(Step { before: *known, facts, why: Why::Room(row) })
        };
        let rest = || {
            let (rows, facts) = rest::step(position, known)?;
            Some(Step { before: *known, facts, why: Why::Rest(rows) })
        };
        // Puzzles are graded without it, so on their board it must not spare a supposition.
        let size = |rules: Rules| (rules.holes(), rules.colours());
        let simplest = if size(position.rules()) == size(Rules::default()) {
            self.supposing(known).or_else(rest)
        } else {
            rest().or_else(|| self.supposing(known))
        };
        simplest.or_else(room).or_else(exact)
    }

    fn supposing(&self, known: &Knowledge) -> Option<Step> {
        if self.position.rules().holes() > MOST_HOLES_SUPPOSED
            || self.rows.len() > MOST_ROWS_SUPPOSED
        {
            return None;
        }
        let chain = Chain::shortest(&self.position, known, &self.certain)?;
        let facts = chain.conclusions(&self.position, known);
        Some(Step { before: *known, facts, why: Why::Supposing(chain) })
    }

    fn exact_step(&self, known: &Knowledge, fact: Fact) -> Option<Step> {
        let rows = self.coach.evidence_for(fact, self.rows)?;
        Some(Step { before: *known, facts: vec![fact], why: Why::Exact(rows) })
    }
}
