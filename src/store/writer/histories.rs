//! Writes the profiles' histories.

use std::collections::{BTreeMap, HashSet};

use super::files::{Failure, Files};
use crate::{
    player::{ProfileId, Record, RecordKey},
    store::{
        disk,
        format::{self, Fault, Words},
        layout,
        load::MOST_HISTORY_MEGABYTES,
        report::Report,
    },
};

/// A line of a history, with its game unless it is damaged.
struct Line {
    bytes: Vec<u8>,
    record: Option<Record>,
}

pub fn append(files: &mut Files, id: ProfileId, lines: &[u8]) -> Result<(), Failure> {
    files.restore_profile_if_removed(id)?;
    let path = files.folder.join(layout::history(id));
    let length = disk::length(&path).map_err(disk::about(&path))?;
    let changed = length.unwrap_or(0) != files.history_lengths.get(&id).copied().unwrap_or(0);
    if changed {
        // Refuses a history to which a newer version has added.
        read(files, id)?;
    }
    let length = files.disk.append(&path, lines).map_err(disk::about(&path))?;
    files.history_lengths.insert(id, length);
    if changed {
        files.reports.push(Report::HistoryChanged(id));
    }
    Ok(())
}

/// Leaves the history with these games and all others that it has, and reports those others.
pub fn restore(files: &mut Files, id: ProfileId, records: &[Record]) -> Result<(), Failure> {
    let lines = read(files, id)?;
    let ours: HashSet<RecordKey> = records.iter().map(Record::key).collect();
    let there: HashSet<RecordKey> =
        lines.iter().filter_map(|line| line.record.as_ref().map(Record::key)).collect();
    let is_ours = |line: &Line| line.record.as_ref().is_some_and(|r| ours.contains(&r.key()));
    let others: Vec<Line> = lines.into_iter().filter(|line| !is_ours(line)).collect();
    if !ours.is_subset(&there) {
        let mut bytes: Vec<u8> =
            records.iter().flat_map(|record| format::write_record(record, id)).collect();
        for line in &others {
            bytes.extend(&line.bytes);
            bytes.push(b'\n');
        }
        files.replace(&layout::history(id), &bytes)?;
        files.history_lengths.insert(id, bytes.len() as u64);
    }
    files.reports.push(Report::Records(others.into_iter().filter_map(|l| l.record).collect()));
    Ok(())
}

/// Copies each of this profile's games together to the next of its players that still exists.
pub fn hand_over(files: &mut Files, id: ProfileId) -> Result<(), Failure> {
    let mut by_heir: BTreeMap<ProfileId, Vec<u8>> = BTreeMap::new();
    for record in read(files, id)?.into_iter().filter_map(|line| line.record) {
        let exists =
            |player| player != id && files.folder.join(layout::profile_folder(player)).is_dir();
        if let Some(heir) = record.keeper(exists) {
            by_heir.entry(heir).or_default().extend(format::write_record(&record, heir));
        }
    }
    for (heir, lines) in by_heir {
        append(files, heir, &lines)?;
    }
    Ok(())
}

fn read(files: &Files, id: ProfileId) -> Result<Vec<Line>, Failure> {
    let path = layout::history(id);
    let found = files.read(&path, MOST_HISTORY_MEGABYTES)?.unwrap_or_default();
    let mut words = Words::new();
    let line = |bytes: &[u8]| match format::read_record(id, bytes, &mut words) {
        Err(Fault::Newer) => Err(Failure::Newer(files.folder.join(&path))),
        read => Ok(Line { bytes: bytes.to_vec(), record: read.ok() }),
    };
    format::history_lines(&format::utf8(&found)).map(line).collect()
}
