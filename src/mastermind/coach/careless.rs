//! A breaker that a beginner can beat.

use super::Possible;
use crate::{
    mastermind::{Code, Row, Rules},
    rng::{Rng, Stream},
};

const ROWS_HEEDED: usize = 2;
const CANDIDATES: usize = 16;

/// Returns a guess that fits the last rows, and may forget the earlier ones. Strict rules let it
/// forget none. `None` if no code earns those marks.
pub fn careless_guess(rules: Rules, rows: &[Row], seed: u64) -> Option<Code> {
    let heeded =
        if rules.is_strict() { rows } else { &rows[rows.len().saturating_sub(ROWS_HEEDED)..] };
    let mut rng = Rng::new(seed.wrapping_add(rows.len() as u64), Stream::Opponent);
    let mut codes = Possible::new(rules, heeded).sample(CANDIDATES, &mut rng);
    rng.shuffle(&mut codes);
    let codes = codes.into_iter().map(|code| code.code(rules));
    codes.min_by_key(|code| rows.iter().any(|row| row.guess == *code))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::Game;

    #[test]
    fn it_needs_about_eight_guesses_and_never_repeats_one() {
        let rules = Rules::new(4, 6, 12).unwrap();
        let rounds = (0..200).map(|seed| {
            let mut game = Game::dealt(rules, seed, 0);
            while game.outcome().is_none() {
                let guess = careless_guess(rules, game.rows(), seed).unwrap();
                assert!(game.rows().iter().all(|row| row.guess != guess));
                game.guess(guess).unwrap();
            }
            game.rows().len()
        });
        assert!((7 * 200..9 * 200).contains(&rounds.sum::<usize>()));
    }
}
