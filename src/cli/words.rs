//! `stats --words`: what each profile has practised.

use std::{
    cmp::Reverse,
    collections::HashMap,
    io::{self, Write},
};

use jiff::civil::Date;
use serde::Serialize;

use super::{
    printable,
    spreadsheet::{as_text, print_csv},
};
use crate::{
    player::Profile,
    practice::{Memory, Pair},
    store::OwnDeck,
};

/// Scripts depend on these names, as on those of a pair; add new ones at the end.
#[derive(Serialize)]
pub struct PractisedDeck {
    profile: String,
    deck: String,
    /// Of a deck that is not in the library, only those that were practised.
    pairs: usize,
    known: usize,
    due: usize,
    /// Those that were practised, the hardest first.
    words: Vec<PractisedPair>,
}

#[derive(Serialize)]
struct PractisedPair {
    first: String,
    second: String,
    known: bool,
    hard: bool,
    reviews: usize,
    misses: usize,
    due: Date,
}

const HEADING: [&str; 9] =
    ["profile", "deck", "first", "second", "known", "hard", "reviews", "misses", "due"];

/// The decks of the library by their words as they are now, and then the others that were practised.
pub fn practised(profile: &Profile, library: &[&OwnDeck], today: Date) -> Vec<PractisedDeck> {
    let deck = |name: &str, pairs: usize, memories: Vec<(&[String; 2], &Memory)>| {
        let mut words: Vec<PractisedPair> = memories.into_iter().map(practised_pair).collect();
        words.sort_by_key(|pair| Reverse((pair.hard, pair.misses)));
        PractisedDeck {
            profile: profile.name.to_string(),
            deck: name.into(),
            pairs,
            known: words.iter().filter(|pair| pair.known).count(),
            due: words.iter().filter(|pair| pair.due <= today).count(),
            words,
        }
    };
    let mut elsewhere: HashMap<_, &Memory> = profile.learnt.iter().collect();
    let mut decks = Vec::new();
    for own in library {
        let remembered = |pair: &'_ Pair| profile.learnt.get(pair.key);
        let memories = own.pairs.iter().filter_map(|pair| Some((&pair.words, remembered(pair)?)));
        decks.push(deck(&own.name, own.pairs.len(), memories.collect()));
        for pair in own.pairs.iter() {
            elsewhere.remove(&pair.key);
        }
    }
    // A pair that was deleted from its deck is not listed.
    let mut elsewhere: Vec<&Memory> = elsewhere
        .into_values()
        .filter(|memory| library.iter().all(|own| own.name != memory.deck))
        .collect();
    elsewhere.sort_by_key(|memory| (&memory.deck, &memory.words));
    for memories in elsewhere.chunk_by(|one, next| one.deck == next.deck) {
        let pairs = memories.iter().map(|memory| (&memory.words, *memory)).collect();
        decks.push(deck(&memories[0].deck, memories.len(), pairs));
    }
    decks.retain(|deck| !deck.words.is_empty());
    decks
}

fn practised_pair(([first, second], memory): (&[String; 2], &Memory)) -> PractisedPair {
    PractisedPair {
        first: first.clone(),
        second: second.clone(),
        known: memory.is_known(),
        hard: memory.is_hard(),
        reviews: memory.reviews().len(),
        misses: memory.misses(),
        due: memory.due(),
    }
}

pub fn print_table(out: &mut impl Write, decks: &[PractisedDeck]) -> io::Result<()> {
    if decks.is_empty() {
        return writeln!(out, "No words have been practised yet.");
    }
    for PractisedDeck { profile, deck, pairs, known, due, words } in decks {
        writeln!(out, "{profile}: {}", printable(deck))?;
        writeln!(out, "  {known} of {pairs} known, {} practised, {due} due", words.len())?;
        for pair in words.iter().filter(|pair| pair.hard) {
            let missed = format!("{} of {}", pair.misses, pair.reviews);
            let words = printable(format!("{} | {}", pair.first, pair.second));
            writeln!(out, "  missed {missed:>8} first tries  {words}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn print_rows(out: &mut impl Write, decks: &[PractisedDeck]) -> io::Result<()> {
    let rows = decks.iter().flat_map(|deck| {
        deck.words.iter().map(|pair| {
            let texts =
                [&deck.profile, &deck.deck, &pair.first, &pair.second].map(|text| as_text(text));
            (texts, pair.known, pair.hard, pair.reviews, pair.misses, pair.due)
        })
    });
    print_csv(out, &HEADING.join(","), rows)
}
