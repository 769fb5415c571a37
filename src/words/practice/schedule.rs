//! When a pair is due. The gaps are those of FSRS 5, with its usual weights: a pair is due when the
//! chance of recalling it has fallen to 90%.

use jiff::{ToSpan, civil::Date};

use super::{Answer, Grade};
use crate::calendar::FIRST_DAY;

const LONGEST_GAP: f64 = 365.0;

const W: [f64; 19] = [
    0.40255, 1.18385, 3.173, 15.69105, 7.1949, 0.5345, 1.4604, 0.0046, 1.54575, 0.1192, 1.01925,
    1.9395, 0.11, 0.29605, 2.2698, 0.2315, 2.9898, 0.51655, 0.6621,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    last_day: Date,
    /// The gap is in days.
    gap: i16,
}

impl Schedule {
    /// A pair that was missed on its last day is due on the next, whatever came after the miss.
    /// `None` if no answer has a date that can be true.
    pub fn of(answers: &[Answer], today: Date) -> Option<Self> {
        let days = days_of_practice(answers, today);
        let (&(_, first), &(last_day, last)) = (days.first()?, days.last()?);
        let mut state = State::after_first(first);
        for two in days.windows(2) {
            state = state.after(two[1].1, (two[1].0 - two[0].0).get_days().into());
        }
        // At 90%, the gap equals the stability.
        let gap = if last == Grade::Wrong {
            1.0
        } else {
            state.stability.round().clamp(1.0, LONGEST_GAP)
        };
        Some(Self { last_day, gap: gap as i16 })
    }

    pub fn due(self) -> Date {
        self.last_day.saturating_add(self.gap.days())
    }

    /// The last day on which it is overdue by no more than its gap.
    pub fn stale_after(self) -> Date {
        self.due().saturating_add(self.gap.days())
    }
}

/// Each day with its worst grade. An answer whose date cannot be true counts for the day before it
/// in this list, so a wrong clock moves no other date.
fn days_of_practice(answers: &[Answer], today: Date) -> Vec<(Date, Grade)> {
    let possible = if today < FIRST_DAY { Date::MIN } else { FIRST_DAY }..=today;
    let mut days: Vec<(Date, Grade)> = Vec::new();
    for &Answer { day, grade, .. } in answers {
        let is_possible = possible.contains(&day);
        if is_possible && days.last().is_none_or(|&(last, _)| day > last) {
            days.push((day, grade));
            continue;
        }
        // The clock was ahead on the last day, and has been put right.
        let was_ahead =
            is_possible && days.iter().rev().nth(1).is_some_and(|&(before, _)| day > before);
        if let Some(last) = days.last_mut() {
            *last = (if was_ahead { day } else { last.0 }, last.1.min(grade));
        }
    }
    days
}

#[derive(Clone, Copy)]
struct State {
    /// The days after which the chance of recall is 90%.
    stability: f64,
    /// It goes from 1 to 10.
    difficulty: f64,
}

impl State {
    fn after_first(grade: Grade) -> Self {
        Self { stability: W[grade as usize], difficulty: first_difficulty(rating(grade)) }
    }

    fn after(self, grade: Grade, days: f64) -> Self {
        let Self { stability, difficulty } = self;
        let forgotten = 1.0 - (1.0 + 19.0 / 81.0 * days / stability).powf(-0.5);
        let growth =
            W[8].exp() * (11.0 - difficulty) * stability.powf(-W[9]) * (forgotten * W[10]).exp_m1();
        let after_miss = W[11]
            * difficulty.powf(-W[12])
            * ((stability + 1.0).powf(W[13]) - 1.0)
            * (forgotten * W[14]).exp();
        let moved = difficulty - W[6] * (rating(grade) - 3.0) * (10.0 - difficulty) / 9.0;
        Self {
            stability: match grade {
                Grade::Wrong => after_miss.min(stability / (W[17] * W[18]).exp()),
                Grade::Almost => stability * (1.0 + growth * W[15]),
                Grade::Right => stability * (1.0 + growth),
            },
            difficulty: (W[7] * first_difficulty(4.0) + (1.0 - W[7]) * moved).clamp(1.0, 10.0),
        }
    }
}

/// FSRS's Again, Hard and Good. Its 4, Easy, is never given.
fn rating(grade: Grade) -> f64 {
    f64::from(grade as u8 + 1)
}

fn first_difficulty(rating: f64) -> f64 {
    (W[4] - (W[5] * (rating - 1.0)).exp() + 1.0).clamp(1.0, 10.0)
}
