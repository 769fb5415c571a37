//! Long word lists: reading one, a key in the editor, and an answer in practice.

use divan::Bencher;
use pegs_and_pairs::internal::{
    app::{Cell, Edit, PracticeEvent},
    import::read_list,
    words::{Reading, Side},
};

use crate::support::{Ui, files, now, scratch, try_words};

fn list(rows: usize) -> String {
    (0..rows).map(|row| format!("the word no{row},das Wört Nr{row}\n")).collect()
}

#[divan::bench(args = [12_500, 25_000, 50_000], sample_count = 9, sample_size = 1)]
fn reading(bencher: Bencher, rows: usize) {
    let text = list(rows);
    bencher.bench_local(|| read_list("Long.csv", text.as_bytes(), &Reading::default()).unwrap());
}

/// Times one letter, with its frame and its save.
fn time_a_letter(bencher: Bencher, ui: &Ui) {
    ui.edit_first_deck();
    let mut lengths = (1..20).cycle();
    bencher.with_inputs(|| ui.think()).bench_local_values(|()| {
        ui.send(Edit::Type(Cell::word(0, Side::First), "a".repeat(lengths.next().unwrap())));
        ui.draw(false);
        ui.think();
    });
}

#[divan::bench(args = [50, 1000, 50_000], sample_count = 100, sample_size = 1)]
fn a_letter_in_a_deck_of(bencher: Bencher, pairs: usize) {
    let ui = Ui::new();
    ui.add_list("Long", &list(pairs));
    time_a_letter(bencher, &ui);
}

/// Each deck has 1,000 pairs.
#[divan::bench(args = [0, 200], sample_count = 100, sample_size = 1)]
fn a_letter_beside_other_decks(bencher: Bencher, others: usize) {
    let ui = Ui::new();
    for deck in 0..=others {
        ui.add_list(&format!("Deck {deck}"), &list(1000).replace("no", &format!("no{deck}-")));
    }
    time_a_letter(bencher, &ui);
}

/// A typed word, with its frame and its save. All the deck's pairs have been practised.
#[divan::bench(args = [500, 50_000], sample_count = 100, sample_size = 1)]
fn an_answer_in_practice(bencher: Bencher, pairs: usize) {
    let data = scratch();
    let ui = Ui::open(data.path());
    ui.add_list("Long", &list(pairs));
    let line = |key: u64| {
        let answer = r#""exercise":"type","shown":"first","grade":"right","deck":"Long","first":"a","second":"b""#;
        format!("{{\"version\":6,\"key\":\"{key:x}\",\"day\":\"{}\",{answer}}}\n", now().date)
    };
    let answers: String = ui.first_deck().1.pairs.iter().map(|pair| line(pair.key.0)).collect();
    drop(ui);
    let profile =
        files(data.path()).into_keys().find(|path| path.ends_with("profile.json")).unwrap();
    std::fs::write(data.path().join(profile).with_file_name("words.jsonl"), answers).unwrap();

    let ui = Ui::open(data.path());
    assert_eq!(ui.gui.app().learnt().iter().len(), pairs);
    ui.practise_first_deck(None);
    let ready = || {
        ui.send_all([PracticeEvent::GoOn, PracticeEvent::Again]);
        ui.think();
        ui.draw(false);
        try_words(&ui.gui.app(), true)
    };
    bencher.with_inputs(ready).bench_local_values(|taps| {
        ui.send_all(taps);
        ui.draw(false);
        ui.think();
    });
}
