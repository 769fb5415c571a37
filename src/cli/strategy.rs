//! `strategy`: how a method does against every secret.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use super::{
    Failure, print_json,
    rules::{RuleFlags, describe},
};
use crate::{
    mastermind::{
        Code,
        coach::{Coach, Method},
    },
    player::RuleSet,
};

#[derive(Debug, Args)]
pub struct Strategy {
    #[command(flatten)]
    rules: RuleFlags,

    /// How each guess is chosen
    #[arg(long, value_enum, value_name = "M")]
    method: MethodName,

    /// Open every game with this guess
    #[arg(long, value_name = "CODE")]
    first: Option<String>,

    /// Play only the secrets of the seeds 0 to N - 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    sample: Option<u32>,

    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MethodName {
    /// The smallest largest part
    Knuth,
    /// The most parts
    MostParts,
    /// The most information
    Entropy,
    /// The smallest part on average
    ExpectedSize,
    /// The fewest guesses in all, proven by search
    Optimal,
    /// What hints advise
    Coach,
}

#[derive(Serialize)]
struct Figures {
    games: u64,
    total: u64,
    worst: usize,
    first: String,
    wins_by_round: Vec<u64>,
    mean: f64,
    approximate: bool,
}

impl Strategy {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let rules = self.rules.rules()?;
        let checked =
            |text: &String| text.parse().and_then(|code: Code| rules.check(code).map(|()| code));
        let first = self.first.as_ref().map(checked).transpose().map_err(Failure::First)?;
        let method = match self.method {
            MethodName::Knuth => Method::Knuth,
            MethodName::MostParts => Method::MostParts,
            MethodName::Entropy => Method::Entropy,
            MethodName::ExpectedSize => Method::ExpectedSize,
            MethodName::Optimal => Method::Optimal,
            MethodName::Coach => Method::Coach,
        };
        let coach = Coach::new(rules);
        let games = coach.games(method, self.sample)?;
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()?;
        let tally = with_progress(games, &coach, |on_wins| {
            threads.install(|| coach.play(method, first, self.sample, on_wins))
        })?;
        let figures = Figures {
            games,
            total: tally.total(),
            worst: tally.wins_by_round.len(),
            first: tally.first.to_string(),
            mean: tally.total() as f64 / games as f64,
            approximate: tally.approximate,
            wins_by_round: tally.wins_by_round,
        };
        if self.json {
            return Ok(print_json(out, &figures)?);
        }
        let Figures { total, worst, first, mean, .. } = &figures;
        writeln!(
            out,
            "{}: {games} games, first guess {first}",
            describe(RuleSet::Mastermind(rules))
        )?;
        writeln!(out, "{total} guesses in all, {mean:.4} on average, {worst} at worst")?;
        for (wins, round) in figures.wins_by_round.iter().zip(1..) {
            writeln!(out, "  round {round:>2}: {wins:>6} won")?;
        }
        if figures.approximate {
            writeln!(
                out,
                "The board is too large to try every guess, so the method tried some, on samples."
            )?;
        }
        Ok(())
    }
}

/// Shows a bar on a terminal, once the work has taken half a second.
fn with_progress<T>(games: u64, coach: &Coach, work: impl FnOnce(&(dyn Fn(u64) + Sync)) -> T) -> T {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}{elapsed}");
    let bar = ProgressBar::with_draw_target(Some(games), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (done, ended) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let (bar, start) = (&bar, Instant::now());
        scope.spawn(move || {
            let pause = Duration::from_millis(500);
            while ended.recv_timeout(pause) == Err(std::sync::mpsc::RecvTimeoutError::Timeout) {
                if start.elapsed() < 2 * pause {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                // A proof ends no game until it is nearly done.
                match coach.positions_searched() {
                    0 => bar.tick(),
                    count => bar.set_message(format!("{count} positions searched, ")),
                }
            }
            bar.finish_and_clear();
        });
        let result = work(&|wins| bar.inc(wins));
        drop(done);
        result
    })
}
