//! From an .xlsx file to rows.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};
use quick_xml::events::Event;

use super::row::{Row, Rows};
use super::{FaultKind, ImportError, MOST_UNPACKED_BYTES};
use crate::panics::catch_panic;

/// The rows of the first visible sheet that has any.
pub fn rows(bytes: &[u8]) -> Result<Vec<Row>, ImportError> {
    check_unpacked_size(bytes)?;
    check_styles(bytes)?;
    // calamine indexes and counts with numbers from the file, and can panic on wrong ones.
    catch_panic(|| first_sheet(bytes)).unwrap_or_else(|cause| Err(damaged(cause)))
}

fn damaged<E>(_: E) -> ImportError {
    ImportError::new(FaultKind::NotAList, 0, "a damaged workbook or another archive")
}

fn too_large() -> ImportError {
    let cause = format!("over {} MB unpacked", MOST_UNPACKED_BYTES >> 20);
    ImportError::new(FaultKind::TooLarge, 0, &cause)
}

/// Unpacks everything, since the sizes that an archive states can be wrong.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ImportError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > left {
            return Err(too_large());
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// calamine gives each cell style its own copy of a font's name and of a number format, so a small
/// file of styles can fill the memory.
fn check_styles(bytes: &[u8]) -> Result<(), ImportError> {
    /// What calamine holds for a style, font, fill or border beside its texts, at most.
    const STYLE_BYTES: u64 = 400;
    const MOST_STYLE_BYTES: u64 = 256 << 20;
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if !part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml") {
            continue;
        }
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
        reader.config_mut().check_end_names = false;
        let mut buffer = Vec::new();
        let (mut styles, mut longest_text) = (0, 0);
        // calamine stops at an error too, and reports it.
        while let Ok(event) = reader.read_event_into(&mut buffer) {
            match event {
                Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                    "xf" | "font" | "fill" | "border" => styles += 1,
                    "styleSheet" => {}
                    _ => longest_text = longest_text.max(tag.len() as u64),
                },
                Event::Text(text) => longest_text = longest_text.max(text.len() as u64),
                Event::Eof => break,
                _ => {}
            }
            if styles * (STYLE_BYTES + 2 * longest_text) > MOST_STYLE_BYTES {
                return Err(ImportError::new(
                    FaultKind::NotAList,
                    0,
                    "a workbook with too many styles",
                ));
            }
            buffer.clear();
        }
    }
    Ok(())
}

fn first_sheet(bytes: &[u8]) -> Result<Vec<Row>, ImportError> {
    const MOST_SHEETS: usize = 32;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = book.sheets_metadata().to_vec();
    if sheets.is_empty() {
        return Err(damaged(()));
    }
    sheets.retain(|sheet| {
        sheet.visible == calamine::SheetVisible::Visible
            && sheet.typ == calamine::SheetType::WorkSheet
    });
    // Cells can share one long string, so their text is bounded too.
    let mut left = MOST_UNPACKED_BYTES;
    for sheet in sheets.iter().take(MOST_SHEETS) {
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let (mut rows, mut row) = (Rows::default(), Row::new(0));
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (index, column) = cell.get_position();
            let line = (index as usize).saturating_add(1);
            if line != row.line {
                rows.push(std::mem::replace(&mut row, Row::new(line)))?;
            }
            let text = shown(cell.get_value());
            left = left.checked_sub(text.len() as u64).ok_or_else(too_large)?;
            row.add(column as usize, &text);
        }
        rows.push(row)?;
        let rows = rows.finish();
        if !rows.is_empty() {
            return Ok(rows);
        }
    }
    Ok(Vec::new())
}

fn shown(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(number) => number.to_string(),
        // Spreadsheets show 15 digits, which hides the noise in 0.1 + 0.2.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
            let seconds = (moment.as_f64() * 86_400.0).round() as i64;
            let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
            if seconds % 60 == 0 { time } else { format!("{time}:{:02}", seconds % 60) }
        }
        DataRef::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
    }
}
