//! Cuts text into rows and cells. The `csv` crate is no use here: an unclosed quotation mark
//! swallows the rest of its file, and its separators are single bytes.

use std::borrow::Cow;

use super::signs;
use crate::import::table::MOST_COLUMNS;

/// A row as it stands in the text. It has at least one cell.
pub struct Record<'a> {
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<Cow<'a, str>>,
}

pub struct Cells<'a> {
    rest: &'a str,
    line: usize,
    sign: Option<&'a str>,
    /// What ends a row.
    end: char,
    multiline: bool,
}

impl<'a> Iterator for Cells<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let start = self.rest;
        let cells = match self.sign {
            Some(sign) if signs::is_typed(sign) => {
                let (text, _) = start.split_once(self.end).unwrap_or((start, ""));
                self.rest = &start[text.len()..];
                signs::split(text, sign, MOST_COLUMNS).into_iter().map(unquoted).collect()
            }
            _ => self.cells(),
        };
        let record =
            Record { line: self.line, text: &start[..start.len() - self.rest.len()], cells };
        self.rest = self.rest.strip_prefix(self.end).unwrap_or_default();
        self.line += start[..start.len() - self.rest.len()].matches('\n').count();
        Some(record)
    }
}

impl<'a> Cells<'a> {
    pub fn new(
        text: &'a str,
        line: usize,
        sign: Option<&'a str>,
        end: char,
        multiline: bool,
    ) -> Self {
        Self { rest: text, line, sign, end, multiline }
    }

    /// Reads up to the end of the row.
    fn cells(&mut self) -> Vec<Cow<'a, str>> {
        let mut cells = Vec::new();
        loop {
            let cell = self.quoted_cell().unwrap_or_else(|| self.plain_cell());
            if cells.len() < MOST_COLUMNS {
                cells.push(cell);
            }
            match self.sign.and_then(|sign| self.rest.strip_prefix(sign)) {
                Some(rest) => self.rest = rest,
                None => return cells,
            }
        }
    }

    /// Quotation marks that are not around a whole cell are part of its text: "Hi" she said.
    fn quoted_cell(&mut self) -> Option<Cow<'a, str>> {
        let inner = self.skip_spaces(self.rest).strip_prefix('"')?;
        let (cell, after) = inner.split_at(closing_quote(inner)?);
        let after = self.skip_spaces(&after[1..]);
        if !self.at_boundary(after) || !self.multiline && cell.contains('\n') {
            return None;
        }
        self.rest = after;
        Some(cell.replace("\"\"", "\"").into())
    }

    fn plain_cell(&mut self) -> Cow<'a, str> {
        let first = self.sign.and_then(|sign| sign.chars().next()).unwrap_or(self.end);
        let mut places = self.rest.match_indices([first, self.end]).map(|(at, _)| at);
        let end = places.find(|&at| self.at_boundary(&self.rest[at..])).unwrap_or(self.rest.len());
        let (cell, rest) = self.rest.split_at(end);
        self.rest = rest;
        cell.into()
    }

    fn at_boundary(&self, text: &str) -> bool {
        text.is_empty()
            || text.starts_with(self.end)
            || self.sign.is_some_and(|sign| text.starts_with(sign))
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

fn unquoted(cell: &str) -> Cow<'_, str> {
    let inner = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell).into()
}
