//! The next guess.

use super::{
    Coach, Possible,
    blocks::Blocks,
    cost::Cost,
    kernel::Scan,
    openings::opening,
    optimal::Search,
    packed::Packed,
    parts::Parts,
    shortlist::Shortlist,
    symmetry::{Alike, Symmetry},
};
use crate::mastermind::{Code, Marking, Row};

/// On a board of up to so many codes, every one is tried as the guess.
pub const MOST_LISTED: u64 = 32_768;
/// Sorting out symmetric guesses pays from so many codes on.
const WORTH_SORTING_OUT: usize = 64;
/// The most guesses that are played out.
const MOST_AHEAD: u64 = 10;
/// The work of one piece of advice, in guesses scored against a code on a board like Hard.
pub const USUAL_WORK: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub guess: Code,
    pub codes_left: u64,
    /// Whether the guess may be the secret. If not, it is a probe, played for what it tells.
    pub could_win: bool,
    /// No guess is better on average. Otherwise that is an estimate.
    pub proven: bool,
}

impl Coach {
    /// `None` if no code fits the rows, or if the work was cancelled.
    pub fn advise(&self, rows: &[Row]) -> Option<Advice> {
        let possible = Possible::new(self.rules, rows);
        let guess =
            self.best_guess(rows, &possible, USUAL_WORK, &Search::new(self))?.code(self.rules);
        // The book was not made for strict rules.
        let is_borrowed =
            self.rules.is_strict() && rows.is_empty() && opening(self.rules, rows).is_some();
        Some(Advice {
            guess,
            codes_left: possible.count(),
            could_win: self.rules.ruling_out(guess, rows).is_none(),
            proven: self.plays_perfectly() && !is_borrowed || possible.count() <= 2,
        })
    }

    pub(super) fn best_guess(
        &self,
        rows: &[Row],
        possible: &Possible,
        work: u64,
        search: &Search,
    ) -> Option<Packed> {
        let count = possible.count();
        if count <= 2 {
            return possible.list().first().copied();
        }
        if let Some(guess) = opening(self.rules, rows) {
            return Some(guess.into());
        }
        if self.size() > MOST_LISTED {
            return self.climb(rows, possible, self.rounds_cost(), work / 2);
        }
        let codes = possible.list();
        let symmetry = self.symmetry(rows, codes[0]);
        if self.plays_perfectly() {
            return search.best_guess(&codes, &symmetry);
        }
        let ahead = |guesses: u64| {
            let scan = count * guesses * self.effort();
            // Playing a guess out scans all guesses about once more for each code. On a small
            // board, most of its time goes on other things.
            let playing_out = count * self.size().max(4096) * self.effort();
            let ahead = work.saturating_sub(scan) / playing_out;
            (scan <= work).then_some(ahead.clamp(1, MOST_AHEAD) as usize)
        };
        self.look_ahead(&codes, &symmetry, ahead)
            .or_else(|| self.climb(rows, possible, self.rounds_cost(), work / 2))
    }

    /// Ranks all guesses and plays out the best ones. Told how many there are, `ahead` says how
    /// many to play out, or `None` to give up.
    pub(super) fn look_ahead(
        &self,
        codes: &[Packed],
        symmetry: &Symmetry,
        ahead: impl FnOnce(u64) -> Option<usize>,
    ) -> Option<Packed> {
        let sorted_out = self.sorted_out(codes, symmetry);
        let guesses = sorted_out.as_ref().unwrap_or_else(|| self.every_code());
        let ahead = ahead(guesses.guesses().len() as u64)?;
        let shortlist = self.shortlist(codes, guesses, symmetry, self.rounds_cost(), ahead);
        let mut best = (u64::MAX, shortlist[0].1);
        for &(_, guess) in shortlist.iter().filter(|_| shortlist.len() > 1 && shortlist[0].0 > 0) {
            let total = self.played_out(codes, guess, symmetry)?;
            best = if total < best.0 { (total, guess) } else { best };
        }
        Some(best.1)
    }

    pub(super) fn symmetry(&self, rows: &[Row], witness: Packed) -> Symmetry {
        rows.iter().fold(Symmetry::new(self.rules), |symmetry, row| {
            symmetry.after(row.guess.into(), witness)
        })
    }

