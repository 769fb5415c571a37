//! Finds the guesses that split a set of codes best: where the coach spends its time.
//!
//! The lanes of a vector are 32 guesses. A secret's answers to all of them are a sum of
//! the block's rows, one for each hole, and are tallied by one comparison for each possible answer.
//! Most blocks are dismissed on their commonest answers, without leaving the vectors.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x32, u32x8};

use super::{
    blocks::{Blocks, LANES, Lanes, Tables, rows_of},
    cost::Cost,
    packed::Packed,
    symmetry::Alike,
};
use crate::{
    mastermind::{MAX_HOLES, Marking, Rules, Scoring},
    rng::Rng,
};

/// A tally is a byte, so it can count no more secrets than this at a time.
const CHUNK: usize = 255;
/// Answers tallied at once: with their tallies, they fill AVX2's 16 registers.
const GROUP: usize = 7;
/// 66 answers on ten holes, in whole groups.
const MOST_ANSWERS: usize = 70;
/// So few codes are scored against each other sooner than they are laid out in vectors.
pub const FEW: usize = 24;
/// A loop, written out. The crate is built for size, so the compiler would not do that. Nor would it
/// inline `zip`, so the hot loops go by index.
macro_rules! unroll {
    ($index:ident in [$($value:literal),+] $body:block) => {
        $({
            let $index = $value;
            $body
        })+
    };
}

/// One search through some guesses.
#[derive(Clone, Copy)]
pub struct Scan<'a> {
    pub secrets: &'a [Packed],
    pub guesses: &'a Blocks,
    /// Guesses that this rules out may be skipped.
    pub alike: Alike,
    pub cost: &'a Cost,
    /// Only a cost below this is of interest.
    pub bound: u64,
}

pub struct Kernel {
    rules: Rules,
    /// The number of counted answers that can occur.
    answers: usize,
    /// Those answers, the commonest first, each in all lanes. The last group is filled up with none.
    groups: Vec<[Lanes; GROUP]>,
    /// `None` makes the plain twin run.
    level: Option<Level>,
}

impl Kernel {
    pub fn new(rules: Rules) -> Self {
        let holes = rules.holes();
        let counted = rules.with_marking(Marking::Counted);
        let mut seen = [0_u32; 128];
        let mut rng = Rng::from_state(0);
        let mut code = || Packed::of((0..holes).map(|_| rng.below(rules.colours().into()) as u8));
        (0..500).for_each(|_| seen[code().answer(counted, code()) as usize] += 1);
        // With one peg left over, Classic has no other peg to give it a white.
        let occurs = |&(black, marked): &(u8, u8)| {
            rules.scoring() == Scoring::ExtraHard || (black + 1, marked) != (holes, holes)
        };
        let pairs = (0..=holes).flat_map(|marked| (0..=marked).map(move |black| (black, marked)));
        let mut answers: Vec<u8> = pairs.filter(occurs).map(|(b, m)| b + (holes + 1) * m).collect();
        answers.sort_by_key(|&answer| std::cmp::Reverse(seen[usize::from(answer)]));
        let group = |group: &[u8]| {
            std::array::from_fn(|index| Lanes([*group.get(index).unwrap_or(&u8::MAX); LANES]))
        };
        let groups = answers.chunks(GROUP).map(group).collect();
        Self { rules, answers: answers.len(), groups, level: (rules == counted).then(Level::new) }
    }

    pub fn plain(self) -> Self {
        Self { level: None, ..self }
    }

    /// No guess splits codes into more parts than this, the win included.
    pub fn most_parts(&self) -> u64 {
        match self.rules.marking() {
            Marking::Counted => self.answers as u64,
            Marking::ByPosition => 3_u64.pow(self.rules.holes().into()),
        }
    }

    /// Calls `found`, in the guesses' order, with each guess whose cost is below the bound.
    /// It returns the bound from there on; 0 ends the scan.
    pub fn scan(&self, scan: Scan, found: &mut dyn FnMut(Packed, u64) -> u64) {
        match self.level {
            Some(level) => dispatch!(level, simd => self.scan_vectors(simd, scan, found)),
            None => self.scan_plainly(scan, found),
        }
    }

