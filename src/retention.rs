//! How long a deleted profile or deck can be brought back. Only days on which the app runs are
//! counted, so a clock that jumps ahead costs one day at most.

use jiff::civil::Date;

use crate::calendar::FIRST_DAY;

const DAYS_KEPT: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deletion {
    /// The last day that was counted. At first it is the day of the deletion.
    pub counted_on: Date,
    pub days_waited: u8,
}

impl Deletion {
    pub fn new(today: Date) -> Self {
        Self { counted_on: today, days_waited: 0 }
    }

    /// It is 0 on the last day.
    pub fn days_left(self) -> u8 {
        DAYS_KEPT.saturating_sub(self.days_waited)
    }

    /// Counts this day, if it is a new one. Returns `None` when the time is up.
    pub fn count(self, today: Date) -> Option<Self> {
        // A device with no battery shows such a day at each start, until the network sets its clock.
        if today < FIRST_DAY {
            return Some(self);
        }
        let is_new_day = today > self.counted_on;
        if is_new_day && self.days_left() == 0 {
            return None;
        }
        Some(Self { counted_on: today, days_waited: self.days_waited + u8::from(is_new_day) })
    }
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;

    const TODAY: Date = date(2026, 5, 7);

    fn days_left_after(days: impl IntoIterator<Item = Date>) -> Option<u8> {
        days.into_iter().try_fold(Deletion::new(TODAY), Deletion::count).map(Deletion::days_left)
    }

    #[test]
    fn each_day_of_use_counts_once() {
        let twice_a_day = |last: i32| (0..=last).flat_map(|day| [TODAY + day.days(); 2]);
        let left = [0, 1, 30, 31].map(|last| days_left_after(twice_a_day(last)));
        assert_eq!(left, [Some(30), Some(29), Some(0), None]);
    }

    #[test]
    fn a_wrong_clock_costs_one_day_at_most() {
        let (ahead, unset) = (date(2099, 1, 1), date(1970, 1, 1));
        assert_eq!(days_left_after([ahead, TODAY]), Some(29));
        assert_eq!(days_left_after([ahead, TODAY, TODAY + 1.day()]), Some(28));
        assert_eq!(days_left_after([unset, TODAY].repeat(50)), Some(30));
        assert_eq!(Deletion::new(unset).count(TODAY).map(Deletion::days_left), Some(29));
    }
}
