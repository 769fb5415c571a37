//! `deck`: checking, adding, exporting and listing the players' own decks.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use clap::{Subcommand, builder::BoolishValueParser};
use encoding_rs::Encoding;
use serde::Serialize;

use super::{Failure, note, print_json, printable, warn};
use crate::{
    card_match::{BuiltInDeck, Faces},
    deal::{DeckChoice, DeckId},
    import::{self, Columns, Imported, NoteKind, Reading, Separator},
    language::Language,
    player::is_same_name,
    store::{
        Added, Bilingual, DeckFault, DeckList, IfNameTaken, Library, Notice, OwnDeck, Stopped,
    },
};

const PREVIEWED: usize = 10;
/// Before a deck's name, it says that no file or folder of that name is meant.
const OWN: &str = "own:";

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

        #[arg(value_name = "FILE.zip", value_parser = zip_path)]
        file: PathBuf,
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
        };
        read(&self.path, &reading)
    }
}

/// Another ending is more likely to name a list that would be lost.
fn zip_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_zip = text.to_lowercase().ends_with(".zip");
    is_zip.then(|| text.into()).ok_or("the file's name must end in .zip")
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
}

impl DeckCommand {
    /// `data_dir` is the data folder if it is not the usual one.
    pub fn run(
        &self,
        library: Result<Library, Failure>,
        data_dir: Option<&Path>,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        match self {
            Self::Check { source, json } => {
                let deck = source.read()?;
                let pairs =
                    deck.entries.iter().map(|entry| [&*entry.first, &*entry.second]).collect();
                let checked = Checked {
                    name: &deck.name,
                    pairs,
                    notes: deck.notes.iter().map(ToString::to_string).collect(),
                    questions: deck.open_questions().map(ToString::to_string).collect(),
                };
                if *json { print_json(out, &checked)? } else { preview(out, &deck)? }
            }
            Self::Add { source, replace } => {
                let deck = source.read()?;
                let (added, remark) = add(&mut library?, &deck, &source.path, *replace)?;
                preview(out, &deck)?;
                writeln!(out, "{remark} To play it: {}", play_command(added.name(), data_dir))?;
            }
            Self::Export { name, file } => {
                let mut library = library?;
                let own = find_own(&mut library, name.trim());
                let own = own.ok_or_else(|| Failure::NoOwnDeck(name.clone()))?;
                warn_of_gaps(&own);
                let written =
                    std::path::absolute(file).and_then(|file| library.export(own.id, &file));
                let written = written.map_err(|cause| Failure::NotExported(file.clone(), cause))?;
                writeln!(
                    out,
                    "{}",
                    printable(format!("Wrote “{}” to {}", own.name, written.display()))
                )?;
            }
            Self::List => {
                let own = library.map(|mut library| {
                    update(&mut library, None);
                    library.list()
                });
                list(own.unwrap_or_default(), out)?;
            }
        }
        Ok(())
    }
}

