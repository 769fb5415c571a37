//! One profile's figures under one set of rules.

use std::{
    collections::{BTreeMap, HashSet},
    ops::RangeInclusive,
};

use super::{history::History, record::Outcome, rule_set::RuleSet, source::Origin};
use crate::{deal::ProfileId, mastermind::Grade};

const MOST_BARS: u32 = 12;
const FEWEST_BARS: u32 = 6;
/// The trend compares this many of the latest wins with as many before them.
const TREND_WINS: usize = 5;
/// So many puzzles of a grade, solved without hints, make it the player's level.
pub const SOLVED_FOR_LEVEL: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Indexes into the history, oldest first.
    pub games: Vec<usize>,
    /// Those that the figures are of: no replay, no second go at a deal, and no game of a friend's.
    pub counted: Vec<usize>,
    pub won: usize,
    /// The score of each win without hints, oldest first.
    pub wins: Vec<u32>,
    pub lost: usize,
    pub tied: usize,
    pub abandoned: usize,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub best_streak: usize,
}

/// The number of wins that took this many moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    pub moves: RangeInclusive<u32>,
    pub wins: usize,
}

impl Statistics {
    /// The figures for each set of rules that the profile has played.
    pub fn all(history: &History, profile: ProfileId) -> BTreeMap<RuleSet, Self> {
        let mut all: BTreeMap<RuleSet, Self> = BTreeMap::new();
        let records = history.records().iter().enumerate();
        let mut deals = HashSet::new();
        for (index, record) in
            records.filter(|(_, record)| record.players().any(|player| player == profile))
        {
            let figures = all.entry(record.rule_set()).or_default();
            figures.games.push(index);
            let Some((deal, origin)) = record.source.deal().zip(record.source.origin()) else {
                continue;
            };
            let is_first_go =
                deals.insert((record.rule_set(), deal.seed, deal.skip)) || origin == Origin::Fresh;
            if origin == Origin::Replay || !is_first_go {
                continue;
            }
            figures.counted.push(index);
            let outcome = record.outcome_for(profile);
            match outcome {
                Outcome::Won => {
                    figures.won += 1;
                    figures.wins.extend((!record.helped).then(|| record.score()));
                }
                Outcome::Lost => figures.lost += 1,
                Outcome::Tied => figures.tied += 1,
                Outcome::Abandoned => figures.abandoned += 1,
            }
            figures.streak = if outcome == Outcome::Won { figures.streak + 1 } else { 0 };
            figures.best_streak = figures.best_streak.max(figures.streak);
        }
        all
    }

    pub fn puzzle_level(all: &BTreeMap<RuleSet, Self>) -> Option<Grade> {
        let is_mastered = |grade: &Grade| {
            all.get(&RuleSet::Puzzle(*grade))
                .is_some_and(|figures| figures.wins.len() >= SOLVED_FOR_LEVEL)
        };
        Grade::ALL.into_iter().rfind(is_mastered)
    }

    /// In whole percent.
    pub fn win_rate(&self) -> Option<usize> {
        (self.won * 100 + self.counted.len() / 2).checked_div(self.counted.len())
    }

    pub fn best(&self) -> Option<u32> {
        self.wins.iter().copied().min()
    }

    pub fn mean(&self) -> Option<f64> {
        mean(&self.wins)
    }

    /// The mean moves of five wins, and of the five latest ones, which followed them.
    pub fn trend(&self) -> Option<(f64, f64)> {
        let recent = &self.wins[self.wins.len().checked_sub(2 * TREND_WINS)?..];
        mean(&recent[..TREND_WINS]).zip(mean(&recent[TREND_WINS..]))
    }

    /// Wins by moves, from the fewest possible on, in at most twelve bars of one width.
    pub fn bars(&self, rules: RuleSet) -> Vec<Bar> {
        let first = rules.least_score();
        let span = self.wins.iter().max().map_or(0, |most| most.saturating_sub(first)) + 1;
        let width = span.div_ceil(MOST_BARS);
        let bar = |index: u32| {
            let start = first + index * width;
            Bar { moves: start..=start + width - 1, wins: 0 }
        };
        let mut bars: Vec<Bar> = (0..span.div_ceil(width).max(FEWEST_BARS)).map(bar).collect();
        for moves in &self.wins {
            bars[(moves.saturating_sub(first) / width) as usize].wins += 1;
        }
        bars
    }
}

fn mean(moves: &[u32]) -> Option<f64> {
    (!moves.is_empty())
        .then(|| moves.iter().copied().map(f64::from).sum::<f64>() / moves.len() as f64)
}
