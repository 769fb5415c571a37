//! The time played, which runs only while a game is begun, in view and uncovered.

use std::time::Duration;

use crate::player::{ActiveGame, Now};

/// The window ticks every second, so a longer gap is a sleeping machine or a clock being set.
const LONGEST_STEP: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Clock {
    now: Now,
    /// As the last tick or the player's last event showed.
    in_view: bool,
    /// Played on the game on the screen since its last move.
    unbooked: Duration,
}

impl Clock {
    pub fn new(now: Now) -> Self {
        Self { now, in_view: true, unbooked: Duration::ZERO }
    }

    pub fn now(&self) -> Now {
        self.now
    }

    pub fn set_in_view(&mut self, in_view: bool) {
        self.in_view = in_view;
    }

    pub fn time_played(&self, game: &ActiveGame) -> Duration {
        game.time + self.unbooked
    }

    /// `game` is the one on the screen. Returns whether its time has just run out.
    pub fn advance(&mut self, now: Now, game: Option<&mut ActiveGame>, covered: bool) -> bool {
        let step = now.time.as_millisecond() - self.now.time.as_millisecond();
        let step = Duration::from_millis(step.try_into().unwrap_or(0));
        self.now = now;
        let Some(game) = game.filter(|game| game.is_under_way()) else { return false };
        if self.in_view && !covered {
            self.unbooked += step.min(LONGEST_STEP);
        }
        match game.source.time_limit() {
            Some(limit) if self.time_played(game) >= limit => {
                self.unbooked = Duration::ZERO;
                game.run_out_of_time(limit);
                true
            }
            _ => false,
        }
    }

    /// The time is saved with the moves, not every second, which would wear a memory card.
    pub fn book(&mut self, game: Option<&mut ActiveGame>) {
        let time = std::mem::take(&mut self.unbooked);
        if let Some(game) = game {
            game.time += time;
        }
    }
}
