//! `app.json` and `profile.json`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    CURRENT, Fault, Hex, Version, line, parse,
    rules::{SavedBoardRules, SavedGridRules},
    utf8,
};
use crate::{
    language::Language,
    player::{
        Appearance, Household, Name, Pace, PegSigns, Profile, ProfileId, Settings, Slot, TextSize,
        WindowSize,
    },
    store::layout::slot_name,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedApp {
    version: Version,
    profile: Option<Hex>,
    window: Option<WindowSize>,
}

pub fn write_app(household: &Household) -> Vec<u8> {
    let profile = household.current.map(|id| Hex(id.0));
    line(&SavedApp { version: CURRENT, profile, window: household.window })
}

pub fn read_app(bytes: &[u8]) -> Result<(Option<ProfileId>, Option<WindowSize>), Fault> {
    let saved: SavedApp = parse(&utf8(bytes))?;
    Ok((saved.profile.map(|id| ProfileId(id.0)), saved.window))
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProfile {
    version: Version,
    name: String,
    named: bool,
    theme: Appearance,
    pegs: PegSigns,
    motion: bool,
    pace: Pace,
    #[serde(default)]
    coach_mode: bool,
    #[serde(default)]
    language: Option<Language>,
    #[serde(default)]
    text_size: TextSize,
    #[serde(default)]
    high_contrast: bool,
    #[serde(default)]
    muted: bool,
    mastermind: SavedBoardRules,
    card_match: SavedGridRules,
    last_played: String,
}

pub fn write_profile(profile: &Profile) -> Vec<u8> {
    let settings = &profile.settings;
    line(&SavedProfile {
        version: CURRENT,
        name: profile.name.to_string(),
        named: profile.named,
        theme: settings.appearance,
        pegs: settings.peg_signs,
        motion: settings.motion,
        pace: settings.pace,
        coach_mode: settings.coach_mode,
        language: settings.language,
        text_size: settings.text_size,
        high_contrast: settings.high_contrast,
        muted: !settings.sound,
        mastermind: SavedBoardRules::of(settings.board),
        card_match: SavedGridRules::of(settings.grid),
        last_played: slot_name(profile.last_played),
    })
}

pub fn read_profile(id: ProfileId, bytes: &[u8]) -> Result<Profile, Fault> {
    let saved: SavedProfile = parse(&utf8(bytes))?;
    let check = || {
        Some(Profile {
            named: saved.named,
            settings: Settings {
                board: saved.mastermind.check()?,
                grid: saved.card_match.check()?,
                appearance: saved.theme,
                peg_signs: saved.pegs,
                motion: saved.motion,
                pace: saved.pace,
                coach_mode: saved.coach_mode,
                language: saved.language,
                text_size: saved.text_size,
                high_contrast: saved.high_contrast,
                sound: !saved.muted,
            },
            last_played: Slot::all().find(|&slot| slot_name(slot) == saved.last_played)?,
            ..Profile::new(id, Some(Name::new(&saved.name).ok()?))
        })
    };
    check().ok_or(Fault::Damaged)
}

/// A profile with each field that can still be made out, and defaults for the others.
pub fn salvage_profile(id: ProfileId, bytes: &[u8]) -> Profile {
    let text = String::from_utf8_lossy(&utf8(bytes)).into_owned();
    let name = field::<String>(&text, "name").and_then(|name| Name::new(&name).ok());
    let settings = Settings {
        board: field(&text, "mastermind")
            .and_then(|r: SavedBoardRules| r.check())
            .unwrap_or_default(),
        grid: field(&text, "card_match")
            .and_then(|r: SavedGridRules| r.check())
            .unwrap_or_default(),
        appearance: field(&text, "theme").unwrap_or_default(),
        peg_signs: field(&text, "pegs").unwrap_or_default(),
        motion: field(&text, "motion").unwrap_or(true),
        coach_mode: field(&text, "coach_mode").unwrap_or_default(),
        pace: field(&text, "pace").unwrap_or_default(),
        language: field(&text, "language"),
        text_size: field(&text, "text_size").unwrap_or_default(),
        high_contrast: field(&text, "high_contrast").unwrap_or_default(),
        sound: field(&text, "muted") != Some(true),
    };
    Profile { settings, ..Profile::new(id, name) }
}

fn field<T: DeserializeOwned>(text: &str, key: &str) -> Option<T> {
    let (_, value) = text.split_once(&format!("\"{key}\":"))?;
    T::deserialize(&mut serde_json::Deserializer::from_str(value)).ok()
}
