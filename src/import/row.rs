//! The rows of a list, whatever kind of file they came from.

use super::text::clean;
use super::{FaultKind, ImportError, MOST_ROWS};

/// How many rows above the table can be titles.
pub const MOST_TITLES: usize = 5;
/// How many filled cells of a row are kept. Later ones cannot become cards.
const MOST_CELLS: usize = 6;

pub struct Row {
    pub line: usize,
    /// The filled cells, with their columns.
    pub cells: Vec<(usize, String)>,
}

impl Row {
    pub fn new(line: usize) -> Self {
        Self { line, cells: Vec::new() }
    }

    pub fn add(&mut self, column: usize, text: &str) {
        if self.cells.len() < MOST_CELLS {
            let text = clean(text);
            if !text.is_empty() {
                self.cells.push((column, text));
            }
        }
    }

    pub fn get(&self, column: usize) -> Option<&str> {
        self.cells.iter().find(|cell| cell.0 == column).map(|cell| cell.1.as_str())
    }

    pub fn text(&self) -> String {
        self.cells.iter().map(|cell| cell.1.as_str()).collect::<Vec<_>>().join(", ")
    }
}

/// Gathers the rows that hold something, up to the limit.
#[derive(Default)]
pub struct Rows(Vec<Row>);

impl Rows {
    pub fn push(&mut self, row: Row) -> Result<(), ImportError> {
        if !row.cells.is_empty() {
            self.0.push(row);
        }
        if self.0.len() > MOST_ROWS + MOST_TITLES + 1 { Err(too_many_rows()) } else { Ok(()) }
    }

    pub fn finish(self) -> Vec<Row> {
        self.0
    }
}

pub fn too_many_rows() -> ImportError {
    ImportError::new(FaultKind::TooManyRows, 0, "")
}
