//! Seeds give the same cards in every release, and fair ones. Never change a golden value.

use std::collections::HashSet;

use crate::{
    card_match::{BuiltInDeck, Deck, Faces, Game, Rules},
    test_support::{assert_uniform, deck_of_pairs, unlimited_tries},
};

fn card_ids(deck: &Deck, grid: &str, seed: u64) -> Vec<String> {
    let game = Game::deal(Rules::new(grid.parse().unwrap()), deck, seed).unwrap();
    game.cards().iter().map(|word| word.id.clone()).collect()
}

fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

#[test]
fn golden_cards() {
    let names = [0, 1, 2, 3, 4, 5].map(|seed| BuiltInDeck::drawn(seed).name());
    assert_eq!(names, ["animals", "countries", "fruits", "countries", "countries", "fruits"]);
    assert_eq!(
        card_ids(&BuiltInDeck::Fruits.deck(), "2x3", 42).join(" "),
        "rowanberry durian passion-fruit rowanberry durian passion-fruit"
    );
    assert_eq!(
        card_ids(&BuiltInDeck::Countries.deck(), "5x6", 42).join(" "),
        "pk cy am ma sn na lv be cy cm na fi lv ma iq sn kr br iq kh am cl fi kh cm kr cl be br pk"
    );
}

#[test]
fn the_order_of_the_word_ids_is_frozen() {
    let fingerprints = BuiltInDeck::CLASSIC.map(|built_in| {
        let ids: Vec<String> =
            built_in.deck().entries().iter().map(|word| word.id.clone()).collect();
        fingerprint(&ids.join(" "))
    });
    assert_eq!(fingerprints, [731599299769140858, 10429906054789306399, 3700200573275507127]);
}

#[test]
fn a_word_added_to_a_list_changes_no_deal() {
    let longer =
        BuiltInDeck::Animals.read(&format!("{}yak\t\t\tyak\n", BuiltInDeck::Animals.table()));
    for seed in 0..20 {
        assert_eq!(
            card_ids(&longer, "8x8", seed),
            card_ids(&BuiltInDeck::Animals.deck(), "8x8", seed)
        );
    }
}

/// Pictures and look-alike groups decide picture deals, so they are frozen too.
#[test]
fn golden_deals_of_every_deck_and_face() {
    let fingerprints = BuiltInDeck::ALL.map(|built_in| {
        let deal = |(faces, seed)| card_ids(&built_in.deck().showing(faces), "5x6", seed).join(" ");
        let seeds = (0..20).flat_map(|seed| [(Faces::Words, seed), (Faces::Pictures, seed)]);
        fingerprint(&seeds.map(deal).collect::<String>())
    });
    assert_eq!(
        fingerprints,
        [
            15490457199826800767,
            17983256965205523721,
            1679856965129118109,
            11081453555702777365,
            192979271280015737,
            17232259284427760245,
            4518577678371257463,
            7533418937671734705
        ]
    );
}

#[test]
fn decks_words_and_shuffles_are_uniform() {
    assert_uniform(3, BuiltInDeck::drawn);
    let animals = BuiltInDeck::Animals.deck();
    assert_uniform(100, |seed| card_ids(&animals, "2x2", seed).remove(0));
    // Three of four words, in 6! / 2³ layouts.
    let four = Deck::of(animals.entries()[..4].to_vec());
    assert_uniform(4 * 90, |seed| card_ids(&four, "2x3", seed));
}

#[test]
fn no_picture_deal_holds_two_that_look_alike() {
    let flags = BuiltInDeck::Countries.deck().showing(Faces::PictureToWord);
    let mut dealt = HashSet::new();
    for seed in 0..300 {
        let game = Game::deal(unlimited_tries("8x8"), &flags, seed).unwrap();
        let ids: HashSet<String> = game.cards().iter().map(|word| word.id.clone()).collect();
        assert_eq!(game.cards().iter().filter(|word| word.picture.is_some()).count(), 32);
        for twins in [["td", "ro"], ["id", "pl"], ["au", "nz"], ["ie", "it"]] {
            assert!(!twins.iter().all(|&id| ids.contains(id)), "{twins:?}");
        }
        dealt.extend(ids);
    }
    assert_eq!(dealt.len(), 100);
}

#[test]
fn pairs_that_share_a_word_never_meet() {
    let deck =
        deck_of_pairs(&[("bank", "Ufer"), ("bench", "Bank"), ("dog", "Hund"), ("shore", "Ufer")]);
    assert_eq!(deck.capacity(), 2);
    for seed in 0..100 {
        let game = Game::deal(unlimited_tries("2x2"), &deck, seed).unwrap();
        assert_eq!(
            game.cards().iter().map(|word| word.text.to_lowercase()).collect::<HashSet<_>>().len(),
            4
        );
    }
}
