//! Reads a word list in steps: bytes to text, text or sheet to a table, and the table to pairs.

use super::extras::Extras;
use super::lines::{Lines, SAMPLE_ROWS, rows_of_tables};
use super::question::{Answer, Guess, Question};
use super::report::Notes;
use super::table::{Row, RowKind, Table, too_many_rows};
use super::workbook::{self, Sheet};
use super::{
    Columns, FaultKind, ImportError, Imported, MOST_ROWS, NoteKind, Reading, Separator, Setting,
    as_name, decode, guess, pairs,
};
use crate::words::{ColumnList, Deck, Field, Side};

/// The rows of a table that a preview gets.
const PREVIEWED: usize = 5;

/// How a list was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// What the user has set.
    pub given: Reading,
    /// What stands above the list, if it is fit for a name.
    pub title: Option<String>,
    pub heading: bool,
    pub columns: Columns,
    pub extras: Extras,
    /// The table's first rows, with its heading.
    pub rows: Vec<Row>,
    pub questions: Vec<Question>,
}

impl Listing {
    /// What this column is to a pair. In a list of single words, it is the first side.
    pub fn field_of(&self, column: usize) -> Option<Field> {
        let side = self.columns.side_of(column).map(|side| Field::Word(Side::BOTH[side]));
        side.or(self.extras.field_of(column))
    }

    /// The reading in which this column is this field, or is not used.
    pub fn reading_with(&self, column: usize, field: Option<Field>) -> Reading {
        let columns = match field {
            Some(Field::Word(side)) => self.columns.with(column, side),
            _ => self.columns.without(column),
        };
        let list = |own: Field, old: &ColumnList| {
            let mut list: Vec<usize> =
                old.0.iter().copied().filter(|&other| other != column).collect();
            list.extend((field == Some(own)).then_some(column));
            list.sort_unstable();
            Some(ColumnList(list))
        };
        Reading {
            columns: if columns == self.columns {
                self.given.columns.clone()
            } else {
                Some(columns)
            },
            reading: list(Field::Reading, &self.extras.reading),
            note: list(Field::Note, &self.extras.note),
            ..self.given.clone()
        }
    }
}

/// Where a table's pairs are.
struct Layout<'a> {
    titles: &'a [Row],
    heading: Option<&'a Row>,
    body: &'a [Row],
    columns: Columns,
    questions: Vec<Question>,
}

pub fn read(
    name: String,
    extension: &str,
    bytes: &[u8],
    given: &Reading,
) -> Result<Imported, ImportError> {
    let mut questions = Vec::new();
    let table = if workbook::is_workbook(bytes) {
        choose_sheet(workbook::sheets(bytes)?, given, &mut questions)?
    } else {
        let (text, question) = decode::text(bytes, given.encoding)?;
        questions.extend(question);
        let text = rows_of_tables(&text).unwrap_or(text);
        split(&Lines::new(&text, extension), given, &mut questions)
    };
    let Layout { titles, heading, body, columns, questions: more } = layout(&table, given);
    if table.is_too_long() || body.iter().filter(|row| row.is_content()).count() > MOST_ROWS {
        return Err(too_many_rows());
    }
    questions.extend(more);

    let mut notes = Notes::default();
    for (kind, line, sample) in &table.caveats {
        notes.add(*kind, *line, sample);
    }
    for row in titles {
        let kind = if row.kind == RowKind::Hidden { NoteKind::Hidden } else { NoteKind::Title };
        notes.add(kind, row.line, &row.text());
    }
    if let Some(row) = heading {
        notes.add(NoteKind::Heading, row.line, &row.text());
    }
    let extras = Extras::find(heading, &columns, given);
    let pairs = pairs::pairs(heading, body, &columns, &extras, &mut notes);
    let language = |column| guess::Label::of(heading?.get(column)?)?.language();
    let languages = columns.tables()[0].map(language).into();
    let rows = heading.into_iter().chain(body.iter().filter(|row| row.is_content()));
    let rows = rows.take(PREVIEWED).cloned().collect();
    let title = titles.first().and_then(|row| as_name(&row.text()));
    let listing = Listing {
        given: given.clone(),
        title,
        heading: heading.is_some(),
        columns,
        extras,
        rows,
        questions,
    };
    Ok(Imported {
        deck: Deck { languages, ..Deck::new(name, pairs) },
        pictures: Vec::new(),
        notes: notes.finish(),
        listing: Some(listing),
    })
}

