//! What is said of a guess that was played.

use super::{Words, prose, say};
use crate::mastermind::{
    Code, Mark, Marking, Row, Rules,
    coach::{Review, Verdict},
};

/// Less luck than so many rounds is not worth a word.
const LUCK: f64 = 0.25;

impl Words {
    /// Why a guess cannot be the code. The row counts from 0.
    pub fn ruled_out(self, rules: Rules, guess: Code, index: usize, row: Row) -> String {
        let (would, round) = (rules.marks(guess, row.guess), index + 1);
        let mut marks = would.as_slice().iter().zip(row.marks.as_slice()).enumerate();
        match marks.find(|(_, (would, has))| would != has) {
            Some((hole, (&would, &has))) if rules.marking() == Marking::ByPosition => {
                let mark = |mark| match mark {
                    Mark::Black => self.blacks(1),
                    Mark::White => say!(self, "whites", n = 1),
                    Mark::Empty => self.marks(0),
                };
                let peg = self.pegs([(hole, row.guess.pegs()[hole])]);
                say!(
                    self,
                    "ruled-out-peg",
                    round = round,
                    peg = peg,
                    would = mark(would),
                    has = mark(has)
                )
            }
            _ => say!(
                self,
                "ruled-out",
                round = round,
                would = self.earned(would),
                has = self.earned(row.marks)
            ),
        }
    }

    /// A name for the guess of this row, and some sentences about it: its skill, and then its luck.
    pub fn verdict(self, rules: Rules, review: &Review, index: usize) -> (String, String) {
        let (played, verdict) = (&review.rows[index], review.verdict(index));
        let name = say!(self, &format!("{verdict:?}-title").to_lowercase());
        let (before, after) = (played.codes_before, played.codes_after);
        if verdict == Verdict::Broken {
            return (name, say!(self, "broken", n = before));
        }
        let remark = match (review.played_before(index), played.ruled_out_by) {
            (Some(row), _) => say!(self, "repeated", round = row + 1),
            (_, Some(_)) if played.best == played.row.guess => say!(self, "probe"),
            (_, Some(_)) if review.best_is_a_probe(rules, index) => say!(self, "both-probes"),
            (_, Some(row)) => self.ruled_out(rules, played.row.guess, row, review.rows[row].row),
            (None, None) => String::new(),
        };
        let outcome = match played.luck {
            _ if before == 1 => "one-left",
            _ if after == before => "nothing-new",
            LUCK.. => "lucky",
            luck if luck <= -LUCK => "unlucky",
            _ => "codes-left",
        };
        let outcome = say!(self, outcome, before = before, after = after);
        (name, prose([self.why_best(rules, review, index), remark, outcome]))
    }

    fn why_best(self, rules: Rules, review: &Review, index: usize) -> String {
        let played = &review.rows[index];
        let (own, best) = (&played.split, &played.best_split);
        let compared = |key, own: u64, best: u64| say!(self, key, own = own, best = best);
        if review.verdict(index) == Verdict::Best {
            say!(self, "best")
        } else if played.codes_before == 1 {
            String::new()
        } else if best.len() > own.len() {
            compared("more-groups", own.len() as u64, best.len() as u64)
        } else if best[0] < own[0] {
            compared("smaller-groups", own[0], best[0])
        } else if played.ruled_out_by.is_some() && !review.best_is_a_probe(rules, index) {
            say!(self, "could-win")
        } else {
            say!(self, "easier-groups")
        }
    }
}
