//! What the player is being told about their data.

use crate::store::{Notice, OwnDeck};

#[derive(Clone, Debug, Default)]
pub struct Notices {
    shown: Vec<Notice>,
    /// Each is shown once in a run.
    dismissed: Vec<Notice>,
}

/// One that says that something is not being saved stays for as long as that is so.
fn can_be_dismissed(notice: &Notice) -> bool {
    match notice {
        Notice::Damaged { .. }
        | Notice::Unreadable { .. }
        | Notice::Conflict(_)
        | Notice::PicturesMissing(_)
        | Notice::NoVoice(_) => true,
        Notice::NoFolder
        | Notice::SecondWindow
        | Notice::Newer(_)
        | Notice::Failing(_)
        | Notice::DeckFailing(_) => false,
    }
}

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.shown
    }

    /// The one on the screen. That nothing is being saved comes before all else.
    pub fn first(&self) -> Option<&Notice> {
        self.shown.iter().min_by_key(|notice| can_be_dismissed(notice))
    }

    pub fn first_can_be_dismissed(&self) -> bool {
        self.first().is_some_and(can_be_dismissed)
    }

    /// A write that has failed, and is waiting for another try.
    pub fn failure(&self) -> Option<&Notice> {
        self.shown
            .iter()
            .find(|notice| matches!(notice, Notice::Failing(_) | Notice::DeckFailing(_)))
    }

    pub fn add(&mut self, notice: Notice) {
        if !self.shown.contains(&notice) && !self.dismissed.contains(&notice) {
            self.shown.push(notice);
        }
    }

    /// `None` once saving works again.
    pub fn set_failing(&mut self, cause: Option<String>) {
        self.shown.retain(|notice| !matches!(notice, Notice::Failing(_)));
        self.shown.extend(cause.map(Notice::Failing));
    }

    pub fn set_deck_failing(&mut self, cause: Option<String>) {
        self.shown.retain(|notice| !matches!(notice, Notice::DeckFailing(_)));
        self.shown.extend(cause.map(Notice::DeckFailing));
    }

    /// Until the list is up to date, pictures that are missing may still come back by themselves.
    pub fn set_missing_pictures(&mut self, decks: &[OwnDeck], up_to_date: bool) {
        let lacking = decks.iter().filter(|deck| deck.lacks_pictures);
        let lacking: Vec<Notice> =
            lacking.map(|deck| Notice::PicturesMissing(deck.name.clone())).collect();
        self.shown
            .retain(|old| !matches!(old, Notice::PicturesMissing(_)) || lacking.contains(old));
        if up_to_date {
            for notice in lacking {
                self.add(notice);
            }
        }
    }

    /// Takes away the one on the screen. Damaged files share one notice, and go together.
    pub fn dismiss(&mut self) {
        let Some(first) = self.first().filter(|first| can_be_dismissed(first)).cloned() else {
            return;
        };
        let is_damage = |notice: &Notice| matches!(notice, Notice::Damaged { .. });
        self.shown.retain(|notice| *notice != first && !(is_damage(notice) && is_damage(&first)));
        self.dismissed.push(first);
    }
}
