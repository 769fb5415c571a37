//! What the app knows of dates without a clock.

use jiff::civil::{Date, date};

/// The app is younger than this, so a clock that shows an earlier day is wrong.
pub const FIRST_DAY: Date = date(2025, 1, 1);
