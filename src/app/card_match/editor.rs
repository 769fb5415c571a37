//! Correcting a deck. The last row is always empty, for the next pair.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    deal::DeckId,
    import::{self, Entry, MOST_CHARACTERS, MOST_PICTURES, MOST_ROWS, Reading},
    language::LanguageTag,
    store::{DeckText, TextRow},
};

pub const ROWS_ON_A_PAGE: usize = 10;
const MOST_UNDONE: usize = 100;

/// A row of the deck, and its side 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub side: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Type(Cell, String),
    /// Enter was pressed in this cell.
    Leave(Cell),
    /// Goes to the empty row.
    AddRow,
    /// Adds the pairs of a list at the end.
    PasteList(String),
    DeleteRow(usize),
    /// With the name of the app's copy.
    SetPicture(usize, Option<String>),
    SwapSides,
    SetLanguage(usize, Option<LanguageTag>),
    Undo,
    Find(String),
    /// Counted from 0.
    Page(usize),
}

/// What the editor says under its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorNews {
    TooLong,
    TooMany,
    Deleted(String),
    /// With the number of pairs.
    Pasted(usize),
    Undone,
    Swapped,
    /// With the file's name.
    BadPicture(String),
    /// With the file's path.
    Exported(String),
    /// With the cause.
    NotExported(String),
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub deck: DeckId,
    pub news: Option<EditorNews>,
    /// Only the languages can be changed.
    is_locked: bool,
    text: DeckText,
    earlier: Vec<DeckText>,
    /// What is typed into one cell is undone in one step.
    typing_in: Option<Cell>,
    wanted: String,
    /// The rows that held the wanted text when it was typed.
    found: Option<Vec<usize>>,
    page: usize,
    /// The cell that is to get the focus, and how often one was named.
    cursor: Option<Cell>,
    cursor_moves: u32,
}

impl Editor {
    pub fn new(deck: DeckId, text: DeckText, is_locked: bool) -> Self {
        let cursor = text.rows.is_empty().then_some(Cell { row: 0, side: 0 });
        let mut editor = Self {
            deck,
            news: None,
            is_locked,
            text,
            earlier: Vec::new(),
            typing_in: None,
            wanted: String::new(),
            found: None,
            page: 0,
            cursor,
            cursor_moves: 0,
        };
        editor.end_with_empty_row();
        editor
    }

    pub fn text(&self) -> &DeckText {
        &self.text
    }

    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn wanted(&self) -> &str {
        &self.wanted
    }

    pub fn cursor(&self) -> (Option<Cell>, u32) {
        (self.cursor, self.cursor_moves)
    }

    /// This page, from 0, and how many there are.
    pub fn pages(&self) -> (usize, usize) {
        let rows = self.found.as_ref().map_or(self.text.rows.len(), Vec::len);
        let pages = rows.div_ceil(ROWS_ON_A_PAGE).max(1);
        (self.page.min(pages - 1), pages)
    }

