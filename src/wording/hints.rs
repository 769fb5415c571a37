//! A hint, a page at a time.

use super::{Card, Words, prose, say};
use crate::mastermind::{
    logic::{Argument, Fact, Knowledge, Position},
    reason::{Chain, Hint, Link, Page, Step, Why},
};

impl Words {
    pub fn hint(self, position: &Position, hint: &Hint, page: Page) -> Card {
        let card = |title: &str, text: String| Card {
            title: say!(self, title),
            text: prose([text]),
            rows: Vec::new(),
        };
        let note = |note: Fact| self.joined(&[note], &Knowledge::new(position.rules()));
        match hint {
            Hint::Step(step) => self.page(position, step, page),
            Hint::WrongNote(step) => {
                let text = say!(
                    self,
                    "wrong-note",
                    note = note(step.facts[0].opposite()),
                    rounds = self.rounds(&step.rows())
                );
                let truth = say!(self, "so", facts = self.joined(&step.facts, &step.before));
                let text = prose([text, truth, self.leftovers(&step.facts, &step.before)]);
                Card { rows: step.rows(), ..card("wrong-note-title", text) }
            }
            Hint::UnsureNote(fact) => {
                card("unsure-note-title", say!(self, "unsure-note", note = note(*fact)))
            }
            Hint::Solved(code) => {
                card("solved-title", say!(self, "solved", code = self.code(*code)))
            }
            Hint::Nothing => {
                card("nothing-title", say!(self, "nothing", n = position.clues().len()))
            }
        }
    }

    /// The reason and then the conclusion, with every link of a long chain.
    pub fn whole_step(self, position: &Position, step: &Step) -> String {
        if let Some(chain) = step.chain().filter(|_| step.plain_chain().is_none()) {
            let links = chain.links.iter().map(|link| self.link(position, link));
            let end = self.refutation(position, step, chain);
            return prose([self.supposition(step, chain)].into_iter().chain(links).chain([end]));
        }
        let so =
            say!(self, "so", facts = self.list("and-clause", self.conclusions(position, step)));
        prose([self.reason(position, step), so, self.leftovers(&step.facts, &step.before)])
    }

    fn page(self, position: &Position, step: &Step, page: Page) -> Card {
        let conclusion = || {
            let sentences = self.conclusions(position, step).into_iter().map(|clause| clause + ".");
            prose(sentences.chain([self.leftovers(&step.facts, &step.before)]))
        };
        match (page, step.chain()) {
            (Page::Where, _) => self.where_to_look(position, step),
            (Page::Link(index), Some(chain)) => {
                let title = match index {
                    0 => self.supposition(step, chain),
                    _ => say!(
                        self,
                        "still-supposing",
                        fact = self.joined(&[chain.supposed], &step.before)
                    ),
                };
                match chain.links.get(index) {
                    Some(link) => {
                        Card { title, text: self.link(position, link), rows: link.argument.rows() }
                    }
                    None => Card {
                        title,
                        text: self.refutation(position, step, chain),
                        rows: chain.clash.rows(),
                    },
                }
            }
            _ => Card { title: conclusion(), text: self.reason(position, step), rows: step.rows() },
        }
    }

    fn where_to_look(self, position: &Position, step: &Step) -> Card {
        let rows = step.rows();
        let look = if rows.is_empty() {
            "look-at-known"
        } else if step.tier() == 2 {
            "compare"
        } else {
            "look"
        };
        let text = match &step.why {
            Why::Argument(argument) => match *argument {
                Argument::LastHoles(colour) | Argument::UsedUp(colour) => {
                    say!(self, "ask-place", colour = self.colour(colour))
                }
                Argument::AllPegsKnown | Argument::MustFill(_) => say!(self, "ask-pegs"),
                Argument::BlacksKnown(row) if position.clues()[row].blacks == 0 => {
                    say!(self, "ask-no-blacks")
                }
                Argument::MarksKnown(row) if position.clues()[row].marks == 0 => {
                    say!(self, "ask-no-marks")
                }
                Argument::BlacksKnown(_) | Argument::BlacksNeeded(_) => say!(self, "ask-blacks"),
                Argument::MarksKnown(_)
                | Argument::MarksNeeded(_)
                | Argument::MustEarn(..)
                | Argument::CannotEarn(..) => say!(self, "ask-marks"),
                Argument::Marked(..) => say!(self, "ask-marked"),
                Argument::BlackGained(..) | Argument::BlacksUnchanged(..) => {
                    say!(self, "ask-changed-holes")
                }
                Argument::MarkGained(..) | Argument::NothingLost(..) => {
                    say!(self, "ask-changed-colours")
                }
            },
            Why::Rest(_) => say!(self, "ask-rest"),
            Why::Supposing(chain) => {
                say!(self, "ask-suppose", fact = self.joined(&[chain.supposed], &step.before))
            }
            Why::Room(_) => say!(self, "ask-room", colour = self.colour(step.facts[0].colour())),
            Why::Exact(_) => say!(self, "ask-exact", colour = self.colour(step.facts[0].colour())),
        };
        Card { title: say!(self, look, rounds = self.rounds(&rows)), text, rows }
    }

    fn conclusions(self, position: &Position, step: &Step) -> Vec<String> {
        let clauses = self.clauses(&step.facts, &step.before);
        match step.why {
            Why::Argument(Argument::BlacksKnown(row)) if clauses.len() > 2 => {
                let has_blacks = position.clues()[row].blacks > 0;
                vec![say!(
                    self,
                    if has_blacks { "no-other-in-place" } else { "none-in-place" },
                    round = row + 1
                )]
            }
            _ => clauses,
        }
    }

    fn reason(self, position: &Position, step: &Step) -> String {
        match &step.why {
            Why::Argument(argument) => {
                prose([self.argument(position, *argument, &step.facts, &step.before)])
            }
            Why::Room(row) => {
                prose([self.room(position, *row, step.facts[0], &step.before), self.twins(step)])
            }
            Why::Rest(rows) => self.rest(position, *rows),
            Why::Exact(rows) => say!(self, "exact", rounds = self.rounds(rows)),
            Why::Supposing(chain) => {
                let cited = |link: &Link| {
                    format!(
                        "{} ({})",
                        self.joined(&link.facts, &link.before),
                        self.rounds(&link.argument.rows())
                    )
                };
                let then = self.list("and-clause", chain.links.iter().map(cited));
                let start = say!(
                    self,
                    "if-then",
                    fact = self.joined(&[chain.supposed], &step.before),
                    then = then
                );
                prose([start, self.clash(position, chain.clash, &chain.end), self.twins(step)])
            }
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

    fn link(self, position: &Position, link: &Link) -> String {
        prose([
            self.argument(position, link.argument, &link.facts, &link.before),
            say!(self, "so", facts = self.joined(&link.facts, &link.before)),
            self.leftovers(&link.facts, &link.before),
        ])
    }

    /// For the other colours of which a step shows the same.
    fn twins(self, step: &Step) -> String {
        let colours = self.colours(step.facts.iter().skip(1).map(|fact| fact.colour()));
        if colours.is_empty() { colours } else { say!(self, "same-for", colours = colours) }
    }
}
