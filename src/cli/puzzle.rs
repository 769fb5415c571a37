//! `puzzle`: a puzzle to print.

use std::io::{self, Write};

use clap::{Args, ValueEnum, builder::PossibleValue};
use serde::Serialize;

use super::{print_json, rows};
use crate::{
    deal::{Choice, Deal},
    game_code,
    mastermind::{Grade, Puzzle},
    rng::Rng,
};

#[derive(Debug, Args)]
pub struct PuzzleFlags {
    /// By the hardest kind of step that it needs
    #[arg(long, value_enum, default_value = "easy", ignore_case = true)]
    pub grade: Grade,

    /// The same grade and seed give the same puzzle
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl ValueEnum for Grade {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

#[derive(Debug, Args)]
pub struct PrintPuzzle {
    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// Print JSON, with the answer
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Printed {
    holes: u8,
    colours: u8,
    rows: Vec<String>,
    answer: String,
    grade: &'static str,
    seed: u64,
    code: String,
}

impl PrintPuzzle {
    pub fn run(&self, out: &mut impl Write) -> io::Result<()> {
        let PuzzleFlags { grade, seed } = self.puzzle;
        let choice = Choice::Puzzle(grade);
        let deal = seed.map_or_else(
            || Deal::fresh(choice, &mut Rng::from_state(rand::random())),
            |seed| Deal::new(choice, seed),
        );
        let (puzzle, rules) = (Puzzle::new(grade, deal.seed), grade.board());
        let printed = Printed {
            holes: rules.holes(),
            colours: rules.colours(),
            rows: puzzle.rows.iter().map(rows::written).collect(),
            answer: puzzle.answer.to_string(),
            grade: grade.name(),
            seed: deal.seed,
            code: game_code::encode(deal).unwrap_or_default(),
        };
        if self.json {
            return print_json(out, &printed);
        }
        let Printed { holes, colours, rows, grade, seed, code, .. } = printed;
        writeln!(out, "Grade {grade}, seed {seed}, game code {code}")?;
        writeln!(
            out,
            "One code of {holes} pegs in the colours 1 to {colours} fits these rows (guess=black,white):"
        )?;
        rows.iter().try_for_each(|row| writeln!(out, "  {row}"))?;
        let level = if self.puzzle.grade == Grade::Master { "--level hard " } else { "" };
        writeln!(out, "For the solution: pegs-and-pairs explain {level}{}", rows.join(" "))
    }
}