    /// As `scan`, with the secrets as the guesses and a cost that is summed.
    pub fn scan_own(
        &self,
        secrets: &[Packed],
        alike: Alike,
        cost: &Cost,
        mut bound: u64,
        found: &mut dyn FnMut(Packed, u64) -> u64,
    ) {
        if secrets.len() > FEW || self.level.is_none() {
            let guesses = &Blocks::new(self.rules, secrets.to_vec());
            return self.scan(Scan { secrets, guesses, alike, cost, bound }, found);
        }
        for &guess in secrets {
            let (mut sizes, mut sum) = ([0_u8; 128], 0);
            for secret in secrets {
                let size = &mut sizes[secret.answer(self.rules, guess) as usize];
                sum += cost.by_size[usize::from(*size) + 1] - cost.by_size[usize::from(*size)];
                *size += 1;
                if sum >= bound {
                    break;
                }
            }
            if sum < bound {
                bound = found(guess, sum);
            }
        }
    }

    fn scan_plainly(&self, scan: Scan, found: &mut dyn FnMut(Packed, u64) -> u64) {
        let mut bound = scan.bound;
        let mut sizes = rustc_hash::FxHashMap::<u64, usize>::default();
        let guesses = scan.guesses.allowed(scan.alike).flatten();
        for &guess in guesses {
            if bound == 0 {
                return;
            }
            sizes.clear();
            let mut cost = 0;
            let below_bound = scan.secrets.iter().all(|secret| {
                let size = sizes.entry(secret.answer(self.rules, guess)).or_default();
                *size += 1;
                let (old, new) = (scan.cost.by_size[*size - 1], scan.cost.by_size[*size]);
                cost = if scan.cost.worst_only { cost.max(new) } else { cost + new - old };
                cost < bound
            });
            if below_bound {
                bound = found(guess, cost);
            }
        }
    }

    #[inline(always)]
    fn scan_vectors<S: Simd>(
        &self,
        simd: S,
        scan: Scan,
        found: &mut dyn FnMut(Packed, u64) -> u64,
    ) {
        let holes = usize::from(self.rules.holes());
        let terms = rows_of(self.rules, scan.secrets);
        let mut tables = Tables::new(self.rules, scan.guesses, &terms);
        let zero = u8x32::splat(simd, 0);
        let (mut few, mut many) = ([zero; LANES], Vec::new());
        let answers: &mut [_] = if scan.secrets.len() <= few.len() {
            &mut few
        } else {
            many.resize(scan.secrets.len().min(CHUNK), zero);
            &mut many
        };
        let mut tallies = [zero; MOST_ANSWERS];
        let no_sizes = [u32x8::splat(simd, 0); LANES / 8];
        let mut sizes = vec![no_sizes; if scan.secrets.len() > CHUNK { self.answers } else { 0 }];
        let mut sieve = Sieve::new(simd, scan.cost, scan.bound);

        let mut next = 0;
        'blocks: while let Some(block) = scan.guesses.next_allowed(scan.alike, next) {
            next = block + 1;
            if sieve.bound == 0 {
                return;
            }
            let (table, guesses) = (tables.of(simd, block), scan.guesses.guesses_of(block));
            let used = u32::MAX >> (LANES - guesses.len());
            let mut floor = zero;
            sizes.fill(no_sizes);
            for terms in terms.chunks(CHUNK * holes) {
                let answers = add_up(simd, holes, table, terms, answers);
                for (index, group) in self.groups.iter().enumerate() {
                    let tallies = &mut tallies.as_chunks_mut().0[index];
                    *tallies = tally(simd, answers, group);
                    if sizes.is_empty() {
                        floor = sieve.add(floor, tallies);
                        if sieve.open_lanes(floor) & used == 0 {
                            continue 'blocks;
                        }
                    }
                }
                for (index, sizes) in sizes.iter_mut().enumerate() {
                    let (low, high) = tallies[index].widen();
                    let more: [[_; 2]; 2] = [low.widen().into(), high.widen().into()];
                    unroll!(eight in [0, 1, 2, 3] { sizes[eight] += more[eight / 2][eight % 2] });
                }
            }
            let mut open = sieve.open_lanes(floor) & used;
            let mut bound = sieve.bound;
            while open != 0 {
                let lane = open.trailing_zeros() as usize;
                open &= open - 1;
                let cost = if sizes.is_empty() {
                    scan.cost.of(tallies[..self.answers].iter().map(|tally| tally[lane].into()))
                } else {
                    scan.cost.of(sizes.iter().map(|sizes| sizes[lane / 8][lane % 8] as usize))
                };
                if cost < bound {
                    bound = found(guesses[lane], cost);
                }
            }
            if bound != sieve.bound {
                sieve = Sieve::new(simd, scan.cost, bound);
            }
        }
    }
}

