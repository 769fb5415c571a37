//! Errors, warnings and notes. Each is one line on standard error, whatever names it quotes.

use std::{
    fmt::Display,
    io::{self, Write},
};

use clap::error::{ContextKind, ContextValue};

use crate::printable::printable;

pub fn print_error(message: impl Display) {
    print_line(format_args!("error: {message}"));
}

pub fn warn(message: impl Display) {
    print_line(format_args!("warning: {message}"));
}

pub fn note(message: impl Display) {
    print_line(format_args!("note: {message}"));
}

/// Prints clap's complaint and its tip, without the usage.
pub fn print_wrong_call(mut error: clap::Error) {
    // Escaped first: clap would drop an escape sequence, and a line break would pass for its own.
    let quoted: Vec<(ContextKind, ContextValue)> =
        error.context().filter_map(|(kind, value)| Some((kind, escaped(value)?))).collect();
    for (kind, value) in quoted {
        error.insert(kind, value);
    }
    let text = error.to_string();
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .filter(|line| !line.is_empty())
        .collect();
    print_line(format_args!("{} (see --help)", lines.join("; ").replace(":;", ":")));
}

/// `None` for the parts of a complaint that quote no argument.
fn escaped(value: &ContextValue) -> Option<ContextValue> {
    match value {
        ContextValue::String(text) => Some(ContextValue::String(printable(text))),
        ContextValue::StyledStrs(tips) => {
            Some(ContextValue::StyledStrs(tips.iter().map(|tip| printable(tip).into()).collect()))
        }
        _ => None,
    }
}

fn print_line(line: impl Display) {
    // A closed standard error must not stop the command, and has nowhere to be reported.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
