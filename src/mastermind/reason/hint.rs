//! What to tell a player who has these notes.

use super::{Reasoner, Step};
use crate::mastermind::{
    Code,
    logic::{Fact, Knowledge},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// With the step that shows the opposite of a note.
    WrongNote(Step),
    Step(Step),
    Solved(Code),
    /// Nothing more follows, and neither does this note.
    UnsureNote(Fact),
    Nothing,
}

/// A hint gives a little at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Says where to look, and gives nothing away.
    Where,
    Reason,
    /// One of the pages of a chain, from 0.
    Link(usize),
}

impl Hint {
    /// `None` if this page gives the conclusion.
    pub fn page_after(&self, page: Page) -> Option<Page> {
        let Self::Step(step) = self else { return None };
        match (page, step.chain()) {
            (Page::Where, Some(_)) => Some(Page::Link(0)),
            (Page::Where, None) => Some(Page::Reason),
            (Page::Link(link), Some(chain)) if link + 1 < chain.pages().len() => {
                Some(Page::Link(link + 1))
            }
            (Page::Link(_) | Page::Reason, _) => None,
        }
    }

    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::WrongNote(step) | Self::Step(step) => Some(step),
            Self::Solved(_) | Self::UnsureNote(_) | Self::Nothing => None,
        }
    }
}

impl Reasoner<'_> {
    /// A note that may or may not be true is not built on.
    pub fn hint(&self, notes: &[Fact]) -> Hint {
        let known = Knowledge::new(self.position.rules());
        let (right, unproven): (Vec<Fact>, Vec<Fact>) =
            notes.iter().partition(|&&note| self.certain.has(note));
        let mut corrections = unproven.iter().map(|note| note.opposite());
        let correction = corrections.find(|&fact| self.certain.has(fact) && !known.has(fact));
        if let Some(step) = correction.and_then(|fact| self.exact_step(&known, fact)) {
            return Hint::WrongNote(step);
        }
        let known = known.with(&right);
        let unsure = || unproven.iter().copied().find(|note| !known.has(note.opposite()));
        (known.code().map(Hint::Solved))
            .or_else(|| self.step(&known).map(Hint::Step))
            .or_else(|| unsure().map(Hint::UnsureNote))
            .unwrap_or(Hint::Nothing)
    }
}
