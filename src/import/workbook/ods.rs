//! Reads an ods. Each of its cells holds the text that its owner sees, which calamine passes over.

use std::collections::HashSet;

use quick_xml::events::{BytesStart, Event};

use super::xml::{attribute, number, opens, walk};
use super::{Sheet, Sheets};
use crate::import::archive::Archive;
use crate::import::table::{MOST_COLUMNS, MOST_TABLE_ROWS, RowKind};
use crate::import::{FaultKind, ImportError};

pub fn is_ods(archive: &Archive) -> bool {
    archive.index_for_name("content.xml").is_some()
}

pub fn sheets(archive: &mut Archive) -> Result<Vec<Sheet>, ImportError> {
    let mut is_locked = false;
    walk(archive, "manifest.xml", |event| is_locked |= opens(event, "encryption-data").is_some());
    if is_locked {
        return Err(ImportError::new(FaultKind::Password, ""));
    }
    let (mut reader, mut sheets, mut result) = (Reader::default(), Sheets::new(), Ok(()));
    let is_whole = walk(archive, "content.xml", |event| {
        if result.is_ok() {
            result = reader.take(event, &mut sheets);
        }
    });
    result?;
    if is_whole { Ok(sheets.done) } else { Err(super::damaged(())) }
}

/// The reader's place in the file. A row or a cell may stand for a run of equal ones.
#[derive(Default)]
struct Reader {
    style: Option<String>,
    hidden_styles: HashSet<String>,
    /// `None` in a hidden sheet.
    sheet: Option<String>,
    /// It says of each column whether it is hidden.
    hidden_columns: Vec<bool>,
    row: usize,
    row_repeats: usize,
    row_kind: RowKind,
    /// Each text of this row, with its first column and its repeats.
    cells: Vec<(usize, usize, String)>,
    column: usize,
    cell_repeats: usize,
    text: String,
    /// How deep it is within a comment or a drawing, whose text is not the cell's.
    aside: usize,
}

impl Reader {
    fn take(&mut self, event: &Event, sheets: &mut Sheets) -> Result<(), ImportError> {
        match event {
            Event::Start(_) if self.aside > 0 => self.aside += 1,
            Event::End(_) if self.aside > 0 => self.aside -= 1,
            _ if self.aside > 0 => {}
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => return self.close(tag.local_name().as_ref(), sheets),
            Event::Text(text) => self.text.push_str(text),
            Event::GeneralRef(name) => {
                self.text += &html_escape::decode_html_entities(&format!("&{};", &**name));
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart) {
        let repeats = |name| number(tag, name).unwrap_or(1) as usize;
        let is_hidden = || attribute(tag, "visibility").is_some_and(|state| state != "visible");
        match tag.local_name().as_ref() {
            "style" => self.style = attribute(tag, "name"),
            "table-properties" if attribute(tag, "display").as_deref() == Some("false") => {
                self.hidden_styles.extend(self.style.take());
            }
            "table" => {
                let style = attribute(tag, "style-name").unwrap_or_default();
                self.sheet =
                    attribute(tag, "name").filter(|_| !self.hidden_styles.contains(&style));
                self.hidden_columns.clear();
                self.row = 0;
            }
            "table-column" => {
                let end = self.hidden_columns.len() + repeats("number-columns-repeated");
                self.hidden_columns.resize(end.min(MOST_COLUMNS), is_hidden());
            }
            "table-row" => {
                self.row_repeats = repeats("number-rows-repeated");
                self.row_kind = if is_hidden() { RowKind::Hidden } else { RowKind::Plain };
                self.cells.clear();
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                self.cell_repeats = repeats("number-columns-repeated");
                self.text.clear();
                // A cell with an error, such as #N/A, counts as empty.
                let is_error = |value: &str| value == "error";
                if tag
                    .attributes()
                    .flatten()
                    .any(|a| a.key.as_ref() == "calcext:value-type" && is_error(&a.value))
                {
                    self.column = self.column.saturating_add(self.cell_repeats);
                    self.aside = 1;
                }
            }
            "p" | "s" | "tab" | "line-break" => self.text.push(' '),
            "annotation" | "frame" | "custom-shape" => self.aside = 1,
            _ => {}
        }
    }

    fn close(&mut self, name: &str, sheets: &mut Sheets) -> Result<(), ImportError> {
        match name {
            "table-cell" | "covered-table-cell" => {
                if !self.text.trim().is_empty() && self.column < MOST_COLUMNS {
                    self.cells.push((
                        self.column,
                        self.cell_repeats,
                        std::mem::take(&mut self.text),
                    ));
                }
                self.column = self.column.saturating_add(self.cell_repeats);
            }
            "table-row" => self.end_row(sheets)?,
            "table" => self.sheet.take().into_iter().for_each(|name| sheets.end_sheet(name)),
            _ => {}
        }
        Ok(())
    }

    fn end_row(&mut self, sheets: &mut Sheets) -> Result<(), ImportError> {
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        let mut shown = Vec::new();
        for (first, repeats, text) in &self.cells {
            let columns = (*first..MOST_COLUMNS).take(*repeats);
            let columns = columns.filter(|&column| self.hidden_columns.get(column) != Some(&true));
            shown.extend(columns.map(|column| (column, text)));
        }
        if self.sheet.is_none() || shown.is_empty() || sheets.table.is_too_long() {
            return Ok(());
        }
        for row in rows.take(MOST_TABLE_ROWS + 2) {
            for &(column, text) in &shown {
                sheets.add(row, column, self.row_kind, text)?;
            }
        }
        Ok(())
    }
}
