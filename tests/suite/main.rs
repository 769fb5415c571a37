//! All tests, as one program, so that the library is linked once.

#[path = "../support/mod.rs"]
mod support;

mod app_invariants;
mod card_rules;
mod command_line;
mod deals;
mod mastermind_rules;
mod ui_cards;
mod ui_look;
mod ui_mastermind;
mod ui_shell;

/// Property tests give the same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
