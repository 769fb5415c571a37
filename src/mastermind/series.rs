//! Several games under one set of rules, all dealt from one seed.

use super::{Draft, Game, GuessError, Notes, Outcome, Refusal, Row, Rules};

/// 1 to 99 games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeriesLength(u8);

impl SeriesLength {
    pub const ONE: Self = Self(1);

    pub fn new(games: u8) -> Option<Self> {
        (1..=99).contains(&games).then_some(Self(games))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl Default for SeriesLength {
    fn default() -> Self {
        Self::ONE
    }
}

/// A finished game's line in the summary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub outcome: Outcome,
    pub rounds: u8,
}

/// Where the secrets of a series come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Secrets {
    seed: u64,
    skip: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// `None` for a single game whose secret is given.
    secrets: Option<Secrets>,
    length: SeriesLength,
    earlier: Vec<GameResult>,
    game: Game,
    draft: Draft,
    pub notes: Notes,
}

impl Series {
    /// Begins with the secret that comes after the first `skip` of the seed's.
    pub fn new(rules: Rules, length: SeriesLength, seed: u64, skip: u8) -> Self {
        let game = Game::dealt(rules, seed, skip);
        Self { secrets: Some(Secrets { seed, skip }), length, ..Self::of_one(game) }
    }

    pub fn of_one(game: Game) -> Self {
        let draft = Draft::new(game.rules());
        Self {
            secrets: None,
            length: SeriesLength::ONE,
            earlier: Vec::new(),
            game,
            draft,
            notes: Notes::default(),
        }
    }

    /// This series at a later point, if it is long enough to have one.
    pub fn resumed(self, earlier: Vec<GameResult>, game: Game, draft: Draft) -> Option<Self> {
        (earlier.len() < self.length.get().into()).then_some(Self { earlier, game, draft, ..self })
    }

    pub fn earlier(&self) -> &[GameResult] {
        &self.earlier
    }

    pub fn length(&self) -> SeriesLength {
        self.length
    }

    /// The game on the board, counted from 1.
    pub fn number(&self) -> u8 {
        self.earlier.len() as u8 + 1
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The row being built, and the played rows that it can copy.
    pub fn draft_mut(&mut self) -> (&mut Draft, &[Row]) {
        (&mut self.draft, self.game.rows())
    }

    /// Whether the row being built is the one just played.
    pub fn repeats_last_row(&self) -> bool {
        self.game.rows().last().is_some_and(|row| self.draft.code() == Ok(row.guess))
    }

    /// Plays the row being built.
    pub fn submit(&mut self) -> Result<(), Refusal> {
        match self.game.guess(self.draft.finish()?) {
            Ok(_) => self.draft.clear(),
            Err(GuessError::RuledOut { round }) => {
                // The next try is typed over this one.
                self.draft.choose(0)?;
                return Err(Refusal::RuledOut(round - 1));
            }
            Err(GuessError::GameOver | GuessError::Code(_)) => {}
        }
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.game.give_up();
    }

    /// Whether the last game has ended.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() && self.number() == self.length.get()
    }

    /// Whether this game has ended and is not the last.
    pub fn has_next(&self) -> bool {
        self.game.outcome().is_some() && !self.is_over()
    }

    /// Whether a peg of the next row, or a note, is on the board.
    pub fn row_is_begun(&self) -> bool {
        self.draft.has_pegs() || !self.notes.is_empty()
    }

    pub fn game_has_moves(&self) -> bool {
        !self.game.rows().is_empty() || self.row_is_begun()
    }

    /// Whether the series is begun and not over.
    pub fn in_progress(&self) -> bool {
        !self.is_over() && (self.game_has_moves() || self.results().next().is_some())
    }

    pub fn next_game(&mut self) {
        if self.has_next()
            && let Some(result) = self.result()
            && let Some(Secrets { seed, skip }) = self.secrets
        {
            self.game = Game::dealt(self.game.rules(), seed, skip.wrapping_add(self.number()));
            self.draft = Draft::new(self.game.rules());
            self.notes = Notes::default();
            self.earlier.push(result);
        }
    }

    /// The finished games, the one on the board included.
    pub fn results(&self) -> impl Iterator<Item = GameResult> + '_ {
        self.earlier.iter().copied().chain(self.result())
    }

    fn result(&self) -> Option<GameResult> {
        let rounds = self.game.rows().len() as u8;
        self.game.outcome().map(|outcome| GameResult { outcome, rounds })
    }
}
