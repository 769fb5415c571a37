//! All tests, as one program, so that the library is linked once.

#[path = "../support/mod.rs"]
mod support;

mod app_invariants;
mod coach_commands;
mod command_line;
mod languages;
mod own_decks;
mod saving;
mod saving_faults;
mod sounds;
mod stats_command;
mod ui_card_modes;
mod ui_cards;
mod ui_coach;
mod ui_focus;
mod ui_legibility;
mod ui_look;
mod ui_mastermind;
mod ui_players;
mod ui_records;
mod ui_repaints;
mod ui_shell;
mod ui_touch;

/// Property tests give the same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    // Set PROPTEST_CASES to fuzz for longer.
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|n| n.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
