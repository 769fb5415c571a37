//! Guesses that a swap of colours or holes makes equal. Only the lowest of each class is
//! tried, which is the one that would win a tie.

use super::packed::{ColourSet, Packed};
use crate::mastermind::{MAX_COLOURS, MAX_HOLES, Marking, Rules};

const UNSET: u8 = u8::MAX;
/// Up to here all orders of the holes are tracked; past it, only swaps of two.
const MOST_PERMUTED: usize = 6;

/// A new order of the holes, and the colours that the guesses so far force to go with it.
#[derive(Clone, Copy)]
struct Shuffle {
    from_hole: [u8; MAX_HOLES],
    to_colour: [u8; MAX_COLOURS],
}

/// The shuffles that leave every row so far as it is.
#[derive(Clone)]
pub struct Symmetry {
    rules: Rules,
    shuffles: Vec<Shuffle>,
    /// The colours that no guess has had.
    untried: ColourSet,
}

impl Symmetry {
    pub fn new(rules: Rules) -> Self {
        let holes = usize::from(rules.holes());
        let mut orders = vec![std::array::from_fn::<u8, MAX_HOLES, _>(|hole| hole as u8)];
        for last in 1..holes {
            for index in 0..if holes <= MOST_PERMUTED { orders.len() } else { 1 } {
                for other in 0..last {
                    let mut order = orders[index];
                    order.swap(other, last);
                    orders.push(order);
                }
            }
        }
        let shuffle = |&from_hole| Shuffle { from_hole, to_colour: [UNSET; MAX_COLOURS] };
        let untried = (1 << rules.colours()) - 1;
        Self { rules, shuffles: orders[1..].iter().map(shuffle).collect(), untried }
    }

    /// After a guess, whose marks were those that it earns against `witness`.
    pub fn after(&self, guess: Packed, witness: Packed) -> Self {
        let by_position = self.rules.marking() == Marking::ByPosition && !self.shuffles.is_empty();
        let marks =
            by_position.then(|| self.rules.marks(witness.code(self.rules), guess.code(self.rules)));
        let keeps_row = |&shuffle: &Shuffle| {
            let Shuffle { from_hole, mut to_colour } = shuffle;
            for (hole, from) in
                from_hole.map(usize::from).into_iter().enumerate().take(self.holes())
            {
                let (old, new) = (usize::from(guess.peg(from)), guess.peg(hole));
                if to_colour[old] == UNSET && !to_colour.contains(&new) {
                    to_colour[old] = new;
                }
                let marks_move = marks.is_some_and(|m| m.as_slice()[from] != m.as_slice()[hole]);
                if to_colour[old] != new || marks_move {
                    return None;
                }
            }
            Some(Shuffle { from_hole, to_colour })
        };
        let shuffles = self.shuffles.iter().filter_map(keeps_row).collect();
        Self { rules: self.rules, shuffles, untried: self.untried & !guess.colours() }
    }

    pub fn shuffles_holes(&self) -> bool {
        !self.shuffles.is_empty()
    }

    /// The colours that are alike, with these codes left.
    pub fn alike(&self, codes: &[Packed]) -> Alike {
        let present = codes.iter().fold(0, |colours, code| colours | code.colours());
        Alike { untried: self.untried & present, absent: !present, repeats: self.rules.repeats() }
    }

    pub fn is_lowest(&self, alike: Alike, guess: Packed) -> bool {
        alike.allows(guess, self.holes())
            && !self.shuffles.iter().any(|shuffle| self.lowers(*shuffle, guess))
    }

    fn lowers(&self, Shuffle { from_hole, mut to_colour }: Shuffle, guess: Packed) -> bool {
        let mut spare = self.untried;
        for (hole, &from) in from_hole.iter().enumerate().take(self.holes()) {
            let colour = &mut to_colour[usize::from(guess.peg(from.into()))];
            if *colour == UNSET {
                *colour = spare.trailing_zeros() as u8;
                spare &= spare.wrapping_sub(1);
            }
            if *colour != guess.peg(hole) {
                return *colour < guess.peg(hole);
            }
        }
        false
    }

    fn holes(&self) -> usize {
        self.rules.holes().into()
    }
}

/// Colours that can stand in for each other: those not yet tried, and those in no code left.
#[derive(Clone, Copy, Default)]
pub struct Alike {
    untried: ColourSet,
    absent: ColourSet,
    repeats: bool,
}

impl Alike {
    /// Whether the first so many pegs take alike colours lowest first.
    #[inline(always)]
    pub fn allows(self, guess: Packed, pegs: usize) -> bool {
        let Self { mut untried, mut absent, repeats } = self;
        // The colours of a set that must wait for a lower one.
        let later = |alike: ColourSet| alike & alike.wrapping_sub(1);
        if (later(untried) | later(absent)) & guess.colours() == 0 {
            return true;
        }
        for hole in 0..pegs {
            let colour = 1 << guess.peg(hole);
            if (later(untried) | later(absent)) & colour != 0 {
                return false;
            }
            untried &= !colour;
            // Where colours may repeat, one absent colour does for all.
            absent &= if repeats { ColourSet::MAX } else { !colour };
        }
        true
    }
}