    /// The rows of this page, each with its place in the deck.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &TextRow)> {
        let first = self.pages().0 * ROWS_ON_A_PAGE;
        (first..first + ROWS_ON_A_PAGE).filter_map(|at| {
            let place = self.found.as_ref().map_or(Some(at), |found| found.get(at).copied())?;
            Some((place, self.text.rows.get(place)?.as_ref()))
        })
    }

    /// Returns whether the deck has changed.
    pub fn apply(&mut self, edit: Edit) -> bool {
        self.news = None;
        self.cursor = None;
        let typing_in = self.typing_in.take();
        match edit {
            Edit::Find(wanted) => {
                self.wanted = wanted;
                self.page = 0;
                self.find();
            }
            Edit::Page(page) => self.page = page,
            Edit::Leave(Cell { row, side: 0 }) => self.go_to(Cell { row, side: 1 }),
            Edit::Leave(Cell { row, .. }) => self.go_to(Cell { row: row + 1, side: 0 }),
            Edit::AddRow => {
                self.go_to(Cell { row: self.text.rows.len().saturating_sub(1), side: 0 })
            }
            Edit::Undo => {
                let Some(earlier) = self.earlier.pop() else { return false };
                self.text = earlier;
                self.news = Some(EditorNews::Undone);
                self.find();
                return true;
            }
            Edit::SetLanguage(side, language) => {
                return self.change(false, |text| {
                    *text.languages.get_mut(side)? = language;
                    Some(())
                });
            }
            _ if self.is_locked => {}
            Edit::Type(cell, typed) => {
                return self.type_into(cell, &typed, typing_in == Some(cell));
            }
            Edit::PasteList(list) => return self.paste(&list),
            Edit::DeleteRow(row) => return self.delete(row),
            Edit::SetPicture(row, picture) => return self.set_picture(row, picture),
            Edit::SwapSides => {
                self.news = Some(EditorNews::Swapped);
                return self.change(false, |text| {
                    text.languages.reverse();
                    text.rows.iter_mut().for_each(|row| Arc::make_mut(row).words.reverse());
                    Some(())
                });
            }
        }
        false
    }

    fn type_into(&mut self, cell: Cell, typed: &str, goes_on: bool) -> bool {
        let fitting: String = typed.graphemes(true).take(MOST_CHARACTERS).collect();
        if fitting.len() < typed.len() {
            self.news = Some(EditorNews::TooLong);
        }
        if cell.row >= MOST_ROWS {
            self.news = Some(EditorNews::TooMany);
            return false;
        }
        self.typing_in = Some(cell);
        self.change(goes_on, |text| {
            *Arc::make_mut(text.rows.get_mut(cell.row)?).words.get_mut(cell.side)? = fitting;
            Some(())
        })
    }

    fn paste(&mut self, list: &str) -> bool {
        let first_new = self.text.rows.len() - 1;
        let read = import::read_text("", list, &Reading::default());
        let Some(read) = read.ok().filter(|read| first_new + read.entries.len() <= MOST_ROWS)
        else {
            self.news = Some(EditorNews::TooMany);
            return false;
        };
        self.news = Some(EditorNews::Pasted(read.entries.len()));
        let row = |Entry { first, second, .. }| {
            let second = if second == first { String::new() } else { second };
            Arc::new(TextRow { words: [first, second], ..TextRow::default() })
        };
        let has_changed = self.change(false, |text| {
            text.rows.splice(first_new.., read.entries.into_iter().map(row));
            Some(())
        });
        self.go_to(Cell { row: first_new, side: 0 });
        has_changed
    }

    fn delete(&mut self, row: usize) -> bool {
        let Some(words) = self.text.rows.get(row).map(|row| row.words.join(" – ")) else {
            return false;
        };
        self.news = Some(EditorNews::Deleted(words.trim_matches([' ', '–']).into()));
        let has_changed = self.change(false, |text| {
            text.rows.remove(row);
            Some(())
        });
        self.find();
        has_changed
    }

    fn set_picture(&mut self, row: usize, picture: Option<String>) -> bool {
        let pictures = self.text.rows.iter().filter(|row| row.picture.is_some()).count();
        if picture.is_some() && pictures >= MOST_PICTURES {
            self.news = Some(EditorNews::TooMany);
            return false;
        }
        self.change(false, |text| {
            Arc::make_mut(text.rows.get_mut(row)?).picture = picture;
            Some(())
        })
    }

    /// `change` gives `None` if it is about a row or a side that there is not.
    fn change(&mut self, goes_on: bool, change: impl FnOnce(&mut DeckText) -> Option<()>) -> bool {
        let before = self.text.clone();
        change(&mut self.text);
        self.end_with_empty_row();
        if self.text == before {
            return false;
        }
        if !goes_on {
            if self.earlier.len() == MOST_UNDONE {
                self.earlier.remove(0);
            }
            self.earlier.push(before);
        }
        true
    }

    fn end_with_empty_row(&mut self) {
        if !self.is_locked && self.text.rows.last().is_none_or(|row| !row.is_empty()) {
            self.text.rows.push(Arc::default());
        }
    }

    fn go_to(&mut self, cell: Cell) {
        if cell.row >= self.text.rows.len() {
            return;
        }
        if !self.rows().any(|(row, _)| row == cell.row) {
            self.wanted.clear();
            self.found = None;
            self.page = cell.row / ROWS_ON_A_PAGE;
        }
        self.cursor = Some(cell);
        self.cursor_moves = self.cursor_moves.wrapping_add(1);
    }

    fn find(&mut self) {
        let wanted = self.wanted.trim().to_lowercase();
        let has_it =
            |row: &TextRow| row.words.iter().any(|word| word.to_lowercase().contains(&wanted));
        let found = (0..self.text.rows.len()).filter(|&place| has_it(&self.text.rows[place]));
        self.found = (!wanted.is_empty()).then(|| found.collect());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn editor_of(pairs: usize) -> Editor {
        let row = |n| {
            Arc::new(TextRow { words: [format!("a{n}"), format!("b{n}")], ..TextRow::default() })
        };
        Editor::new(
            DeckId(1),
            DeckText { rows: (0..pairs).map(row).collect(), ..DeckText::default() },
            false,
        )
    }

    fn shown(editor: &Editor) -> Vec<String> {
        editor.rows().map(|(_, row)| row.words.join("=")).collect()
    }

    #[test]
    fn each_change_is_undone_in_one_step_and_typing_in_a_cell_is_one_change() {
        let mut editor = editor_of(1);
        let cell = Cell { row: 1, side: 0 };
        for edit in [
            Edit::Type(cell, "c".into()),
            Edit::Type(cell, "cat".into()),
            Edit::SwapSides,
            Edit::DeleteRow(0),
        ] {
            assert!(editor.apply(edit));
        }
        for expected in
            [&["=cat", "="][..], &["b0=a0", "=cat", "="], &["a0=b0", "cat=", "="], &["a0=b0", "="]]
        {
            assert_eq!(shown(&editor), expected);
            editor.apply(Edit::Undo);
        }
        assert!(!editor.can_undo());
    }

    #[test]
    fn a_word_is_found_among_thousands_and_stays_in_view_while_it_is_corrected() {
        let mut editor = editor_of(5000);
        editor.apply(Edit::Find("B4321".into()));
        editor.apply(Edit::Type(Cell { row: 4321, side: 1 }, "new".into()));
        assert_eq!(shown(&editor), ["a4321=new"]);
        editor.apply(Edit::AddRow);
        assert_eq!(
            (editor.pages(), editor.cursor().0),
            ((500, 501), Some(Cell { row: 5000, side: 0 }))
        );
    }

    #[test]
    fn a_word_is_cut_to_what_a_card_holds_and_a_deck_of_the_decks_folder_keeps_its_words() {
        let mut editor = editor_of(1);
        editor.apply(Edit::Type(Cell { row: 0, side: 0 }, "é".repeat(81)));
        assert_eq!(editor.text().rows[0].words[0], "é".repeat(80));
        assert_eq!(editor.news, Some(EditorNews::TooLong));
        let mut locked = Editor::new(DeckId(1), editor.text().clone(), true);
        assert!(!locked.apply(Edit::DeleteRow(0)) && !locked.apply(Edit::SwapSides));
        assert!(locked.apply(Edit::SetLanguage(1, "de".parse().ok())));
    }
}
