//! The row being built, as it is saved.

use serde::{Deserialize, Serialize};

use crate::mastermind::{Code, Colour, Draft, Rules};

/// 0 is an empty hole; holes count from 0.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDraft {
    pegs: Vec<u8>,
    locked: Vec<usize>,
    cursor: usize,
}

impl SavedDraft {
    pub fn of_code(code: Option<Code>) -> Self {
        let pegs = code.iter().flat_map(Code::pegs).map(|peg| peg.key()).collect();
        Self { pegs, locked: Vec::new(), cursor: 0 }
    }

    pub fn of(draft: &Draft) -> Self {
        let holes = draft.holes();
        Self {
            pegs: holes.iter().map(|hole| hole.colour().map_or(0, Colour::key)).collect(),
            locked: (0..holes.len()).filter(|&hole| holes[hole].is_locked()).collect(),
            cursor: draft.cursor(),
        }
    }

    pub fn replay(self, rules: Rules) -> Option<Draft> {
        let mut draft = Draft::new(rules);
        for (hole, &key) in self.pegs.iter().enumerate().filter(|&(_, &key)| key > 0) {
            draft.place(hole, Colour::from_key(key)?).ok()?;
        }
        // A forbidden repeat has moved a peg.
        if !Self::of(&draft).pegs.starts_with(&self.pegs) {
            return None;
        }
        for hole in self.locked {
            draft.toggle_lock(hole).ok()?;
        }
        draft.choose(self.cursor).ok().map(|()| draft)
    }
}
