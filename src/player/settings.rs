//! What a profile has chosen.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::deal::{BoardChoice, Choice, GameKind, GridChoice};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PegSigns {
    #[default]
    Digits,
    Shapes,
}

/// How long a mismatch stays open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Quick,
    Calm,
    Slow,
    NextTap,
}

impl Pace {
    pub fn time(self) -> Option<Duration> {
        match self {
            Self::Quick => Some(Duration::from_millis(750)),
            Self::Calm => Some(Duration::from_millis(1500)),
            Self::Slow => Some(Duration::from_secs(3)),
            Self::NextTap => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub board: BoardChoice,
    pub grid: GridChoice,
    pub appearance: Appearance,
    pub peg_signs: PegSigns,
    pub motion: bool,
    pub pace: Pace,
    pub coach_mode: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (board, grid, appearance, peg_signs, pace) = Default::default();
        Self { board, grid, appearance, peg_signs, motion: true, pace, coach_mode: false }
    }
}

impl Settings {
    pub fn last_choice(&self, kind: GameKind) -> Choice {
        match kind {
            GameKind::Mastermind => Choice::Mastermind(self.board),
            GameKind::CardMatch => Choice::CardMatch(self.grid),
        }
    }

    pub fn remember(&mut self, choice: Choice) {
        match choice {
            Choice::Mastermind(board) => self.board = board,
            Choice::CardMatch(grid) => self.grid = grid,
        }
    }
}
