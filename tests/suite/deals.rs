//! Seeds give the same games in every release, and fair ones. Never change a golden value.

use std::{collections::HashMap, hash::Hash};

use pegs_and_pairs::{
    card_match::{self, BuiltInDeck, Deck, Faces, Game},
    mastermind::{Level, Marking, Rules, Scoring},
    rng::Rng,
};

fn card_ids(deck: &Deck, grid: &str, seed: u64) -> Vec<String> {
    let game = Game::deal(card_match::Rules::new(grid.parse().unwrap()), deck, seed).unwrap();
    game.cards().iter().map(|word| word.id.clone()).collect()
}

#[test]
fn the_generator_is_splitmix64() {
    let mut rng = Rng::from_state(1_234_567);
    let published = [6457827717110365317, 3203168211198807973, 9817491932198370423];
    assert_eq!(published.map(|_| rng.next_u64()), published);
}

#[test]
fn golden_secrets() {
    let largest = Rules::new(10, 8, 50).unwrap();
    let no_repeats = Rules::from(Level::Hard).without_repeats().unwrap();
    for (rules, seed, secrets) in [
        (Rules::default(), 0, ["4331", "3413", "1542"]),
        (Rules::default(), 42, ["3161", "3446", "2352"]),
        (no_repeats, 42, ["78246", "54631", "67258"]),
        (largest, u64::MAX, ["3876667665", "6626782385", "7352283483"]),
    ] {
        assert_eq!([0, 1, 98].map(|game| rules.secret(seed, game).to_string()), secrets);
    }
}

#[test]
fn a_secret_depends_on_no_other_rule() {
    let other = Rules::new(4, 6, 3).unwrap().with_scoring(Scoring::ExtraHard);
    let other = other.with_marking(Marking::ByPosition);
    assert!((0..100).all(|seed| other.secret(seed, 2) == Rules::default().secret(seed, 2)));
}

#[test]
fn golden_cards() {
    let themes = [0, 1, 2, 3, 4, 5].map(|seed| BuiltInDeck::drawn(seed).name());
    assert_eq!(themes, ["animals", "countries", "fruits", "countries", "countries", "fruits"]);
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
    let fingerprints = BuiltInDeck::CLASSIC.map(|theme| {
        let ids: Vec<String> = theme.deck().entries().iter().map(|word| word.id.clone()).collect();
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

/// Every one of `kinds` outcomes comes, and Pearson's chi-square is within four standard
/// deviations of its mean.
#[track_caller]
fn assert_uniform<T: Eq + Hash>(kinds: usize, outcome: impl Fn(u64) -> T) {
    const EXPECTED: usize = 50;
    let mut counts: HashMap<T, f64> = HashMap::new();
    for seed in 0..(kinds * EXPECTED) as u64 {
        *counts.entry(outcome(seed)).or_default() += 1.0;
    }
    assert_eq!(counts.len(), kinds);
    let expected = EXPECTED as f64;
    let chi_square: f64 = counts.values().map(|n| (n - expected).powi(2) / expected).sum();
    let freedom = (kinds - 1) as f64;
    assert!((chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_square}");
}

#[test]
fn secrets_are_uniform() {
    assert_uniform(1296, |seed| Rules::default().secret(seed, 0));
    assert_uniform(360, |seed| Rules::default().without_repeats().unwrap().secret(seed, 0));
    // A game tells nothing of the next one, nor of the next seed's.
    let small = Rules::new(2, 4, 1).unwrap();
    assert_uniform(256, |seed| (small.secret(seed, 0), small.secret(seed, 1)));
    assert_uniform(256, |seed| (small.secret(seed, 1), small.secret(seed + 1, 0)));
}

#[test]
fn themes_words_and_shuffles_are_uniform() {
    assert_uniform(3, BuiltInDeck::drawn);
    let animals = BuiltInDeck::Animals.deck();
    assert_uniform(100, |seed| card_ids(&animals, "2x2", seed).remove(0));
    // Three of four words, in 6! / 2³ layouts.
    let four = Deck::of(animals.entries()[..4].to_vec());
    assert_uniform(4 * 90, |seed| card_ids(&four, "2x3", seed));
}

/// Pictures and look-alike groups decide picture deals, so they are frozen too.
#[test]
fn golden_deals_of_every_theme_and_face() {
    let fingerprints = BuiltInDeck::ALL.map(|theme| {
        let deal = |(faces, seed)| card_ids(&theme.deck().showing(faces), "5x6", seed).join(" ");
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

fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}
