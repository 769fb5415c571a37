//! A game's notes, as they are saved.

use serde::{Deserialize, Serialize};

use crate::mastermind::{Colour, Notes, Rules, logic::Fact};

/// Colours are their keys.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedNotes {
    /// For each hole.
    crossed: Vec<Vec<u8>>,
    #[serde(rename = "in")]
    in_code: Vec<u8>,
    out: Vec<u8>,
    /// Each is a hole, from 0, and its colour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    placed: Vec<(usize, u8)>,
    /// Each is a colour and a number of pegs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    at_least: Vec<(u8, u8)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    at_most: Vec<(u8, u8)>,
}

impl SavedNotes {
    pub fn of(notes: &Notes, rules: Rules) -> Self {
        let mut saved = Self { crossed: vec![Vec::new(); rules.holes().into()], ..Self::default() };
        for &note in notes.facts() {
            let key = note.colour().key();
            match note {
                Fact::Is(hole, _) => saved.placed.push((hole, key)),
                Fact::IsNot(hole, _) => saved.crossed[hole].push(key),
                Fact::AtLeast(_, 1) => saved.in_code.push(key),
                Fact::AtMost(_, 0) => saved.out.push(key),
                Fact::AtLeast(_, pegs) => saved.at_least.push((key, pegs)),
                Fact::AtMost(_, pegs) => saved.at_most.push((key, pegs)),
            }
        }
        saved
    }

    pub fn check(self, rules: Rules) -> Option<Notes> {
        let holes = usize::from(rules.holes());
        let colour = |key: u8| Colour::from_key(key).filter(|_| key <= rules.colours());
        let mut notes = Notes::default();
        for (hole, keys) in self.crossed.iter().enumerate() {
            for &key in keys {
                notes.write(Fact::IsNot(hole, colour(key)?));
            }
        }
        for (hole, key) in self.placed {
            notes.write(Fact::Is(hole, colour(key).filter(|_| hole < holes)?));
        }
        for (key, pegs) in self.in_code.into_iter().map(|key| (key, 1)).chain(self.at_least) {
            notes.write(Fact::AtLeast(
                colour(key).filter(|_| (1..=rules.holes()).contains(&pegs))?,
                pegs,
            ));
        }
        for (key, pegs) in self.out.into_iter().map(|key| (key, 0)).chain(self.at_most) {
            notes.write(Fact::AtMost(colour(key).filter(|_| pegs <= rules.holes())?, pegs));
        }
        (self.crossed.len() == holes).then_some(notes)
    }
}
