//! The guesses whose search takes too long for a hint: the first one on Normal's board, and on
//! Hard all that are played with many codes left.
//!
//! `cargo test --release --lib write_openings -- --ignored` makes the file, and a slow test
//! checks it against the search.

use crate::mastermind::{Code, Row, Rules};

const BOOK: &str = include_str!("../../../assets/openings.tsv");

/// How a line of the book begins. The guess follows.
fn key(rules: Rules, rows: &[Row]) -> String {
    let repeats = if rules.repeats() { "repeats" } else { "no repeats" };
    let rows: Vec<String> = rows.iter().map(|row| format!("{}={}", row.guess, row.marks)).collect();
    format!(
        "{}x{}\t{:?}\t{:?}\t{repeats}\t{}\t",
        rules.holes(),
        rules.colours(),
        rules.scoring(),
        rules.marking(),
        rows.join(" ")
    )
}

/// Strict rules borrow only the first guess.
pub fn opening(rules: Rules, rows: &[Row]) -> Option<Code> {
    if rules.is_strict() && !rows.is_empty() {
        return None;
    }
    let key = key(rules, rows);
    BOOK.lines().find_map(|line| line.strip_prefix(&key))?.parse().ok()
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::mastermind::{
        Level, Marking, Scoring,
        coach::{Coach, Method, Possible, parts::Parts},
    };

    /// With fewer codes left, a hint has the time to look far enough ahead.
    const FEWEST_CODES: usize = 200;
    /// The guesses that are played out.
    const AHEAD: usize = 24;

    fn book() -> String {
        let normal = [Rules::default(), Rules::default().with_scoring(Scoring::ExtraHard)];
        let markings = |rules: Rules| [rules, rules.with_marking(Marking::ByPosition)];
        let proven = |rules| {
            let tally = Coach::new(rules).play(Method::Optimal, None, None, &|_| {}).unwrap();
            format!("{}{}\n", key(rules, &[]), tally.first)
        };
        let first_guesses: String = normal.into_iter().flat_map(markings).map(proven).collect();
        first_guesses + &lines_from(&Coach::new(Level::Hard.into()), &[])
    }

    fn lines_from(coach: &Coach, rows: &[Row]) -> String {
        let rules = coach.rules;
        let codes = Possible::new(rules, rows).list();
        let symmetry = coach.symmetry(rows, codes[0]);
        let best = coach.look_ahead(&codes, &symmetry, |_| Some(AHEAD)).unwrap();
        let (guess, parts) = (best.code(rules), Parts::new(rules, &codes, best));
        let next: Vec<Row> = (parts.iter().filter(|part| part.len() >= FEWEST_CODES))
            .map(|part| Row { guess, marks: rules.marks(part[0].code(rules), guess) })
            .collect();
        let later: String =
            next.par_iter().map(|&row| lines_from(coach, &[rows, &[row]].concat())).collect();
        format!("{}{guess}\n{later}", key(rules, rows))
    }

    #[test]
    #[ignore = "makes the opening book"]
    fn write_openings() {
        let book = book();
        assert!(book.lines().count() > 4);
        std::fs::write("assets/openings.tsv", book).unwrap();
    }

    #[test]
    #[ignore = "slow"]
    fn slow_the_opening_book_is_what_the_search_finds() {
        assert!(book().lines().eq(BOOK.lines()));
    }
}
