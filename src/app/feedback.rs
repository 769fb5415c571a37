//! What the last event did, for the status line, the speaker and the screen reader.

use super::errand::Errand;
use crate::{
    card_match::Flip,
    mastermind::{Marks, Refusal},
    sound::Sound,
    speech::Utterance,
    words::practice::{Card, Tap},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Hole(usize),
    Draft,
    Copied(usize),
    Played(usize),
    GaveUp,
    Refused(Refusal),
    /// The marks that the player gave to the computer's guess, now replaced by the true ones.
    WrongMarks(Marks),
    Flipped(usize, Flip),
    /// The coach has something to say.
    Coach,
    NoteUndone,
    NotesOn,
    /// A note has changed, or the place for notes has moved.
    Notes,
    OutOfTime,
    FormRefused,
    Practised(Card, Tap),
    /// A sitting has gone on to its next step, or an answer has its verdict.
    PracticeStep,
}

#[derive(Clone, Debug, Default)]
pub struct Feedback {
    pub news: Option<News>,
    pub sound: Option<Sound>,
    /// The word of the card that was turned or chosen.
    pub word: Option<Utterance>,
    pub errand: Option<Errand>,
    /// Flips each time that the same news comes again, so that it is said again.
    pub echo: bool,
    /// Counts the player's events. The board scrolls back to the current row at each.
    pub steps: u32,
    /// Counts the changes of screen, of game, and from play to the end of a game. The focus goes
    /// back to the screen's main control at each.
    pub scenes: u32,
    /// Counts the games that have ended on the screen.
    pub endings: u32,
}

impl Feedback {
    /// To be called after an event of the player's, with the news from before it.
    pub fn count_step(&mut self, old_news: Option<News>) {
        self.echo = self.news == old_news && !self.echo;
        self.steps = self.steps.wrapping_add(1);
    }

    pub fn count_scene(&mut self) {
        self.scenes = self.scenes.wrapping_add(1);
    }

    /// Once a card is hidden, the news must not name it.
    pub fn forget_cards(&mut self) {
        self.news.take_if(|news| matches!(news, News::Flipped(..)));
    }
}
