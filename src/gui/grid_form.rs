//! Card Match's new-game dialog.

use slint::ComponentHandle;

use super::{
    Link,
    card_match::{grid_mode, seat_line},
    convert::{byte, index, place, refill},
    decks::deck_line,
    ui::{self, AppWindow, GridField, GridFormAdapter, GridRules},
};
use crate::{
    app::{App, Dialog, Event, GridFault, GridForm, TryLimit},
    card_match::{Faces, Level, RulesError, Strength, star_limits},
    deal::{Mode, Seat},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let link = link.clone();
    window.global::<GridFormAdapter>().on_set(move |field, value| {
        link.send_from(|app| match app.dialog()? {
            Dialog::NewCardMatch(form) => {
                Some(Event::EditGridForm(edited(app, *form, field, value)?))
            }
            _ => None,
        });
    });
}

fn edited(app: &App, mut form: GridForm, field: GridField, value: i32) -> Option<GridForm> {
    match field {
        GridField::Faces => form.faces = *Faces::ALL.get(index(value))?,
        GridField::Mode => {
            let together = Mode::Together([Some(Seat::Computer(Strength::Forgetful)), None, None]);
            form.mode = *[Mode::Solo, Mode::Level(app.highest_level()), Mode::Race, together]
                .get(index(value))?;
        }
        GridField::Level => form.mode = Mode::Level(Level::new(byte(value))?),
        GridField::Seat => {
            let Mode::Together(seats) = &mut form.mode else { return None };
            let place = Some(index(value)).filter(|&place| place < seats.len())?;
            seats[place] = app.next_seat(*seats, place);
        }
        GridField::Rows => form.rows = byte(value),
        GridField::Columns => form.columns = byte(value),
        GridField::LargestGrid => {
            let Err(GridFault::DeckTooSmall(Some(grid))) = app.check_grid_form(form) else {
                return None;
            };
            (form.rows, form.columns) = (grid.rows(), grid.columns());
        }
        GridField::Limit => {
            let usual = GridForm { limit: TryLimit::Usual, ..form };
            form.limit = match (value, form.tries().or(usual.tries())) {
                (1, Some(tries)) => TryLimit::Chosen(tries),
                (2, _) => TryLimit::None,
                _ => TryLimit::Usual,
            };
        }
        GridField::Tries => form.limit = TryLimit::Chosen(value.try_into().unwrap_or(0)),
    }
    Some(form)
}

pub fn show(window: &AppWindow, app: &App) {
    let Some(&Dialog::NewCardMatch(form)) = app.dialog() else { return };
    let adapter = window.global::<GridFormAdapter>();
    adapter.set_deck(deck_line(app, form.deck, adapter.get_deck()));
    adapter.set_faces(place(&Faces::ALL, &form.faces));
    let (mode, level) = grid_mode(form.mode);
    let (mut rows, mut columns) = (form.rows, form.columns);
    match form.mode {
        Mode::Level(level) => {
            (rows, columns) = (level.grid().rows(), level.grid().columns());
            adapter.set_three_stars(star_limits(level.rules())[0].cast_signed());
            adapter.set_stars(refill(
                adapter.get_stars(),
                Level::all().map(|level| app.stars(level).into()),
            ));
            adapter.set_highest_level(app.highest_level().number().into());
        }
        Mode::Together(seats) => adapter
            .set_seats(refill(adapter.get_seats(), seats.map(|seat| seat_line(window, app, seat)))),
        Mode::Solo | Mode::Race => {}
    }
    let tries = form.tries().unwrap_or(0).into();
    adapter.set_rules(GridRules { rows: rows.into(), columns: columns.into(), tries, mode, level });
    adapter.set_limit(match form.limit {
        TryLimit::Usual => ui::TryLimit::Usual,
        TryLimit::Chosen(_) => ui::TryLimit::Chosen,
        TryLimit::None => ui::TryLimit::None,
    });
    adapter.set_fault(match app.check_grid_form(form) {
        Ok(_) => ui::GridFault::None,
        Err(GridFault::Rules(RulesError::Tries { .. })) => ui::GridFault::TooFewTries,
        Err(GridFault::Rules(_)) => ui::GridFault::OddGrid,
        Err(GridFault::LevelLocked) => ui::GridFault::LevelLocked,
        Err(GridFault::DeckTooSmall(None)) => ui::GridFault::NoGridFits,
        Err(GridFault::DeckTooSmall(Some(grid))) => {
            adapter.set_largest(GridRules {
                rows: grid.rows().into(),
                columns: grid.columns().into(),
                ..GridRules::default()
            });
            ui::GridFault::DeckTooSmall
        }
    });
}
