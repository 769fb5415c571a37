//! Arguments that a person can follow, from the rows alone. They never see the secret.
//!
//! Frozen for Normal's rules: puzzles are graded by what these arguments can show. What a hint
//! picks from them, and any further kind of step, belongs to `reason`.

mod argument;
mod clash;
mod clue;
mod knowledge;

pub use argument::Argument;
use argument::new_blacks;
pub use clash::Clash;
pub use clue::{Clue, Peg};
pub use knowledge::{Fact, Knowledge};

use super::{Colour, Mark, Marking, Row, Rules};

/// Of a longer game, only so many of the last rows are compared with each other.
const MOST_COMPARED: usize = 14;
/// With its clash, a short chain has three steps.
pub const SHORT_CHAIN: usize = 2;

/// Some rows, with every argument that might be made of them.
pub struct Position {
    rules: Rules,
    clues: Vec<Clue>,
    /// The simplest first. Those about two rows begin at `first_of_two`.
    arguments: Vec<Argument>,
    first_of_two: usize,
    compared: Vec<[usize; 2]>,
}

impl Position {
    pub fn new(rules: Rules, rows: &[Row]) -> Self {
        let clues: Vec<Clue> = rows.iter().map(|&row| Clue::new(row, rules.scoring())).collect();
        let counted = rules.marking() == Marking::Counted;
        let mut arguments = if counted {
            counted_arguments(rules, &clues)
        } else {
            placed_arguments(rules, &clues)
        };
        let first_of_two = arguments.len();
        // Marks by position leave nothing for a comparison to find.
        let recent =
            if counted { rows.len().saturating_sub(MOST_COMPARED) } else { rows.len() }..rows.len();
        let mut compared: Vec<[usize; 2]> =
            recent.clone().flat_map(|one| recent.clone().map(move |other| [one, other])).collect();
        compared.retain(|[one, other]| one != other);
        compared.sort_by_key(|&[one, other]| clues[one].changed_from(&clues[other]).count());
        arguments.extend(compared.iter().flat_map(|&rows| comparisons(rows, &clues)));
        Self { rules, clues, arguments, first_of_two, compared }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// What an argument shows that is not known yet.
    pub fn facts(&self, argument: Argument, known: &Knowledge) -> Vec<Fact> {
        argument.facts(&self.clues, known)
    }

    /// The simplest argument that shows something, of those that use one row or none.
    pub fn by_one_row(&self, known: &Knowledge) -> Option<(Argument, Vec<Fact>)> {
        self.telling(&self.arguments[..self.first_of_two], known).next()
    }

    pub fn by_two_rows(&self, known: &Knowledge) -> Option<(Argument, Vec<Fact>)> {
        self.telling(&self.arguments[self.first_of_two..], known).next()
    }

    /// Each argument that uses one row or none, and shows something.
    pub fn all_by_one_row(&self, known: &Knowledge) -> impl Iterator<Item = Argument> {
        self.telling(&self.arguments[..self.first_of_two], known).map(|(argument, _)| argument)
    }

    /// Adds all that follows without a supposition.
    pub fn closure(&self, mut known: Knowledge) -> Knowledge {
        loop {
            let before = known;
            for &argument in &self.arguments {
                let facts = self.facts(argument, &known);
                if !facts.is_empty() {
                    known = known.with(&facts);
                }
            }
            if known == before || known.code().is_some() {
                return known;
            }
        }
    }

    pub fn clash(&self, known: &Knowledge) -> Option<Clash> {
        let with_row = |(row, clue)| Clash::with_row(row, clue, known);
        Clash::within(known).or_else(|| self.clues.iter().enumerate().find_map(with_row)).or_else(
            || self.compared.iter().find_map(|&rows| Clash::with_rows(rows, &self.clues, known)),
        )
    }

    /// No more than so many arguments that lead to a clash, if there are any such.
    pub fn short_chain(&self, known: &Knowledge, length: usize) -> Option<Vec<Argument>> {
        if self.clash(known).is_some() {
            return Some(Vec::new());
        }
        if length == 0 {
            return None;
        }
        let next: Vec<(Argument, Vec<Fact>)> = self.telling(&self.arguments, known).collect();
        // If all arguments at once do not get there in time, then no single one does.
        let all: Vec<Fact> = next.iter().flat_map(|(_, facts)| facts).copied().collect();
        if next.len() > 1 && !self.clashes_within(known.with(&all), length - 1) {
            return None;
        }
        next.into_iter().find_map(|(argument, facts)| {
            let rest = self.short_chain(&known.with(&facts), length - 1)?;
            Some([argument].into_iter().chain(rest).collect())
        })
    }

    /// Arguments that lead to a clash, however many. Some of them may not be needed.
    pub fn long_chain(&self, mut known: Knowledge) -> Option<Vec<Argument>> {
        let mut chain = Vec::new();
        loop {
            let before = chain.len();
            for &argument in &self.arguments {
                let facts = self.facts(argument, &known);
                if !facts.is_empty() {
                    known = known.with(&facts);
                    chain.push(argument);
                    if self.clash(&known).is_some() {
                        return Some(chain);
                    }
                }
            }
            if chain.len() == before {
                return None;
            }
        }
    }

    /// Works as `long_chain`, but breadth first, which often gives a shorter one.
    pub fn shallow_chain(&self, mut known: Knowledge) -> Option<Vec<Argument>> {
        let mut chain = Vec::new();
        loop {
            let layer: Vec<(Argument, Vec<Fact>)> = self.telling(&self.arguments, &known).collect();
            if layer.is_empty() {
                return None;
            }
            for (argument, facts) in layer {
                known = known.with(&facts);
                chain.push(argument);
                if self.clash(&known).is_some() {
                    return Some(chain);
                }
            }
        }
    }

    /// Whether making all arguments at once, so many times, leads to a clash.
    fn clashes_within(&self, known: Knowledge, times: usize) -> bool {
        let all = || -> Vec<Fact> {
            self.telling(&self.arguments, &known).flat_map(|(_, facts)| facts).collect()
        };
        self.clash(&known).is_some()
            || times > 0 && self.clashes_within(known.with(&all()), times - 1)
    }

    fn telling(
        &self,
        arguments: &[Argument],
        known: &Knowledge,
    ) -> impl Iterator<Item = (Argument, Vec<Fact>)> {
        let with_facts = |&argument: &Argument| (argument, self.facts(argument, known));
        arguments.iter().map(with_facts).filter(|(_, facts)| !facts.is_empty())
    }
}

fn bookkeeping(rules: Rules) -> impl Iterator<Item = Argument> {
    let colours = move || Colour::first(rules.colours());
    (colours().map(Argument::LastHoles).chain([Argument::AllPegsKnown]))
        .chain(colours().map(Argument::UsedUp))
        .chain(colours().map(Argument::MustFill))
}

fn counted_arguments(rules: Rules, clues: &[Clue]) -> Vec<Argument> {
    let rows = || 0..clues.len();
    let colours_of = |row: usize| {
        let used =
            Colour::first(rules.colours()).filter(move |&colour| clues[row].count(colour) > 0);
        used.map(move |colour| (row, colour))
    };
    let (blank, marked): (Vec<usize>, Vec<usize>) = rows().partition(|&row| clues[row].marks == 0);
    let (all_white, with_black): (Vec<usize>, Vec<usize>) =
        rows().partition(|&row| clues[row].blacks == 0);
    let mut arguments: Vec<Argument> = blank.into_iter().map(Argument::MarksKnown).collect();
    arguments.extend(bookkeeping(rules));
    arguments.extend(marked.iter().copied().map(Argument::MarksNeeded));
    arguments.extend(all_white.into_iter().map(Argument::BlacksKnown));
    arguments.extend(with_black.iter().copied().map(Argument::BlacksNeeded));
    arguments.extend(marked.into_iter().map(Argument::MarksKnown));
    arguments.extend(with_black.into_iter().map(Argument::BlacksKnown));
    arguments
        .extend(rows().flat_map(colours_of).map(|(row, colour)| Argument::MustEarn(row, colour)));
    // For a colour that a row has once, this shows no more than `MarksKnown`.
    let repeated =
        rows().flat_map(colours_of).filter(|&(row, colour)| clues[row].count(colour) > 1);
    arguments.extend(repeated.map(|(row, colour)| Argument::CannotEarn(row, colour)));
    arguments
}

fn placed_arguments(rules: Rules, clues: &[Clue]) -> Vec<Argument> {
    let pegs =
        || (0..clues.len()).flat_map(|row| (0..rules.holes().into()).map(move |hole| (row, hole)));
    let of_rows = |mark| {
        let marked = pegs().filter(move |&(row, hole)| clues[row].mark(hole) == mark);
        marked.map(|(row, hole)| Argument::Marked(row, hole))
    };
    [Mark::Black, Mark::Empty, Mark::White]
        .into_iter()
        .flat_map(of_rows)
        .chain(bookkeeping(rules))
        .collect()
}

fn comparisons([one, other]: [usize; 2], clues: &[Clue]) -> impl Iterator<Item = Argument> {
    let (first, second) = (&clues[one], &clues[other]);
    [
        (first.blacks > second.blacks).then_some(Argument::BlackGained(one, other)),
        (first.blacks == second.blacks && one < other)
            .then_some(Argument::BlacksUnchanged(one, other)),
        (first.marks > second.marks).then_some(Argument::MarkGained(one, other)),
        (first.marks >= second.marks).then_some(Argument::NothingLost(one, other)),
    ]
    .into_iter()
    .flatten()
}
