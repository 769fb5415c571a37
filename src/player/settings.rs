//! What a profile has chosen.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::language::Language;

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

    pub fn percent(self) -> u8 {
        self.0
    }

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
    /// `None` lasts until the next tap.
    pub fn time(self) -> Option<Duration> {
        match self {
            Self::Quick => Some(Duration::from_millis(750)),
            Self::Calm => Some(Duration::from_millis(1500)),
            Self::Slow => Some(Duration::from_secs(3)),
            Self::NextTap => None,
        }
    }
}

/// `profile.json` holds these under their serde names, so a name may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "theme")]
    pub appearance: Appearance,
    #[serde(rename = "pegs")]
    pub peg_signs: PegSigns,
    pub motion: bool,
    pub pace: Pace,
    pub coach_mode: bool,
    /// `None` follows the system's language.
    pub language: Option<Language>,
    pub text_size: TextSize,
    pub high_contrast: bool,
    pub muted: bool,
    /// A card says its word.
    pub speaks: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            appearance: Appearance::default(),
            peg_signs: PegSigns::default(),
            motion: true,
            pace: Pace::default(),
            coach_mode: false,
            language: None,
            text_size: TextSize::default(),
            high_contrast: false,
            muted: false,
            speaks: false,
        }
    }
}

/// A new value for one of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Appearance(Appearance),
    PegSigns(PegSigns),
    Motion(bool),
    Pace(Pace),
    CoachMode(bool),
    Language(Option<Language>),
    TextSize(TextSize),
    HighContrast(bool),
    Muted(bool),
    Speaks(bool),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Appearance(appearance) => self.appearance = appearance,
            Setting::PegSigns(signs) => self.peg_signs = signs,
            Setting::Motion(on) => self.motion = on,
            Setting::Pace(pace) => self.pace = pace,
            Setting::CoachMode(on) => self.coach_mode = on,
            Setting::Language(language) => self.language = language,
            Setting::TextSize(size) => self.text_size = size,
            Setting::HighContrast(on) => self.high_contrast = on,
            Setting::Muted(muted) => self.muted = muted,
            Setting::Speaks(on) => self.speaks = on,
        }
    }

    /// A new profile keeps what its maker needs to read the screen, and to keep a room quiet.
    pub fn for_new_profile(&self) -> Self {
        let Self { language, text_size, high_contrast, muted, .. } = *self;
        Self { language, text_size, high_contrast, muted, ..Self::default() }
    }
}
