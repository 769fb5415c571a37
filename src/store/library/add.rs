//! Adding a deck to the library.

use std::{io, path::Path};

use super::{Library, OwnDeck, built_in_names, free_name, pictures, succeed};
use crate::{
    deal::DeckId,
    import::{Entry, Glyphs, Imported},
    player::is_same_name,
    store::{
        format::{SavedDeck, SavedPair},
        layout,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfNameTaken {
    /// The new deck's name gets a number.
    KeepBoth,
    Replace,
}

/// A deck that has the name which a new one would get, but other cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    pub id: DeckId,
    pub name: String,
    /// A deck from the decks folder is changed by changing its file.
    pub can_be_replaced: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Added {
    New(DeckId, String),
    Replaced(DeckId, String),
    AlreadyThere(DeckId, String),
}

impl Added {
    pub fn id(&self) -> DeckId {
        let (Self::New(id, _) | Self::Replaced(id, _) | Self::AlreadyThere(id, _)) = self;
        *id
    }

    pub fn name(&self) -> &str {
        let (Self::New(_, name) | Self::Replaced(_, name) | Self::AlreadyThere(_, name)) = self;
        name
    }
}

impl Library {
    /// The deck that a player must choose to keep or replace, before this one is added.
    pub fn namesake(&self, imported: &Imported) -> Option<Namesake> {
        let (decks, _) = self.saved_decks();
        let new = saved_form(imported);
        if find_same(&decks, &new).is_some() {
            return None;
        }
        find_namesake(&decks, &new).map(|(id, saved)| Namesake {
            id: *id,
            name: saved.name.clone(),
            can_be_replaced: !saved.is_from_decks_folder(),
        })
    }

    /// `source` is the file or folder that was read. The same deck again adds nothing, but
    /// brings back its lost pictures.
    pub fn add(
        &mut self,
        imported: &Imported,
        source: &Path,
        if_taken: IfNameTaken,
    ) -> io::Result<Added> {
        self.keep_pictures(imported)?;
        let (decks, _) = self.saved_decks();
        let mut new = saved_form(imported);
        if source.is_dir() {
            new.source = std::path::absolute(source)?.to_str().map(String::from);
        }
        // It keeps its id, so that it stays each profile's last deck.
        if let Some((id, old)) = find_namesake(&decks, &new)
            && if_taken == IfNameTaken::Replace
            && old.pairs != new.pairs
            && !old.is_from_decks_folder()
        {
            succeed(old, &mut new);
            self.write(*id, &new)?;
            return Ok(Added::Replaced(*id, new.name));
        }
        if let Some((id, same)) = find_same(&decks, &new) {
            return Ok(Added::AlreadyThere(*id, same.name.clone()));
        }
        self.add_as_new(new)
    }

    /// Under an id and a name that no other deck has.
    pub(super) fn add_as_new(&mut self, mut new: SavedDeck) -> io::Result<Added> {
        let mut id = content_id(&new.name, &new.pairs);
        while self.files.exists(id) {
            id = DeckId(id.0.wrapping_add(1));
        }
        let mut names = built_in_names();
        for (_, saved) in &self.saved_decks().0 {
            names.insert(&saved.name);
        }
        new.name = free_name(&mut names, &new.name);
        self.write(id, &new)?;
        Ok(Added::New(id, new.name))
    }

    /// A deck to play without adding it.
    pub fn borrow(&self, imported: &Imported) -> io::Result<OwnDeck> {
        self.keep_pictures(imported)?;
        let saved = saved_form(imported);
        let (decks, _) = self.saved_decks();
        // A deck that was added from this list and replaced since has the id of its content.
        let unused = DeckId(!content_id(&saved.name, &saved.pairs).0);
        let id = find_same(&decks, &saved).map_or(unused, |(id, _)| *id);
        Ok(OwnDeck::new(id, saved, &mut Glyphs::new()))
    }

    pub(super) fn keep_pictures(&self, imported: &Imported) -> io::Result<()> {
        let mut pictures = imported.entries.iter().filter_map(|entry| entry.picture.as_ref());
        pictures.try_for_each(|picture| self.pictures.keep(&pictures::name_of(picture), picture))
    }
}

pub(super) fn saved_form(imported: &Imported) -> SavedDeck {
    let pair = |Entry { first, second, picture }: &Entry| {
        SavedPair(first.clone(), second.clone(), picture.as_ref().map(pictures::name_of))
    };
    let mut saved =
        SavedDeck::new(imported.name.clone(), imported.entries.iter().map(pair).collect());
    saved.languages = imported.languages;
    saved
}

/// The same in every format version.
pub(super) fn content_id(name: &str, pairs: &[SavedPair]) -> DeckId {
    let mut text = name.to_owned();
    for SavedPair(first, second, picture) in pairs {
        text.extend(["\n", first, "\t", second, "\t", picture.as_deref().unwrap_or_default()]);
    }
    DeckId(layout::hash(text.as_bytes()))
}

/// A deck with the same cards that was added under this name, though it may have been numbered
/// or renamed.
fn find_same<'a>(
    decks: &'a [(DeckId, SavedDeck)],
    new: &SavedDeck,
) -> Option<&'a (DeckId, SavedDeck)> {
    let is_numbered = |name: &str| {
        name.rsplit_once(' ').is_some_and(|(stem, number)| {
            is_same_name(stem, &new.name) && number.parse::<usize>().is_ok()
        })
    };
    let new_id = content_id(&new.name, &new.pairs);
    decks.iter().find(|(id, saved)| {
        saved.pairs == new.pairs
            && (*id == new_id || is_same_name(&saved.name, &new.name) || is_numbered(&saved.name))
    })
}

fn find_namesake<'a>(
    decks: &'a [(DeckId, SavedDeck)],
    new: &SavedDeck,
) -> Option<&'a (DeckId, SavedDeck)> {
    let name = free_name(&mut built_in_names(), &new.name);
    decks.iter().find(|(_, saved)| is_same_name(&saved.name, &name))
}
