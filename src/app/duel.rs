//! The player makes the code, for the computer or for a friend.

use super::{Answer, App, BoardMove, News, Question, Task, mastermind::edit};
use crate::{
    mastermind::{Code, Duel, Mark, Refusal},
    player::{ActiveGame, Origin, Play},
};

impl App {
    pub fn duel(&self) -> Option<&Duel> {
        self.table()?.duel()
    }

    /// The rows whose marks contradict each other.
    pub fn contradiction(&self) -> Option<&[usize]> {
        let duel = self.duel()?;
        match self.answer(&Question {
            rules: duel.rules(),
            rows: duel.rows().to_vec(),
            task: Task::Break,
        })? {
            Answer::Conflict(rows) => Some(rows),
            _ => None,
        }
    }

    pub(super) fn take_computers_guess(&mut self, guess: Code) {
        if let Some(ActiveGame { play: Play::Duel(duel), .. }) = self.table_mut() {
            duel.take_guess(guess);
        }
    }

    pub(super) fn move_in_duel(&mut self, board_move: BoardMove) {
        let Some(table) = self.table_mut() else { return };
        let Play::Duel(duel) = &mut table.play else { return };
        let news = match (duel.setting_mut(), board_move) {
            (Some(draft), BoardMove::Submit) if table.origin == Origin::Friend => {
                draft.code().map(|code| *table = table.with_secret(code)).map(|()| News::Draft)
            }
            (Some(_), BoardMove::Submit) => duel.set_code().map(|()| News::Draft),
            (Some(draft), _) => edit(draft, &[], board_move),
            (None, _) => Ok(mark(duel, board_move)),
        };
        self.news = Some(news.unwrap_or_else(|refusal: Refusal| News::Refused(refusal)));
    }
}

/// The keys that place colours give marks here: 1 black, 2 white, 3 none.
fn mark(duel: &mut Duel, board_move: BoardMove) -> News {
    let in_hand = duel.correcting().unwrap_or(duel.rows().len());
    match board_move {
        BoardMove::Place(key @ 1..=3) => {
            duel.add_mark([Mark::Black, Mark::White, Mark::Empty][usize::from(key - 1)])
        }
        BoardMove::Erase => duel.erase_mark(),
        BoardMove::Copy(row) => duel.correct(row),
        BoardMove::CopyOlder => duel.correct(in_hand.saturating_sub(1)),
        BoardMove::CopyNewer => duel.correct(in_hand + 1),
        BoardMove::MarkTruly => duel.mark_truly(),
        BoardMove::Submit => _ = duel.submit(),
        _ => {}
    }
    News::Draft
}
