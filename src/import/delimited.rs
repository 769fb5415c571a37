//! From text to rows. The `csv` crate is no use here: it accepts an unclosed quote silently,
//! and its separators are single bytes.

use std::borrow::Cow;

use super::row::{Row, Rows};
use super::{FaultKind, ImportError, anki};

/// In the order in which they are tried: those that are often part of a word come last.
const SEPARATORS: [&str; 7] = ["\t", ";", "|", " - ", " – ", ",", " = "];
const SAMPLE_ROWS: usize = 1000;

pub fn rows(mut text: &str) -> Result<Vec<Row>, ImportError> {
    let mut header = anki::Header::default();
    let mut line = 1;
    while let Some((first, rest)) = text.split_once('\n')
        && (first.trim().is_empty() || header.take(first))
    {
        (text, line) = (rest, line + 1);
    }
    // Quizlet can put all cards on one line, with semicolons between them.
    let one_line = !text.trim_end().contains('\n') && text.contains(';');
    let end = if one_line && header.separator.is_none() { ';' } else { '\n' };
    let mut cells = Cells { rest: text, line, separator: header.separator, end };
    cells.separator = cells.separator.or_else(|| guess_separator(cells));
    let html =
        header.html.unwrap_or_else(|| cells.separator == Some("\t") && anki::has_markup(text));

    let mut rows = Rows::default();
    let mut widths = Vec::new();
    while !cells.rest.is_empty() {
        let mut row = Row::new(cells.line);
        let width = cells.row(|column, cell| {
            if !header.skipped.contains(&column) {
                row.add(column, &anki::plain(cell, html));
            }
        })?;
        if row.cells.len() > 1 {
            widths.push((width, row.cells.len(), row.line));
        }
        rows.push(row)?;
    }
    let rows = rows.finish();
    // In a list of pairs, a rare third cell is as likely to come from a comma within a word.
    if cells.separator == Some(",")
        && widths.iter().filter(|(width, ..)| *width == 2).count() * 2 >= widths.len()
        && let Some((.., line)) = widths.iter().find(|(_, filled, _)| *filled > 2)
        && let Some(row) = rows.iter().find(|row| row.line == *line && row.cells.len() > 2)
    {
        return Err(ImportError::new(FaultKind::Ambiguous, row.line, &row.text()));
    }
    Ok(rows)
}

/// `None` if the list has no separator, but one word on each line.
fn guess_separator(start: Cells) -> Option<&'static str> {
    let mut best = (0, None);
    for separator in SEPARATORS {
        if !start.rest.contains(separator) || separator.starts_with(start.end) {
            continue;
        }
        let mut cells = Cells { separator: Some(separator), ..start };
        let (mut rows, mut split, mut pairs, mut tight) = (0, 0, 0, false);
        while !cells.rest.is_empty() && rows < SAMPLE_ROWS {
            let (before, mut filled) = (cells.rest, 0);
            let Ok(width) = cells.row(|_, cell| filled += usize::from(!cell.trim().is_empty()))
            else {
                break;
            };
            let raw = &before[..before.len() - cells.rest.len()];
            rows += usize::from(filled > 0);
            split += usize::from(filled > 0 && width > 1);
            pairs += usize::from(filled > 1);
            // In prose a space follows a comma, and in a number a digit.
            tight |= filled > 1
                && raw
                    .split(separator)
                    .skip(1)
                    .any(|after| after.starts_with(|c: char| c.is_alphabetic() || c == '"'));
        }
        let counts = match separator {
            "\t" if pairs * 2 > rows => return Some(separator),
            "\t" => pairs > 0,
            "," | ";" => tight || split * 2 > rows,
            // "1 + 1 = 2" may be a card or a pair, but the sign belongs to the user's text.
            " = " => split * 2 > rows && !start.rest.contains(|c: char| c.is_ascii_digit()),
            _ => split * 2 > rows,
        };
        let score = pairs * 2 + split;
        if counts && score > best.0 {
            best = (score, Some(separator));
        }
    }
    best.1
}

#[derive(Clone, Copy)]
struct Cells<'a> {
    rest: &'a str,
    line: usize,
    separator: Option<&'static str>,
    /// What ends a row.
    end: char,
}

impl<'a> Cells<'a> {
    /// Visits the cells of the next row and returns their number.
    fn row(&mut self, mut visit: impl FnMut(usize, &str)) -> Result<usize, ImportError> {
        let mut width = 0;
        loop {
            let before = self.rest;
            visit(width, &self.cell()?);
            width += 1;
            let next = self.separator.and_then(|separator| self.rest.strip_prefix(separator));
            self.rest = next.or(self.rest.strip_prefix(self.end)).unwrap_or_default();
            self.line += before[..before.len() - self.rest.len()].matches('\n').count();
            if next.is_none() {
                return Ok(width);
            }
        }
    }

    fn cell(&mut self) -> Result<Cow<'a, str>, ImportError> {
        if let Some(inner) = self.skip_spaces(self.rest).strip_prefix('"') {
            let first_line = self.rest;
            let open = || {
                let text = first_line.lines().next().unwrap_or_default();
                ImportError::new(FaultKind::OpenQuote, self.line, text)
            };
            let close = closing_quote(inner).ok_or_else(open)?;
            let after = self.skip_spaces(&inner[close + 1..]);
            if self.at_boundary(after) {
                self.rest = after;
                return Ok(inner[..close].replace("\"\"", "\"").into());
            }
            // Within one line, the quotes are part of the text: "Hi" she said.
            if inner[..close].contains('\n') {
                return Err(open());
            }
        }
        let mut starts = self.rest.char_indices().map(|(at, _)| at);
        let end = starts.find(|&at| self.at_boundary(&self.rest[at..])).unwrap_or(self.rest.len());
        let (cell, rest) = self.rest.split_at(end);
        self.rest = rest;
        Ok(cell.into())
    }

    fn at_boundary(&self, text: &str) -> bool {
        text.is_empty()
            || text.starts_with(self.end)
            || self.separator.is_some_and(|separator| text.starts_with(separator))
    }

    fn skip_spaces(&self, mut text: &'a str) -> &'a str {
        while !self.at_boundary(text)
            && let Some(rest) = text.strip_prefix(char::is_whitespace)
        {
            text = rest;
        }
        text
    }
}

fn closing_quote(text: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += text[at..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        at += 2;
    }
}
