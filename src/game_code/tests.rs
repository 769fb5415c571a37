//! Game codes and daily puzzles are pinned for good. Never change a golden value.

use jiff::civil::date;
use proptest::{prelude::*, sample::select};

use super::{GameCodeError, decode, sealed};
use crate::{
    card_match::{self, BuiltInDeck, Faces, Grid},
    deal::{CardMatchChoice, Choice, Deal, DeckChoice, GameKind, MastermindChoice, Mode},
    mastermind::{Marking, Rules, Scoring, SeriesLength},
    test_support::{seeded, unlimited_tries},
};

fn encode(deal: Deal) -> String {
    super::encode(deal).unwrap()
}

const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn golden() -> [(Deal, &'static str); 4] {
    let rules = Rules::new(8, 8, 50).unwrap().without_repeats().unwrap();
    let rules = rules.with_scoring(Scoring::ExtraHard).with_marking(Marking::ByPosition);
    let series = MastermindChoice { rules, length: SeriesLength::new(99).unwrap() };
    let unlimited = card_match::Rules::new(Grid::new(8, 8).unwrap()).with_tries(None).unwrap();
    let fruits = CardMatchChoice {
        rules: unlimited,
        deck: DeckChoice::BuiltIn(BuiltInDeck::Fruits),
        ..CardMatchChoice::default()
    };
    [
        (Deal::new(Choice::usual(GameKind::Mastermind), 42), "P09V80-000001-AVHY1"),
        (Deal { choice: series.into(), seed: u64::MAX, skip: 3 }, "P1NVZ0-CFFZZZ-ZZZZZZ-ZZZXNH-6"),
        (Deal::new(Choice::usual(GameKind::CardMatch), 987_654_321_012), "P20RET-WQTCHW-VMRNBD"),
        (Deal::new(fruits.into(), 7), "P25YDR-000000-07W54J"),
    ]
}

#[test]
fn golden_codes() {
    for (deal, code) in golden() {
        assert_eq!((encode(deal).as_str(), decode(code)), (code, Ok(deal)));
    }
}

#[test]
fn golden_code_of_a_race_with_pictures() {
    let choice = CardMatchChoice {
        rules: unlimited_tries("4x4"),
        deck: DeckChoice::BuiltIn(BuiltInDeck::Food),
        faces: Faces::Pictures,
        mode: Mode::Race,
    };
    let (deal, code) = (Deal::new(choice.into(), 7), "P36F10-600000-007F20-Q");
    assert_eq!((encode(deal).as_str(), decode(code)), (code, Ok(deal)));
}

#[test]
fn golden_daily_puzzles() {
    for (day, seed) in [(date(2026, 12, 25), 182015759354), (date(2028, 2, 29), 92382664639)] {
        for kind in GameKind::ALL {
            assert_eq!(Deal::daily(kind, day), Deal::new(Choice::daily(kind, day), seed));
        }
    }
}

#[test]
fn case_spaces_dashes_and_look_alikes_do_not_matter() {
    let (deal, code) = golden()[0];
    for typed in [
        code.to_lowercase(),
        code.replace('-', ""),
        format!(" {} \n", code.replace('-', " – ")),
        code.replace('0', "o").replace('1', "l"),
    ] {
        assert_eq!(decode(&typed), Ok(deal), "{typed}");
    }
}

#[test]
fn every_slip_of_one_symbol_or_of_two_neighbours_is_refused() {
    for (_, code) in golden() {
        let code = code.replace('-', "");
        let refuse = |typed: String| assert!(typed == code || decode(&typed).is_err(), "{typed}");
        for at in 0..code.len() {
            let (head, tail) = code.split_at(at);
            refuse(head.into());
            refuse(format!("{head}{}", &tail[1..]));
            for symbol in SYMBOLS.chars() {
                refuse(format!("{head}{symbol}{tail}"));
                for next in SYMBOLS.chars().filter(|_| tail.len() > 1) {
                    refuse(format!("{head}{symbol}{next}{}", &tail[2..]));
                }
            }
        }
    }
}

#[test]
fn a_sound_code_of_a_later_mode_asks_for_an_update() {
    assert_eq!(decode("PZ0000-000000-0595S7"), Err(GameCodeError::Newer));
}

#[test]
fn the_code_in_the_shared_text_is_found_in_every_language() {
    let catalogues = [
        include_str!("../../assets/lang/de/LC_MESSAGES/pegs-and-pairs.po"),
        include_str!("../../assets/lang/es/LC_MESSAGES/pegs-and-pairs.po"),
        include_str!("../../assets/lang/fr/LC_MESSAGES/pegs-and-pairs.po"),
        include_str!("../../assets/lang/uk/LC_MESSAGES/pegs-and-pairs.po"),
    ];
    let english = "Game code: {}";
    let translations = catalogues.map(|catalogue| {
        let mut lines = catalogue.lines().skip_while(|line| *line != format!("msgid {english:?}"));
        lines.nth(1).unwrap().split('"').nth(1).unwrap()
    });
    for (deal, code) in golden() {
        for last_line in translations.into_iter().chain([english]) {
            let last_line = last_line.replace("{}", code);
            let lines = [
                "Pegs & Pairs · Mastermind · Normal",
                "Won · 2 rounds",
                "●○··",
                "●●●●",
                &last_line,
            ];
            for line_end in ["\n", "\r\n", " ", ""] {
                assert_eq!(decode(&lines.join(line_end)), Ok(deal), "{last_line} {line_end:?}");
            }
        }
    }
}

#[test]
fn the_code_in_any_message_is_found() {
    for (deal, code) in golden() {
        for message in [
            format!("please play {code} today"),
            format!("Try \"{}\"!", code.to_lowercase()),
            format!("Look - {code} - enjoy"),
            format!("this one—{code}—beats me"),
            format!("試して{code}ください"),
            format!("pegs-and-pairs play {} please", code.replace('-', "")),
            format!("so {} is my code", code.replace('-', " ")),
            format!("Code: {}\n\nYours, Ann", code.replacen('-', "-\n", 1)),
            format!("{code}\nP09V80-000001-AVHY1"),
        ] {
            assert_eq!(decode(&message), Ok(deal), "{message}");
        }
    }
    assert_eq!(decode("Game code: PZ0000-000000-0595S7."), Err(GameCodeError::Newer));
}

#[test]
fn a_slip_in_a_message_is_refused() {
    for (_, code) in golden() {
        let refuse = |typed: String| {
            let message = format!("Game code: {typed} Have fun");
            assert!(typed == code || decode(&message).is_err(), "{message}");
        };
        for (at, _) in code.match_indices(|c| c != '-') {
            let (head, rest) = (&code[..at], &code[at + 1..]);
            refuse(format!("{head}{rest}"));
            for symbol in SYMBOLS.chars() {
                refuse(format!("{head}{symbol}{rest}"));
                refuse(format!("{}{symbol}{rest}", &code[..=at]));
            }
        }
    }
}

#[test]
fn a_mistyped_long_code_is_not_taken_for_the_short_one_in_it() {
    let short = "P20RET-WQTCHW-VMRNBD";
    assert!(decode(short).is_ok());
    for long in [format!("{short}-7K2M9"), format!("{short}-?K2M9")] {
        for joint in ["-", " ", " - ", "–"] {
            let typed = long.replace('-', joint);
            assert_eq!(decode(&typed), Err(GameCodeError::Mistyped), "{typed}");
            assert_eq!(decode(&format!("Code: {typed}.")), Err(GameCodeError::Mistyped), "{typed}");
        }
    }
    assert_eq!(decode(&format!("P1NVZ0-{short}")), Err(GameCodeError::Mistyped));
}

#[test]
fn only_the_start_of_a_huge_text_is_searched() {
    let (deal, code) = golden()[0];
    let huge = "é word ".repeat(1_000_000);
    assert_eq!(decode(&format!("{code} {huge}")), Ok(deal));
    assert_eq!(decode(&format!("{huge} {code}")), Err(GameCodeError::Mistyped));
}

fn deal() -> impl Strategy<Value = Deal> {
    let board = (1..=10_u8, 2..=8_u8, 1..=50_u8, any::<[bool; 3]>(), 1..=99_u8).prop_map(
        |(holes, colours, rounds, [hard, placed, no_repeats], games)| {
            let rules = Rules::new(holes, colours, rounds).unwrap();
            let rules = if hard { rules.with_scoring(Scoring::ExtraHard) } else { rules };
            let rules = if placed { rules.with_marking(Marking::ByPosition) } else { rules };
            let rules = rules.without_repeats().ok().filter(|_| no_repeats).unwrap_or(rules);
            Choice::from(MastermindChoice { rules, length: SeriesLength::new(games).unwrap() })
        },
    );
    let built_in = proptest::option::of(select(&BuiltInDeck::ALL));
    let grid = (1..=4_u8, 2..=8_u8, proptest::option::of(32..=999_u16), built_in).prop_map(
        |(half, columns, tries, built_in)| {
            let rules = card_match::Rules::new(Grid::new(2 * half, columns).unwrap());
            Choice::from(CardMatchChoice {
                rules: rules.with_tries(tries).unwrap(),
                deck: built_in.map_or(DeckChoice::Surprise, DeckChoice::BuiltIn),
                ..CardMatchChoice::default()
            })
        },
    );
    (prop_oneof![board, grid], any::<u64>(), 0..64_u32)
        .prop_map(|(choice, seed, shift)| Deal::new(choice, seed >> shift))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_code_gives_its_deal_back(deal in deal(), game in 0..99_u8) {
        prop_assert_eq!(decode(&encode(deal)), Ok(deal));
        prop_assert_eq!(decode(&encode(deal.only_game(game))), Ok(deal.only_game(game)));
    }

    #[test]
    fn any_four_wrong_symbols_are_refused(deal in deal(), slips in any::<[(usize, usize); 4]>()) {
        let code = encode(deal).replace('-', "");
        let mut typed = code.clone().into_bytes();
        for (at, symbol) in slips {
            typed[at % code.len()] = SYMBOLS.as_bytes()[symbol % 32];
        }
        let typed = String::from_utf8(typed).unwrap();
        prop_assert!(typed == code || decode(&typed).is_err());
    }

    #[test]
    fn no_text_upsets_the_reader(text in "\\PC{0,40}") {
        prop_assert!(decode(&text).is_err());
    }

    /// Past the check symbols: whatever is accepted must be a game that can be dealt.
    #[test]
    fn no_body_upsets_the_reader(mode in 0..5_u8, body in proptest::collection::vec(0..32_u8, 10..20)) {
        let code = sealed([vec![22, mode], body].concat());
        if let Ok(deal) = decode(&code) {
            prop_assert_eq!(decode(&encode(deal)), Ok(deal));
        }
    }
}

#[test]
fn strict_games_and_puzzles_have_codes_that_stay() {
    let rules = crate::mastermind::Rules::default().with_strict(true);
    let series = MastermindChoice { rules, length: SeriesLength::new(3).unwrap() };
    let choices = [
        MastermindChoice::one_game(rules).into(),
        series.into(),
        Choice::Puzzle(crate::mastermind::Grade::Expert),
    ];
    let deals = choices.map(|choice| Deal::new(choice, 42));
    let codes = deals.map(encode);
    assert_eq!(codes, ["P49V80-000001-A71KS", "P59V80-030000-001A75-9Q", "P63000-0001AH-Z56"]);
    assert_eq!(codes.map(|code| decode(&format!("Game code: {code}.")).unwrap()), deals);
}

#[test]
fn the_puzzle_of_the_day_gets_harder_through_the_week() {
    let week = (4..=10).map(|day| {
        Deal::daily(crate::deal::GameKind::Puzzle, jiff::civil::date(2026, 5, day)).choice
    });
    assert!(week.eq(
        [0, 0, 1, 1, 2, 2, 3].map(|grade| Choice::Puzzle(crate::mastermind::Grade::ALL[grade]))
    ));
}

#[test]
fn every_board_of_nine_or_ten_colours_has_its_code() {
    for (holes, colours) in (1..=6).flat_map(|holes| [(holes, 9), (holes, 10)]) {
        for (strict, games) in [(false, 1), (false, 99), (true, 1), (true, 2)] {
            let rules = Rules::new(holes, colours, 50).unwrap().with_strict(strict);
            let choice = MastermindChoice { rules, length: SeriesLength::new(games).unwrap() };
            let deal = Deal::new(choice.into(), 7);
            assert_eq!(decode(&encode(deal)), Ok(deal));
        }
    }
}

#[test]
fn golden_bulls_and_cows() {
    let rules = Rules::from(crate::mastermind::Level::BullsAndCows);
    let deal = Deal::new(MastermindChoice::one_game(rules).into(), 42);
    assert_eq!(
        (encode(deal), rules.secret(42, 0).to_string()),
        ("P72TC0-000001-AKCYQ".into(), "1268".into())
    );
}
