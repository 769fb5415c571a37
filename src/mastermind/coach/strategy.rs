//! A method, played against every secret or a sample of them.

use rayon::prelude::*;

use super::{
    Coach, Possible,
    choose::{MOST_LISTED, USUAL_WORK},
    cost::Cost,
    optimal::Search,
    packed::Packed,
    parts::Parts,
    symmetry::Symmetry,
};
use crate::mastermind::{Code, Marking, Row};

/// The most codes of a board whose least total is searched for.
const MOST_PROVEN: u64 = 5040;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The smallest largest part.
    Knuth,
    MostParts,
    Entropy,
    ExpectedSize,
    Optimal,
    /// What hints advise.
    Coach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error(
        "playing all {0} games would take too long: add --sample 2000, or choose a smaller board"
    )]
    Board(u64),
    #[error(
        "optimal takes boards of up to {MOST_PROVEN} codes, and this one has {0}: \
         use --method coach, with --sample on a large board"
    )]
    Proof(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub first: Code,
    pub wins_by_round: Vec<u64>,
    /// The board is too large to try every guess, so a one-step method tried some, on samples.
    pub approximate: bool,
}

impl Tally {
    pub fn total(&self) -> u64 {
        self.wins_by_round.iter().zip(1..).map(|(wins, round)| wins * round).sum()
    }
}

/// The games that share their rows so far, and so their next guess.
struct Node {
    rows: Vec<Row>,
    symmetry: Symmetry,
    secrets: Vec<Packed>,
}

struct Run<'a> {
    coach: &'a Coach,
    method: Method,
    cost: Cost,
    search: Search<'a>,
    /// The secrets are all the codes, so a node's are all that are possible.
    whole: bool,
    on_wins: &'a (dyn Fn(u64) + Sync),
}

impl Coach {
    /// The number of games that `play` would play, unless the job is too large.
    pub fn games(&self, method: Method, sample: Option<u32>) -> Result<u64, TooLarge> {
        let size = self.size();
        match sample {
            _ if method == Method::Optimal && size > MOST_PROVEN => Err(TooLarge::Proof(size)),
            Some(games) => Ok(games.into()),
            None if size > self.most_played(method) => Err(TooLarge::Board(size)),
            None => Ok(size),
        }
    }

    fn most_played(&self, method: Method) -> u64 {
        let quick = self.rules.marking() == Marking::Counted && method != Method::Coach;
        if quick { 8 * MOST_LISTED } else { MOST_LISTED }
    }

    /// Plays on rayon's threads, and calls `on_wins` as games end. A sample is the secrets of
    /// the seeds from 0 on. `first` must be allowed by the rules.
    pub fn play(
        &self,
        method: Method,
        first: Option<Code>,
        sample: Option<u32>,
        on_wins: &(dyn Fn(u64) + Sync),
    ) -> Result<Tally, TooLarge> {
        self.games(method, sample)?;
        let largest = self.size().min(self.most_played(method)) as usize;
        let cost = match method {
            Method::Knuth => Cost { worst_only: true, ..Cost::summed(largest, 0, |size| size - 1) },
            Method::MostParts => Cost::summed(largest, 0, |size| size - 1),
            Method::ExpectedSize => Cost::summed(largest, 0, |size| size * size - size),
            Method::Entropy => Cost::entropy(largest),
            Method::Optimal | Method::Coach => Cost::summed(0, 0, |_| 0),
        };
        let secrets = match sample {
            Some(games) => {
                (0..games).map(|seed| self.rules.secret(seed.into(), 0).into()).collect()
            }
            None => self.every_code().guesses().to_vec(),
        };
        let search = Search::new(self).in_parallel();
        let run = Run { coach: self, method, cost, search, whole: sample.is_none(), on_wins };
        let root = Node { rows: Vec::new(), symmetry: Symmetry::new(self.rules), secrets };
        let (first, wins_by_round) = run.play(&root, first.map(Packed::from));
        let approximate = method != Method::Coach && self.size() > self.most_played(method);
        Ok(Tally { first: first.code(self.rules), wins_by_round, approximate })
    }
}

impl Run<'_> {
    /// The node's guess, and the wins by round from there on.
    fn play(&self, node: &Node, given: Option<Packed>) -> (Packed, Vec<u64>) {
        let rules = self.coach.rules;
        let guess = given.or_else(|| self.guess(node)).expect("a secret fits its own rows");
        let wins = node.secrets.iter().filter(|&&secret| secret == guess).count() as u64;
        (self.on_wins)(wins);
        let follow = |secrets: Vec<Packed>| {
            let (played, witness) = (guess.code(rules), secrets[0]);
            let row = Row { guess: played, marks: rules.marks(witness.code(rules), played) };
            let rows = [&node.rows[..], &[row]].concat();
            self.play(&Node { rows, symmetry: node.symmetry.after(guess, witness), secrets }, None)
                .1
        };
        let parts: Vec<Vec<Packed>> =
            Parts::new(rules, &node.secrets, guess).iter().map(<[_]>::to_vec).collect();
        let later: Vec<Vec<u64>> = if node.secrets.len() < 16 {
            parts.into_iter().map(follow).collect()
        } else {
            parts.into_par_iter().with_max_len(1).map(follow).collect()
        };
        let mut by_round = vec![0; 1 + later.iter().map(Vec::len).max().unwrap_or(0)];
        by_round[0] = wins;
        for wins in later {
            for (sum, wins) in by_round[1..].iter_mut().zip(wins) {
                *sum += wins;
            }
        }
        (guess, by_round)
    }

    fn guess(&self, node: &Node) -> Option<Packed> {
        let Self { coach, search, .. } = self;
        let possible = || Possible::new(coach.rules, &node.rows);
        if self.method == Method::Coach {
            return coach.best_guess(&node.rows, &possible(), USUAL_WORK, search);
        }
        if coach.size() > coach.most_played(self.method) {
            return coach.climb(&node.rows, &possible(), &self.cost, USUAL_WORK / 2);
        }
        let listed = (!self.whole).then(|| possible().list());
        let codes = listed.as_ref().unwrap_or(&node.secrets);
        match self.method {
            Method::Optimal => search.best_guess(codes, &node.symmetry),
            _ => Some(coach.greedy(codes, &node.symmetry, &self.cost)),
        }
    }
}
