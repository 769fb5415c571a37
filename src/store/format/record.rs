//! The lines of a history.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{
    game::{SavedGame, SavedOrigin, Words},
    json::{CURRENT, Fault, Hex, Version, line, parse},
};
use crate::player::{GameId, Moment, ProfileId, Record};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRecord {
    version: Version,
    id: (Hex, u8),
    /// Only where that is not the profile in whose file the record is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    started_by: Option<Hex>,
    ended: Timestamp,
    date: Date,
    origin: SavedOrigin,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    milliseconds: u32,
    game: SavedGame,
}

impl SavedRecord {
    pub fn of(record: &Record, keeper: ProfileId) -> Self {
        Self {
            version: CURRENT,
            id: (Hex(record.id.number), record.id.index),
            started_by: (record.starter != keeper).then_some(Hex(record.starter.0)),
            ended: record.ended.time,
            date: record.ended.date,
            origin: SavedOrigin::of(record.source),
            helped: record.helped,
            milliseconds: milliseconds(record.time),
            game: SavedGame::of(record.id, record.source, &record.played),
        }
    }

    pub fn replay(self, keeper: ProfileId, words: &mut Words) -> Option<Record> {
        let (Hex(number), index) = self.id;
        let id = GameId { number, index };
        let (source, played) = self.game.replay(id, self.origin, words)?;
        Some(Record {
            id,
            starter: self.started_by.map_or(keeper, |starter| ProfileId(starter.0)),
            ended: Moment { time: self.ended, date: self.date },
            source,
            helped: self.helped,
            time: Duration::from_millis(self.milliseconds.into()),
            played,
        })
    }
}

pub fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

/// A line for the history of `keeper`.
pub fn write_record(record: &Record, keeper: ProfileId) -> Vec<u8> {
    line(&SavedRecord::of(record, keeper))
}

pub fn read_record(keeper: ProfileId, line: &[u8], words: &mut Words) -> Result<Record, Fault> {
    parse::<SavedRecord>(line)?.replay(keeper, words).ok_or(Fault::Damaged)
}

/// The lines that are not blank, of a history in UTF-8.
pub fn history_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.trim_ascii().is_empty())
}
