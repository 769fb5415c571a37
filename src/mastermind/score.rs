//! The score of a duel. Two players take turns at making the code, and only the maker scores.

use super::Rules;

/// The first player makes the first code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    games: u8,
    /// What the maker got in each game that has ended.
    points: Vec<u8>,
}

impl Score {
    pub const MOST_GAMES: u8 = 10;

    /// `None` unless the number of games is even, and the points are of fewer games than that.
    pub fn new(games: u8, points: Vec<u8>) -> Option<Self> {
        let is_even = games.is_multiple_of(2) && games <= Self::MOST_GAMES;
        (is_even && points.len() < games.into()).then_some(Self { games, points })
    }

    /// A code that holds counts as a full board and one more. So giving up early gains nothing.
    pub fn points_for(rules: Rules, broken_in: Option<usize>) -> u8 {
        broken_in.map_or(rules.rounds() + 1, |guesses| guesses as u8)
    }

    pub fn games(&self) -> u8 {
        self.games
    }

    pub fn points(&self) -> &[u8] {
        &self.points
    }

    /// The number of the game on the board, counted from 1.
    pub fn game(&self) -> u8 {
        self.points.len() as u8 + 1
    }

    pub fn is_last_game(&self) -> bool {
        self.game() == self.games
    }

    /// The maker of the game on the board is player 0 or 1.
    pub fn maker(&self) -> usize {
        self.points.len() % 2
    }

    /// `current` is what the game on the board has earned, once it has ended.
    pub fn totals(&self, current: Option<u8>) -> [u32; 2] {
        let all = || self.points.iter().copied().chain(current).map(u32::from);
        [0, 1].map(|player| all().skip(player).step_by(2).sum())
    }

    /// Returns the score at the start of the next game, if there is one.
    pub fn after(&self, points: u8) -> Option<Self> {
        Self::new(self.games, [&self.points[..], &[points]].concat())
    }

    #[must_use]
    pub fn restarted(&self) -> Self {
        Self { games: self.games, points: Vec::new() }
    }

    /// After the longest duel comes the shortest again.
    #[must_use]
    pub fn longer(&self) -> Self {
        Self::new(self.games + 2, Vec::new()).unwrap_or_default()
    }
}

impl Default for Score {
    fn default() -> Self {
        Self { games: 2, points: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_maker_scores_each_guess_and_one_more_if_the_code_holds() {
        let rules = Rules::new(4, 6, 10).unwrap();
        assert_eq!(
            [Some(1), Some(10), None].map(|guesses| Score::points_for(rules, guesses)),
            [1, 10, 11]
        );
        let score = Score::default().longer().after(5).unwrap().after(11).unwrap();
        assert_eq!((score.game(), score.maker(), score.totals(None)), (3, 0, [5, 11]));
        let last = score.after(7).unwrap();
        assert_eq!(
            (last.is_last_game(), last.totals(Some(2)), last.after(2)),
            (true, [12, 13], None)
        );
    }

    #[test]
    fn a_duel_has_an_even_number_of_games() {
        let lengths = (0..=255).filter(|&games| Score::new(games, Vec::new()).is_some());
        assert_eq!(Vec::from_iter(lengths), [2, 4, 6, 8, 10]);
    }
}
