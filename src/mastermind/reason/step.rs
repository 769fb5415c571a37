//! One step of reasoning.

use super::{Chain, Group, Link};
use crate::mastermind::{
    Lesson,
    logic::{Argument, Fact, Knowledge, Position},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// One, or twins: the same argument about several rows or colours.
    Arguments(Vec<Argument>),
    /// These rows share no colour, and the others fill what their marks leave of the code.
    Rest([usize; 2]),
    Supposing(Chain),
    /// This row's marks say how many pegs have its colours, and how many have the others.
    Groups(usize, [Group; 2]),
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
    /// What then follows from the notes alone.
    pub tidying: Vec<Link>,
}

impl Step {
    pub(super) fn new(before: &Knowledge, why: Why, facts: Vec<Fact>) -> Self {
        Self { before: *before, facts, why, tidying: Vec::new() }
    }

    /// Makes a step of those of these arguments that show something. `None` if none does.
    pub(super) fn of_arguments(
        position: &Position,
        known: &Knowledge,
        arguments: &[Argument],
    ) -> Option<Self> {
        let (mut facts, mut telling) = (Vec::new(), Vec::new());
        for &argument in arguments {
            let mut shown = position.facts(argument, known);
            shown.retain(|fact| !facts.contains(fact));
            if !shown.is_empty() {
                facts.extend(shown);
                telling.push(argument);
            }
        }
        (!facts.is_empty()).then(|| Self::new(known, Why::Arguments(telling), facts))
    }

    pub(super) fn of_chain(position: &Position, known: &Knowledge, chain: Chain) -> Self {
        let facts = chain.conclusions(position, known);
        Self::new(known, Why::Supposing(chain), facts)
    }

    /// Takes in those of these arguments that are said best in one breath with its own.
    pub(super) fn with_twins(
        self,
        position: &Position,
        others: impl Iterator<Item = Argument>,
    ) -> Self {
        let Some(own) = self.argument() else { return self };
        let twins = others.filter(|&other| are_twins(position, &self.before, own, other));
        let all: Vec<Argument> = [own].into_iter().chain(twins).collect();
        Self::of_arguments(position, &self.before, &all).unwrap_or(self)
    }

    pub fn after(&self) -> Knowledge {
        self.before.with(&self.all_facts())
    }

    pub fn all_facts(&self) -> Vec<Fact> {
        self.facts.iter().chain(self.tidying.iter().flat_map(|link| &link.facts)).copied().collect()
    }

    /// The rows count from 0, and the lowest is first.
    pub fn rows(&self) -> Vec<usize> {
        let mut rows = match &self.why {
            Why::Arguments(arguments) => {
                arguments.iter().flat_map(|argument| argument.rows()).collect()
            }
            Why::Rest(rows) => rows.to_vec(),
            Why::Supposing(chain) => chain.rows(),
            Why::Groups(row, _) => vec![*row],
            Why::Room(row) => Vec::from_iter(*row),
            Why::Exact(rows) => rows.clone(),
        };
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// The tiers go from 1 to 4.
    pub fn tier(&self) -> u8 {
        match &self.why {
            Why::Arguments(arguments) => (arguments[0].rows().len() as u8).max(1),
            Why::Groups(..) | Why::Room(_) => 1,
            Why::Rest(_) => 2,
            Why::Supposing(chain) if chain.is_short() => 3,
            Why::Supposing(_) | Why::Exact(_) => 4,
        }
    }

    /// The lesson that teaches it. A step that has no reason has none.
    pub fn technique(&self, position: &Position) -> Option<Lesson> {
        let clues = position.clues();
        Some(match (&self.why, self.argument()) {
            (Why::Exact(_), _) => return None,
            (Why::Supposing(_), _) => Lesson::Supposing,
            (_, Some(argument)) if argument.rows().len() == 2 => Lesson::Comparing,
            (_, Some(Argument::MarksKnown(row))) if clues[row].marks == 0 => Lesson::NoMarks,
            (
                _,
                Some(Argument::BlacksKnown(_) | Argument::BlacksNeeded(_) | Argument::Marked(..)),
            ) => Lesson::ReadingMarks,
            (_, Some(Argument::CannotEarn(row, colour) | Argument::MustEarn(row, colour)))
                if clues[row].count(colour) > 1 =>
            {
                Lesson::Repeats
            }
            _ => Lesson::Counting,
        })
    }

    /// The first, if it has twins.
    pub fn argument(&self) -> Option<Argument> {
        if let Why::Arguments(arguments) = &self.why { Some(arguments[0]) } else { None }
    }

    pub fn chain(&self) -> Option<&Chain> {
        if let Why::Supposing(chain) = &self.why { Some(chain) } else { None }
    }
}

fn are_twins(position: &Position, known: &Knowledge, one: Argument, other: Argument) -> bool {
    use Argument::*;
    let clues = position.clues();
    match (one, other) {
        (LastHoles(_), LastHoles(_)) | (UsedUp(_), UsedUp(_)) => true,
        (BlacksKnown(one), BlacksKnown(other)) => clues[one].blacks + clues[other].blacks == 0,
        (MarksKnown(one), MarksKnown(other)) => clues[one].marks + clues[other].marks == 0,
        (CannotEarn(row, one), CannotEarn(same, other)) => {
            row == same && clues[row].fewest_for(one, known) == clues[row].fewest_for(other, known)
        }
        (Marked(row, one), Marked(same, other)) => {
            row == same && clues[row].mark(one) == clues[row].mark(other)
        }
        _ => false,
    }
}
