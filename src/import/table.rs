//! From rows, wherever they came from, to a deck.

use std::collections::{BTreeSet, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use super::heading::is_heading;
use super::report::note;
use super::row::{MOST_TITLES, Row, too_many_rows};
use super::text::MOST_BYTES;
use super::{Entry, FaultKind, ImportError, Imported, MOST_CHARACTERS, MOST_ROWS, NoteKind};

pub fn deck(name: String, rows: &[Row], heading: Option<bool>) -> Result<Imported, ImportError> {
    let mut notes = Vec::new();
    let (titles, table) = rows.split_at(count_titles(rows));
    for row in titles {
        note(&mut notes, NoteKind::Title, row.line, &row.text());
    }
    let columns = card_columns(table);
    let looks = |index| table.get(index).is_some_and(|row| is_heading(row, columns));
    let heading = heading.unwrap_or_else(|| looks(0) && !looks(1));
    let mut body = table;
    if heading && let Some((row, rest)) = table.split_first() {
        note(&mut notes, NoteKind::Heading, row.line, &row.text());
        body = rest;
    }
    // A column that has only its heading is empty.
    let columns = if body.is_empty() { columns } else { card_columns(body) };
    if body.len() > MOST_ROWS {
        return Err(too_many_rows());
    }

    let (mut entries, mut seen, mut extra_noted) = (Vec::new(), HashSet::new(), false);
    // Lists that were pasted together repeat their heading.
    let heading_row = table.first().filter(|_| heading);
    for row in body {
        if heading_row.is_some_and(|heading| heading.cells == row.cells) {
            note(&mut notes, NoteKind::Heading, row.line, &row.text());
            continue;
        }
        let (first, second) = match columns.map(|column| row.get(column)) {
            [Some(first), Some(second)] => (first, second),
            // A row that was numbered ahead and never filled in.
            [None, None] if row.cells.iter().all(|cell| cell.0 < columns[0]) => continue,
            _ => return Err(ImportError::new(FaultKind::MissingPartner, row.line, &row.text())),
        };
        if let Some(word) = [first, second].into_iter().find(|word| too_long(word)) {
            return Err(ImportError::new(FaultKind::TooLong, row.line, word));
        }
        if !extra_noted && let Some(cell) = row.cells.iter().find(|cell| cell.0 > columns[1]) {
            note(&mut notes, NoteKind::ExtraColumns, row.line, &cell.1);
            extra_noted = true;
        }
        // A pair gives the same two cards either way round.
        if seen.insert((first.min(second), first.max(second))) {
            entries.push(Entry { first: first.into(), second: second.into(), picture: None });
        } else {
            note(&mut notes, NoteKind::Repeated, row.line, &row.text());
        }
    }
    if entries.len() < 2 {
        return Err(ImportError::new(FaultKind::Empty, 0, ""));
    }
    Ok(Imported { name, entries, notes, heading: Some(heading) })
}

fn too_long(word: &str) -> bool {
    word.len() > MOST_BYTES
        || word.len() > MOST_CHARACTERS && word.graphemes(true).count() > MOST_CHARACTERS
}

fn count_titles(rows: &[Row]) -> usize {
    let gap_before = |index: usize| rows[index].line > rows[index - 1].line + 1;
    let first_gap = (1..rows.len().min(MOST_TITLES + 1)).find(|&index| gap_before(index));
    // Whatever stands apart above a heading.
    if let Some(start) = first_gap
        && is_heading(&rows[start], card_columns(&rows[start..]))
        && !is_heading(&rows[0], card_columns(rows))
        && (rows[0].cells.len() == 1 || start == 1)
    {
        return start;
    }
    match rows.iter().position(|row| row.cells.len() > 1) {
        // Lone cells above pairs, unless they are so many that the pairs are the exception.
        Some(start) if start <= MOST_TITLES && rows.len() - start >= 2 => {
            let under_heading = start > 0 && rows[0].cells[0].0 > rows[start].cells[0].0;
            if under_heading && start == 1 && !gap_before(1) { 0 } else { start }
        }
        Some(_) => 0,
        // Phrases above single words, set off by the list's only empty line.
        None => first_gap
            .filter(|&start| {
                rows.len() > 2 * start
                    && rows[..start].iter().all(|row| row.text().contains(' '))
                    && !(start + 1..rows.len()).any(gap_before)
            })
            .unwrap_or(0),
    }
}

/// The columns of a pair's two cards; the same twice for single words.
fn card_columns(table: &[Row]) -> [usize; 2] {
    let used: BTreeSet<usize> = table.iter().flat_map(|row| &row.cells).map(|c| c.0).collect();
    match used.into_iter().take(3).collect::<Vec<_>>()[..] {
        [numbers, first, second] if counts_rows(table, numbers) => [first, second],
        [first, second, ..] => [first, second],
        [only] => [only; 2],
        [] => [0; 2],
    }
}

/// Whether the column counts up from the start, as years or prices do not.
fn counts_rows(table: &[Row], column: usize) -> bool {
    let number = |row: &Row| row.get(column)?.trim_end_matches(['.', ')']).parse::<u32>().ok();
    let heading = table.first().is_some_and(|row| number(row).is_none());
    let numbers: Option<Vec<u32>> = table.iter().skip(heading.into()).map(number).collect();
    numbers.is_some_and(|numbers| {
        matches!(numbers[..], [0 | 1, _, ..]) && numbers.is_sorted_by(|a, b| a < b)
    })
}
