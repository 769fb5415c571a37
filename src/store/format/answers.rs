//! `words.jsonl`: one answer on each line. Lines of format 5 hold a pair with all its answers.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{
    json::{CURRENT, Fault, Hex, Version, is_default, line, parse, utf8},
    record::history_lines,
};
use crate::words::{
    DeckId, PairKey, Side,
    practice::{Answer, Answered, DeckLabel, Exercise, Grade, Learnt, Memory},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedAnswer {
    version: Version,
    key: Hex,
    day: Date,
    #[serde(default, skip_serializing_if = "is_default")]
    at: Option<Timestamp>,
    exercise: Exercise,
    #[serde(default, skip_serializing_if = "is_default")]
    shown: Option<Side>,
    grade: Grade,
    deck: String,
    #[serde(default, skip_serializing_if = "is_default")]
    deck_id: Option<Hex>,
    first: String,
    second: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldPair {
    #[serde(rename = "version")]
    _version: Version,
    key: Hex,
    deck: String,
    words: [String; 2],
    /// Each day, with whether the match was right.
    reviews: Vec<(Date, bool)>,
}

pub fn write_answer(Answered { key, deck, words, answer }: Answered) -> Vec<u8> {
    let Answer { at, day, shown, exercise, grade } = answer;
    line(&SavedAnswer {
        version: CURRENT,
        key: Hex(key.0),
        day,
        at,
        exercise,
        shown,
        grade,
        deck: deck.name,
        deck_id: deck.id.map(|id| Hex(id.0)),
        first: words.first,
        second: words.second,
    })
}

pub fn write_answers(learnt: &Learnt) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (key, memory) in learnt.iter() {
        for &answer in memory.answers() {
            let (deck, words) = (memory.deck.clone(), memory.words.clone());
            bytes.extend(write_answer(Answered { key, deck, words, answer }));
        }
    }
    bytes
}

/// All that can be read, and the worst fault of the other lines.
pub fn read_answers(bytes: &[u8]) -> (Learnt, Option<Fault>) {
    let mut learnt = Learnt::default();
    let mut later: BTreeMap<PairKey, Vec<SavedAnswer>> = BTreeMap::new();
    let mut worst = None;
    for line in history_lines(&utf8(bytes)) {
        if let Ok(answer) = serde_json::from_slice::<SavedAnswer>(line) {
            later.entry(PairKey(answer.key.0)).or_default().push(answer);
            continue;
        }
        match parse(line).and_then(old_memory) {
            Ok((key, memory)) => _ = learnt.merge_memory(key, &memory),
            Err(fault) => worst = worst.max(Some(fault)),
        }
    }
    for (key, mut lines) in later {
        let mut answers = learnt.get(key).map_or(Vec::new(), |old| old.answers().to_vec());
        for &SavedAnswer { at, day, shown, exercise, grade, .. } in &lines {
            let answer = Answer { at, day, shown, exercise, grade };
            // A sync tool may have put two versions of the file together.
            if at.is_none() || !answers.contains(&answer) {
                answers.push(answer);
            }
        }
        if let Some(SavedAnswer { deck, deck_id, first, second, .. }) = lines.pop() {
            let deck = DeckLabel { name: deck, id: deck_id.map(|id| DeckId(id.0)) };
            learnt.set(key, Memory::new(deck, [first, second].into(), answers));
        }
    }
    (learnt, worst)
}

fn old_memory(old: OldPair) -> Result<(PairKey, Memory), Fault> {
    if old.reviews.is_empty() {
        return Err(Fault::Damaged);
    }
    let answer = |(day, right)| {
        let grade = if right { Grade::Right } else { Grade::Wrong };
        Answer { at: None, day, shown: None, exercise: Exercise::Match, grade }
    };
    let (deck, answers) =
        (DeckLabel { name: old.deck, id: None }, old.reviews.into_iter().map(answer));
    Ok((PairKey(old.key.0), Memory::new(deck, old.words.into(), answers.collect())))
}
