//! The command line.

mod deck;
mod explain;
mod generate;
mod messages;
mod play;
mod puzzle;
mod rows;
mod rules;
mod shelf;
mod solve;
mod spreadsheet;
mod stats;
mod strategy;
mod words;

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand, error::ErrorKind};

pub use messages::print_error;
use messages::{note, warn};

use crate::{
    app::{Browser, Launch},
    card_match,
    game_code::GameCodeError,
    language::Language,
    mastermind,
    player::{Name, NameError},
    printable::printable,
    store,
};

/// Mastermind and Card Match. With no command, opens the home screen.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// Keep profiles and games in this folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Use this profile; the window makes it if it is new
    #[arg(long, global = true, value_name = "NAME", allow_hyphen_values = true)]
    profile: Option<String>,

    /// Fill the whole screen
    #[arg(long, global = true)]
    fullscreen: bool,

    /// Need nothing but a finger: show a keyboard on the screen, and open no file dialog
    #[arg(long, global = true)]
    touch: bool,

    /// The language of the window, and of `explain`: en, de, es, fr or uk [default: the profile's, or the system's]
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open the window straight on a game
    Play(play::Play),
    /// Count the codes that fit some rows, and advise the next guess
    Solve(solve::Solve),
    /// Say, step by step, what follows from some rows
    Explain(explain::Explain),
    /// Print a puzzle
    Puzzle(puzzle::PrintPuzzle),
    /// Play a method against every secret
    Strategy(strategy::Strategy),
    /// Check, add, export, print and list your own decks
    #[command(subcommand)]
    Deck(deck::DeckCommand),
    /// Print the statistics, or export every game
    Stats(stats::Stats),
    /// Print the man page, or a shell's completions
    Generate(generate::Generate),
}

/// Why a well-formed call could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Mastermind(#[from] mastermind::RulesError),
    #[error(transparent)]
    CardMatch(#[from] card_match::RulesError),
    #[error("--up-to: {0}")]
    Sums(#[from] card_match::sums::OutOfRange),
    #[error(
        "these sums have only {0} results, too few for {1}: choose a smaller --grid, or a higher --up-to"
    )]
    TooFewResults(usize, card_match::Grid),
    #[error("a series has 1 to 99 games, not {0}")]
    Games(u8),
    #[error("there is no deck or file named {0:?}: `deck list` shows the decks, such as animals")]
    NoSuchDeck(String),
    #[error("you have no deck named {0:?}: `deck list` shows your decks after the built-in ones")]
    NoOwnDeck(String),
    #[error("{} could not be written ({}): check its folder's space and permissions", .0.display(), .1)]
    NotExported(PathBuf, io::Error),
    #[error("{} has nothing to practise in this way: matching needs two short pairs that share no word, and recall needs a partner or a picture", .0.display())]
    TooFewPairs(PathBuf),
    #[error("--languages is for the built-in decks, such as animals")]
    NotBuiltIn,
    #[error("{0}; the games are mastermind, card-match, puzzle, practice and daily")]
    GameCode(#[from] GameCodeError),
    #[error("row {number} ({text}): {fault}")]
    Row { number: usize, text: String, fault: rows::RowFault },
    #[error("{}: {}", .0.display(), .1)]
    Deck(PathBuf, crate::import::ImportError),
    #[error("{0}; the deck is not saved: check the data folder's space and permissions")]
    DeckNotSaved(store::Notice),
    #[error("{} is there already: choose another name, or replace it with --force", .0.display())]
    FileExists(PathBuf),
    #[error("the deck {0:?} comes from a file in the decks folder: change that file instead")]
    NotReplaceable(String),
    #[error("--first: {0}")]
    First(mastermind::CodeError),
    #[error(transparent)]
    TooLarge(#[from] mastermind::coach::TooLarge),
    #[error("the threads could not be started ({0}): try fewer with --threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("--profile: {0}")]
    Name(#[from] NameError),
    #[error("there is no profile named {:?}; the profiles are {:?}", .0.as_str(), .1)]
    NoSuchProfile(Name, Vec<String>),
    #[error(
        "there is no profile yet: open the window once, or name the data folder with --data-dir"
    )]
    NoProfiles,
    #[error(transparent)]
    Store(#[from] store::Notice),
    #[error("the output could not be written: {0}")]
    Output(#[from] io::Error),
}

impl Arguments {
    /// The program's arguments, or its exit status once help or a complaint is printed.
    pub fn read() -> Result<Self, ExitCode> {
        Self::try_parse().map_err(|error| {
            let status = ExitCode::from(error.exit_code() as u8);
            match error.kind() {
                ErrorKind::DisplayHelp
                | ErrorKind::DisplayVersion
                | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                    // The reader may have seen enough, as `head` does.
                    let _ = error.print();
                }
                _ => messages::print_wrong_call(error),
            }
            status
        })
    }

    pub fn data_folder(&self) -> Option<PathBuf> {
        match &self.data_dir {
            Some(folder) => std::path::absolute(folder).ok(),
            None => store::usual_folder(),
        }
    }

    /// Carries out a command that needs no window, or else says how the window opens.
    pub fn run(&self) -> Result<Option<Launch>, Failure> {
        let profile = self.profile.as_deref().map(Name::new).transpose()?;
        let folder = || self.data_folder().ok_or(Failure::Store(store::Notice::NoFolder));
        let system_language = Language::first_of(sys_locale::get_locales());
        let launch = |(request, deck)| Launch {
            request,
            deck,
            profile: profile.clone(),
            full_screen: self.fullscreen,
            touch: self.touch,
            language: self.lang,
            system_language,
            browser: browser(),
            ..Launch::default()
        };
        let mut out = BufWriter::new(io::stdout().lock());
        let done = match &self.command {
            None => return Ok(Some(launch((None, None)))),
            Some(Command::Play(play)) => {
                return play
                    .request(self.lang.unwrap_or(system_language), folder())
                    .map(|(request, deck)| Some(launch((Some(request), deck))));
            }
            Some(Command::Deck(deck)) => {
                let data_dir = self.data_dir.as_ref().and(self.data_folder());
                deck.run(
                    folder(),
                    data_dir.as_deref(),
                    self.lang.unwrap_or(system_language),
                    &mut out,
                )
            }
            Some(Command::Generate(generate)) => generate.run(&mut out).map_err(Failure::Output),
            Some(Command::Solve(solve)) => solve.run(&mut out),
            Some(Command::Explain(explain)) => explain.run(self.lang.unwrap_or_default(), &mut out),
            Some(Command::Puzzle(puzzle)) => puzzle.run(&mut out).map_err(Failure::Output),
            Some(Command::Strategy(strategy)) => strategy.run(&mut out),
            Some(Command::Stats(stats)) => stats.run(&folder()?, profile.as_ref(), &mut out),
        };
        match done.and_then(|()| Ok(out.flush()?)) {
            // The reader has seen enough, as `head` does.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(None),
            done => done.map(|()| None),
        }
    }
}

/// Pages go to Downloads, since a browser from Snap or Flatpak may read neither the data folder nor
/// the temporary one.
fn browser() -> Option<Browser> {
    let folders = directories::UserDirs::new()?;
    let downloads = folders.download_dir().filter(|folder| folder.is_dir());
    Some(Browser { folder: downloads.unwrap_or(folders.home_dir()).into(), open: webbrowser::open })
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
