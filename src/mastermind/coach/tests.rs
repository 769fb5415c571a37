//! The coach against brute force and published figures. Tests named `slow_` need an
//! optimised build: `cargo test --release --lib -- --ignored slow_`.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{
    Cancel, Coach, Method, Possible, optimal::Search, strategy::Tally, symmetry::Symmetry,
};
use crate::{
    mastermind::{Code, Mark, Marking, Marks, Row, Rules, Scoring},
    test_support::{all_codes, any_rules, code, is_full_sweep, seeded},
};

fn board(holes: u8, colours: u8) -> Rules {
    Rules::new(holes, colours, 50).unwrap()
}

fn extra_hard(holes: u8, colours: u8) -> Rules {
    board(holes, colours).with_scoring(Scoring::ExtraHard)
}

fn play(rules: Rules, method: Method, first: Option<&str>) -> Tally {
    Coach::new(rules).play(method, first.map(code), None, &|_| {}).unwrap()
}

fn rows(rules: Rules, secret: Code, guesses: impl IntoIterator<Item = Code>) -> Vec<Row> {
    guesses.into_iter().map(|guess| Row { guess, marks: rules.marks(secret, guess) }).collect()
}

fn counted(guess: &str, black: usize, white: usize) -> Row {
    let mut marks = [vec![Mark::Black; black], vec![Mark::White; white]].concat();
    marks.resize(guess.len(), Mark::Empty);
    Row { guess: code(guess), marks: Marks::given(&marks, Marking::Counted) }
}

fn brute_force(rules: Rules, rows: &[Row]) -> Vec<Code> {
    let fits = |secret: &Code| rows.iter().all(|row| rules.marks(*secret, row.guess) == row.marks);
    all_codes(rules).into_iter().filter(fits).collect()
}

fn parts(rules: Rules, codes: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut parts: HashMap<Marks, Vec<Code>> = HashMap::new();
    for &secret in codes {
        parts.entry(rules.marks(secret, guess)).or_default().push(secret);
    }
    parts.into_values().collect()
}

#[test]
fn under_strict_rules_every_method_plays_only_what_could_be_the_code() {
    let boards = [board(3, 5), board(3, 8), board(7, 6)].map(|rules| rules.with_strict(true));
    for rules in boards.into_iter().take(if is_full_sweep() { 3 } else { 2 }) {
        let coach = Coach::new(rules);
        let mut game = crate::mastermind::Game::new(rules, rules.secret(1, 0)).unwrap();
        game.guess(rules.secret(1, 1)).unwrap();
        while game.outcome().is_none() {
            game.guess(coach.advise(game.rows()).unwrap().guess).unwrap();
        }
    }
    let [free, strict] =
        [false, true].map(|strict| play(board(3, 6).with_strict(strict), Method::Optimal, None));
    assert!(strict.total() > free.total());
}

fn game(rules: Rules, seed: u64, length: u8) -> Vec<Row> {
    rows(rules, rules.secret(seed, 0), (1..=length).map(|round| rules.secret(seed, round)))
}

#[test]
fn the_one_step_methods_give_their_published_tables() {
    for (rules, method, first, total, wins) in [
        (board(4, 6), Method::Knuth, "1122", 5801, &[1, 6, 62, 533, 694][..]),
        (board(4, 6), Method::MostParts, "1123", 5668, &[1, 12, 72, 635, 569, 7]),
        (board(4, 6), Method::ExpectedSize, "1123", 5696, &[1, 10, 54, 645, 583, 3]),
        (board(4, 6), Method::Entropy, "1234", 5722, &[1, 4, 71, 612, 596, 12]),
        (extra_hard(4, 6), Method::Knuth, "1123", 5624, &[1, 5, 83, 694, 490, 23]),
    ] {
        let tally = play(rules, method, None);
        assert_eq!(
            (tally.first, tally.total(), &tally.wins_by_round[..]),
            (code(first), total, wins)
        );
    }
}

#[test]
fn the_search_and_the_coach_reach_854_on_easy() {
    assert_eq!(
        [Method::Optimal, Method::Coach].map(|m| play(board(3, 6), m, None).total()),
        [854; 2]
    );
}

#[test]
#[ignore = "slow"]
fn slow_normal_and_4_by_7_are_proven() {
    assert_eq!(
        [Method::Optimal, Method::Coach].map(|m| play(board(4, 6), m, None).total()),
        [5625; 2]
    );
    assert_eq!(play(board(4, 7), Method::Optimal, None).total(), 11228);
}

#[test]
#[ignore = "slow"]
fn slow_other_boards_have_the_totals_that_mmstrat_proves() {
    assert_eq!(
        [4, 5].map(|colours| play(board(5, colours), Method::Optimal, None).total()),
        [3954, 13496]
    );
    let no_repeats = board(4, 8).without_repeats().unwrap();
    assert_eq!(play(no_repeats, Method::Optimal, None).total(), 7817);
    let bulls_and_cows = board(4, 10).without_repeats().unwrap();
    assert_eq!(play(bulls_and_cows, Method::Optimal, None).total(), 26274);
}

