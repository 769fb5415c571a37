//! The dialogs that start and end games.

use slint::{ComponentHandle, SharedString};

use super::{day, lines::waiting_line, puzzles, share};
use crate::{
    app::{App, GameDialog, GameEvent, Summary},
    game_code::GameCodeError,
    gui::{
        convert::{int, refill},
        link::Link,
        ui::{AppWindow, CodeFault, GameAdapter, GamePopup, SeriesGame, SummaryAdapter},
    },
    mastermind::{GameResult, Outcome},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<GameAdapter>();
    adapter.on_continue_game(link.sender(GameEvent::Continue));
    adapter.on_discard(link.sender(GameEvent::Discard));
    adapter.on_show_daily(link.sender(GameEvent::ShowDaily));
    adapter.on_ask_code(link.sender(GameEvent::AskCode));
    adapter.on_play_code(link.mapper(|text: SharedString| GameEvent::PlayCode(text.into())));
    adapter.on_ask_end_series(link.sender(GameEvent::AskEndSeries));
    adapter.on_end_series(link.sender(GameEvent::EndSeries));
    adapter.on_new_series(link.sender(GameEvent::NewSeries));
    day::connect(&window.global(), link);
    puzzles::connect(&window.global(), link);
}

pub fn show(window: &AppWindow, app: &App) {
    let adapter = window.global::<GameAdapter>();
    let show_waiting = |slot| adapter.set_waiting(waiting_line(app, slot).unwrap_or_default());
    adapter.set_popup(match app.dialog_of() {
        None => GamePopup::None,
        Some(GameDialog::Resume(slot)) => {
            show_waiting(*slot);
            GamePopup::Resume
        }
        Some(GameDialog::Replace(game)) => {
            show_waiting(game.source.slot());
            GamePopup::Replace
        }
        Some(GameDialog::ReadingDeck(_)) => GamePopup::ReadingDeck,
        Some(GameDialog::Daily(_)) => {
            day::show(&window.global(), app);
            GamePopup::Daily
        }
        Some(GameDialog::Puzzles) => {
            puzzles::show(&window.global(), app);
            GamePopup::Puzzles
        }
        Some(GameDialog::EnterCode(fault)) => {
            adapter.set_code_fault(match fault {
                None => CodeFault::None,
                Some(GameCodeError::Mistyped) => CodeFault::Mistyped,
                Some(GameCodeError::Newer) => CodeFault::Newer,
            });
            GamePopup::EnterCode
        }
        Some(GameDialog::ShareGame(record)) => {
            share::show_game(&window.global(), record, app.profile().id);
            GamePopup::Share
        }
        Some(GameDialog::ShareSeries(summary)) => {
            show_summary(&window.global(), summary);
            share::show_series(&window.global(), summary.deal);
            GamePopup::Share
        }
        Some(GameDialog::EndSeries) => GamePopup::EndSeries,
        Some(GameDialog::Summary(summary)) => {
            show_summary(&window.global(), summary);
            GamePopup::Summary
        }
    });
}

fn show_summary(adapter: &SummaryAdapter, summary: &Summary) {
    let line = |game: &GameResult| SeriesGame {
        won: game.outcome == Outcome::Won,
        rounds: game.rounds.into(),
    };
    adapter.set_games(refill(adapter.get_games(), summary.results.iter().map(line)));
    adapter.set_planned(summary.planned.get().into());
    let won = summary.wins().count();
    let rounds: f32 = summary.wins().map(f32::from).sum();
    adapter.set_won(int(won));
    adapter.set_best(summary.wins().min().unwrap_or(0).into());
    adapter.set_mean(rounds / won.max(1) as f32);
}
