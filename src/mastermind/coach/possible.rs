//! The codes that fit some rows, counted exactly without listing them.
//!
//! Blacks add up over the two halves of a code, and blacks + whites depend only on how many
//! pegs of each colour it has. So the halves are grouped by their blacks in each row and by
//! their colours, and two groups join if the blacks add up and the colours are allowed.

use std::ops::{Range, RangeInclusive};

use rustc_hash::{FxHashMap, FxHashSet};

use super::packed::{ColourSet, Packed};
use crate::{
    mastermind::{Code, Colour, MAX_COLOURS, MAX_HOLES, Mark, Marking, Row, Rules, Scoring},
    rng::Rng,
};

/// For each hole, the colours that it may hold.
pub type HoleColours = [ColourSet; MAX_HOLES];

/// The blacks in each of up to 64 rows, four bits a row.
type Blacks = [u64; 4];

/// The halves that share their blacks and their colours.
struct Group {
    /// The colours as one number; two halves' numbers add up to the whole code's.
    mix: u32,
    codes: Range<u16>,
}

#[derive(Default)]
struct Half {
    codes: Vec<Packed>,
    groups: Vec<Group>,
    /// For each class of blacks, its first group; then the end.
    classes: Vec<usize>,
}

impl Half {
    fn class(&self, class: usize) -> &[Group] {
        &self.groups[self.classes[class]..self.classes[class + 1]]
    }

    fn codes(&self, group: &Group) -> &[Packed] {
        &self.codes[group.codes.start.into()..group.codes.end.into()]
    }
}

/// A group of left halves that some right half completes.
struct Start {
    class: usize,
    group: usize,
    /// The number of codes that begin with an earlier group.
    before: u64,
}

pub struct Possible {
    rules: Rules,
    /// A bit for each allowed mix of a whole code.
    mixes: Vec<u64>,
    left: Half,
    right: Half,
    starts: Vec<Start>,
    count: u64,
}

impl Possible {
    pub const MOST_ROWS: usize = 64;

    /// Rows past `MOST_ROWS` are ignored.
    pub fn new(rules: Rules, rows: &[Row]) -> Self {
        Self::within(rules, rows, [ColourSet::MAX; MAX_HOLES])
    }

    /// The first row, from 0, after which no code is left that has these pegs.
    pub fn first_conflict(rules: Rules, rows: &[Row], pegs: &[Option<Colour>]) -> Option<usize> {
        let allowed = |hole| {
            pegs.get(hole).copied().flatten().map_or(ColourSet::MAX, |c: Colour| 1 << c.index())
        };
        let fits = |last: &usize| {
            Self::within(rules, &rows[..=*last], std::array::from_fn(allowed)).count > 0
        };
        let lasts: Vec<usize> = (0..rows.len()).collect();
        lasts.last().filter(|last| !fits(last)).map(|_| lasts.partition_point(fits))
    }

