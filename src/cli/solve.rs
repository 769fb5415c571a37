//! `solve`: the coach's advice for rows that are typed in.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::{Failure, print_json, printable, rules::RuleFlags};
use crate::mastermind::{
    Code, CodeError, Mark, Marking, Marks, Row, Rules,
    coach::{Coach, Possible},
};

const MOST_ROWS: usize = 50;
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

#[derive(Debug, thiserror::Error)]
pub enum RowFault {
    #[error(
        "write it as guess=black,white, such as 1122=1,0; marks such as b-w- need --by-position"
    )]
    NotCounted,
    #[error(
        "with --by-position, write it as guess=marks, with b, w or - for each hole, such as 1122=b-w-"
    )]
    NotByPosition,
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("it has more marks than holes")]
    TooManyMarks,
    #[error("no code is left after it: check its marks, and those of the rows before it")]
    NoneLeft,
    #[error("a game has at most 50 rows")]
    TooMany,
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
        let fault = |index: usize, fault| Failure::Row {
            number: index + 1,
            text: self.rows[index].clone(),
            fault,
        };
        if self.rows.len() > MOST_ROWS {
            return Err(fault(MOST_ROWS, RowFault::TooMany));
        }
        let parse =
            |(index, text): (usize, &String)| row(rules, text).map_err(|cause| fault(index, cause));
        let rows: Vec<Row> = self.rows.iter().enumerate().map(parse).collect::<Result<_, _>>()?;
        let counts: Vec<u64> =
            (1..=rows.len()).map(|end| Possible::new(rules, &rows[..end]).count()).collect();
        let Some(advice) = Coach::new(rules).advise(&rows) else {
            return Err(fault(counts.partition_point(|&count| count > 0), RowFault::NoneLeft));
        };
        let possible = Possible::new(rules, &rows);
        let keys = |colours: Vec<_>| {
            colours.into_iter().map(|c: crate::mastermind::Colour| c.key().to_string()).collect()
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
            writeln!(out, "Colours for each hole: {}", solution.hole_colours.join(" | "))?;
        }
        let probe =
            if advice.could_win { "" } else { ", a probe: it cannot be the code, but tells more" };
        let estimate = if advice.proven { "" } else { " (by estimate)" };
        Ok(writeln!(out, "Best guess{estimate}: {}{probe}", advice.guess)?)
    }
}

fn row(rules: Rules, text: &str) -> Result<Row, RowFault> {
    let counted = rules.marking() == Marking::Counted;
    let malformed = || if counted { RowFault::NotCounted } else { RowFault::NotByPosition };
    let (guess, marks) = text.split_once('=').ok_or_else(malformed)?;
    let guess: Code = guess.trim().parse()?;
    rules.check(guess)?;
    let holes = usize::from(rules.holes());
    let marks: Vec<Mark> = if counted {
        let count =
            |text: &str| text.trim().parse::<u8>().map(usize::from).map_err(|_| malformed());
        let (black, white) = marks.split_once(',').ok_or_else(malformed)?;
        let (black, white) = (count(black)?, count(white)?);
        let empty = holes.checked_sub(black + white).ok_or(RowFault::TooManyMarks)?;
        [vec![Mark::Black; black], vec![Mark::White; white], vec![Mark::Empty; empty]].concat()
    } else {
        let marks: Option<Vec<Mark>> = marks.trim().chars().map(Mark::from_letter).collect();
        marks.filter(|marks| marks.len() == holes).ok_or_else(malformed)?
    };
    Ok(Row { guess, marks: Marks::given(&marks, rules.marking()) })
}
