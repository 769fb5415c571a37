//! Puzzles: some rows that exactly one code fits, with none to spare.
//!
//! Frozen: a grade and a seed give the same puzzle in every release. So a puzzle is graded here,
//! by `logic` alone, and not by the hints, which are free to change.

use serde::{Deserialize, Serialize};

use super::{
    Code, Colour, Game, Level, Row, Rules,
    logic::{Fact, Knowledge, Position, SHORT_CHAIN},
};
use crate::rng::{Rng, Stream};

/// By the hardest kind of step that a puzzle needs.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// One row at a time.
    #[default]
    Easy,
    /// Two rows compared.
    Medium,
    /// A supposition that fails within three steps.
    Hard,
    /// One that takes longer.
    Expert,
    /// It has 5 holes and 8 colours, and suppositions of any length.
    Master,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// On the command line and in exports.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    /// Its holes and colours.
    pub fn board(self) -> Rules {
        if self == Self::Master { Level::Hard.into() } else { Rules::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub grade: Grade,
    pub rows: Vec<Row>,
    pub answer: Code,
}

impl Puzzle {
    pub fn new(grade: Grade, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Puzzle(grade as u8));
        let codes = every_code(grade.board());
        let hardest =
            if grade == Grade::Master { Grade::Hard..=Grade::Expert } else { grade..=grade };
        loop {
            let puzzle = Self::drawn(grade, &codes, &mut rng);
            if puzzle.grade_up_to(*hardest.end()).is_some_and(|needed| hardest.contains(&needed)) {
                return puzzle;
            }
        }
    }

    /// An easy one of fewer than three rows can be read off at a glance.
    pub fn takes_work(grade: Grade, seed: u64) -> bool {
        grade != Grade::Easy || Self::new(grade, seed).rows.len() >= 3
    }

    /// Its rows are played, and one round is left for the answer.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(Self::rules(self.grade, self.rows.len())?, self.answer).ok()?;
        for row in &self.rows {
            game.guess(row.guess).ok()?;
        }
        Some(game)
    }

    /// Of a puzzle with so many rows.
    pub fn rules(grade: Grade, rows: usize) -> Option<Rules> {
        let board = grade.board();
        Rules::new(board.holes(), board.colours(), rows.checked_add(1)?.try_into().ok()?).ok()
    }

    /// The rows that came with the game of a puzzle.
    pub fn given_rows(game: &Game) -> usize {
        usize::from(game.rules().rounds()) - 1
    }

    /// Adds rows until one code is left, and then takes out those that are not needed.
    fn drawn(grade: Grade, codes: &[Code], rng: &mut Rng) -> Self {
        let rules = grade.board();
        let fits = |code: Code, row: &Row| rules.marks(code, row.guess) == row.marks;
        let answer = codes[rng.below(codes.len())];
        let (mut rows, mut left) = (Vec::new(), codes.to_vec());
        while left.len() > 1 {
            let guess = codes[rng.below(codes.len())];
            if guess != answer {
                let row = Row { guess, marks: rules.marks(answer, guess) };
                left.retain(|&code| fits(code, &row));
                rows.push(row);
            }
        }
        for place in (0..rows.len()).rev() {
            let row = rows.remove(place);
            if codes.iter().any(|&code| code != answer && rows.iter().all(|row| fits(code, row))) {
                rows.insert(place, row);
            }
        }
        Self { grade, rows, answer }
    }

    /// `None` if it is harder. The order in which facts are found makes no difference.
    fn grade_up_to(&self, hardest: Grade) -> Option<Grade> {
        let position = Position::new(self.grade.board(), &self.rows);
        let mut known = Knowledge::new(self.grade.board());
        let solution: Vec<Fact> = self
            .answer
            .pegs()
            .iter()
            .enumerate()
            .map(|(hole, &colour)| Fact::Is(hole, colour))
            .collect();
        let solved = known.with(&solution);
        let mut grade = Grade::Easy;
        while known.code().is_none() {
            let refuted = |fails: &dyn Fn(Knowledge) -> bool| {
                let mut true_facts =
                    known.open_facts().into_iter().filter(|&fact| solved.has(fact));
                true_facts.find(|fact| fails(known.with(&[fact.opposite()]))).map(|fact| vec![fact])
            };
            let find = |tier: Grade| match tier {
                Grade::Easy => position.by_one_row(&known).map(|(_, facts)| facts),
                Grade::Medium => position.by_two_rows(&known).map(|(_, facts)| facts),
                Grade::Hard => {
                    refuted(&|supposed| position.short_chain(&supposed, SHORT_CHAIN).is_some())
                }
                Grade::Expert | Grade::Master => {
                    refuted(&|supposed| position.long_chain(supposed).is_some())
                }
            };
            let mut tiers = Grade::ALL.into_iter().take_while(|&tier| tier <= hardest);
            let (tier, facts) = tiers.find_map(|tier| Some((tier, find(tier)?)))?;
            grade = grade.max(tier);
            known = known.with(&facts);
        }
        Some(grade)
    }
}

