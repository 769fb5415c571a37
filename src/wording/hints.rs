//! A hint, a page at a time.

use super::{Card, Words, prose, say};
use crate::mastermind::{
    Code,
    logic::{Argument, Fact, Knowledge, Position},
    reason::{Chain, Hint, Link, Page, Picture, Step, Why},
};

impl Words {
    pub fn hint(self, position: &Position, hint: &Hint, page: Page) -> Card {
        let note = |note: Fact| self.joined(&[note], &Knowledge::new(position.rules()));
        let (title, text) = match hint {
            Hint::Step(step) => self.page(position, step, page),
            Hint::WrongNote(step) => {
                let (wrong, rounds) = (note(step.facts[0].opposite()), self.rounds(&step.rows()));
                let truth = say!(self, "so", facts = self.joined(&step.facts, &step.before));
                (
                    say!(self, "wrong-note-title"),
                    prose([say!(self, "wrong-note", note = wrong, rounds = rounds), truth]),
                )
            }
            Hint::UnsureNote(fact) => {
                (say!(self, "unsure-note-title"), say!(self, "unsure-note", note = note(*fact)))
            }
            Hint::Solved(code) => (say!(self, "solved-title"), self.solved(*code)),
            Hint::Nothing => {
                (say!(self, "nothing-title"), say!(self, "nothing", n = position.clues().len()))
            }
        };
        Card {
            title: prose([title]),
            text: prose([text]),
            picture: Picture::of(position, hint, page),
            technique: hint.step().and_then(|step| step.technique(position)),
        }
    }

    /// The reason and then the conclusion, with every link of a chain.
    pub fn whole_step(self, position: &Position, step: &Step) -> String {
        if let Some(chain) = step.chain() {
            return prose([
                self.supposition(step, chain),
                self.links(position, &chain.links),
                self.refutation(position, step, chain),
            ]);
        }
        let so =
            self.so(step.argument(), self.list("and-clause", self.conclusions(position, step)));
        prose([
            self.reason(position, step),
            so,
            self.leftovers(&step.facts, &step.before),
            self.links(position, &step.tidying),
        ])
    }

    /// The last line of `explain`, with the code as it is typed.
    pub fn end_of_steps(self, code: Option<Code>, codes_left: u64) -> String {
        match code {
            Some(code) => say!(self, "solved", code = code.to_string()),
            None => say!(self, "nothing-follows", count = codes_left.to_string()),
        }
    }

    pub(super) fn where_to_look(self, position: &Position, step: &Step) -> (String, String) {
        use Argument::*;
        let (rows, clues) = (step.rows(), position.clues());
        let look = match step.tier() {
            _ if rows.is_empty() => "look-at-known",
            2 => "compare",
            _ => "look",
        };
        let colour = self.colour(step.facts[0].colour());
        let text = match &step.why {
            Why::Arguments(arguments) => match arguments[0] {
                LastHoles(_) | UsedUp(_) => say!(self, "ask-place", colour = colour),
                AllPegsKnown | MustFill(_) => say!(self, "ask-pegs"),
                BlacksKnown(row) if clues[row].blacks == 0 => say!(self, "ask-no-blacks"),
                MarksKnown(row) if clues[row].marks == 0 => say!(self, "ask-no-marks"),
                BlacksKnown(_) | BlacksNeeded(_) => say!(self, "ask-blacks"),
                MarksKnown(_) | MarksNeeded(_) | MustEarn(..) | CannotEarn(..) => {
                    say!(self, "ask-marks")
                }
                Marked(..) => say!(self, "ask-marked"),
                BlackGained(..) | BlacksUnchanged(..) => say!(self, "ask-changed-holes"),
                MarkGained(..) | NothingLost(..) => say!(self, "ask-changed-colours"),
            },
            Why::Rest(_) => say!(self, "ask-rest"),
            Why::Supposing(chain) => {
                say!(self, "ask-suppose", fact = self.joined(&[chain.supposed], &step.before))
            }
            Why::Groups(..) => say!(self, "ask-groups"),
            Why::Room(_) => say!(self, "ask-room", colour = colour),
            Why::Exact(_) => say!(self, "ask-exact", colour = colour),
        };
        (say!(self, look, rounds = self.rounds(&rows)), text)
    }

    fn solved(self, code: Code) -> String {
        say!(self, "solved", code = self.code(code))
    }

