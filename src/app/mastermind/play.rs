//! Moves on the Mastermind board: building a row, and marking the computer's.

use crate::{
    app::feedback::News,
    mastermind::{Colour, Draft, Making, Mark, Refusal, Row, Series},
    player::{ActiveGame, Breaker, Play},
};

/// Holes and rows count from 0; a colour is its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegMove {
    Place(u8),
    Drop {
        hole: usize,
        key: u8,
    },
    Choose(usize),
    Erase,
    /// Locks or frees the peg just placed, or else the chosen hole.
    Lock,
    Copy(usize),
    CopyOlder,
    CopyNewer,
    Submit,
    /// Lets the app mark the computer's guess.
    MarkTruly,
}

/// Returns what there is to say of the move, or `None` if this game takes none. `placed` is the hole
/// of the peg just placed.
pub fn make_move(game: &mut ActiveGame, peg_move: PegMove, placed: Option<usize>) -> Option<News> {
    let result = match &mut game.play {
        Play::Series(series) if series.game().outcome().is_none() => {
            guess(series, peg_move, placed)
        }
        Play::Making(making) => match (making.setting_mut(), peg_move) {
            (Some(_), PegMove::Submit) => set_code(game),
            (Some(draft), _) => edit(draft, &[], peg_move, placed),
            (None, _) => Ok(mark(making, peg_move)),
        },
        Play::Series(_) | Play::Cards(_) => return None,
    };
    Some(result.unwrap_or_else(News::Refused))
}

fn guess(series: &mut Series, peg_move: PegMove, placed: Option<usize>) -> Result<News, Refusal> {
    if peg_move == PegMove::Submit {
        let row = series.game().rows().len();
        return series.submit().map(|()| News::Played(row));
    }
    let (draft, rows) = series.draft_mut();
    edit(draft, rows, peg_move, placed)
}

/// Once a code is set for a person, an ordinary game with that secret begins.
fn set_code(game: &mut ActiveGame) -> Result<News, Refusal> {
    let Play::Making(making) = &mut game.play else { return Ok(News::Draft) };
    match (game.source.breaker(), making.setting_mut()) {
        (Some(Breaker::Friend), Some(draft)) => {
            let code = draft.finish()?;
            if let Some(set) = ActiveGame::for_friend(game.number, making.rules(), code) {
                *game = ActiveGame { duel: game.duel.take(), ..set };
            }
        }
        // A duel is scored, so its code cannot stay in the maker's head.
        (_, Some(draft)) if game.duel.is_some() => {
            draft.finish().and_then(|_| making.set_code())?
        }
        _ => making.set_code()?,
    }
    Ok(News::Draft)
}

pub fn edit(
    draft: &mut Draft,
    rows: &[Row],
    peg_move: PegMove,
    placed: Option<usize>,
) -> Result<News, Refusal> {
    match peg_move {
        PegMove::Place(key) => return place(draft, draft.cursor(), key),
        PegMove::Drop { hole, key } => return place(draft, hole, key),
        PegMove::Choose(hole) => draft.choose(hole)?,
        PegMove::Erase => draft.erase()?,
        PegMove::Lock => {
            let hole = placed.unwrap_or(draft.cursor());
            return draft.toggle_lock(hole).map(|()| News::Hole(hole));
        }
        PegMove::Copy(row) => draft.copy(rows, row),
        PegMove::CopyOlder => draft.copy_older(rows),
        PegMove::CopyNewer => draft.copy_newer(rows),
        PegMove::Submit | PegMove::MarkTruly => {}
    }
    Ok(match peg_move {
        PegMove::Choose(_) | PegMove::Erase => News::Hole(draft.cursor()),
        _ => draft.copied_row().map_or(News::Draft, News::Copied),
    })
}

fn place(draft: &mut Draft, hole: usize, key: u8) -> Result<News, Refusal> {
    let colour = Colour::from_key(key).ok_or(Refusal::ColourNotInUse)?;
    let before = draft.holes().to_vec();
    draft.place(hole, colour)?;
    let changed = draft.holes().iter().zip(before).filter(|&(now, before)| *now != before).count();
    // After a swap, the whole row is news.
    Ok(if changed > 1 { News::Draft } else { News::Hole(hole) })
}

/// The keys that place colours give marks here.
fn mark(making: &mut Making, peg_move: PegMove) -> News {
    let in_hand = making.correcting().unwrap_or(making.rows().len());
    match peg_move {
        PegMove::Place(1) => making.add_mark(Mark::Black),
        PegMove::Place(2) => making.add_mark(Mark::White),
        PegMove::Place(3) => making.add_mark(Mark::Empty),
        PegMove::Erase => making.erase_mark(),
        PegMove::Copy(row) => making.correct(row),
        PegMove::CopyOlder => making.correct(in_hand.saturating_sub(1)),
        PegMove::CopyNewer => making.correct(in_hand + 1),
        PegMove::MarkTruly => making.mark_truly(),
        PegMove::Submit => {
            if let Some(given) = making.mend_marks() {
                return News::WrongMarks(given);
            }
            making.submit();
        }
        PegMove::Place(_) | PegMove::Drop { .. } | PegMove::Choose(_) | PegMove::Lock => {}
    }
    News::Draft
}
