//! Finds the guesses that split a set of codes best: where the coach spends its time.
//!
//! The lanes of a vector are 32 guesses. A secret's answers to all of them are a sum of
//! table rows, two for each hole, and are tallied by one comparison for each possible answer.
//! Most blocks are dismissed on their commonest answers, without leaving the vectors.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x32, u32x8};

use super::{cost::Cost, packed::Packed, symmetry::Alike};
use crate::{
    mastermind::{MAX_HOLES, Marking, Rules, Scoring},
    rng::Rng,
};

const LANES: usize = 32;
/// A tally is a byte, so it can count no more secrets than this at a time.
const CHUNK: usize = 255;
/// Answers tallied at once: with their tallies, they fill AVX2's 16 registers.
const GROUP: usize = 7;
/// 66 answers on ten holes, in whole groups.
const MOST_ANSWERS: usize = 70;
/// Table rows below this are for a colour in a hole; from it on, for a colour's n-th peg.
const COUNT_ROWS: u8 = 80;

type Lanes = [u8; LANES];

/// A loop, written out. The crate is built for size, so the compiler would not do that.
macro_rules! unroll {
    ($index:ident in [$($value:literal),+] $body:block) => {
        $({
            let $index = $value;
            $body
        })+
    };
}

struct Block {
    pegs: [Lanes; MAX_HOLES],
    counts: [Lanes; 8],
    /// The guesses agree in so many holes from the left.
    shared: usize,
}

/// Guesses, laid out for the vectors.
pub struct Blocks {
    guesses: Vec<Packed>,
    blocks: Vec<Block>,
}

impl Blocks {
    pub fn new(rules: Rules, guesses: &[Packed]) -> Self {
        let holes = usize::from(rules.holes());
        let block = |guesses: &[Packed]| {
            let mut block =
                Block { pegs: Default::default(), counts: Default::default(), shared: 0 };
            for lane in 0..LANES {
                let guess = guesses[lane.min(guesses.len() - 1)];
                (0..holes).for_each(|hole| block.pegs[hole][lane] = guess.peg(hole));
                block
                    .counts
                    .iter_mut()
                    .zip(guess.counts())
                    .for_each(|(row, count)| row[lane] = count);
            }
            block.shared =
                block.pegs[..holes].iter().take_while(|row| **row == [row[0]; LANES]).count();
            block
        };
        Self { guesses: guesses.to_vec(), blocks: guesses.chunks(LANES).map(block).collect() }
    }

    pub fn len(&self) -> usize {
        self.guesses.len()
    }

