//! Guesses, laid out for the vectors in blocks of 32.
//!
//! A block's table has a row for each peg that a secret can have: a colour in a hole, with so many
//! of that colour to its left. The row holds what that peg adds to the answer of each guess.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x32, u32x8};

use super::{packed::Packed, symmetry::Alike};
use crate::mastermind::{MAX_COLOURS, MAX_HOLES, Rules, Scoring};

pub const LANES: usize = 32;
/// Tables are kept if they fit a processor's cache. Larger ones are quicker made anew than fetched.
const MOST_KEPT_ROWS: usize = (512 << 10) / LANES;

/// A byte for each guess of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Lanes(pub [u8; LANES]);

#[derive(Default)]
struct Block {
    pegs: [Lanes; MAX_HOLES],
    /// What the pegs of each colour add to an answer, if they all earn a mark.
    weights: [Lanes; MAX_COLOURS],
}

pub struct Blocks {
    guesses: Vec<Packed>,
    blocks: Vec<Block>,
    /// For each block, the holes from the left in which its guesses agree.
    shared: Vec<u8>,
    /// Those of all blocks, or none.
    tables: Vec<Vec<Lanes>>,
}

impl Blocks {
    pub fn new(rules: Rules, guesses: Vec<Packed>) -> Self {
        let (holes, colours) = (usize::from(rules.holes()), usize::from(rules.colours()));
        let (mut blocks, mut shared) = (Vec::new(), Vec::new());
        blocks.resize_with(guesses.len().div_ceil(LANES), Block::default);
        for (block, guesses) in blocks.iter_mut().zip(guesses.chunks(LANES)) {
            shared.push(Packed::shared_holes(guesses).min(rules.holes()));
            for (lane, guess) in guesses.iter().enumerate() {
                for hole in 0..holes {
                    let colour = guess.peg(hole);
                    block.pegs[hole].0[lane] = colour;
                    block.weights[..colours][usize::from(colour)].0[lane] += rules.holes() + 1;
                }
            }
        }
        Self { guesses, blocks, shared, tables: Vec::new() }
    }

    /// For guesses that are scanned many times.
    pub fn keeping_tables(mut self, rules: Rules) -> Self {
        let rows = first_row(rules, rules.holes());
        if rows * self.blocks.len() <= MOST_KEPT_ROWS {
            let mut tables = Tables::new(rules, &self, &Vec::from_iter(0..rows as u16));
            let table = |block| dispatch!(Level::new(), simd => tables.of(simd, block).to_vec());
            self.tables = (0..self.blocks.len()).map(table).collect();
        }
        self
    }

    pub fn guesses(&self) -> &[Packed] {
        &self.guesses
    }

    /// The first block from `from` on in which some guess may take alike colours lowest first.
    #[inline(always)]
    pub fn next_allowed(&self, alike: Alike, from: usize) -> Option<usize> {
        let mut block = from;
        while !alike.allows(*self.guesses.get(block * LANES)?, self.shared[block].into()) {
            block += 1;
        }
        Some(block)
    }

    #[inline(always)]
    pub fn guesses_of(&self, block: usize) -> &[Packed] {
        &self.guesses[block * LANES..self.guesses.len().min((block + 1) * LANES)]
    }

    /// The guesses of the allowed blocks.
    pub fn allowed(&self, alike: Alike) -> impl Iterator<Item = &[Packed]> {
        let after = move |block: &usize| self.next_allowed(alike, block + 1);
        std::iter::successors(self.next_allowed(alike, 0), after)
            .map(|block| self.guesses_of(block))
    }
}

/// The row of each peg of each secret.
pub fn rows_of(rules: Rules, secrets: &[Packed]) -> Vec<u16> {
    let (holes, colours) = (usize::from(rules.holes()), u16::from(rules.colours()));
    let mut rows = vec![0; secrets.len() * holes];
    for (secret, rows) in secrets.iter().zip(rows.chunks_exact_mut(holes)) {
        let mut before = [0; 16];
        for (hole, row) in rows.iter_mut().enumerate() {
            let colour = secret.peg(hole);
            let before = &mut before[usize::from(colour)];
            *row = first_row(rules, hole as u8) as u16 + *before * colours + u16::from(colour);
            *before += 1;
        }
    }
    rows
}

#[inline(always)]
fn first_row(rules: Rules, hole: u8) -> usize {
    let hole = usize::from(hole);
    usize::from(rules.colours()) * if rules.repeats() { hole * (hole + 1) / 2 } else { hole }
}

/// How to work out one row. The words hold one byte four times, which is quicker to spread.
struct Recipe {
    row: u16,
    hole: u8,
    colour: u8,
    colour_word: u32,
    /// Of a guess's weight for the colour, what the pegs to the left have earned already,
    /// and the most that this one earns.
    earned_word: u32,
    most_word: u32,
}

/// Gives each block's table, in which the rows that were asked for are right.
pub struct Tables<'a> {
    blocks: &'a Blocks,
    recipes: Vec<Recipe>,
    table: Vec<Lanes>,
}

impl<'a> Tables<'a> {
    pub fn new(rules: Rules, blocks: &'a Blocks, rows: &[u16]) -> Self {
        if !blocks.tables.is_empty() {
            return Self { blocks, recipes: Vec::new(), table: Vec::new() };
        }
        let mut wanted = vec![false; first_row(rules, rules.holes())];
        rows.iter().for_each(|&row| wanted[usize::from(row)] = true);
        let (weight, mut row) = (rules.holes() + 1, 0);
        let mut recipes = Vec::with_capacity(wanted.len());
        for hole in 0..rules.holes() {
            for before in 0..if rules.repeats() { hole + 1 } else { 1 } {
                let most = match rules.scoring() {
                    Scoring::Classic => weight,
                    Scoring::ExtraHard if before == 0 => u8::MAX,
                    Scoring::ExtraHard => 0,
                };
                for colour in 0..rules.colours() {
                    if wanted[usize::from(row)] {
                        recipes.push(Recipe {
                            row,
                            hole,
                            colour,
                            colour_word: u32::from_ne_bytes([colour; 4]),
                            earned_word: u32::from_ne_bytes([before * weight; 4]),
                            most_word: u32::from_ne_bytes([most; 4]),
                        });
                    }
                    row += 1;
                }
            }
        }
        Self { blocks, recipes, table: vec![Lanes::default(); wanted.len()] }
    }

    #[inline(always)]
    pub fn of<S: Simd>(&mut self, simd: S, block: usize) -> &[Lanes] {
        if let Some(table) = self.blocks.tables.get(block) {
            return table;
        }
        let (block, table) = (&self.blocks.blocks[block], &mut self.table[..]);
        for recipe in &self.recipes {
            let pegs = u8x32::load_array_ref(simd, &block.pegs[usize::from(recipe.hole)].0);
            let weights = u8x32::load_array_ref(simd, &block.weights[usize::from(recipe.colour)].0);
            let marked = weights
                .saturating_sub(spread(simd, recipe.earned_word))
                .min(spread(simd, recipe.most_word));
            // A true lane is −1.
            let black = pegs.simd_eq(spread(simd, recipe.colour_word)).to_vector().cast_unsigned();
            table[usize::from(recipe.row)].0 = (marked - black).into();
        }
        table
    }
}

#[inline(always)]
fn spread<S: Simd>(simd: S, word: u32) -> u8x32<S> {
    u32x8::splat(simd, word).bitcast()
}
