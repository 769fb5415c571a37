//! `app.json` and `profile.json`.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    json::{CURRENT, Fault, Fields, Hex, Version, is_default, line, parse, readable_fields, utf8},
    rules::{SavedCardMatchChoice, SavedMastermindChoice},
};
use crate::{
    mastermind::Lesson,
    player::{
        Avatar, Household, LastChoices, Lock, Name, Profile, ProfileId, Settings, Slot, WindowSize,
    },
    retention::Deletion,
    store::layout::slot_name,
    words::{DeckId, practice::Plan},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedApp {
    version: Version,
    profile: Option<Hex>,
    window: Option<WindowSize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lock: Option<Hex>,
}

pub fn write_app(household: &Household) -> Vec<u8> {
    let profile = household.current.map(|id| Hex(id.0));
    line(&SavedApp {
        version: CURRENT,
        profile,
        window: household.window,
        lock: household.lock.map(|lock| Hex(lock.0)),
    })
}

/// Returns a household with no profiles.
pub fn read_app(bytes: &[u8]) -> Result<Household, Fault> {
    let saved: SavedApp = parse(&utf8(bytes))?;
    Ok(Household {
        current: saved.profile.map(|id| ProfileId(id.0)),
        window: saved.window,
        lock: saved.lock.map(|lock| Lock(lock.0)),
        ..Household::default()
    })
}

/// Written with `Settings` itself. Read with a map of the other fields, because serde cannot
/// refuse unknown fields in a flattened struct.
#[derive(Serialize, Deserialize)]
struct SavedProfile<S> {
    version: Version,
    name: String,
    named: bool,
    picture: Option<Avatar>,
    #[serde(flatten)]
    settings: S,
    mastermind: SavedMastermindChoice,
    card_match: SavedCardMatchChoice,
    last_played: String,
    #[serde(default)]
    lessons: BTreeSet<Lesson>,
    #[serde(default)]
    new: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    plans: BTreeMap<Hex, Plan>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deleted: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    days_waited: u8,
}

pub fn write_profile(profile: &Profile) -> Vec<u8> {
    line(&SavedProfile {
        version: CURRENT,
        name: profile.name.to_string(),
        named: profile.named,
        picture: Some(profile.avatar),
        settings: profile.settings,
        mastermind: SavedMastermindChoice::of(profile.last_choices.mastermind),
        card_match: SavedCardMatchChoice::of(profile.last_choices.card_match),
        last_played: slot_name(profile.last_played),
        lessons: profile.lessons.clone(),
        new: profile.is_new,
        deleted: profile.deleted.map(|deletion| deletion.counted_on),
        days_waited: profile.deleted.map_or(0, |deletion| deletion.days_waited),
        plans: profile.plans.iter().map(|(deck, plan)| (Hex(deck.0), *plan)).collect(),
    })
}

pub fn read_profile(id: ProfileId, bytes: &[u8]) -> Result<Profile, Fault> {
    let saved: SavedProfile<Fields> = parse(&utf8(bytes))?;
    let check = || {
        Some(Profile {
            named: saved.named,
            lessons: saved.lessons.clone(),
            is_new: saved.new,
            deleted: saved
                .deleted
                .map(|counted_on| Deletion { counted_on, days_waited: saved.days_waited }),
            plans: plans(saved.plans.clone()),
            avatar: saved.picture.unwrap_or(Avatar::by_id(id)),
            settings: Settings::deserialize(&saved.settings).ok()?,
            last_choices: LastChoices {
                mastermind: saved.mastermind.check()?,
                card_match: saved.card_match.check()?,
            },
            last_played: Slot::all().find(|&slot| slot_name(slot) == saved.last_played)?,
            ..Profile::new(id, Some(Name::new(&saved.name).ok()?))
        })
    };
    check().ok_or(Fault::Damaged)
}

/// A profile with each field that can still be made out, and defaults for the others.
pub fn salvage_profile(id: ProfileId, bytes: &[u8]) -> Profile {
    let fields = readable_fields(bytes);
    let name = field::<String>(&fields, "name").and_then(|name| Name::new(&name).ok());
    let mastermind = field::<SavedMastermindChoice>(&fields, "mastermind").and_then(|c| c.check());
    let card_match = field::<SavedCardMatchChoice>(&fields, "card_match").and_then(|c| c.check());
    let last_choices = LastChoices {
        mastermind: mastermind.unwrap_or_default(),
        card_match: card_match.unwrap_or_default(),
    };
    let avatar = field(&fields, "picture").unwrap_or(Avatar::by_id(id));
    let (settings, lessons) =
        (salvage_settings(&fields), field(&fields, "lessons").unwrap_or_default());
    let plans = plans(field(&fields, "plans").unwrap_or_default());
    Profile {
        avatar,
        settings,
        last_choices,
        lessons,
        plans,
        is_new: false,
        ..Profile::new(id, name)
    }
}

fn plans(saved: BTreeMap<Hex, Plan>) -> BTreeMap<DeckId, Plan> {
    saved.into_iter().map(|(deck, plan)| (DeckId(deck.0), plan)).collect()
}

fn salvage_settings(fields: &Fields) -> Settings {
    let is_sound = |(key, value): &(String, Value)| {
        Settings::deserialize(Fields::from_iter([(key.clone(), value.clone())])).is_ok()
    };
    let sound: Fields = fields.clone().into_iter().filter(is_sound).collect();
    Settings::deserialize(sound).unwrap_or_default()
}

fn field<T: DeserializeOwned>(fields: &Fields, key: &str) -> Option<T> {
    T::deserialize(fields.get(key)?).ok()
}