/// The answers of the secrets that have these terms.
#[inline(always)]
fn add_up<'a, S: Simd>(
    simd: S,
    holes: usize,
    table: &[Lanes],
    terms: &[u16],
    answers: &'a mut [u8x32<S>],
) -> &'a [u8x32<S>] {
    #[inline(always)]
    fn unrolled<'a, S: Simd>(
        simd: S,
        holes: usize,
        table: &[Lanes],
        terms: &[u16],
        answers: &'a mut [u8x32<S>],
    ) -> &'a [u8x32<S>] {
        let answers = &mut answers[..terms.len() / holes];
        let mut rest = terms;
        for answer in &mut *answers {
            let terms;
            (terms, rest) = rest.split_at(holes);
            let mut sum = u8x32::load_array_ref(simd, &table[usize::from(terms[0])].0);
            const { assert!(MAX_HOLES == 10) };
            unroll!(hole in [1, 2, 3, 4, 5, 6, 7, 8, 9] {
                if let Some(&row) = terms.get(hole) {
                    sum += u8x32::load_array_ref(simd, &table[usize::from(row)].0);
                }
            });
            *answer = sum;
        }
        answers
    }
    // A constant spares the levels' boards a test at each hole.
    match holes {
        4 => unrolled(simd, 4, table, terms, answers),
        5 => unrolled(simd, 5, table, terms, answers),
        _ => unrolled(simd, holes, table, terms, answers),
    }
}

/// How often each of `wanted` is among the answers, lane by lane.
#[inline(always)]
fn tally<S: Simd>(simd: S, answers: &[u8x32<S>], wanted: &[Lanes; GROUP]) -> [u8x32<S>; GROUP] {
    let mut tallies = [u8x32::splat(simd, 0); GROUP];
    for &answer in answers {
        const { assert!(GROUP == 7) };
        unroll!(index in [0, 1, 2, 3, 4, 5, 6] {
            // A true lane is −1.
            tallies[index] -= answer.simd_eq(u8x32::load_array_ref(simd, &wanted[index].0)).to_vector().cast_unsigned();
        });
    }
    tallies
}

/// Costs scaled to a byte and rounded down, so that a lane that fails here cannot beat the bound.
struct Sieve<S: Simd> {
    bound: u64,
    /// For parts of up to 15 codes, and then for each further code. No cost that is summed
    /// grows more slowly past that size than just before it.
    by_size: u8x32<S>,
    slope: u8,
    /// No more further codes are counted, or their cost would overflow.
    most_past: u8,
    worst_only: bool,
    most: u8,
}

impl<S: Simd> Sieve<S> {
    #[inline(always)]
    fn new(simd: S, cost: &Cost, bound: u64) -> Self {
        let unit = bound / 255 + 1;
        let at = |size: usize| cost.by_size[size.min(cost.by_size.len() - 1)];
        let scaled = |cost: u64| if unit == 1 { cost } else { cost / unit }.min(255) as u8;
        let sizes: [u8; 16] = std::array::from_fn(|size| scaled(at(size)));
        let slope = scaled(at(15) - at(14));
        Self {
            bound,
            by_size: u8x32::load_array(simd, std::array::from_fn(|lane| sizes[lane % 16])),
            slope,
            most_past: u8::MAX / slope.max(1),
            worst_only: cost.worst_only,
            most: scaled(bound.saturating_sub(1)),
        }
    }

    #[inline(always)]
    fn add(&self, mut floor: u8x32<S>, sizes: &[u8x32<S>; GROUP]) -> u8x32<S> {
        if self.worst_only {
            let mut largest = sizes[0];
            unroll!(index in [1, 2, 3, 4, 5, 6] { largest = largest.max(sizes[index]) });
            return floor.max(self.cost(largest));
        }
        unroll!(index in [0, 1, 2, 3, 4, 5, 6] { floor = floor.saturating_add(self.cost(sizes[index])) });
        floor
    }

    #[inline(always)]
    fn cost(&self, sizes: u8x32<S>) -> u8x32<S> {
        let past = sizes.saturating_sub(15).min(self.most_past);
        self.by_size.swizzle_dyn_within_blocks(sizes.min(15)).saturating_add(past * self.slope)
    }

    #[inline(always)]
    fn open_lanes(&self, floor: u8x32<S>) -> u32 {
        floor.simd_le(self.most).to_bitmask() as u32
    }
}
