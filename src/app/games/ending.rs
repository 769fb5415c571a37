//! From a game on the screen to a record, a summary, or something to share.

use super::{Context, GameDialog, Games, Summary};
use crate::{
    app::{
        reply::{Action, Reply},
        screen::Screen,
    },
    player::{ActiveGame, Outcome, Record, Slot},
    sound::Sound,
};

impl Games {
    /// To be called once after each move.
    pub fn record_if_ended(&mut self, cx: &Context) -> Reply<GameDialog> {
        let Some(record) = ended_game(cx) else { return Reply::nothing() };
        // A game together always has a winner.
        let is_win = record.outcome() == Outcome::Won || !record.source.mode().is_played_alone();
        if let Some(starter) = cx.game().and_then(|game| game.guesser(cx.profile.id)) {
            self.ended.push(Record { starter, ..record });
        }
        if is_win { Reply::action(Action::Play(Sound::Win)) } else { Reply::nothing() }
    }

    /// A game that the player has learnt something of counts as abandoned.
    pub(super) fn clear_slot(&mut self, slot: Slot, cx: &mut Context) {
        let old = cx.profile.games.remove(&slot).filter(ActiveGame::would_be_abandoned);
        self.ended.extend(old.and_then(|game| game.record(game.guesser(cx.profile.id)?, cx.now)));
    }

    pub(super) fn ask_to_end_series(&mut self, cx: &mut Context) -> Reply<GameDialog> {
        let alone = cx.game().filter(|game| game.duel.is_none());
        match alone.and_then(ActiveGame::series).filter(|series| !series.is_over()) {
            Some(series) if series.game().outcome().is_none() && series.game_has_moves() => {
                Reply::show(GameDialog::EndSeries)
            }
            Some(_) => self.end_series(cx),
            None => Reply::nothing(),
        }
    }

    pub(super) fn end_series(&mut self, cx: &mut Context) -> Reply<GameDialog> {
        let Some(game) = cx.game() else { return Reply::close() };
        let (slot, summary) = (game.source.slot(), Summary::of(game));
        self.clear_slot(slot, cx);
        let reply = summary.map(GameDialog::Summary).map_or_else(Reply::nothing, Reply::show);
        reply.and(Action::Open(Screen::Home))
    }
}

/// Only a game that has ended can be shared: its code would give one in progress away. Of a
/// day's game, that is the first go.
pub(super) fn share(cx: &Context) -> Reply<GameDialog> {
    let first_go = |record: Record| {
        let day = record.source.daily();
        day.and_then(|day| {
            cx.history.first_go(record.starter, day, record.rule_set().kind()).cloned()
        })
        .unwrap_or(record)
    };
    match ended_game(cx).or_else(|| cx.past().cloned()).map(first_go) {
        Some(record) if record.game_code().is_some() => {
            Reply::show(GameDialog::ShareGame(Box::new(record)))
        }
        _ => Reply::nothing(),
    }
}

fn ended_game(cx: &Context) -> Option<Record> {
    cx.game().filter(|game| game.game_has_ended())?.record(cx.profile.id, cx.now)
}