/// The lowest first.
fn every_code(rules: Rules) -> Vec<Code> {
    let (holes, colours) = (rules.holes(), usize::from(rules.colours()));
    let digit = |number: usize, hole: usize| {
        number / colours.pow(u32::from(holes) - 1 - hole as u32) % colours
    };
    let code = |number| Code::from_fn(holes, |hole| Colour::at(digit(number, hole) as u8));
    (0..colours.pow(holes.into())).map(code).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{
        coach::Possible,
        reason::{Reasoner, Step, Why},
    };

    fn written(puzzle: &Puzzle) -> String {
        let row = |row: &Row| format!("{}={},{} ", row.guess, row.marks.black(), row.marks.white());
        puzzle.rows.iter().map(row).collect::<String>() + &puzzle.answer.to_string()
    }

    fn assert_sound(seeds: u64) {
        for (grade, seed) in
            Grade::ALL.into_iter().flat_map(|grade| (0..seeds).map(move |seed| (grade, seed)))
        {
            let (Puzzle { rows, answer, .. }, rules) = (Puzzle::new(grade, seed), grade.board());
            assert_eq!(Possible::new(rules, &rows).codes(), [answer]);
            for spare in 0..rows.len() {
                assert!(
                    Possible::new(rules, &[&rows[..spare], &rows[spare + 1..]].concat()).count()
                        > 1
                );
            }
            let steps: Vec<Step> = Reasoner::new(rules, &rows).steps();
            assert_eq!(steps.last().unwrap().after().code(), Some(answer));
            let hardest = steps.iter().map(Step::tier).max().unwrap();
            assert!(hardest == grade as u8 + 1 || grade == Grade::Master, "{grade:?} {seed}");
            assert!(!steps.iter().any(|step| matches!(step.why, Why::Exact(_))));
        }
    }

    #[test]
    fn a_puzzle_has_one_answer_no_spare_row_and_the_grade_of_its_hardest_hint() {
        assert_sound(5);
    }

    #[test]
    #[ignore = "needs an optimised build"]
    fn slow_so_have_a_thousand() {
        assert_sound(250);
    }

    #[test]
    fn a_grade_and_a_seed_give_the_same_puzzle_in_every_release() {
        let expected = [
            "5256=0,0 1654=0,2 3113=1,1 1643=0,2 4411",
            "4331=3,0 1454=1,2 3363=0,1 4431",
            "1561=0,2 4135=0,3 4316=1,1 3516=1,2 5213",
            "6552=1,2 1226=0,1 1263=1,0 5114=1,0 5565",
            "1136=1,1 5461=2,1 6126=1,0 5141",
            "5464=0,0 1351=1,1 6312=2,1 2313",
            "5531=1,2 6122=1,1 6435=1,2 3112=1,1 6513",
            "1424=1,1 2663=1,2 1636=2,1 1266",
            "52838=0,3 26852=0,3 11126=0,3 58487=2,0 68281",
            "83178=0,3 81756=0,2 11426=1,2 22461=0,3 17454=1,2 14237",
        ];
        let made =
            Grade::ALL.map(|grade| [1, u64::MAX].map(|seed| written(&Puzzle::new(grade, seed))));
        assert_eq!(made.concat(), expected);
    }

    #[test]
    #[ignore = "needs an optimised build"]
    fn slow_and_so_do_a_thousand_seeds() {
        let all = Grade::ALL
            .into_iter()
            .take(4)
            .flat_map(|grade| (0..250).map(move |seed| Puzzle::new(grade, seed)));
        let bytes = all.flat_map(|puzzle| written(&puzzle).into_bytes());
        assert_eq!(
            bytes.fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
            14_300_755_192_166_770_857
        );
    }
}