/// With a sentence that says what was done.
fn add(
    library: &mut Library,
    deck: &Imported,
    source: &Path,
    replace: bool,
) -> Result<(Added, String), Failure> {
    update(library, None);
    let namesake = library.namesake(deck);
    if let Some(namesake) = namesake.as_ref().filter(|old| replace && !old.can_be_replaced) {
        return Err(Failure::NotReplaceable(namesake.name.clone()));
    }
    let if_taken = if replace { IfNameTaken::Replace } else { IfNameTaken::KeepBoth };
    let added = library.add(deck, source, if_taken).map_err(Failure::DeckNotSaved)?;
    let remark = match &added {
        Added::New(_, name) if *name != deck.name => {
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
        Added::New(..) => "Added.".into(),
        Added::Replaced(..) => "Replaced.".into(),
        Added::AlreadyThere(..) => "You have this deck already.".into(),
    };
    Ok((added, printable(remark)))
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

fn list(own: DeckList, out: &mut impl Write) -> io::Result<()> {
    for built_in in BuiltInDeck::ALL {
        let deck = built_in.deck();
        let pairs = deck.entries().len();
        let pictures = deck.entries().iter().filter(|entry| entry.picture.is_some()).count();
        writeln!(out, "{}: {pairs} pairs, {pictures} with a picture, built in", built_in.name())?;
    }
    for deck in &own.decks {
        writeln!(out, "{}: {} pairs", printable(&deck.name), deck.deck.entries().len())?;
        warn_of_gaps(deck);
    }
    for (file, fault) in own.faults {
        match fault {
            DeckFault::Import(fault) => warn(format_args!("{file}: {fault}")),
            DeckFault::Unusable => {
                warn(format_args!("{file}: it is damaged, or from a newer version"));
            }
        }
    }
    Ok(())
}

/// Reads what has changed of one deck, or of all.
fn update(library: &mut Library, only: Option<DeckId>) {
    if let Err(Stopped::Failed(error)) = library.update(only, &mut |_| ControlFlow::Continue(())) {
        warn(Failure::DeckNotSaved(error));
    }
}

fn read(path: &Path, reading: &Reading) -> Result<Imported, Failure> {
    import::read(path, reading).map_err(|fault| {
        fault.notes.iter().for_each(note);
        Failure::Deck(path.into(), fault)
    })
}

fn preview(out: &mut impl Write, deck: &Imported) -> io::Result<()> {
    writeln!(out, "{}: {} pairs", deck.name, deck.entries.len())?;
    for entry in deck.entries.iter().take(PREVIEWED) {
        let partner = if entry.first == entry.second {
            String::new()
        } else {
            format!(" | {}", entry.second)
        };
        writeln!(out, "  {}{partner}", entry.first)?;
    }
    if deck.entries.len() > PREVIEWED {
        writeln!(out, "  and {} more", deck.entries.len() - PREVIEWED)?;
    }
    for note in &deck.notes {
        writeln!(out, "note: {}", printable(note))?;
    }
    deck.open_questions()
        .try_for_each(|question| writeln!(out, "question: {}", printable(question)))
}

fn warn_of_gaps(own: &OwnDeck) {
    let some_of = |all: &[String]| all[..all.len().min(PREVIEWED)].join(", ");
    if !own.undrawable.is_empty() {
        let words = some_of(&own.undrawable);
        match NoteKind::of_undrawable(&words) {
            NoteKind::Emoji => {
                warn(format_args!("cards cannot show emoji, as in {words}: left out"))
            }
            _ => warn(format_args!("no installed font can draw {words}: left out")),
        }
    }
    if !own.skipped.is_empty() {
        let (name, files) = (&own.name, some_of(&own.skipped));
        warn(format_args!("{name}: {files} cannot be read: left out; `deck check` says why"));
    }
    if own.is_guessed {
        warn(format_args!(
            "{}: how to read its file was guessed; `deck check` says what",
            own.name
        ));
    }
    if own.lacks_pictures {
        warn(Notice::PicturesMissing(own.name.clone()));
    }
}

/// The deck that `--deck` means: a built-in one, a file or folder, or one of the library.
pub fn find(
    name: &Path,
    languages: Option<[Language; 2]>,
    library: Result<Library, Failure>,
) -> Result<(DeckChoice, Faces, Option<OwnDeck>), Failure> {
    let text = name.display().to_string();
    match (BuiltInDeck::named(&text), languages) {
        (Some(deck), None) => return Ok((DeckChoice::BuiltIn(deck), Faces::Words, None)),
        (Some(deck), Some(languages)) => {
            let own = Bilingual { deck, languages }.deck();
            return Ok((DeckChoice::Own(own.id), own.usual_faces(), Some(own.clone())));
        }
        (None, Some(_)) => return Err(Failure::NotBuiltIn),
        (None, None) => {}
    }
    let mut library = library?;
    let own = if name.exists() {
        let imported = read(name, &Reading::default())?;
        for remark in &imported.notes {
            note(remark);
        }
        for question in imported.open_questions() {
            note(format_args!("{question} `deck add` takes these flags."));
        }
        library.borrow(&imported).map_err(Failure::DeckNotSaved)?
    } else {
        let own = find_own(&mut library, text.trim()).ok_or(Failure::NoSuchDeck(text))?;
        warn_of_gaps(&own);
        own
    };
    Ok((DeckChoice::Own(own.id), own.usual_faces(), Some(own)))
}

fn find_own(library: &mut Library, typed: &str) -> Option<OwnDeck> {
    let find = |list: DeckList| {
        let named = |name| list.decks.iter().find(|own| is_same_name(&own.name, name));
        typed.strip_prefix(OWN).and_then(named).or_else(|| named(typed)).cloned()
    };
    // A deck that is known must not wait for the photos of another.
    let known = find(library.list()).map(|own| own.id);
    update(library, known);
    find(library.list())
}
