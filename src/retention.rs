//! How long a deleted profile or deck can be brought back.

use jiff::civil::{Date, date};

pub const DAYS_KEPT: i32 = 30;
/// Nothing was deleted before there was a way to bring it back.
const EARLIEST: Date = date(2026, 1, 1);

/// It is 0 on the last day, and less after that.
pub fn days_left(deleted: Date, today: Date) -> i32 {
    DAYS_KEPT - (today - deleted).get_days()
}

/// A device with no battery starts with a wrong clock. What was dated by one gets all its days anew.
pub fn is_misdated(deleted: Date, today: Date) -> bool {
    deleted < EARLIEST && today >= EARLIEST
}
