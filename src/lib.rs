//! Pegs & Pairs: Mastermind and Card Match.
//!
//! The library's API is the rules of the two games, [`mastermind`] and [`card_match`].

// Imports go one way:
//
//     gui | cli → session → app → store → export → import | player → game_code → deal → words → mastermind | card_match → rng
//
// `allocator`, `hash`, `language`, `name`, `sound`, `panics` and `printable` import nothing of the crate, `lettering` and `speech` only `language`,
// and `wording` only that and `mastermind`.
// The two games know nothing of each other, and only `gui` names Slint.

#![deny(unsafe_code)]
// The unit tests are built without `gui`, so what only the window uses looks unused to them.
#![cfg_attr(test, allow(dead_code, unused_imports))]

// Lets `test_support` have the same imports here as in the tests outside the crate.
#[cfg(test)]
extern crate self as pegs_and_pairs;

pub mod card_match;
pub mod mastermind;

#[doc(hidden)]
pub mod internal;

mod allocator;
mod app;
mod calendar;
mod cli;
mod deal;
mod export;
mod game_code;
// Left out of the unit tests, which then build without the generated UI.
#[cfg(not(test))]
mod gui;
mod hash;
mod import;
mod language;
mod lettering;
mod name;
mod panics;
mod player;
mod printable;
mod retention;
mod rng;
mod script;
mod session;
mod sound;
mod speech;
mod store;
#[cfg(test)]
mod test_support;
mod twemoji;
mod wording;
mod words;
