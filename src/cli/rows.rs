//! Rows as they are typed: `1122=1,0`, or by position `1122=b-w-`.

use super::Failure;
use crate::mastermind::{Code, CodeError, Mark, Marking, Marks, Row, Rules, coach::Possible};

const MOST_ROWS: usize = 50;

#[derive(Debug, thiserror::Error)]
pub enum RowFault {
    #[error(
        "write it as guess=black,white, such as 1234=1,0; marks such as b-w- need --by-position"
    )]
    NotCounted,
    #[error(
        "with --by-position, write it as guess=marks, with b, w or - for each hole, such as 1234=b-w-"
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

/// Rows that some code fits, with the number of codes left after each.
pub fn read(rules: Rules, typed: &[String]) -> Result<(Vec<Row>, Vec<u64>), Failure> {
    let fault =
        |index: usize, fault| Failure::Row { number: index + 1, text: typed[index].clone(), fault };
    if typed.len() > MOST_ROWS {
        return Err(fault(MOST_ROWS, RowFault::TooMany));
    }
    let parse =
        |(index, text): (usize, &String)| row(rules, text).map_err(|cause| fault(index, cause));
    let rows: Vec<Row> = typed.iter().enumerate().map(parse).collect::<Result<_, _>>()?;
    let counts: Vec<u64> =
        (1..=rows.len()).map(|end| Possible::new(rules, &rows[..end]).count()).collect();
    match counts.iter().position(|&count| count == 0) {
        Some(index) => Err(fault(index, RowFault::NoneLeft)),
        None => Ok((rows, counts)),
    }
}

/// With counted marks.
pub fn written(row: &Row) -> String {
    format!("{}={},{}", row.guess, row.marks.black(), row.marks.white())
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
