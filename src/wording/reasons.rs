//! Why an argument holds, and why a supposition fails.

use super::{Words, prose, say};
use crate::mastermind::{
    Colour, Mark, Scoring,
    logic::{Argument, Clash, Fact, Knowledge, Peg, Position},
    reason::Group,
};

impl Words {
    /// Words one argument, or twins.
    pub(super) fn arguments(
        self,
        position: &Position,
        arguments: &[Argument],
        facts: &[Fact],
        known: &Knowledge,
    ) -> String {
        let clues = position.clues();
        let of_rounds = |key| {
            let mut rows: Vec<usize> =
                arguments.iter().flat_map(|argument| argument.rows()).collect();
            rows.sort_unstable();
            say!(self, key, n = rows.len(), list = self.numbers("and", &rows))
        };
        match arguments[0] {
            Argument::BlacksKnown(row) if clues[row].blacks == 0 => of_rounds("no-blacks"),
            Argument::MarksKnown(row) if clues[row].marks == 0 => of_rounds("no-marks"),
            Argument::CannotEarn(row, colour) => {
                let is_classic = position.rules().scoring() == Scoring::Classic;
                say!(
                    self,
                    if is_classic { "cannot-earn" } else { "cannot-earn-each" },
                    round = row + 1,
                    colours = self.colours(facts.iter().map(|fact| fact.colour())),
                    marks = self.marks(clues[row].marks),
                    n = clues[row].fewest_marks(known) - clues[row].fewest_for(colour, known)
                )
            }
            _ => prose(
                arguments.iter().map(|&argument| self.argument(position, argument, facts, known)),
            ),
        }
    }

    fn argument(
        self,
        position: &Position,
        argument: Argument,
        facts: &[Fact],
        known: &Knowledge,
    ) -> String {
        match argument.rows()[..] {
            [] => self.bookkeeping(argument, known),
            [row] => self.of_row(position, row, argument, known),
            _ => self.of_rows(position, argument, facts, known),
        }
    }

    /// Each colour as often as `count` says.
    fn pegs_by_count(self, known: &Knowledge, count: impl Fn(Colour) -> u8) -> String {
        let named = |colour| match count(colour) {
            0 => None,
            1 => Some(self.colour(colour)),
            pegs => Some(say!(
                self,
                "repeated-peg",
                colour = self.colour(colour),
                times = self.times(pegs)
            )),
        };
        self.list("and", known.colours().filter_map(named))
    }

    fn bookkeeping(self, argument: Argument, known: &Knowledge) -> String {
        let placed = |key, colour, holes: Vec<usize>| {
            let times = self.times(holes.len() as u8);
            say!(
                self,
                key,
                colour = self.colour(colour),
                n = holes.len(),
                times = times,
                holes = self.holes(&holes)
            )
        };
        match argument {
            Argument::LastHoles(colour) => {
                placed("last-holes", colour, known.places(colour).collect())
            }
            Argument::UsedUp(colour) => {
                placed("used-up", colour, known.sure_places(colour).collect())
            }
            Argument::MustFill(colour) => {
                let others = known.colours().filter(|&other| other != colour);
                let filled: u8 = others.map(|other| known.most(other)).sum();
                say!(self, "must-fill", colour = self.colour(colour), n = filled)
            }
            _ => say!(
                self,
                "all-pegs-known",
                pegs = self.pegs_by_count(known, |colour| known.least(colour))
            ),
        }
    }

    fn of_row(
        self,
        position: &Position,
        row: usize,
        argument: Argument,
        known: &Knowledge,
    ) -> String {
        let (clue, round) = (&position.clues()[row], row + 1);
        let (blacks, marks) = (self.blacks(clue.blacks), self.marks(clue.marks));
        let of_blacks = |key, pegs: String| {
            say!(self, key, round = round, n = clue.blacks, blacks = &blacks, pegs = pegs)
        };
        let of_marks = |key, pegs: String| {
            say!(self, key, round = round, n = clue.marks, marks = &marks, pegs = pegs)
        };
        match argument {
            Argument::BlacksKnown(_) => {
                of_blacks("blacks-known", self.pegs(clue.sure_blacks(known)))
            }
            Argument::BlacksNeeded(_) => of_blacks("blacks-needed", String::new()),
            Argument::MarksKnown(_) => of_marks(
                "marks-known",
                self.pegs_by_count(known, |colour| clue.fewest_for(colour, known)),
            ),
            Argument::MarksNeeded(_) if known.holes().len() == usize::from(clue.marks) => {
                say!(self, "all-marked", round = round)
            }
            Argument::MarksNeeded(_) => of_marks("marks-needed", String::new()),
            Argument::MustEarn(_, colour) => {
                let others = clue.most_marks(known) - clue.most_for(colour, known);
                say!(
                    self,
                    "must-earn",
                    round = round,
                    colour = self.colour(colour),
                    marks = &marks,
                    n = others
                )
            }
            Argument::Marked(_, hole) => {
                let key = match clue.mark(hole) {
                    Mark::Black => "marked-black",
                    Mark::White => "marked-white",
                    Mark::Empty => "unmarked",
                };
                say!(self, key, round = round, peg = self.pegs([(hole, clue.peg(hole))]))
            }
            _ => String::new(),
        }
    }

