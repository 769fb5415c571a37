//! Each frame of each animation, drawn as a window draws it: only what has changed.

use std::time::{Duration, Instant};

use pegs_and_pairs::{
    internal::{
        app::{CardMatchEvent, Event, PegMove},
        card_match::{BuiltInDeck, Faces, flips, words},
        deal::{Mode, Seat},
    },
    mastermind::Rules,
};
use slint::{ComponentHandle, LogicalPosition, platform::WindowEvent};

use crate::support::{
    Ui, board, board_with, classic_cards, grid, start_cards, together, two_cards,
};

const RUNS: usize = 7;

/// A name, the way to it, and the input that starts it.
type Animation = (&'static str, fn(&Ui), fn(&Ui));

const ANIMATIONS: [Animation; 10] = [
    ("a peg drops", |ui| rows(ui, "123"), |ui| ui.keys("4")),
    ("marks appear", |ui| rows(ui, "1234"), submit),
    ("a code is broken", |ui| rows(ui, "3632"), submit),
    ("a word card flips", |ui| pairs(ui, classic_cards(), 7), flip_partner),
    ("a picture card flips", |ui| pairs(ui, pictures(), 7), flip_partner),
    ("a pair goes to its finder", |ui| pairs(ui, together(&[Seat::Guest], "5x6"), 7), flip_partner),
    ("a word game is won", |ui| pairs(ui, classic_cards(), 14), flip_partner),
    ("a picture game is won", |ui| pairs(ui, pictures(), 14), flip_partner),
    ("a full 4x50 scrolls", |ui| fill(ui, Rules::new(4, 6, 50).unwrap()), scroll),
    ("a full 10x50 scrolls", |ui| fill(ui, Rules::new(10, 8, 50).unwrap()), scroll),
];

fn rows(ui: &Ui, draft: &str) {
    ui.send(board_with(Rules::default(), "3632"));
    ["1122", "1344", "3526", "1462"].into_iter().for_each(|code| ui.guess(code));
    ui.keys(draft);
}

fn submit(ui: &Ui) {
    ui.send(PegMove::Submit);
}

fn fill(ui: &Ui, rules: Rules) {
    ui.send(board(rules, 1, 1));
    (1..50).for_each(|round| ui.guess(rules.secret(1, round)));
}

fn scroll(ui: &Ui) {
    let size = ui.gui.window().window().size();
    let position = LogicalPosition::new(size.width as f32 * 0.4, size.height as f32 * 0.6);
    ui.input(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -180.0 });
}

fn pictures() -> Event {
    start_cards(grid("5x6", BuiltInDeck::Animals, Faces::PicturesWithWords, Mode::Solo))
}

/// Finds so many pairs, and turns one card more.
fn pairs(ui: &Ui, start: Event, found: usize) {
    ui.send(start);
    for _ in 0..found {
        two_cards(&ui.card_game(), true)
            .into_iter()
            .for_each(|card| ui.send(CardMatchEvent::Flip(card)));
    }
    ui.send(CardMatchEvent::Flip(two_cards(&ui.card_game(), true)[0]));
}

fn flip_partner(ui: &Ui) {
    let game = ui.card_game();
    let (cards, open) = (words(&game), usize::from(*flips(&game).last().unwrap()));
    let partner = (0..cards.len()).find(|&card| card != open && cards[card].id == cards[open].id);
    ui.send(CardMatchEvent::Flip(partner.unwrap()));
}

/// The first one includes the move itself, and the last is the whole window, drawn anew at rest.
fn frames((_, reach, start): Animation, (width, height): (u32, u32)) -> Vec<Duration> {
    let ui = Ui::new();
    ui.resize(width, height, 1);
    ui.draw(false);
    reach(&ui);
    for _ in 0..7 {
        ui.draw(false);
        ui.wait(250);
    }
    let frame = |step: &dyn Fn()| {
        let began = Instant::now();
        step();
        ui.draw(false);
        began.elapsed()
    };
    let mut times = vec![frame(&|| start(&ui))];
    while ui.gui.window().window().has_active_animations() {
        times.push(frame(&|| ui.wait(16)));
    }
    times.push(frame(&|| ui.wait(1300)));
    times
}

/// A frame's time is its median over the runs. Divan would give the slowest sample of all,
/// which says more about the machine than about the frame.
pub fn report() {
    println!(
        "{:24}{:>12}{:>8}{:>8}{:>16}{:>10}",
        "ms", "window", "frames", "first", "slowest other", "at rest"
    );
    for (animation, size) in
        ANIMATIONS.into_iter().flat_map(|a| [(a, (800, 480)), (a, (1920, 1080))])
    {
        let runs: Vec<Vec<Duration>> = (0..RUNS).map(|_| frames(animation, size)).collect();
        let count = runs.iter().map(Vec::len).min().unwrap() - 1;
        let at_rest = median(runs.iter().map(|run| run[run.len() - 1].as_secs_f64() * 1e3));
        let times: Vec<f64> = (0..count)
            .map(|frame| median(runs.iter().map(|run| run[frame].as_secs_f64() * 1e3)))
            .collect();
        let first = times[0];
        let slowest = times[1..].iter().copied().reduce(f64::max);
        let slowest = slowest.map_or("-".into(), |time| format!("{time:.1}"));
        let window = format!("{}x{}", size.0, size.1);
        println!("{:24}{window:>12}{count:8}{first:8.1}{slowest:>16}{at_rest:10.1}", animation.0);
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
