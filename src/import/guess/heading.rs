//! Where a table starts, and whether its first row is a heading.

use super::{
    column::{Column, is_number},
    commonest,
    labels::{Label, Role},
    share,
};
use crate::import::{
    lines::SAMPLE_ROWS,
    question::Guess,
    table::{Row, RowKind, Table},
};
use crate::script::Script;

/// How many rows above a heading can be titles, if they have several cells.
const MOST_TITLES: usize = 5;

/// The table's first row. Those above it are titles and remarks.
pub fn start(table: &Table) -> usize {
    let rows = &table.rows;
    if let Some(marked) = rows.iter().position(|row| row.kind == RowKind::Heading) {
        return marked;
    }
    let first = rows.iter().position(Row::is_content).unwrap_or(rows.len());
    first + count_titles(&rows[first..])
}

fn count_titles(rows: &[Row]) -> usize {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let gap_before = |index: usize| rows[index].line > rows[index - 1].line + 1;
    let is_wide = |row: &Row| row.is_content() && row.filled() > 1;
    let wide: Vec<usize> = sample.iter().filter(|row| is_wide(row)).map(Row::filled).collect();
    let has_pairs = wide.len() >= 2 && wide.len() * 5 >= sample.len();
    let usual = commonest(wide).map_or(1, |(filled, _)| filled);
    let near_top = 1..rows.len().min(MOST_TITLES + 1);

    // Whatever stands apart above a heading, or is narrower.
    let is_above_heading = |&index: &usize| {
        is_labelled(&rows[index])
            && !rows[..index].iter().any(is_labelled)
            && (gap_before(index) && (index == 1 || rows[0].filled() == 1)
                || rows[..index].iter().all(|row| row.filled() < usual))
            && (rows[index].filled() > 1) == has_pairs
    };
    if let Some(start) = near_top.clone().find(is_above_heading) {
        return start;
    }
    if has_pairs {
        return rows.iter().position(is_wide).unwrap_or(0);
    }
    // Phrases above single words, set off by the list's only empty line.
    let are_phrases = |&start: &usize| {
        rows.len() > 2 * start
            && rows[..start].iter().all(|row| row.text().contains(' '))
            && !(start + 1..rows.len()).any(gap_before)
    };
    near_top.into_iter().find(|&index| gap_before(index)).filter(are_phrases).unwrap_or(0)
}

/// `rows` begin at the table's start.
pub fn heading(rows: &[Row], is_grid: bool) -> Guess<bool> {
    let Some((first, rest)) = rows.split_first() else { return Guess::sure(false) };
    if first.kind == RowKind::Heading {
        return Guess::sure(true);
    }
    if is_labelled(first) {
        // A list of such words: front and back, question and answer.
        let has_only_labels = |row: &Row| is_labelled(row) && labels(row).len() == row.filled();
        let is_next_too = rest.first().is_some_and(has_only_labels);
        let is_topic = labels(first).iter().filter(|label| label.role != Role::Topic).count() < 2;
        return match (is_next_too, is_topic && first.filled() > 1) {
            (true, _) => Guess::or(false, true),
            (false, true) => Guess::or(true, false),
            (false, false) => Guess::sure(true),
        };
    }
    let body: Vec<&Row> = rest.iter().filter(|row| row.is_content()).take(SAMPLE_ROWS).collect();
    let columns = Column::all(&body);
    let odd_ones = |is_odd: fn(&str, &Column) -> bool| {
        columns.iter().filter(|c| first.get(c.index).is_some_and(|cell| is_odd(cell, c))).count()
    };
    let is_of_another_kind = odd_ones(is_of_another_kind) > 0;
    let capitals = odd_ones(is_the_only_capital);
    let labels = labels(first);
    let is_translation = labels.len() > 1 && labels.iter().all(|label| *label == labels[0]);
    let names_a_language = labels.iter().any(|label| label.role == Role::Language);
    let has_label = !labels.is_empty() && !is_translation;
    let could_be = first.cells().all(|(_, cell)| could_be_a_label(cell));

    if is_of_another_kind && (has_label || first.filled() > 2) {
        Guess::sure(true)
    } else if could_be
        && (is_of_another_kind
            || capitals > 1
            || has_label && is_grid && (names_a_language || capitals > 0))
    {
        Guess::or(true, false)
    } else if could_be && (has_label || is_grid && (capitals > 0 || is_all_capitals(first))) {
        Guess::or(false, true)
    } else {
        Guess::sure(false)
    }
}

fn labels(row: &Row) -> Vec<Label> {
    row.cells().filter_map(|(_, cell)| Label::of(cell)).collect()
}

/// Whether its words alone show it to be a heading.
fn is_labelled(row: &Row) -> bool {
    let labels = labels(row);
    let is_numbered = |(_, cell): (usize, &str)| cell.ends_with(|c: char| c.is_ascii_digit());
    match labels[..] {
        [] => false,
        [only] => row.filled() == 1 && only.heads_words(),
        [first, ..] => {
            let differ = labels.iter().any(|label| *label != first);
            (differ || row.cells().all(is_numbered))
                && labels.len() * 5 >= row.filled() * 2
                && !row.cells().any(|(_, cell)| is_number(cell))
        }
    }
}

/// A word above numbers, or a Latin word above Chinese ones.
fn is_of_another_kind(cell: &str, column: &Column) -> bool {
    let script = Script::of(cell);
    column.cells.len() > 1
        && script.is_some()
        && (column.cells.iter().all(|cell| is_number(cell))
            || column
                .cells
                .iter()
                .all(|cell| Script::of(cell).is_none_or(|own| Some(own) != script))
                && column.script().is_some())
}

fn is_the_only_capital(cell: &str, column: &Column) -> bool {
    cell.starts_with(char::is_uppercase)
        && share(&column.cells, |cell| cell.starts_with(char::is_lowercase)) > 0.9
}

fn is_all_capitals(row: &Row) -> bool {
    row.filled() > 1
        && row.cells().all(|(_, cell)| cell.starts_with(char::is_uppercase) && !cell.contains(' '))
}

fn could_be_a_label(cell: &str) -> bool {
    cell.split(' ').count() <= 4 && !cell.ends_with(['?', '!', '。']) && !is_number(cell)
}
