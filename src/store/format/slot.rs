//! The file of a game in progress, and the lines of a history.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    CURRENT, Fault, Hex, Version, Words, duel::SavedDuel, game::SavedGame, line, parse, utf8,
};
use crate::{
    deal::Choice,
    mastermind::{self, Code, Colour, Draft, GameResult, Rules, Series},
    player::{ActiveGame, GameId, Moment, Origin, Play, Played, ProfileId, Record, Slot},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRecord {
    version: Version,
    id: (Hex, u8),
    ended: Timestamp,
    date: Date,
    origin: Origin,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    milliseconds: u32,
    game: SavedGame,
}

impl SavedRecord {
    fn of(record: &Record) -> Self {
        Self {
            version: CURRENT,
            id: (Hex(record.id.table), record.id.game),
            ended: record.ended.time,
            date: record.ended.date,
            origin: record.origin,
            helped: record.helped,
            milliseconds: milliseconds(record.time),
            game: SavedGame::of(record.id, record.deal, &record.played),
        }
    }

    fn replay(self, profile: ProfileId, words: &mut Words) -> Option<Record> {
        let id = GameId { table: self.id.0.0, game: self.id.1 };
        let (deal, played) = self.game.replay(id, words)?;
        let ended = Moment { time: self.ended, date: self.date };
        Some(Record {
            id,
            profile,
            ended,
            origin: self.origin,
            helped: self.helped,
            time: Duration::from_millis(self.milliseconds.into()),
            deal,
            played,
        })
    }
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

pub fn write_record(record: &Record) -> Vec<u8> {
    line(&SavedRecord::of(record))
}

/// One result for each line that is not blank.
pub fn read_history(
    profile: ProfileId,
    bytes: &[u8],
    words: &mut Words,
) -> Vec<Result<Record, Fault>> {
    let read =
        |line: &[u8]| parse::<SavedRecord>(line)?.replay(profile, words).ok_or(Fault::Damaged);
    let text = utf8(bytes);
    let lines = text.split(|byte| b"\r\n".contains(byte));
    lines.filter(|line| !line.trim_ascii().is_empty()).map(read).collect()
}

/// The row being built. 0 is an empty hole; holes count from 0.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDraft {
    pegs: Vec<u8>,
    locked: Vec<usize>,
    cursor: usize,
}

impl SavedDraft {
    pub fn of_code(code: Option<Code>) -> Self {
        let pegs = code.iter().flat_map(Code::pegs).map(|peg| peg.key()).collect();
        Self { pegs, locked: Vec::new(), cursor: 0 }
    }

    pub fn of(draft: &Draft) -> Self {
        let holes = draft.holes();
        Self {
            pegs: holes.iter().map(|hole| hole.colour().map_or(0, Colour::key)).collect(),
            locked: (0..holes.len()).filter(|&hole| holes[hole].is_locked()).collect(),
            cursor: draft.cursor(),
        }
    }

    pub fn replay(self, rules: Rules) -> Option<Draft> {
        let mut draft = Draft::new(rules);
        for (hole, key) in self.pegs.into_iter().enumerate().filter(|&(_, key)| key > 0) {
            draft.place(hole, Colour::from_key(key)?).ok()?;
        }
        for hole in self.locked {
            draft.choose(hole).and_then(|()| draft.toggle_lock()).ok()?;
        }
        draft.choose(self.cursor).ok().map(|()| draft)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedResult {
    won: bool,
    rounds: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTable {
    id: Hex,
    origin: Origin,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    milliseconds: u32,
    game: SavedGame,
    earlier: Vec<SavedResult>,
    row: Option<SavedDraft>,
}

impl SavedTable {
    fn of(table: &ActiveGame) -> Option<Self> {
        let result = |game: &GameResult| SavedResult {
            won: game.outcome == mastermind::Outcome::Won,
            rounds: game.rounds,
        };
        let series = table.series();
        Some(Self {
            id: Hex(table.id),
            helped: table.helped,
            milliseconds: milliseconds(table.time),
            origin: table.origin,
            game: SavedGame::of(table.game_id(), table.deal, &table.played()?),
            earlier: series.into_iter().flat_map(Series::earlier).map(result).collect(),
            row: series.map(|series| SavedDraft::of(series.draft())),
        })
    }

    fn replay(self, slot: Slot, words: &mut Words) -> Option<ActiveGame> {
        let id = GameId { table: self.id.0, game: self.earlier.len().try_into().ok()? };
        let (deal, played) = self.game.replay(id, words)?;
        let play = match (deal.choice, played) {
            (Choice::Mastermind(choice), Played::Board(game)) => {
                let result = |&SavedResult { won, rounds }| GameResult {
                    outcome: if won { mastermind::Outcome::Won } else { mastermind::Outcome::Lost },
                    rounds,
                };
                let earlier = self.earlier.iter().map(result).collect();
                let series = Series::new(choice.rules, choice.length, deal.seed, deal.skip);
                Play::Board(series.resumed(earlier, game, self.row?.replay(choice.rules)?)?)
            }
            (_, Played::Cards(game)) => Play::Cards(game),
            (Choice::CardMatch(_), Played::Board(_)) => return None,
        };
        let table = ActiveGame {
            id: id.table,
            deal,
            origin: self.origin,
            helped: self.helped,
            time: Duration::from_millis(self.milliseconds.into()),
            play,
        };
        (self.origin.slot(deal.choice.kind()) == slot).then_some(table)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSlot<T, D, R> {
    version: Version,
    table: Option<T>,
    /// In place of a table, while the player makes the code.
    duel: Option<D>,
    /// Games on their way to the history.
    ended: Vec<R>,
}

pub fn write_slot(table: Option<&ActiveGame>, ended: &[Record]) -> Vec<u8> {
    let table = table.filter(|table| !table.is_over());
    let (table, duel) = (table.and_then(SavedTable::of), table.and_then(SavedDuel::of));
    line(&SavedSlot {
        version: CURRENT,
        table,
        duel,
        ended: ended.iter().map(SavedRecord::of).collect(),
    })
}

/// What could be read of a slot's file.
#[derive(Debug, Default)]
pub struct SlotFile {
    pub table: Option<ActiveGame>,
    pub ended: Vec<Record>,
    pub fault: Option<Fault>,
}

pub fn read_slot(profile: ProfileId, slot: Slot, bytes: &[u8], words: &mut Words) -> SlotFile {
    // In two steps, so that one damaged part does not take the others with it.
    let saved: SavedSlot<Value, Value, Value> = match parse(&utf8(bytes)) {
        Ok(saved) => saved,
        Err(fault) => return SlotFile { fault: Some(fault), ..SlotFile::default() },
    };
    let parts = saved.table.iter().len() + saved.duel.iter().len() + saved.ended.len();
    let table =
        saved.table.and_then(|table| SavedTable::deserialize(table).ok()?.replay(slot, words));
    let duel = saved.duel.filter(|_| slot == Slot::default());
    let table = table.or_else(|| SavedDuel::deserialize(duel?).ok()?.replay());
    let record = |record| SavedRecord::deserialize(record).ok()?.replay(profile, words);
    let ended: Vec<Record> = saved.ended.into_iter().filter_map(record).collect();
    let fault = (table.iter().len() + ended.len() < parts).then_some(Fault::Damaged);
    SlotFile { table, ended, fault }
}
