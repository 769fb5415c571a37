//! The coach, called as the window and the command line call it.

use divan::Bencher;
use pegs_and_pairs::{
    internal::{
        app::{Question, Task},
        mastermind::{Cancel, Coach, Grade, Method, Puzzle, Reasoner},
    },
    mastermind::{Marking, Row, Rules, Scoring},
};

use crate::support::{InPlay, Ui, board};

fn play(rules: Rules, method: Method, first: Option<&str>, threads: usize) -> u64 {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let first = first.map(|code| code.parse().unwrap());
    pool.install(|| Coach::new(rules).play(method, first, None, &|_| {})).unwrap().total()
}

#[divan::bench(args = [1, 2], sample_count = 7)]
fn all_games_of_5x8_knuth(threads: usize) -> u64 {
    play(rules("5x8"), Method::Knuth, Some("11223"), threads)
}

#[divan::bench(args = [1, 2], sample_count = 7)]
fn all_games_of_5x8_entropy(threads: usize) -> u64 {
    play(rules("5x8"), Method::Entropy, Some("11223"), threads)
}

#[divan::bench(args = ["4x6", "4x7", "5x4", "5x5", "4x8 unique"], consts = [1, 2], sample_count = 3)]
fn optimal<const THREADS: usize>(board: &str) -> u64 {
    play(rules(board), Method::Optimal, None, THREADS)
}

const BOARDS: [&str; 13] = [
    "4x6",
    "4x6 extra",
    "4x10",
    "4x10 unique",
    "5x6",
    "5x8",
    "5x8 position",
    "6x10",
    "7x4",
    "9x3",
    "10x8",
    "10x8 extra",
    "10x8 position",
];

fn rules(name: &str) -> Rules {
    let (holes, colours) = name.split(' ').next().unwrap().split_once('x').unwrap();
    let rules = Rules::new(holes.parse().unwrap(), colours.parse().unwrap(), 50).unwrap();
    let rules =
        if name.ends_with("extra") { rules.with_scoring(Scoring::ExtraHard) } else { rules };
    let rules = if name.ends_with("unique") { rules.without_repeats().unwrap() } else { rules };
    if name.ends_with("position") { rules.with_marking(Marking::ByPosition) } else { rules }
}

fn random_rows(rules: Rules, seed: u64, length: u8) -> Vec<Row> {
    let row = |guess| Row { guess, marks: rules.marks(rules.secret(seed, 0), guess) };
    (1..=length).map(|round| row(rules.secret(seed, round))).collect()
}

/// Asks about games of random guesses, with each of these numbers of rows in turn. Every
/// sample is one position, so the slowest sample is the worst case seen.
fn ask(bencher: Bencher, rules: Rules, lengths: &[u8], task: &Task) {
    let mut games = (0_u64..).zip(lengths.iter().cycle());
    let question = || {
        let (seed, &length) = games.next().unwrap();
        Question { rules, rows: random_rows(rules, seed, length), task: task.clone() }
    };
    bencher.with_inputs(question).bench_local_values(|asked| asked.answer(&Default::default()));
}

#[divan::bench(args = ["10x8", "10x8 extra", "10x8 position"], sample_count = 200, sample_size = 1)]
fn count(bencher: Bencher, board: &str) {
    ask(bencher, rules(board), &[0, 1, 2, 3, 4, 5, 6, 8, 12, 50], &Task::Count);
}

#[divan::bench(args = BOARDS, sample_count = 100, sample_size = 1)]
fn first_hint(bencher: Bencher, board: &str) {
    ask(bencher, rules(board), &[1, 2, 3, 5, 8], &Task::Hint(Vec::new()));
}

/// Every step of games of 1 to 8 random guesses, asked for as the window does.
#[divan::bench(args = ["4x6", "4x6 extra", "5x8"], sample_count = 3000, sample_size = 1)]
fn step(bencher: Bencher, board: &str) {
    let rules = rules(board);
    let mut questions = (0..).flat_map(|seed| {
        let rows = random_rows(rules, seed, 1 + (seed % 8) as u8);
        let steps: Vec<_> = Reasoner::new(rules, &rows).steps();
        (0..=steps.len()).map(move |done| {
            let told = steps[..done].iter().flat_map(|step| step.all_facts()).collect();
            Question { rules, rows: rows.clone(), task: Task::Hint(told) }
        })
    });
    bencher
        .with_inputs(|| questions.next().unwrap())
        .bench_local_values(|asked| asked.answer(&Default::default()));
}

/// The first hint plans the whole solution, and so is the slowest.
#[divan::bench(args = [0, 1, 2, 3, 4], sample_count = 100, sample_size = 1)]
fn puzzle_hint(bencher: Bencher, grade: usize) {
    let (grade, mut seeds) = (Grade::ALL[grade], 0..);
    let question = |seed| Question {
        rules: grade.board(),
        rows: Puzzle::new(grade, seed).rows,
        task: Task::Hint(Vec::new()),
    };
    bencher
        .with_inputs(|| question(seeds.next().unwrap()))
        .bench_local_values(|asked| asked.answer(&Default::default()));
}

#[divan::bench(args = [0, 1, 2, 3, 4], sample_count = 200, sample_size = 1)]
fn puzzle(bencher: Bencher, grade: usize) {
    let mut seeds = 0..;
    bencher.bench_local(|| Puzzle::new(Grade::ALL[grade], seeds.next().unwrap()));
}

#[divan::bench(args = BOARDS, sample_count = 100, sample_size = 1)]
fn hint_guess(bencher: Bencher, board: &str) {
    ask(bencher, rules(board), &[0, 1, 2, 3, 5], &Task::Guess);
}

#[divan::bench(args = BOARDS, sample_count = 9, sample_size = 1)]
fn review(bencher: Bencher, board: &str) {
    ask(bencher, rules(board), &[5, 12, 50], &Task::Review);
}

/// Whole frames at 800 x 480, while the coach's thread reviews 50 rounds of 10 x 8, or rests.
#[divan::bench(args = [false, true], sample_count = 60, sample_size = 1)]
fn frame_while_thinking(bencher: Bencher, thinking: bool) {
    let rules = rules("10x8");
    let ui = Ui::after(board(rules, 1, 1));
    (1..50).for_each(|round| ui.guess(rules.secret(1, round)));
    let rows = ui.gui.app().series().unwrap().game().rows().to_vec();
    let (question, cancel) = (Question { rules, rows, task: Task::Review }, Cancel::default());
    std::thread::scope(|scope| {
        scope.spawn(|| while thinking && question.answer(&cancel).is_some() {});
        bencher.bench_local(|| ui.draw(true));
        cancel.cancel();
    });
}
