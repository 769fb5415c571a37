//! A game's notes, as they are saved.

use serde::{Deserialize, Serialize};

use crate::mastermind::{Colour, Notes, Rules, logic::Fact};

/// Colours are their keys.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedNotes {
    /// For each hole.
    crossed: Vec<Vec<u8>>,
    #[serde(rename = "in")]
    in_code: Vec<u8>,
    out: Vec<u8>,
}

impl SavedNotes {
    pub fn of(notes: &Notes, rules: Rules) -> Self {
        let keys = |is_noted: &dyn Fn(Colour) -> bool| {
            Colour::first(rules.colours())
                .filter(|&colour| is_noted(colour))
                .map(Colour::key)
                .collect()
        };
        Self {
            crossed: (0..rules.holes().into())
                .map(|hole| keys(&|colour| notes.is_crossed(hole, colour)))
                .collect(),
            in_code: keys(&|colour| notes.is_in_code(colour) == Some(true)),
            out: keys(&|colour| notes.is_in_code(colour) == Some(false)),
        }
    }

    pub fn check(self, rules: Rules) -> Option<Notes> {
        let mut notes = Notes::default();
        let mut write = |keys: &[u8], fact: &dyn Fn(Colour) -> Fact| {
            keys.iter().try_for_each(|&key| {
                notes.write(fact(Colour::from_key(key).filter(|_| key <= rules.colours())?), rules);
                Some(())
            })
        };
        for (hole, keys) in self.crossed.iter().enumerate() {
            write(keys, &|colour| Fact::IsNot(hole, colour))?;
        }
        write(&self.in_code, &|colour| Fact::AtLeast(colour, 1))?;
        write(&self.out, &|colour| Fact::AtMost(colour, 0))?;
        (self.crossed.len() == usize::from(rules.holes())).then_some(notes)
    }
}
