//! Writes the profiles' histories and answers, which grow by a line at a time.

use std::collections::{BTreeMap, HashSet};

use super::files::{Failure, Files};
use crate::{
    player::{ProfileId, Record, RecordKey},
    store::{
        disk,
        format::{self, Fault, Words},
        layout::{self, Log, MOST_LOG_MEGABYTES},
        report::{Notice, Report},
    },
    words::practice::Learnt,
};

/// A line of a history, with its game unless it is damaged.
struct Line {
    bytes: Vec<u8>,
    record: Option<Record>,
}

pub fn append(files: &mut Files, log: Log, lines: &[u8]) -> Result<(), Failure> {
    files.restore_profile_if_removed(log.profile())?;
    let path = files.folder.join(log.path());
    let length = disk::length(&path).map_err(disk::about(&path))?;
    let changed = length.unwrap_or(0) != files.log_lengths.get(&log).copied().unwrap_or(0);
    // Refuses a file to which a newer version has added.
    match log {
        Log::History(id) if changed => _ = read(files, id)?,
        Log::Answers(id) if changed => _ = read_answers(files, id)?,
        _ => {}
    }
    let length = files.disk.append(&path, lines).map_err(disk::about(&path))?;
    files.log_lengths.insert(log, length);
    if changed {
        files.reports.push(Report::LogsChanged(log.profile()));
    }
    Ok(())
}

/// Leaves the file with these answers and all others that it has, and reports them.
pub fn restore_answers(files: &mut Files, id: ProfileId, ours: &Learnt) -> Result<(), Failure> {
    let (log, (mut all, damaged)) = (Log::Answers(id), read_answers(files, id)?);
    if let Some(found) = &damaged {
        let copy = layout::copy_in(layout::DAMAGED, &log.path(), found);
        files.replace(&copy, found)?;
        let (file, copy) = (files.folder.join(log.path()), files.folder.join(copy));
        files.reports.push(Report::Notice(Notice::Damaged { file, copy }));
    }
    if all.merge(ours) || damaged.is_some() {
        let bytes = format::write_answers(&all);
        files.replace(&log.path(), &bytes)?;
        files.log_lengths.insert(log, bytes.len() as u64);
    }
    files.reports.push(Report::Answers(id, all));
    Ok(())
}

/// Returns the whole file too, if some of it is damaged.
fn read_answers(files: &Files, id: ProfileId) -> Result<(Learnt, Option<Vec<u8>>), Failure> {
    let path = Log::Answers(id).path();
    let found = files.read(&path, MOST_LOG_MEGABYTES)?.unwrap_or_default();
    match format::read_answers(&found) {
        (_, Some(Fault::Newer)) => Err(Failure::Newer(files.folder.join(path))),
        (learnt, fault) => Ok((learnt, fault.map(|_| found))),
    }
}

/// Leaves the history with these games and all others that it has, and reports those others.
pub fn restore_history(
    files: &mut Files,
    id: ProfileId,
    records: &[Record],
) -> Result<(), Failure> {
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
        files.replace(&Log::History(id).path(), &bytes)?;
        files.log_lengths.insert(Log::History(id), bytes.len() as u64);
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
        append(files, Log::History(heir), &lines)?;
    }
    Ok(())
}

fn read(files: &Files, id: ProfileId) -> Result<Vec<Line>, Failure> {
    let path = Log::History(id).path();
    let found = files.read(&path, MOST_LOG_MEGABYTES)?.unwrap_or_default();
    let mut words = Words::new();
    let line = |bytes: &[u8]| match format::read_record(id, bytes, &mut words) {
        Err(Fault::Newer) => Err(Failure::Newer(files.folder.join(&path))),
        read => Ok(Line { bytes: bytes.to_vec(), record: read.ok() }),
    };
    format::history_lines(&format::utf8(&found)).map(line).collect()
}
