//! The command line.

mod play;
mod rules;

use std::{io::Write, process::ExitCode};

use clap::{Parser, Subcommand, error::ErrorKind};

use crate::{app::Launch, card_match, mastermind};

/// Mastermind and Card Match. With no command, opens the home screen.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// Fill the whole screen
    #[arg(long, global = true)]
    fullscreen: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open the window straight on a game
    #[command(subcommand)]
    Play(play::Play),
}

/// A call that is well formed, but asks for something impossible.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error(transparent)]
    Mastermind(#[from] mastermind::RulesError),
    #[error(transparent)]
    CardMatch(#[from] card_match::RulesError),
    #[error("a series has 1 to 99 games, not {0}")]
    Games(u8),
    #[error("there is no deck named {0:?}: choose animals, countries or fruits")]
    NoSuchDeck(String),
}

impl Arguments {
    /// The program's arguments, or its exit status once help or a complaint is printed.
    pub fn read() -> Result<Self, ExitCode> {
        Self::try_parse().map_err(|error| {
            // A failed write has nowhere to be reported.
            let _ = match error.kind() {
                ErrorKind::DisplayHelp
                | ErrorKind::DisplayVersion
                | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => error.print(),
                _ => writeln!(std::io::stderr(), "{}", one_line(&error)),
            };
            ExitCode::from(error.exit_code() as u8)
        })
    }

    pub fn launch(&self) -> Result<Launch, InputError> {
        let deal = match &self.command {
            Some(Command::Play(play)) => Some(play.deal()?),
            None => None,
        };
        Ok(Launch { deal, full_screen: self.fullscreen })
    }
}

/// Clap's complaint and its tip, without the usage.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let said = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let said: Vec<&str> = said.filter(|line| !line.is_empty()).collect();
    format!("{} (see --help)", said.join("; ").replace(":;", ":"))
}
