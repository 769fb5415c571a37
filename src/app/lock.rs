//! The grown-ups' lock: what it guards, and the dialog that asks for its digits.

use jiff::{SignedDuration, Timestamp};

use super::{
    App, BinEvent, Dialog, Errand, Event, GameDialog, GameEvent, ImportEvent, LibraryEvent, Naming,
    News, ProfileEvent, Screen, ShellDialog, words::WordsEvent,
};
use crate::player::{LOCK_DIGITS, Lock};

/// An opened lock shuts by itself after so long without use.
const OPEN_FOR: SignedDuration = SignedDuration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockEvent {
    /// Asks for the digits of a new lock, or takes the one that there is away.
    Toggle,
    Digit(u8),
    Erase,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LockDialog {
    pub step: LockStep,
    pub typed: Vec<u8>,
    /// The last four digits were not the right ones.
    pub was_wrong: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LockStep {
    /// The event waits for the digits, and so does the dialog that it came from.
    Open(Box<Event>, Option<Box<Dialog>>),
    Choose,
    Repeat(Lock),
}

/// It holds the time at which the opened lock was last used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opened(Option<Timestamp>);

impl App {
    /// Returns the event if it may pass. If not, it waits behind the lock's dialog.
    pub(super) fn pass_lock(&mut self, event: Event) -> Option<Event> {
        if self.household().lock.is_none() || !self.is_guarded(&event) {
            return Some(event);
        }
        let now = self.now().time;
        if self.opened.0.is_some_and(|used| now.duration_since(used).abs() < OPEN_FOR) {
            self.opened.0 = Some(now);
            return Some(event);
        }
        if self.dialog_of::<LockDialog>().is_none() {
            self.ask_for_digits(
                LockStep::Open(event.into(), self.dialog().cloned().map(Box::new)),
                false,
            );
        }
        None
    }

    /// The device is handed back at the home screen, or in a game.
    pub(super) fn shut_lock_at_play(&mut self) {
        let is_at_play = matches!(self.screen(), Screen::Home | Screen::Game(_) | Screen::Practice);
        if is_at_play && self.dialog().is_none() {
            self.opened.0 = None;
        }
    }

    pub(super) fn handle_lock(&mut self, event: LockEvent) {
        match (event, self.dialog_of::<LockDialog>().cloned()) {
            (LockEvent::Toggle, None) if self.household().lock.is_some() => {
                self.profiles.set_lock(None)
            }
            (LockEvent::Toggle, None) => self.ask_for_digits(LockStep::Choose, false),
            (LockEvent::Digit(digit), Some(mut dialog)) => {
                dialog.typed.push(digit);
                if dialog.typed.len() == LOCK_DIGITS {
                    self.take_digits(dialog.step, &dialog.typed);
                } else {
                    self.navigation.show(LockDialog { was_wrong: false, ..dialog });
                }
            }
            (LockEvent::Erase, Some(mut dialog)) => {
                dialog.typed.pop();
                self.navigation.show(dialog);
            }
            _ => {}
        }
    }

    pub(super) fn leave_lock(&mut self, step: LockStep) {
        self.navigation.put_back(if let LockStep::Open(_, Some(under)) = step {
            Some(*under)
        } else {
            None
        });
    }

    fn take_digits(&mut self, step: LockStep, digits: &[u8]) {
        let typed = Lock::of(digits);
        match step {
            LockStep::Open(event, under) if Some(typed) == self.household().lock => {
                self.opened.0 = Some(self.now().time);
                self.navigation.put_back(under.map(|dialog| *dialog));
                self.route(*event);
            }
            LockStep::Open(..) => self.ask_for_digits(step, true),
            // A child who drums on one key must not set a lock.
            LockStep::Choose if digits.iter().all(|digit| *digit == digits[0]) => {
                self.ask_for_digits(step, true)
            }
            LockStep::Choose => self.ask_for_digits(LockStep::Repeat(typed), false),
            LockStep::Repeat(first) if first == typed => {
                self.profiles.set_lock(Some(typed));
                self.opened.0 = None;
                self.navigation.show(ShellDialog::LockIsOn);
            }
            LockStep::Repeat(_) => self.ask_for_digits(LockStep::Choose, true),
        }
    }

    fn ask_for_digits(&mut self, step: LockStep, was_wrong: bool) {
        self.feedback.news = was_wrong.then_some(News::FormRefused);
        self.navigation.show(LockDialog { step, typed: Vec::new(), was_wrong });
    }

    /// It guards the ways in. Somebody who is typing into a deck is not interrupted.
    fn is_guarded(&self, event: &Event) -> bool {
        match event {
            Event::Errand(Errand::Quit) => self.is_public(),
            Event::Games(GameEvent::Discard) => {
                matches!(self.dialog_of(), Some(GameDialog::Resume(_)))
            }
            Event::Words(WordsEvent::Library(event)) => {
                matches!(
                    event,
                    LibraryEvent::Edit(_) | LibraryEvent::AskCreate | LibraryEvent::AskRemove(_)
                )
            }
            Event::Words(WordsEvent::Import(event)) => {
                matches!(event, ImportEvent::Paste { .. } | ImportEvent::Check(_))
            }
            Event::Words(WordsEvent::File(_))
            | Event::Errand(Errand::ChooseFile(_))
            | Event::Profiles(
                ProfileEvent::AskDelete(_) | ProfileEvent::AskName(Naming::Rename(_)),
            )
            | Event::Bin(BinEvent::AskAgain)
            | Event::Lock(LockEvent::Toggle) => true,
            _ => false,
        }
    }
}
