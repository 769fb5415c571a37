//! The generator behind every deal.
//!
//! Frozen: a seed must give the same deal in every release, and `rand` changes its
//! generators, ranges and shuffles between releases. Golden tests pin all of this file.

/// What a seed is being used for. Each use gets numbers of its own.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// The secret of a series' game, counted from 0.
    Secret(u8),
    Deck,
    Cards,
    /// The seeds and ids of one run's new games.
    Seeds,
    Daily,
    /// Hides a deal in a saved file.
    Veil,
    /// The coach's samples.
    Sample,
    Opponent,
    /// With the grade, counted from 0.
    Puzzle(u8),
}

impl Stream {
    fn number(self) -> u64 {
        match self {
            Self::Secret(game) => u64::from(game),
            Self::Deck => 256,
            Self::Cards => 257,
            Self::Seeds => 258,
            Self::Daily => 259,
            Self::Veil => 260,
            Self::Sample => 261,
            Self::Opponent => 262,
            Self::Puzzle(grade) => 263 + u64::from(grade),
        }
    }
}

/// SplitMix64 (Steele, Lea and Flood, 2014).
#[derive(Clone, Debug)]
pub struct Rng {
    state: u64,
}

impl Rng {
    pub fn new(seed: u64, stream: Stream) -> Self {
        // Mixed twice, so that neighbouring seeds and streams share no run of numbers.
        let seed = Self::from_state(seed).next_u64();
        Self::from_state(Self::from_state(seed ^ stream.number()).next_u64())
    }

    pub fn from_state(state: u64) -> Self {
        Self { state }
    }

    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut z = self.state;
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    /// A number in `0..bound`, each equally likely. `bound` must not be 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let number = self.next_u64();
            if number < fair {
                return (number % bound) as usize;
            }
        }
    }

    /// Moves `count` of the items to the front, every choice and order equally likely.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, items.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_splitmix64() {
        let mut rng = Rng::from_state(1_234_567);
        let published = [6457827717110365317, 3203168211198807973, 9817491932198370423];
        assert_eq!(published.map(|_| rng.next_u64()), published);
    }
}
