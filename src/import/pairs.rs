//! From the rows of a table to pairs. A row that cannot be used costs only that row.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::extras::Extras;
use super::report::Notes;
use super::table::{Row, RowKind};
use super::text::MOST_BYTES;
use super::{Columns, MOST_CHARACTERS, NoteKind};
use crate::words::Pair;

/// `body` is the rows under the heading, if there is one.
pub fn pairs(
    heading: Option<&Row>,
    body: &[Row],
    columns: &Columns,
    extras: &Extras,
    notes: &mut Notes,
) -> Vec<Pair> {
    let mut pairs = Vec::new();
    let mut seen = HashSet::new();
    let mut is_extra_noted = false;
    for (index, &sides) in columns.tables().iter().enumerate() {
        // Among words, a dash stands for an empty cell. Among signs it is one of them.
        let is_dash = |cell: &str| matches!(cell, "-" | "--" | "–" | "—");
        let is_sign = |cell: &str| !is_dash(cell) && !cell.contains(char::is_alphanumeric);
        let has_signs = body.iter().filter_map(|row| row.pair(sides)).flatten().any(is_sign);
        for row in body {
            if let Some(kind) = why_no_pair(row, heading) {
                if index == 0 {
                    notes.add(kind, row.line, &row.text());
                }
                continue;
            }
            let [first, second] = match pair(row, sides) {
                Ok(pair) if !has_signs && pair.into_iter().any(is_dash) => {
                    notes.add(NoteKind::MissingPartner, row.line, &row.text());
                    continue;
                }
                Ok(pair) => pair,
                Err(NoteKind::MissingPartner) if is_spare(row, sides, columns) => continue,
                Err(kind) => {
                    notes.add(kind, row.line, &row.text());
                    continue;
                }
            };
            if !is_extra_noted && let Some(cell) = extra_cell(row, columns, extras) {
                notes.add(NoteKind::ExtraColumns, row.line, cell);
                is_extra_noted = true;
            }
            if row.kind == RowKind::Unclear {
                notes.add(NoteKind::Unclear, row.line, second);
            }
            // A pair gives the same two cards either way round.
            if seen.insert((first.min(second), first.max(second))) {
                let partner = if sides[0] == sides[1] { "" } else { second };
                let mut pair = Pair::new([first, partner], None);
                extras.fill(&mut pair, row, notes);
                pairs.push(pair);
            } else {
                notes.add(NoteKind::Repeated, row.line, &row.text());
            }
        }
    }
    pairs
}

/// The two sides, if they are fit for a pair.
pub fn pair(row: &Row, sides: [usize; 2]) -> Result<[&str; 2], NoteKind> {
    let pair = row.pair(sides).ok_or(NoteKind::MissingPartner)?;
    if pair.iter().any(|word| is_too_long(word)) {
        Err(NoteKind::TooLong)
    } else if pair.iter().any(|word| word.contains(char::REPLACEMENT_CHARACTER)) {
        Err(NoteKind::Garbled)
    } else {
        Ok(pair)
    }
}

fn why_no_pair(row: &Row, heading: Option<&Row>) -> Option<NoteKind> {
    match row.kind {
        RowKind::Remark => Some(NoteKind::Title),
        RowKind::Hidden => Some(NoteKind::Hidden),
        RowKind::Overfull => Some(NoteKind::Overfull),
        RowKind::Heading if heading.is_some() => Some(NoteKind::Heading),
        // Lists that were pasted together repeat their heading.
        _ => heading.filter(|heading| heading.has_same_cells(row)).map(|_| NoteKind::Heading),
    }
}

/// A row that was numbered ahead and never filled in, or that only the table beside this one uses.
fn is_spare(row: &Row, sides: [usize; 2], columns: &Columns) -> bool {
    row.cells().all(|(column, cell)| {
        !sides.contains(&column)
            && (columns.side_of(column).is_some() || !cell.contains(char::is_alphabetic))
    })
}

fn extra_cell<'a>(row: &'a Row, columns: &Columns, extras: &Extras) -> Option<&'a str> {
    let is_extra = |&(column, cell): &(usize, &str)| {
        columns.side_of(column).is_none()
            && extras.field_of(column).is_none()
            && cell.contains(char::is_alphabetic)
    };
    row.cells().find(is_extra).map(|(_, cell)| cell)
}

pub fn is_too_long(word: &str) -> bool {
    word.len() > MOST_BYTES
        || word.len() > MOST_CHARACTERS && word.graphemes(true).count() > MOST_CHARACTERS
}
