//! The cells of a list, whatever kind of file they came from.

use super::text::clean;
use super::{FaultKind, ImportError, MOST_ROWS, NoteKind};
pub use crate::words::MOST_COLUMNS;

/// The longest list, with room for titles, headings and remarks.
pub const MOST_TABLE_ROWS: usize = MOST_ROWS + 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    #[default]
    Plain,
    /// The file itself marks it as a heading, as Markdown does.
    Heading,
    /// A comment, the title of a section, or prose around a table. It has one cell.
    Remark,
    /// A row of a sheet that its owner does not see.
    Hidden,
    /// It has more separators than the other rows, so its last cell may hold two.
    Unclear,
    /// It has more cells than the other rows, so any of them may be in the wrong column.
    Overfull,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub kind: RowKind,
    /// The cells up to the last filled one, with tabs between them. A string for each would take
    /// several times the memory.
    cells: String,
    width: usize,
}

impl Row {
    pub fn new(line: usize, kind: RowKind) -> Self {
        Self { line, kind, cells: String::new(), width: 0 }
    }

    /// A cell must be to the right of those that were added before.
    pub fn add(&mut self, column: usize, text: &str) {
        if !(self.width..MOST_COLUMNS).contains(&column) {
            return;
        }
        let text = clean(text);
        if !text.is_empty() {
            let tabs = column - self.width.saturating_sub(1);
            self.cells.extend(std::iter::repeat_n('\t', tabs));
            self.cells.push_str(&text);
            self.width = column + 1;
        }
    }

    /// `None` if the cell is empty.
    pub fn get(&self, column: usize) -> Option<&str> {
        self.cells.split('\t').nth(column).filter(|cell| !cell.is_empty())
    }

    pub fn pair(&self, columns: [usize; 2]) -> Option<[&str; 2]> {
        Some([self.get(columns[0])?, self.get(columns[1])?])
    }

    /// The filled cells, with their columns.
    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.split('\t').enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn filled(&self) -> usize {
        self.cells().count()
    }

    pub fn has_same_cells(&self, other: &Self) -> bool {
        self.cells == other.cells
    }

    /// Whether it may hold a pair.
    pub fn is_content(&self) -> bool {
        matches!(self.kind, RowKind::Plain | RowKind::Unclear)
    }

    pub fn text(&self) -> String {
        self.cells().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ")
    }
}

/// The rows that hold something.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// Its first row is as likely to be a heading as in a spreadsheet. In typed lines, it is not.
    pub is_grid: bool,
    /// The places where its cells may not be what their owner sees, each with its line and a sample.
    pub caveats: Vec<(NoteKind, usize, String)>,
}

impl Table {
    pub fn push(&mut self, row: Row) {
        if row.width > 0 {
            self.rows.push(row);
        }
    }

    /// Where several tables follow each other, moves each cell under the first table's column of
    /// the same name. A table that has other names keeps its columns.
    pub fn align_columns(&mut self) {
        let is_heading = |row: &Row| row.kind == RowKind::Heading;
        let Some(first) = self.rows.iter().find(|row| is_heading(row)).cloned() else { return };
        for table in self.rows.chunk_by_mut(|_, next| !is_heading(next)) {
            let own_column = |name| table[0].cells().find(|&(_, own)| unicase::eq(own, name));
            let moves: Vec<(usize, usize)> =
                first.cells().filter_map(|(to, name)| Some((own_column(name)?.0, to))).collect();
            if !is_heading(&table[0]) || moves.len() < 2 || table[0].has_same_cells(&first) {
                continue;
            }
            for row in table.iter_mut().filter(|row| row.is_content()) {
                let old = std::mem::replace(row, Row::new(row.line, row.kind));
                for &(from, to) in &moves {
                    row.add(to, old.get(from).unwrap_or_default());
                }
            }
        }
    }

    /// Reading may stop then.
    pub fn is_too_long(&self) -> bool {
        self.rows.len() > MOST_TABLE_ROWS
    }
}

pub fn too_many_rows() -> ImportError {
    ImportError::new(FaultKind::TooManyRows, "")
}