/// mikemag/Mastermind publishes 56,225, from floats; the plain twin gives what the vectors do.
#[test]
#[ignore = "slow"]
fn slow_ten_colours_are_played_alike_on_both_kernels() {
    let plain =
        Coach::new(board(4, 10)).without_vectors().play(Method::Entropy, None, None, &|_| {});
    let tally = play(board(4, 10), Method::Entropy, None);
    assert!(tally.total().abs_diff(56_225) < 100, "{}", tally.total());
    assert_eq!(plain, Ok(tally));
}

#[test]
fn six_holes_of_ten_colours_are_counted_as_by_brute_force() {
    let rules = board(6, 10);
    let rows = rows(rules, code("909210"), ["000990", "123490"].map(code));
    let every = (0..1_000_000).map(|number| code(&format!("{number:06}")));
    let fitting = every.filter(|&secret| rules.ruling_out(secret, &rows).is_none());
    assert_eq!(Possible::new(rules, &rows).count(), fitting.count() as u64);
}

#[test]
fn a_proof_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| [board(4, 4), board(3, 7)].map(|rules| play(rules, Method::Optimal, None)))
    };
    assert_eq!(on(1), on(5));
}

#[test]
fn a_search_that_must_forget_proves_the_same() {
    let coach = Coach::new(board(3, 6));
    let (codes, symmetry) = (coach.every_code().guesses(), Symmetry::new(coach.rules));
    assert_eq!(Search::new(&coach).with_memory(0).total(codes, &symmetry, u64::MAX), Some(854));
}

#[test]
#[ignore = "slow"]
fn slow_hard_gives_its_tables_and_the_coach_beats_the_best_known_total() {
    let wins = |method| play(board(5, 8), method, Some("11223")).wins_by_round;
    assert_eq!(wins(Method::Knuth), [1, 9, 98, 1258, 11373, 18638, 1391]);
    assert_eq!(wins(Method::Entropy), [1, 11, 115, 1485, 14354, 15988, 814]);
    assert!(play(board(5, 8), Method::Coach, None).total() < 178_896);
}

#[test]
#[ignore = "slow"]
fn slow_the_coach_needs_few_guesses_on_10_by_8() {
    for (rules, most) in [(board(10, 8), 17_000), (extra_hard(10, 8), 21_400)] {
        let total =
            Coach::new(rules).play(Method::Coach, None, Some(2000), &|_| {}).unwrap().total();
        assert!(total <= most, "{total}");
    }
}

#[test]
#[ignore = "slow"]
fn slow_advice_is_the_same_on_any_kernel_and_any_number_of_threads() {
    let rows = [counted("8263533111", 2, 4), counted("5681124337", 2, 5)];
    let advice = Coach::new(board(10, 8)).advise(&rows).unwrap();
    assert_eq!(Coach::new(board(10, 8)).without_vectors().advise(&rows), Some(advice));
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Coach::new(board(6, 8)).play(Method::Coach, None, Some(40), &|_| {}))
    };
    assert_eq!(on(1), on(5));
}

#[test]
fn counts_match_the_reference_figures() {
    let knuth = rows(board(4, 6), code("3632"), ["1122", "1344", "3526", "1462"].map(code));
    assert_eq!(
        [1, 2, 3, 4].map(|end| Possible::new(board(4, 6), &knuth[..end]).count()),
        [256, 44, 7, 1]
    );
    let large = |marks: [(usize, usize); 3]| {
        let guesses = ["8263533111", "5681124337", "4433813623"].into_iter().zip(marks);
        guesses.map(|(guess, (black, white))| counted(guess, black, white)).collect::<Vec<_>>()
    };
    assert_eq!(Possible::new(board(10, 8), &[]).count(), 1 << 30);
    assert_eq!(Possible::new(board(10, 8), &large([(2, 4), (2, 5), (3, 2)])).count(), 178_149);
    assert_eq!(Possible::new(extra_hard(10, 8), &large([(2, 5), (2, 5), (3, 4)])).count(), 102_018);
    assert_eq!(
        Possible::new(extra_hard(2, 6), &[counted("22", 1, 1)])
            .codes()
            .iter()
            .filter(|&&c| c == code("21"))
            .count(),
        1
    );
}

/// Pins what another processor must advise too. A better coach may change these.
#[test]
fn advice_is_the_same_on_every_machine() {
    let boards = [board(4, 6), board(5, 8), board(9, 3), board(10, 8), extra_hard(10, 8)];
    let expected = ["1125", "37645", "122223222", "3616638344", "5263276711"];
    // The largest boards take seconds in a build that is not optimised.
    for (rules, guess) in boards.into_iter().zip(expected).take(if is_full_sweep() { 5 } else { 2 })
    {
        assert_eq!(Coach::new(rules).advise(&game(rules, 7, 2)).unwrap().guess.to_string(), guess);
    }
}

#[test]
fn a_cancelled_coach_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    for rules in [board(4, 6), board(10, 8)] {
        let coach = Coach::new(rules).until(cancel.clone());
        assert_eq!(
            (coach.advise(&game(rules, 1, 1)), coach.review(&game(rules, 1, 3))),
            (None, None)
        );
    }
}

