//! Recently deleted profiles and decks: bringing one back, and deleting it for good.

use super::{App, profiles::ProfileDialog};
use crate::{player::ProfileId, retention::Deletion, words::DeckId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinEvent {
    Show(Bin),
    Ask(Deleted),
    /// These three are for what the open dialog asks about.
    BringBack,
    AskAgain,
    DeleteForGood,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinDialog {
    List(Bin),
    Ask(Deleted),
    /// Asks whether it is really to be deleted for good.
    AskAgain(Deleted),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bin {
    Profiles,
    Decks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deleted {
    Profile(ProfileId),
    Deck(DeckId),
}

impl Deleted {
    pub fn bin(self) -> Bin {
        match self {
            Self::Profile(_) => Bin::Profiles,
            Self::Deck(_) => Bin::Decks,
        }
    }
}

impl App {
    /// The one with the most days left is first.
    pub fn deleted(&self, bin: Bin) -> Vec<(Deleted, Deletion)> {
        let mut all: Vec<(Deleted, Deletion)> = match bin {
            Bin::Profiles => (self.household().profiles.values())
                .filter_map(|profile| Some((Deleted::Profile(profile.id), profile.deleted?)))
                .collect(),
            Bin::Decks => (self.decks().library().all())
                .filter_map(|(id, deck)| Some((Deleted::Deck(id), deck.deleted?)))
                .collect(),
        };
        all.sort_by_key(|(_, deletion)| deletion.days_waited);
        all
    }

    pub(super) fn handle_bin(&mut self, event: BinEvent) {
        match (event, self.dialog_of().copied()) {
            (BinEvent::Show(bin), _) => self.show_bin(bin),
            (BinEvent::Ask(item), Some(BinDialog::List(_))) => {
                self.navigation.show(BinDialog::Ask(item))
            }
            (BinEvent::BringBack, Some(BinDialog::Ask(item))) => {
                self.bring_back(item);
                self.leave_bin(item.bin());
            }
            (BinEvent::AskAgain, Some(BinDialog::Ask(item))) => {
                self.navigation.show(BinDialog::AskAgain(item))
            }
            (BinEvent::DeleteForGood, Some(BinDialog::AskAgain(item))) => {
                self.erase(item);
                self.show_bin(item.bin());
            }
            (BinEvent::Back, Some(BinDialog::Ask(item) | BinDialog::AskAgain(item))) => {
                self.show_bin(item.bin())
            }
            (BinEvent::Back, Some(BinDialog::List(bin))) => self.leave_bin(bin),
            _ => {}
        }
    }

    /// Counts today for all that is deleted, and deletes for good what has had its days.
    pub(super) fn count_day_in_bins(&mut self) {
        let today = self.clock.now().date;
        for (item, deletion) in [Bin::Profiles, Bin::Decks].map(|bin| self.deleted(bin)).concat() {
            match (item, deletion.count(today)) {
                (_, None) => self.erase(item),
                (Deleted::Profile(id), counted) => self.profiles.set_deleted(id, counted),
                (Deleted::Deck(id), Some(counted)) => self.words.set_deleted(id, counted),
            }
        }
    }

    fn show_bin(&mut self, bin: Bin) {
        if self.deleted(bin).is_empty() {
            self.leave_bin(bin);
        } else {
            self.navigation.show(BinDialog::List(bin));
        }
    }

    fn leave_bin(&mut self, bin: Bin) {
        match bin {
            Bin::Profiles => self.navigation.show(ProfileDialog::List),
            Bin::Decks => self.navigation.close_dialog(),
        }
    }

    fn bring_back(&mut self, item: Deleted) {
        match item {
            Deleted::Profile(id) => {
                self.profiles.set_deleted(id, None);
                self.history_changed();
            }
            Deleted::Deck(id) => self.words.bring_back(id),
        }
    }

    fn erase(&mut self, item: Deleted) {
        match item {
            Deleted::Profile(id) => {
                self.profiles.erase(id);
                self.history_changed();
            }
            Deleted::Deck(id) => self.words.erase(id, &mut self.unsaved),
        }
    }
}
