//! Codes, split by the marks that a guess earns.

use std::{cmp::Reverse, ops::Range};

use super::packed::Packed;
use crate::mastermind::{Marking, Rules};

/// The guess itself is left out, and each part keeps its order.
pub struct Parts {
    codes: Vec<Packed>,
    /// The largest first.
    parts: Vec<Range<usize>>,
}

impl Parts {
    pub fn new(rules: Rules, codes: &[Packed], guess: Packed) -> Self {
        let (answers, kinds) = numbered_answers(rules, codes, guess);
        let mut ends = vec![0; kinds];
        for (index, &code) in codes.iter().enumerate() {
            let answer = answers[index];
            ends[answer] += usize::from(code != guess);
        }
        let (mut parts, mut total) = (Vec::with_capacity(kinds), 0);
        for end in &mut ends {
            let size = std::mem::replace(end, total);
            if size > 0 {
                parts.push(total..total + size);
                total += size;
            }
        }
        let mut sorted = vec![guess; total];
        for (index, &code) in codes.iter().enumerate() {
            let answer = answers[index];
            if code != guess {
                sorted[ends[answer]] = code;
                ends[answer] += 1;
            }
        }
        parts.sort_by_key(|part| Reverse(part.end - part.start));
        Self { codes: sorted, parts }
    }

    /// The largest first.
    pub fn iter(&self) -> impl Iterator<Item = &[Packed]> {
        self.parts.iter().map(|part| &self.codes[part.clone()])
    }
}

/// A small number for each code's marks, and a number above all of those.
fn numbered_answers(rules: Rules, codes: &[Packed], guess: Packed) -> (Vec<usize>, usize) {
    let mut answers = vec![0; codes.len()];
    let mut numbers = rustc_hash::FxHashMap::default();
    for (index, code) in codes.iter().enumerate() {
        let (marks, next) = (code.answer(rules, guess), numbers.len());
        answers[index] = match rules.marking() {
            Marking::Counted => marks as usize,
            Marking::ByPosition => *numbers.entry(marks).or_insert(next),
        };
    }
    (answers, numbers.len().max(usize::from(rules.holes() + 1).pow(2)))
}
