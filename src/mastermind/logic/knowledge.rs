//! What is known of a secret: each hole's colours, and how often each colour can occur.

use std::ops::Range;

use crate::mastermind::{Code, Colour, MAX_COLOURS, MAX_HOLES, Rules};

/// Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Is(usize, Colour),
    AtLeast(Colour, u8),
    /// With 0, the colour is not in the code.
    AtMost(Colour, u8),
    IsNot(usize, Colour),
}

impl Fact {
    pub fn colour(self) -> Colour {
        let (Self::Is(_, colour)
        | Self::IsNot(_, colour)
        | Self::AtLeast(colour, _)
        | Self::AtMost(colour, _)) = self;
        colour
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Is(hole, colour) => Self::IsNot(hole, colour),
            Self::IsNot(hole, colour) => Self::Is(hole, colour),
            Self::AtLeast(colour, pegs) => Self::AtMost(colour, pegs.saturating_sub(1)),
            Self::AtMost(colour, pegs) => Self::AtLeast(colour, pegs + 1),
        }
    }

    /// `None` for a fact about the whole code.
    pub fn hole(self) -> Option<usize> {
        if let Self::Is(hole, _) | Self::IsNot(hole, _) = self { Some(hole) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge {
    holes: u8,
    colours: u8,
    /// For each hole, a bit for each colour that it may hold.
    allowed: [u16; MAX_HOLES],
    least: [u8; MAX_COLOURS],
    most: [u8; MAX_COLOURS],
}

impl Knowledge {
    /// What the rules alone tell.
    pub fn new(rules: Rules) -> Self {
        let (holes, colours) = (rules.holes(), rules.colours());
        let needs_every_colour = !rules.repeats() && holes == colours;
        Self {
            holes,
            colours,
            allowed: [(1 << colours) - 1; MAX_HOLES],
            least: [needs_every_colour.into(); MAX_COLOURS],
            most: [if rules.repeats() { holes } else { 1 }; MAX_COLOURS],
        }
    }

    pub fn holes(&self) -> Range<usize> {
        0..self.holes.into()
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + Clone + use<> {
        (0..self.colours).map(Colour::at)
    }

    #[inline]
    pub fn allows(&self, hole: usize, colour: Colour) -> bool {
        self.allowed[hole] & bit(colour) != 0
    }

    #[inline]
    pub fn is(&self, hole: usize, colour: Colour) -> bool {
        self.allowed[hole] == bit(colour)
    }

    #[inline]
    pub fn least(&self, colour: Colour) -> u8 {
        self.least[colour.index()]
    }

    #[inline]
    pub fn most(&self, colour: Colour) -> u8 {
        self.most[colour.index()]
    }

    /// The hole's colour, if only one is left.
    pub fn peg(&self, hole: usize) -> Option<Colour> {
        let allowed = self.allowed[hole];
        allowed.is_power_of_two().then(|| Colour::at(allowed.trailing_zeros() as u8))
    }

    pub fn has_no_colour(&self, hole: usize) -> bool {
        self.allowed[hole] == 0
    }

    /// The code, once every hole is known.
    pub fn code(&self) -> Option<Code> {
        Code::new(&self.holes().map(|hole| self.peg(hole)).collect::<Option<Vec<_>>>()?).ok()
    }

    /// How many colours the holes may hold, all told.
    pub fn choices(&self) -> u32 {
        self.holes().map(|hole| self.allowed[hole].count_ones()).sum()
    }

    /// The holes that may hold this colour.
    pub fn places(&self, colour: Colour) -> impl Iterator<Item = usize> {
        self.holes().filter(move |&hole| self.allows(hole, colour))
    }

    /// The holes that are known to hold it.
    pub fn sure_places(&self, colour: Colour) -> impl Iterator<Item = usize> {
        self.holes().filter(move |&hole| self.is(hole, colour))
    }

    pub fn has(&self, fact: Fact) -> bool {
        match fact {
            Fact::Is(hole, colour) => self.is(hole, colour),
            Fact::IsNot(hole, colour) => !self.allows(hole, colour),
            Fact::AtLeast(colour, pegs) => self.least(colour) >= pegs,
            Fact::AtMost(colour, pegs) => self.most(colour) <= pegs,
        }
    }

    /// With these facts, and with what goes without saying: a colour that is out is in no hole,
    /// and a colour occurs no less often than it is placed, and no more often than it has places.
    #[must_use]
    pub fn with(mut self, facts: &[Fact]) -> Self {
        for &fact in facts {
            let index = fact.colour().index();
            match fact {
                Fact::Is(hole, colour) => self.allowed[hole] &= bit(colour),
                Fact::IsNot(hole, colour) => self.allowed[hole] &= !bit(colour),
                Fact::AtLeast(_, pegs) => self.least[index] = self.least[index].max(pegs),
                Fact::AtMost(_, pegs) => self.most[index] = self.most[index].min(pegs),
            }
            if self.most[index] == 0 {
                self.allowed.iter_mut().for_each(|allowed| *allowed &= !bit(fact.colour()));
            }
        }
        for colour in 0..usize::from(self.colours) {
            let (mut sure, mut places) = (0, 0);
            for &allowed in &self.allowed[..self.holes.into()] {
                sure += u8::from(allowed == 1 << colour);
                places += (allowed >> colour & 1) as u8;
            }
            self.least[colour] = self.least[colour].max(sure);
            self.most[colour] = self.most[colour].min(places);
        }
        self
    }

    /// The pegs that these facts leave as the last colour of a hole, without naming them.
    pub fn leftovers(&self, facts: &[Fact]) -> Vec<(usize, Colour)> {
        let after = self.with(facts);
        let pegs = self.holes().filter_map(|hole| Some((hole, after.peg(hole)?)));
        pegs.filter(|&(hole, colour)| {
            !self.is(hole, colour) && !facts.contains(&Fact::Is(hole, colour))
        })
        .collect()
    }

    /// The colours for which these facts leave no hole, without naming them.
    pub fn crowded_out(&self, facts: &[Fact]) -> Vec<Colour> {
        let after = self.with(facts);
        let is_new = |colour| self.most(colour) > 0 && !facts.contains(&Fact::AtMost(colour, 0));
        self.colours().filter(|&colour| after.most(colour) == 0 && is_new(colour)).collect()
    }

    /// Each fact that is neither known nor ruled out, of those that change what is known by the
    /// least. Those about whole colours come first.
    pub fn open_facts(&self) -> Vec<Fact> {
        let (unseen, seen): (Vec<Colour>, Vec<Colour>) = self
            .colours()
            .filter(|&colour| self.least(colour) < self.most(colour))
            .partition(|&colour| self.least(colour) == 0);
        let pegs = || {
            let open = self.holes().filter(|&hole| self.peg(hole).is_none());
            let pegs = open.flat_map(|hole| self.colours().map(move |colour| (hole, colour)));
            pegs.filter(|&(hole, colour)| self.allows(hole, colour))
        };
        let mut facts = Vec::new();
        facts.extend(unseen.iter().map(|&colour| Fact::AtLeast(colour, 1)));
        facts.extend(unseen.iter().map(|&colour| Fact::AtMost(colour, 0)));
        facts.extend(pegs().map(|(hole, colour)| Fact::Is(hole, colour)));
        facts.extend(seen.iter().map(|&colour| Fact::AtLeast(colour, self.least(colour) + 1)));
        facts.extend(pegs().map(|(hole, colour)| Fact::IsNot(hole, colour)));
        facts.extend(seen.iter().map(|&colour| Fact::AtMost(colour, self.least(colour))));
        facts
    }
}

#[inline]
fn bit(colour: Colour) -> u16 {
    1 << colour.index()
}