    fn of_rows(
        self,
        position: &Position,
        argument: Argument,
        facts: &[Fact],
        known: &Knowledge,
    ) -> String {
        let (Argument::BlackGained(first, second)
        | Argument::BlacksUnchanged(first, second)
        | Argument::MarkGained(first, second)
        | Argument::NothingLost(first, second)) = argument
        else {
            return String::new();
        };
        let (one, other) = (&position.clues()[first], &position.clues()[second]);
        let compared = |key, more: u8, pegs: String| {
            say!(self, key, round = first + 1, other = second + 1, n = more, pegs = pegs)
        };
        let in_hole = |key, hole: usize| {
            say!(
                self,
                key,
                round = first + 1,
                other = second + 1,
                hole = hole + 1,
                blacks = self.blacks(one.blacks)
            )
        };
        let only_change =
            one.changed_from(other).next().filter(|_| one.changed_from(other).count() == 1);
        match (argument, only_change, facts.first()) {
            (Argument::BlackGained(..), Some((hole, _)), _) => in_hole("black-gained-here", hole),
            (Argument::BlackGained(..), ..) => {
                let more = one.blacks - other.blacks;
                say!(
                    self,
                    "black-gained",
                    round = first + 1,
                    other = second + 1,
                    n = more,
                    blacks = self.blacks(more)
                )
            }
            (Argument::BlacksUnchanged(..), Some((hole, _)), _) => in_hole("unchanged-here", hole),
            (Argument::BlacksUnchanged(..), _, Some(&Fact::IsNot(hole, _))) => {
                in_hole("unchanged", hole)
            }
            (Argument::MarkGained(..), ..) => {
                let gaining =
                    self.pegs_by_count(known, |colour| one.gain_for(other, colour, known));
                compared("mark-gained", one.marks - other.marks, gaining)
            }
            _ => compared(
                "nothing-lost",
                one.marks - other.marks,
                self.colours(facts.iter().map(|fact| fact.colour())),
            ),
        }
    }

    pub(super) fn rest(self, position: &Position, [one, other]: [usize; 2]) -> String {
        let marks = position.clues()[one].marks + position.clues()[other].marks;
        let (n, marks) = (position.rules().holes() - marks, self.marks(marks));
        say!(self, "rest", round = one + 1, other = other + 1, marks = marks, n = n)
    }

    pub(super) fn groups(self, [own, others]: &[Group; 2]) -> String {
        let clause = |key, group: &Group, pegs: u8| {
            let colours =
                self.list("either", group.colours.iter().map(|&colour| self.colour(colour)));
            say!(self, key, n = pegs, count = say!(self, "number", n = pegs), colours = colours)
        };
        let keys = if own.least == own.most {
            ["group-exact", "group-rest"]
        } else {
            ["group-least", "group-most"]
        };
        self.list(
            "and-clause",
            [clause(keys[0], own, own.least), clause(keys[1], others, others.most)],
        )
    }

    pub(super) fn room(
        self,
        position: &Position,
        row: Option<usize>,
        limit: Fact,
        known: &Knowledge,
    ) -> String {
        let Fact::AtMost(colour, room) = limit else { return String::new() };
        let (name, others) = (self.colour(colour), position.rules().holes() - room);
        let Some(row) = row else { return say!(self, "room-known", n = others, colour = name) };
        let knows_some = known.colours().any(|other| other != colour && known.least(other) > 0);
        let marks = self.marks(position.clues()[row].marks);
        say!(
            self,
            if knows_some { "room-with-known" } else { "room" },
            round = row + 1,
            marks = marks,
            n = others,
            colour = name
        )
    }

    pub(super) fn clash(self, position: &Position, clash: Clash, known: &Knowledge) -> String {
        let clue = |row: usize| &position.clues()[row];
        let in_blacks = |key, row: usize, pegs: Vec<Peg>| {
            say!(
                self,
                key,
                round = row + 1,
                n = pegs.len(),
                would = self.blacks(pegs.len() as u8),
                pegs = self.pegs(pegs),
                has = self.blacks(clue(row).blacks)
            )
        };
        let in_marks = |key, row: usize, earned: &dyn Fn(Colour) -> u8| {
            let (would, pegs): (u8, _) =
                (known.colours().map(earned).sum(), self.pegs_by_count(known, earned));
            say!(
                self,
                key,
                round = row + 1,
                n = would,
                would = self.marks(would),
                pegs = pegs,
                has = self.marks(clue(row).marks)
            )
        };
        let between = |key, one: usize, other: usize, more: u8| {
            say!(self, key, round = one + 1, other = other + 1, n = more)
        };
        let holes = known.holes().len();
        match clash {
            Clash::NoColour(hole) => say!(self, "no-colour", hole = hole + 1),
            Clash::NoHole(colour) => say!(
                self,
                "no-hole",
                colour = self.colour(colour),
                n = known.places(colour).count()
            ),
            Clash::TooOften(colour) => say!(
                self,
                "too-often",
                colour = self.colour(colour),
                times = self.times(known.most(colour))
            ),
            Clash::TooManyPegs => {
                let pegs: u8 = known.colours().map(|colour| known.least(colour)).sum();
                let names = self.pegs_by_count(known, |colour| known.least(colour));
                say!(self, "too-many-pegs", n = pegs, pegs = names, holes = holes)
            }
            Clash::TooFewPegs => say!(self, "too-few-pegs", holes = holes),
            Clash::TooManyBlacks(row) => {
                in_blacks("too-many-blacks", row, clue(row).sure_blacks(known).collect())
            }
            Clash::TooFewBlacks(row) => {
                in_blacks("too-few-blacks", row, clue(row).possible_blacks(known).collect())
            }
            Clash::TooManyMarks(row) => {
                in_marks("too-many", row, &|colour| clue(row).fewest_for(colour, known))
            }
            Clash::TooFewMarks(row) => {
                in_marks("too-few", row, &|colour| clue(row).most_for(colour, known))
            }
            Clash::NoBlackToGain(one, other) => {
                between("no-black-to-gain", one, other, clue(one).blacks - clue(other).blacks)
            }
            Clash::NoMarkToGain(one, other) => {
                between("no-mark-to-gain", one, other, clue(one).marks - clue(other).marks)
            }
        }
    }
}