/// The first sheet with pairs, or else the first with anything.
fn choose_sheet(
    mut sheets: Vec<Sheet>,
    given: &Reading,
    questions: &mut Vec<Question>,
) -> Result<Table, ImportError> {
    let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    let find = |wanted: &String| {
        let found = names.iter().position(|name| unicase::eq(name.trim(), wanted.trim()));
        found.ok_or_else(|| ImportError::new(FaultKind::NoSuchSheet, &names.join(", ")))
    };
    let wanted = given.sheet.as_ref().map(find).transpose()?;
    let mut filled: Vec<usize> =
        (0..sheets.len()).filter(|&at| !sheets[at].table.rows.is_empty()).collect();
    filled.sort_by_key(|&at| {
        sheets[at].table.rows.iter().filter(|row| row.filled() > 1).take(2).count() < 2
    });
    let Some((&best, rivals)) = filled.split_first() else { return Ok(Table::default()) };
    let guess = Guess { best, rivals: rivals.to_vec() };
    questions.extend(guess.question(wanted.as_ref(), |&at| {
        let Sheet { name, table } = &sheets[at];
        let layout = layout(table, &Reading::default());
        let first_row = table.rows[0].text();
        Some(Answer::new(
            Setting::Sheet(name.clone()),
            layout.pairs().next().unwrap_or([&first_row; 2]),
        ))
    }));
    Ok(sheets.swap_remove(guess.taken(wanted.as_ref())).table)
}

fn split(lines: &Lines, given: &Reading, questions: &mut Vec<Question>) -> Table {
    let guess = guess::separator(lines);
    questions.extend(guess.question(given.separator.as_ref(), |separator| {
        let table = lines.table(separator, true, SAMPLE_ROWS);
        let layout = layout(&table, &Reading::default());
        // Among single words, a line that is split shows the difference.
        let split = table.rows.iter().find_map(|row| row.pair([0, 1]));
        let sample = layout.pairs().find(|[first, second]| first != second).or(split);
        let sample = sample.or_else(|| layout.pairs().next())?;
        Some(Answer::new(Setting::Separator(separator.clone()), sample))
    }));
    let separator: Separator = guess.taken(given.separator.as_ref());

    let doubtful_line = lines.doubtful_quote(&separator);
    let guess = if doubtful_line.is_some() { Guess::or(false, true) } else { Guess::sure(true) };
    questions.extend(guess.question(given.multiline.as_ref(), |&multiline| {
        let table = lines.table(&separator, multiline, doubtful_line?);
        let row = table.rows.iter().find(|row| Some(row.line) == doubtful_line)?;
        let (_, first) = row.cells().next()?;
        let (_, last) = row.cells().last()?;
        Some(Answer::new(Setting::Multiline(multiline), [first, last]))
    }));
    lines.table(&separator, guess.taken(given.multiline.as_ref()), usize::MAX)
}

fn layout<'a>(table: &'a Table, given: &Reading) -> Layout<'a> {
    let (titles, rows) = table.rows.split_at(guess::start(table));
    let heading_guess = guess::heading(rows, table.is_grid);
    let part = |has_heading: bool| match rows.split_first() {
        Some((first, rest)) if has_heading => (Some(first), rest),
        _ => (None, rows),
    };
    let (heading, body) = part(heading_guess.taken(given.heading.as_ref()));
    let columns_guess = guess::columns(heading, body);
    let columns = columns_guess.taken(given.columns.as_ref());

    let mut questions = Vec::new();
    questions.extend(heading_guess.question(given.heading.as_ref(), |&has_heading| {
        let (_, body) = part(has_heading);
        Some(Answer::new(
            Setting::Heading(has_heading),
            pairs_in(body, columns.tables()[0]).next()?,
        ))
    }));
    questions.extend(columns_guess.question(given.columns.as_ref(), |columns| {
        let sample = pairs_in(body, *columns.tables().last()?).next()?;
        Some(Answer::new(Setting::Columns(columns.clone()), sample))
    }));
    Layout { titles, heading, body, columns, questions }
}

impl<'a> Layout<'a> {
    fn pairs(&self) -> impl Iterator<Item = [&'a str; 2]> {
        pairs_in(self.body, self.columns.tables()[0])
    }
}

fn pairs_in(rows: &[Row], sides: [usize; 2]) -> impl Iterator<Item = [&str; 2]> {
    let rows = rows.iter().filter(|row| row.is_content() || row.kind == RowKind::Heading);
    rows.filter_map(move |row| row.pair(sides))
}
