//! What is said of a guess that was played.

use super::{Words, prose, say};
use crate::mastermind::{
    Code, Marks, Row, Rules,
    coach::{Review, Verdict},
};

impl Words {
    /// Why a guess cannot be the code. The row counts from 0.
    pub fn ruled_out(self, rules: Rules, guess: Code, index: usize, row: Row) -> String {
        let earned =
            |marks: Marks| say!(self, "earned", black = marks.black(), white = marks.white());
        let (would, has) = (earned(rules.marks(guess, row.guess)), earned(row.marks));
        let key = if would == has { "ruled-out-elsewhere" } else { "ruled-out" };
        say!(self, key, round = index + 1, would = would, has = has)
    }

    /// A name for the guess of this row, and a sentence or two about it.
    pub fn verdict(self, rules: Rules, review: &Review, index: usize) -> (String, String) {
        let (played, verdict) = (&review.rows[index], review.verdict(index));
        let key = match verdict {
            Verdict::Broken => "broken",
            Verdict::Best => "best",
            Verdict::Strong => "strong",
            Verdict::Good => "good",
            Verdict::Probe => "probe",
            Verdict::Weak => "weak",
            Verdict::RuledOut(_) => "impossible",
            Verdict::Repeated(_) => "repeated",
        };
        let (before, after) = (played.codes_before, played.codes_after);
        let told_nothing = after == before && before > 1;
        let left = say!(
            self,
            if told_nothing { "nothing-new" } else { "codes-left" },
            before = before,
            after = after
        );
        let earlier: Vec<Row> = review.rows[..index].iter().map(|old| old.row).collect();
        let best_is_a_probe = rules.ruling_out(played.best, &earlier).is_some();
        let aside = if verdict.is_a_mistake() && best_is_a_probe {
            say!(self, "best-is-a-probe")
        } else {
            String::new()
        };
        let text = match verdict {
            Verdict::Broken => say!(self, "broken", n = before),
            Verdict::Repeated(row) => say!(self, "repeated", round = row + 1),
            Verdict::RuledOut(row) => {
                prose([self.ruled_out(rules, played.row.guess, row, review.rows[row].row), left])
            }
            _ => prose([say!(self, key), left]),
        };
        (say!(self, &format!("{key}-title")), prose([text, aside]))
    }
}
