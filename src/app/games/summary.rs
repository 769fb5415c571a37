//! How a series went.

use crate::{
    deal::Deal,
    mastermind::{GameResult, Outcome, SeriesLength},
    player::ActiveGame,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub deal: Deal,
    pub results: Vec<GameResult>,
    pub planned: SeriesLength,
}

impl Summary {
    pub fn of(game: &ActiveGame) -> Option<Self> {
        let series = game.series()?;
        let results = series.results().collect();
        Some(Self { deal: game.source.deal()?, results, planned: series.length() })
    }

    /// The rounds of each game won.
    pub fn wins(&self) -> impl Iterator<Item = u8> + '_ {
        self.results.iter().filter(|game| game.outcome == Outcome::Won).map(|game| game.rounds)
    }
}
