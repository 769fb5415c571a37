//! The file of a game in progress.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    draft::SavedDraft,
    duel::SavedDuel,
    game::{SavedGame, SavedOrigin, Words},
    json::{CURRENT, Fault, Hex, Version, line, parse, utf8},
    making::SavedMaking,
    notes::SavedNotes,
    record::{SavedRecord, milliseconds},
};
use crate::{
    deal::{Choice, Deal, GameKind},
    mastermind::{GameResult, Outcome, Series},
    player::{ActiveGame, GameId, Play, Played, ProfileId, Record, Slot},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedResult {
    won: bool,
    rounds: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedActiveGame {
    id: Hex,
    origin: SavedOrigin,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    milliseconds: u32,
    game: SavedGame,
    earlier: Vec<SavedResult>,
    row: Option<SavedDraft>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notes: Option<SavedNotes>,
}

impl SavedActiveGame {
    fn of(active: &ActiveGame) -> Option<Self> {
        let result = |game: &GameResult| SavedResult {
            won: game.outcome == Outcome::Won,
            rounds: game.rounds,
        };
        let series = active.series();
        Some(Self {
            id: Hex(active.number),
            helped: active.helped,
            milliseconds: milliseconds(active.time),
            origin: SavedOrigin::of(active.source),
            game: SavedGame::of(active.game_id(), active.source, &active.played()?),
            earlier: series.into_iter().flat_map(Series::earlier).map(result).collect(),
            row: series.map(|series| SavedDraft::of(series.draft())),
            notes: series
                .filter(|series| !series.notes.is_empty())
                .map(|series| SavedNotes::of(&series.notes, series.game().rules())),
        })
    }

    fn replay(self, slot: Slot, words: &mut Words) -> Option<ActiveGame> {
        let id = GameId { number: self.id.0, index: self.earlier.len().try_into().ok()? };
        let (source, played) = self.game.replay(id, self.origin, words)?;
        let play = match played {
            Played::CardMatch(game) => Play::Cards(game),
            Played::Mastermind(game) => {
                let rules = game.rules();
                let series = match source.deal() {
                    Some(Deal { choice: Choice::Mastermind(choice), seed, skip }) => {
                        Series::new(rules, choice.length, seed, skip)
                    }
                    _ => Series::of_one(game.clone()),
                };
                let result = |&SavedResult { won, rounds }| GameResult {
                    outcome: if won { Outcome::Won } else { Outcome::Lost },
                    rounds,
                };
                let earlier = self.earlier.iter().map(result).collect();
                let mut series = series.resumed(earlier, game, self.row?.replay(rules)?)?;
                if let Some(notes) = self.notes {
                    series.notes = notes.check(rules)?;
                }
                Play::Series(series)
            }
        };
        let time = Duration::from_millis(self.milliseconds.into());
        let active =
            ActiveGame { number: id.number, source, helped: self.helped, time, play, duel: None };
        (source.slot() == slot).then_some(active)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSlot<G, M, D, R> {
    version: Version,
    #[serde(rename = "table")]
    game: Option<G>,
    /// In place of the game, while the player makes the code.
    #[serde(rename = "duel")]
    making: Option<M>,
    #[serde(rename = "score", skip_serializing_if = "Option::is_none")]
    duel: Option<D>,
    /// Games on their way to the history.
    ended: Vec<R>,
}

pub fn write_slot(game: Option<&ActiveGame>, ended: &[Record]) -> Vec<u8> {
    let game = game.filter(|game| !game.is_over());
    line(&SavedSlot {
        version: CURRENT,
        game: game.and_then(SavedActiveGame::of),
        making: game.and_then(SavedMaking::of),
        duel: game.and_then(|game| game.duel.as_ref()).map(SavedDuel::of),
        ended: ended.iter().map(|record| SavedRecord::of(record, record.starter)).collect(),
    })
}

/// What could be read of a slot's file.
#[derive(Debug, Default)]
pub struct SlotFile {
    pub game: Option<ActiveGame>,
    pub ended: Vec<Record>,
    pub fault: Option<Fault>,
}

pub fn read_slot(profile: ProfileId, slot: Slot, bytes: &[u8], words: &mut Words) -> SlotFile {
    // In two steps, so that one damaged part does not take the others with it.
    let saved: SavedSlot<Value, Value, Value, Value> = match parse(&utf8(bytes)) {
        Ok(saved) => saved,
        Err(fault) => return SlotFile { fault: Some(fault), ..SlotFile::default() },
    };
    let parts = saved.game.iter().len()
        + saved.making.iter().len()
        + saved.duel.iter().len()
        + saved.ended.len();
    let game =
        saved.game.and_then(|game| SavedActiveGame::deserialize(game).ok()?.replay(slot, words));
    let making = saved.making.filter(|_| slot == Slot::regular(GameKind::Mastermind));
    let game = game.or_else(|| SavedMaking::deserialize(making?).ok()?.replay());
    let duel = saved.duel.and_then(|duel| SavedDuel::deserialize(duel).ok()?.check());
    let duel = duel.filter(|_| game.as_ref().is_some_and(|game| game.source.breaker().is_some()));
    let read = game.iter().len() + duel.iter().len();
    let game = game.map(|game| ActiveGame { duel, ..game });
    let record = |record| SavedRecord::deserialize(record).ok()?.replay(profile, words);
    let ended: Vec<Record> = saved.ended.into_iter().filter_map(record).collect();
    let fault = (read + ended.len() < parts).then_some(Fault::Damaged);
    SlotFile { game, ended, fault }
}
