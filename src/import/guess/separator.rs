//! What stands between the two sides of a pair.

use super::{commonest, share};
use crate::import::{
    Separator,
    lines::{Lines, SAMPLE_ROWS},
    question::Guess,
    table::{Row, RowKind},
};
use crate::{script::Script, words::MOST_ON_A_CARD};

/// Each with how far it is trusted: the less, the more often it is part of a word or a sentence.
const SIGNS: [(&str, f32); 19] = [
    ("\t", 1.5),
    ("|", 1.2),
    ("->", 1.2),
    ("→", 1.2),
    (";", 1.15),
    (",", 1.05),
    ("=", 1.02),
    ("-", 1.0),
    (":", 0.95),
    ("  ", 0.8),
    ("@", 0.7),
    ("#", 0.7),
    ("~", 0.7),
    ("\\", 0.7),
    ("，", 0.6),
    (" / ", 0.6),
    ("/", 0.4),
    ("_", 0.4),
    (" ", 0.3),
];
const OWN_SIGN: f32 = 1.3;
/// A sign that scores less is taken to be within single words.
const SINGLE_WORDS: f32 = 0.36;
/// A way that scores this share of the best one is asked about.
const CLOSE: f32 = 0.8;
const MOST_RIVALS: usize = 3;
const SAMPLE_BYTES: usize = 256 << 10;

struct Way {
    separator: Separator,
    score: f32,
    rows: Vec<Row>,
}

pub fn separator(lines: &Lines) -> Guess<Separator> {
    if let Some(named) = lines.named_separator() {
        return Guess::sure(named);
    }
    let lines = &lines.start(SAMPLE_BYTES);
    let present = SIGNS.iter().filter(|(sign, _)| lines.may_have(sign));
    let signs = own_sign(lines).map(|sign| (sign, OWN_SIGN)).into_iter().chain(present.copied());
    let mut ways: Vec<Way> = signs.map(|(sign, trust)| way(lines, sign, trust)).collect();
    let rows = lines.table(&Separator::None, true, SAMPLE_ROWS).rows;
    ways.push(Way { separator: Separator::Newline, score: on_two_lines(&rows), rows: Vec::new() });
    ways.push(Way { separator: Separator::None, score: SINGLE_WORDS, rows });
    ways.sort_by(|one, other| other.score.total_cmp(&one.score));

    let best = &ways[0];
    let is_close = |way: &&Way| {
        way.score >= CLOSE * best.score
            // Some of the lines may be pairs, and the others not finished.
            || best.separator == Separator::None && way.score >= SINGLE_WORDS / 2.0
            || way.separator == Separator::None && may_be_single_words(best)
    };
    let rivals = ways[1..].iter().filter(is_close).filter(|way| way.rows != best.rows);
    let rivals = rivals.take(MOST_RIVALS).map(|way| way.separator.clone()).collect();
    Guess { best: best.separator.clone(), rivals }
}

/// Quizlet lets people choose any separator, such as `::` or `///`.
fn own_sign<'a>(lines: &Lines<'a>) -> Option<&'a str> {
    let first_run = |line: &'a str| {
        let mut runs = line.split(|c| !"/\\|:;=<>~@#$%^&+".contains(c)).skip(1);
        runs.find(|run| run.len() > 1 && !["://", "</", "><"].contains(run))
    };
    let sample = lines.sample();
    let (sign, count) = commonest(sample.iter().copied().filter_map(first_run))?;
    // `dog;;Hund` has an empty column.
    (count * 2 > sample.len() && !sign.contains(";;") && !sign.contains("||")).then_some(sign)
}

fn way(lines: &Lines, sign: &str, trust: f32) -> Way {
    let separator = Separator::text(sign);
    let rows = lines.table(&separator, true, SAMPLE_ROWS).rows;
    let counted: Vec<&Row> = rows.iter().filter(|row| row.is_content() && !is_prose(row)).collect();
    let split: Vec<&Row> = counted.iter().copied().filter(|row| row.filled() > 1).collect();
    let regular = commonest(split.iter().map(|row| row.filled())).map_or(0, |(_, count)| count);
    let regular = regular as f32 / split.len().max(1) as f32;
    let whole = share(&split, |row| row.cells().all(|(_, cell)| is_whole(cell)));
    let is_markdown_table = rows.iter().any(|row| row.kind == RowKind::Heading);
    let mut splits = share(&counted, |row| row.filled() > 1);
    if is_markdown_table {
        splits = splits.max(0.8);
    } else if is_column_of_a_table(lines, sign) {
        splits = splits.max(0.6);
    } else if split.len() < 2 {
        splits = splits.min(0.3);
    }
    let trust = trust * habit(lines, sign, &split);
    let score = trust * splits * (0.75 + 0.25 * regular) * (0.5 + 0.5 * whole);
    Way { separator, score, rows }
}

