//! `deck`: checking, adding, exporting, printing and listing the players' own decks.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::{Subcommand, builder::BoolishValueParser};
use encoding_rs::Encoding;
use serde::Serialize;

use super::{
    Failure, note,
    play::AskFlag,
    print_json, printable,
    shelf::{OWN, find_own, save, warn_of_gaps},
    warn,
};
use crate::{
    card_match::BuiltInDeck,
    export::{Output, Page, Paper},
    import::{self, Imported},
    language::Language,
    session::Shelf,
    store::{self, Scope},
    words::{Added, BySide, ColumnList, Columns, IfNameTaken, Reading, Separator},
};

pub const PREVIEWED: usize = 10;

#[derive(Debug, Subcommand)]
pub enum DeckCommand {
    /// Show how a word list, or a folder of pictures, would be read
    Check {
        #[command(flatten)]
        source: Source,

        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Add one to your decks
    Add {
        #[command(flatten)]
        source: Source,

        /// Replace the deck of the same name [default: keep both]
        #[arg(long)]
        replace: bool,
    },
    /// Write one of your decks as a zip file, to pass it on
    Export {
        name: String,

        #[arg(value_name = "FILE.zip", value_parser = |text: &str| with_ending(text, "zip"))]
        file: PathBuf,

        /// Replace the file if there is one
        #[arg(long)]
        force: bool,
    },
    /// Write one of your decks as a page to print from a browser
    Print {
        name: String,

        #[arg(value_name = "FILE.html", value_parser = |text: &str| with_ending(text, "html"))]
        file: PathBuf,

        /// What the page has
        #[arg(long = "as", value_enum)]
        paper: Paper,

        /// The side that a test shows
        #[arg(long, value_enum, default_value = "first")]
        ask: AskFlag,

        /// Replace the file if there is one
        #[arg(long)]
        force: bool,
    },
    /// List the built-in decks and your own
    List,
}

#[derive(Debug, clap::Args)]
pub struct Source {
    path: PathBuf,

    /// Whether the first row is a heading [default: guessed]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    heading: Option<bool>,

    /// The columns of the two sides, counted from 1; 1,2,4,5 reads two tables side by side
    #[arg(long, value_name = "1,3")]
    columns: Option<Columns>,

    /// The columns that say how a word is read [default: by their headings]
    #[arg(long, value_name = "2|none")]
    reading: Option<ColumnList>,

    /// The columns of a pair's note [default: by their headings]
    #[arg(long, value_name = "4,5|none")]
    note: Option<ColumnList>,

    /// The sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    /// What stands between the two sides in a text
    #[arg(long, value_name = "TEXT|tab|newline|none", allow_hyphen_values = true)]
    separator: Option<Separator>,

    /// Whether a cell in quotation marks may run over several lines
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    multiline: Option<bool>,

