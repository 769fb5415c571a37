//! The columns that give a pair its reading and its note.

use super::{NoteKind, guess::Label, pairs::is_too_long, report::Notes, table::Row};
use crate::words::{ColumnList, Columns, Field, Pair, Reading};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub reading: ColumnList,
    pub note: ColumnList,
}

impl Extras {
    /// Those that the user has given, or else those that the heading names. A column on the cards is none.
    pub fn find(heading: Option<&Row>, columns: &Columns, given: &Reading) -> Self {
        let headings =
            || heading.filter(|_| columns.tables().len() == 1).into_iter().flat_map(Row::cells);
        let find = |field: Field, own: &Option<ColumnList>, other: &Option<ColumnList>| {
            let named = headings()
                .filter(|(_, cell)| Label::of(cell).and_then(Label::extra) == Some(field));
            let is_free =
                |column: &usize| other.as_ref().is_none_or(|other| !other.0.contains(column));
            let mut found = own
                .clone()
                .unwrap_or(ColumnList(named.map(|(column, _)| column).filter(is_free).collect()));
            found.0.retain(|&column| columns.side_of(column).is_none());
            found
        };
        Self {
            reading: find(Field::Reading, &given.reading, &given.note),
            note: find(Field::Note, &given.note, &given.reading),
        }
    }

    pub fn field_of(&self, column: usize) -> Option<Field> {
        self.lists()
            .into_iter()
            .find(|(_, list, _)| list.0.contains(&column))
            .map(|(field, ..)| field)
    }

    /// Gives a pair the cells of its row. One that would make its text too long is named and left out.
    pub(super) fn fill(&self, pair: &mut Pair, row: &Row, notes: &mut Notes) {
        for (field, list, between) in self.lists() {
            for cell in list.0.iter().filter_map(|&column| row.get(column)) {
                let before = pair.text(field);
                let text =
                    if before.is_empty() { cell.into() } else { [before, cell].join(between) };
                if is_too_long(&text) {
                    notes.add(NoteKind::TooLong, row.line, cell);
                } else if cell.contains(char::REPLACEMENT_CHARACTER) {
                    notes.add(NoteKind::Garbled, row.line, cell);
                } else if !matches!(cell, "-" | "--" | "–" | "—") {
                    pair.set_text(field, text);
                }
            }
        }
    }

    fn lists(&self) -> [(Field, &ColumnList, &'static str); 2] {
        [(Field::Reading, &self.reading, ", "), (Field::Note, &self.note, " · ")]
    }
}
