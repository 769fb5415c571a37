//! From a spreadsheet's file to tables.

mod hidden;
mod limits;
mod ods;
mod shown;
mod xml;

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx, XlsxError};

use super::table::{Row, RowKind, Table};
use super::{FaultKind, ImportError, MOST_UNPACKED_BYTES, NoteKind, archive};
use crate::panics::catch_panic;
use hidden::Hidden;
use shown::NumberFormats;

const MOST_SHEETS: usize = 100;
const ZIP: &[u8] = b"PK\x03\x04";
/// An xls is such a file, and so is an xlsx with a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub struct Sheet {
    pub name: String,
    pub table: Table,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The sheets that are not hidden.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ImportError> {
    if bytes.starts_with(ZIP) {
        let mut archive = archive::open(bytes, MOST_UNPACKED_BYTES)?;
        if ods::is_ods(&archive) {
            return ods::sheets(&mut archive);
        }
        limits::check_styles(&mut archive)?;
    }
    // calamine indexes and counts with numbers from the file, and can panic on wrong ones.
    catch_panic(|| of_any_format(bytes)).unwrap_or_else(|cause| Err(damaged(cause)))
}

fn damaged<E>(_: E) -> ImportError {
    ImportError::new(FaultKind::NotAList, "a damaged workbook, or another kind of file")
}

fn of_any_format(bytes: &[u8]) -> Result<Vec<Sheet>, ImportError> {
    let locked = || Err(ImportError::new(FaultKind::Password, ""));
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(book) if !book.sheets_metadata().is_empty() => of_xlsx(book, bytes),
        Err(XlsxError::Password) => locked(),
        _ => match Xls::new(Cursor::new(bytes)) {
            Err(XlsError::Password) => locked(),
            book => of_xls(book.map_err(damaged)?),
        },
    }
}

fn sheet_names<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let all = book.sheets_metadata().iter();
    let shown = all.filter(|s| s.visible == SheetVisible::Visible && s.typ == SheetType::WorkSheet);
    shown.take(MOST_SHEETS).map(|sheet| sheet.name.clone()).collect()
}

fn of_xlsx(mut book: Xlsx<Cursor<&[u8]>>, bytes: &[u8]) -> Result<Vec<Sheet>, ImportError> {
    let mut sheets = Sheets::new();
    let mut formats = NumberFormats::new(book.has_1904_epoch());
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in sheet_names(&book) {
        let hidden = Hidden::read(&mut archive, &name);
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if !hidden.has_column(column) {
                let format = cells.styles().get(style).and_then(|own| own.number_format.as_ref());
                let kind = if hidden.has_row(row) { RowKind::Hidden } else { RowKind::Plain };
                let text = formats.shown(&cell.get_value().clone().into(), style, format);
                let is_date = matches!(cell.get_value(), DataRef::DateTime(_));
                if is_date
                    && sheets.table.caveats.is_empty()
                    && format.is_some_and(shown::has_names)
                {
                    sheets.table.caveats.push((
                        NoteKind::EnglishDate,
                        row as usize + 1,
                        text.clone(),
                    ));
                }
                sheets.add(row as usize, column as usize, kind, &text)?;
            }
        }
        sheets.end_sheet(name);
    }
    Ok(sheets.done)
}

/// Of this format, calamine gives only the values.
fn of_xls(mut book: Xls<Cursor<&[u8]>>) -> Result<Vec<Sheet>, ImportError> {
    let mut sheets = Sheets::new();
    for name in sheet_names(&book) {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        sheets.table.caveats.push((NoteKind::OldWorkbook, 0, String::new()));
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheets.add(
                top as usize + row,
                left as usize + column,
                RowKind::Plain,
                &shown::plain(value),
            )?;
        }
        sheets.end_sheet(name);
    }
    Ok(sheets.done)
}

/// Gathers cells, which come row by row.
struct Sheets {
    done: Vec<Sheet>,
    table: Table,
    row: Option<Row>,
    /// Cells can share one long string, so their text is bounded too.
    bytes_left: u64,
}

impl Sheets {
    /// What a cell takes beside its text, at most.
    const CELL_BYTES: u64 = 16;

    fn new() -> Self {
        Self {
            done: Vec::new(),
            table: Table::default(),
            row: None,
            bytes_left: MOST_UNPACKED_BYTES,
        }
    }

    fn add(
        &mut self,
        row: usize,
        column: usize,
        kind: RowKind,
        text: &str,
    ) -> Result<(), ImportError> {
        if text.is_empty() || self.table.is_too_long() {
            return Ok(());
        }
        let left = self.bytes_left.checked_sub(text.len() as u64 + Self::CELL_BYTES);
        self.bytes_left = left.ok_or_else(|| archive::too_large(MOST_UNPACKED_BYTES))?;
        let line = row.saturating_add(1);
        if let Some(above) = self.row.take_if(|row| row.line != line) {
            self.table.push(above);
        }
        self.row.get_or_insert_with(|| Row::new(line, kind)).add(column, text);
        Ok(())
    }

    fn end_sheet(&mut self, name: String) {
        if let Some(last) = self.row.take() {
            self.table.push(last);
        }
        let table = Table { is_grid: true, ..std::mem::take(&mut self.table) };
        if self.done.len() < MOST_SHEETS {
            self.done.push(Sheet { name, table });
        }
    }
}
