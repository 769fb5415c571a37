//! Writes the decks, and notices what other programs do to their files.

use std::{fs, io, sync::Arc};

use super::files::{Failure, Files};
use crate::{
    hash::hash,
    store::{
        Job, Scope, disk,
        format::{self, Fault},
        layout::{self, MOST_DECK_MEGABYTES},
        report::{Notice, Report},
    },
    words::{Change, Deck, DeckId, PictureId},
};

/// What a deck's file held when it was last read or written.
pub struct KnownDeck {
    pub deck: Arc<Deck>,
    pub hash: u64,
}

pub fn save(files: &mut Files, id: DeckId, deck: &Arc<Deck>) -> Result<(), Failure> {
    let (path, bytes) = (layout::deck(id), format::write_deck(deck));
    let found = files.read(&path, MOST_DECK_MEGABYTES)?;
    files.pictures.write_for(deck, &files.disk)?;
    if found.as_ref() != Some(&bytes) {
        let report = keep_arrival(files, id, found.as_deref())?;
        files.replace(&path, &bytes)?;
        files.reports.extend(report);
    }
    let before = files.decks.insert(id, KnownDeck { deck: deck.clone(), hash: hash(&bytes) });
    // Whatever removed this file may have removed the others.
    if before.is_some() && found.is_none() {
        put_back(files)?;
    }
    Ok(())
}

pub fn remove(files: &mut Files, id: DeckId) -> Result<(), Failure> {
    let path = files.folder.join(layout::deck(id));
    let report = keep_arrival(files, id, files.read(&path, MOST_DECK_MEGABYTES)?.as_deref())?;
    files.disk.remove_file(&path).map_err(disk::about(&path))?;
    files.decks.remove(&id);
    files.reports.extend(report);
    Ok(())
}

/// Spares those that another deck has taken up since.
pub fn remove_pictures(files: &Files, id: DeckId, pictures: &[PictureId]) -> Result<(), Failure> {
    let others = files.decks.iter().filter(|(other, _)| **other != id);
    let used: Vec<&PictureId> = others.flat_map(|(_, known)| known.deck.pictures()).collect();
    for picture in pictures.iter().filter(|picture| !used.contains(picture)) {
        files.pictures.remove(picture, &files.disk)?;
    }
    Ok(())
}

pub fn put_back(files: &mut Files) -> io::Result<()> {
    for (&id, known) in &mut files.decks {
        files.pictures.write_for(&known.deck, &files.disk)?;
        let path = files.folder.join(layout::deck(id));
        if !path.exists() {
            let bytes = format::write_deck(&known.deck);
            files.disk.replace(&path, &bytes).map_err(disk::about(&path))?;
            known.hash = hash(&bytes);
        }
    }
    Ok(())
}

/// Reports each deck that another program has added or changed. Returns the jobs that mend the
/// files which it has damaged.
pub fn check(files: &mut Files, scope: Scope) -> Vec<Job> {
    let entries = fs::read_dir(files.folder.join(layout::LIBRARY)).into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| layout::deck_id(entry.file_name().to_str()?));
    let mut repairs = Vec::new();
    for id in ids.filter(|&id| scope.has(id)) {
        let Ok(Some(found)) = files.read(&layout::deck(id), MOST_DECK_MEGABYTES) else { continue };
        let (known, hash) = (files.decks.get(&id), hash(&found));
        if known.is_some_and(|known| known.hash == hash) {
            continue;
        }
        let before = known.map(|known| known.deck.clone());
        match format::read_deck(&found) {
            Ok(after) => files
                .reports
                .push(Report::DeckChanged(Change { id, before, after: after.into() }, hash)),
            Err(Fault::Damaged) => repairs.push(Job::MendDeck(id)),
            Err(Fault::Newer) => {}
        }
    }
    repairs
}

/// Writes a deck over its damaged file, which is set aside.
pub fn mend(files: &mut Files, id: DeckId) -> Result<(), Failure> {
    match files.decks.get(&id).map(|known| known.deck.clone()) {
        Some(deck) => save(files, id, &deck),
        None => Ok(()),
    }
}

/// Copies what another program wrote to a deck's file, and returns what the app must hear of it.
fn keep_arrival(
    files: &Files,
    id: DeckId,
    found: Option<&[u8]>,
) -> Result<Option<Report>, Failure> {
    let is_known =
        |found: &&[u8]| files.decks.get(&id).is_some_and(|known| known.hash == hash(found));
    let Some(found) = found.filter(|found| !is_known(found)) else { return Ok(None) };
    let file = files.folder.join(layout::deck(id));
    let keep_in = |folder| {
        let copy = files.folder.join(layout::copy_in(folder, &file, found));
        files.replace(&copy, found).map(|()| copy)
    };
    Ok(match format::read_deck(found) {
        Err(Fault::Newer) => return Err(Failure::Newer(file)),
        Err(Fault::Damaged) => {
            let copy = keep_in(layout::DAMAGED)?;
            Some(Report::Notice(Notice::Damaged { file, copy }))
        }
        // Its words are in the decks folder.
        Ok(deck) if deck.file().is_some() => None,
        Ok(deck) => {
            keep_in(layout::CONFLICTS)?;
            Some(Report::DeckDisplaced(deck.into()))
        }
    })
}
