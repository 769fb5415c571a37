//! `cargo bench [PART-OF-NAME]`. `docs/speed.md` has the figures.

#[path = "../../tests/support/mod.rs"]
mod support;

mod coach;
mod history;

fn main() {
    divan::main();
}
