use std::collections::HashSet;

use pegs_and_pairs::card_match::*;

use crate::support::two_cards;

fn small_game(tries: Option<u16>) -> Game {
    let rules = Rules::new("2x3".parse().unwrap()).with_tries(tries).unwrap();
    Game::deal(rules, &Deck::classic(1), 1).unwrap()
}

fn try_cards(game: &mut Game, matching: bool) -> [usize; 2] {
    let [first, second] = two_cards(game, matching);
    assert_eq!(game.flip(first), Ok(Flip::First));
    assert_eq!(game.flip(second), Ok(if matching { Flip::Match } else { Flip::Mismatch }));
    [first, second]
}

#[test]
fn the_classic_game_has_15_hidden_pairs_and_50_tries() {
    let game = Game::deal(Rules::default(), &Deck::classic(3), 3).unwrap();
    assert_eq!(game.rules().grid().to_string(), "5x6");
    assert_eq!((game.score(), game.tries_left()), (0, Some(50)));
    assert!((0..30).all(|card| game.word(card).is_none()));
    for word in game.cards() {
        assert_eq!(game.cards().iter().filter(|other| *other == word).count(), 2);
    }
}

#[test]
fn a_match_costs_a_try_earns_a_point_and_takes_no_more_input() {
    let mut game = small_game(Some(10));
    let [first, second] = try_cards(&mut game, true);
    assert_eq!((game.score(), game.tries_left()), (1, Some(9)));
    assert_eq!(game.word(first), game.word(second));
    assert_eq!(game.flip(first), Err(FlipError::FaceUp));
    try_cards(&mut game, true);
}

#[test]
fn no_third_card_opens_during_a_mismatch() {
    let mut game = small_game(Some(10));
    let open = try_cards(&mut game, false);
    let third = (0..6).find(|card| !open.contains(card)).unwrap();
    assert_eq!(game.flip(third), Err(FlipError::MismatchOpen));
    game.hide();
    assert_eq!(game.state(open[0]), Some(CardState::FaceDown));
    assert_eq!(game.flip(third), Ok(Flip::First));
    game.hide();
    assert_eq!(game.state(third), Some(CardState::Open));
    assert_eq!(game.flip(6), Err(FlipError::NoSuchCard));
}

#[test]
fn the_last_try_can_win() {
    let mut game = small_game(Some(3));
    (0..3).for_each(|_| _ = try_cards(&mut game, true));
    assert_eq!((game.outcome(), game.tries_left()), (Some(Outcome::Won), Some(0)));
}

#[test]
fn a_loss_turns_every_card_up() {
    let mut game = small_game(Some(3));
    try_cards(&mut game, false);
    game.hide();
    (0..2).for_each(|_| _ = try_cards(&mut game, true));
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert!((0..6).all(|card| game.word(card).is_some()));
    assert_eq!(game.flip(0), Err(FlipError::GameOver));
}

#[test]
fn with_no_limit_play_goes_past_999_tries() {
    let mut game = small_game(None);
    for _ in 0..1200 {
        try_cards(&mut game, false);
        game.hide();
    }
    assert_eq!((game.outcome(), game.tries_used(), game.tries_left()), (None, 1200, None));
}

#[test]
fn grids_and_tries_have_their_limits() {
    for (grid, tries) in [("2x2", 7), ("2 × 3", 10), ("5X6", 50), ("8x8", 107)] {
        assert_eq!(Rules::new(grid.parse().unwrap()).tries(), Some(tries));
    }
    assert_eq!(Grid::new(5, 5), Err(RulesError::OddGrid { rows: 5, columns: 5 }));
    assert_eq!(Grid::new(1, 2), Err(RulesError::GridSize { rows: 1, columns: 2 }));
    assert_eq!(Grid::new(200, 200), Err(RulesError::GridSize { rows: 200, columns: 200 }));
    let allowed = |tries| Rules::default().with_tries(Some(tries)).is_ok();
    assert_eq!([14, 15, 999, 1000].map(allowed), [false, true, true, false]);
}

#[test]
fn each_classic_deck_has_100_different_words() {
    for theme in BuiltInDeck::CLASSIC {
        let deck = theme.deck();
        let ids: HashSet<_> = deck.entries().iter().map(|word| &word.id).collect();
        let texts: HashSet<_> =
            deck.entries().iter().map(|word| word.words[0].to_lowercase()).collect();
        assert_eq!((ids.len(), texts.len()), (100, 100), "{theme:?}");
    }
}
