//! Facts as clauses, with like ones said together.

use std::collections::BTreeMap;

use super::{Words, prose, say};
use crate::mastermind::{
    Colour, Rules,
    logic::{Fact, Knowledge},
};

/// The facts of one clause have this in common. Clauses come in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Is(Colour),
    In,
    Out,
    AtLeast(u8),
    Only(u8),
    AtMost(u8),
    IsNot(Colour),
}

impl Words {
    pub fn notes(self, rules: Rules, notes: &[Fact]) -> String {
        prose(self.clauses(notes, &Knowledge::new(rules)).into_iter().map(|clause| clause + "."))
    }

    pub(super) fn clauses(self, facts: &[Fact], before: &Knowledge) -> Vec<String> {
        if let [Fact::IsNot(hole, _), _, ..] = facts
            && facts.iter().all(|fact| matches!(fact, Fact::IsNot(own, _) if own == hole))
        {
            return vec![say!(
                self,
                "are-not",
                colours = self.colours(facts.iter().map(|fact| fact.colour())),
                hole = hole + 1
            )];
        }
        let mut groups: BTreeMap<Kind, (Vec<Colour>, Vec<usize>)> = BTreeMap::new();
        for &fact in facts {
            let (kind, hole) = match fact {
                Fact::Is(hole, colour) => (Kind::Is(colour), Some(hole)),
                Fact::IsNot(hole, colour) => (Kind::IsNot(colour), Some(hole)),
                Fact::AtLeast(_, 1) => (Kind::In, None),
                Fact::AtMost(_, 0) => (Kind::Out, None),
                Fact::AtLeast(_, pegs) => (Kind::AtLeast(pegs), None),
                Fact::AtMost(colour, pegs) if before.least(colour) == pegs => {
                    (Kind::Only(pegs), None)
                }
                Fact::AtMost(_, pegs) => (Kind::AtMost(pegs), None),
            };
            let (colours, holes) = groups.entry(kind).or_default();
            colours.push(fact.colour());
            holes.extend(hole);
        }
        groups
            .into_iter()
            .map(|(kind, (colours, holes))| self.clause(kind, &colours, &holes))
            .collect()
    }

    /// All of them as one clause.
    pub(super) fn joined(self, facts: &[Fact], before: &Knowledge) -> String {
        self.list("and-clause", self.clauses(facts, before))
    }

    /// What these facts also settle: the last colour of a hole, and a colour that has no hole left.
    pub(super) fn leftovers(self, facts: &[Fact], before: &Knowledge) -> String {
        // A clash says it of a colour that is needed, and once the code is known it no longer matters.
        let after = before.with(facts);
        let matters = |&colour: &Colour| after.least(colour) == 0 && after.code().is_none();
        let pegs = self.pegs(before.leftovers(facts));
        let colours = self.colours(before.crowded_out(facts).into_iter().filter(matters));
        let last_colours = (!pegs.is_empty()).then(|| say!(self, "that-leaves", pegs = pegs));
        let no_holes = (!colours.is_empty()).then(|| say!(self, "no-place-for", colours = colours));
        prose(last_colours.into_iter().chain(no_holes))
    }

    pub(super) fn pegs(self, pegs: impl IntoIterator<Item = (usize, Colour)>) -> String {
        let peg = |(hole, colour): (usize, Colour)| {
            say!(self, "peg", colour = self.colour(colour), hole = hole + 1)
        };
        self.list("and", pegs.into_iter().map(peg))
    }

    fn clause(self, kind: Kind, colours: &[Colour], holes: &[usize]) -> String {
        let of_holes = |key, colour, joint| {
            say!(
                self,
                key,
                colour = self.colour(colour),
                n = holes.len(),
                list = self.numbers(joint, holes)
            )
        };
        let of_colours = |key, pegs| {
            let names = self.colours(colours.iter().copied());
            say!(self, key, colours = names, n = colours.len(), times = self.times(pegs))
        };
        match kind {
            Kind::Is(colour) => of_holes("is", colour, "and"),
            Kind::IsNot(colour) => of_holes("is-not", colour, "or"),
            Kind::In => of_colours("in", 1),
            Kind::Out => of_colours("out", 0),
            Kind::AtLeast(pegs) => of_colours("at-least", pegs),
            Kind::Only(pegs) => of_colours("only", pegs),
            Kind::AtMost(pegs) => of_colours("at-most", pegs),
        }
    }
}
