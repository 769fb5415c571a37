//! A deck as one zip file, to pass on: a sheet that any spreadsheet opens, and the pictures.

use std::{
    collections::HashSet,
    io::{self, Cursor, Write},
    sync::Arc,
};

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use zip::write::SimpleFileOptions;

use crate::{
    import::{HEADING, MOST_PACKAGE_BYTES, PICTURES, SHEET, without_metadata},
    words::{Deck, Field, PictureId},
};

pub fn zip(deck: &Deck, picture: impl Fn(&PictureId) -> Option<Arc<[u8]>>) -> io::Result<Vec<u8>> {
    // All of it is compressed already.
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut file_names = vec![None; deck.pairs.len()];
    for (place, pair) in deck.pairs.iter().enumerate() {
        let Some(bytes) = pair.picture.as_ref().and_then(&picture) else { continue };
        let extension = if pair.picture_name().is_some_and(|name| name.ends_with(".png")) {
            "png"
        } else {
            "jpg"
        };
        let name = file_names[place].insert(format!("{}.{extension}", place + 1));
        zip.start_file(format!("{PICTURES}/{name}"), stored)?;
        zip.write_all(&without_metadata(&bytes).unwrap_or(bytes))?;
    }
    zip.start_file(SHEET, stored)?;
    zip.write_all(&sheet(deck, &file_names).map_err(io::Error::other)?)?;
    let bytes = zip.finish()?.into_inner();
    if bytes.len() as u64 > MOST_PACKAGE_BYTES {
        return Err(io::Error::other(format!("it has over {} MB", MOST_PACKAGE_BYTES >> 20)));
    }
    Ok(bytes)
}

fn sheet(deck: &Deck, file_names: &[Option<String>]) -> Result<Vec<u8>, XlsxError> {
    // With this format, what a teacher types into a cell later stays text too.
    let text = Format::new().set_num_format("@");
    let bold = text.clone().set_bold();
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.set_column_range_width(0, 1, 40)?.set_column_range_format(0, 4, &text)?;
    sheet.write_string_with_format(0, 0, &deck.name, &bold)?;
    let languages = [deck.languages.first, deck.languages.second, None, None, None];
    for (column, (label, language)) in (0..).zip(HEADING.into_iter().zip(languages)) {
        let label = language.map_or(label.into(), |language| format!("{label} ({language})"));
        sheet.write_string_with_format(1, column, label, &bold)?;
    }
    let finished: HashSet<usize> = deck.finished().map(|(place, _)| place).collect();
    for (row, (place, pair)) in (2..).zip(deck.pairs.iter().enumerate()) {
        let as_typed = [pair.sides.first.as_str(), &pair.sides.second];
        let words = if finished.contains(&place) { pair.words().both() } else { as_typed };
        let extras = [
            file_names[place].as_deref().unwrap_or_default(),
            pair.text(Field::Reading),
            pair.text(Field::Note),
        ];
        for (column, cell) in (0..).zip(words.into_iter().chain(extras)) {
            sheet.write_string_with_format(row, column, cell, &text)?;
        }
    }
    book.save_to_buffer()
}
