//! What a player, and the hints, have noted of the code.

use super::{
    Colour, Rules,
    logic::{Fact, Knowledge},
};

/// What a note is about. Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Hole(usize),
    Code,
}

/// What the notes say of a peg that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Right,
    Misplaced,
    Out,
}

/// How often a colour is noted to be in the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub least: u8,
    pub most: Option<u8>,
}

/// What one tap after another notes: nothing, out, in, once, once at most, and twice at least.
const COUNTS: [(u8, Option<u8>); 6] =
    [(0, None), (0, Some(0)), (1, None), (1, Some(1)), (0, Some(1)), (2, None)];

/// They are sorted, and may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(Vec<Fact>);

impl Notes {
    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn known(&self, rules: Rules) -> Knowledge {
        Knowledge::new(rules).with(&self.0)
    }

    /// Returns the facts, but for those that the others imply.
    pub fn essentials(&self, rules: Rules) -> Vec<Fact> {
        let mut facts = self.0.clone();
        for place in (0..facts.len()).rev() {
            let fact = facts.remove(place);
            if !Knowledge::new(rules).with(&facts).has(fact) {
                facts.insert(place, fact);
            }
        }
        facts
    }

    pub fn count(&self, colour: Colour) -> Count {
        let mut count = Count::default();
        for &note in self.0.iter().filter(|note| note.colour() == colour) {
            match note {
                Fact::AtLeast(_, pegs) => count.least = count.least.max(pegs),
                Fact::AtMost(_, pegs) => {
                    count.most = Some(count.most.map_or(pegs, |most| most.min(pegs)))
                }
                Fact::Is(..) | Fact::IsNot(..) => {}
            }
        }
        count
    }

    /// It takes the place of the notes that say otherwise.
    pub fn write(&mut self, fact: Fact) {
        self.0.retain(|&note| !rules_out(fact, note) && !rules_out(note, fact));
        if let Err(place) = self.0.binary_search(&fact) {
            self.0.insert(place, fact);
        }
    }

    /// Crosses a colour out of a hole, or brings it back. For the code, it notes the next count.
    pub fn toggle(&mut self, column: Column, colour: Colour, rules: Rules) {
        let known = self.known(rules);
        let Column::Hole(hole) = column else { return self.next_count(colour, rules) };
        if known.allows(hole, colour) {
            return self.write(Fact::IsNot(hole, colour));
        }
        self.0.retain(|&note| !rules_out(Fact::Is(hole, colour), note));
        // All else that was crossed out stays so.
        let pegs = known.holes().flat_map(|hole| known.colours().map(move |colour| (hole, colour)));
        let now = self.known(rules);
        for (other, own) in pegs.filter(|&peg| peg != (hole, colour)) {
            if !known.allows(other, own) && now.allows(other, own) {
                self.write(Fact::IsNot(other, own));
            }
        }
    }

    /// A played peg goes from right to misplaced, to out, and to no note.
    pub fn mark(&mut self, hole: usize, colour: Colour, rules: Rules) {
        match Standing::of(&self.known(rules), hole, colour) {
            None => self.write(Fact::Is(hole, colour)),
            Some(Standing::Right) => {
                self.write(Fact::IsNot(hole, colour));
                self.write(Fact::AtLeast(colour, 1));
            }
            Some(Standing::Misplaced) => {
                self.0.retain(|&note| note != Fact::IsNot(hole, colour));
                self.write(Fact::AtMost(colour, 0));
            }
            Some(Standing::Out) => {
                self.0.retain(|&note| {
                    ![Fact::AtMost(colour, 0), Fact::IsNot(hole, colour)].contains(&note)
                });
            }
        }
    }

    pub fn clear(&mut self, column: Column) {
        self.0.retain(|&note| Column::of(note) != column);
    }

    fn next_count(&mut self, colour: Colour, rules: Rules) {
        let Count { least, most } = self.count(colour);
        let counts = &COUNTS[..if rules.repeats() && rules.holes() > 1 { COUNTS.len() } else { 3 }];
        let place = counts.iter().position(|&count| count == (least, most));
        let (least, most) = counts[place.map_or(0, |place| (place + 1) % counts.len())];
        self.0.retain(|note| note.colour() != colour || note.hole().is_some());
        let facts = (least > 0).then_some(Fact::AtLeast(colour, least));
        for fact in facts.into_iter().chain(most.map(|most| Fact::AtMost(colour, most))) {
            self.write(fact);
        }
    }
}

impl Column {
    pub fn of(note: Fact) -> Self {
        note.hole().map_or(Self::Code, Self::Hole)
    }
}

impl Standing {
    pub fn of(known: &Knowledge, hole: usize, colour: Colour) -> Option<Self> {
        if known.is(hole, colour) {
            Some(Self::Right)
        } else if known.most(colour) == 0 {
            Some(Self::Out)
        } else {
            (known.least(colour) > 0 && !known.allows(hole, colour)).then_some(Self::Misplaced)
        }
    }
}

fn rules_out(one: Fact, other: Fact) -> bool {
    match (one, other) {
        (Fact::Is(hole, colour), Fact::Is(same, other)) => hole == same && colour != other,
        (Fact::Is(..), Fact::IsNot(..)) => one.opposite() == other,
        (Fact::Is(_, colour), Fact::AtMost(same, most)) => colour == same && most == 0,
        (Fact::AtLeast(colour, least), Fact::AtMost(same, most)) => colour == same && most < least,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Colour = Colour::at(1);

    #[test]
    fn taps_on_a_colour_go_through_its_counts() {
        let mut notes = Notes::default();
        let mut tap = || {
            notes.toggle(Column::Code, RED, Rules::default());
            notes.facts().to_vec()
        };
        let [out, is_in, at_most_once] =
            [Fact::AtMost(RED, 0), Fact::AtLeast(RED, 1), Fact::AtMost(RED, 1)];
        assert_eq!(
            [tap(), tap(), tap(), tap()],
            [&[out][..], &[is_in], &[is_in, at_most_once], &[at_most_once]]
        );
        assert_eq!([tap(), tap()], [&[Fact::AtLeast(RED, 2)][..], &[]]);
    }

    #[test]
    fn taps_on_a_played_peg_go_through_its_standings_and_leave_nothing_behind() {
        let (mut notes, rules) = (Notes::default(), Rules::default());
        for expected in
            [Some(Standing::Right), Some(Standing::Misplaced), Some(Standing::Out), None]
        {
            notes.mark(2, RED, rules);
            assert_eq!(Standing::of(&notes.known(rules), 2, RED), expected);
        }
        assert!(notes.is_empty());
    }

    #[test]
    fn a_peg_that_is_proven_overwrites_a_wrong_note_and_puts_its_colour_in_the_code() {
        let (mut notes, rules) = (Notes::default(), Rules::default());
        notes.toggle(Column::Code, RED, rules);
        notes.write(Fact::Is(3, RED));
        assert_eq!((notes.facts(), notes.known(rules).least(RED)), (&[Fact::Is(3, RED)][..], 1));
    }

    #[test]
    fn a_colour_that_is_brought_back_to_one_hole_stays_out_of_the_others() {
        let (mut notes, rules) = (Notes::default(), Rules::default());
        notes.write(Fact::AtMost(RED, 0));
        notes.toggle(Column::Hole(1), RED, rules);
        assert_eq!(notes.known(rules).places(RED).collect::<Vec<_>>(), [1]);
    }
}
