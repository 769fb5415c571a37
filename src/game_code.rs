//! A deal as a short code that a friend can type. Frozen; `docs/formats.md` has the layout.

mod search;

use std::ops::Range;

use crate::{
    card_match::{self, BuiltInDeck, Faces, Grid},
    deal::{CardMatchChoice, Choice, Deal, DeckChoice, MastermindChoice, Mode, SHORT_SEED_BITS},
    mastermind::{Grade, Marking, Scoring, SeriesLength, Setup},
};

/// Crockford's base 32: no I, L, O or U.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The first symbol of every code, which is written as `P`.
const VERSION: u8 = 22;
const CHECK_SYMBOLS: usize = 4;
const SHORT_SEED: usize = SHORT_SEED_BITS as usize / 5;
const LONG_SEED: usize = 13;
/// Reed-Solomon over GF(32) guards no more symbols than this.
const LONGEST: usize = 31;
/// Version, kind of game, a puzzle's grade, a short seed and the check.
const SHORTEST: usize = 2 + 1 + SHORT_SEED + CHECK_SYMBOLS;

// The second symbol says what kind of game the code holds.
const CARDS: u8 = 2;
/// Card Match with pictures, or as a race.
const OTHER_CARDS: u8 = 3;
const PUZZLE: u8 = 6;
const BOARD_KINDS: [BoardKind; 4] = [
    BoardKind { symbol: 0, strict: false, colours: 2..9 },
    BoardKind { symbol: 4, strict: true, colours: 2..9 },
    BoardKind { symbol: 7, strict: false, colours: 9..11 },
    BoardKind { symbol: 9, strict: true, colours: 9..11 },
];
/// For each kind, the symbols between it and the seed.
const RULE_SYMBOLS: [usize; 11] = [3, 6, 4, 5, 3, 6, 1, 3, 6, 3, 6];

