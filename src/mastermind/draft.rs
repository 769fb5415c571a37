//! The row being built.

use super::{Code, Colour, Row, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hole {
    #[default]
    Empty,
    Peg(Colour),
    /// The peg stays until it is freed, into the next row too.
    Locked(Colour),
}

impl Hole {
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Empty => None,
            Self::Peg(colour) | Self::Locked(colour) => Some(colour),
        }
    }

    pub fn is_locked(self) -> bool {
        matches!(self, Self::Locked(_))
    }
}

/// Why the row stays as it was. Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchHole,
    ColourNotInUse,
    Locked(usize),
    NothingToLock(usize),
    EmptyHole(usize),
    /// Under strict rules, by this row.
    RuledOut(usize),
}

/// A row that always keeps the rules, but for its empty holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    holes: Vec<Hole>,
    cursor: usize,
    recall: Option<Recall>,
}

/// A walk through the earlier guesses, as through a shell's history.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Recall {
    row: usize,
    /// The row from before the walk, which comes back at its end.
    own: Vec<Hole>,
}

impl Draft {
    pub fn new(rules: Rules) -> Self {
        Self { rules, holes: vec![Hole::Empty; rules.holes().into()], cursor: 0, recall: None }
    }

    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }

    /// The hole that the next peg goes into.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn choose(&mut self, hole: usize) -> Result<(), Refusal> {
        self.holes.get(hole).ok_or(Refusal::NoSuchHole)?;
        self.cursor = hole;
        Ok(())
    }

    /// Puts a peg into `hole` and moves on to the next free hole, if there is one. With no
    /// repeats, a colour that is in the row already changes places with what `hole` held.
    pub fn place(&mut self, hole: usize, colour: Colour) -> Result<(), Refusal> {
        let held = *self.holes.get(hole).ok_or(Refusal::NoSuchHole)?;
        if colour.key() > self.rules.colours() {
            return Err(Refusal::ColourNotInUse);
        }
        if held.is_locked() {
            return Err(Refusal::Locked(hole));
        }
        if let Some(other) = self.forbidden_twin(colour) {
            if self.holes[other].is_locked() {
                return Err(Refusal::Locked(other));
            }
            self.holes[other] = held;
        }
        self.holes[hole] = Hole::Peg(colour);
        // A peg that changed places may have left a gap behind.
        let gap = self.first_empty().filter(|_| !self.rules.repeats());
        self.cursor = self.free_from(hole + 1).or(gap).unwrap_or(hole);
        self.recall = None;
        Ok(())
    }

    /// Empties the chosen hole, or else the nearest one to its left that holds a free peg.
    pub fn erase(&mut self) -> Result<(), Refusal> {
        let holds_peg = |hole: &Hole| matches!(hole, Hole::Peg(_));
        match self.holes[..=self.cursor].iter().rposition(holds_peg) {
            Some(hole) => {
                self.holes[hole] = Hole::Empty;
                self.cursor = hole;
                self.recall = None;
                Ok(())
            }
            None if self.holes[self.cursor].is_locked() => Err(Refusal::Locked(self.cursor)),
            None => Ok(()),
        }
    }

    pub fn toggle_lock(&mut self, hole: usize) -> Result<(), Refusal> {
        let held = self.holes.get_mut(hole).ok_or(Refusal::NoSuchHole)?;
        *held = match *held {
            Hole::Empty => return Err(Refusal::NothingToLock(hole)),
            Hole::Peg(colour) => Hole::Locked(colour),
            Hole::Locked(colour) => Hole::Peg(colour),
        };
        self.recall = None;
        Ok(())
    }

    /// Copies one of the played `rows`. Locked pegs stay, and a hole whose peg would
    /// be a forbidden repeat of one is left empty.
    pub fn copy(&mut self, rows: &[Row], row: usize) {
        let Some(played) = rows.get(row) else { return };
        let own = self.recall.take().map_or_else(|| self.holes.clone(), |recall| recall.own);
        self.clear();
        for (hole, &colour) in played.guess.pegs().iter().enumerate() {
            if !self.holes[hole].is_locked() && self.forbidden_twin(colour).is_none() {
                self.holes[hole] = Hole::Peg(colour);
            }
        }
        self.recall = Some(Recall { row, own });
    }

    /// Makes the row this code, freeing any locked peg that differs.
    pub fn fill(&mut self, code: Code) {
        for (hole, &colour) in self.holes.iter_mut().zip(code.pegs()) {
            if *hole != Hole::Locked(colour) {
                *hole = Hole::Peg(colour);
            }
        }
        self.recall = None;
    }

    pub fn has_pegs(&self) -> bool {
        self.holes.iter().any(|&hole| hole != Hole::Empty)
    }

    pub fn copy_older(&mut self, rows: &[Row]) {
        if let Some(row) = self.copied_row().unwrap_or(rows.len()).checked_sub(1) {
            self.copy(rows, row);
        }
    }

    pub fn copy_newer(&mut self, rows: &[Row]) {
        if let Some(recall) = self.recall.take_if(|recall| recall.row + 1 >= rows.len()) {
            self.holes = recall.own;
            self.cursor = self.first_empty().unwrap_or(self.cursor);
        } else if let Some(row) = self.copied_row() {
            self.copy(rows, row + 1);
        }
    }

    /// The played row that this one is an untouched copy of.
    pub fn copied_row(&self) -> Option<usize> {
        self.recall.as_ref().map(|recall| recall.row)
    }

    /// The guess, once every hole is filled.
    pub fn code(&self) -> Result<Code, Refusal> {
        let peg = |(index, hole): (usize, &Hole)| hole.colour().ok_or(Refusal::EmptyHole(index));
        let pegs: Vec<Colour> = self.holes.iter().enumerate().map(peg).collect::<Result<_, _>>()?;
        Ok(Code::from_fn(self.rules.holes(), |hole| pegs[hole]))
    }

    /// As `code`, and an empty hole is chosen, so that the next peg fills it.
    pub fn finish(&mut self) -> Result<Code, Refusal> {
        self.cursor = self.first_empty().unwrap_or(self.cursor);
        self.code()
    }

    /// Starts the next row, with only the locked pegs in it.
    pub fn clear(&mut self) {
        for hole in self.holes.iter_mut().filter(|hole| !hole.is_locked()) {
            *hole = Hole::Empty;
        }
        self.cursor = self.free_from(0).unwrap_or(0);
        self.recall = None;
    }

    fn first_empty(&self) -> Option<usize> {
        self.holes.iter().position(|&hole| hole == Hole::Empty)
    }

    fn free_from(&self, start: usize) -> Option<usize> {
        (start..self.holes.len()).find(|&hole| !self.holes[hole].is_locked())
    }

    /// The hole that has this colour, if the rules allow no second peg of it.
    fn forbidden_twin(&self, colour: Colour) -> Option<usize> {
        let twin = self.holes.iter().position(|hole| hole.colour() == Some(colour));
        twin.filter(|_| !self.rules.repeats())
    }
}
