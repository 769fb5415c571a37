//! Refuses small workbooks with which calamine would fill the memory.

use quick_xml::events::Event;

use super::xml::{attribute, number, opens, walk};
use crate::import::{
    FaultKind, ImportError, MOST_UNPACKED_BYTES,
    archive::{Archive, too_large},
};

/// calamine gives each cell style of an xlsx its own copy of a font's name and of a number format.
pub fn check_styles(archive: &mut Archive) -> Result<(), ImportError> {
    /// What calamine holds for a style, font, fill or border beside its texts, at most.
    const STYLE_BYTES: u64 = 400;
    const MOST_STYLE_BYTES: u64 = 256 << 20;
    let (mut styles, mut longest_text) = (0, 0);
    walk(archive, "styles.xml", |event| match event {
        Event::Start(tag) => match tag.local_name().as_ref() {
            "xf" | "font" | "fill" | "border" => styles += 1,
            "styleSheet" => {}
            _ => longest_text = longest_text.max(tag.len() as u64),
        },
        Event::Text(text) => longest_text = longest_text.max(text.len() as u64),
        _ => {}
    });
    if styles * (STYLE_BYTES + 2 * longest_text) > MOST_STYLE_BYTES {
        return Err(ImportError::new(FaultKind::NotAList, "a workbook with too many styles"));
    }
    Ok(())
}

/// An ods says how often each row and cell is repeated. calamine holds each repeat, and each empty
/// cell above or before the last filled one.
pub fn check_repeats(archive: &mut Archive) -> Result<(), ImportError> {
    const CELL_BYTES: f64 = 32.0;
    const MOST_BYTES: f64 = 4.0 * MOST_UNPACKED_BYTES as f64;
    // As floats, the products cannot overflow.
    let (mut rows, mut columns, mut row_repeats, mut cell_repeats) = (0.0, 0.0, 1.0, 1.0);
    let (mut widest, mut this_sheet, mut bytes) = (0.0_f64, 0.0, 0.0);
    walk(archive, "content.xml", |event| {
        if opens(event, "table").is_some() {
            bytes += this_sheet;
            (rows, widest, this_sheet) = (0.0, 0.0, 0.0);
        } else if let Some(tag) = opens(event, "table-row") {
            row_repeats = f64::from(number(tag, "number-rows-repeated").unwrap_or(1));
            (rows, columns) = (rows + row_repeats, 0.0);
        } else if let Some(tag) = opens(event, "table-cell").or(opens(event, "covered-table-cell"))
        {
            cell_repeats = f64::from(number(tag, "number-columns-repeated").unwrap_or(1));
            columns += cell_repeats;
            if attribute(tag, "value-type").or_else(|| attribute(tag, "value")).is_some() {
                widest = widest.max(columns);
                this_sheet = rows * widest * CELL_BYTES;
            }
        } else if let Event::Text(text) = event {
            bytes += text.trim().len() as f64 * row_repeats * cell_repeats;
        }
    });
    if bytes + this_sheet > MOST_BYTES { Err(too_large(MOST_UNPACKED_BYTES)) } else { Ok(()) }
}