    /// The encoding of a text, such as windows-1250 or macintosh
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

impl Source {
    fn read(&self) -> Result<Imported, Failure> {
        let reading = Reading {
            encoding: self.encoding,
            sheet: self.sheet.clone(),
            separator: self.separator.clone(),
            multiline: self.multiline,
            heading: self.heading,
            columns: self.columns.clone(),
            reading: self.reading.clone(),
            note: self.note.clone(),
        };
        read(&self.path, &reading)
    }
}

/// A name with no ending gets one. Another ending is more likely to name a list that would be lost.
fn with_ending(text: &str, ending: &str) -> Result<PathBuf, String> {
    match Path::new(text).extension() {
        None => Ok(Path::new(text).with_added_extension(ending)),
        Some(own) if own.eq_ignore_ascii_case(ending) => Ok(text.into()),
        Some(_) => Err(format!("the file's name must end in .{ending}")),
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("try utf-8, windows-1252, windows-1250 or macintosh")
}

#[derive(Serialize)]
struct Checked<'a> {
    name: &'a str,
    pairs: Vec<[&'a str; 2]>,
    notes: Vec<String>,
    questions: Vec<String>,
    languages: [Option<String>; 2],
    extras: Vec<Extras<'a>>,
}

#[derive(Serialize)]
struct Extras<'a> {
    reading: &'a Option<String>,
    note: &'a Option<String>,
}

impl DeckCommand {
    /// `data_dir` is the data folder if it is not the usual one.
    pub fn run(
        &self,
        folder: Result<PathBuf, Failure>,
        data_dir: Option<&Path>,
        language: Language,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        match self {
            Self::Check { source, json } => {
                let read = source.read()?;
                let checked = Checked {
                    name: &read.deck.name,
                    pairs: read.deck.pairs.iter().map(|pair| pair.words().both()).collect(),
                    languages: read.deck.languages.map(|tag| tag.map(String::from)).both(),
                    extras: read
                        .deck
                        .pairs
                        .iter()
                        .map(|pair| Extras { reading: &pair.reading, note: &pair.note })
                        .collect(),
                    notes: read.notes.iter().map(ToString::to_string).collect(),
                    questions: read.open_questions().map(ToString::to_string).collect(),
                };
                if *json { print_json(out, &checked)? } else { preview(out, &read)? }
            }
            Self::Add { source, replace } => {
                let read = source.read()?;
                let (name, remark) = add(&mut Shelf::open(&folder?), &read, *replace)?;
                preview(out, &read)?;
                writeln!(out, "{remark} To play it: {}", play_command(&name, data_dir))?;
            }
            Self::Export { name, file, force } => {
                export(&folder?, name, Output::Zip, file, *force, out)?
            }
            Self::Print { name, file, paper, ask, force } => {
                let page = Page { paper: *paper, ask: ask.ask(), language };
                export(&folder?, name, Output::Page(page), file, *force, out)?;
            }
            Self::List => {
                list_built_in(out)?;
                if let Ok(folder) = folder {
                    list_own(&mut Shelf::open(&folder), out)?;
                }
            }
        }
        Ok(())
    }
}

fn export(
    folder: &Path,
    name: &str,
    output: Output,
    file: &Path,
    force: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut shelf = Shelf::open(folder);
    let own = find_own(&mut shelf, name.trim()).ok_or_else(|| Failure::NoOwnDeck(name.into()))?;
    if file.exists() && !force {
        return Err(Failure::FileExists(file.into()));
    }
    let write =
        |path: PathBuf| store::export(&own.deck, output, &shelf.pictures, &path).map(|()| path);
    let written = std::path::absolute(file).and_then(write);
    let written = written.map_err(|cause| Failure::NotExported(file.into(), cause))?;
    Ok(writeln!(
        out,
        "{}",
        printable(format!("Wrote “{}” to {}", own.deck.name, written.display()))
    )?)
}

/// Returns the deck's name, and a sentence that says what was done.
fn add(shelf: &mut Shelf, read: &Imported, replace: bool) -> Result<(String, String), Failure> {
    shelf.look(Scope::All);
    let namesake = shelf.library.namesake(&read.deck);
    if let Some(namesake) = namesake.as_ref().filter(|old| replace && !old.can_be_replaced) {
        return Err(Failure::NotReplaceable(namesake.name.clone()));
    }
    let if_taken = if replace { IfNameTaken::Replace } else { IfNameTaken::KeepBoth };
    shelf.hold(&read.pictures);
    let added = shelf.library.add(read.deck.clone(), if_taken);
    save(shelf)?;
    let name = shelf.library.get(added.id()).map(|deck| deck.name.clone()).unwrap_or_default();
    let remark = match added {
        Added::New(_) if name != read.deck.name => {
            let reason = match namesake {
                Some(old) if old.can_be_replaced => {
                    "beside the older deck, which --replace would have replaced"
                }
                Some(_) => {
                    "beside the deck from the decks folder: to correct that, change its file there"
                }
                None => "since a built-in deck has its name",
            };
            format!("Added as “{name}”, {reason}.")
        }
        Added::New(_) => "Added.".into(),
        Added::Replaced(_) => "Replaced.".into(),
        Added::AlreadyThere(_) => "You have this deck already.".into(),
    };
    Ok((name, printable(remark)))
}

/// A command that plays exactly this deck when it is pasted into the same terminal.
fn play_command(name: &str, data_dir: Option<&Path>) -> String {
    let is_unclear = Path::new(name).exists() || name.starts_with('-') || name.starts_with(OWN);
    let deck = if is_unclear { format!("{OWN}{name}") } else { name.into() };
    let mut command = format!("pegs-and-pairs play card-match --deck {}", quoted(&deck));
    if let Some(folder) = data_dir {
        command += &format!(" --data-dir {}", quoted(&folder.display().to_string()));
    }
    printable(command)
}

fn quoted(word: &str) -> String {
    if cfg!(windows) {
        // No file's name there holds a quotation mark.
        format!("\"{word}\"")
    } else {
        shlex::try_quote(word).unwrap_or_default().into()
    }
}

fn list_built_in(out: &mut impl Write) -> io::Result<()> {
    for built_in in BuiltInDeck::ALL {
        let deck = built_in.deck();
        let pairs = deck.entries().len();
        let pictures = deck.entries().iter().filter(|entry| entry.picture.is_some()).count();
        writeln!(out, "{}: {pairs} pairs, {pictures} with a picture, built in", built_in.name())?;
    }
    Ok(())
}

fn list_own(shelf: &mut Shelf, out: &mut impl Write) -> io::Result<()> {
    let findings = shelf.look(Scope::All);
    save(shelf).unwrap_or_else(warn);
    for (_, deck) in shelf.library.by_name() {
        writeln!(
            out,
            "{}: {} pairs",
            printable(&deck.name),
            deck.playable(&findings.missing_glyphs).count()
        )?;
        warn_of_gaps(deck, &findings);
    }
    for (file, fault) in &findings.refused {
        warn(format_args!("{file}: {fault}"));
    }
    for &id in shelf.library.reserved() {
        warn(format_args!(
            "{}: it cannot be read, or is from a newer version",
            store::deck_file_name(id)
        ));
    }
    Ok(())
}

pub fn read(path: &Path, reading: &Reading) -> Result<Imported, Failure> {
    import::read(path, reading).map_err(|fault| {
        fault.notes.iter().for_each(note);
        Failure::Deck(path.into(), fault)
    })
}

fn preview(out: &mut impl Write, read: &Imported) -> io::Result<()> {
    let pairs = &read.deck.pairs;
    writeln!(out, "{}: {} pairs", read.deck.name, pairs.len())?;
    for pair in pairs.iter().take(PREVIEWED) {
        let BySide { first, second } = pair.words();
        let partner = if pair.has_both_sides() { format!(" | {second}") } else { String::new() };
        let reading = pair.reading.iter().map(|reading| format!(" [{reading}]"));
        let extras: String =
            reading.chain(pair.note.iter().map(|note| format!(" ({note})"))).collect();
        writeln!(out, "  {first}{partner}{extras}")?;
    }
    if pairs.len() > PREVIEWED {
        writeln!(out, "  and {} more", pairs.len() - PREVIEWED)?;
    }
    if read.deck.languages != BySide::default() {
        let codes = read.deck.languages.map(|tag| tag.map_or("?".into(), String::from));
        writeln!(out, "languages: {}", codes.both().join(" | "))?;
    }
    for note in &read.notes {
        writeln!(out, "note: {}", printable(note))?;
    }
    read.open_questions()
        .try_for_each(|question| writeln!(out, "question: {}", printable(question)))
}
