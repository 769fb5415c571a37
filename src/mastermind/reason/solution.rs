//! The way to a code that the rows settle, without the steps that it never uses.

use std::cmp::Reverse;

use super::{Link, Reasoner, Step, Taste, Why, groups, rest, room};
use crate::mastermind::logic::Knowledge;

impl Reasoner<'_> {
    /// Where a long chain is needed anyway, an early one may spare many short ones. On a board with more
    /// than four holes, looking for that would make a hint wait.
    pub(super) fn solution(&self, known: &Knowledge) -> Vec<Step> {
        let simplest = self.way(known, Taste::ShortFirst);
        let is_hard = known.holes().len() <= 4 && simplest.iter().any(|step| step.tier() == 4);
        let bold = is_hard.then(|| self.way(known, Taste::AnyLength));
        let length = |steps: &Vec<Step>| {
            steps
                .iter()
                .map(|step| 1 + step.chain().map_or(0, |chain| chain.links.len()))
                .sum::<usize>()
        };
        [simplest].into_iter().chain(bold).min_by_key(length).unwrap_or_default()
    }

    fn way(&self, known: &Knowledge, taste: Taste) -> Vec<Step> {
        let found: Vec<Step> = std::iter::successors(self.simplest(known, taste), |last| {
            self.simplest(&last.after(), taste)
        })
        .collect();
        let mut kept: Vec<Option<&Step>> = found.iter().map(Some).collect();
        // The longest steps are the first to go, and of others the latest.
        let mut places: Vec<usize> = (0..found.len()).rev().collect();
        places.sort_by_key(|&place| Reverse(found[place].chain().map(|chain| chain.links.len())));
        for place in places {
            let spare = kept[place].take();
            let after =
                |known, step: &&Step| self.again(step, &known).map_or(known, |step| step.after());
            if kept.iter().flatten().fold(*known, after).code().is_none() {
                kept[place] = spare;
            }
        }

        let kept: Vec<&Step> = kept.into_iter().flatten().collect();
        let mut steps: Vec<Step> = Vec::new();
        for (place, step) in kept.iter().enumerate() {
            let now = steps.last().map_or(*known, Step::after);
            let later = kept[place + 1..].iter().filter_map(|step| step.argument());
            let Some(step) = self.again(step, &now) else { continue };
            match (steps.last_mut(), step.argument()) {
                (Some(last), Some(argument))
                    if step.rows().is_empty() && last.chain().is_none() =>
                {
                    last.tidying.push(Link { before: now, argument, facts: step.facts });
                }
                _ => steps.push(step.with_twins(&self.position, later)),
            }
        }
        steps
    }

    /// The same step from other knowledge. `None` if it then shows nothing.
    fn again(&self, step: &Step, known: &Knowledge) -> Option<Step> {
        let position = &self.position;
        let (why, mut facts) = match &step.why {
            _ if known.code().is_some() => return None,
            Why::Arguments(arguments) => return Step::of_arguments(position, known, arguments),
            Why::Supposing(chain) if known.has(chain.supposed.opposite()) => return None,
            Why::Supposing(chain) => {
                return Some(Step::of_chain(position, known, chain.again(position, known)?));
            }
            Why::Rest(_) => {
                rest::step(position, known).map(|(rows, facts)| (Why::Rest(rows), facts))?
            }
            Why::Groups(..) => groups::step(position, known)
                .map(|(row, groups, facts)| (Why::Groups(row, groups), facts))?,
            Why::Room(_) => {
                room::step(position, known).map(|(row, facts)| (Why::Room(row), facts))?
            }
            Why::Exact(_) => (step.why.clone(), step.facts.clone()),
        };
        facts.retain(|&fact| !known.has(fact));
        (!facts.is_empty()).then(|| Step::new(known, why, facts))
    }
}
