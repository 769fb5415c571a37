//! What a page of a hint points to on the board.

use super::{Chain, Hint, Link, Page, Step, Why};
use crate::mastermind::{
    Colour,
    logic::{Argument, Clash, Clue, Fact, Knowledge, Peg, Position},
};

/// A played peg. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub hole: usize,
}

/// Which of a row's marks matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Blacks,
    All,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// The rows that it is about.
    pub rows: Vec<(usize, Counted)>,
    /// The pegs that its reason speaks of. `None` while it only says where to look.
    pub grounds: Option<Vec<Place>>,
    /// The pegs of which it shows something.
    pub shown: Vec<(Place, Fact)>,
    /// The pegs that two rows share.
    pub joined: Vec<[Place; 2]>,
    /// The supposition, and then all that has followed from it.
    pub ghosts: Vec<Fact>,
    /// What this page adds: to the ghosts until they clash, and else to the notes.
    pub news: Vec<Fact>,
    pub clash: Option<Clash>,
}

impl Picture {
    pub fn of(position: &Position, hint: &Hint, page: Page) -> Self {
        let Some(step) = hint.step() else { return Self::default() };
        let picture = match (step.chain(), page) {
            (Some(chain), Page::Link(link)) => return Self::of_link(position, step, chain, link),
            _ => Self::of_step(position, step),
        };
        if hint.page_after(page).is_none() {
            return picture;
        }
        let ghosts = Vec::from_iter(step.chain().map(|chain| chain.supposed));
        Self {
            rows: picture.rows,
            joined: picture.joined,
            news: ghosts.clone(),
            ghosts,
            ..Self::default()
        }
    }

    pub fn clashes_in(&self, row: usize) -> bool {
        self.clash.is_some_and(|clash| clash.rows().contains(&row))
    }

    /// Whether it shows what would hold if the supposition did.
    pub fn is_supposing(&self) -> bool {
        !self.ghosts.is_empty() && self.clash.is_none()
    }

    fn of_step(position: &Position, step: &Step) -> Self {
        let mut picture = Self { grounds: Some(Vec::new()), ..Self::default() };
        if let Why::Arguments(arguments) = &step.why {
            arguments.iter().for_each(|&argument| picture.argue(position, argument, &step.before));
        } else {
            for row in step.rows() {
                let open = position.clues()[row]
                    .pegs()
                    .filter(|&(_, colour)| step.before.most(colour) > 0);
                picture.point(row, Counted::All, open);
            }
        }
        picture.conclude(position, &step.rows(), &step.facts);
        Self { news: with_leftovers(&step.all_facts(), &step.before), ..picture }
    }

    fn of_link(position: &Position, step: &Step, chain: &Chain, index: usize) -> Self {
        let mut ghosts = with_leftovers(&[chain.supposed], &step.before);
        let pages = chain.pages();
        let news = |link: &&Link| with_leftovers(&link.facts, &link.before);
        ghosts.extend(pages.iter().take(index + 1).flatten().flat_map(news));
        let mut picture = Self { grounds: Some(Vec::new()), ghosts, ..Self::default() };
        let links = pages.get(index).map_or(&[][..], Vec::as_slice);
        for link in links {
            picture.argue(position, link.argument, &link.before);
            picture.conclude(position, &link.argument.rows(), &link.facts);
        }
        if index + 1 < pages.len() {
            return Self { news: links.iter().flat_map(news).collect(), ..picture };
        }
        // A clash points to the same pegs as the argument that no longer adds up.
        let argument = match chain.clash {
            Clash::TooManyBlacks(row) => Argument::BlacksKnown(row),
            Clash::TooFewBlacks(row) => Argument::BlacksNeeded(row),
            Clash::TooManyMarks(row) => Argument::MarksKnown(row),
            Clash::TooFewMarks(row) => Argument::MarksNeeded(row),
            Clash::NoBlackToGain(one, other) => Argument::BlackGained(one, other),
            Clash::NoMarkToGain(one, other) => Argument::MarkGained(one, other),
            _ => Argument::AllPegsKnown,
        };
        picture.argue(position, argument, &chain.end);
        Self {
            clash: Some(chain.clash),
            news: with_leftovers(&step.facts, &step.before),
            ..picture
        }
    }

