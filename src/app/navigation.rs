//! The trail of screens, and the open dialog.

use super::{
    bin::BinDialog, card_match::CardMatchDialog, duel::DuelDialog, games::GameDialog,
    lock::LockDialog, mastermind::MastermindDialog, profiles::ProfileDialog, reply::Front,
    screen::Screen, words::WordsDialog,
};

/// The dialogs that belong to no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShellDialog {
    Options,
    About,
    /// Says that the lock is on, and how to reset it.
    LockIsOn,
    /// Asks whether to quit although something could not be saved.
    QuitUnsaved,
    /// Says why nothing can be saved. It stays until the window closes.
    CannotSave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Shell(ShellDialog),
    Games(GameDialog),
    Mastermind(MastermindDialog),
    CardMatch(CardMatchDialog),
    Words(WordsDialog),
    Profiles(ProfileDialog),
    Duel(DuelDialog),
    Bin(BinDialog),
    Lock(LockDialog),
}

/// The dialogs of one part.
pub trait PartDialog: Sized {
    fn wrap(self) -> Dialog;
    fn within(dialog: &Dialog) -> Option<&Self>;
}

macro_rules! part_dialog {
    ($variant:ident, $dialogs:ty) => {
        impl PartDialog for $dialogs {
            fn wrap(self) -> Dialog {
                Dialog::$variant(self)
            }

            fn within(dialog: &Dialog) -> Option<&Self> {
                if let Dialog::$variant(own) = dialog { Some(own) } else { None }
            }
        }
    };
}

part_dialog!(Shell, ShellDialog);
part_dialog!(Games, GameDialog);
part_dialog!(Mastermind, MastermindDialog);
part_dialog!(CardMatch, CardMatchDialog);
part_dialog!(Words, WordsDialog);
part_dialog!(Profiles, ProfileDialog);
part_dialog!(Duel, DuelDialog);
part_dialog!(Bin, BinDialog);
part_dialog!(Lock, LockDialog);

#[derive(Clone, Debug, Default)]
pub struct Navigation {
    /// The screens opened over the home screen; Back leaves the last.
    trail: Vec<Screen>,
    dialog: Option<Dialog>,
}

impl Navigation {
    pub fn screen(&self) -> Screen {
        self.trail.last().copied().unwrap_or(Screen::Home)
    }

    /// The screen that the others were opened over.
    pub fn first_screen(&self) -> Screen {
        self.trail.first().copied().unwrap_or(Screen::Home)
    }

    /// Whether this screen is open, perhaps under others.
    pub fn has(&self, screen: Screen) -> bool {
        self.trail.contains(&screen)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn front<D: PartDialog>(&self) -> Front<'_, D> {
        match &self.dialog {
            None => Front::Screen,
            Some(dialog) => D::within(dialog).map_or(Front::OtherDialog, Front::Own),
        }
    }

    /// Closes the dialog too.
    pub fn open(&mut self, screen: Screen) {
        self.dialog = None;
        match screen {
            Screen::Home => self.trail.clear(),
            Screen::Game(_) => self.trail = vec![screen],
            _ => {
                // A screen is on the trail once, so that Back never goes round in circles.
                self.leave(screen);
                self.trail.push(screen);
            }
        }
    }

    pub fn leave_screen(&mut self) {
        self.trail.pop();
    }

    /// Leaves this screen, if it is open, with all that lies over it.
    pub fn leave(&mut self, screen: Screen) {
        if let Some(place) = self.trail.iter().position(|&open| open == screen) {
            self.trail.truncate(place);
            self.dialog = None;
        }
    }

    pub fn show(&mut self, dialog: impl PartDialog) {
        self.dialog = Some(dialog.wrap());
    }

    pub fn put_back(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
    }

    pub fn close_dialog(&mut self) {
        self.dialog = None;
    }
}
