//! How bad a split is. All in integers: with floats, equal guesses would tie differently
//! from one machine to the next.

/// The unit of logarithms, and of rounds in `Cost::rounds`.
pub const ONE: u64 = 1 << 32;

/// A cost for each size of a part. It never falls with the size, and is 0 for one code.
pub struct Cost {
    pub by_size: Vec<u64>,
    /// The worst part counts, not the sum.
    pub worst_only: bool,
    /// Added for a guess that cannot win.
    pub penalty: u64,
}

impl Cost {
    pub fn summed(largest: usize, penalty: u64, cost: impl Fn(u64) -> u64) -> Self {
        let by_size = (0..=largest as u64).map(|size| if size < 2 { 0 } else { cost(size) });
        Self { by_size: by_size.collect(), worst_only: false, penalty }
    }

    pub fn entropy(largest: usize) -> Self {
        let logs = logarithms(largest);
        Self::summed(largest, 0, |size| size * logs[size as usize])
    }

    /// An estimate of the rounds that a part's codes take in all, past one each.
    pub fn rounds(largest: usize) -> Self {
        let logs = logarithms(largest);
        Self::summed(largest, ONE, |size| {
            (size * extra_rounds(logs[size as usize])).max((size - 1) * ONE)
        })
    }

    #[inline(always)]
    pub fn of(&self, sizes: impl Iterator<Item = usize>) -> u64 {
        let (mut sum, mut worst) = (0, 0);
        for size in sizes {
            sum += self.by_size[size];
            worst = worst.max(self.by_size[size]);
        }
        if self.worst_only { worst } else { sum }
    }
}

/// Good play on Normal and Hard spends about 0.31 rounds on each bit.
pub fn extra_rounds(bits: u64) -> u64 {
    bits * 31 / 100
}

/// Summed over prime factors, so that equal products have exactly equal logarithms.
fn logarithms(largest: usize) -> Vec<u64> {
    let mut logs = vec![0; largest + 1];
    for number in 2..=largest {
        if logs[number] == 0 {
            let log = log2(number as u64);
            let powers = std::iter::successors(Some(number), |power| power.checked_mul(number));
            for power in powers.take_while(|&power| power <= largest) {
                logs.iter_mut().step_by(power).skip(1).for_each(|sum| *sum += log);
            }
        }
    }
    logs
}

/// One bit at a time, by squaring.
fn log2(number: u64) -> u64 {
    let whole = number.ilog2();
    let mut rest = u128::from(number) << (62 - whole);
    (0..32).fold(u64::from(whole), |log, _| {
        rest = (rest * rest) >> 62;
        let bit = (rest >> 63) as u64;
        rest >>= bit;
        log << 1 | bit
    })
}
