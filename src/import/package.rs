//! A deck as one zip file, to pass on: a sheet that any spreadsheet opens, and the pictures.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use zip::write::SimpleFileOptions;

use super::archive::{self, Archive};
use super::report::Notes;
use super::table::{Row, too_many_rows};
use super::{
    Entry, FaultKind, ImportError, Imported, MOST_LIST_BYTES, MOST_PACKAGE_BYTES, MOST_PHOTO_BYTES,
    MOST_PICTURES, MOST_ROWS, NoteKind, Picture, PictureFault, pairs, pictures, too_large,
    workbook,
};
use crate::language::LanguageTag;

/// Its first row is the deck's name, its second the heading, and each further one a pair.
const SHEET: &str = "words.xlsx";
const PICTURES: &str = "pictures";
const HEADING: [&str; 3] = ["Front", "Back", "Picture"];
const PICTURE_COLUMN: usize = 2;

pub fn write(deck: &Imported) -> io::Result<Vec<u8>> {
    let picture_name = |(place, entry): (usize, &Entry)| {
        entry.picture.as_ref().map(|picture| format!("{}.{}", place + 1, picture.extension))
    };
    let picture_names: Vec<Option<String>> =
        deck.entries.iter().enumerate().map(picture_name).collect();
    // All of it is compressed already.
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(SHEET, stored)?;
    zip.write_all(&sheet(deck, &picture_names).map_err(io::Error::other)?)?;
    for (entry, name) in deck.entries.iter().zip(&picture_names) {
        if let (Some(picture), Some(name)) = (&entry.picture, name) {
            zip.start_file(format!("{PICTURES}/{name}"), stored)?;
            zip.write_all(&picture.bytes)?;
        }
    }
    let bytes = zip.finish()?.into_inner();
    if bytes.len() as u64 > MOST_PACKAGE_BYTES {
        return Err(io::Error::other(archive::too_large(MOST_PACKAGE_BYTES)));
    }
    Ok(bytes)
}

fn sheet(deck: &Imported, picture_names: &[Option<String>]) -> Result<Vec<u8>, XlsxError> {
    // With this format, what a teacher types into a cell later stays text too.
    let text = Format::new().set_num_format("@");
    let bold = text.clone().set_bold();
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.set_column_range_width(0, 1, 40)?.set_column_range_format(0, 2, &text)?;
    sheet.write_string_with_format(0, 0, &deck.name, &bold)?;
    for (column, label) in (0..).zip(HEADING) {
        let language = deck.languages.get(usize::from(column)).copied().flatten();
        let label = language.map_or(label.into(), |language| format!("{label} ({language})"));
        sheet.write_string_with_format(1, column, label, &bold)?;
    }
    for (row, (entry, picture)) in (2..).zip(deck.entries.iter().zip(picture_names)) {
        let cells = [Some(&entry.first), Some(&entry.second), picture.as_ref()];
        for (column, cell) in (0..).zip(cells.into_iter().flatten()) {
            sheet.write_string_with_format(row, column, cell, &text)?;
        }
    }
    book.save_to_buffer()
}

/// `name` is for a sheet that has lost its first row. Nothing is unpacked to the disk.
pub fn read(name: String, bytes: &[u8]) -> Result<Imported, ImportError> {
    let mut archive = archive::open(bytes, MOST_PACKAGE_BYTES)?;
    let folder = folder_of_sheet(&mut archive)?;
    let sheet = part(&mut archive, &format!("{folder}{SHEET}"), MOST_LIST_BYTES)
        .ok_or_else(|| too_large(MOST_LIST_BYTES))?;
    let rows = workbook::sheets(&sheet)?
        .into_iter()
        .next()
        .map(|sheet| sheet.table.rows)
        .unwrap_or_default();
    let is_heading = |row: &Row| row.get(0).is_some_and(|cell| cell.starts_with(HEADING[0]));
    let (name, heading, body) = match &rows[..] {
        [title, heading, body @ ..] if is_heading(heading) => (title.text(), Some(heading), body),
        [heading, body @ ..] if is_heading(heading) => (name, Some(heading), body),
        body => (name, None, body),
    };
    if body.len() > MOST_ROWS {
        return Err(too_many_rows());
    }
    if body.iter().filter(|row| row.get(PICTURE_COLUMN).is_some()).count() > MOST_PICTURES {
        return Err(ImportError::new(FaultKind::TooManyPictures, ""));
    }

    let mut notes = Notes::default();
    let mut entries = Vec::new();
    for row in body {
        let [first, second] = match pairs::pair(row, [0, 1]) {
            Ok(words) => words.map(String::from),
            Err(kind) => {
                notes.add(kind, row.line, &row.text());
                continue;
            }
        };
        let picture = row.get(PICTURE_COLUMN).and_then(|file| {
            let picture = picture(&mut archive, &format!("{folder}{PICTURES}/{file}"));
            picture.map_err(|cause| notes.add_file(NoteKind::BadPicture, file, Some(cause))).ok()
        });
        entries.push(Entry { first, second, picture });
    }
    let languages = [0, 1].map(|side| language(heading?.get(side)?));
    Ok(Imported { name, entries, languages, notes: notes.finish(), listing: None })
}

/// With its slash. A zip that was unpacked and packed again may have all in one folder.
fn folder_of_sheet(archive: &mut Archive) -> Result<String, ImportError> {
    let mut found = None;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(archive::damaged)?;
        let name = String::from_utf8_lossy(part.name_raw());
        let leads_out = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
        if leads_out || name.split(['/', '\\']).any(|step| step == "..") || part.is_symlink() {
            return Err(ImportError::new(FaultKind::LeadsOutside, &name));
        }
        if Path::new(&*name).file_name().is_some_and(|file| file == SHEET) {
            found = found.or(name.strip_suffix(SHEET).map(String::from));
        }
    }
    found.ok_or_else(|| ImportError::new(FaultKind::NoPackage, ""))
}

/// `None` if it is missing, or has more bytes.
fn part(archive: &mut Archive, name: &str, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_name(name).ok()?.take(most + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() as u64 <= most).then_some(bytes)
}

fn picture(archive: &mut Archive, name: &str) -> Result<Picture, PictureFault> {
    let bytes = part(archive, name, MOST_PHOTO_BYTES).ok_or(PictureFault::Missing)?;
    pictures::from_bytes(bytes)
}

/// From a heading such as `Back (de)`.
fn language(label: &str) -> Option<LanguageTag> {
    label.split_once('(')?.1.strip_suffix(')')?.parse().ok()
}
