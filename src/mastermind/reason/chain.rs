//! Supposing: a chain of arguments from a supposition to a clash.

use std::cmp::Reverse;

use crate::mastermind::logic::{Argument, Clash, Fact, Knowledge, Position, SHORT_CHAIN};

/// The best of the first so many chains is taken.
const SHORT_CHAINS_COMPARED: usize = 6;
const LONG_CHAINS_COMPARED: usize = 12;
const MOST_SINGLE_STEPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub before: Knowledge,
    pub argument: Argument,
    /// Only those that the chain needs.
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub supposed: Fact,
    pub links: Vec<Link>,
    /// What holds after the last link.
    pub end: Knowledge,
    pub clash: Clash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taste {
    /// A long chain only where there is no short one.
    ShortFirst,
    AnyLength,
}

/// An argument, and the facts to take from it.
type Plan = Vec<(Argument, Vec<Fact>)>;

impl Chain {
    /// One that shows one of these facts, a short one if there is any.
    pub fn shortest(position: &Position, known: &Knowledge, wanted: &[Fact]) -> Option<Self> {
        let short =
            |length| wanted.iter().find_map(|&fact| Self::short(position, known, fact, length));
        (0..=SHORT_CHAIN).find_map(short).or_else(|| {
            let chains = wanted.iter().filter_map(|&fact| Self::long(position, known, fact));
            chains.take(LONG_CHAINS_COMPARED).min_by_key(|chain| chain.links.len())
        })
    }

    /// The one that gets furthest towards the code for its length.
    pub fn most_useful(
        position: &Position,
        known: &Knowledge,
        wanted: &[Fact],
        taste: Taste,
    ) -> Option<Self> {
        let gain = |fact| known.choices() - position.closure(known.with(&[fact])).choices();
        let mut gains: Vec<(u32, Fact)> = wanted.iter().map(|&fact| (gain(fact), fact)).collect();
        gains.sort_by_key(|&(gain, _)| Reverse(gain));
        let best = |compared, chain: &dyn Fn(Fact) -> Option<Self>| {
            let chains = gains.iter().filter_map(|&(gain, fact)| Some((gain, chain(fact)?)));
            let cost =
                |(gain, chain): &(u32, Self)| 1000 * (chain.links.len() as u32 + 1) / (gain + 1);
            chains.take(compared).min_by_key(cost).map(|(_, chain)| chain)
        };
        let short =
            |fact| (0..=SHORT_CHAIN).find_map(|length| Self::short(position, known, fact, length));
        let long = |fact| Self::long(position, known, fact);
        match taste {
            Taste::ShortFirst => {
                best(SHORT_CHAINS_COMPARED, &short).or_else(|| best(LONG_CHAINS_COMPARED, &long))
            }
            Taste::AnyLength => best(LONG_CHAINS_COMPARED, &|fact| {
                long(fact).map(|long| short(fact).unwrap_or(long))
            }),
        }
    }

    /// Follows the same supposition from other knowledge. `None` if it then reaches no clash.
    pub fn again(&self, position: &Position, known: &Knowledge) -> Option<Self> {
        Self::follow(position, known, self.supposed, self.plan())
    }

    fn short(position: &Position, known: &Knowledge, wanted: Fact, length: usize) -> Option<Self> {
        let arguments = position.short_chain(&known.with(&[wanted.opposite()]), length)?;
        Some(Self::of(position, known, wanted.opposite(), &arguments)?.trimmed(position, known))
    }

    fn long(position: &Position, known: &Knowledge, wanted: Fact) -> Option<Self> {
        let supposed = known.with(&[wanted.opposite()]);
        let ways = [Some(position.long_chain(supposed)?), position.shallow_chain(supposed)];
        let chains = ways
            .iter()
            .flatten()
            .filter_map(|arguments| Self::of(position, known, wanted.opposite(), arguments));
        chains.map(|chain| chain.trimmed(position, known)).min_by_key(|chain| chain.links.len())
    }

    fn plan(&self) -> Plan {
        self.links.iter().map(|link| (link.argument, link.facts.clone())).collect()
    }

