//! How a list is to be read. What the user has not set is guessed.

use std::{fmt, str::FromStr};

use encoding_rs::Encoding;

use super::Side;

/// Cells further to the right are not read.
pub const MOST_COLUMNS: usize = 256;

/// Each `None` is guessed from what the file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<String>,
    pub separator: Option<Separator>,
    /// Whether a cell in quotation marks may run over several lines.
    pub multiline: Option<bool>,
    pub heading: Option<bool>,
    pub columns: Option<Columns>,
    /// The columns of a pair's reading, and of its note.
    pub reading: Option<ColumnList>,
    pub note: Option<ColumnList>,
}

/// One part of a reading. It is displayed as the flag that sets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Encoding(&'static Encoding),
    Sheet(String),
    Separator(Separator),
    Multiline(bool),
    Heading(bool),
    Columns(Columns),
}

/// What stands between the two sides of a pair in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    /// "-" stands for any dash, and two spaces for two or more.
    Text(String),
    Newline,
    /// Each line is a single word.
    None,
}

/// For each table, the columns of a pair's two sides, from 0. Single words have one column twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(Vec<[usize; 2]>);

/// Columns, from 0, whose cells are joined into one text. There may be none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ColumnList(pub Vec<usize>);

impl Reading {
    /// Another sheet or separator gives another table, so its heading and columns are guessed anew.
    #[must_use]
    pub fn with(&self, setting: Setting) -> Self {
        let same_table = self.clone();
        let new_table =
            Self { heading: None, columns: None, reading: None, note: None, ..self.clone() };
        match setting {
            Setting::Encoding(encoding) => Self { encoding: Some(encoding), ..same_table },
            Setting::Sheet(sheet) => Self { sheet: Some(sheet), ..new_table },
            Setting::Separator(separator) => Self { separator: Some(separator), ..new_table },
            Setting::Multiline(multiline) => Self { multiline: Some(multiline), ..same_table },
            Setting::Heading(heading) => Self { heading: Some(heading), ..same_table },
            Setting::Columns(columns) => Self { columns: Some(columns), ..same_table },
        }
    }
}

impl Separator {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Columns {
    pub fn pair(first: usize, second: usize) -> Self {
        Self(vec![[first, second]])
    }

    /// `None` if there are no tables.
    pub fn side_by_side(tables: Vec<[usize; 2]>) -> Option<Self> {
        (!tables.is_empty()).then_some(Self(tables))
    }

    pub fn tables(&self) -> &[[usize; 2]] {
        &self.0
    }

    /// 0 or 1, if the column is used.
    pub fn side_of(&self, column: usize) -> Option<usize> {
        self.0.iter().find_map(|table| table.iter().position(|&own| own == column))
    }

    /// Makes this column this side. If it was the other side, the two change places.
    #[must_use]
    pub fn with(&self, column: usize, side: Side) -> Self {
        let mut sides = self.0[0];
        let (own, other) = (side as usize, side.other() as usize);
        if sides[other] == column {
            sides[other] = sides[own];
        }
        sides[own] = column;
        Self(vec![sides])
    }

    /// Without this column, the other side's words are single ones.
    #[must_use]
    pub fn without(&self, column: usize) -> Self {
        let others: Vec<_> =
            self.0.iter().copied().filter(|table| !table.contains(&column)).collect();
        let [first, second] = self.0[0];
        let left = if first == column { second } else { first };
        Self::side_by_side(others).unwrap_or(Self::pair(left, left))
    }
}

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "tab" | "\\t" => Ok(Self::text("\t")),
            "newline" | "\\n" | "\n" => Ok(Self::Newline),
            "none" => Ok(Self::None),
            _ if text.is_empty() || text.contains('\n') => {
                Err("give the text that stands between the two sides, or tab, newline or none")
            }
            _ => Ok(Self::text(text)),
        }
    }
}

impl FromStr for ColumnList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "none" {
            return Ok(Self::default());
        }
        let column = |number: &str| {
            let column = number.trim().parse::<usize>().ok()?.checked_sub(1)?;
            (column < MOST_COLUMNS).then_some(column)
        };
        let columns: Option<Vec<usize>> = text.split(',').map(column).collect();
        columns
            .map(Self)
            .ok_or(format!("give columns as numbers from 1 to {MOST_COLUMNS}, or none"))
    }
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<ColumnList>().unwrap_or_default().0[..] {
            [only] => Ok(Self::pair(only, only)),
            ref all @ [_, ..] if all.len() % 2 == 0 => Ok(Self(all.as_chunks().0.to_vec())),
            _ => Err(format!(
                "give one column, or two for each table, as numbers from 1 to {MOST_COLUMNS}: 1,3"
            )),
        }
    }
}

impl fmt::Display for ColumnList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<String> = self.0.iter().map(|column| (column + 1).to_string()).collect();
        if numbers.is_empty() { f.write_str("none") } else { f.write_str(&numbers.join(",")) }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut columns = self.0.as_flattened().to_vec();
        if let [first, second] = columns[..]
            && first == second
        {
            columns.pop();
        }
        ColumnList(columns).fmt(f)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let answer = |yes: &bool| if *yes { "yes" } else { "no" };
        match self {
            Self::Encoding(encoding) => write!(f, "--encoding {}", encoding.name().to_lowercase()),
            Self::Sheet(name) => write!(f, "--sheet \"{name}\""),
            Self::Separator(Separator::Text(text)) if text == "\t" => write!(f, "--separator tab"),
            Self::Separator(Separator::Text(text)) => write!(f, "--separator \"{text}\""),
            Self::Separator(Separator::Newline) => write!(f, "--separator newline"),
            Self::Separator(Separator::None) => write!(f, "--separator none"),
            Self::Multiline(yes) => write!(f, "--multiline {}", answer(yes)),
            Self::Heading(yes) => write!(f, "--heading {}", answer(yes)),
            Self::Columns(columns) => write!(f, "--columns {columns}"),
        }
    }
}
