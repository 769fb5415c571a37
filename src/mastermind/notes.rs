//! What a player has noted: colours crossed out of holes, and colours in or out of the code.

use super::{Colour, Rules, logic::Fact};

/// What a note is about. Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Hole(usize),
    Code,
}

/// Each is `IsNot`, `AtLeast` one or `AtMost` none. They are sorted, and may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(Vec<Fact>);

impl Notes {
    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_crossed(&self, hole: usize, colour: Colour) -> bool {
        self.0.contains(&Fact::IsNot(hole, colour))
    }

    /// `None` if nothing is noted.
    pub fn is_in_code(&self, colour: Colour) -> Option<bool> {
        [true, false].into_iter().find(|&is_in| self.0.contains(&presence(colour, is_in)))
    }

    /// Crosses a colour out of a hole, or brings it back. For the code, it goes from out to in, and
    /// then to no note.
    pub fn toggle(&mut self, column: Column, colour: Colour) {
        match (column, self.is_in_code(colour)) {
            (Column::Hole(hole), _) if self.is_crossed(hole, colour) => {
                self.remove(Fact::IsNot(hole, colour))
            }
            (Column::Hole(hole), _) => self.add(Fact::IsNot(hole, colour)),
            (Column::Code, None) => self.add(presence(colour, false)),
            (Column::Code, Some(false)) => self.add(presence(colour, true)),
            (Column::Code, Some(true)) => self.remove(presence(colour, true)),
        }
    }

    pub fn clear(&mut self, column: Column) {
        self.0.retain(|&note| column_of(note) != column);
    }

    pub fn in_column(&self, column: Column) -> Vec<Fact> {
        self.0.iter().copied().filter(|&note| column_of(note) == column).collect()
    }

    /// Writes as much of a fact as notes can hold, in the place of those that say otherwise.
    pub fn write(&mut self, fact: Fact, rules: Rules) {
        match fact {
            Fact::Is(hole, colour) => {
                Colour::first(rules.colours()).for_each(|other| self.add(Fact::IsNot(hole, other)));
                self.remove(Fact::IsNot(hole, colour));
                self.add(presence(colour, true));
            }
            Fact::AtLeast(colour, _) => self.add(presence(colour, true)),
            Fact::IsNot(..) | Fact::AtMost(_, 0) => self.add(fact),
            Fact::AtMost(..) => {}
        }
    }

    fn add(&mut self, note: Fact) {
        self.remove(note.opposite());
        if let Err(place) = self.0.binary_search(&note) {
            self.0.insert(place, note);
        }
    }

    fn remove(&mut self, note: Fact) {
        self.0.retain(|&other| other != note);
    }
}

fn column_of(note: Fact) -> Column {
    if let Fact::IsNot(hole, _) = note { Column::Hole(hole) } else { Column::Code }
}

fn presence(colour: Colour, is_in: bool) -> Fact {
    if is_in { Fact::AtLeast(colour, 1) } else { Fact::AtMost(colour, 0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_goes_out_then_in_then_blank_and_a_hint_overwrites_a_wrong_note() {
        let (mut notes, red) = (Notes::default(), Colour::at(1));
        for expected in [Some(false), Some(true), None, Some(false)] {
            notes.toggle(Column::Code, red);
            assert_eq!(notes.is_in_code(red), expected);
        }
        notes.toggle(Column::Hole(2), red);
        notes.write(Fact::Is(2, red), Rules::default());
        let left: Vec<Colour> =
            Colour::first(6).filter(|&colour| !notes.is_crossed(2, colour)).collect();
        assert_eq!((left, notes.is_in_code(red)), (vec![red], Some(true)));
        notes.clear(Column::Hole(2));
        assert_eq!(notes.facts(), [Fact::AtLeast(red, 1)]);
    }
}