    pub fn is_short(&self) -> bool {
        self.links.len() <= SHORT_CHAIN
    }

    /// Its links as they are shown. Those that use no row only tidy up, and stay with the one before.
    /// A very long chain goes two steps at a time. The last page has the clash too.
    pub fn pages(&self) -> Vec<Vec<&Link>> {
        let steps: Vec<&[Link]> =
            self.links.chunk_by(|_, next| next.argument.rows().is_empty()).collect();
        let at_a_time = if steps.len() > MOST_SINGLE_STEPS { 2 } else { 1 };
        let pages = steps.chunks(at_a_time).map(|steps| steps.iter().copied().flatten().collect());
        if steps.is_empty() { vec![Vec::new()] } else { pages.collect() }
    }

    pub fn rows(&self) -> Vec<usize> {
        let of_links = self.links.iter().flat_map(|link| link.argument.rows());
        let mut rows: Vec<usize> = of_links.chain(self.clash.rows()).collect();
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// What it shows, and then the same of each other colour for which the same words would do.
    pub fn conclusions(&self, position: &Position, known: &Knowledge) -> Vec<Fact> {
        let arguments: Vec<Argument> = self.links.iter().map(|link| link.argument).collect();
        let for_colour = |colour| match self.supposed {
            Fact::AtMost(_, 0) => Some(Fact::AtMost(colour, 0)),
            Fact::AtLeast(_, 1) => Some(Fact::AtLeast(colour, 1)),
            Fact::Is(hole, _) => Some(Fact::Is(hole, colour)),
            _ => None,
        };
        let fails_alike = |&twin: &Fact| {
            let is_open = twin != self.supposed && !known.has(twin) && !known.has(twin.opposite());
            is_open
                && Self::of(position, known, twin, &arguments)
                    .is_some_and(|chain| chain.clash == self.clash)
        };
        let twins = known.colours().filter_map(for_colour).filter(fails_alike);
        [self.supposed].into_iter().chain(twins).map(Fact::opposite).collect()
    }

    /// With all that each argument shows. `None` if they reach no clash.
    fn of(
        position: &Position,
        known: &Knowledge,
        supposed: Fact,
        arguments: &[Argument],
    ) -> Option<Self> {
        let mut now = known.with(&[supposed]);
        let with_facts = |&argument: &Argument| {
            let facts = position.facts(argument, &now);
            now = now.with(&facts);
            (argument, facts)
        };
        Self::follow(position, known, supposed, arguments.iter().map(with_facts).collect())
    }

    /// Leaves out the facts that do not follow. `None` if the others reach no clash.
    fn follow(position: &Position, known: &Knowledge, supposed: Fact, plan: Plan) -> Option<Self> {
        let mut now = known.with(&[supposed]);
        let mut links = Vec::new();
        for (argument, wanted) in plan {
            let shown = position.facts(argument, &now);
            let facts: Vec<Fact> = wanted.into_iter().filter(|fact| shown.contains(fact)).collect();
            if !facts.is_empty() {
                let before = now;
                now = now.with(&facts);
                links.push(Link { before, argument, facts });
            }
        }
        Some(Self { supposed, links, end: now, clash: position.clash(&now)? })
    }

    /// Without the links, and then without the single facts, that the clash does not need.
    fn trimmed(mut self, position: &Position, known: &Knowledge) -> Self {
        let whole_links = self.plan();
        let single_facts = whole_links
            .iter()
            .flat_map(|(argument, facts)| facts.iter().map(|&fact| (*argument, vec![fact])));
        for (spare_argument, spare_facts) in whole_links.iter().rev().cloned().chain(single_facts) {
            let mut shorter = self.plan();
            for (_, facts) in shorter.iter_mut().filter(|(argument, _)| *argument == spare_argument)
            {
                facts.retain(|fact| !spare_facts.contains(fact));
            }
            if let Some(chain) = Self::follow(position, known, self.supposed, shorter) {
                self = chain;
            }
        }
        self
    }
}
