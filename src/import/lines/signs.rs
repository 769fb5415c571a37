//! Separators that people type. The same signs are found within words, so not each one splits.

use std::{borrow::Cow, ops::Range};

use super::markdown::without_bullet;
use crate::{import::table::RowKind, script::Script};

const DASHES: [char; 6] = ['-', '‐', '–', '—', '―', '−'];

/// Whether programs write tables with it.
pub fn is_for_grids(sign: &str) -> bool {
    ["\t", ";", ",", "|"].contains(&sign)
}

pub fn is_typed(sign: &str) -> bool {
    ["-", ":", "=", " ", "  "].contains(&sign)
}

/// At most `most` cells: the last holds the rest of the line.
pub fn split<'a>(line: &'a str, sign: &str, most: usize) -> Vec<&'a str> {
    let text = without_bullet(line).unwrap_or(line).trim_start();
    let offset = line.len() - text.len();
    let mut cells = Vec::new();
    let mut start = 0;
    for place in places(text, sign).into_iter().take(most.saturating_sub(1)) {
        cells.push(&line[start..offset + place.start]);
        start = offset + place.end;
    }
    cells.push(&line[start..]);
    cells
}

/// People who type a list may change their sign from line to line.
pub fn split_at_any(line: &str) -> Vec<&str> {
    let signs = [("=", "="), (": ", ":"), (" - ", "-"), ("–", "-")];
    let text = without_bullet(line).unwrap_or(line);
    let found = signs.into_iter().find(|(written, _)| text.contains(written));
    found.map_or_else(|| vec![line], |(_, sign)| split(line, sign, 2))
}

/// For a row with more cells than the usual `width`: its cells with the extra separators put back.
/// `None` if they are further columns.
pub fn mend<'a>(
    line: &'a str,
    cells: &[Cow<'a, str>],
    sign: &str,
    width: usize,
) -> Option<(Vec<Cow<'a, str>>, RowKind)> {
    if is_typed(sign) && width == 2 {
        return Some((
            split(line, sign, width).into_iter().map(Cow::from).collect(),
            RowKind::Plain,
        ));
    }
    if sign != "," || cells[width..].iter().all(|cell| cell.trim().is_empty()) {
        return None;
    }
    // A comma within a cell has a space after it: Washington, D.C.,USA
    let joined = cells.chunk_by(|_, next| next.starts_with(' ')).map(|parts| parts.join(","));
    let joined: Vec<Cow<str>> = joined.map(Cow::from).collect();
    if joined.len() == width {
        return Some((joined, RowKind::Plain));
    }
    match width {
        1 => None,
        2 => Some((vec![cells[0].clone(), cells[1..].join(",").into()], RowKind::Unclear)),
        _ => Some((cells.to_vec(), RowKind::Overfull)),
    }
}

fn places(text: &str, sign: &str) -> Vec<Range<usize>> {
    let around = |run: &Range<usize>| {
        [text[..run.start].chars().next_back(), text[run.end..].chars().next()]
    };
    match sign {
        "-" => dashes(text),
        ":" => {
            let is_time = |run: &_| around(run).iter().all(|c| c.is_some_and(char::is_numeric));
            let mut colons = runs(text, |c| c == ':' || c == '：');
            colons.retain(|run| !is_time(run) && !text[run.end..].starts_with("//"));
            colons
        }
        "=" => {
            // `=>` is one sign.
            let end = |run: &Range<usize>| run.end + usize::from(text[run.end..].starts_with("> "));
            runs(text, |c| c == '=').iter().map(|run| run.start..end(run)).collect()
        }
        "  " => {
            let mut gaps = runs(text.trim_end(), char::is_whitespace);
            gaps.retain(|gap| {
                gap.len() > 1 && &text[gap.clone()] != "\u{A0}" || &text[gap.clone()] == "\t"
            });
            gaps
        }
        _ => space(text.trim_end()).into_iter().collect(),
    }
}

/// The dashes that stand most clearly apart from the words. A lone hyphen is the last resort.
fn dashes(text: &str) -> Vec<Range<usize>> {
    let clearness = |run: &Range<usize>| {
        let space_before = text[..run.start].ends_with(char::is_whitespace);
        let space_after = text[run.end..].starts_with(char::is_whitespace) || run.end == text.len();
        match (space_before, space_after) {
            (true, true) => 4,
            _ if &text[run.clone()] != "-" => 3,
            (false, true) => 2,
            (true, false) => 1,
            (false, false) => 0,
        }
    };
    let mut dashes = runs(text, |c| DASHES.contains(&c));
    dashes.retain(|run| run.start > 0 && !text[run.end..].starts_with('>'));
    let clearest = dashes.iter().map(clearness).max();
    dashes.retain(|run| Some(clearness(run)) == clearest);
    if clearest == Some(0) && dashes.len() > 1 {
        // Between two scripts, or nowhere: mother-in-law-тёща
        let script = Script::of(&text[..dashes[0].start]);
        let change = dashes.into_iter().find(|run| first_script(&text[run.end..]) != script);
        return change.into_iter().collect();
    }
    dashes
}

/// The space before the first word in another script, or else the first space.
fn space(text: &str) -> Option<Range<usize>> {
    let gaps = runs(text, char::is_whitespace);
    let script = Script::of(&text[..gaps.first()?.start]);
    let next_word = |gap: &Range<usize>| text[gap.end..].split(char::is_whitespace).next();
    let changes = |gap: &&Range<usize>| {
        next_word(gap).and_then(Script::of).is_some_and(|next| Some(next) != script)
    };
    gaps.iter().find(changes).or(gaps.first()).cloned()
}

fn first_script(text: &str) -> Option<Script> {
    text.chars().next().and_then(Script::of_letter)
}

/// Each stretch of such characters.
fn runs(text: &str, belongs: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, found) in text.match_indices(belongs) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += found.len(),
            _ => runs.push(at..at + found.len()),
        }
    }
    runs
}