    fn argue(&mut self, position: &Position, argument: Argument, known: &Knowledge) {
        use Argument::*;
        let clues = position.clues();
        let fewest =
            |row: usize| earning(&clues[row], move |colour| clues[row].fewest_for(colour, known));
        let most =
            |row: usize| earning(&clues[row], move |colour| clues[row].most_for(colour, known));
        match argument {
            LastHoles(_) | UsedUp(_) | AllPegsKnown | MustFill(_) => {}
            BlacksKnown(row) => self.point(row, Counted::Blacks, clues[row].sure_blacks(known)),
            BlacksNeeded(row) => {
                self.point(row, Counted::Blacks, clues[row].possible_blacks(known))
            }
            MarksKnown(row) | CannotEarn(row, _) => self.point(row, Counted::All, fewest(row)),
            MarksNeeded(row) | MustEarn(row, _) => self.point(row, Counted::All, most(row)),
            Marked(row, hole) => {
                self.point(row, Counted::All, [(hole, clues[row].peg(hole))].into_iter())
            }
            BlackGained(one, other) | BlacksUnchanged(one, other) => {
                self.compare(clues, [one, other], Counted::Blacks)
            }
            MarkGained(one, other) | NothingLost(one, other) => {
                self.compare(clues, [one, other], Counted::All)
            }
        }
    }

    fn point(&mut self, row: usize, counted: Counted, pegs: impl Iterator<Item = Peg>) {
        if !self.rows.contains(&(row, counted)) {
            self.rows.push((row, counted));
        }
        self.grounds.get_or_insert_default().extend(pegs.map(|(hole, _)| Place { row, hole }));
    }

    /// For blacks, rows share a peg that stays in its hole. For all marks, it may have moved.
    fn compare(&mut self, clues: &[Clue], [one, other]: [usize; 2], counted: Counted) {
        let (mut left, mut right): (Vec<Peg>, Vec<Peg>) =
            (clues[one].pegs().collect(), clues[other].pegs().collect());
        for may_move in [false, counted == Counted::All] {
            left.retain(|&(hole, colour)| {
                let is_same = |peg: &Peg| peg.1 == colour && (may_move || peg.0 == hole);
                let Some(place) = right.iter().position(is_same) else { return true };
                self.joined.push([
                    Place { row: one, hole },
                    Place { row: other, hole: right.remove(place).0 },
                ]);
                false
            });
        }
        self.point(one, counted, left.into_iter());
        self.point(other, counted, right.into_iter());
    }

    fn conclude(&mut self, position: &Position, rows: &[usize], facts: &[Fact]) {
        for &row in rows {
            for (hole, colour) in position.clues()[row].pegs() {
                let is_about = |fact: &&Fact| {
                    fact.colour() == colour && fact.hole().is_none_or(|own| own == hole)
                };
                self.shown
                    .extend(facts.iter().find(is_about).map(|&fact| (Place { row, hole }, fact)));
            }
        }
    }
}

/// Takes as many of each colour's pegs, from the left, as that colour has marks.
fn earning(clue: &Clue, marks: impl Fn(Colour) -> u8) -> impl Iterator<Item = Peg> {
    let earlier =
        |(hole, colour): Peg| clue.pegs().take(hole).filter(|peg| peg.1 == colour).count();
    clue.pegs().filter(move |&peg| earlier(peg) < marks(peg.1).into())
}

fn with_leftovers(facts: &[Fact], before: &Knowledge) -> Vec<Fact> {
    let pegs = before.leftovers(facts).into_iter().map(|(hole, colour)| Fact::Is(hole, colour));
    let colours = before.crowded_out(facts).into_iter().map(|colour| Fact::AtMost(colour, 0));
    facts.iter().copied().chain(pegs).chain(colours).collect()
}
