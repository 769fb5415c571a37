//! Word lists and picture folders, as people really save them.

mod damage;
mod extras;
mod packages;
mod pictures;
mod texts;
mod workbooks;

use super::*;

const PAIRS: [&str; 2] = ["dog=Hund", "bear=Bär"];
const GUESSED: Reading = Reading {
    encoding: None,
    sheet: None,
    separator: None,
    multiline: None,
    heading: None,
    columns: None,
    reading: None,
    note: None,
};

fn shown(deck: &Imported) -> Vec<String> {
    deck.deck.pairs.iter().map(|pair| pair.words().both().join("=")).collect()
}

fn list(bytes: impl AsRef<[u8]>) -> Imported {
    read_list("Animals.csv", bytes.as_ref(), &GUESSED).unwrap()
}

fn fault(bytes: impl AsRef<[u8]>) -> FaultKind {
    read_list("Animals.csv", bytes.as_ref(), &GUESSED)
        .and_then(Imported::into_deck)
        .unwrap_err()
        .kind
}

/// The list, read again after the answer with this flag was chosen. A question must offer it.
fn answered(bytes: impl AsRef<[u8]>, flag: &str) -> Imported {
    let asked = list(&bytes);
    let mut answers = asked.open_questions().flat_map(|question| &question.answers);
    let answer = answers.find(|answer| answer.setting.to_string() == flag);
    let answer = answer.unwrap_or_else(|| panic!("{flag} is not offered: {:#?}", asked.listing));
    read_list("Animals.csv", bytes.as_ref(), &GUESSED.with(answer.setting.clone())).unwrap()
}

fn notes(deck: &Imported) -> Vec<(NoteKind, usize, &str)> {
    deck.notes.iter().map(|note| (note.kind, note.line, note.text.as_str())).collect()
}
