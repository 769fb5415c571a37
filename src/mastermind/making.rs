//! The other way round: the player makes the code, and marks the computer's guesses.

use super::{Code, Draft, Mark, Marks, Refusal, Row, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MakingEnd {
    Broken,
    /// The board is full, and the code was not found.
    Held,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Making {
    rules: Rules,
    /// The code while it is being set.
    setting: Option<Draft>,
    /// `None` if the player keeps the code in their head.
    secret: Option<Code>,
    rows: Vec<Row>,
    /// The computer's next guess. It has one only if the rows agree with each other.
    guess: Option<Code>,
    /// The row being corrected, if not the next one.
    correcting: Option<usize>,
    marks: Vec<Mark>,
}

impl Making {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            setting: Some(Draft::new(rules)),
            secret: None,
            rows: Vec::new(),
            guess: None,
            correcting: None,
            marks: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn setting(&self) -> Option<&Draft> {
        self.setting.as_ref()
    }

    pub fn setting_mut(&mut self) -> Option<&mut Draft> {
        self.setting.as_mut()
    }

    pub fn secret(&self) -> Option<Code> {
        self.secret
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn next_guess(&self) -> Option<Code> {
        self.guess
    }

    pub fn correcting(&self) -> Option<usize> {
        self.correcting
    }

    /// The marks given so far to the row in hand.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn has_moves(&self) -> bool {
        self.setting.as_ref().is_none_or(Draft::has_pegs)
    }

    /// Takes the row being built as the code. An empty one leaves it in the player's head.
    pub fn set_code(&mut self) -> Result<(), Refusal> {
        if let Some(draft) = &mut self.setting {
            self.secret = draft.has_pegs().then(|| draft.finish()).transpose()?;
            self.setting = None;
        }
        Ok(())
    }

    pub fn awaits_computer(&self) -> bool {
        self.setting.is_none() && self.guess.is_none() && self.end().is_none()
    }

    pub fn take_guess(&mut self, guess: Code) {
        if self.awaits_computer() && self.rules.check(guess).is_ok() {
            self.guess = Some(guess);
        }
    }

    /// The row that marks go to, with its place.
    pub fn in_hand(&self) -> Option<(usize, Row)> {
        let (place, guess) = match self.correcting {
            _ if self.end().is_some() => return None,
            Some(place) => (place, self.rows[place].guess),
            None => (self.rows.len(), self.guess?),
        };
        let mut marks = self.marks.clone();
        marks.resize(self.rules.holes().into(), Mark::Empty);
        Some((place, Row { guess, marks: Marks::given(&marks, self.rules.marking()) }))
    }

    pub fn add_mark(&mut self, mark: Mark) {
        if self.in_hand().is_some() && self.marks.len() < self.rules.holes().into() {
            self.marks.push(mark);
        }
    }

    pub fn erase_mark(&mut self) {
        self.marks.pop();
    }

    /// Gives the true marks, if the code was set.
    pub fn mark_truly(&mut self) {
        if let Some((secret, (_, row))) = self.secret.zip(self.in_hand()) {
            self.marks = self.rules.marks(secret, row.guess).as_slice().to_vec();
        }
    }

    /// Puts the true marks in the place of wrong ones, if the code was set. Returns the wrong ones.
    pub fn mend_marks(&mut self) -> Option<Marks> {
        let (secret, (_, row)) = self.secret.zip(self.in_hand())?;
        if row.marks == self.rules.marks(secret, row.guess) {
            return None;
        }
        self.mark_truly();
        Some(row.marks)
    }

    /// Takes up a played row to mark it afresh; any later place goes back to the next guess.
    pub fn correct(&mut self, row: usize) {
        if self.end().is_none() {
            self.correcting = (row < self.rows.len()).then_some(row);
            self.marks.clear();
        }
    }

    /// Plays the row in hand, and returns its place.
    pub fn submit(&mut self) -> Option<usize> {
        let (place, row) = self.in_hand()?;
        match self.rows.get_mut(place) {
            Some(old) => *old = row,
            None => self.rows.push(row),
        }
        if row.marks.black() == self.rules.holes() {
            self.rows.truncate(place + 1);
        }
        self.guess = None;
        self.correcting = None;
        self.marks.clear();
        Some(place)
    }

    pub fn end(&self) -> Option<MakingEnd> {
        let last = self.rows.last()?;
        let is_code =
            self.rows.iter().all(|row| self.rules.marks(last.guess, row.guess) == row.marks);
        let full = self.rows.len() >= self.rules.rounds().into() && self.guess.is_some();
        if is_code { Some(MakingEnd::Broken) } else { full.then_some(MakingEnd::Held) }
    }

    /// Returns the game after these rows, if its rules allow them.
    pub fn with_rows(mut self, rows: Vec<Row>) -> Option<Self> {
        let sound = |row: &Row| {
            self.rules.check(row.guess).is_ok()
                && row.marks.as_slice().len() == usize::from(self.rules.holes())
        };
        let fits = rows.len() <= self.rules.rounds().into() && rows.iter().all(sound);
        self.rows = rows;
        (fits && (self.setting.is_none() || self.rows.is_empty())).then_some(self)
    }
}
