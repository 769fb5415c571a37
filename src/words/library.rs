//! All the decks of one data folder. No two that are listed share a name.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    sync::Arc,
};

use super::{Deck, DeckId, FileState, PictureId};
use crate::{
    card_match::BuiltInDeck,
    name::{Name, NameError, TakenNames, is_same_name},
    retention::Deletion,
};

/// It is shared, so that a copy, and a comparison with that copy, cost nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    decks: Arc<BTreeMap<DeckId, Arc<Deck>>>,
    /// The ids of files that cannot be read, or are from a newer version. No deck gets one of them.
    reserved: BTreeSet<DeckId>,
}

/// What became of a deck outside the app: in its saved file, or in the decks folder.
#[derive(Clone, Debug)]
pub struct Change {
    pub id: DeckId,
    pub before: Option<Arc<Deck>>,
    pub after: Arc<Deck>,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    New(DeckId),
    Replaced(DeckId),
    AlreadyThere(DeckId),
}

impl Added {
    pub fn id(self) -> DeckId {
        let (Self::New(id) | Self::Replaced(id) | Self::AlreadyThere(id)) = self;
        id
    }
}

impl Library {
    /// Of two decks with one name, the one from the decks folder gets a number, or else the later.
    pub fn new(mut decks: Vec<(DeckId, Deck)>, reserved: BTreeSet<DeckId>) -> Self {
        decks.sort_by_key(|(id, deck)| (deck.file().is_some(), *id));
        let mut names = built_in_names();
        let listed = decks.iter_mut().map(|(_, deck)| deck).filter(|deck| deck.is_listed());
        let twins: Vec<&mut Deck> = listed.filter(|deck| !names.insert(&deck.name)).collect();
        for deck in twins {
            deck.name = free_name(&mut names, &deck.name);
        }
        let decks = decks.into_iter().map(|(id, deck)| (id, Arc::new(deck)));
        Self { decks: Arc::new(decks.collect()), reserved }
    }

    /// It includes those that are deleted, hidden or gone.
    pub fn all(&self) -> impl Iterator<Item = (DeckId, &Arc<Deck>)> {
        self.decks.iter().map(|(&id, deck)| (id, deck))
    }

    /// It finds one that is deleted, hidden or gone too.
    pub fn get(&self, id: DeckId) -> Option<&Arc<Deck>> {
        self.decks.get(&id)
    }

    pub fn find(&self, id: DeckId) -> Option<&Arc<Deck>> {
        self.get(id).filter(|deck| deck.is_listed())
    }

    pub fn by_name(&self) -> Vec<(DeckId, &Arc<Deck>)> {
        let mut decks: Vec<_> = self.listed().collect();
        decks.sort_by_cached_key(|(_, deck)| deck.name.to_lowercase());
        decks
    }

    pub fn named(&self, name: &str) -> Option<(DeckId, &Arc<Deck>)> {
        self.listed().find(|(_, deck)| is_same_name(&deck.name, name))
    }

    pub fn reserved(&self) -> &BTreeSet<DeckId> {
        &self.reserved
    }

    /// A name that no deck but `owner` has.
    pub fn free_name(&self, typed: &str, owner: Option<DeckId>) -> Result<Name, NameError> {
        let name = Name::new(typed)?;
        if self.names_but(owner).insert(name.as_str()) { Ok(name) } else { Err(NameError::Taken) }
    }

    pub fn edit(&mut self, id: DeckId) -> Option<&mut Deck> {
        self.find(id)?;
        Arc::make_mut(&mut self.decks).get_mut(&id).map(Arc::make_mut)
    }

    /// Sets a deck just as it is given.
    pub fn put(&mut self, id: DeckId, deck: Arc<Deck>) {
        Arc::make_mut(&mut self.decks).insert(id, deck);
    }

    /// Returns false, and does nothing, if the deck has changed here too.
    pub fn take_in(&mut self, Change { id, before, mut after }: Change) -> bool {
        if self.get(id) != before.as_ref() {
            return false;
        }
        let name = free_name(&mut self.names_but(Some(id)), &after.name);
        if after.is_listed() && name != after.name {
            Arc::make_mut(&mut after).name = name;
        }
        self.put(id, after);
        true
    }

    /// The deck that a player must choose to keep or replace, before this one is added.
    pub fn namesake(&self, new: &Deck) -> Option<Namesake> {
        let (id, old) = self.with_name_of(new).filter(|_| self.same_as(new).is_none())?;
        Some(Namesake { id, name: old.name.clone(), can_be_replaced: old.file().is_none() })
    }