/// A kind of Mastermind game. The next symbol stands for a series of such games.
struct BoardKind {
    symbol: u8,
    strict: bool,
    colours: Range<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameCodeError {
    #[error("this game code is mistyped or incomplete: compare it with the original")]
    Mistyped,
    #[error("this game code is from a newer version: update Pegs & Pairs to play it")]
    Newer,
}

/// A level, or a game with others, is shared as the same cards played alone. Sums and own decks have no code.
pub fn encode(deal: Deal) -> Option<String> {
    let mut symbols = vec![VERSION];
    let mut put = |number: u64, count: usize| {
        symbols.extend((0..count).rev().map(|place| (number >> (5 * place)) as u8 & 31));
    };
    match deal.choice {
        Choice::Mastermind(MastermindChoice { rules, length }) => {
            let series = u64::from(deal.skip) * 100 + u64::from(length.get());
            let kind = BOARD_KINDS.iter().find(|kind| {
                kind.strict == rules.is_strict() && kind.colours.contains(&rules.colours())
            })?;
            put(u64::from(kind.symbol) + u64::from(series != 1), 1);
            put(board_number(rules.setup(), kind), 3);
            if series != 1 {
                put(series, 3);
            }
        }
        Choice::CardMatch(choice) => {
            let style = choice.faces as u64 + 4 * u64::from(choice.mode.is_shared_as_race());
            put((if style == 0 { CARDS } else { OTHER_CARDS }).into(), 1);
            put(grid_number(choice)?, 4);
            if style != 0 {
                put(style, 1);
            }
        }
        Choice::Puzzle(grade) => {
            put(PUZZLE.into(), 1);
            put(grade as u64, 1);
        }
    }
    put(deal.seed, if deal.seed >> SHORT_SEED_BITS == 0 { SHORT_SEED } else { LONG_SEED });
    Some(sealed(symbols))
}

/// Symbols from 0 to 31, written out with their check symbols.
pub fn sealed(mut symbols: Vec<u8>) -> String {
    symbols.extend(check_symbols(&symbols));
    let text = |group: &[u8]| group.iter().map(|&s| char::from(SYMBOLS[usize::from(s)])).collect();
    symbols.chunks(6).map(text).collect::<Vec<String>>().join("-")
}

/// Reads a code, or the first code in a message. Letter case, spaces and dashes do not matter,
/// nor do O for 0 and I or L for 1.
pub fn decode(text: &str) -> Result<Deal, GameCodeError> {
    let mut fault = GameCodeError::Mistyped;
    for candidate in std::iter::once(text).chain(search::candidates(text, SHORTEST..=LONGEST)) {
        match decode_exactly(candidate) {
            Ok(deal) => return Ok(deal),
            Err(GameCodeError::Newer) => fault = GameCodeError::Newer,
            Err(GameCodeError::Mistyped) => {}
        }
    }
    Err(fault)
}

/// Reads a text that holds nothing but a code.
fn decode_exactly(text: &str) -> Result<Deal, GameCodeError> {
    let typed = text.chars().filter(|&c| !search::is_spacing(c)).take(LONGEST + 1);
    let symbols: Vec<u8> = typed.map(symbol).collect::<Option<_>>().unwrap_or_default();
    let (body, check) = symbols.split_last_chunk().ok_or(GameCodeError::Mistyped)?;
    if symbols.len() > LONGEST || check_symbols(body) != *check {
        return Err(GameCodeError::Mistyped);
    }
    match body {
        [VERSION, mode, rest @ ..] if usize::from(*mode) < RULE_SYMBOLS.len() => deal(*mode, rest),
        [VERSION..=31, _, ..] => Err(GameCodeError::Newer),
        _ => Err(GameCodeError::Mistyped),
    }
}

fn symbol(typed: char) -> Option<u8> {
    let plain = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    SYMBOLS.iter().position(|&symbol| char::from(symbol) == plain).map(|symbol| symbol as u8)
}

fn deal(mode: u8, symbols: &[u8]) -> Result<Deal, GameCodeError> {
    let number = |symbols: &[u8]| {
        let number = symbols.iter().fold(0, |number, &symbol| number << 5 | u128::from(symbol));
        u64::try_from(number).map_err(|_| GameCodeError::Mistyped)
    };
    let rule_symbols = RULE_SYMBOLS[usize::from(mode)];
    // The two lengths are five apart, so a dropped or doubled symbol fits neither.
    if ![rule_symbols + SHORT_SEED, rule_symbols + LONG_SEED].contains(&symbols.len()) {
        return Err(GameCodeError::Mistyped);
    }
    let (rules, seed) = symbols.split_at(rule_symbols);
    let seed = number(seed)?;
    if mode == PUZZLE {
        let grade = Grade::ALL.get(usize::from(rules[0])).ok_or(GameCodeError::Newer)?;
        return Ok(Deal::new(Choice::Puzzle(*grade), seed));
    }
    if [CARDS, OTHER_CARDS].contains(&mode) {
        let style = usize::from(rules.get(4).copied().unwrap_or(0));
        let mode = *[Mode::Solo, Mode::Race].get(style / 4).ok_or(GameCodeError::Newer)?;
        let choice = CardMatchChoice {
            faces: Faces::ALL[style % 4],
            mode,
            ..grid_choice(number(&rules[..4])?)?
        };
        let deal = Deal::new(choice.into(), seed);
        return deal.cards(None).map(|_| deal).ok_or(GameCodeError::Mistyped);
    }
    let kind = BOARD_KINDS.iter().rfind(|kind| kind.symbol <= mode).ok_or(GameCodeError::Newer)?;
    let series = if mode > kind.symbol { number(&rules[3..])? } else { 1 };
    let rules = board_setup(number(&rules[..3])?, kind).check().ok();
    match (rules, SeriesLength::new((series % 100) as u8), u8::try_from(series / 100)) {
        (Some(rules), Some(length), Ok(skip)) => {
            Ok(Deal { choice: Choice::Mastermind(MastermindChoice { rules, length }), seed, skip })
        }
        _ => Err(GameCodeError::Mistyped),
    }
}

fn board_number(setup: Setup, kind: &BoardKind) -> u64 {
    let choices = u64::from(setup.scoring == Scoring::ExtraHard)
        + 2 * u64::from(setup.marking == Marking::ByPosition)
        + 4 * u64::from(!setup.repeats);
    let [holes, colours, rounds] =
        [setup.holes - 1, setup.colours - kind.colours.start, setup.rounds - 1].map(u64::from);
    ((holes * kind.colours.len() as u64 + colours) * 50 + rounds) * 8 + choices
}

fn board_setup(number: u64, kind: &BoardKind) -> Setup {
    let palettes = kind.colours.len() as u64;
    Setup {
        holes: (number / (8 * 50 * palettes)) as u8 + 1,
        colours: (number / (8 * 50) % palettes) as u8 + kind.colours.start,
        rounds: (number / 8 % 50) as u8 + 1,
        scoring: if number & 1 == 0 { Scoring::Classic } else { Scoring::ExtraHard },
        marking: if number & 2 == 0 { Marking::Counted } else { Marking::ByPosition },
        repeats: number & 4 == 0,
        strict: kind.strict,
    }
}

fn grid_number(CardMatchChoice { rules, deck, .. }: CardMatchChoice) -> Option<u64> {
    let deck = match deck {
        DeckChoice::Surprise => 0,
        DeckChoice::BuiltIn(built_in) => built_in as u64 + 1,
        DeckChoice::Sums(_) | DeckChoice::Own(_) => return None,
    };
    let [rows, columns] = [rules.grid().rows(), rules.grid().columns()].map(u64::from);
    Some(((deck * 7 + rows - 2) * 7 + columns - 2) * 1000 + u64::from(rules.tries().unwrap_or(0)))
}

fn grid_choice(number: u64) -> Result<CardMatchChoice, GameCodeError> {
    let deck = match (number / 49_000).checked_sub(1) {
        Some(deck) => {
            DeckChoice::BuiltIn(*BuiltInDeck::ALL.get(deck as usize).ok_or(GameCodeError::Newer)?)
        }
        None => DeckChoice::Surprise,
    };
    let tries = Some((number % 1000) as u16).filter(|&tries| tries > 0);
    Grid::new((number / 7000 % 7) as u8 + 2, (number / 1000 % 7) as u8 + 2)
        .and_then(|grid| card_match::Rules::new(grid).with_tries(tries))
        .map(|rules| CardMatchChoice { rules, deck, ..CardMatchChoice::default() })
        .map_err(|_| GameCodeError::Mistyped)
}

/// Reed-Solomon over GF(32), with roots α to α⁴: any four wrong symbols are noticed, which a
/// CRC of this size does not promise.
fn check_symbols(body: &[u8]) -> [u8; CHECK_SYMBOLS] {
    const GENERATOR: [u8; CHECK_SYMBOLS] = [30, 6, 9, 17];
    body.iter().fold([0; CHECK_SYMBOLS], |rest, symbol| {
        let lead = symbol ^ rest[0];
        std::array::from_fn(|i| rest.get(i + 1).unwrap_or(&0) ^ multiply(lead, GENERATOR[i]))
    })
}

/// The product in GF(32): of two polynomials, modulo x⁵ + x² + 1.
fn multiply(a: u8, b: u8) -> u8 {
    (0..5).rev().fold(0, |product, bit| {
        let doubled = product << 1 ^ if product & 16 == 0 { 0 } else { 0b10_0101 };
        doubled ^ if b >> bit & 1 == 1 { a } else { 0 }
    })
}

#[cfg(test)]
mod tests;
