//! A solo game beside perfect recall.

use super::{Game, memory::Mind};

/// A try that missed, and that perfect recall would not have made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    /// Which try it was, counted from 1.
    pub number: u32,
    pub first: usize,
    pub second: usize,
    pub lapse: Lapse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    /// The partner of the first card had been shown, on this card.
    Partner(usize),
    /// This card had been shown, and could tell nothing new.
    Again(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The tries that perfect recall needs on this deal, if it turns new cards in the order in
    /// which the player did.
    pub perfect_tries: u32,
    pub misses: Vec<Miss>,
    /// If the two cards of a pair have different words: a card of each pair that was missed,
    /// with its partner and how often, the most missed first.
    pub hard_pairs: Vec<([usize; 2], usize)>,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let (cards, seen) = (game.cards(), game.seen());
        let mut mind = Mind::new(cards.len(), Mind::PERFECT);
        let mut misses = Vec::new();
        for (&[first, second], number) in seen.flips.as_chunks().0.iter().zip(1..) {
            let partner = mind.partner(first).filter(|&partner| partner != second.card);
            let known =
                [first, second].into_iter().find(|shown| mind.kept().any(|kept| kept == *shown));
            let again =
                known.filter(|_| first.pair != second.pair).map(|shown| Lapse::Again(shown.card));
            if let Some(lapse) = partner.map(Lapse::Partner).or(again) {
                misses.push(Miss { number, first: first.card, second: second.card, lapse });
            }
            mind.watch([first, second]);
        }

        let layout: Vec<usize> = cards
            .iter()
            .map(|word| cards.iter().position(|o| o.id == word.id).unwrap_or(0))
            .collect();
        let as_played = |unknown: &[usize]| {
            seen.flips
                .iter()
                .map(|shown| shown.card)
                .find(|card| unknown.contains(card))
                .unwrap_or(unknown[0])
        };
        let perfect_tries = Mind::new(cards.len(), Mind::PERFECT).clear(&layout, as_played);

        let pair = |miss: &Miss| match miss.lapse {
            Lapse::Partner(partner) => Some([miss.first.min(partner), miss.first.max(partner)]),
            Lapse::Again(_) => None,
        };
        let mut pairs: Vec<[usize; 2]> = misses
            .iter()
            .filter_map(pair)
            .filter(|&[a, b]| cards[a].text != cards[b].text)
            .collect();
        pairs.sort_unstable();
        let mut hard_pairs: Vec<_> =
            pairs.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect();
        hard_pairs.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        Self { perfect_tries, misses, hard_pairs }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{deck_of_pairs, unlimited_tries};

    #[test]
    fn a_review_finds_the_misses_that_could_have_been_avoided() {
        let mut game = Game::deal(
            unlimited_tries("2x3"),
            &deck_of_pairs(&[("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]),
            1,
        )
        .unwrap();
        let at = |text: &str| game.cards().iter().position(|word| word.text == text).unwrap();
        let [dog, hund, cat, katze, cow, kuh] =
            ["dog", "Hund", "cat", "Katze", "cow", "Kuh"].map(at);
        for card in [dog, cat, hund, cow, hund, cat, dog, hund, katze, cat, kuh, cow] {
            game.flip(card).unwrap();
            game.hide();
        }
        let review = Review::of(&game);
        let miss =
            |number, second| Miss { number, first: hund, second, lapse: Lapse::Partner(dog) };
        assert_eq!((review.perfect_tries, review.misses), (5, vec![miss(2, cow), miss(3, cat)]));
        assert_eq!(review.hard_pairs, [([dog.min(hund), dog.max(hund)], 2)]);
    }

    #[test]
    fn each_try_that_turns_a_seen_card_again_is_explained() {
        let deck = deck_of_pairs(&[("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]);
        let mut game = Game::deal(unlimited_tries("2x3"), &deck, 1).unwrap();
        let at = |text: &str| game.cards().iter().position(|word| word.text == text).unwrap();
        let [dog, hund, cat, katze, cow, kuh] =
            ["dog", "Hund", "cat", "Katze", "cow", "Kuh"].map(at);
        for card in [[dog, cat].repeat(4), vec![hund, dog, katze, cat, cow, kuh]].concat() {
            game.flip(card).unwrap();
            game.hide();
        }
        let review = Review::of(&game);
        let lapses: Vec<_> = review.misses.iter().map(|miss| (miss.number, miss.lapse)).collect();
        assert_eq!((game.tries_used(), review.perfect_tries), (7, 4));
        assert_eq!(lapses, [2, 3, 4].map(|number| (number, Lapse::Again(dog))));
    }
}
