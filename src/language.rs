//! The languages of the window and of the built-in decks, and those of the players' own words.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "uk")]
    Ukrainian,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are en, de, es, fr and uk")]
pub struct UnknownLanguage;

impl Language {
    /// In the order of a deck's columns.
    pub const ALL: [Self; 5] =
        [Self::English, Self::German, Self::Spanish, Self::French, Self::Ukrainian];

    pub fn code(self) -> &'static str {
        ["en", "de", "es", "fr", "uk"][self as usize]
    }

    /// In the language itself.
    pub fn own_name(self) -> &'static str {
        ["English", "Deutsch", "Español", "Français", "Українська"][self as usize]
    }

    /// The first of a system's locales that the app speaks, or else English.
    pub fn first_of(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let spoken = |locale: &str| match primary(locale) {
            "C" | "POSIX" => Some(Self::English),
            code => code.parse().ok(),
        };
        locales.into_iter().find_map(|locale| spoken(locale.as_ref())).unwrap_or_default()
    }
}

/// Reads `de`, and also a whole locale such as `de-AT` or `de_DE.UTF-8`.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(locale: &str) -> Result<Self, Self::Err> {
        let is_it = |language: &Self| language.code().eq_ignore_ascii_case(primary(locale));
        Self::ALL.into_iter().find(is_it).ok_or(UnknownLanguage)
    }
}

/// Any language, by its two letters in ISO 639-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageTag([char; 2]);

impl FromStr for LanguageTag {
    type Err = &'static str;

    fn from_str(locale: &str) -> Result<Self, Self::Err> {
        match primary(locale).to_lowercase().chars().collect::<Vec<_>>()[..] {
            [first @ 'a'..='z', second @ 'a'..='z'] => Ok(Self([first, second])),
            _ => Err("a language has two letters, such as de"),
        }
    }
}

impl TryFrom<String> for LanguageTag {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<LanguageTag> for String {
    fn from(tag: LanguageTag) -> Self {
        tag.to_string()
    }
}

impl From<Language> for LanguageTag {
    fn from(language: Language) -> Self {
        language.code().parse().expect("each code has two letters")
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

fn primary(locale: &str) -> &str {
    locale.trim().split(['-', '_', '.', '@']).next().unwrap_or_default()
}