/// A table whose other columns are mostly empty still has the sign at an end of each line.
fn is_column_of_a_table(lines: &Lines, sign: &str) -> bool {
    let is_at_an_end = |line: &&str| line.starts_with(sign) || line.ends_with(sign);
    let sample = lines.sample();
    ["\t", ",", ";"].contains(&sign) && sample.len() > 1 && share(&sample, is_at_an_end) > 0.5
}

/// How much more or less the sign is to be trusted, by the way that this text writes it.
fn habit(lines: &Lines, sign: &str, split: &[&Row]) -> f32 {
    let mut texts = lines.sample();
    texts.retain(|line| line.contains(sign) || sign == "-" && line.contains(['–', '—']));
    let changes_script = |row: &&Row| {
        let mut scripts = row.cells().filter_map(|(_, cell)| Script::of(cell));
        scripts.next().is_some_and(|first| scripts.any(|other| other != first))
    };
    let between_scripts = share(split, changes_script) > 0.8;
    match sign {
        // In prose a space follows.
        "," | ";" => {
            let is_tight = |line: &&str| line.split(sign).skip(1).any(|s| !s.starts_with(' '));
            0.7 + 0.3 * share(&texts, is_tight)
        }
        "-" => {
            let is_hyphen = |line: &&str| {
                !line.contains(['–', '—']) && !line.contains(" -") && !line.contains("- ")
            };
            1.0 - share(&texts, is_hyphen) * if between_scripts { 0.2 } else { 0.68 }
        }
        " " | "/" if between_scripts => 2.0,
        // Two words on every line may be a pair, or a name.
        " " => share(split, |row| row.cells().all(|(_, cell)| !cell.contains(' '))).powi(4),
        _ => 1.0,
    }
}

/// A sentence or a title among the pairs says nothing about their separator.
fn is_prose(row: &Row) -> bool {
    let text = row.text();
    row.filled() == 1
        && (text.len() > MOST_ON_A_CARD || text.split(' ').count() > 7 || text.ends_with(':'))
}

/// A wrong separator cuts through brackets and quotations, or leaves the right one behind.
fn is_whole(cell: &str) -> bool {
    let count = |c: char| cell.matches(c).count();
    count('(') == count(')')
        && count('[') == count(']')
        && count('"') % 2 == 0
        && !cell.ends_with([',', ';', '=', '|'])
        && !cell.starts_with(['=', '|', '–', '—'])
}

/// The score of reading every two lines as a pair.
fn on_two_lines(rows: &[Row]) -> f32 {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.is_content()).collect();
    if rows.len() < 4 {
        return 0.0;
    }
    let blocks: Vec<&[&Row]> = rows.chunk_by(|one, next| next.line == one.line + 1).collect();
    if blocks.len() > 1 && share(&blocks, |block| block.len() == 2) > 0.7 {
        return 0.75;
    }
    let texts: Vec<String> = rows.iter().map(|row| row.text()).collect();
    let (pairs, _) = texts.as_chunks::<2>();
    let is_capital = |text: &str| text.starts_with(char::is_uppercase);
    let [odd, even] = [0, 1].map(|side| share(pairs, |pair| !pair[side].is_ascii()));
    let one_side_has_accents = pairs.len() >= 10 && odd.max(even) > 0.15 + 4.0 * odd.min(even);
    if one_side_has_accents
        || share(pairs, |[one, other]| Script::of(one) != Script::of(other)) > 0.8
    {
        0.75
    } else if share(pairs, |[one, other]| !is_capital(one) && is_capital(other)) > 0.7 {
        SINGLE_WORDS * CLOSE
    } else {
        0.0
    }
}

/// `7x8=56` may be a card too, and so may `ice cream`.
fn may_be_single_words(way: &Way) -> bool {
    let has_digit = |row: &Row| row.get(0).is_some_and(|cell| cell.contains(char::is_numeric));
    match &way.separator {
        Separator::Text(sign) if sign == "=" => share(&way.rows, has_digit) > 0.5,
        Separator::Text(sign) => sign == " ",
        Separator::Newline => true,
        Separator::None => false,
    }
}
