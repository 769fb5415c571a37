//! Card Match's rules, players and decks, as Slint takes them.

use crate::{
    app::App,
    card_match::{BuiltInDeck, Rules, Strength},
    deal::{DeckChoice, Mode, ModeKind, Seat},
    gui::{
        convert::{int, refill},
        screens::profiles::shown_name,
        ui::{AppWindow, DeckLine, GridMode, GridRules, SeatKind, SeatLine},
    },
};

pub fn grid_mode(mode: ModeKind) -> GridMode {
    match mode {
        ModeKind::Solo => GridMode::Solo,
        ModeKind::Level => GridMode::Level,
        ModeKind::Race => GridMode::Race,
        ModeKind::Together => GridMode::Together,
    }
}

pub fn mode_kind(mode: GridMode) -> ModeKind {
    match mode {
        GridMode::Solo => ModeKind::Solo,
        GridMode::Level => ModeKind::Level,
        GridMode::Race => ModeKind::Race,
        GridMode::Together => ModeKind::Together,
    }
}

pub fn grid_rules(rules: Rules, mode: Mode) -> GridRules {
    GridRules {
        rows: rules.grid().rows().into(),
        columns: rules.grid().columns().into(),
        tries: rules.tries().unwrap_or(0).into(),
        mode: grid_mode(mode.kind()),
        level: mode.level().map_or(0, |level| level.number().into()),
    }
}

/// A profile that has been deleted sits on as a guest.
pub fn seat_line(window: &AppWindow, app: &App, seat: Option<Seat>) -> SeatLine {
    let profile =
        if let Some(Seat::Profile(id)) = seat { app.household().profiles.get(&id) } else { None };
    let kind = match seat {
        None => SeatKind::Nobody,
        Some(Seat::Profile(_)) if profile.is_some() => SeatKind::Profile,
        Some(Seat::Profile(_) | Seat::Guest) => SeatKind::Guest,
        Some(Seat::Computer(Strength::Forgetful)) => SeatKind::Forgetful,
        Some(Seat::Computer(Strength::Good)) => SeatKind::Good,
        Some(Seat::Computer(Strength::Perfect)) => SeatKind::Perfect,
    };
    SeatLine {
        kind,
        name: profile.map(|profile| shown_name(window, profile)).unwrap_or_default(),
        score: 0,
    }
}

/// 0 is the surprise, then come the built-in decks; −1 is a player's own deck.
pub fn deck_number(deck: DeckChoice) -> i32 {
    match deck {
        DeckChoice::Surprise => 0,
        DeckChoice::BuiltIn(deck) => deck as i32 + 1,
        DeckChoice::Own(_) => -1,
    }
}

pub fn deck_line(app: &App, choice: DeckChoice, old: DeckLine) -> DeckLine {
    let own = choice.own_id().and_then(|id| app.decks().find(id));
    let decks = match choice {
        DeckChoice::Surprise => BuiltInDeck::CLASSIC.map(BuiltInDeck::deck).to_vec(),
        DeckChoice::BuiltIn(deck) => vec![deck.deck()],
        DeckChoice::Own(_) => own.iter().map(|own| own.deck.clone()).collect(),
    };
    let pictures = decks.iter().flat_map(|deck| {
        let pictures: Vec<&String> =
            deck.entries().iter().filter_map(|entry| entry.picture.as_ref()).collect();
        let step = (pictures.len() / 3).max(1);
        pictures.into_iter().skip(step / 2).step_by(step).take(3 / decks.len()).map(Into::into)
    });
    let entries = decks.iter().flat_map(|deck| deck.entries());
    let first = entries.clone().take(3);
    let words: Vec<&str> =
        first.map(|entry| choice.text(&entry.id, &entry.words[0], app.language())).collect();
    DeckLine {
        number: deck_number(choice),
        name: own.map_or("", |own| &own.name).into(),
        pairs: int(entries.count()),
        words: words.join(", ").into(),
        pictures: refill(old.pictures, pictures),
    }
}
