//! What a profile has chosen.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    deal::{CardMatchChoice, Choice, GameKind, MastermindChoice},
    language::Language,
};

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

/// In per cent of the usual size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct TextSize(u8);

impl TextSize {
    pub const ALL: [Self; 4] = [Self(100), Self(125), Self(150), Self(200)];

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl Default for TextSize {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl TryFrom<u8> for TextSize {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        Some(Self(percent)).filter(|size| Self::ALL.contains(size)).ok_or("unknown text size")
    }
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
    pub board: MastermindChoice,
    pub grid: CardMatchChoice,
    pub appearance: Appearance,
    pub peg_signs: PegSigns,
    pub motion: bool,
    pub pace: Pace,
    pub coach_mode: bool,
    /// With none, the system's.
    pub language: Option<Language>,
    pub text_size: TextSize,
    pub high_contrast: bool,
    pub sound: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (board, grid, appearance, peg_signs, pace, text_size) = Default::default();
        Self {
            board,
            grid,
            appearance,
            peg_signs,
            motion: true,
            pace,
            coach_mode: false,
            language: None,
            text_size,
            high_contrast: false,
            sound: true,
        }
    }
}

impl Settings {
    /// The defaults, but for what it takes to go on reading the screen, and to keep a room quiet.
    pub fn for_new_profile(&self) -> Self {
        let Self { language, text_size, high_contrast, sound, .. } = *self;
        Self { language, text_size, high_contrast, sound, ..Self::default() }
    }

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
