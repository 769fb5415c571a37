//! Supposing: a chain of arguments from a supposition to a clash.

use crate::mastermind::logic::{Argument, Clash, Fact, Knowledge, Position, SHORT_CHAIN};

/// Of the long chains, the shortest of the first so many is taken.
const LONG_CHAINS_COMPARED: usize = 12;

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

/// An argument, and the facts to take from it.
type Plan = Vec<(Argument, Vec<Fact>)>;

impl Chain {
    /// Only what goes against `certain` can lead to a clash, so nothing else is supposed.
    pub fn shortest(position: &Position, known: &Knowledge, certain: &Knowledge) -> Option<Self> {
        let wanted = known.open_facts().into_iter().filter(|&fact| certain.has(fact));
        let suppositions: Vec<Fact> = wanted.map(Fact::opposite).collect();
        let chain = |supposed, arguments: Vec<Argument>| {
            Self::of(position, known, supposed, &arguments)
                .map(|chain| chain.trimmed(position, known))
        };
        let short = |length| {
            suppositions.iter().find_map(|&supposed| {
                chain(supposed, position.short_chain(&known.with(&[supposed]), length)?)
            })
        };
        let long =
            |&supposed: &Fact| chain(supposed, position.long_chain(known.with(&[supposed]))?);
        (0..=SHORT_CHAIN).find_map(short).or_else(|| {
            let chains = suppositions.iter().filter_map(long).take(LONG_CHAINS_COMPARED);
            chains.min_by_key(|chain| chain.links.len())
        })
    }

    pub fn is_short(&self) -> bool {
        self.links.len() <= SHORT_CHAIN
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
        let plan = |chain: &Self| -> Plan {
            chain.links.iter().map(|link| (link.argument, link.facts.clone())).collect()
        };
        let whole_links = plan(&self);
        let single_facts = whole_links
            .iter()
            .flat_map(|(argument, facts)| facts.iter().map(|&fact| (*argument, vec![fact])));
        for (spare_argument, spare_facts) in whole_links.iter().rev().cloned().chain(single_facts) {
            let mut shorter = plan(&self);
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
