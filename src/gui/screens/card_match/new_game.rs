//! Choosing a game of Card Match: its cards, its level and its players.

use std::collections::BTreeSet;

use slint::ComponentHandle;

use super::values::{deck_line, grid_mode, grid_rules, mode_kind, sample, seat_line, shown_faces};
use crate::{
    app::{
        App, CardMatchDialog, CardMatchEdit as Edit, CardMatchEvent, CardMatchForm, FormFault,
        FormLimits, FormPage, TryLimit, offered_grids,
    },
    card_match::{
        BuiltInDeck, Faces, Grid, Level, Operation, Rules, RulesError, Strength, Sums, star_limits,
    },
    deal::{DeckChoice, Mode, Seat},
    gui::{
        convert::{byte, index, int, place, refill},
        link::Link,
        ui::{
            self, AppWindow, CardMatchFormAdapter, CardMatchPopup, FacesLine, GridFault, GridRules,
            LevelLine, SizeLine,
        },
    },
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<CardMatchFormAdapter>();
    adapter.on_show_cards(link.sender(Edit::Page(FormPage::Cards)));
    adapter.on_show_more(link.sender(Edit::Page(FormPage::MoreRules)));
    adapter.on_set_deck(link.with_app_and_value(|app, tile| {
        offered_decks(chosen_sums(app)).nth(index(tile)).map(CardMatchEvent::Deck)
    }));
    adapter.on_pick_own_deck(link.sender(CardMatchEvent::PickOwnDeck));
    adapter.on_set_faces(
        link.with_app_and_value(|_, tile| FACES.get(index(tile)).copied().map(Edit::Faces)),
    );
    adapter.on_set_operation(link.with_app_and_value(|app, tile| {
        Some(CardMatchEvent::Deck(DeckChoice::Sums(
            chosen_sums(app)?.with(*Operation::ALL.get(index(tile))?),
        )))
    }));
    adapter.on_set_up_to(link.with_app_and_value(|app, place| {
        let sums = chosen_sums(app)?;
        let sums = Sums::new(sums.operation(), *limits_of(sums).get(index(place))?).ok()?;
        Some(CardMatchEvent::Deck(DeckChoice::Sums(sums)))
    }));
    adapter.on_set_size(link.with_app_and_value(|_, size: SizeLine| {
        Grid::new(byte(size.rows), byte(size.columns)).ok().map(Edit::Size)
    }));
    adapter.on_set_mode(link.mapper(|mode| Edit::Mode(mode_kind(mode))));
    adapter
        .on_set_level(link.with_app_and_value(|_, level| Level::new(byte(level)).map(Edit::Level)));
    adapter.on_join(
        link.with_app_and_value(|app, tile| candidates(app).nth(index(tile)).map(Edit::Join)),
    );
    adapter.on_leave(link.mapper(|seat: i32| Edit::Leave(index(seat - 1))));
    adapter.on_set_rows(link.mapper(|rows| Edit::Rows(byte(rows))));
    adapter.on_set_columns(link.mapper(|columns| Edit::Columns(byte(columns))));
    adapter.on_use_largest_grid(link.sender(Edit::LargestGrid));
    adapter.on_set_limit(link.mapper(|limit| match limit {
        ui::TryLimit::Usual => Edit::UsualTries,
        ui::TryLimit::Chosen => Edit::OwnTries,
        ui::TryLimit::None => Edit::NoLimit,
    }));
    adapter.on_set_tries(link.mapper(|tries: i32| Edit::Tries(tries.try_into().unwrap_or(0))));
    adapter.on_start(link.sender(CardMatchEvent::Start));
}

/// In the order of their tiles.
const FACES: [Faces; 4] =
    [Faces::Words, Faces::Pictures, Faces::PicturesWithWords, Faces::PictureToWord];

fn offered_decks(chosen: Option<Sums>) -> impl Iterator<Item = DeckChoice> {
    let sums = DeckChoice::Sums(chosen.unwrap_or(Sums::usual(Operation::Plus)));
    [DeckChoice::Surprise]
        .into_iter()
        .chain(BuiltInDeck::ALL.map(DeckChoice::BuiltIn))
        .chain([sums])
}

fn chosen_sums(app: &App) -> Option<Sums> {
    let CardMatchDialog::NewGame(form) = app.dialog_of()?;
    if let DeckChoice::Sums(sums) = form.deck { Some(sums) } else { None }
}

/// The numbers on offer, with that of these sums if the command line gave another.
fn limits_of(sums: Sums) -> Vec<u16> {
    BTreeSet::from_iter(sums.operation().offers().into_iter().chain([sums.up_to()]))
        .into_iter()
        .collect()
}

/// Who can join a game together.
fn candidates(app: &App) -> impl Iterator<Item = Seat> {
    let profiles = app.household().by_name().into_iter().map(|profile| profile.id);
    let others = profiles.filter(|&id| id != app.profile().id).map(Seat::Profile);
    others.chain([Seat::Guest]).chain(Strength::ALL.map(Seat::Computer))
}

