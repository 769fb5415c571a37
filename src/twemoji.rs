//! The Twemoji drawings that `build.rs` embeds.

/// The pictures are in the order of their names.
const ALL: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

pub fn svg(name: &str) -> Option<&'static str> {
    Some(ALL[ALL.binary_search_by_key(&name, |(name, _)| name).ok()?].1)
}
