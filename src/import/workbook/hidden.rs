//! The rows and columns of an xlsx that its owner does not see.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use super::xml::{attribute, number, opens, walk};
use crate::import::{archive::Archive, table::MOST_COLUMNS};

/// Both count from 1, as the file does.
#[derive(Default)]
pub struct Hidden {
    rows: HashSet<u32>,
    columns: HashSet<u32>,
}

impl Hidden {
    pub fn read(archive: &mut Archive, sheet: &str) -> Self {
        let mut hidden = Self::default();
        let Some(part) = part_of(archive, sheet) else { return hidden };
        let is_hidden =
            |tag: &BytesStart| matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
        let mut row = 0_u32;
        walk(archive, &part, |event| {
            if let Some(tag) = opens(event, "row") {
                row = number(tag, "r").unwrap_or(row.saturating_add(1));
                hidden.rows.extend(is_hidden(tag).then_some(row));
            } else if let Some(tag) = opens(event, "col").filter(|tag| is_hidden(tag))
                && let (Some(first), Some(last)) = (number(tag, "min"), number(tag, "max"))
            {
                hidden.columns.extend(first..=last.min(MOST_COLUMNS as u32));
            }
        });
        hidden
    }

    /// From 0.
    pub fn has_row(&self, row: u32) -> bool {
        self.rows.contains(&row.saturating_add(1))
    }

    /// From 0.
    pub fn has_column(&self, column: u32) -> bool {
        self.columns.contains(&column.saturating_add(1))
    }
}

/// The end of the name of the sheet's XML in the archive.
fn part_of(archive: &mut Archive, sheet: &str) -> Option<String> {
    let mut look_up = |part: &str, tag_name: &str, key: &str, wanted: &str, value: &str| {
        let mut found = None;
        walk(archive, part, |event| {
            if let Some(tag) = opens(event, tag_name)
                && attribute(tag, key).as_deref() == Some(wanted)
            {
                found = attribute(tag, value);
            }
        });
        found
    };
    let id = look_up("workbook.xml", "sheet", "name", sheet, "id")?;
    let target = look_up("workbook.xml.rels", "Relationship", "Id", &id, "Target")?;
    Some(target.trim_start_matches('/').into())
}
