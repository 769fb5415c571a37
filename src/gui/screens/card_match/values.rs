//! Card Match's rules, players and decks, as Slint takes them.

use slint::SharedString;

use crate::{
    app::App,
    card_match::{BuiltInDeck, Entry, Faces, Rules, Strength},
    deal::{DeckChoice, Mode, ModeKind, Seat},
    gui::{
        convert::int,
        platform::fonts::family_for,
        screens::profiles::shown_name,
        ui::{
            self, AppWindow, CardData, DeckKind, DeckLine, DeckRef, GridMode, GridRules, Sample,
            SeatKind, SeatLine,
        },
    },
    script::Script,
    words::{Bilingual, DeckId, Side},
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

/// A profile that has been deleted sits on as a guest. `place` tells the guests apart.
pub fn seat_line(window: &AppWindow, app: &App, seat: Seat, place: usize) -> SeatLine {
    let profile = if let Seat::Profile(id) = seat { app.household().player(id) } else { None };
    let (kind, picture) = match (seat, profile) {
        (_, Some(profile)) => (SeatKind::Profile, profile.avatar.name()),
        (Seat::Profile(_) | Seat::Guest, None) => {
            (SeatKind::Guest, ["guest-3", "guest-1", "guest-2"][place % 3])
        }
        (Seat::Computer(Strength::Forgetful), None) => (SeatKind::Forgetful, "robot"),
        (Seat::Computer(Strength::Good), None) => (SeatKind::Good, "robot"),
        (Seat::Computer(Strength::Perfect), None) => (SeatKind::Perfect, "robot"),
    };
    let name = profile.map(|profile| shown_name(window, profile)).unwrap_or_default();
    SeatLine { kind, name, picture: picture.into(), ..SeatLine::default() }
}

pub fn shown_faces(faces: Faces) -> ui::Faces {
    match faces {
        Faces::Words => ui::Faces::Words,
        Faces::PicturesWithWords => ui::Faces::Both,
        Faces::Pictures => ui::Faces::Pictures,
        Faces::PictureToWord => ui::Faces::Mixed,
    }
}

pub fn deck_ref(deck: DeckChoice) -> DeckRef {
    let (kind, number) = match deck {
        DeckChoice::Surprise => (DeckKind::BuiltIn, 0),
        DeckChoice::BuiltIn(deck) => (DeckKind::BuiltIn, deck as i32 + 1),
        DeckChoice::Sums(sums) => {
            (DeckKind::Sums, 4 * i32::from(sums.up_to()) + sums.operation() as i32)
        }
        DeckChoice::Own(id) => match Bilingual::of(id) {
            Some(choice) => (DeckKind::TwoLanguages, choice.deck as i32 + 1),
            None => (DeckKind::Own, 1 + int(id.0 % 1000)),
        },
    };
    DeckRef { kind, number }
}

/// Of a built-in deck in two languages, the window adds the translated name to those languages.
pub fn own_deck_name(app: &App, id: DeckId) -> SharedString {
    let Some(choice) = Bilingual::of(id) else {
        return app.decks().find(id).map_or("", |own| &own.name).into();
    };
    let learnt = choice.languages[1].own_name();
    match choice.known() {
        Some(known) => format!("{} – {learnt}", known.own_name()).into(),
        None => learnt.into(),
    }
}

pub fn deck_line(app: &App, choice: DeckChoice) -> DeckLine {
    let own = choice.own_id().and_then(|id| app.decks().find(id));
    let pairs = own
        .into_iter()
        .flat_map(|own| own.playable(app.decks().missing_glyphs()))
        .filter(|pair| !pair.is_nameless());
    let words: Vec<String> = pairs.take(3).map(|pair| pair.word(Side::First).into()).collect();
    let picture = match choice {
        DeckChoice::Surprise => Some("gift".into()),
        DeckChoice::Sums(_) => Some("abacus".into()),
        _ => sample_entry(app, choice).and_then(|entry| entry.picture),
    };
    DeckLine {
        id: deck_ref(choice),
        name: choice.own_id().map(|id| own_deck_name(app, id)).unwrap_or_default(),
        words: words.join(", ").into(),
        font: family_for(&words.concat(), own.and_then(|own| own.languages.first)),
        picture: picture.as_deref().unwrap_or("books").into(),
    }
}

/// The font family that the language of the word's side calls for.
pub fn font_of_word(app: &App, deck: DeckChoice, word: &str) -> SharedString {
    // The search for the word's side is spared where its answer cannot matter.
    let own = deck.own_id().filter(|_| Script::of(word) == Some(Script::EastAsian));
    family_for(word, own.and_then(|id| app.decks().find(id)?.language_of(word)))
}

/// A pair of this deck, as these faces show it.
pub fn sample(app: &App, choice: DeckChoice, faces: Faces) -> Sample {
    let Some(entry) = sample_entry(app, choice) else { return Sample::default() };
    let card = |side| {
        let word = faces.of(&entry, side);
        CardData {
            picture: word.picture.unwrap_or_default().into(),
            font: font_of_word(app, choice, &word.text),
            word: word.text.into(),
            wordless: word.wordless,
            state: ui::CardState::Open,
            ..CardData::default()
        }
    };
    Sample { first: card(0), second: card(1) }
}

/// In the language of the window.
fn sample_entry(app: &App, choice: DeckChoice) -> Option<Entry> {
    match choice {
        DeckChoice::Surprise => BuiltInDeck::Animals.sample(app.language()),
        DeckChoice::BuiltIn(deck) => deck.sample(app.language()),
        DeckChoice::Sums(sums) => Some(sums.sample()),
        DeckChoice::Own(id) => match Bilingual::of(id) {
            Some(choice) => choice.sample(),
            None => {
                let (deck, missing) = (app.decks().find(id)?, app.decks().missing_glyphs());
                let pictured = || deck.entries(missing).find(|entry| entry.picture.is_some());
                deck.pictures()
                    .next()
                    .and_then(|_| pictured())
                    .or_else(|| deck.entries(missing).next())
            }
        },
    }
}
