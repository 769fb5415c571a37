//! The size of the board and the four choices that apply to it.

use super::{Code, CodeError, Colour, Marking, Marks, Row, Scoring};
use crate::rng::{Rng, Stream};

/// A named board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 3 holes, 6 colours, 12 rounds.
    Easy,
    /// 4 holes, 6 colours, 12 rounds.
    #[default]
    Normal,
    /// 5 holes, 8 colours, 14 rounds.
    Hard,
    /// The game's older form: 4 holes, 10 digits with no repeats, 12 rounds.
    BullsAndCows,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::BullsAndCows];

    /// Holes, colours and rounds.
    fn board(self) -> (u8, u8, u8) {
        match self {
            Self::Easy => (3, 6, 12),
            Self::Normal => (4, 6, 12),
            Self::Hard => (5, 8, 14),
            Self::BullsAndCows => (4, 10, 12),
        }
    }
}

/// Rules as somebody chose them, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setup {
    pub holes: u8,
    pub colours: u8,
    pub rounds: u8,
    pub scoring: Scoring,
    pub marking: Marking,
    pub repeats: bool,
    pub strict: bool,
}

impl Setup {
    /// The same four choices on a level's board. The ban on repeats comes and goes with Bulls and Cows.
    pub fn at(self, level: Level) -> Self {
        let (holes, colours, rounds) = level.board();
        let repeats = level != Level::BullsAndCows && (self.repeats || self.has_digits());
        Self { holes, colours, rounds, repeats, ..self }
    }

    /// Bulls and Cows is played with digits, whatever its number of rounds.
    pub fn has_digits(self) -> bool {
        (self.holes, self.colours, self.repeats) == (4, 10, false)
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| self.at(level) == self)
    }

    pub fn check(self) -> Result<Rules, RulesError> {
        let Self { holes, colours, rounds, repeats, .. } = self;
        if !(1..=10).contains(&holes) {
            Err(RulesError::Holes(holes))
        } else if !(2..=10).contains(&colours) {
            Err(RulesError::Colours(colours))
        } else if !(1..=50).contains(&rounds) {
            Err(RulesError::Rounds(rounds))
        } else if colours > 8 && holes > 6 {
            Err(RulesError::TooManyColours { holes, colours })
        } else if !repeats && colours < holes {
            Err(RulesError::TooFewColours { holes, colours })
        } else {
            Ok(Rules(self))
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        let (holes, colours, rounds) = Level::default().board();
        Self {
            holes,
            colours,
            rounds,
            scoring: Scoring::default(),
            marking: Marking::default(),
            repeats: true,
            strict: false,
        }
    }
}

/// Rules under which a game can be played. The default is Normal, with Classic scoring,
/// counted marks and repeats.
///
/// ```
/// use pegs_and_pairs::mastermind::{Level, Rules, Scoring};
///
/// let rules = Rules::new(4, 6, 12)?.with_scoring(Scoring::ExtraHard);
/// assert_eq!(rules.level(), Some(Level::Normal));
/// assert!(Rules::new(7, 6, 12)?.without_repeats().is_err());
/// # Ok::<(), pegs_and_pairs::mastermind::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(Setup);

/// Why no game can be played under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum RulesError {
    #[error("a board has 1 to 10 holes, not {0}")]
    Holes(u8),
    #[error("a board has 2 to 10 colours, not {0}")]
    Colours(u8),
    #[error("a board has 1 to 50 rounds, not {0}")]
    Rounds(u8),
    #[error(
        "{holes} holes without repeats need at least {holes} colours, not {colours}: \
         allow repeats or use fewer holes"
    )]
    TooFewColours { holes: u8, colours: u8 },
    #[error("{colours} colours fit up to 6 holes, not {holes}: use 8 colours or fewer holes")]
    TooManyColours { holes: u8, colours: u8 },
}

impl From<Level> for Rules {
    fn from(level: Level) -> Self {
        Self(Setup::default().at(level))
    }
}

