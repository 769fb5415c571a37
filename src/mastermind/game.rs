//! One game: a secret and the guesses at it.

use super::{Code, CodeError, Marks, Rules};

/// A guess and the marks that the player saw for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// The pegs.
    pub guess: Code,
    /// Their marks, counted or by position as the rules say.
    pub marks: Marks,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A guess equalled the secret.
    Won,
    /// The board is full, or the player gave up.
    Lost,
}

/// Why a guess was not taken. No round is spent on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum GuessError {
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("round {round} rules this guess out, and the rules are strict")]
    RuledOut { round: usize },
}

/// A game of Mastermind, in progress or over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Code,
    rows: Vec<Row>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game with this secret, if the rules allow it.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.check(secret)?;
        Ok(Self { rules, secret, rows: Vec::new(), outcome: None })
    }

    pub(crate) fn dealt(rules: Rules, seed: u64, game: u8) -> Self {
        Self { rules, secret: rules.secret(seed, game), rows: Vec::new(), outcome: None }
    }

    /// Plays one round.
    pub fn guess(&mut self, guess: Code) -> Result<Marks, GuessError> {
        if self.outcome.is_some() {
            return Err(GuessError::GameOver);
        }
        self.rules.check(guess)?;
        if self.rules.is_strict()
            && let Some(row) = self.rules.ruling_out(guess, &self.rows)
        {
            return Err(GuessError::RuledOut { round: row + 1 });
        }
        let marks = self.rules.marks(self.secret, guess);
        self.rows.push(Row { guess, marks });
        if guess == self.secret {
            self.outcome = Some(Outcome::Won);
        } else if self.rows.len() == usize::from(self.rules.rounds()) {
            self.outcome = Some(Outcome::Lost);
        }
        Ok(marks)
    }

    /// Ends a game in progress as a loss.
    pub fn give_up(&mut self) {
        self.outcome.get_or_insert(Outcome::Lost);
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rounds played, the first one first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// `None` while the game is in progress.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The secret, once the game is over.
    pub fn revealed_secret(&self) -> Option<Code> {
        self.outcome.map(|_| self.secret)
    }

    pub(crate) fn secret(&self) -> Code {
        self.secret
    }

    /// The same game as it stood after so many rounds.
    pub(crate) fn first_rounds(&self, count: usize) -> Self {
        let is_open = |row: &&Row| row.guess != self.secret;
        let most = count.min(usize::from(self.rules.rounds()) - 1);
        Self {
            rows: self.rows.iter().take(most).take_while(is_open).copied().collect(),
            outcome: None,
            ..*self
        }
    }

    pub(crate) fn was_given_up(&self) -> bool {
        self.outcome == Some(Outcome::Lost) && self.rows.len() < self.rules.rounds().into()
    }

    /// The round being played, counted from 1, or the one in which the game ended.
    pub(crate) fn round(&self) -> usize {
        (self.rows.len() + usize::from(self.outcome.is_none())).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::code;

    #[test]
    fn a_wrong_guess_spends_no_round() {
        let mut game =
            Game::new(Rules::default().without_repeats().unwrap(), code("1234")).unwrap();
        for (guess, fault) in [
            ("123", CodeError::WrongLength { holes: 4, pegs: 3 }),
            ("1237", CodeError::ColourNotInUse { colours: 6, key: 7 }),
            ("1231", CodeError::Repeat { key: 1 }),
        ] {
            assert_eq!(game.guess(code(guess)), Err(fault.into()));
        }
        assert!(game.rows().is_empty());
        assert_eq!("12a4".parse::<Code>(), Err(CodeError::NotAColour('a')));
        assert_eq!("".parse::<Code>(), Err(CodeError::Length(0)));
        assert_eq!("11111111111".parse::<Code>(), Err(CodeError::Length(11)));
    }

    #[test]
    fn the_last_round_can_win_or_lose() {
        for (last, outcome) in [("1234", Outcome::Won), ("1235", Outcome::Lost)] {
            let mut game = Game::new(Rules::new(4, 6, 2).unwrap(), code("1234")).unwrap();
            game.guess(code("1111")).unwrap();
            assert_eq!((game.outcome(), game.revealed_secret()), (None, None));
            game.guess(code(last)).unwrap();
            game.give_up();
            assert_eq!(
                (game.outcome(), game.revealed_secret()),
                (Some(outcome), Some(code("1234")))
            );
            assert_eq!(game.guess(code("1234")), Err(GuessError::GameOver));
        }
    }
}
