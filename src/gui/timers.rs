//! The timers: for the clock, for the cards, and for midnight.

use std::{cell::Cell, time::Duration};

use slint::{ComponentHandle, Timer, TimerMode};

use super::{link::Link, platform::window::is_in_view, ui::AppWindow};
use crate::app::{App, CardMatchEvent, Event, Ticket};

#[derive(Default)]
pub struct Timers {
    clock: Timer,
    /// Lets the app see a new day, in a window that nobody touches.
    date: Timer,
    /// Hides a mismatch, and paces the computer.
    cards: Timer,
    /// The pause that the card timer runs for.
    awaited: Cell<Option<Ticket>>,
}

impl Timers {
    /// Starts and stops them, as the app's state calls for.
    pub fn follow(&self, app: &App, window: &AppWindow, link: &Link) {
        self.follow_cards(app, link);
        if app.clock_runs() {
            self.date.stop();
        } else if !self.date.running() {
            self.date.start(
                TimerMode::Repeated,
                Duration::from_secs(20),
                link.sender(Event::Tick { in_view: true }),
            );
        }
        if !app.clock_runs() {
            self.clock.stop();
        } else if !self.clock.running() {
            let (link, window) = (link.clone(), window.as_weak());
            self.clock.start(TimerMode::Repeated, Duration::from_secs(1), move || {
                let in_view = window.upgrade().is_some_and(|window| is_in_view(&window));
                link.send(Event::Tick { in_view });
            });
        }
    }

    fn follow_cards(&self, app: &App, link: &Link) {
        let pending = app.pending();
        let ticket = pending.map(|(ticket, _)| ticket);
        if self.awaited.replace(ticket) == ticket {
            return;
        }
        match pending {
            Some((ticket, delay)) => {
                let due = link.sender(CardMatchEvent::Due(ticket));
                self.cards.start(TimerMode::SingleShot, delay, due);
            }
            None => self.cards.stop(),
        }
    }
}