#[test]
fn a_review_splits_a_game_into_par_skill_and_luck() {
    let rules = board(3, 6);
    let review = Coach::new(rules)
        .review(&rows(rules, code("363"), ["111", "234", "111", "363"].map(code)))
        .unwrap();
    let (lost, luck): (f64, f64) =
        review.rows.iter().fold((0.0, 0.0), |sum, row| (sum.0 + row.rounds_lost, sum.1 + row.luck));
    assert!(review.exact && (854.0 / 216.0 + lost - luck - 4.0).abs() < 1e-9);
    assert!((review.rows[2].rounds_lost - 1.0).abs() < 1e-9, "a repeated guess wastes one round");
    assert_eq!((review.rows[0].best, review.rows[0].codes_after), (code("123"), 125));
}

/// The least total, by trying everything.
fn least_total(rules: Rules, codes: &[Code], known: &mut HashMap<Vec<Code>, u64>) -> u64 {
    if let Some(&total) = known.get(codes) {
        return total;
    }
    let mut least = u64::MAX;
    for guess in all_codes(rules) {
        let mut parts = parts(rules, codes, guess);
        parts.retain(|part| part[..] != [guess]);
        if parts.iter().all(|part| part.len() < codes.len()) {
            least = least.min(
                codes.len() as u64
                    + parts.iter().map(|part| least_total(rules, part, known)).sum::<u64>(),
            );
        }
    }
    known.insert(codes.to_vec(), least);
    least
}

/// Knuth's method with no pruning and no symmetry.
fn plain_knuth(rules: Rules, codes: &[Code]) -> (Code, u64) {
    let rank = |&guess: &Code| {
        (parts(rules, codes, guess).iter().map(Vec::len).max(), !codes.contains(&guess), guess)
    };
    let guess = all_codes(rules).into_iter().min_by_key(rank).unwrap();
    let rest = parts(rules, codes, guess).into_iter().filter(|part| part[..] != [guess]);
    (guess, codes.len() as u64 + rest.map(|part| plain_knuth(rules, &part).1).sum::<u64>())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts_holes_and_facts_equal_brute_force(rules in any_rules(1100), seed: u64, length in 0..5_u8, filled in 0..=10_usize) {
        let rows = game(rules, seed, length);
        let (codes, possible) = (brute_force(rules, &rows), Possible::new(rules, &rows));
        prop_assert_eq!((possible.count(), &possible.codes()), (codes.len() as u64, &codes));
        for (hole, colours) in possible.hole_colours().into_iter().enumerate() {
            let seen = std::collections::BTreeSet::from_iter(codes.iter().map(|code| code.pegs()[hole]));
            prop_assert_eq!(colours, Vec::from_iter(seen));
        }
        let some = rules.secret(seed, 9);
        let draft: Vec<_> = some.pegs().iter().enumerate().map(|(hole, &peg)| (hole < filled).then_some(peg)).collect();
        let completes = |code: &Code| draft.iter().zip(code.pegs()).all(|(own, peg)| own.is_none_or(|own| own == *peg));
        let conflict = (0..rows.len()).find(|&last| !brute_force(rules, &rows[..=last]).iter().any(completes));
        prop_assert_eq!(Possible::first_conflict(rules, &rows, &draft), conflict);
    }

    #[test]
    fn wrong_marks_are_counted_exactly_and_contradictions_found(rules in any_rules(300), seed: u64, length in 1..40_u8, marks: [u8; 10]) {
        let mut rows = game(rules, seed, length);
        let marks = marks.map(|mark| [Mark::Black, Mark::White, Mark::Empty][usize::from(mark % 3)]);
        rows[usize::from(length) - 1].marks = Marks::given(&marks[..rules.holes().into()], rules.marking());
        let codes = brute_force(rules, &rows);
        prop_assert_eq!(&Possible::new(rules, &rows).codes(), &codes);
        if codes.is_empty() {
            let named: Vec<Row> = Coach::new(rules).contradiction(&rows).unwrap().into_iter().map(|row| rows[row]).collect();
            prop_assert!(brute_force(rules, &named).is_empty());
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_search_equals_trying_everything(rules in any_rules(32)) {
        let least = least_total(rules, &all_codes(rules), &mut HashMap::new());
        prop_assert_eq!(play(rules, Method::Optimal, None).total(), least);
    }

    #[test]
    fn symmetry_and_pruning_change_no_guess(rules in any_rules(130)) {
        let tally = play(rules, Method::Knuth, None);
        prop_assert_eq!((tally.first, tally.total()), plain_knuth(rules, &all_codes(rules)));
    }

    #[test]
    fn the_vector_kernel_equals_its_plain_twin(rules in any_rules(520), method in 0..4_usize) {
        let rules = rules.with_marking(Marking::Counted);
        let method = [Method::Knuth, Method::MostParts, Method::Entropy, Method::ExpectedSize][method];
        let plain = Coach::new(rules).without_vectors().play(method, None, None, &|_| {});
        prop_assert_eq!(plain, Ok(play(rules, method, None)));
    }
}