    fn allowed(&self, alike: Alike) -> impl Iterator<Item = (&Block, &[Packed])> {
        let blocks = self.blocks.iter().zip(self.guesses.chunks(LANES));
        blocks.filter(move |(block, guesses)| alike.allows(guesses[0], block.shared))
    }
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
    /// The counted answers that can occur, the commonest first.
    answers: Vec<u8>,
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
        Self { rules, answers, level: (rules == counted).then(Level::new) }
    }

    pub fn plain(self) -> Self {
        Self { level: None, ..self }
    }

    /// No guess splits codes into more parts than this, the win included.
    pub fn most_parts(&self) -> u64 {
        match self.rules.marking() {
            Marking::Counted => self.answers.len() as u64,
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

    fn scan_plainly(&self, scan: Scan, found: &mut dyn FnMut(Packed, u64) -> u64) {
        let mut bound = scan.bound;
        let mut sizes = rustc_hash::FxHashMap::<u64, usize>::default();
        let guesses = scan.guesses.allowed(scan.alike).flat_map(|(_, guesses)| guesses);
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
        let (terms, rows) = self.terms(scan.secrets);
        let zero = u8x32::splat(simd, 0);
        let mut table = [zero; 256];
        let mut answers = vec![zero; scan.secrets.len().min(CHUNK)];
        let mut tallies = [zero; MOST_ANSWERS];
        let no_sizes = [u32x8::splat(simd, 0); LANES / 8];
        let mut sizes =
            vec![no_sizes; if scan.secrets.len() > CHUNK { self.answers.len() } else { 0 }];
        let mut sieve = Sieve::new(simd, scan.cost, scan.bound);

        'blocks: for (block, guesses) in scan.guesses.allowed(scan.alike) {
            if sieve.bound == 0 {
                return;
            }
            self.fill(simd, &mut table, &rows, block);
            let mut floor = zero;
            sizes.fill(no_sizes);
            for terms in terms.chunks(CHUNK * holes) {
                let answers = &mut answers[..terms.len() / holes];
                add_up(holes, &table, terms, answers);
                for (group, tallies) in self.answers.chunks(GROUP).zip(tallies.as_chunks_mut().0) {
                    *tallies = tally(simd, answers, group);
                    if sizes.is_empty() {
                        for &tally in &*tallies {
                            floor = sieve.add(floor, tally);
                        }
                        if sieve.open_lanes(floor) == 0 {
                            continue 'blocks;
                        }
                    }
                }
                for (sizes, tally) in sizes.iter_mut().zip(&tallies) {
                    let (low, high) = tally.widen();
                    let more = [low.widen(), high.widen()].map(<[_; 2]>::from);
                    unroll!(eight in [0, 1, 2, 3] { sizes[eight] += more[eight / 2][eight % 2] });
                }
            }
            let mut open = sieve.open_lanes(floor) & (u32::MAX >> (LANES - guesses.len()));
            let mut bound = sieve.bound;
            while open != 0 {
                let lane = open.trailing_zeros() as usize;
                open &= open - 1;
                let cost = if sizes.is_empty() {
                    scan.cost
                        .of(tallies[..self.answers.len()].iter().map(|tally| tally[lane].into()))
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

    /// The two table rows of each peg of each secret, and all the rows that are used.
    fn terms(&self, secrets: &[Packed]) -> (Vec<[u8; 2]>, Vec<u8>) {
        let mut terms = Vec::with_capacity(secrets.len() * usize::from(self.rules.holes()));
        let mut used = [false; 2 * COUNT_ROWS as usize];
        for secret in secrets {
            let mut earlier = [0; 8];
            for hole in 0..self.rules.holes() {
                let colour = secret.peg(hole.into());
                let nth = &mut earlier[usize::from(colour)];
                let rows = [hole * 8 + colour, COUNT_ROWS + *nth * 8 + colour];
                *nth += 1;
                rows.iter().for_each(|&row| used[usize::from(row)] = true);
                terms.push(rows);
            }
        }
        (terms, (0..2 * COUNT_ROWS).filter(|&row| used[usize::from(row)]).collect())
    }

    /// What each row adds to the answers of this block's guesses.
    #[inline(always)]
    fn fill<S: Simd>(&self, simd: S, table: &mut [u8x32<S>; 256], rows: &[u8], block: &Block) {
        let (zero, one) = (u8x32::splat(simd, 0), u8x32::splat(simd, 1));
        let weight = u8x32::splat(simd, self.rules.holes() + 1);
        let (hole_rows, count_rows) = rows.split_at(rows.partition_point(|&row| row < COUNT_ROWS));
        for &row in hole_rows {
            let pegs = u8x32::load_array_ref(simd, &block.pegs[usize::from(row / 8)]);
            table[usize::from(row)] = pegs.simd_eq(row % 8).select(one, zero);
        }
        for &row in count_rows {
            let counts = u8x32::load_array_ref(simd, &block.counts[usize::from(row % 8)]);
            let nth = (row - COUNT_ROWS) / 8;
            table[usize::from(row)] = match self.rules.scoring() {
                Scoring::Classic => counts.simd_le(nth).select(zero, weight),
                Scoring::ExtraHard if nth == 0 => counts * weight,
                Scoring::ExtraHard => zero,
            };
        }
    }
}

#[inline(always)]
fn add_up<S: Simd>(
    holes: usize,
    table: &[u8x32<S>; 256],
    terms: &[[u8; 2]],
    answers: &mut [u8x32<S>],
) {
    #[inline(always)]
    fn unrolled<S: Simd>(
        holes: usize,
        table: &[u8x32<S>; 256],
        terms: &[[u8; 2]],
        answers: &mut [u8x32<S>],
    ) {
        for (answer, terms) in answers.iter_mut().zip(terms.chunks_exact(holes)) {
            let mut sum = table[usize::from(terms[0][0])] + table[usize::from(terms[0][1])];
            const { assert!(MAX_HOLES == 10) };
            unroll!(hole in [1, 2, 3, 4, 5, 6, 7, 8, 9] {
                if let Some(&[black, marked]) = terms.get(hole) {
                    sum += table[usize::from(black)] + table[usize::from(marked)];
                }
            });
            *answer = sum;
        }
    }
    // A constant spares the levels' boards a test at each hole.
    match holes {
        4 => unrolled(4, table, terms, answers),
        5 => unrolled(5, table, terms, answers),
        _ => unrolled(holes, table, terms, answers),
    }
}

/// How often each of `wanted` is among the answers, lane by lane.
#[inline(always)]
fn tally<S: Simd>(simd: S, answers: &[u8x32<S>], wanted: &[u8]) -> [u8x32<S>; GROUP] {
    let mut tallies = [u8x32::splat(simd, 0); GROUP];
    let mut keys = [u8x32::splat(simd, u8::MAX); GROUP];
    for (key, &answer) in keys.iter_mut().zip(wanted) {
        *key = u8x32::splat(simd, answer);
    }
    for &answer in answers {
        const { assert!(GROUP == 7) };
        unroll!(index in [0, 1, 2, 3, 4, 5, 6] {
            // A true lane is −1.
            tallies[index] -= answer.simd_eq(keys[index]).to_vector().cast_unsigned();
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
    worst_only: bool,
    most: u8,
}

impl<S: Simd> Sieve<S> {
    #[inline(always)]
    fn new(simd: S, cost: &Cost, bound: u64) -> Self {
        let unit = bound / 255 + 1;
        let at = |size: usize| cost.by_size[size.min(cost.by_size.len() - 1)];
        let scaled = |cost: u64| (cost / unit).min(255) as u8;
        let sizes: [u8; 16] = std::array::from_fn(|size| scaled(at(size)));
        Self {
            bound,
            by_size: u8x32::load_array(simd, std::array::from_fn(|lane| sizes[lane % 16])),
            slope: scaled(at(15) - at(14)),
            worst_only: cost.worst_only,
            most: scaled(bound.saturating_sub(1)),
        }
    }

    #[inline(always)]
    fn add(&self, floor: u8x32<S>, sizes: u8x32<S>) -> u8x32<S> {
        let past = sizes.saturating_sub(15).min(u8::MAX / self.slope.max(1));
        let cost =
            self.by_size.swizzle_dyn_within_blocks(sizes.min(15)).saturating_add(past * self.slope);
        if self.worst_only { floor.max(cost) } else { floor.saturating_add(cost) }
    }

    #[inline(always)]
    fn open_lanes(&self, floor: u8x32<S>) -> u32 {
        floor.simd_le(self.most).to_bitmask() as u32
    }
}
