//! Taking notes, and taking them back. While Notes is on, the moves that build a row go to the notes instead.

use super::play::PegMove;
use crate::{
    app::feedback::News,
    mastermind::{Colour, Column, Notes, Refusal, Series},
    player::{ActiveGame, GameId},
};

const MOST_UNDONE: usize = 200;

/// A column is a hole, or past the last hole the whole code. Holes and rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteEvent {
    /// Turns Notes on or off.
    Toggle,
    /// Turns it on, at this column.
    Open(usize),
    /// A tap on a peg in the notes, whether or not Notes is on.
    Tap {
        column: usize,
        key: u8,
    },
    /// A tap on a played peg.
    Mark {
        row: usize,
        hole: usize,
    },
    Undo,
}

#[derive(Clone, Debug, Default)]
pub struct Noting {
    game: Option<GameId>,
    /// The column that takes notes while Notes is on.
    column: Option<Column>,
    /// The notes as they were before each change.
    earlier: Vec<Notes>,
}

impl Noting {
    pub fn column(&self, game: &ActiveGame) -> Option<Column> {
        self.column.filter(|_| self.is_about(game))
    }

    pub fn can_undo(&self, game: &ActiveGame) -> bool {
        self.is_about(game) && !self.earlier.is_empty()
    }

    /// Makes a change that can be undone.
    pub fn undoably<T>(
        &mut self,
        game: &mut ActiveGame,
        change: impl FnOnce(&mut ActiveGame) -> T,
    ) -> T {
        self.follow(game);
        let before = game.series().map(|series| series.notes.clone());
        let result = change(game);
        if before.as_ref() != game.series().map(|series| &series.notes) {
            self.earlier.extend(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        }
        result
    }

    pub fn handle(&mut self, event: NoteEvent, game: &mut ActiveGame) -> Option<News> {
        self.follow(game);
        let series = game.series_mut()?;
        let (rules, was_on) = (series.game().rules(), self.column.is_some());
        match event {
            NoteEvent::Toggle if was_on => {
                self.column = None;
                return Some(News::Draft);
            }
            NoteEvent::Toggle => self.column = Some(Column::Hole(series.draft().cursor())),
            NoteEvent::Open(place) => self.column = Some(column_at(place, series)),
            NoteEvent::Tap { column, key } => {
                let column = column_at(column, series);
                self.column = self.column.and(Some(column));
                return self.undoably(game, |game| Some(toggle(game.series_mut()?, column, key)));
            }
            NoteEvent::Mark { row, hole } => {
                let colour = *series.game().rows().get(row)?.guess.pegs().get(hole)?;
                self.column = self.column.and(Some(Column::Hole(hole)));
                self.undoably(game, |game| {
                    game.series_mut().map(|series| series.notes.mark(hole, colour, rules))
                });
                return Some(News::Notes);
            }
            NoteEvent::Undo => {
                series.notes = self.earlier.pop()?;
                return Some(News::NoteUndone);
            }
        }
        Some(if was_on { News::Notes } else { News::NotesOn })
    }

    /// `None` for a move that goes to the row.
    pub fn make_move(&mut self, peg_move: PegMove, game: &mut ActiveGame) -> Option<News> {
        let column = self.column(game)?;
        match peg_move {
            PegMove::Place(key) => {
                return self.undoably(game, |game| Some(toggle(game.series_mut()?, column, key)));
            }
            PegMove::Choose(place) => self.column = Some(column_at(place, game.series()?)),
            PegMove::Erase => self.undoably(game, |game| {
                game.series_mut().map(|series| series.notes.clear(column))
            })?,
            PegMove::Copy(_) | PegMove::CopyOlder | PegMove::CopyNewer => {}
            _ => return None,
        }
        Some(News::Notes)
    }

    fn is_about(&self, game: &ActiveGame) -> bool {
        self.game == Some(game.game_id()) && !game.game_has_ended()
    }

    fn follow(&mut self, game: &ActiveGame) {
        if !self.is_about(game) {
            *self = Self { game: Some(game.game_id()), ..Self::default() };
        }
    }
}

fn toggle(series: &mut Series, column: Column, key: u8) -> News {
    let rules = series.game().rules();
    let Some(colour) = Colour::from_key(key).filter(|_| key <= rules.colours()) else {
        return News::Refused(Refusal::ColourNotInUse);
    };
    series.notes.toggle(column, colour, rules);
    News::Notes
}

fn column_at(place: usize, series: &Series) -> Column {
    if place < series.game().rules().holes().into() { Column::Hole(place) } else { Column::Code }
}
