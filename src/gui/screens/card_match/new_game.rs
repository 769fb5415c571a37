//! Card Match's new-game dialog.

use slint::ComponentHandle;

use super::values::{deck_line, grid_mode, grid_rules, mode_kind, seat_line};
use crate::{
    app::{App, CardMatchEdit as Edit, CardMatchEvent, CardMatchForm, FormFault, TryLimit},
    card_match::{Faces, Level, Rules, RulesError, star_limits},
    deal::Mode,
    gui::{
        convert::{byte, index, refill},
        link::Link,
        ui::{self, AppWindow, CardMatchFormAdapter, GridFault, GridRules},
    },
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<CardMatchFormAdapter>();
    adapter.on_set_faces(link.mapper(|faces| {
        Edit::Faces(match faces {
            ui::Faces::Words => Faces::Words,
            ui::Faces::Both => Faces::PicturesWithWords,
            ui::Faces::Pictures => Faces::Pictures,
            ui::Faces::Mixed => Faces::PictureToWord,
        })
    }));
    adapter.on_set_mode(link.mapper(|mode| Edit::Mode(mode_kind(mode))));
    adapter.on_set_level(link.finder(|_, level| Level::new(byte(level)).map(Edit::Level)));
    adapter.on_next_in_seat(link.mapper(|seat| Edit::NextInSeat(index(seat))));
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

pub fn show(window: &AppWindow, app: &App, form: &CardMatchForm) {
    let adapter = window.global::<CardMatchFormAdapter>();
    let limits = app.form_limits(form);
    adapter.set_deck(deck_line(app, form.deck));
    adapter.set_faces(match form.faces {
        Faces::Words => ui::Faces::Words,
        Faces::PicturesWithWords => ui::Faces::Both,
        Faces::Pictures => ui::Faces::Pictures,
        Faces::PictureToWord => ui::Faces::Mixed,
    });
    adapter.set_rules(rules(form));
    if let Some(level) = form.mode.level() {
        let stars = Level::all().map(|level| app.history().stars(app.profile().id, level).into());
        adapter.set_stars(refill(adapter.get_stars(), stars));
        adapter.set_three_stars(star_limits(level.rules())[0].cast_signed());
        adapter.set_highest_level(limits.highest_level.number().into());
    }
    if let Mode::Together(company) = form.mode {
        let seats = company
            .others
            .map(|seat| seat.map(|seat| seat_line(window, app, seat, 1)).unwrap_or_default());
        adapter.set_seats(refill(adapter.get_seats(), seats));
    }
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
        Err(FormFault::DeckTooSmall(None)) => GridFault::NoGridFits,
        Err(FormFault::DeckTooSmall(Some(grid))) => {
            adapter.set_largest(grid_rules(Rules::new(grid), form.mode));
            GridFault::DeckTooSmall
        }
    });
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
