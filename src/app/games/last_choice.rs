//! What the choosers open on. Each way to play starts from how it was last played.

use crate::{
    app::words::Decks,
    card_match::{Faces, Grid, Rules},
    deal::{CardMatchChoice, Choice, DeckChoice, GameKind, ModeKind},
    mastermind,
    player::{Breaker, History, Origin, Profile, Slot, Source},
};

/// The deck and the faces are the last ones, whatever the mode was, if they fill the next level.
pub(super) fn last_cards(
    mode: ModeKind,
    profile: &Profile,
    history: &History,
    decks: &Decks,
) -> CardMatchChoice {
    let last = profile.last_choices.card_match;
    let is_first = last == CardMatchChoice::default() && mode != ModeKind::Solo;
    // Levels and games together are mostly for children, who may not read yet.
    let faces = if is_first { Faces::Pictures } else { last.faces };
    let earlier =
        history.records().iter().rev().filter_map(|record| match record.source.choice() {
            Choice::CardMatch(choice) if record.source.origin() == Some(Origin::Fresh) => {
                (record.starter == profile.id).then_some(choice)
            }
            _ => None,
        });
    let is_this_way = |choice: &CardMatchChoice| match choice.mode.kind() {
        ModeKind::Race => mode == ModeKind::Solo || mode == ModeKind::Race,
        kind => kind == mode,
    };
    let found = [last].into_iter().chain(earlier).find(is_this_way);
    let (rules, mode) = match found {
        Some(found) if mode != ModeKind::Level => (found.rules, found.mode.in_next_game()),
        _ => mode.first_game(history.highest_level(profile.id)),
    };
    let is_outgrown =
        mode.level().is_some() && decks.capacity(last.deck, faces) < rules.grid().pairs().into();
    let deck = if is_outgrown { DeckChoice::Surprise } else { last.deck };
    // A deck that has no pictures shows its words, and a small one gets a grid that it fills.
    let faces = if decks.capacity(deck, faces) < 2 { last.faces } else { faces };
    let pairs = decks.capacity(deck, faces);
    let smaller = Grid::best_for(pairs)
        .filter(|_| mode.level().is_none() && pairs < rules.grid().pairs().into());
    CardMatchChoice { rules: smaller.map_or(rules, Rules::new), mode, faces, deck }
}

/// For a code that the player sets.
pub(super) fn last_set_by_hand(profile: &Profile) -> (mastermind::Rules, Breaker) {
    match profile
        .games
        .get(&Slot::regular(GameKind::Mastermind))
        .map(|game| (game.source, &game.duel))
    {
        Some((Source::SetByHand(rules, _), Some(_))) => (rules, Breaker::Friend),
        Some((Source::SetByHand(rules, breaker), None)) => (rules, breaker),
        _ => (profile.last_choices.mastermind.rules, Breaker::Friend),
    }
}
