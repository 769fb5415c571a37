//! What the two games share: the game on the screen, and the dialogs that start and end games.

mod day;
mod dialogs;
mod ending;
pub mod lines;
mod puzzles;
mod share;

use lines::{active_line, line_for};
use slint::ComponentHandle;

use crate::{
    app::{App, GameEvent, ProfileEvent, Screen, Shown},
    gui::{
        convert::int,
        link::Link,
        ui::{AppWindow, Ending, GameAdapter, GameLine},
    },
    player::ActiveGame,
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<GameAdapter>();
    adapter.on_next(link.sender(GameEvent::Next));
    adapter.on_keep_trying(link.sender(GameEvent::KeepTrying));
    adapter.on_share(link.sender(GameEvent::Share));
    adapter.on_review(link.sender(GameEvent::Review));
    adapter.on_see_rank(link.sender(ProfileEvent::SeeRank));
    dialogs::connect(window, link);
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<GameAdapter>();
    if let Some(game) = app.shown_game() {
        let line = match game {
            Shown::Active(game) => active_line(app, game),
            Shown::Past(record) => line_for(record, app.profile().id),
        };
        // Slint repaints all that depends on the line, so it must not change with each move.
        adapter.set_line(match line.ending {
            Ending::None => GameLine { in_progress: true, moves: 0, score: 0, seconds: 0, ..line },
            _ => line,
        });
    } else if app.exercise().is_some() {
        adapter.set_line(GameLine::default());
    }
    adapter.set_hides_answer(app.game().is_some_and(ActiveGame::hides_its_answer));
    adapter.set_seconds(int(app.time_played().as_secs()));
    adapter.set_endings(app.feedback().endings.cast_signed());
    adapter.set_past(matches!(app.screen(), Screen::Past(_)));
    adapter.set_rank(app.rank().map_or(0, int));
    adapter.set_offer_name(!app.profile().named);
    ending::show(&window.global(), app);
    dialogs::show(window, app);
}
