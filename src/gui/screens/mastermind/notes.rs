//! The player's notes.

use slint::ComponentHandle;

use crate::{
    app::{App, NoteEvent},
    gui::{
        convert::{byte, index, int, refill},
        link::Link,
        ui::{AppWindow, NoteLook, Noted, NotesAdapter},
    },
    mastermind::{
        Colour, Column, Notes,
        logic::{Fact, Knowledge},
        notes::Count,
        reason::Picture,
    },
    player::ActiveGame,
    wording::Words,
};

/// After so many wins, the notes take the place of the legend.
const WINS_WITH_LEGEND: usize = 3;

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<NotesAdapter>();
    adapter.on_toggle(link.sender(NoteEvent::Toggle));
    adapter.on_undo(link.sender(NoteEvent::Undo));
    adapter.on_open(link.mapper(|column| NoteEvent::Open(index(column))));
    let (tapping, marking) = (link.clone(), link.clone());
    adapter.on_tap(move |column, key| {
        tapping.send(NoteEvent::Tap { column: index(column), key: byte(key) })
    });
    adapter.on_mark(move |row, hole| {
        marking.send(NoteEvent::Mark { row: index(row), hole: index(hole) })
    });
}

/// Those of the game or of the walk, with all that the hint supposes. `None` if the screen has none.
pub fn shown(app: &App, picture: &Picture) -> Option<Notes> {
    let playing =
        || app.game().filter(|game| !game.game_has_ended())?.series().map(|series| &series.notes);
    let mut notes = app.walked().or_else(playing)?.clone();
    picture.ghosts.iter().filter(|_| picture.is_supposing()).for_each(|&fact| notes.write(fact));
    Some(notes)
}

pub fn show(window: &AppWindow, app: &App, picture: &Picture) {
    let adapter = window.global::<NotesAdapter>();
    let (notes, column) = (shown(app, picture), app.notes_column());
    adapter.set_on(column.is_some());
    adapter.set_any(notes.as_ref().is_some_and(|notes| !notes.is_empty()));
    adapter.set_supposed(picture.is_supposing());
    adapter.set_can_undo(app.can_undo_note());
    adapter.set_legend(app.history().codes_broken(app.profile().id) < WINS_WITH_LEGEND);
    let Some((series, notes)) = app.game().and_then(ActiveGame::series).zip(notes) else { return };

    let rules = series.game().rules();
    let (words, known, mut said) =
        (Words::for_rules(app.language(), rules), notes.known(rules), notes.essentials(rules));
    let columns = || (0..rules.holes().into()).map(Column::Hole).chain([Column::Code]);
    let column = column.unwrap_or(Column::Hole(series.draft().cursor()));
    let look = |(column, colour)| NoteLook {
        noted: noted(&known, column, colour),
        count: if column == Column::Code {
            count_sign(notes.count(colour)).into()
        } else {
            "".into()
        },
        is_new: picture
            .news
            .iter()
            .any(|&fact| fact.colour() == colour && Column::of(fact) == column),
    };
    let all = columns().flat_map(|column| known.colours().map(move |colour| (column, colour)));
    adapter.set_column(columns().position(|other| other == column).map_or(0, int));
    adapter.set_notes(refill(adapter.get_notes(), all.map(look)));
    adapter.set_all_in_words(words.notes(rules, &said).into());
    said.retain(|&note: &Fact| Column::of(note) == column);
    adapter.set_column_in_words(words.notes(rules, &said).into());
}

/// The sign is empty for a colour that is only in, out or unsure.
pub fn count_sign(Count { least, most }: Count) -> String {
    match most {
        Some(0) => String::new(),
        Some(most) if most == least => format!("={most}"),
        Some(most) if least > 1 => format!("{least}–{most}"),
        Some(most) => format!("≤{most}"),
        None if least > 1 => format!("≥{least}"),
        None => String::new(),
    }
}

fn noted(known: &Knowledge, column: Column, colour: Colour) -> Noted {
    match column {
        Column::Hole(hole) if !known.allows(hole, colour) => Noted::Out,
        Column::Code if known.most(colour) == 0 => Noted::Out,
        Column::Code if known.least(colour) > 0 => Noted::InCode,
        _ => Noted::Nothing,
    }
}
