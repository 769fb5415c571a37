//! `cargo bench [PART-OF-NAME]`. `docs/speed.md` has the figures.

#[path = "../../tests/support/mod.rs"]
mod support;

mod coach;
mod frames;
mod history;
mod words;

fn main() {
    if std::env::args().any(|argument| argument == "frames") {
        frames::report();
    } else {
        divan::main();
    }
}
