//! The grid and the tries.

use std::{fmt, str::FromStr};

const MAX_TRIES: u16 = 999;

/// Why no game can be played under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum RulesError {
    #[error("write a grid as rows x columns, from 2x2 to 8x8")]
    NotAGrid,
    #[error("a grid runs from 2x2 to 8x8, not {rows}x{columns}")]
    GridSize { rows: u8, columns: u8 },
    #[error(
        "{rows}x{columns} is an odd number of cards, so one has no partner: \
         make the rows or the columns even"
    )]
    OddGrid { rows: u8, columns: u8 },
    #[error("{pairs} pairs need {pairs} to 999 tries, or no limit, not {tries}")]
    Tries { pairs: u8, tries: u16 },
}

/// Rows and columns that hold an even number of cards, written as `5x6`, the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    rows: u8,
    columns: u8,
}

impl Grid {
    /// A grid from 2 × 2 to 8 × 8.
    pub fn new(rows: u8, columns: u8) -> Result<Self, RulesError> {
        if !(2..=8).contains(&rows) || !(2..=8).contains(&columns) {
            Err(RulesError::GridSize { rows, columns })
        } else if rows * columns % 2 == 1 {
            Err(RulesError::OddGrid { rows, columns })
        } else {
            Ok(Self { rows, columns })
        }
    }

    /// The grid with the most cards, and of those the squarest, for so many pairs at most.
    pub(crate) fn largest_for(pairs: usize) -> Option<Self> {
        let grids = (2..=8)
            .flat_map(|rows| (rows..=8).filter_map(move |columns| Self::new(rows, columns).ok()));
        grids
            .filter(|grid| usize::from(grid.pairs()) <= pairs)
            .max_by_key(|grid| (grid.pairs(), grid.rows))
    }

    /// Works as `largest_for`, but never gives a strip such as 2 × 7, whose cards would be tiny.
    pub(crate) fn best_for(pairs: usize) -> Option<Self> {
        let grid = Self::largest_for(pairs)?;
        if grid.columns > 3 * grid.rows { Self::best_for(pairs - 1) } else { Some(grid) }
    }

    /// The number of rows.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of cards in a row.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// Half the number of cards.
    pub fn pairs(self) -> u8 {
        self.rows * self.columns / 2
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self { rows: 5, columns: 6 }
    }
}

impl FromStr for Grid {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(RulesError::NotAGrid)?;
        let side = |text: &str| text.trim().parse().map_err(|_| RulesError::NotAGrid);
        Self::new(side(rows)?, side(columns)?)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A grid and a number of tries. The default is the classic game: 5 × 6 with 50 tries.
///
/// ```
/// use pegs_and_pairs::card_match::Rules;
///
/// let rules = Rules::new("2x3".parse()?);
/// assert_eq!(rules.tries(), Some(10));
/// assert!(rules.with_tries(Some(2)).is_err());
/// # Ok::<(), pegs_and_pairs::card_match::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    grid: Grid,
    tries: Option<u16>,
}

impl Rules {
    /// This grid with the usual tries: 10 × pairs / 3, rounded up.
    pub fn new(grid: Grid) -> Self {
        Self { grid, tries: Some(Self::usual_tries(grid.pairs())) }
    }

    pub(crate) fn usual_tries(pairs: u8) -> u16 {
        (10 * u16::from(pairs)).div_ceil(3)
    }

    /// The same grid with these tries, from the number of pairs to 999; `None` is no limit.
    pub fn with_tries(self, tries: Option<u16>) -> Result<Self, RulesError> {
        let pairs = self.grid.pairs();
        match tries {
            Some(tries) if !(pairs.into()..=MAX_TRIES).contains(&tries) => {
                Err(RulesError::Tries { pairs, tries })
            }
            _ => Ok(Self { tries, ..self }),
        }
    }

    /// The grid.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The tries allowed; `None` is no limit.
    pub fn tries(self) -> Option<u16> {
        self.tries
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Grid::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_and_tries_have_their_limits() {
        for (grid, tries) in [("2x2", 7), ("2 × 3", 10), ("5X6", 50), ("8x8", 107)] {
            assert_eq!(Rules::new(grid.parse().unwrap()).tries(), Some(tries));
        }
        assert_eq!(Grid::new(5, 5), Err(RulesError::OddGrid { rows: 5, columns: 5 }));
        assert_eq!(Grid::new(1, 2), Err(RulesError::GridSize { rows: 1, columns: 2 }));
        assert_eq!(Grid::new(200, 200), Err(RulesError::GridSize { rows: 200, columns: 200 }));
        let allowed = |tries| Rules::default().with_tries(Some(tries)).is_ok();
        assert_eq!([14, 15, 999, 1000].map(allowed), [false, true, true, false]);
    }
}
