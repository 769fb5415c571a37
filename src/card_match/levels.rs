//! The ladder of levels.

use std::sync::OnceLock;

use super::{
    Grid, Rules,
    memory::{expected_tries, simulated_tries},
};

/// Rows, columns, and the cards kept in mind by a player who wins nine games in ten.
const LADDER: [(u8, u8, usize); 12] = [
    (2, 3, 0),
    (2, 4, 0),
    (3, 4, 1),
    (4, 4, 2),
    (4, 5, 3),
    (4, 6, 4),
    (5, 6, 5),
    (6, 6, 6),
    (6, 7, 7),
    (6, 8, 8),
    (7, 8, 9),
    (8, 8, 11),
];
/// How many games are simulated to find a level's tries.
const GAMES: usize = 200;

/// A level, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);

    pub fn new(number: u8) -> Option<Self> {
        (1..=LADDER.len()).contains(&number.into()).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(Self::new)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn grid(self) -> Grid {
        let (rows, columns, _) = LADDER[usize::from(self.0 - 1)];
        Grid::new(rows, columns).unwrap_or_default()
    }

    /// The level's grid and tries. It never has fewer tries than perfect recall needs at worst.
    pub fn rules(self) -> Rules {
        static TRIES: [OnceLock<u16>; LADDER.len()] = [const { OnceLock::new() }; LADDER.len()];
        let (index, usual) = (usize::from(self.0 - 1), Rules::new(self.grid()));
        let pairs = self.grid().pairs();
        let tries = TRIES[index].get_or_init(|| {
            let enough = simulated_tries(pairs.into(), LADDER[index].2, GAMES)[GAMES * 9 / 10];
            (enough as u16).max(2 * u16::from(pairs) - 1)
        });
        usual.with_tries(Some(*tries)).unwrap_or(usual)
    }
}

/// The most tries for three stars, about what perfect recall needs, and for two: halfway
/// from there to the limit.
pub fn star_limits(rules: Rules) -> [u32; 2] {
    let three = expected_tries(rules.grid().pairs().into()).ceil() as u32 + 1;
    [three, three.midpoint(rules.tries().map_or(three, u32::from))]
}

/// The stars, from 1 to 3, that a win in so many tries earns.
pub fn stars(rules: Rules, tries: u32) -> u8 {
    1 + star_limits(rules).iter().filter(|&&limit| tries <= limit).count() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_get_steadily_harder_and_perfect_recall_always_wins() {
        let levels: Vec<Rules> = Level::all().map(Level::rules).collect();
        println!(
            "{:?}",
            levels.iter().map(|&rules| (rules.tries(), star_limits(rules))).collect::<Vec<_>>()
        );
        assert_eq!(
            (levels.len(), levels[0].grid().to_string(), levels[11].grid().to_string()),
            (12, "2x3".into(), "8x8".into())
        );
        // The fewest cards that a player must keep in mind to win four games in five.
        let memory_needed = |rules: &Rules| {
            let (pairs, tries) = (rules.grid().pairs(), rules.tries().unwrap());
            assert!(tries >= 2 * u16::from(pairs) - 1);
            (0..).find(|&room| simulated_tries(pairs.into(), room, 20)[15] <= tries.into()).unwrap()
        };
        let needed: Vec<usize> = levels.iter().map(memory_needed).collect();
        assert!(needed.is_sorted() && needed[0] == 0 && needed[11] >= 10, "{needed:?}");
        assert!(levels.is_sorted_by(|a, b| a.grid().pairs() < b.grid().pairs()));
        let classic_grid = levels[6];
        let worst = classic_grid.tries().unwrap().into();
        assert_eq!([25, 26, worst].map(|tries| stars(classic_grid, tries)), [3, 2, 1]);
    }
}
