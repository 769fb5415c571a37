//! How long work on pictures is watched, and stopped.

use std::{io, ops::ControlFlow};

use crate::deal::DeckId;

/// So many of a folder's pictures have been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// `None` for a folder that is no deck yet.
    pub deck: Option<DeckId>,
    pub done: usize,
    pub total: usize,
}

/// Is called before each picture, and may stop the work.
pub type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

#[derive(Debug)]
pub enum Stopped {
    /// By the watch. The next call goes on from there.
    Interrupted,
    Failed(io::Error),
}

impl From<io::Error> for Stopped {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) fn report(watch: Watch, deck: DeckId, done: usize, total: usize) -> Result<(), Stopped> {
    match watch(Progress { deck: Some(deck), done, total }) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(Stopped::Interrupted),
    }
}
