//! What is dealt after a game.

use crate::{
    app::words::Decks,
    card_match::Level,
    deal::{CardMatchChoice, Choice, DeckChoice, GameKind, Mode},
    player::{History, Profile},
};

/// What Play deals, if no game is in progress.
pub fn next_choice(kind: GameKind, profile: &Profile, history: &History, decks: &Decks) -> Choice {
    following(profile.last_choices.of(kind), history.highest_level(profile.id), decks)
}

/// After a level comes the next one, if that is unlocked.
pub(super) fn following(last: Choice, highest_level: Level, decks: &Decks) -> Choice {
    let Choice::CardMatch(choice @ CardMatchChoice { mode: Mode::Level(level), .. }) = last else {
        return again(last);
    };
    let level = level.next().unwrap_or(level).min(highest_level);
    // The fruits have too few pictures for the upper levels.
    let is_outgrown = matches!(choice.deck, DeckChoice::BuiltIn(_) | DeckChoice::Sums(_))
        && decks.capacity(choice.deck, choice.faces) < level.grid().pairs().into();
    let deck = if is_outgrown { DeckChoice::Surprise } else { choice.deck };
    CardMatchChoice { rules: level.rules(), mode: Mode::Level(level), deck, ..choice }.into()
}

/// The same rules. In a game together, the start passes round.
pub(super) fn again(last: Choice) -> Choice {
    match last {
        Choice::CardMatch(choice) => {
            CardMatchChoice { mode: choice.mode.in_next_game(), ..choice }.into()
        }
        Choice::Mastermind(_) | Choice::Puzzle(_) => last,
    }
}
