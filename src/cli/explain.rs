//! `explain`: the steps that follow from rows that are typed in.

use std::{collections::BTreeSet, io::Write};

use clap::Args;
use serde::Serialize;

use super::{Failure, print_json, rows, rules::RuleFlags};
use crate::{
    language::Language,
    mastermind::{
        Colour,
        logic::Fact,
        reason::{Group, Reasoner, Step, Why},
    },
    wording::Words,
};

#[derive(Debug, Args)]
pub struct Explain {
    #[command(flatten)]
    rules: RuleFlags,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// A guess and its marks: 1122=1,0 (black,white), or with --by-position 1122=b-w-
    #[arg(value_name = "ROW", required = true)]
    rows: Vec<String>,
}

#[derive(Serialize)]
struct Explanation {
    solved: bool,
    steps: Vec<ExplainedStep>,
}

/// Rounds and holes count from 1, and colours are their keys.
#[derive(Serialize)]
struct ExplainedStep {
    tier: u8,
    rounds: Vec<usize>,
    text: String,
    facts: Vec<Known>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<KnownGroup>,
    /// It was found by trying every code, and has no reason to follow.
    exact: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Known {
    Colour { colour: u8, least: u8, most: u8 },
    Hole { hole: usize, colours: Vec<u8> },
}

#[derive(Serialize)]
struct KnownGroup {
    colours: Vec<u8>,
    least: u8,
    most: u8,
}

impl From<&Group> for KnownGroup {
    fn from(Group { colours, least, most }: &Group) -> Self {
        Self {
            colours: colours.iter().map(|colour| colour.key()).collect(),
            least: *least,
            most: *most,
        }
    }
}

impl Explain {
    pub fn run(&self, language: Language, out: &mut impl Write) -> Result<(), Failure> {
        let rules = self.rules.rules()?;
        let (rows, counts) = rows::read(rules, &self.rows)?;
        let reasoner = Reasoner::new(rules, &rows);
        let (steps, words) = (reasoner.steps(), Words::for_rules(language, rules));
        let code = steps.last().and_then(|step| step.after().code());
        let explained = steps.iter().map(|step| ExplainedStep {
            tier: step.tier(),
            rounds: step.rows().iter().map(|row| row + 1).collect(),
            text: words.whole_step(reasoner.position(), step),
            facts: known_after(step),
            groups: match &step.why {
                Why::Groups(_, groups) => groups.iter().map(KnownGroup::from).collect(),
                _ => Vec::new(),
            },
            exact: matches!(step.why, Why::Exact(_)),
        });
        if self.json {
            return Ok(print_json(
                out,
                &Explanation { solved: code.is_some(), steps: explained.collect() },
            )?);
        }
        for (number, step) in (1..).zip(explained) {
            writeln!(out, "{number}. {}", step.text)?;
        }
        Ok(writeln!(out, "{}", words.end_of_steps(code, counts.last().copied().unwrap_or(0)))?)
    }
}

/// Of each colour and each hole that a step is about.
fn known_after(step: &Step) -> Vec<Known> {
    let (mut colours, mut holes) = (BTreeSet::new(), BTreeSet::new());
    let facts = step.all_facts();
    for &fact in &facts {
        match fact {
            Fact::Is(hole, _) | Fact::IsNot(hole, _) => holes.insert(hole),
            Fact::AtLeast(colour, _) | Fact::AtMost(colour, _) => colours.insert(colour),
        };
    }
    holes.extend(step.before.leftovers(&facts).into_iter().map(|(hole, _)| hole));
    let after = step.after();
    let of_colour = |colour: Colour| Known::Colour {
        colour: colour.key(),
        least: after.least(colour),
        most: after.most(colour),
    };
    let of_hole = |hole: usize| Known::Hole {
        hole: hole + 1,
        colours: after
            .colours()
            .filter(|&colour| after.allows(hole, colour))
            .map(Colour::key)
            .collect(),
    };
    colours.into_iter().map(of_colour).chain(holes.into_iter().map(of_hole)).collect()
}
