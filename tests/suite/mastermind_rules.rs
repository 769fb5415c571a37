use pegs_and_pairs::mastermind::*;

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// Every code that the rules allow, the lowest first.
pub fn all_codes(rules: Rules) -> Vec<Code> {
    let mut codes = vec![String::new()];
    for _ in 0..rules.holes() {
        let longer = |start: &String| {
            (1..=rules.colours()).map(|key| format!("{start}{key}")).collect::<Vec<_>>()
        };
        codes = codes.iter().flat_map(longer).collect();
    }
    codes.iter().map(|text| code(text)).filter(|&code| rules.check(code).is_ok()).collect()
}

#[test]
fn the_worked_examples_earn_their_marks() {
    for (secret, guess, classic, extra_hard) in [
        ("2135", "1265", "ww-b", "ww-b"),
        ("2211", "2223", "bb--", "bbw-"),
        ("2214", "2222", "bb--", "bbww"),
        ("2143", "2222", "b---", "bwww"),
        ("2143", "1511", "w---", "w-ww"),
        ("2221", "5552", "---w", "---w"),
        ("2211", "2555", "b---", "b---"),
        ("2143", "2144", "bbb-", "bbbw"),
        ("1234", "1122", "b-w-", "bwww"),
        ("21", "22", "b-", "bw"),
    ] {
        let marks = |scoring: Scoring| scoring.marks(code(secret), code(guess)).to_string();
        assert_eq!(marks(Scoring::Classic), classic, "{secret} {guess}");
        assert_eq!(marks(Scoring::ExtraHard), extra_hard, "{secret} {guess}");
    }
}

/// The rules, word for word: each unmatched secret peg looks for a guess peg.
fn plain_marks(scoring: Scoring, secret: &[Colour], guess: &[Colour]) -> [Mark; 4] {
    let mut marks = [Mark::Empty; 4];
    for hole in 0..4 {
        if guess[hole] == secret[hole] {
            marks[hole] = Mark::Black;
        }
    }
    for hole in 0..4 {
        if marks[hole] == Mark::Black {
            continue;
        }
        if scoring == Scoring::ExtraHard {
            if secret.contains(&guess[hole]) {
                marks[hole] = Mark::White;
            }
        } else if let Some(peg) =
            (0..4).find(|&p| marks[p] == Mark::Empty && guess[p] == secret[hole])
        {
            marks[peg] = Mark::White;
        }
    }
    marks
}

#[test]
fn scoring_equals_its_plain_twin_on_all_pairs_of_normal() {
    let codes = all_codes(Rules::default());
    assert_eq!(codes.len(), 1296);
    for scoring in [Scoring::Classic, Scoring::ExtraHard] {
        for &secret in &codes {
            for &guess in &codes {
                let plain = plain_marks(scoring, secret.pegs(), guess.pegs());
                assert_eq!(scoring.marks(secret, guess).as_slice(), plain, "{secret} {guess}");
            }
        }
    }
}

#[test]
fn counted_marks_hide_the_positions() {
    let (secret, guess) = (code("2135"), code("1265"));
    assert_eq!(Rules::default().marks(secret, guess).to_string(), "bww-");
    let by_position = Rules::default().with_marking(Marking::ByPosition);
    assert_eq!(by_position.marks(secret, guess).to_string(), "ww-b");
}

#[test]
fn no_marks_for_1122_leave_256_codes() {
    let rules = Rules::default();
    let unmarked = |secret: &Code| rules.marks(*secret, code("1122")).to_string() == "----";
    assert_eq!(all_codes(rules).into_iter().filter(unmarked).count(), 256);
}

#[test]
fn the_levels_have_their_boards() {
    for (level, board) in
        [(Level::Easy, (6, 3, 12)), (Level::Normal, (6, 4, 12)), (Level::Hard, (8, 5, 14))]
    {
        let rules = Rules::from(level);
        assert_eq!((rules.colours(), rules.holes(), rules.rounds()), board);
        assert_eq!(Rules::new(board.1, board.0, board.2).unwrap().level(), Some(level));
    }
    assert_eq!(Rules::new(4, 6, 11).unwrap().level(), None);
}

#[test]
fn impossible_rules_are_refused() {
    assert!(Rules::new(1, 2, 1).is_ok() && Rules::new(10, 8, 50).is_ok());
    assert_eq!(Rules::new(0, 6, 12), Err(RulesError::Holes(0)));
    assert_eq!(Rules::new(11, 6, 12), Err(RulesError::Holes(11)));
    assert_eq!(Rules::new(4, 1, 12), Err(RulesError::Colours(1)));
    assert_eq!(Rules::new(4, 9, 12), Err(RulesError::Colours(9)));
    assert_eq!(Rules::new(4, 6, 0), Err(RulesError::Rounds(0)));
    assert_eq!(Rules::new(4, 6, 51), Err(RulesError::Rounds(51)));
    assert!(Rules::new(6, 6, 12).unwrap().without_repeats().is_ok());
    let fault = RulesError::TooFewColours { holes: 7, colours: 6 };
    assert_eq!(Rules::new(7, 6, 12).unwrap().without_repeats(), Err(fault));
}

#[test]
fn a_wrong_guess_spends_no_round() {
    let mut game = Game::new(Rules::default().without_repeats().unwrap(), code("1234")).unwrap();
    for (guess, fault) in [
        ("123", CodeError::WrongLength { holes: 4, pegs: 3 }),
        ("1237", CodeError::ColourNotInUse { colours: 6, key: 7 }),
        ("1231", CodeError::Repeat { key: 1 }),
    ] {
        assert_eq!(game.guess(code(guess)), Err(fault.into()));
    }
    assert!(game.rows().is_empty());
    assert_eq!("12a4".parse::<Code>(), Err(CodeError::NotAColour('a')));
    assert_eq!("".parse::<Code>(), Err(CodeError::Length(0)));
    assert_eq!("11111111111".parse::<Code>(), Err(CodeError::Length(11)));
}

#[test]
fn the_last_round_can_win_or_lose() {
    for (last, outcome) in [("1234", Outcome::Won), ("1235", Outcome::Lost)] {
        let mut game = Game::new(Rules::new(4, 6, 2).unwrap(), code("1234")).unwrap();
        game.guess(code("1111")).unwrap();
        assert_eq!((game.outcome(), game.revealed_secret()), (None, None));
        game.guess(code(last)).unwrap();
        game.give_up();
        assert_eq!((game.outcome(), game.revealed_secret()), (Some(outcome), Some(code("1234"))));
        assert_eq!(game.guess(code("1234")), Err(GuessError::GameOver));
    }
}
