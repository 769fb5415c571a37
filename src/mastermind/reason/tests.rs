use proptest::prelude::*;

use super::*;
use crate::{
    mastermind::{Code, Colour, Level, Scoring, coach::Possible, logic::Clash},
    rng::{Rng, Stream},
    test_support::{all_codes, any_rules, rows_of, seeded},
};

fn holds(fact: Fact, code: Code) -> bool {
    let count = |colour| code.pegs().iter().filter(|&&peg| peg == colour).count() as u8;
    match fact {
        Fact::Is(hole, colour) => code.pegs()[hole] == colour,
        Fact::IsNot(hole, colour) => code.pegs()[hole] != colour,
        Fact::AtLeast(colour, pegs) => count(colour) >= pegs,
        Fact::AtMost(colour, pegs) => count(colour) <= pegs,
    }
}

fn colour(key: u8) -> Colour {
    Colour::from_key(key).unwrap()
}

/// A game of guesses that could each be the code, without its winning row.
fn plausible_game(rules: Rules, seed: u64) -> Vec<Row> {
    let (secret, mut rng) = (rules.secret(seed, 0), Rng::new(seed, Stream::Sample));
    let (mut rows, mut guess) = (Vec::new(), rules.secret(seed, 1));
    while guess != secret {
        rows.push(Row { guess, marks: rules.marks(secret, guess) });
        let codes = Possible::new(rules, &rows).codes();
        guess = codes[rng.below(codes.len())];
    }
    rows
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn each_step_follows_from_its_rows_and_the_steps_before_it(rules in any_rules(700), seed: u64, length in 1..6_u8) {
        let secret = rules.secret(seed, 0);
        let row = |guess| Row { guess, marks: rules.marks(secret, guess) };
        let rows: Vec<Row> = (1..=length).map(|round| row(rules.secret(seed, round))).collect();
        let mut codes = all_codes(rules);
        for step in Reasoner::new(rules, &rows).steps() {
            let fits = |code: &&Code| step.rows().iter().all(|&row| rules.marks(**code, rows[row].guess) == rows[row].marks);
            let agrees = |code: &Code| step.all_facts().iter().all(|&fact| holds(fact, *code));
            prop_assert!(codes.iter().filter(fits).all(agrees), "{step:?}");
            if let Why::Groups(_, groups) = &step.why {
                let pegs = |group: &Group, code: &Code| code.pegs().iter().filter(|peg| group.colours.contains(peg)).count() as u8;
                let counts_right = |code: &Code| groups.iter().all(|group| (group.least..=group.most).contains(&pegs(group, code)));
                prop_assert!(codes.iter().filter(fits).all(counts_right), "{step:?}");
            }
            prop_assert_ne!(step.after(), step.before);
            codes.retain(agrees);
            prop_assert!(step.after().code().is_none_or(|code| codes == [code]));
        }
    }
}

#[test]
fn two_rows_that_leave_every_colour_in_every_hole_still_show_blue_and_red() {
    let rows = rows_of("1234=1,2 1256=1,2");
    let step = Reasoner::new(Rules::default(), &rows).steps().remove(0);
    assert_eq!(step.facts, [1, 2].map(|key| Fact::AtLeast(colour(key), 1)));
    assert_eq!((step.tier(), step.rows()), (3, vec![0, 1]));
}

fn picture(rows: &str, step: usize, page: Page) -> Picture {
    let rows = rows_of(rows);
    let reasoner = Reasoner::new(Rules::default(), &rows);
    Picture::of(reasoner.position(), &Hint::Step(reasoner.steps().remove(step)), page)
}

#[test]
fn a_picture_points_to_the_pegs_of_its_step_but_not_before_it_is_told() {
    let told = picture("1122=0,0", 0, Page::Reason);
    let shown: Vec<Fact> = told.shown.iter().map(|&(_, fact)| fact).collect();
    assert_eq!(
        (told.rows, shown),
        (vec![(0, Counted::All)], [1, 1, 2, 2].map(|key| Fact::AtMost(colour(key), 0)).into())
    );
    assert_eq!(
        picture("1122=0,0", 0, Page::Where),
        Picture { rows: vec![(0, Counted::All)], ..Picture::default() }
    );
}

#[test]
fn a_picture_of_two_rows_joins_the_pegs_that_they_share() {
    let rows = rows_of("1234=1,0 1235=2,0");
    let reasoner = Reasoner::new(Rules::default(), &rows);
    let step = reasoner.steps().into_iter().find(|step| step.tier() == 2).unwrap();
    let picture = Picture::of(reasoner.position(), &Hint::Step(step), Page::Reason);
    assert_eq!(
        picture.joined,
        [0, 1, 2].map(|hole| [Place { row: 1, hole }, Place { row: 0, hole }])
    );
    assert_eq!(picture.shown, [(Place { row: 1, hole: 3 }, Fact::Is(3, colour(5)))]);
}

