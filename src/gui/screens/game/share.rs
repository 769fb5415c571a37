//! A result to share, with its game code.

use super::lines::{choice_line, line_for};
use crate::{
    deal::Deal,
    game_code,
    gui::ui::ShareAdapter,
    mastermind::{Mark, Marking},
    player::{ProfileId, Record},
};

pub fn show_game(share: &ShareAdapter, record: &Record, player: ProfileId) {
    share.set_line(line_for(record, player));
    share.set_series(false);
    share.set_marks(marks(record).into());
    show_code(share, &record.game_code().unwrap_or_default());
}

pub fn show_series(share: &ShareAdapter, deal: Deal) {
    share.set_line(choice_line(deal.choice));
    share.set_series(true);
    share.set_marks("".into());
    show_code(share, &game_code::encode(deal).unwrap_or_default());
}

fn show_code(share: &ShareAdapter, code: &str) {
    let symbols: Vec<String> =
        code.chars().filter(|&symbol| symbol != '-').map(String::from).collect();
    share.set_code(code.into());
    share.set_spelled_code(symbols.join(", ").into());
}

/// A line of marks for each round, counted and with no pegs, so that it spoils nothing.
fn marks(record: &Record) -> String {
    let Some(game) = record.mastermind().filter(|_| !record.source.is_puzzle()) else {
        return String::new();
    };
    let mut lines = String::new();
    for row in game.rows() {
        lines.extend(row.marks.shown(Marking::Counted).as_slice().iter().map(|mark| match mark {
            Mark::Black => '●',
            Mark::White => '○',
            Mark::Empty => '·',
        }));
        lines.push('\n');
    }
    lines
}
