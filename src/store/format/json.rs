//! What all saved files share: a version, and JSON however an editor saved it.

use std::{borrow::Cow, fmt};

use encoding_rs::{Encoding, UTF_8};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, MapAccess, Visitor},
};

/// Every file, and every line of a history, begins with this.
pub const VERSION: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Damaged,
    Newer,
}

/// A 64-bit number as a string, since many JSON tools would round it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hex(pub u64);

impl From<Hex> for String {
    fn from(number: Hex) -> Self {
        format!("{:016x}", number.0)
    }
}

impl TryFrom<String> for Hex {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

/// Reads only as a version that this release knows.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Version(u32);

pub const CURRENT: Version = Version(VERSION);

impl TryFrom<u32> for Version {
    type Error = &'static str;

    fn try_from(version: u32) -> Result<Self, Self::Error> {
        if (1..=VERSION).contains(&version) { Ok(Self(version)) } else { Err("unknown version") }
    }
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// A file's content as UTF-8 with no byte order mark, however an editor saved it.
pub fn utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    if is_utf16(bytes) {
        Cow::Owned(UTF_8.decode(bytes).0.into_owned().into_bytes())
    } else {
        Cow::Borrowed(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))
    }
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_slice(json).map_err(|_| match serde_json::from_slice(json) {
        Ok(Versioned { version }) if version > VERSION.into() => Fault::Newer,
        _ => Fault::Damaged,
    })
}

pub type Fields = serde_json::Map<String, serde_json::Value>;

/// The fields of a damaged file, up to the place where it stops being JSON.
pub fn readable_fields(bytes: &[u8]) -> Fields {
    struct Collect<'a>(&'a mut Fields);
    impl<'de> Visitor<'de> for Collect<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
            while let Some((key, value)) = map.next_entry()? {
                self.0.insert(key, value);
            }
            Ok(())
        }
    }
    let (text, mut fields) = (UTF_8.decode(bytes).0, Fields::new());
    // The error is the damage, which the caller knows of.
    let _ = serde_json::Deserializer::from_str(&text).deserialize_map(Collect(&mut fields));
    fields
}

pub fn line(value: &impl Serialize) -> Vec<u8> {
    let mut bytes =
        serde_json::to_vec(value).expect("these types have no float, and only text as keys");
    bytes.push(b'\n');
    bytes
}

/// Serde uses it to leave out a field that holds nothing.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
