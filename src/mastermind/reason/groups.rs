//! A row's marks count the pegs that have one of its colours, and so those that have none.

use crate::mastermind::{
    Colour, Marking, Scoring,
    logic::{Clue, Fact, Knowledge, Position},
};

/// How many pegs of the code have one of these colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub colours: Vec<Colour>,
    pub least: u8,
    pub most: u8,
}

/// The newest row that shows something, with the groups of its own colours and of the others.
pub fn step(position: &Position, known: &Knowledge) -> Option<(usize, [Group; 2], Vec<Fact>)> {
    let rules = position.rules();
    if (rules.scoring(), rules.marking()) != (Scoring::Classic, Marking::Counted) {
        return None;
    }
    position.clues().iter().enumerate().rev().find_map(|(row, clue)| {
        let groups = groups(clue, known)?;
        let mut facts: Vec<Fact> = groups.iter().flat_map(Group::facts).collect();
        facts.retain(|&fact| !known.has(fact));
        (!facts.is_empty()).then_some((row, groups, facts))
    })
}

fn groups(clue: &Clue, known: &Knowledge) -> Option<[Group; 2]> {
    let open = known.colours().filter(|&colour| known.most(colour) > 0);
    let (own, others): (Vec<Colour>, Vec<Colour>) =
        open.partition(|&colour| clue.count(colour) > 0);
    let holes = known.holes().len() as u8;
    // A colour that is in the code more often than in the row has pegs that earn no mark.
    let is_exact = own.iter().all(|&colour| known.most(colour) <= clue.count(colour));
    let (least, most) = (clue.marks, if is_exact { clue.marks } else { holes });
    (!own.is_empty() && !others.is_empty() && least < holes).then(|| {
        [
            Group { colours: own, least, most },
            Group { colours: others, least: holes - most, most: holes - least },
        ]
    })
}

impl Group {
    fn facts(&self) -> impl Iterator<Item = Fact> {
        let only = (self.colours.len() == 1).then(|| Fact::AtLeast(self.colours[0], self.least));
        self.colours.iter().map(|&colour| Fact::AtMost(colour, self.most)).chain(only)
    }
}
