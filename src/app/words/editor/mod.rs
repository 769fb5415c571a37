//! Correcting a deck. Each edit changes the library's own deck, so there is nothing to save or to lose.

mod rows;
#[cfg(test)]
mod tests;

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
    sync::Arc,
};

pub use rows::Rows;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    import::{self, MOST_CHARACTERS, MOST_PICTURES, MOST_ROWS},
    language::LanguageTag,
    words::{Deck, DeckId, Field, Pair, PairKey, PictureId, Side},
};

const MOST_UNDONE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: usize,
    pub field: Field,
}

impl Cell {
    pub fn word(row: usize, side: Side) -> Self {
        Self { row, field: Field::Word(side) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Type(Cell, String),
    /// Enter was pressed in this cell.
    Leave(Cell),
    /// Goes to the empty row.
    AddRow,
    Append(Vec<Arc<Pair>>),
    DeleteRow(usize),
    SetPicture(usize, Option<PictureId>),
    SwapSides,
    SetLanguage(Side, Option<LanguageTag>),
    /// Shows the cells for readings and notes, or hides them.
    ShowExtras(bool),
    Undo,
    Find(String),
}

/// What the editor says under its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorNews {
    TooLong,
    TooMany,
    Deleted(String),
    /// It has the number of pairs.
    Pasted(usize),
    Undone,
    Swapped,
    /// It has the file's name.
    BadPicture(String),
    /// It has the file's name.
    Exported(String),
    /// It has the cause.
    NotExported(String),
}

/// A change to a deck. It holds only what it changes.
#[derive(Clone, Debug)]
enum Step {
    Replace(Range<usize>, Vec<Arc<Pair>>),
    Swap,
    Language(Side, Option<LanguageTag>),
}

impl Step {
    /// Returns the step that takes it back.
    fn make(self, deck: &mut Deck) -> Self {
        match self {
            Self::Replace(rows, pairs) => {
                let new_rows = rows.start..rows.start + pairs.len();
                let new: Vec<PictureId> =
                    pairs.iter().filter_map(|pair| pair.picture.clone()).collect();
                let old: Vec<Arc<Pair>> = deck.pairs.splice(rows, pairs).collect();
                deck.former_pictures.extend(old.iter().filter_map(|pair| pair.picture.clone()));
                deck.former_pictures.retain(|picture| !new.contains(picture));
                Self::Replace(new_rows, old)
            }
            Self::Swap => {
                deck.languages.swap();
                deck.pairs.iter_mut().for_each(|pair| Arc::make_mut(pair).swap_sides());
                Self::Swap
            }
            Self::Language(side, language) => {
                Self::Language(side, std::mem::replace(&mut deck.languages[side], language))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub deck: DeckId,
    pub news: Option<EditorNews>,
    pub shows_extras: bool,
    undo: VecDeque<Step>,
    /// What is typed into one cell is undone in one step.
    typing: Option<(Cell, String)>,
    /// What each changed pair was when the editor opened, by its key now.
    /// Whether it is still that pair is judged against this, and not letter by letter.
    originals: HashMap<PairKey, Arc<Pair>>,
    opened: Arc<Deck>,
    wanted: String,
    /// The rows that held the wanted text when it was typed.
    found: Option<Arc<[usize]>>,
    /// The cell that is to get the focus, and how often one was named.
    cursor: Option<Cell>,
    cursor_moves: u32,
}

impl Editor {
    pub fn new(id: DeckId, deck: &Arc<Deck>) -> Self {
        Self {
            deck: id,
            news: None,
            shows_extras: deck.has_extras(),
            undo: VecDeque::new(),
            typing: None,
            originals: HashMap::new(),
            opened: deck.clone(),
            wanted: String::new(),
            found: None,
            cursor: deck.pairs.is_empty().then_some(Cell::word(0, Side::First)),
            cursor_moves: 0,
        }
    }

    pub fn rows(&self, deck: &Arc<Deck>) -> Rows {
        Rows { deck: deck.clone(), found: self.found.clone(), typing: self.typing.clone() }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn wanted(&self) -> &str {
        &self.wanted
    }

    pub fn cursor(&self) -> (Option<Cell>, u32) {
        (self.cursor, self.cursor_moves)
    }

    /// Of a deck from the decks folder, only the languages can be changed.
    pub fn apply(&mut self, edit: Edit, deck: &mut Deck) {
        self.news = None;
        self.cursor = None;
        let typing = self.typing.take();
        match edit {
            Edit::Find(wanted) => {
                self.wanted = wanted;
                self.find(deck);
            }
            Edit::Leave(Cell { row, field }) => {
                let next = match field {
                    Field::Word(Side::First) => Cell::word(row, Side::Second),
                    Field::Word(Side::Second) if self.shows_extras => {
                        Cell { row, field: Field::Reading }
                    }
                    Field::Reading => Cell { row, field: Field::Note },
                    Field::Word(Side::Second) | Field::Note => {
                        Cell::word(row.saturating_add(1), Side::First)
                    }
                };
                self.go_to(next, deck);
            }
            Edit::ShowExtras(shown) => self.shows_extras = shown,
            Edit::AddRow => {
                self.go_to(Cell::word(rows::count(deck).saturating_sub(1), Side::First), deck)
            }
            Edit::Undo => {
                if let Some(step) = self.undo.pop_back() {
                    step.make(deck);
                    self.news = Some(EditorNews::Undone);
                    self.find(deck);
                }
            }
            Edit::SetLanguage(side, language) if language == deck.languages[side] => {}
            Edit::SetLanguage(side, language) => self.make(Step::Language(side, language), deck),
            _ if deck.file().is_some() => {}
            Edit::Type(cell, typed) => {
                self.type_into(cell, &typed, typing.is_some_and(|(last, _)| last == cell), deck)
            }
            Edit::Append(pairs) => self.append(&pairs, deck),
            Edit::DeleteRow(row) => self.delete(row, deck),
            Edit::SetPicture(row, picture) => {
                let others = deck
                    .pairs
                    .iter()
                    .enumerate()
                    .filter(|(other, pair)| *other != row && pair.picture.is_some());
                if picture.is_some() && others.count() >= MOST_PICTURES {
                    self.news = Some(EditorNews::TooMany);
                } else if let Some(step) =
                    self.changed_row(row, deck, |pair| pair.picture = picture)
                {
                    self.make(step, deck);
                }
            }
            Edit::SwapSides => {
                self.news = Some(EditorNews::Swapped);
                self.make(Step::Swap, deck);
            }
        }
    }

    fn type_into(&mut self, cell: Cell, typed: &str, goes_on: bool, deck: &mut Deck) {
        let fitting: String = typed.graphemes(true).take(MOST_CHARACTERS).collect();
        if fitting.len() < typed.len() {
            self.news = Some(EditorNews::TooLong);
        }
        let step = self
            .changed_row(cell.row, deck, |pair| pair.set_text(cell.field, import::clean(&fitting)));
        match step {
            Some(step) if goes_on => _ = step.make(deck),
            Some(step) => self.make(step, deck),
            None => return,
        }
        self.typing = Some((cell, fitting));
    }

    /// The step that changes a row's pair, and gives it its key. `None` if there is no such row.
    fn changed_row(
        &mut self,
        row: usize,
        deck: &Deck,
        change: impl FnOnce(&mut Pair),
    ) -> Option<Step> {
        if row >= MOST_ROWS {
            self.news = Some(EditorNews::TooMany);
        }
        if row >= rows::count(deck).min(MOST_ROWS) {
            return None;
        }
        let old = deck.pairs.get(row).cloned().unwrap_or_default();
        let original = self.originals.get(&old.key).unwrap_or(&old).clone();
        let mut pair = Pair::clone(&old);
        change(&mut pair);
        let mut pair = pair.after(&original, &self.opened);
        while deck.pairs.iter().enumerate().any(|(other, own)| own.key == pair.key && other != row)
        {
            pair.key = PairKey(pair.key.0.wrapping_add(1));
        }
        self.originals.insert(pair.key, original);
        Some(Step::Replace(row..deck.pairs.len().min(row + 1), vec![pair.into()]))
    }

    fn append(&mut self, pairs: &[Arc<Pair>], deck: &mut Deck) {
        let first_new = rows::count(deck) - 1;
        if first_new + pairs.len() > MOST_ROWS {
            self.news = Some(EditorNews::TooMany);
            return;
        }
        self.make(Step::Replace(first_new..deck.pairs.len(), pairs.into()), deck);
        deck.separate_keys();
        self.shows_extras |= pairs.iter().any(|pair| pair.has_extras());
        self.news = Some(EditorNews::Pasted(pairs.len()));
        self.go_to(Cell::word(first_new + pairs.len().saturating_sub(1), Side::First), deck);
    }

    fn delete(&mut self, row: usize, deck: &mut Deck) {
        let Some(pair) = deck.pairs.get(row) else { return };
        let words = format!("{} – {}", pair.sides.first, pair.sides.second);
        self.news = Some(EditorNews::Deleted(words.trim_matches([' ', '–']).into()));
        self.make(Step::Replace(row..row + 1, Vec::new()), deck);
        self.find(deck);
    }

    fn make(&mut self, step: Step, deck: &mut Deck) {
        if self.undo.len() == MOST_UNDONE {
            self.undo.pop_front();
        }
        self.undo.push_back(step.make(deck));
    }

    fn go_to(&mut self, cell: Cell, deck: &Deck) {
        if cell.row >= rows::count(deck) {
            return;
        }
        if self.found.take_if(|found| !found.contains(&cell.row)).is_some() {
            self.wanted.clear();
        }
        self.cursor = Some(cell);
        self.cursor_moves = self.cursor_moves.wrapping_add(1);
    }

    fn find(&mut self, deck: &Deck) {
        let wanted = self.wanted.trim().to_lowercase();
        let has_it = |pair: &Pair| {
            Field::ALL.iter().any(|&field| pair.text(field).to_lowercase().contains(&wanted))
        };
        let found = (0..deck.pairs.len()).filter(|&row| has_it(&deck.pairs[row]));
        self.found = (!wanted.is_empty()).then(|| found.collect());
    }
}
