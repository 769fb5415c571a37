//! Whether a changed pair is the same pair, and keeps its progress, or a new one.
//!
//! In doubt it is new. That costs one more sitting, where a wrong guess would call a word known that
//! the player has never seen.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    BySide, Deck, Pair, PairKey, Side,
    likeness::{Likeness, folded, likeness},
};

/// So many of the old pairs that share a word with a new one are tried.
const MOST_CANDIDATES: usize = 20;

impl Pair {
    /// Gives this pair the key of `old` if it only corrects that pair.
    #[must_use]
    pub fn after(self, old: &Self, old_deck: &Deck) -> Self {
        let is_shared = |word: &str| {
            old_deck
                .pairs
                .iter()
                .filter(|pair| pair.words().both().contains(&word))
                .nth(1)
                .is_some()
        };
        match correction(old, &self, is_shared) {
            Some(first_was) => self.inheriting(old, first_was),
            None => self.with_own_key(),
        }
    }

    fn inheriting(self, old: &Self, first_was: Side) -> Self {
        Self { key: old.key, is_turned: old.lasting_side(first_was) == Side::Second, ..self }
    }
}

/// If `new` corrects `old`: the side of `old` that is now the first. One word must have stayed, and
/// be no word that many pairs have, such as `der`. Only slips in long words need no such anchor.
fn correction(old: &Pair, new: &Pair, is_shared: impl Fn(&str) -> bool) -> Option<Side> {
    if old.shows_picture_alone() || new.shows_picture_alone() {
        let word = likeness(old.word(Side::First), new.word(Side::First));
        let is_same_photo =
            old.picture == new.picture && old.shows_picture_alone() == new.shows_picture_alone();
        return (is_same_photo && word <= Likeness::Near).then_some(Side::First);
    }
    let likenesses = |first_was: Side| {
        let olds = [old.word(first_was), old.word(first_was.other())];
        let [first, second] = [0, 1].map(|side| likeness(olds[side], new.words().both()[side]));
        (first.max(second), first.min(second), olds[usize::from(second < first)])
    };
    let is_correction = |&first_was: &Side| match likenesses(first_was) {
        (Likeness::Same | Likeness::Slip, ..) => true,
        (Likeness::Near, Likeness::Same, anchor) => !is_shared(anchor),
        _ => false,
    };
    Side::BOTH.into_iter().find(is_correction)
}

impl Deck {
    /// Puts a list in the place of another. It keeps what the player has given that one: the
    /// name, the languages, and the progress of each pair that is the same or corrected. A list with no
    /// readings or notes keeps those that were typed.
    #[must_use]
    pub fn in_place_of(mut self, old: &Self) -> Self {
        let found = Kinship::between(old, &self);
        let kept = found.same.len() + found.corrected.len();
        // Where most words have new partners, the list is in another language, and a partner that
        // looks like the old one is no correction: Tiger and tigre.
        let is_translated = BySide::from_fn(|side| {
            found.new_partners[side] > 0 && found.new_partners[side] >= kept
        });
        let corrected = found.corrected.iter().filter(|_| !is_translated.both().contains(&true));
        let keeps_extras = old.file().is_none() && !self.has_extras();
        let mut crosswise = 0;
        for &(place, pair, first_was) in found.same.iter().chain(corrected) {
            let mut heir = Pair::clone(&self.pairs[place]).inheriting(pair, first_was);
            if keeps_extras {
                (heir.reading, heir.note) = (pair.reading.clone(), pair.note.clone());
            }
            self.pairs[place] = heir.into();
            crosswise += usize::from(first_was == Side::Second);
        }
        self.separate_keys();
        for side in Side::BOTH.into_iter().filter(|&side| !is_translated[side]) {
            let was = if 2 * crosswise > kept { side.other() } else { side };
            self.languages[side] = self.languages[side].or(old.languages[was]);
        }
        let pictures: HashSet<_> = self.pictures().collect();
        let former = old.pictures().chain(&old.former_pictures).filter(|id| !pictures.contains(id));
        Self { name: old.name.clone(), former_pictures: former.cloned().collect(), ..self }
    }
}

/// A new pair's place, its old pair, and the side of that which is now the first.
type Heir<'a> = (usize, &'a Pair, Side);

#[derive(Default)]
struct Kinship<'a> {
    same: Vec<Heir<'a>>,
    corrected: Vec<Heir<'a>>,
    /// How many of the old words have a wholly new partner on this side.
    new_partners: BySide<usize>,
}

impl<'a> Kinship<'a> {
    fn between(old: &'a Deck, new: &Deck) -> Self {
        let mut found = Self::default();
        let mut lost: HashMap<PairKey, &Pair> =
            old.pairs.iter().rev().map(|pair| (pair.key_of_words(), &**pair)).collect();
        let mut unknown: Vec<(usize, &Arc<Pair>)> = Vec::new();
        for (place, pair) in new.pairs.iter().enumerate() {
            match lost.remove(&pair.key_of_words()) {
                Some(same) if same.words() == pair.words() => {
                    found.same.push((place, same, Side::First))
                }
                Some(same) => found.same.push((place, same, Side::Second)),
                None => unknown.push((place, pair)),
            }
        }
        if lost.is_empty() || unknown.is_empty() {
            return found;
        }

        let anchors = |pair: &Pair| -> HashSet<String> {
            pair.words().both().into_iter().chain(pair.picture_name()).map(folded).collect()
        };
        let mut uses: HashMap<String, usize> = HashMap::new();
        let mut lost_with: HashMap<String, Vec<&Pair>> = HashMap::new();
        for pair in &old.pairs {
            for anchor in anchors(pair) {
                *uses.entry(anchor.clone()).or_default() += 1;
                if lost.contains_key(&pair.key_of_words()) {
                    lost_with.entry(anchor).or_default().push(pair);
                }
            }
        }
        let is_shared = |word: &str| uses.get(&folded(word)) > Some(&1);
        let mut taken = HashSet::new();
        for (place, pair) in unknown {
            let with = |word: &str| {
                lost_with.get(&folded(word)).into_iter().flatten().take(MOST_CANDIDATES)
            };
            let candidates =
                pair.words().both().into_iter().chain(pair.picture_name()).flat_map(with);
            let mut free = candidates.filter(|old| !taken.contains(&old.key));
            if let Some(heir) =
                free.find_map(|&old| Some((place, old, correction(old, pair, is_shared)?)))
            {
                taken.insert(heir.1.key);
                found.corrected.push(heir);
                continue;
            }
            for side in Side::BOTH {
                let word = pair.word(side.other());
                found.new_partners[side] +=
                    usize::from(with(word).next().is_some() && !is_shared(word));
            }
        }
        found
    }
}
