//! `stats --words`: what each profile has practised.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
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
    words::{
        Bilingual, DeckId, Library, Pair, PairKey, Side,
        practice::{DeckLabel, Learnt, Memory, Stage, Study},
    },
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
    /// These say whether it is known with the first word in sight, and with the second.
    known_from_first: bool,
    known_from_second: bool,
}

const HEADING: [&str; 11] = [
    "profile",
    "deck",
    "first",
    "second",
    "known",
    "hard",
    "reviews",
    "misses",
    "due",
    "known_from_first",
    "known_from_second",
];

/// The decks of the library by their words as they are now, and then the others that were practised.
pub fn practised(
    profile: &Profile,
    learnt: &Learnt,
    library: &Library,
    today: Date,
) -> Vec<PractisedDeck> {
    let deck = |name: &str, id: Option<DeckId>, pairs: &[&Pair]| {
        let study =
            Study { plan: id.map(|id| profile.plan(id)).unwrap_or_default(), learnt, today };
        let mut words: Vec<PractisedPair> =
            pairs.iter().filter_map(|pair| practised_pair(pair, &study)).collect();
        words.sort_by_key(|pair| Reverse((pair.hard, pair.misses)));
        PractisedDeck {
            profile: profile.name.to_string(),
            deck: name.into(),
            pairs: pairs.len(),
            known: words.iter().filter(|pair| pair.known).count(),
            due: words.iter().filter(|pair| pair.due <= today).count(),
            words,
        }
    };
    let built_in = Bilingual::practised(learnt).map(|choice| (choice.id(), choice.deck()));
    let listed: Vec<_> = library.by_name().into_iter().chain(built_in).collect();
    let (mut decks, mut in_library) = (Vec::new(), HashSet::new());
    for &(id, own) in &listed {
        decks.push(deck(
            &own.name,
            Some(id),
            &own.finished().map(|(_, pair)| &**pair).collect::<Vec<_>>(),
        ));
        in_library.extend(own.pairs.iter().map(|pair| pair.key));
    }
    let mut by_name: BTreeMap<&str, Vec<(PairKey, &Memory)>> = BTreeMap::new();
    for (key, memory) in learnt.iter() {
        let DeckLabel { name, id } = &memory.deck;
        // A pair that was deleted from its deck is not listed, nor is a photo that is gone.
        if listed.iter().all(|(own, deck)| Some(*own) != *id && deck.name != *name)
            && !memory.words.first.is_empty()
        {
            by_name.entry(name).or_default().push((key, memory));
        }
    }
    for (name, all) in by_name {
        let mut elsewhere: Vec<_> = all
            .iter()
            .filter(|(key, _)| !in_library.contains(key))
            .map(|&(key, memory)| Pair {
                key,
                ..Pair { sides: memory.words.clone(), ..Pair::default() }.with_own_key()
            })
            .collect();
        // If most of its pairs are in the library, this is the old name of a deck there.
        if 2 * elsewhere.len() > all.len() {
            elsewhere.sort_by_key(|pair| pair.sides.clone().both());
            decks.push(deck(name, all[0].1.deck.id, &elsewhere.iter().collect::<Vec<_>>()));
        }
    }
    decks.retain(|deck| !deck.words.is_empty());
    decks
}

/// `None` for a new pair.
fn practised_pair(pair: &Pair, study: &Study) -> Option<PractisedPair> {
    let memory = study.learnt.get(pair.key)?;
    let is_known_from = |side| memory.stage(pair.lasting_side(side), study.today) == Stage::Known;
    Some(PractisedPair {
        first: pair.word(Side::First).into(),
        second: pair.word(Side::Second).into(),
        known: study.stage(pair) == Stage::Known,
        hard: study.is_hard(pair),
        reviews: memory.counted().count(),
        misses: memory.misses(),
        due: study.due(pair)?,
        known_from_first: is_known_from(Side::First),
        known_from_second: is_known_from(Side::Second),
    })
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
            (
                texts,
                pair.known,
                pair.hard,
                pair.reviews,
                pair.misses,
                pair.due,
                pair.known_from_first,
                pair.known_from_second,
            )
        })
    });
    print_csv(out, &HEADING.join(","), rows)
}