#[test]
fn ghosts_grow_with_each_link_until_they_clash() {
    let [first, last] = [0, 1].map(|link| picture("1234=1,2 1256=1,2", 0, Page::Link(link)));
    assert_eq!([first.ghosts.len(), last.ghosts.len()], [4, 6]);
    assert_eq!((first.ghosts[0], first.is_supposing()), (Fact::AtMost(colour(1), 0), true));
    assert_eq!((last.is_supposing(), last.clash), (false, Some(Clash::TooManyPegs)));
}

#[test]
fn the_marks_of_two_rows_with_no_digit_in_common_add_up() {
    let rest = |rows: &str| {
        let rows = rows_of(rows);
        let steps: Vec<Step> = Reasoner::new(Level::BullsAndCows.into(), &rows).steps();
        steps.into_iter().find(|step| matches!(step.why, Why::Rest(_))).map(|step| step.facts)
    };
    let of_both = |fact: fn(Colour) -> Fact| Some([9, 10].map(colour).map(fact).to_vec());
    assert_eq!(rest("1234=0,2 5678=0,2"), of_both(|digit| Fact::AtMost(digit, 0)));
    assert_eq!(rest("1234=0,1 5678=1,0"), of_both(|digit| Fact::AtLeast(digit, 1)));
    assert_eq!(rest("1234=0,2 5678=1,0"), None);
    assert_eq!(rest("1234=0,2 4567=0,2"), None);
}

#[test]
fn a_hint_names_a_wrong_note_first_and_skips_what_the_notes_show() {
    let rows = rows_of("1122=0,0 3344=0,2");
    let reasoner = Reasoner::new(Rules::default(), &rows);
    let [no_blue, no_red] = [1, 2].map(|key| Fact::AtMost(colour(key), 0));
    let hint = reasoner.hint(&[no_blue, no_red.opposite()]);
    assert!(matches!(&hint, Hint::WrongNote(step) if step.facts == [no_red] && step.rows() == [0]));
    assert_eq!(reasoner.hint(&[no_blue]).step().unwrap().facts, [no_red]);
    assert_eq!(reasoner.hint(&[no_blue, no_red]).step().unwrap().rows(), [1]);
}

#[test]
fn a_note_that_is_only_a_hunch_is_not_built_on() {
    let rows = rows_of("1234=1,1");
    let reasoner = Reasoner::new(Rules::default(), &rows);
    let hunch = Fact::AtMost(colour(1), 0);
    let told: Vec<Fact> = reasoner.steps().into_iter().flat_map(|step| step.facts).collect();
    assert_eq!(reasoner.hint(&[&told[..], &[hunch]].concat()), Hint::UnsureNote(hunch));
    assert_eq!(reasoner.hint(&told), Hint::Nothing);
}

#[test]
fn the_largest_board_falls_back_on_exact_facts() {
    let rules = Rules::new(7, 6, 50).unwrap();
    let rows = plausible_game(rules, 1);
    let steps: Vec<Step> = Reasoner::new(rules, &rows).steps();
    assert!(steps.iter().any(|step| matches!(step.why, Why::Exact(_))));
    assert!(steps.iter().flat_map(|step| &step.facts).all(|&fact| holds(fact, rules.secret(1, 0))));
}

/// A position counts if its last row makes a step possible that the rows before it did not.
#[test]
#[ignore = "needs an optimised build"]
fn slow_nearly_every_position_of_plausible_play_has_a_step() {
    let normal = Rules::default();
    for (rules, games) in
        [(normal, 500), (normal.with_scoring(Scoring::ExtraHard), 500), (Level::Hard.into(), 300)]
    {
        let (mut positions, mut by_tier, mut only_room) = (0, [0; 4], 0);
        for rows in (0..games).map(|seed| plausible_game(rules, seed)) {
            let mut known = Knowledge::new(rules);
            for played in 1..=rows.len() {
                let reasoner = Reasoner::new(rules, &rows[..played]);
                let reasoned = |known: &Knowledge| {
                    reasoner.step(known).filter(|step| !matches!(step.why, Why::Exact(_)))
                };
                positions += 1;
                if let Some(step) = reasoned(&known) {
                    by_tier[usize::from(step.tier()) - 1] += 1;
                    only_room += usize::from(matches!(step.why, Why::Groups(..) | Why::Room(_)));
                }
                while let Some(step) = reasoned(&known) {
                    known = step.after();
                }
            }
        }
        let with_step: usize = by_tier.iter().sum();
        println!(
            "{rules:?}: {with_step} of {positions}, by tier {by_tier:?}; {only_room} only limit a count"
        );
        assert!(with_step * 100 >= positions * 98);
    }
}
