//! `deck`: checking, adding and listing own decks.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Subcommand;
use serde::Serialize;

use super::{Failure, print_json};
use crate::{
    card_match::{BuiltInDeck, Faces},
    deal::DeckChoice,
    import::{self, Imported},
    store::{Library, OwnDeck},
};

const PREVIEWED: usize = 10;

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
    Add(Source),
    /// List the built-in decks and your own
    List,
}

#[derive(Debug, clap::Args)]
pub struct Source {
    path: PathBuf,

    /// Whether the first row is a heading [default: guessed]
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    heading: Option<bool>,
}

#[derive(Serialize)]
struct Checked<'a> {
    name: &'a str,
    pairs: Vec<[&'a str; 2]>,
    notes: Vec<String>,
}

impl DeckCommand {
    pub fn run(
        &self,
        library: Result<Library, Failure>,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        match self {
            Self::Check { source, json } => {
                let deck = read(&source.path, source.heading)?;
                let pairs =
                    deck.entries.iter().map(|entry| [&*entry.first, &*entry.second]).collect();
                let checked = Checked {
                    name: &deck.name,
                    pairs,
                    notes: deck.notes.iter().map(ToString::to_string).collect(),
                };
                if *json { print_json(out, &checked)? } else { preview(out, &deck)? }
            }
            Self::Add(source) => {
                let deck = read(&source.path, source.heading)?;
                library?.add(&deck).map_err(Failure::DeckNotSaved)?;
                preview(out, &deck)?;
                writeln!(
                    out,
                    "Added. To play it: pegs-and-pairs play card-match --deck {:?}",
                    deck.name
                )?;
            }
            Self::List => {
                for built_in in BuiltInDeck::ALL {
                    let deck = built_in.deck();
                    let pictures =
                        deck.entries().iter().filter(|entry| entry.picture.is_some()).count();
                    writeln!(
                        out,
                        "{}: {} pairs, {pictures} with a picture, built in",
                        built_in.name(),
                        deck.entries().len()
                    )?;
                }
                let shelf = library.map(|library| library.shelf()).unwrap_or_default();
                for own in shelf.decks {
                    writeln!(out, "{}: {} pairs", own.name, own.deck.entries().len())?;
                    warn_of_blanks(&own)?;
                }
                for (file, fault) in shelf.refused {
                    let fault = fault
                        .map_or("it is damaged, or from a newer version".into(), |fault| {
                            fault.to_string()
                        });
                    writeln!(io::stderr(), "warning: {file}: {fault}")?;
                }
            }
        }
        Ok(())
    }
}

fn read(path: &Path, heading: Option<bool>) -> Result<Imported, Failure> {
    import::read(path, heading).map_err(|fault| Failure::Deck(path.into(), fault))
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
    deck.notes.iter().try_for_each(|note| writeln!(out, "note: {note}"))
}

fn warn_of_blanks(own: &OwnDeck) -> io::Result<()> {
    match &own.undrawable[..own.undrawable.len().min(PREVIEWED)] {
        [] => Ok(()),
        words => writeln!(
            io::stderr(),
            "warning: no installed font can draw {}: left out",
            words.join(", ")
        ),
    }
}

/// The deck that `--deck` means: a built-in one, one of the library, or a file or folder.
pub fn find(
    name: &Path,
    library: Result<Library, Failure>,
) -> Result<(DeckChoice, Faces, Option<OwnDeck>), Failure> {
    let text = name.display().to_string();
    if let Some(built_in) = BuiltInDeck::named(&text) {
        return Ok((DeckChoice::BuiltIn(built_in), Faces::Words, None));
    }
    let library = library?;
    let own = if name.exists() {
        let imported = read(name, None)?;
        imported.notes.iter().try_for_each(|note| writeln!(io::stderr(), "note: {note}"))?;
        library.borrow(&imported).map_err(Failure::DeckNotSaved)?
    } else {
        let named = |own: &OwnDeck| own.name.to_lowercase() == text.trim().to_lowercase();
        let own = library.shelf().decks.into_iter().find(named).ok_or(Failure::NoSuchDeck(text))?;
        warn_of_blanks(&own).map(|()| own)?
    };
    Ok((DeckChoice::Own(own.id), own.usual_faces(), Some(own)))
}
