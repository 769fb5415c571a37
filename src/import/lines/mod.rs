//! From text to a table.

mod anki;
mod cells;
mod html;
mod markdown;
mod signs;

use std::borrow::Cow;

use super::Separator;
use super::guess::commonest;
use super::table::{MOST_TABLE_ROWS, Row, RowKind, Table};
use cells::{Cells, Record};
pub use html::rows_of_tables;

/// So many rows show what is usual in a list.
pub const SAMPLE_ROWS: usize = 500;

/// A text, and what holds for it whatever its separator is.
#[derive(Clone)]
pub struct Lines<'a> {
    /// Without Anki's header.
    body: &'a str,
    first_line: usize,
    header: anki::Header,
    is_markdown: bool,
    has_html: bool,
}

/// What is usual in a text with one separator.
struct Habits {
    /// The cells of a row, with the empty ones.
    width: usize,
    /// Its lines begin with bullets or numbers.
    is_listed: bool,
    is_markdown_table: bool,
    /// Its lines end with a comma or a semicolon, as the items of a sentence do.
    is_run_on: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, extension: &str) -> Self {
        let mut header = anki::Header::default();
        let (mut body, mut first_line) = (text, 1);
        while let Some((first, rest)) = body.split_once('\n')
            && (first.trim().is_empty() || header.take(first))
        {
            (body, first_line) = (rest, first_line + 1);
        }
        if let Some(rest) = markdown::after_front_matter(body) {
            first_line += body[..body.len() - rest.len()].matches('\n').count();
            body = rest;
        }
        let is_markdown = ["md", "markdown"].contains(&extension) || markdown::is_markdown(body);
        let has_html = header.html.unwrap_or_else(|| is_markdown || anki::has_markup(body));
        Self { body, first_line, header, is_markdown, has_html }
    }

    /// The same text, cut after so many bytes.
    pub fn start(&self, bytes: usize) -> Self {
        Self { body: &self.body[..self.body.floor_char_boundary(bytes)], ..self.clone() }
    }

    /// The first lines that are not empty.
    pub fn sample(&self) -> Vec<&'a str> {
        self.body.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_ROWS).collect()
    }

    /// False if this sign cannot split any line.
    pub fn may_have(&self, sign: &str) -> bool {
        signs::is_typed(sign) || self.body.contains(sign)
    }

    /// The separator that the file itself names.
    pub fn named_separator(&self) -> Option<Separator> {
        self.header.separator.map(Separator::text)
    }

    /// The table, or its first rows.
    pub fn table(&self, separator: &Separator, multiline: bool, most_rows: usize) -> Table {
        let sign = match separator {
            Separator::Text(sign) => Some(sign.as_str()),
            Separator::Newline | Separator::None => None,
        };
        let habits = self.habits(sign, multiline);
        let mut table =
            Table { is_grid: sign.is_some_and(signs::is_for_grids), ..Table::default() };
        for record in self.records(sign, multiline) {
            if table.rows.len() >= most_rows.min(2 * MOST_TABLE_ROWS + 2) {
                break;
            }
            if habits.is_markdown_table && markdown::is_table_rule(record.text) {
                if let Some(above) = table.rows.last_mut().filter(|row| row.line + 1 == record.line)
                {
                    above.kind = RowKind::Heading;
                }
            } else if !markdown::is_rule(record.text) {
                table.push(self.row(record, sign, &habits));
            }
        }
        table.align_columns();
        if *separator == Separator::Newline { join_lines(&table) } else { table }
    }

    /// The first line from which quotation marks join lines that each look like a whole row.
    pub fn doubtful_quote(&self, separator: &Separator) -> Option<usize> {
        let Separator::Text(sign) = separator else { return None };
        if !self.body.contains('"') {
            return None;
        }
        let width = self.habits(Some(sign), false).width;
        let is_row = |line: &str| line.split(sign.as_str()).count() == width;
        let mut joined = self.records(Some(sign), true).filter(|record| record.text.contains('\n'));
        joined.find(|record| width > 1 && record.text.lines().all(is_row)).map(|record| record.line)
    }

    fn records<'s>(&'s self, sign: Option<&'s str>, multiline: bool) -> Cells<'s> {
        Cells::new(self.body, self.first_line, sign, self.row_end(sign), multiline)
    }

    /// Quizlet can put all cards on one line, and people type words that way.
    fn row_end(&self, sign: Option<&str>) -> char {
        if self.body.trim_end().contains('\n') || self.header.separator.is_some() {
            return '\n';
        }
        // One comma or tab is more likely to be within a lone pair.
        let ends = [(';', 1), (',', 2), ('\t', 2), ('，', 2), ('、', 2)];
        let found = ends.into_iter().find(|&(end, least)| self.body.matches(end).count() >= least);
        found
            .map(|(end, _)| end)
            .filter(|&end| sign.is_none_or(|s| !s.contains(end)))
            .unwrap_or('\n')
    }

    fn habits(&self, sign: Option<&str>, multiline: bool) -> Habits {
        let records = self.records(sign, multiline).filter(|record| !record.text.trim().is_empty());
        let (mut widths, mut listed, mut run_on) = (Vec::new(), 0, 0);
        let mut is_markdown_table = false;
        for record in records.take(SAMPLE_ROWS) {
            is_markdown_table |= sign == Some("|") && markdown::is_table_rule(record.text);
            if (record.cells.len() > 1 || sign.is_none()) && !is_comment(&record) {
                widths.push(record.cells.len());
                run_on += usize::from(record.text.trim_end().ends_with([',', ';']));
                listed += usize::from(markdown::without_bullet(&record.cells[0]).is_some());
            }
        }
        let is_listed = listed * 2 > widths.len();
        let is_run_on = run_on * 2 > widths.len() && sign.is_some_and(signs::is_typed);
        // A heading may name a last column that most rows leave out.
        let first_width = widths.first().copied().unwrap_or(1);
        let usual = commonest(widths).map_or(1, |(width, _)| width);
        Habits {
            width: if usual > 2 { usual.max(first_width) } else { usual },
            is_listed,
            is_markdown_table,
            is_run_on,
        }
    }

    fn row(&self, record: Record, sign: Option<&str>, habits: &Habits) -> Row {
        let is_item = markdown::without_bullet(record.text).is_some();
        let is_beside_list =
            self.is_markdown && habits.is_listed && !habits.is_markdown_table && !is_item;
        let is_beside_table = habits.is_markdown_table && record.cells.len() == 1;
        if is_comment(&record) || is_beside_list || is_beside_table {
            let mut row = Row::new(record.line, RowKind::Remark);
            row.add(0, record.text.trim_start_matches(['#', '/']));
            return row;
        }
        let Record { line, text, mut cells } = record;
        let mut kind = RowKind::Plain;
        if let Some(sign) = sign
            && cells.len() > habits.width
            && let Some(mended) = signs::mend(text, &cells, sign, habits.width)
        {
            (cells, kind) = mended;
        }
        if is_item && cells.len() == 1 && habits.width == 2 && sign.is_some_and(signs::is_typed) {
            cells = signs::split_at_any(text).into_iter().map(Cow::from).collect();
        }
        // The bar at the start of a line opens its first cell.
        if sign == Some("|") && text.trim_start().starts_with('|') {
            cells.remove(0);
        }
        if let Some(first) = cells.first_mut()
            && (habits.is_listed || self.is_markdown && !habits.is_markdown_table)
            && let Some(rest) = markdown::without_bullet(first)
        {
            *first = Cow::Owned(rest.into());
        }
        if let Some(last) = cells.last_mut().filter(|_| habits.is_run_on) {
            *last = Cow::Owned(last.trim_end().trim_end_matches([',', ';']).into());
        }
        let mut row = Row::new(line, kind);
        for (column, cell) in cells.iter().enumerate() {
            if self.header.skipped.contains(&column) {
                continue;
            }
            let mut shown = anki::plain(cell, self.has_html);
            if self.is_markdown {
                shown = markdown::plain(&shown);
            }
            match anki::cloze(&shown) {
                Some([question, answer]) => {
                    row.add(column, &question);
                    row.add(column + 1, &answer);
                }
                None => row.add(column, &shown),
            }
        }
        row
    }
}

/// `#,English,German` and `#1;dog;Hund` are rows, and so is `#hashtag` among single words.
fn is_comment(record: &Record) -> bool {
    let text = record.text.trim_start();
    let first_cell = record.cells[0].trim();
    let has_space = |rest: &str| rest.starts_with(' ') && first_cell != "#";
    text.starts_with("##")
        || text.starts_with("//")
        || text.strip_prefix('#').is_some_and(has_space)
}

/// Makes a row of every two lines. An empty line starts a new pair, unless it is between all lines.
fn join_lines(lines: &Table) -> Table {
    let is_spread = lines.rows.windows(2).all(|rows| rows[1].line > rows[0].line + 1);
    let belong_together = |one: &Row, next: &Row| {
        one.is_content() && next.is_content() && (is_spread || next.line == one.line + 1)
    };
    let mut table = Table::default();
    for block in lines.rows.chunk_by(belong_together) {
        for pair in block.chunks(2) {
            let mut row = Row::new(pair[0].line, pair[0].kind);
            for (column, side) in pair.iter().enumerate() {
                row.add(column, &side.text());
            }
            table.push(row);
        }
    }
    table
}