    fn within(rules: Rules, rows: &[Row], mut holes: HoleColours) -> Self {
        let rows = &rows[..rows.len().min(Self::MOST_ROWS)];
        let mut weights = [[Blacks::default(); MAX_COLOURS]; MAX_HOLES];
        let mut wanted = Blacks::default();
        for (index, row) in rows.iter().enumerate() {
            let (word, one) = (index / 16, 1 << (index % 16 * 4));
            for (hole, (peg, mark)) in row.guess.pegs().iter().zip(row.marks.as_slice()).enumerate()
            {
                match (rules.marking(), mark) {
                    (Marking::Counted, _) => {
                        weights[hole][peg.index()][word] += one;
                        wanted[word] += if *mark == Mark::Black { one } else { 0 };
                    }
                    (Marking::ByPosition, Mark::Black) => holes[hole] &= 1 << peg.index(),
                    (Marking::ByPosition, _) => holes[hole] &= !(1 << peg.index()),
                }
            }
        }

        let allowed = mixes(rules, rows);
        let middle = usize::from(rules.holes() / 2);
        let side = |span| Side::new(rules, span, &holes, &weights, &allowed);
        let mut classes = FxHashMap::default();
        let left = side(0..middle).grouped(|blacks| {
            let next = classes.len();
            Some(*classes.entry(blacks).or_insert(next))
        });
        // The blacks that the left half must have. Where the right one has too many, the
        // borrow leaves a nibble of 11 or more, which no left half has.
        let missing =
            |blacks: Blacks| std::array::from_fn(|word| wanted[word].wrapping_sub(blacks[word]));
        let mut right = side(middle..rules.holes().into())
            .grouped(|blacks| classes.get::<Blacks>(&missing(blacks)).copied());
        right.classes.resize(classes.len() + 1, right.groups.len());

        let mut mixes =
            vec![0; usize::from(rules.holes() + 1).pow(u32::from(rules.colours() - 1)) / 64 + 1];
        allowed.iter().for_each(|&(_, mix)| mixes[mix as usize / 64] |= 1 << (mix % 64));
        let mut possible = Self { rules, mixes, left, right, starts: Vec::new(), count: 0 };
        for class in 0..classes.len() {
            for group in possible.left.classes[class]..possible.left.classes[class + 1] {
                let start = Start { class, group, before: possible.count };
                let left = &possible.left.groups[group];
                let completing = |right: &Group| {
                    u64::from(possible.allows(left, right))
                        * u64::from(right.codes.end - right.codes.start)
                };
                let endings: u64 = possible.right.class(class).iter().map(completing).sum();
                if endings > 0 {
                    possible.count += endings * left.codes.len() as u64;
                    possible.starts.push(start);
                }
            }
        }
        possible
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// Every code, the lowest first. Only for counts that fit in memory.
    pub fn codes(&self) -> Vec<Code> {
        self.list().into_iter().map(|code| code.code(self.rules)).collect()
    }

    pub(super) fn list(&self) -> Vec<Packed> {
        let mut codes = Vec::with_capacity(self.count as usize);
        for (left, right) in self.pairs() {
            for &left in self.left.codes(left) {
                codes.extend(self.right.codes(right).iter().map(|&right| left.join(right)));
            }
        }
        codes.sort_unstable();
        codes
    }

    /// Every code if there are no more than `size`; else about so many, each equally likely.
    pub(super) fn sample(&self, size: usize, rng: &mut Rng) -> Vec<Packed> {
        if self.count <= size as u64 {
            return self.list();
        }
        // One from each of so many equal stretches: no code twice, and less noise.
        let stretch = |index: usize| index as u64 * self.count / size as u64;
        let draw = |index| {
            self.nth(
                stretch(index) + rng.below((stretch(index + 1) - stretch(index)) as usize) as u64,
            )
        };
        let mut codes: Vec<Packed> = (0..size).filter_map(draw).collect();
        codes.sort_unstable();
        codes
    }

    fn nth(&self, index: u64) -> Option<Packed> {
        let start = &self.starts[self.starts.partition_point(|start| start.before <= index) - 1];
        let lefts = self.left.codes(&self.left.groups[start.group]);
        let index = (index - start.before) as usize;
        let mut rights = self.endings(start).flat_map(|group| self.right.codes(group));
        Some(lefts[index % lefts.len()].join(*rights.nth(index / lefts.len())?))
    }

    /// For each hole the colours that it can hold, and for each colour how often it can occur.
    pub(super) fn limits(&self) -> (HoleColours, [RangeInclusive<u8>; MAX_COLOURS]) {
        let (mut fewest, mut most) = ([u8::MAX; MAX_COLOURS], [0; MAX_COLOURS]);
        let mut holes = HoleColours::default();
        let middle = usize::from(self.rules.holes() / 2);
        let mut allow = |codes: &[Packed], half: Range<usize>| {
            codes
                .iter()
                .for_each(|code| half.clone().for_each(|hole| holes[hole] |= 1 << code.peg(hole)));
        };
        // A count of n as n bits, so that OR is the most and AND the fewest, with no branch.
        const BITS: usize = MAX_HOLES / 2 + 1;
        let colours = || 0..usize::from(self.rules.colours());
        let unary = |group: &Group| {
            let code = self.right.codes(group)[0];
            colours().map(|colour| ((1_u64 << code.count(colour)) - 1) << (BITS * colour)).sum()
        };
        let tallies: Vec<u64> = self.right.groups.iter().map(unary).collect();
        let mut used = vec![0_u64; tallies.len()];
        for start in &self.starts {
            let left = &self.left.groups[start.group];
            allow(self.left.codes(left), 0..middle);
            let class = self.right.classes[start.class]..self.right.classes[start.class + 1];
            let (mut low, mut high) = (u64::MAX, 0);
            for ((right, tally), used) in self
                .right
                .class(start.class)
                .iter()
                .zip(&tallies[class.clone()])
                .zip(&mut used[class])
            {
                let joins = u64::from(self.allows(left, right)).wrapping_neg();
                (low, high, *used) = (low & (tally | !joins), high | tally & joins, *used | joins);
            }
            for colour in colours() {
                let own = self.left.codes(left)[0].count(colour);
                let with = |tally: u64| own + (tally >> (BITS * colour)).trailing_ones() as u8;
                (fewest[colour], most[colour]) =
                    (fewest[colour].min(with(low)), most[colour].max(with(high)));
            }
        }
        for (group, _) in self.right.groups.iter().zip(used).filter(|(_, used)| *used != 0) {
            allow(self.right.codes(group), middle..self.rules.holes().into());
        }
        (holes, std::array::from_fn(|colour| fewest[colour]..=most[colour]))
    }

    /// The colours that each hole can still hold.
    pub fn hole_colours(&self) -> Vec<Vec<Colour>> {
        let colours = |set: &ColourSet| {
            let all = Colour::first(self.rules.colours());
            all.filter(|colour| set >> colour.index() & 1 == 1).collect()
        };
        self.limits().0.iter().take(self.rules.holes().into()).map(colours).collect()
    }

    fn pairs(&self) -> impl Iterator<Item = (&Group, &Group)> {
        self.starts.iter().flat_map(|start| {
            self.endings(start).map(|right| (&self.left.groups[start.group], right))
        })
    }

    fn endings(&self, start: &Start) -> impl Iterator<Item = &Group> {
        let left = &self.left.groups[start.group];
        self.right.class(start.class).iter().filter(move |right| self.allows(left, right))
    }

    #[inline(always)]
    fn allows(&self, left: &Group, right: &Group) -> bool {
        let mix = (left.mix + right.mix) as usize;
        self.mixes[mix / 64] >> (mix % 64) & 1 == 1
    }
}

/// What a peg adds to a mix: its digit in base holes + 1. The last colour is what is left over.
fn mix_of(rules: Rules, colour: u8) -> u32 {
    if colour + 1 == rules.colours() { 0 } else { u32::from(rules.holes() + 1).pow(colour.into()) }
}

/// Some pegs, with their blacks in each row and their mix.
#[derive(Clone, Copy, Default)]
struct Piece {
    blacks: Blacks,
    mix: u32,
    code: Packed,
}

impl Piece {
    fn join(&self, other: &Self) -> Self {
        let blacks = std::array::from_fn(|word| self.blacks[word] + other.blacks[word]);
        Self { blacks, mix: self.mix + other.mix, code: self.code.join(other.code) }
    }
}

/// Every way to fill one half, as two quarters that are joined only when needed.
struct Side {
    quarters: [Vec<Piece>; 2],
    /// The mixes that are part of an allowed one.
    useful: FxHashSet<u32>,
}

impl Side {
    fn new(
        rules: Rules,
        span: Range<usize>,
        holes: &HoleColours,
        weights: &[[Blacks; MAX_COLOURS]; MAX_HOLES],
        allowed: &[(Packed, u32)],
    ) -> Self {
        let fill = |pieces: Vec<Piece>, hole: usize| {
            let colours = (0..rules.colours()).filter(|colour| holes[hole] >> colour & 1 == 1);
            let peg = |colour: u8| Piece {
                blacks: weights[hole][usize::from(colour)],
                mix: mix_of(rules, colour),
                code: Packed::default().with(hole, colour),
            };
            colours
                .map(peg)
                .flat_map(|peg| pieces.iter().map(move |piece| piece.join(&peg)))
                .collect()
        };
        let middle = span.start + span.len() / 2;
        let quarters = [span.start..middle, middle..span.end]
            .map(|span| span.fold(vec![Piece::default()], fill));
        let fits = |part: Packed, whole: Packed| {
            usize::from(whole.marked(Scoring::Classic, part)) == span.len()
        };
        let parts = all_mixes(rules, span.len()).into_iter();
        let useful = parts.filter(|&(part, _)| allowed.iter().any(|&(whole, _)| fits(part, whole)));
        Self { quarters, useful: useful.map(|(_, mix)| mix).collect() }
    }

