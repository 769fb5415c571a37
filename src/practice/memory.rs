//! What is known of one pair, and when it is due. The gaps are those of FSRS 5, with its usual
//! weights: a pair is due when the chance of recalling it has fallen to 90%.

use jiff::{ToSpan, civil::Date};
use rs_fsrs::{Parameters, Rating};

const LONGEST_GAP: i32 = 365;

/// A pair's first answer in a sitting, or a later miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    pub date: Date,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The deck's name and the words, as they were when it was last practised.
    pub deck: String,
    pub words: [String; 2],
    /// At least one, the oldest first.
    reviews: Vec<Review>,
    due: Date,
}

impl Memory {
    /// `None` without a review.
    pub fn new(deck: String, words: [String; 2], reviews: Vec<Review>) -> Option<Self> {
        let due = due(&reviews)?;
        Some(Self { deck, words, reviews, due })
    }

    pub fn reviews(&self) -> &[Review] {
        &self.reviews
    }

    pub fn due(&self) -> Date {
        self.due
    }

    /// It was right at the first try when it was last practised.
    pub fn is_known(&self) -> bool {
        self.reviews.last().is_some_and(|review| review.right)
    }

    pub fn misses(&self) -> usize {
        self.reviews.iter().filter(|review| !review.right).count()
    }

    /// It was missed in one of its last two reviews.
    pub fn is_hard(&self) -> bool {
        self.reviews.iter().rev().take(2).any(|review| !review.right)
    }
}

fn due(reviews: &[Review]) -> Option<Date> {
    let fsrs = Parameters { maximum_interval: LONGEST_GAP, ..Parameters::default() };
    let rating = |review: Review| if review.right { Rating::Good } else { Rating::Again };
    let (first, last) = (*reviews.first()?, *reviews.last()?);
    let mut stability = fsrs.init_stability(rating(first));
    let mut difficulty = fsrs.init_difficulty(rating(first));
    for two in reviews.windows(2) {
        let (rating, days) = (rating(two[1]), (two[1].date - two[0].date).get_days());
        let recall = Parameters::forgetting_curve(days.max(0).into(), stability);
        stability = match rating {
            // Practising again on the same day must not put the next time off by weeks.
            Rating::Good if days <= 0 => stability,
            Rating::Good => fsrs.next_recall_stability(difficulty, stability, recall, rating),
            _ if days <= 0 => fsrs.short_term_stability(stability, rating),
            _ => fsrs.next_forget_stability(difficulty, stability, recall).min(stability),
        }
        .max(0.1);
        difficulty = fsrs.next_difficulty(difficulty, rating);
    }
    let gap = if last.right { fsrs.next_interval(stability, 0) as i32 } else { 1 };
    Some(last.date.saturating_add(gap.days()))
}