    fn page(self, position: &Position, step: &Step, page: Page) -> (String, String) {
        match (page, step.chain()) {
            (Page::Where, _) => self.where_to_look(position, step),
            (Page::Link(index), Some(chain)) => {
                let key = if index == 0 { "suppose" } else { "still-supposing" };
                let title = say!(self, key, fact = self.joined(&[chain.supposed], &step.before));
                let start = (index == 0).then(|| self.leftovers(&[chain.supposed], &step.before));
                let pages = chain.pages();
                let end =
                    (index + 1 == pages.len()).then(|| self.refutation(position, step, chain));
                let links =
                    pages.get(index).map(|links| self.links(position, links.iter().copied()));
                (title, prose([start, links, end].into_iter().flatten()))
            }
            // Such a conclusion points back to its reason.
            _ if is_summed_up(step) => {
                let so = self.so(None, self.conclusions(position, step).concat());
                let leftovers = self.leftovers(&step.facts, &step.before);
                (
                    self.reason(position, step),
                    prose([so, leftovers, self.links(position, &step.tidying)]),
                )
            }
            _ => {
                let sentences =
                    self.conclusions(position, step).into_iter().map(|clause| clause + ".");
                let text =
                    prose([self.reason(position, step), self.links(position, &step.tidying)]);
                (prose(sentences.chain([self.leftovers(&step.facts, &step.before)])), text)
            }
        }
    }

    fn conclusions(self, position: &Position, step: &Step) -> Vec<String> {
        match (&step.why, step.argument()) {
            (Why::Groups(_, groups), _) => vec![self.groups(groups)],
            (_, Some(Argument::BlacksKnown(row))) if is_summed_up(step) => {
                let key = if position.clues()[row].blacks > 0 {
                    "no-other-in-place"
                } else {
                    "none-in-place"
                };
                vec![say!(self, key)]
            }
            _ => self.clauses(&step.facts, &step.before),
        }
    }

    fn reason(self, position: &Position, step: &Step) -> String {
        match &step.why {
            Why::Arguments(arguments) => {
                self.arguments(position, arguments, &step.facts, &step.before)
            }
            Why::Groups(row, _) => say!(
                self,
                "has-marks",
                round = row + 1,
                marks = self.marks(position.clues()[*row].marks)
            ),
            Why::Room(row) => {
                prose([self.room(position, *row, step.facts[0], &step.before), self.twins(step)])
            }
            Why::Rest(rows) => self.rest(position, *rows),
            Why::Exact(rows) => say!(self, "exact", rounds = self.rounds(rows)),
            Why::Supposing(_) => self.whole_step(position, step),
        }
    }

    fn supposition(self, step: &Step, chain: &Chain) -> String {
        let supposed = [chain.supposed];
        prose([
            say!(self, "suppose", fact = self.joined(&supposed, &step.before)),
            self.leftovers(&supposed, &step.before),
        ])
    }

    fn refutation(self, position: &Position, step: &Step, chain: &Chain) -> String {
        prose([
            self.clash(position, chain.clash, &chain.end),
            say!(self, "supposed-wrongly", fact = self.joined(&step.facts[..1], &step.before)),
            self.twins(step),
            self.leftovers(&step.facts, &step.before),
        ])
    }

    fn links<'a>(self, position: &Position, links: impl IntoIterator<Item = &'a Link>) -> String {
        prose(links.into_iter().flat_map(|Link { before, argument, facts }| {
            let reason = self.arguments(position, &[*argument], facts, before);
            [
                reason,
                self.so(Some(*argument), self.joined(facts, before)),
                self.leftovers(facts, before),
            ]
        }))
    }

    /// Nothing, if the argument has said it already.
    fn so(self, argument: Option<Argument>, facts: String) -> String {
        match argument {
            Some(Argument::LastHoles(_) | Argument::UsedUp(_) | Argument::AllPegsKnown) => {
                String::new()
            }
            _ => say!(self, "so", facts = facts),
        }
    }

    /// For the other colours of which a step shows the same.
    fn twins(self, step: &Step) -> String {
        let colours = self.colours(step.facts.iter().skip(1).map(|fact| fact.colour()));
        if colours.is_empty() { colours } else { say!(self, "same-for", colours = colours) }
    }
}

/// Pegs of several colours that are not in place are not named one by one.
fn is_summed_up(step: &Step) -> bool {
    matches!(step.argument(), Some(Argument::BlacksKnown(_)))
        && step.facts.iter().any(|fact| fact.colour() != step.facts[0].colour())
}
