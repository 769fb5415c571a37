//! The saved forms of things. Reading replays the moves through the rules, so an impossible
//! state cannot be loaded.

mod answers;
mod deck;
mod draft;
mod duel;
mod game;
mod json;
mod making;
mod notes;
mod profile;
mod record;
mod rules;
mod slot;
mod veil;

pub use answers::{read_answers, write_answer, write_answers};
pub use deck::{read_deck, salvage_deck, write_deck};
pub use game::Words;
pub use json::{Fault, VERSION, is_utf16, utf8};
pub use profile::{read_app, read_profile, salvage_profile, write_app, write_profile};
pub use record::{history_lines, read_record, write_record};
pub use slot::{read_slot, write_slot};