impl Rules {
    /// A board of 1–10 holes, 2–10 colours and 1–50 rounds, with the default choices. With more
    /// than 8 colours it has up to 6 holes.
    pub fn new(holes: u8, colours: u8, rounds: u8) -> Result<Self, RulesError> {
        Setup { holes, colours, rounds, ..Setup::default() }.check()
    }

    /// The same rules with this scoring.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self(Setup { scoring, ..self.0 })
    }

    /// The same rules with marks shown in this way.
    #[must_use]
    pub fn with_marking(self, marking: Marking) -> Self {
        Self(Setup { marking, ..self.0 })
    }

    /// The same rules, but neither secret nor guess may repeat a colour.
    pub fn without_repeats(self) -> Result<Self, RulesError> {
        Setup { repeats: false, ..self.0 }.check()
    }

    /// The same rules, in which a guess that earlier marks rule out is refused, or not.
    #[must_use]
    pub fn with_strict(self, strict: bool) -> Self {
        Self(Setup { strict, ..self.0 })
    }

    /// The number of pegs in a code.
    pub fn holes(self) -> u8 {
        self.0.holes
    }

    /// The number of colours in use.
    pub fn colours(self) -> u8 {
        self.0.colours
    }

    /// The number of guesses allowed.
    pub fn rounds(self) -> u8 {
        self.0.rounds
    }

    /// Which pegs earn white.
    pub fn scoring(self) -> Scoring {
        self.0.scoring
    }

    /// How marks are shown.
    pub fn marking(self) -> Marking {
        self.0.marking
    }

    /// Whether a code may repeat a colour.
    pub fn repeats(self) -> bool {
        self.0.repeats
    }

    /// Whether a guess that earlier marks rule out is refused.
    pub fn is_strict(self) -> bool {
        self.0.strict
    }

    /// The level with this board, or `None` for a custom one.
    pub fn level(self) -> Option<Level> {
        self.0.level()
    }

    pub(crate) fn has_digits(self) -> bool {
        self.0.has_digits()
    }

    pub(crate) fn setup(self) -> Setup {
        self.0
    }

    /// Whether `code` may be a secret or a guess.
    pub fn check(self, code: Code) -> Result<(), CodeError> {
        let Setup { holes, colours, repeats, .. } = self.0;
        let pegs = code.pegs();
        if pegs.len() != usize::from(holes) {
            return Err(CodeError::WrongLength { holes, pegs: pegs.len() as u8 });
        }
        for (hole, peg) in pegs.iter().enumerate() {
            let key = peg.key();
            if key > colours {
                return Err(CodeError::ColourNotInUse { colours, key });
            }
            if !repeats && pegs[..hole].contains(peg) {
                return Err(CodeError::Repeat { key });
            }
        }
        Ok(())
    }

    /// The marks that a player sees for `guess`.
    pub fn marks(self, secret: Code, guess: Code) -> Marks {
        self.scoring().marks(secret, guess).shown(self.marking())
    }

    /// The first row, from 0, that would have other marks if `code` were the secret.
    pub(crate) fn ruling_out(self, code: Code, rows: &[Row]) -> Option<usize> {
        rows.iter().position(|row| self.marks(code, row.guess) != row.marks)
    }

    /// The secret of a series' `game`, counted from 0. It is the same in every release,
    /// and of the rules only holes, colours and repeats have a part in it.
    pub fn secret(self, seed: u64, game: u8) -> Code {
        let mut rng = Rng::new(seed, Stream::Secret(game));
        let mut colours: Vec<Colour> = Colour::first(self.colours()).collect();
        if self.repeats() {
            Code::from_fn(self.holes(), |_| colours[rng.below(colours.len())])
        } else {
            let drawn = rng.draw(&mut colours, self.holes().into());
            Code::from_fn(self.holes(), |hole| drawn[hole])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::assert_uniform;

    #[test]
    fn the_levels_have_their_boards() {
        for (level, board) in
            [(Level::Easy, (6, 3, 12)), (Level::Normal, (6, 4, 12)), (Level::Hard, (8, 5, 14))]
        {
            let rules = Rules::from(level);
            assert_eq!((rules.colours(), rules.holes(), rules.rounds()), board);
            assert_eq!(Rules::new(board.1, board.0, board.2).unwrap().level(), Some(level));
        }
        assert_eq!(Rules::new(4, 6, 11).unwrap().level(), None);
    }

    #[test]
    fn bulls_and_cows_is_ten_colours_with_no_repeats() {
        let with_repeats = Rules::new(4, 10, 12).unwrap();
        assert_eq!(with_repeats.level(), None);
        assert_eq!(with_repeats.without_repeats(), Ok(Level::BullsAndCows.into()));
        assert_eq!(Rules::from(Level::BullsAndCows).level(), Some(Level::BullsAndCows));
    }

    #[test]
    fn the_tenth_colour_is_written_as_0_and_sorts_last() {
        let [tenth, ninth]: [Code; 2] = ["1230", "1239"].map(|text| text.parse().unwrap());
        assert_eq!((tenth.pegs()[3].key(), tenth.to_string()), (10, "1230".into()));
        assert!(ninth < tenth);
        let fault = Rules::new(4, 9, 12).unwrap().check(tenth).unwrap_err();
        assert_eq!(fault.to_string(), "the board has the colours 1 to 9, and not 0");
    }

    #[test]
    fn impossible_rules_are_refused() {
        assert!(Rules::new(1, 2, 1).is_ok() && Rules::new(10, 8, 50).is_ok());
        assert_eq!(Rules::new(0, 6, 12), Err(RulesError::Holes(0)));
        assert_eq!(Rules::new(11, 6, 12), Err(RulesError::Holes(11)));
        assert_eq!(Rules::new(4, 1, 12), Err(RulesError::Colours(1)));
        assert_eq!(Rules::new(4, 11, 12), Err(RulesError::Colours(11)));
        assert!(Rules::new(6, 10, 12).is_ok());
        assert_eq!(Rules::new(7, 9, 12), Err(RulesError::TooManyColours { holes: 7, colours: 9 }));
        assert_eq!(Rules::new(4, 6, 0), Err(RulesError::Rounds(0)));
        assert_eq!(Rules::new(4, 6, 51), Err(RulesError::Rounds(51)));
        assert!(Rules::new(6, 6, 12).unwrap().without_repeats().is_ok());
        let fault = RulesError::TooFewColours { holes: 7, colours: 6 };
        assert_eq!(Rules::new(7, 6, 12).unwrap().without_repeats(), Err(fault));
    }

    /// A seed gives the same secrets in every release. Never change a golden value.
    #[test]
    fn golden_secrets() {
        let largest = Rules::new(10, 8, 50).unwrap();
        let no_repeats = Rules::from(Level::Hard).without_repeats().unwrap();
        for (rules, seed, secrets) in [
            (Rules::default(), 0, ["4331", "3413", "1542"]),
            (Rules::default(), 42, ["3161", "3446", "2352"]),
            (no_repeats, 42, ["78246", "54631", "67258"]),
            (largest, u64::MAX, ["3876667665", "6626782385", "7352283483"]),
        ] {
            assert_eq!([0, 1, 98].map(|game| rules.secret(seed, game).to_string()), secrets);
        }
    }

    #[test]
    fn a_secret_depends_on_no_other_rule() {
        let other = Rules::new(4, 6, 3).unwrap().with_scoring(Scoring::ExtraHard);
        let other = other.with_marking(Marking::ByPosition);
        assert!((0..100).all(|seed| other.secret(seed, 2) == Rules::default().secret(seed, 2)));
    }

    #[test]
    fn secrets_are_uniform() {
        assert_uniform(1296, |seed| Rules::default().secret(seed, 0));
        assert_uniform(360, |seed| Rules::default().without_repeats().unwrap().secret(seed, 0));
        // A game tells nothing of the next one, nor of the next seed's.
        let small = Rules::new(2, 4, 1).unwrap();
        assert_uniform(256, |seed| (small.secret(seed, 0), small.secret(seed, 1)));
        assert_uniform(256, |seed| (small.secret(seed, 1), small.secret(seed + 1, 0)));
    }
}
