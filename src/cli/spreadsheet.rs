//! CSV that a spreadsheet opens as it is meant.

use std::io::{self, Write};

use serde::Serialize;

pub fn print_csv(
    out: &mut impl Write,
    heading: &str,
    rows: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    // Not straight to `out`: the csv crate's error would hide that the reader has closed the pipe.
    let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    for row in rows {
        table.serialize(row)?;
    }
    table.flush()?;
    // Excel reads UTF-8 only after a byte order mark, which trips scripts: so only if needed.
    let mark = if table.get_ref().is_ascii() { "" } else { "\u{FEFF}" };
    writeln!(out, "{mark}{heading}")?;
    out.write_all(table.get_ref())
}

/// An apostrophe keeps a spreadsheet from taking a text for a formula, number, date or truth.
pub fn as_text(text: &str) -> String {
    let is_truth = ["true", "false"].contains(&text.to_lowercase().as_str());
    if text.starts_with(char::is_alphabetic) && !is_truth {
        text.into()
    } else {
        format!("'{text}")
    }
}
