//! Decks, the player model, levels, opponents and the review.

use std::collections::HashSet;

use pegs_and_pairs::{
    card_match::{memory::*, *},
    rng::Rng,
};

fn rules(grid: &str) -> Rules {
    Rules::new(grid.parse().unwrap()).with_tries(None).unwrap()
}

fn deck(pairs: &[(&str, &str)]) -> Deck {
    let entry = |(id, &(first, second)): (usize, &(&str, &str))| Entry {
        id: id.to_string(),
        words: [first.into(), second.into()],
        picture: None,
        alike: None,
    };
    Deck::of(pairs.iter().enumerate().map(entry))
}

#[test]
fn every_theme_has_different_words_and_fills_the_classic_grid_with_pictures() {
    for theme in BuiltInDeck::ALL {
        let deck = theme.deck();
        let words: HashSet<_> =
            deck.entries().iter().map(|entry| entry.words[0].to_lowercase()).collect();
        assert_eq!(words.len(), theme.table().lines().count() - 1, "{theme:?}");
        let pictures = if theme == BuiltInDeck::Fruits { 17 } else { 32 };
        assert_eq!(
            (deck.capacity(), deck.showing(Faces::Pictures).capacity()),
            (32, pictures),
            "{theme:?}"
        );
    }
}

#[test]
fn no_picture_deal_holds_two_that_look_alike() {
    let flags = BuiltInDeck::Countries.deck().showing(Faces::PictureToWord);
    let mut dealt = HashSet::new();
    for seed in 0..300 {
        let game = Game::deal(rules("8x8"), &flags, seed).unwrap();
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
    let deck = deck(&[("bank", "Ufer"), ("bench", "Bank"), ("dog", "Hund"), ("shore", "Ufer")]);
    assert_eq!(deck.capacity(), 2);
    for seed in 0..100 {
        let game = Game::deal(rules("2x2"), &deck, seed).unwrap();
        assert_eq!(
            game.cards().iter().map(|word| word.text.to_lowercase()).collect::<HashSet<_>>().len(),
            4
        );
    }
}

#[test]
fn perfect_recall_needs_the_published_tries() {
    for (pairs, tries) in [
        (3, 4.3333),
        (6, 9.1625),
        (8, 12.3930),
        (10, 15.6217),
        (15, 23.6916),
        (18, 28.5332),
        (32, 51.1260),
    ] {
        assert!(
            (expected_tries(pairs) - tries).abs() < 0.00005,
            "{pairs}: {}",
            expected_tries(pairs)
        );
    }
    assert_eq!(simulated_tries(4, Mind::PERFECT, 2000).last(), Some(&7));
}

#[test]
fn the_model_needs_the_published_tries_on_15_pairs() {
    for (room, tries) in [(2, 77.4), (4, 39.3), (6, 29.5), (8, 25.6), (Mind::PERFECT, 23.7)] {
        let mean = f64::from(simulated_tries(15, room, 1000).iter().sum::<u32>()) / 1000.0;
        assert!((mean / tries - 1.0).abs() < 0.02, "{room}: {mean}");
    }
}

#[test]
fn levels_get_steadily_harder_and_perfect_recall_always_wins() {
    let levels: Vec<Rules> = Level::all().map(Level::rules).collect();
    println!(
        "{:?}",
        levels.iter().map(|&rules| (rules.tries(), star_limits(rules))).collect::<Vec<_>>()
    );
    assert_eq!(
        (levels.len(), levels[0].grid().to_string(), levels[11].grid().to_string()),
        (12, "2x3".into(), "8x8".into())
    );
    // The fewest cards that a player must keep in mind to win four games in five.
    let memory_needed = |rules: &Rules| {
        let (pairs, tries) = (rules.grid().pairs(), rules.tries().unwrap());
        assert!(tries >= 2 * u16::from(pairs) - 1);
        (0..).find(|&room| simulated_tries(pairs.into(), room, 20)[15] <= tries.into()).unwrap()
    };
    let needed: Vec<usize> = levels.iter().map(memory_needed).collect();
    assert!(needed.is_sorted() && needed[0] == 0 && needed[11] >= 10, "{needed:?}");
    assert!(levels.is_sorted_by(|a, b| a.grid().pairs() < b.grid().pairs()));
    let classic_grid = levels[6];
    let worst = classic_grid.tries().unwrap().into();
    assert_eq!([25, 26, worst].map(|tries| stars(classic_grid, tries)), [3, 2, 1]);
}

/// The wins of the first of two opponents, the ties, and its losses; they take turns to begin.
fn duel(strengths: [Strength; 2], games: u64) -> [u64; 3] {
    let (deck, mut results) = (BuiltInDeck::Animals.deck(), [0; 3]);
    for seed in 0..games {
        let (mut game, mut rng) =
            (Game::deal(rules("5x6"), &deck, seed).unwrap(), Rng::from_state(seed));
        let side = |seat: usize| (seat + seed as usize) % 2;
        while game.outcome().is_none() {
            let seen = game.seen();
            game.flip(strengths[side(seen.standing(2).turn)].choose(&seen, &mut rng)).unwrap();
            game.hide();
        }
        results[game.seen().standing(2).winner().map_or(1, |seat| 2 * side(seat))] += 1;
    }
    results
}

#[test]
fn each_opponent_beats_the_weaker_ones_and_every_game_ends() {
    use Strength::*;
    for strengths in [[Good, Forgetful], [Perfect, Forgetful], [Perfect, Good]] {
        assert!(duel(strengths, 30)[0] >= 20, "{strengths:?}");
    }
    assert_eq!(duel([Perfect, Perfect], 30).iter().sum::<u64>(), 30);
}

#[test]
#[ignore = "slow"]
fn slow_win_rates_of_the_opponents() {
    use Strength::*;
    for strengths in [[Good, Forgetful], [Perfect, Forgetful], [Perfect, Good]] {
        let [wins, ties, losses] = duel(strengths, 2000);
        println!("{strengths:?}: {wins} wins, {ties} ties, {losses} losses");
        assert!(wins > 2 * losses);
    }
}

#[test]
fn the_perfect_opponent_wastes_its_second_card_only_where_that_pays() {
    // Two pairs and one card known: a new first card leaves two more, of which one wins both
    // pairs and one gives both away, while the known card gives both away for sure.
    assert!(!idles(2, 1) && !idles(15, 0));
    assert!((1..15).any(|known| idles(15, known)));
}

#[test]
fn what_was_seen_says_nothing_of_the_other_cards() {
    let seen = |seed| {
        let mut game = Game::deal(rules("5x6"), &BuiltInDeck::Animals.deck(), seed).unwrap();
        game.flip(7).unwrap();
        game.seen()
    };
    assert_eq!(seen(1), seen(2));
}

#[test]
fn a_review_finds_the_misses_that_could_have_been_avoided() {
    let mut game =
        Game::deal(rules("2x3"), &deck(&[("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]), 1)
            .unwrap();
    let at = |text: &str| game.cards().iter().position(|word| word.text == text).unwrap();
    let [dog, hund, cat, katze, cow, kuh] = ["dog", "Hund", "cat", "Katze", "cow", "Kuh"].map(at);
    for card in [dog, cat, hund, cow, hund, cat, dog, hund, katze, cat, kuh, cow] {
        game.flip(card).unwrap();
        game.hide();
    }
    let review = Review::of(&game);
    let miss = |number, second| Miss { number, first: hund, second, partner: dog };
    assert_eq!((review.perfect_tries, review.misses), (5, vec![miss(2, cow), miss(3, cat)]));
    assert_eq!(review.hard_pairs, [([dog.min(hund), dog.max(hund)], 2)]);
}
