//! `solve`: the coach's advice for rows that are typed in.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::{Failure, print_json, printable, rows, rules::RuleFlags};
use crate::mastermind::{
    Code, Colour,
    coach::{Coach, Possible},
};

/// So many codes are listed one by one.
const FEW: u64 = 12;

#[derive(Debug, Args)]
pub struct Solve {
    #[command(flatten)]
    rules: RuleFlags,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// A guess and its marks: 1122=1,0 (black,white), or with --by-position 1122=b-w-
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
}

#[derive(Serialize)]
struct Solution {
    codes_left: u64,
    best_guess: String,
    could_win: bool,
    proven: bool,
    codes_left_by_row: Vec<u64>,
    hole_colours: Vec<String>,
}

impl Solve {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let rules = self.rules.rules()?;
        let (rows, counts) = rows::read(rules, &self.rows)?;
        let advice = Coach::new(rules).advise(&rows).expect("some code fits the rows");
        let possible = Possible::new(rules, &rows);
        let keys = |colours: Vec<Colour>| {
            colours.into_iter().map(|colour| colour.digit().to_string()).collect()
        };
        let solution = Solution {
            codes_left: advice.codes_left,
            best_guess: advice.guess.to_string(),
            could_win: advice.could_win,
            proven: advice.proven,
            codes_left_by_row: counts,
            hole_colours: possible.hole_colours().into_iter().map(keys).collect(),
        };
        if self.json {
            return Ok(print_json(out, &solution)?);
        }
        for (text, count) in self.rows.iter().zip(&solution.codes_left_by_row) {
            writeln!(out, "{} leaves {count}", printable(text))?;
        }
        writeln!(out, "Codes left: {}", advice.codes_left)?;
        if advice.codes_left <= FEW {
            writeln!(
                out,
                "  {}",
                Vec::from_iter(possible.codes().iter().map(Code::to_string)).join(" ")
            )?;
        } else if !rows.is_empty() {
            let pegs = if rules.has_digits() { "Digits" } else { "Colours" };
            writeln!(out, "{pegs} for each hole: {}", solution.hole_colours.join(" | "))?;
        }
        let probe =
            if advice.could_win { "" } else { ", a probe: it cannot be the code, but tells more" };
        let estimate = if advice.proven { "" } else { " (by estimate)" };
        Ok(writeln!(out, "Best guess{estimate}: {}{probe}", advice.guess)?)
    }
}
