//! Pegs & Pairs: Mastermind and Card Match.
//!
//! The library's API is the rules of the two games, [`mastermind`] and [`card_match`].
//! Whatever these pages do not show serves the program and its tests, and may change.

// Imports go one way:
//
//     main → gui | cli → app → store → import | player → game_code → deal → mastermind | card_match → rng
//
// `language`, `sound`, `mailbox`, `panics` and `printable` import nothing of the crate.
// The two games know nothing of each other, and only `gui` names Slint.

#![warn(missing_docs)]
#![deny(unsafe_code)]
// The unit tests are built without `gui`, so what only the window calls looks unused to them.
#![cfg_attr(test, allow(dead_code))]

pub mod card_match;
pub mod mastermind;

mod panics;
mod printable;
#[cfg(test)]
mod test_support;

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod deal;
#[doc(hidden)]
pub mod game_code;
// Left out of the unit tests, which then build without the generated UI.
#[cfg(not(test))]
#[doc(hidden)]
pub mod gui;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod mailbox;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod rng;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod store;
