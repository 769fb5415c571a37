//! Taking notes. While that is on, the moves that build a row go to the notes instead.

use super::play::PegMove;
use crate::{
    app::feedback::News,
    mastermind::{Colour, Column, Refusal, Series},
};

/// `None` for a move that still goes to the row.
pub fn make_move(series: &mut Series, column: &mut Column, peg_move: PegMove) -> Option<News> {
    let rules = series.game().rules();
    match peg_move {
        PegMove::Place(key) => match Colour::from_key(key).filter(|_| key <= rules.colours()) {
            Some(colour) => series.notes.toggle(*column, colour),
            None => return Some(News::Refused(Refusal::ColourNotInUse)),
        },
        PegMove::Choose(hole) => *column = column_at(hole, series),
        PegMove::Erase => series.notes.clear(*column),
        _ => return None,
    }
    Some(News::Notes)
}

/// The column of the whole code comes after the last hole.
pub fn column_at(place: usize, series: &Series) -> Column {
    if place < series.game().rules().holes().into() { Column::Hole(place) } else { Column::Code }
}
