//! `stats`: figures to read, or every game as JSON or CSV.

use std::{
    io::{self, Write},
    path::Path,
};

use clap::Args;
use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::{
    Failure,
    rules::describe,
    spreadsheet::{as_text, print_csv},
    warn, words,
};
use crate::{
    deal::GameKind,
    player::{
        History, Household, Name, Now, Outcome, Profile, Record, RuleSet, Source, Statistics,
    },
    store,
};

#[derive(Debug, Args)]
pub struct Stats {
    /// Every game, oldest first, as JSON
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Every game, oldest first, as CSV
    #[arg(long)]
    csv: bool,

    /// The words that were practised, in place of the games
    #[arg(long)]
    words: bool,
}

/// One game in an export. Scripts depend on these names; add new ones at the end.
#[derive(Serialize)]
struct Exported {
    date: Date,
    profile: String,
    game: &'static str,
    mode: &'static str,
    rules: String,
    outcome: Outcome,
    moves: u32,
    ranked: bool,
    daily: bool,
    code: Option<String>,
    ended: Timestamp,
    seconds: u64,
}

const HEADING: &str = "date,profile,game,mode,rules,outcome,moves,ranked,daily,code,ended,seconds";

impl Stats {
    /// Covers every profile, unless `only` names one.
    pub fn run(
        &self,
        folder: &Path,
        only: Option<&Name>,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let (household, history, notices) = store::read(folder);
        for notice in notices {
            warn(notice);
        }
        let mut profiles = household.by_name();
        if let Some(name) = only {
            if profiles.is_empty() {
                return Err(Failure::NoProfiles);
            }
            let known = profiles.iter().map(|profile| profile.name.to_string()).collect();
            profiles =
                vec![household.find(name).ok_or(Failure::NoSuchProfile(name.clone(), known))?];
        }
        if self.words {
            if !folder.exists() {
                return Err(Failure::NoProfiles);
            }
            return Ok(self.print_words(folder, &household, &profiles, out)?);
        }
        let games = history.records().iter().flat_map(|record| {
            let took_part =
                |profile: &&&Profile| record.players().any(|player| player == profile.id);
            profiles.iter().filter(took_part).map(|profile| export(profile, record))
        });
        if self.json {
            #[derive(Serialize)]
            struct Export {
                games: Vec<Exported>,
            }
            super::print_json(out, &Export { games: games.collect() })?;
        } else if self.csv {
            let as_cells = |game: Exported| Exported { profile: as_text(&game.profile), ..game };
            print_csv(out, HEADING, games.map(as_cells))?;
        } else {
            print_figures(out, &profiles, &history)?;
        }
        Ok(())
    }

    fn print_words(
        &self,
        folder: &Path,
        household: &Household,
        profiles: &[&Profile],
        out: &mut impl Write,
    ) -> io::Result<()> {
        #[derive(Serialize)]
        struct Export {
            decks: Vec<words::PractisedDeck>,
        }
        let (library, notices) = store::read_library(folder);
        notices.into_iter().for_each(warn);
        let today = Now::from(jiff::ZonedDateTime::now()).practice_day();
        let practised = |profile: &&Profile| {
            words::practised(profile, household.learnt_by(profile.id), &library, today)
        };
        let decks: Vec<_> = profiles.iter().flat_map(practised).collect();
        if self.json {
            super::print_json(out, &Export { decks })
        } else if self.csv {
            words::print_rows(out, &decks)
        } else {
            words::print_table(out, &decks)
        }
    }
}

fn export(profile: &Profile, record: &Record) -> Exported {
    Exported {
        date: record.ended.date,
        profile: profile.name.to_string(),
        game: if record.source.is_puzzle() {
            GameKind::Mastermind
        } else {
            record.rule_set().kind()
        }
        .name(),
        mode: match record.source {
            _ if record.source.is_puzzle() => "puzzle",
            Source::SetByHand(..) => "friend",
            Source::Dealt(deal, _) => deal.choice.mode().kind().name(),
        },
        rules: describe(record.rule_set()),
        outcome: record.outcome_for(profile.id),
        moves: record.moves(),
        ranked: record.is_ranked(),
        daily: record.source.daily().is_some(),
        code: record.game_code(),
        ended: record.ended.time,
        seconds: record.time.as_secs(),
    }
}

fn print_figures(out: &mut impl Write, profiles: &[&Profile], history: &History) -> io::Result<()> {
    if profiles.iter().all(|profile| history.count(profile.id) == 0) {
        return writeln!(out, "No game has been finished yet.");
    }
    for profile in profiles {
        for (rules, figures) in Statistics::all(history, profile.id) {
            let (game, unit) = match rules {
                RuleSet::Mastermind(_) => ("Mastermind", "rounds"),
                RuleSet::CardMatch(..) => ("Card Match", "tries"),
                RuleSet::Puzzle(_) => ("Mastermind", "seconds"),
            };
            let Statistics { counted, won, lost, tied, abandoned, streak, best_streak, .. } =
                &figures;
            let (played, rate) = (counted.len(), figures.win_rate().unwrap_or(0));
            writeln!(out, "{}: {game}, {}", profile.name, describe(rules))?;
            writeln!(
                out,
                "  played {played}, won {won} ({rate}%), lost {lost}, abandoned {abandoned}, tied {tied}"
            )?;
            writeln!(out, "  wins in a row: {streak} now, {best_streak} at best")?;
            if let Some((best, mean)) = figures.best().zip(figures.mean()) {
                writeln!(out, "  {unit} for a win: best {best}, mean {mean:.1}")?;
                print_bars(out, &figures, rules)?;
            }
            if let Some((before, now)) = figures.trend() {
                writeln!(
                    out,
                    "  the last five wins took {now:.1} {unit}, the five before {before:.1}"
                )?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

fn print_bars(out: &mut impl Write, figures: &Statistics, rules: RuleSet) -> io::Result<()> {
    let bars = figures.bars(rules);
    let most = bars.iter().map(|bar| bar.wins).max().unwrap_or(0).max(1);
    for bar in bars {
        let (from, to) = bar.moves.into_inner();
        let label = if from == to { from.to_string() } else { format!("{from}-{to}") };
        writeln!(
            out,
            "  {label:>7} | {}{}",
            "#".repeat((bar.wins * 30).div_ceil(most)) + " ",
            bar.wins
        )?;
    }
    Ok(())
}
