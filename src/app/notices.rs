//! What the player is being told about their data.

use crate::store::Notice;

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
        Notice::NoFolder | Notice::SecondWindow | Notice::Newer(_) | Notice::Failing(_) => false,
    }
}

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.shown
    }

    /// The one on the screen. That nothing is being saved comes before all else.
    pub fn first(&self) -> Option<&Notice> {
        self.shown.iter().min_by_key(|notice| (!notice.stops_play(), can_be_dismissed(notice)))
    }

    pub fn first_can_be_dismissed(&self) -> bool {
        self.first().is_some_and(can_be_dismissed)
    }

    /// Why nothing can be saved in this run, and so nothing played.
    pub fn stop(&self) -> Option<&Notice> {
        self.shown.iter().find(|notice| notice.stops_play())
    }

    /// A write that has failed, and is waiting for another try.
    pub fn failure(&self) -> Option<&Notice> {
        self.shown.iter().find(|notice| matches!(notice, Notice::Failing(_)))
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

    /// Takes the names of all the decks that lack a picture.
    pub fn set_missing_pictures(&mut self, decks: &[String]) {
        self.shown
            .retain(|old| !matches!(old, Notice::PicturesMissing(deck) if !decks.contains(deck)));
        for deck in decks {
            self.add(Notice::PicturesMissing(deck.clone()));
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
