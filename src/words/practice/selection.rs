//! Which pairs a sitting has, and which may lie on the table together.

use std::sync::Arc;

use jiff::civil::Date;

use super::Learnt;
use crate::words::Pair;

pub const IN_A_ROUND: usize = 5;
const IN_A_SITTING: usize = 20;
/// Pairs that share a word need a round each.
const MOST_THAT_CLASH: usize = IN_A_SITTING / IN_A_ROUND;

/// All that a pair's cards can be taken to say: `to start / to begin` says `to begin` too.
#[derive(Clone, Debug)]
pub struct Meanings(Vec<String>);

impl Meanings {
    pub fn of(pair: &Pair) -> Self {
        let mut meanings = Vec::new();
        for text in pair.words().both().map(str::to_lowercase) {
            // The parts of a fraction or a sentence are no meanings, nor are endings such as `-en`.
            let is_list = !text.contains(char::is_numeric) && !text.ends_with(['.', '?', '!']);
            let words = text
                .split('(')
                .next()
                .unwrap_or_default()
                .split([',', ';', '/', '、'])
                .map(str::trim);
            meanings.extend(
                words
                    .filter(|word| is_list && word.starts_with(char::is_alphabetic))
                    .map(String::from),
            );
            meanings.push(text);
        }
        Self(meanings)
    }

    /// Whether a card of one could be taken for the partner of a card of the other.
    pub fn clash(&self, other: &Self) -> bool {
        self.0.iter().any(|meaning| other.0.contains(meaning))
    }
}

/// Whether it has two pairs that can be told apart.
pub fn can_be_practised(pairs: &[Arc<Pair>]) -> bool {
    !choose(pairs, &Learnt::new(), Date::MIN).is_empty()
}

/// Those that are due, the longest due first, and then new ones in the deck's order. If they are too
/// few, those that are not known or will be due next. Each can lie beside at least one other.
pub fn choose<'a>(
    pairs: &'a [Arc<Pair>],
    learnt: &Learnt,
    today: Date,
) -> Vec<(&'a Arc<Pair>, Meanings)> {
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    enum Urge {
        Due(Date),
        New,
        Early { is_known: bool, due: Date },
    }
    let urge = |pair: &Pair| match learnt.get(pair.key).map(|memory| (memory.due(today), memory)) {
        None => Urge::New,
        Some((due, _)) if due <= today => Urge::Due(due),
        Some((due, memory)) => Urge::Early { is_known: memory.is_known(), due },
    };
    let mut ranked: Vec<(Urge, &Arc<Pair>)> = pairs.iter().map(|pair| (urge(pair), pair)).collect();
    ranked.sort_by_key(|(urge, _)| *urge);
    let count = match ranked.iter().take_while(|(urge, _)| *urge <= Urge::New).count() {
        0 => IN_A_SITTING,
        wanted => wanted.clamp(IN_A_ROUND, IN_A_SITTING),
    };

    let clashes = |own: &Meanings, among: &[(&Arc<Pair>, Meanings)]| {
        among.iter().filter(|(_, other)| own.clash(other)).count()
    };
    let mut chosen = Vec::new();
    for (_, pair) in ranked {
        if chosen.len() == count {
            break;
        }
        let meanings = Meanings::of(pair);
        if clashes(&meanings, &chosen) < MOST_THAT_CLASH {
            chosen.push((pair, meanings));
        }
    }
    chosen.iter().filter(|(_, own)| clashes(own, &chosen) < chosen.len()).cloned().collect()
}
