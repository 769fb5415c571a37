//! Everything that can happen to the app, and what it says in answer.

use super::{BoardChoice, BoardForm, BoardMove, GridChoice, GridForm, Summary};
use crate::{card_match::Flip, mastermind::Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Mastermind,
    CardMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    Game(GameKind),
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mastermind(BoardChoice),
    CardMatch(GridChoice),
}

impl Choice {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Mastermind(_) => GameKind::Mastermind,
            Self::CardMatch(_) => GameKind::CardMatch,
        }
    }
}

/// A game to start. Without a seed it gets a fresh one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub choice: Choice,
    pub seed: Option<u64>,
}

/// How the window opens.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch {
    pub deal: Option<Deal>,
    pub full_screen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Options,
    About,
    NewMastermind(BoardForm),
    NewCardMatch(GridForm),
    GiveUp,
    /// Asks whether this deal may replace the game in progress.
    Replace(Deal),
    EndSeries,
    Summary(Summary),
}

/// Which move of which game a late event belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub game: u64,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Open(Screen),
    /// Closes a dialog, else goes back.
    Back,
    /// Goes to the game in progress, or starts one under the last rules.
    Play(GameKind),
    Start(Deal),
    /// Deals afresh under the same rules.
    NewGame,
    /// Opens the new-game dialog.
    Choose(GameKind),
    Options,
    About,
    /// Does what the open dialog offers.
    Confirm,
    /// Answers the open question with no.
    Decline,
    EditBoardForm(BoardForm),
    EditGridForm(GridForm),
    Board(BoardMove),
    EndSeries,
    Flip(usize),
    /// The time for a mismatch is up.
    Hide(Ticket),
}

/// What the last event did, for the status line and the screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Hole(usize),
    Draft,
    Copied(usize),
    /// This row was played; with none, the player gave up.
    Played(Option<usize>),
    Refused(Refusal),
    Flipped(usize, Flip),
    FormRefused,
}
