//! Long word lists: reading one, and the window's thread in the editor and in practice.

use divan::Bencher;
use pegs_and_pairs::internal::{
    app::{Cell, Edit, PracticeEvent},
    import::{Reading, read_list},
};

use crate::support::{Ui, try_words};

const PAIRS: [usize; 2] = [50, 5000];

fn list(rows: usize) -> String {
    (0..rows).map(|row| format!("the word no{row},das Wört Nr{row}\n")).collect()
}

fn with_deck(pairs: usize) -> Ui {
    let ui = Ui::new();
    ui.add_list("Long", &list(pairs));
    ui
}

#[divan::bench(args = [12_500, 25_000, 50_000], sample_count = 9, sample_size = 1)]
fn reading(bencher: Bencher, rows: usize) {
    let text = list(rows);
    bencher.bench_local(|| read_list("Long.csv", text.as_bytes(), &Reading::default()).unwrap());
}

/// Each with its frame.
#[divan::bench(args = PAIRS, sample_count = 100, sample_size = 1)]
fn a_letter_in_the_editor(bencher: Bencher, pairs: usize) {
    let ui = with_deck(pairs);
    ui.edit_first_deck();
    let mut lengths = (1..20).cycle();
    bencher.with_inputs(|| ui.think()).bench_local_values(|()| {
        ui.send(Edit::Type(Cell { row: 0, side: 0 }, "a".repeat(lengths.next().unwrap())));
        ui.draw(false)
    });
}

/// Half of the deck has been practised.
#[divan::bench(args = PAIRS, sample_count = 100, sample_size = 1)]
fn a_pair_in_practice(bencher: Bencher, pairs: usize) {
    let ui = with_deck(pairs);
    ui.practise_first_deck();
    let next_taps = || {
        ui.send_all([PracticeEvent::NextRound, PracticeEvent::Again]);
        try_words(&ui.gui.app(), true)
    };
    while ui.gui.app().profile().learnt.iter().count() < pairs / 2 {
        ui.send_all(next_taps());
    }
    let ready = || {
        let taps = next_taps();
        ui.think();
        ui.draw(false);
        taps
    };
    bencher.with_inputs(ready).bench_local_values(|taps| {
        ui.send_all(taps);
        ui.draw(false)
    });
}