pub fn show(window: &AppWindow, app: &App, form: &CardMatchForm) -> CardMatchPopup {
    let adapter = window.global::<CardMatchFormAdapter>();
    let limits = app.form_limits(form);
    adapter.set_deck(deck_line(app, form.deck));
    adapter.set_faces(shown_faces(form.faces));
    adapter.set_rules(rules(form));
    adapter.set_capacity(int(limits.capacity(form.faces)));
    adapter.set_limit(match form.limit {
        TryLimit::Usual => ui::TryLimit::Usual,
        TryLimit::Chosen(_) => ui::TryLimit::Chosen,
        TryLimit::None => ui::TryLimit::None,
    });
    adapter.set_fault(match form.check(&limits) {
        Ok(_) => GridFault::None,
        Err(FormFault::Rules(RulesError::Tries { .. })) => GridFault::TooFewTries,
        Err(FormFault::Rules(_)) => GridFault::OddGrid,
        Err(FormFault::LevelLocked) => GridFault::LevelLocked,
        Err(FormFault::NobodyElse) => GridFault::NobodyElse,
        Err(FormFault::DeckTooSmall(None)) => match form.deck.own_id() {
            Some(id) if app.decks().find(id).is_none() => GridFault::DeckIsGone,
            _ => GridFault::NoGridFits,
        },
        Err(FormFault::DeckTooSmall(Some(grid))) => {
            adapter.set_largest(grid_rules(Rules::new(grid), form.mode));
            GridFault::DeckTooSmall
        }
    });
    match form.page {
        FormPage::Cards => {
            show_tiles(&adapter, app, form, &limits);
            CardMatchPopup::NewGame
        }
        FormPage::MoreRules => CardMatchPopup::MoreRules,
        FormPage::Levels => {
            show_levels(&adapter, app, form, &limits);
            CardMatchPopup::Levels
        }
        FormPage::Players => {
            show_players(window, app, form.mode);
            CardMatchPopup::Players
        }
    }
}

fn show_tiles(
    adapter: &CardMatchFormAdapter,
    app: &App,
    form: &CardMatchForm,
    limits: &FormLimits,
) {
    adapter.set_decks(refill(
        adapter.get_decks(),
        offered_decks(chosen_sums(app)).map(|deck| deck_line(app, deck)),
    ));
    let faces = FACES.map(|faces| FacesLine {
        faces: shown_faces(faces),
        sample: sample(app, form.deck, faces),
        available: Grid::largest_for(limits.capacity(faces)).is_some(),
    });
    // For sums, these tiles are the four operations.
    let operations = chosen_sums(app).map(|sums| {
        let limits = limits_of(sums);
        adapter.set_up_to(place(&limits, &sums.up_to()));
        adapter.set_limits(refill(adapter.get_limits(), limits.into_iter().map(i32::from)));
        let sample = |operation| sample(app, DeckChoice::Sums(sums.with(operation)), Faces::Words);
        Operation::ALL.map(|operation| FacesLine {
            faces: ui::Faces::Words,
            sample: sample(operation),
            available: true,
        })
    });
    adapter.set_all_faces(refill(adapter.get_all_faces(), operations.unwrap_or(faces)));

    let chosen = (form.rows, form.columns);
    let mut sizes: Vec<(u8, u8)> =
        offered_grids().map(|grid| (grid.rows(), grid.columns())).collect();
    if !sizes.contains(&chosen) {
        sizes.push(chosen);
        sizes.sort_by_key(|&(rows, columns)| u16::from(rows) * u16::from(columns));
    }
    let fits = |&&(rows, columns): &&(u8, u8)| {
        usize::from(rows) * usize::from(columns) / 2 <= limits.capacity(form.faces)
    };
    adapter.set_fitting_sizes(int(sizes.iter().filter(fits).count()));
    adapter.set_size(place(&sizes, &chosen));
    let line = |(rows, columns): (u8, u8)| SizeLine { rows: rows.into(), columns: columns.into() };
    adapter.set_sizes(refill(adapter.get_sizes(), sizes.into_iter().map(line)));
}

fn show_levels(
    adapter: &CardMatchFormAdapter,
    app: &App,
    form: &CardMatchForm,
    limits: &FormLimits,
) {
    let line = |level: Level| LevelLine {
        stars: app.history().stars(app.profile().id, level).into(),
        pairs: level.grid().pairs().into(),
    };
    adapter.set_levels(refill(adapter.get_levels(), Level::all().map(line)));
    adapter.set_highest_level(limits.highest_level.number().into());
    if let Some(level) = form.mode.level() {
        adapter.set_three_stars(star_limits(level.rules())[0].cast_signed());
    }
}

fn show_players(window: &AppWindow, app: &App, mode: Mode) {
    let adapter = window.global::<CardMatchFormAdapter>();
    let seats = mode.seats(app.profile().id);
    let seated = seats.iter().enumerate().map(|(place, &seat)| seat_line(window, app, seat, place));
    adapter.set_seats(refill(adapter.get_seats(), seated));
    let candidate = |seat| ui::Candidate {
        player: seat_line(window, app, seat, seats.len()),
        seat: match seat {
            Seat::Profile(_) => place(&seats, &seat),
            Seat::Guest | Seat::Computer(_) => 0,
        },
    };
    adapter.set_candidates(refill(adapter.get_candidates(), candidates(app).map(candidate)));
}

/// As they stand in the form, possible or not.
fn rules(form: &CardMatchForm) -> GridRules {
    match form.mode.level() {
        Some(level) => grid_rules(level.rules(), form.mode),
        None => GridRules {
            rows: form.rows.into(),
            columns: form.columns.into(),
            tries: form.tries().unwrap_or(0).into(),
            mode: grid_mode(form.mode.kind()),
            level: 0,
        },
    }
}
