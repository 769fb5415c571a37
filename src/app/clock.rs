//! The time played, which runs only while a game is begun, in view and uncovered.

use std::time::Duration;

use super::{App, News};
use crate::player::{ActiveGame, Moment};

/// The window ticks every second, so a longer gap is a sleeping machine or a clock being set.
const LONGEST_STEP: Duration = Duration::from_secs(2);

impl App {
    pub fn clock_runs(&self) -> bool {
        self.dialog.is_none() && self.table().is_some_and(ActiveGame::is_under_way)
    }

    pub fn time_played(&self) -> Duration {
        self.table().map_or(Duration::ZERO, |table| table.time + self.unsaved_time)
    }

    pub(super) fn advance_clock(&mut self, now: Moment, in_view: bool) {
        let step = now.time.as_millisecond() - self.now.time.as_millisecond();
        let step = Duration::from_millis(step.try_into().unwrap_or(0));
        self.now = now;
        if in_view && self.clock_runs() {
            self.unsaved_time += step.min(LONGEST_STEP);
        }
        let limit = self
            .table()
            .filter(|table| table.is_under_way())
            .and_then(|table| table.deal.time_limit());
        if let Some(limit) = limit.filter(|&limit| self.time_played() >= limit) {
            self.unsaved_time = Duration::ZERO;
            self.table_mut().into_iter().for_each(|table| table.run_out_of_time(limit));
            self.record_if_ended();
            self.news = Some(News::OutOfTime);
        }
    }

    /// The time is saved with the moves, not every second, which would wear a memory card.
    pub(super) fn book_time(&mut self) {
        let time = std::mem::take(&mut self.unsaved_time);
        self.table_mut().into_iter().for_each(|table| table.time += time);
    }
}
