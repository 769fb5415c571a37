//! One player's name, settings and games in progress.

use std::collections::{BTreeMap, BTreeSet};

use super::{active_game::ActiveGame, avatar::Avatar, settings::Settings, source::Slot};
use crate::{
    deal::{CardMatchChoice, Choice, GameKind, MastermindChoice, ProfileId},
    mastermind::Lesson,
    name::Name,
    retention::Deletion,
    words::{DeckId, practice::Plan},
};

/// The rules that each game was last started under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LastChoices {
    pub mastermind: MastermindChoice,
    pub card_match: CardMatchChoice,
}

impl LastChoices {
    pub fn of(&self, kind: GameKind) -> Choice {
        match kind {
            GameKind::Mastermind => self.mastermind.into(),
            GameKind::CardMatch => self.card_match.into(),
            GameKind::Puzzle => Choice::usual(kind),
        }
    }

    pub fn remember(&mut self, choice: Choice) {
        match choice {
            Choice::Mastermind(choice) => self.mastermind = choice,
            Choice::CardMatch(choice) => self.card_match = choice,
            Choice::Puzzle(_) => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    pub name: Name,
    /// Somebody chose the name, or was offered to.
    pub named: bool,
    pub avatar: Avatar,
    pub settings: Settings,
    pub last_choices: LastChoices,
    pub last_played: Slot,
    pub games: BTreeMap<Slot, ActiveGame>,
    /// Those that were finished.
    pub lessons: BTreeSet<Lesson>,
    /// How it practises each deck that it has begun.
    pub plans: BTreeMap<DeckId, Plan>,
    /// Until it has begun a game or a lesson, the home screen offers the first lesson.
    pub is_new: bool,
    /// It was deleted, and can still be brought back.
    pub deleted: Option<Deletion>,
}

impl Profile {
    /// With no name, it is called Player.
    pub fn new(id: ProfileId, name: Option<Name>) -> Self {
        Self {
            id,
            named: name.is_some(),
            name: name.unwrap_or_else(Name::player),
            avatar: Avatar::by_id(id),
            settings: Settings::default(),
            last_choices: LastChoices::default(),
            last_played: Slot::default(),
            games: BTreeMap::new(),
            lessons: BTreeSet::new(),
            plans: BTreeMap::new(),
            is_new: true,
            deleted: None,
        }
    }

    pub fn plan(&self, deck: DeckId) -> Plan {
        self.plans.get(&deck).copied().unwrap_or_default()
    }

    pub fn in_progress(&self, slot: Slot) -> bool {
        self.games.get(&slot).is_some_and(ActiveGame::in_progress)
    }

    /// The game in progress that was played last.
    pub fn to_resume(&self) -> Option<Slot> {
        [self.last_played].into_iter().chain(Slot::all()).find(|&slot| self.in_progress(slot))
    }

    /// The last rules of the game that was played last.
    pub fn last_choice(&self) -> Choice {
        self.last_choices.of(self.last_played.kind)
    }

    /// The pictures on the cards of its games in progress.
    pub fn pictures_in_play(&self) -> impl Iterator<Item = &str> {
        let games = self.games.values().filter(|game| game.in_progress());
        let cards = games.filter_map(ActiveGame::cards).flat_map(|game| game.cards());
        cards.filter_map(|card| card.picture.as_deref())
    }

    /// Whether a game of this profile, or its last choice, has one of the players' own decks.
    pub fn uses_own_deck(&self) -> bool {
        self.last_choices.card_match.deck.own_id().is_some()
            || self.games.values().any(|game| game.source.choice().own_deck().is_some())
    }
}
