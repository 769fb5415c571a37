//! Each frame of each animation, drawn as a window draws it: only what has changed.

use std::time::{Duration, Instant};

use pegs_and_pairs::{
    app::{BoardMove, Event},
    card_match::{Faces, Theme},
    deal::Mode,
    mastermind::Rules,
};
use slint::ComponentHandle;

use crate::support::{Ui, board_with, classic_cards, grid, start_cards, two_cards};

const RUNS: usize = 7;

/// A name, and the way to the event that starts it.
type Animation = (&'static str, fn(&Ui) -> Event);

const ANIMATIONS: [Animation; 7] = [
    ("a peg drops", |ui| rows(ui, "123", BoardMove::Place(4))),
    ("marks appear", |ui| rows(ui, "1234", BoardMove::Submit)),
    ("a code is broken", |ui| rows(ui, "3632", BoardMove::Submit)),
    ("a word card flips", |ui| pairs(ui, classic_cards(), 7)),
    ("a picture card flips", |ui| pairs(ui, pictures(), 7)),
    ("a word game is won", |ui| pairs(ui, classic_cards(), 14)),
    ("a picture game is won", |ui| pairs(ui, pictures(), 14)),
];

fn rows(ui: &Ui, draft: &str, last: BoardMove) -> Event {
    ui.send(board_with(Rules::default(), "3632"));
    ["1122", "1344", "3526", "1462"].into_iter().for_each(|code| ui.guess(code));
    ui.keys(draft);
    Event::Board(last)
}

fn pictures() -> Event {
    start_cards(grid("5x6", Theme::Animals, Faces::PicturesWithWords, Mode::Solo))
}

fn pairs(ui: &Ui, start: Event, found: usize) -> Event {
    ui.send(start);
    (0..found).for_each(|_| _ = ui.try_cards(true));
    let [first, second] = two_cards(&ui.card_game(), true);
    ui.send(Event::Flip(first));
    Event::Flip(second)
}

/// The first one includes the move itself.
fn frames((_, reach): Animation, (width, height): (u32, u32)) -> Vec<Duration> {
    let ui = Ui::new();
    ui.resize(width, height, 1);
    ui.draw(false);
    let event = reach(&ui);
    for _ in 0..3 {
        ui.draw(false);
        ui.wait(250);
    }
    let frame = |step: &dyn Fn()| {
        let start = Instant::now();
        step();
        ui.draw(false);
        start.elapsed()
    };
    let mut times = vec![frame(&|| ui.send(event.clone()))];
    while ui.gui.window().window().has_active_animations() {
        times.push(frame(&|| ui.wait(16)));
    }
    times
}

/// A frame's time is its median over the runs. Divan would give the slowest sample of all,
/// which says more about the machine than about the frame.
pub fn report() {
    println!(
        "{:24}{:>12}{:>8}{:>8}{:>8}{:>8}",
        "ms", "window", "frames", "first", "median", "slowest"
    );
    for (animation, size) in
        ANIMATIONS.into_iter().flat_map(|a| [(a, (800, 480)), (a, (1920, 1080))])
    {
        let runs: Vec<Vec<Duration>> = (0..RUNS).map(|_| frames(animation, size)).collect();
        let count = runs.iter().map(Vec::len).min().unwrap();
        let mut times: Vec<f64> = (0..count)
            .map(|frame| median(runs.iter().map(|run| run[frame].as_secs_f64() * 1e3)))
            .collect();
        let first = times.remove(0);
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let window = format!("{}x{}", size.0, size.1);
        println!(
            "{:24}{window:>12}{count:8}{first:8.1}{:8.1}{slowest:8.1}",
            animation.0,
            median(times.into_iter())
        );
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
