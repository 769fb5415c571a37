//! The rules by which games are compared, in the statistics and the hall of fame.

use crate::{
    card_match,
    deal::{Choice, GameKind, ModeKind},
    mastermind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RuleSet {
    Mastermind(mastermind::Rules),
    CardMatch(ModeKind, card_match::Rules),
    Puzzle(mastermind::Grade),
}

impl RuleSet {
    pub fn of(choice: Choice) -> Self {
        match choice {
            Choice::Mastermind(choice) => Self::Mastermind(choice.rules),
            Choice::CardMatch(choice) => {
                Self::CardMatch(choice.mode.kind().counted_as(), choice.rules)
            }
            Choice::Puzzle(grade) => Self::Puzzle(grade),
        }
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Mastermind(_) => GameKind::Mastermind,
            Self::CardMatch(..) => GameKind::CardMatch,
            Self::Puzzle(_) => GameKind::Puzzle,
        }
    }

    /// The hall of fame has one table for a grid, whatever the mode and the tries.
    pub fn in_hall(self) -> Self {
        match self {
            Self::Mastermind(_) | Self::Puzzle(_) => self,
            Self::CardMatch(_, rules) => {
                Self::CardMatch(ModeKind::Solo, card_match::Rules::new(rules.grid()))
            }
        }
    }

    /// The lowest `Record::score` of a win.
    pub fn least_score(self) -> u32 {
        match self {
            Self::Mastermind(_) => 1,
            Self::Puzzle(_) => 0,
            Self::CardMatch(_, rules) => rules.grid().pairs().into(),
        }
    }
}
