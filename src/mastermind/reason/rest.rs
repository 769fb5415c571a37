//! Two rows with no colour in common: their marks add up, and other colours fill the rest of the code.

use crate::mastermind::{
    Colour, Scoring,
    logic::{Clue, Fact, Knowledge, Position},
};

/// The first two rows whose rest shows something new.
pub fn step(position: &Position, known: &Knowledge) -> Option<([usize; 2], Vec<Fact>)> {
    // In Extra hard, several marks can come from one peg of the code.
    if position.rules().scoring() == Scoring::ExtraHard {
        return None;
    }
    let clues = position.clues();
    let mut pairs = (0..clues.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
    pairs.find_map(|rows @ [one, other]| {
        let mut facts = facts(&clues[one], &clues[other], known)?;
        facts.retain(|&fact| !known.has(fact));
        (!facts.is_empty()).then_some((rows, facts))
    })
}

fn facts(one: &Clue, other: &Clue, known: &Knowledge) -> Option<Vec<Fact>> {
    if known.colours().any(|colour| one.count(colour) > 0 && other.count(colour) > 0) {
        return None;
    }
    let played = |colour| one.count(colour) + other.count(colour);
    let (inside, outside): (Vec<Colour>, Vec<Colour>) =
        known.colours().partition(|&colour| played(colour) > 0);
    let rest = (known.holes().len() as u8).checked_sub(one.marks + other.marks)?;
    // A colour that is in the code more often than in its row has pegs that earn no mark.
    if rest > 0 && inside.iter().any(|&colour| known.most(colour) > played(colour)) {
        return None;
    }
    let outside = outside.into_iter();
    if outside.clone().map(|colour| known.least(colour)).sum::<u8>() == rest {
        return Some(outside.map(|colour| Fact::AtMost(colour, known.least(colour))).collect());
    }
    (outside.clone().map(|colour| known.most(colour)).sum::<u8>() == rest)
        .then(|| outside.map(|colour| Fact::AtLeast(colour, known.most(colour))).collect())
}