    /// The same deck again adds nothing, or brings it back if it was deleted.
    pub fn add(&mut self, new: Deck, if_taken: IfNameTaken) -> Added {
        if let Some((id, old)) = self.with_name_of(&new)
            && if_taken == IfNameTaken::Replace
            && old.file().is_none()
            && !old.has_same_cards(&new)
        {
            // It keeps its id, so that it stays each profile's last deck.
            let new = new.in_place_of(old);
            self.put(id, new.into());
            return Added::Replaced(id);
        }
        if let Some(id) = self.same_as(&new) {
            return Added::AlreadyThere(id);
        }
        let id = new.id_of_content();
        if self.get(id).is_some_and(|old| old.deleted.is_some() && old.has_same_cards(&new)) {
            self.set_deleted(id, None);
            return Added::New(id);
        }
        Added::New(self.add_as_new(new))
    }

    /// Adds a deck under an id and a name that no other deck has.
    pub fn add_as_new(&mut self, new: Deck) -> DeckId {
        let mut id = new.id_of_content();
        while self.decks.contains_key(&id) || self.reserved.contains(&id) {
            id = DeckId(id.0.wrapping_add(1));
        }
        self.take_in(Change { id, before: None, after: new.into() });
        id
    }

    /// The id under which a deck is played without being added.
    pub fn id_for_guest(&self, deck: &Deck) -> DeckId {
        // A deck that was added from this list, and replaced since, has the id of its content.
        self.same_as(deck).unwrap_or(DeckId(!deck.id_of_content().0))
    }

    /// `None` brings a deck back, with a number if its name has been taken since.
    pub fn set_deleted(&mut self, id: DeckId, deleted: Option<Deletion>) {
        if let Some(old) = self.get(id).cloned() {
            self.take_in(Change {
                id,
                after: Deck { deleted, ..Deck::clone(&old) }.into(),
                before: Some(old),
            });
        }
    }

    /// Deletes a deleted deck for good. Returns those of its pictures that no other deck has.
    pub fn erase(&mut self, id: DeckId) -> Vec<PictureId> {
        let Some(old) = self.get(id).filter(|deck| deck.deleted.is_some()).cloned() else {
            return Vec::new();
        };
        Arc::make_mut(&mut self.decks).remove(&id);
        let mut hidden = old.put_away(FileState::Hidden);
        let pictures = std::mem::take(&mut hidden.former_pictures);
        if old.file().is_some() {
            self.put(id, hidden.into());
        }
        self.unused(pictures)
    }

    /// Lets go of the pictures that have left the decks folder, unless a game has them. Returns
    /// those that no deck has, for each deck.
    pub fn sweep(
        &mut self,
        is_in_play: impl Fn(&PictureId) -> bool,
    ) -> Vec<(DeckId, Vec<PictureId>)> {
        let mut swept = Vec::new();
        for (id, deck) in self.clone().all() {
            if deck.file().is_none_or(|file| file.state == FileState::Hidden)
                || deck.former_pictures.iter().all(&is_in_play)
            {
                continue;
            }
            let (former_pictures, free) =
                deck.former_pictures.iter().cloned().partition(&is_in_play);
            self.put(id, Deck { former_pictures, ..Deck::clone(deck) }.into());
            swept.push((id, self.unused(free)));
        }
        swept
    }

    fn unused(&self, pictures: BTreeSet<PictureId>) -> Vec<PictureId> {
        let used: HashSet<&PictureId> =
            self.decks.values().flat_map(|deck| deck.pictures()).collect();
        pictures.into_iter().filter(|picture| !used.contains(picture)).collect()
    }

    fn listed(&self) -> impl Iterator<Item = (DeckId, &Arc<Deck>)> {
        self.all().filter(|(_, deck)| deck.is_listed())
    }

    fn names_but(&self, owner: Option<DeckId>) -> TakenNames {
        let mut names = built_in_names();
        for (_, deck) in self.listed().filter(|(id, _)| Some(*id) != owner) {
            names.insert(&deck.name);
        }
        names
    }

    fn with_name_of(&self, new: &Deck) -> Option<(DeckId, &Arc<Deck>)> {
        self.named(&free_name(&mut built_in_names(), &new.name))
    }

    /// A deck with the same cards that was added under this name, though it may have been numbered
    /// or renamed.
    fn same_as(&self, new: &Deck) -> Option<DeckId> {
        let has_its_name = |name: &str| {
            let numbered =
                name.rsplit_once(' ').filter(|(_, number)| number.parse::<usize>().is_ok());
            is_same_name(name, &new.name)
                || numbered.is_some_and(|(stem, _)| is_same_name(stem, &new.name))
        };
        let mut same = self.listed().filter(|(_, deck)| deck.has_same_cards(new));
        same.find(|(id, deck)| has_its_name(&deck.name) || *id == new.id_of_content())
            .map(|(id, _)| id)
    }
}

fn built_in_names() -> TakenNames {
    let mut names = TakenNames::default();
    for deck in BuiltInDeck::ALL {
        names.insert(deck.name());
    }
    names
}

/// Takes this name, or else this name with a number after it.
fn free_name(names: &mut TakenNames, name: &str) -> String {
    let numbered = |number| format!("{name} {number}");
    names.claim(name, numbered).map_or_else(|| name.into(), numbered)
}
