//! Refuses small workbooks with which calamine would fill the memory.

use quick_xml::events::Event;

use super::xml::walk;
use crate::import::{FaultKind, ImportError, archive::Archive};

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