    /// The best guess by one step's cost. Ties go to a code that is still possible, then to the lowest.
    pub(super) fn greedy(&self, codes: &[Packed], symmetry: &Symmetry, cost: &Cost) -> Packed {
        if codes.len() <= 2 {
            return codes[0];
        }
        let sorted_out = self.sorted_out(codes, symmetry);
        let guesses = sorted_out.as_ref().unwrap_or(self.every_code());
        self.shortlist(codes, guesses, symmetry, cost, 1)[0].1
    }

    /// The guesses in all, if `guess` is followed by greedy ones.
    fn played_out(&self, codes: &[Packed], guess: Packed, symmetry: &Symmetry) -> Option<u64> {
        self.check()?;
        let rest = |part: &[Packed]| {
            if part.len() <= 2 {
                return Some(2 * part.len() as u64 - 1);
            }
            let symmetry = symmetry.after(guess, part[0]);
            self.played_out(part, self.greedy(part, &symmetry, self.rounds_cost()), &symmetry)
        };
        Some(
            codes.len() as u64
                + Parts::new(self.rules, codes, guess).iter().map(rest).sum::<Option<u64>>()?,
        )
    }

    /// One guess of each symmetric class, where finding those saves more than it costs.
    fn sorted_out(&self, codes: &[Packed], symmetry: &Symmetry) -> Option<Blocks> {
        (codes.len() >= WORTH_SORTING_OUT && symmetry.shuffles_holes()).then(|| {
            let alike = symmetry.alike(codes);
            self.lowest(self.every_code().allowed(alike), symmetry, alike)
        })
    }

    fn lowest<'a>(
        &self,
        lists: impl IntoIterator<Item = &'a [Packed]>,
        symmetry: &Symmetry,
        alike: Alike,
    ) -> Blocks {
        let mut lowest = Vec::new();
        for guesses in lists {
            lowest.extend(guesses.iter().filter(|&&guess| symmetry.is_lowest(alike, guess)));
        }
        Blocks::new(self.rules, lowest)
    }

    fn shortlist(
        &self,
        codes: &[Packed],
        guesses: &Blocks,
        symmetry: &Symmetry,
        cost: &Cost,
        length: usize,
    ) -> Vec<(u64, Packed)> {
        let alike = symmetry.alike(codes);
        let mut list = Shortlist::new(length);
        // No guess can do better than parts that are all of a size.
        let parts = self.kernel.most_parts() as usize;
        let even = (0..parts.min(codes.len())).map(|part| (codes.len() + parts - 1 - part) / parts);
        let ideal = cost.of(even);
        let kinds = [(&self.lowest([codes], symmetry, alike), 0), (guesses, cost.penalty)];
        // Strict rules allow no probes.
        let allowed = if self.rules.is_strict() { &kinds[..1] } else { &kinds[..] };
        for &(guesses, penalty) in allowed {
            let bound = |list: &Shortlist| match list.best.first() {
                Some(&(best, _)) if best <= ideal + penalty => 0,
                _ => list.bound().saturating_sub(penalty),
            };
            let scan = Scan { secrets: codes, guesses, alike, cost, bound: bound(&list) };
            self.kernel.scan(scan, &mut |guess, cost| {
                list.offer(cost + penalty, guess);
                bound(&list)
            });
        }
        list.best
    }

    /// The rounds that the coach takes for this secret. Like any player, it is told only the marks.
    pub fn par(&self, secret: Code) -> Option<usize> {
        let mut rows = Vec::new();
        loop {
            let guess = self.advise(&rows)?.guess;
            if guess == secret {
                return Some(rows.len() + 1);
            }
            rows.push(Row { guess, marks: self.rules.marks(secret, guess) });
        }
    }

    /// What one score costs, where on Hard it costs 1.
    pub(super) fn effort(&self) -> u64 {
        match self.rules.marking() {
            Marking::Counted => self.kernel.most_parts().div_ceil(21),
            Marking::ByPosition => 50,
        }
    }

    /// `None` once the work is cancelled.
    pub(super) fn check(&self) -> Option<()> {
        (!self.cancel.is_cancelled()).then_some(())
    }
}