    /// Leaves out the halves whose blacks have no class.
    fn grouped(&self, mut class_of: impl FnMut(Blacks) -> Option<usize>) -> Half {
        let [firsts, seconds] = &self.quarters;
        // Class, mix and place in one number, which sorts several times as fast as a tuple.
        let mut keys: Vec<u64> = Vec::new();
        for (first, head) in firsts.iter().enumerate() {
            for (second, tail) in seconds.iter().enumerate() {
                let mix = head.mix + tail.mix;
                if let Some(class) =
                    self.useful.contains(&mix).then(|| class_of(head.join(tail).blacks)).flatten()
                {
                    keys.push(
                        (class as u64) << 48 | u64::from(mix) << 16 | (first << 9 | second) as u64,
                    );
                }
            }
        }
        keys.sort_unstable();
        let code = |&key: &u64| {
            firsts[(key >> 9 & 127) as usize].code.join(seconds[(key & 511) as usize].code)
        };
        let mut half = Half { codes: keys.iter().map(code).collect(), ..Half::default() };
        let mut end = 0;
        for same in keys.chunk_by(|a, b| a >> 16 == b >> 16) {
            half.classes.resize((same[0] >> 48) as usize + 1, half.groups.len());
            half.groups
                .push(Group { mix: (same[0] >> 16) as u32, codes: end..end + same.len() as u16 });
            end += same.len() as u16;
        }
        half.classes.push(half.groups.len());
        half
    }
}

/// Each mix of so many pegs, with a code that has it.
fn all_mixes(rules: Rules, pegs: usize) -> Vec<(Packed, u32)> {
    let weights: Vec<u32> = (0..rules.colours()).map(|colour| mix_of(rules, colour)).collect();
    let mut mixes = vec![(Packed::default(), 0_u32)];
    for hole in 0..pegs {
        let mut longer = Vec::with_capacity(mixes.len() * 2);
        for (code, mix) in mixes {
            let lowest =
                hole.checked_sub(1).map_or(0, |last| code.peg(last) + u8::from(!rules.repeats()));
            let next = |colour: u8| (code.with(hole, colour), mix + weights[usize::from(colour)]);
            longer.extend((lowest..rules.colours()).map(next));
        }
        mixes = longer;
    }
    mixes
}

/// The mixes that earn every row its number of marks.
fn mixes(rules: Rules, rows: &[Row]) -> Vec<(Packed, u32)> {
    let mut sorted = all_mixes(rules, rules.holes().into());
    for row in rows {
        let (guess, marked) = (Packed::from(row.guess), row.marks.black() + row.marks.white());
        match rules.marking() {
            Marking::Counted => {
                sorted.retain(|(code, ..)| code.marked(rules.scoring(), guess) == marked)
            }
            Marking::ByPosition => {
                sorted.retain(|(code, ..)| earns_whites(rules.scoring(), *code, row))
            }
        }
    }
    sorted
}

/// Whether a secret with the colours of `mix`, and the row's blacks, gives its whites.
fn earns_whites(scoring: Scoring, mix: Packed, row: &Row) -> bool {
    let mut counts: [u8; MAX_COLOURS] = std::array::from_fn(|colour| mix.count(colour));
    let pegs = || row.guess.pegs().iter().zip(row.marks.as_slice());
    let used = u8::from(scoring == Scoring::Classic);
    let mut take = |peg: &Colour| {
        let count = &mut counts[peg.index()];
        std::mem::replace(count, count.saturating_sub(used)) > 0
    };
    pegs().filter(|(_, mark)| **mark == Mark::Black).all(|(peg, _)| take(peg))
        && pegs()
            .filter(|(_, mark)| **mark != Mark::Black)
            .all(|(peg, mark)| take(peg) == (*mark == Mark::White))
}
