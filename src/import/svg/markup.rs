//! Parses a drawing's XML, unless a small file would keep the parser busy or fill the memory.

use std::collections::HashSet;

use resvg::usvg::roxmltree::{Document, Error, ParsingOptions};

use crate::import::{MOST_DRAWING_BYTES, PictureFault};

/// Elements, texts and comments, whether they are drawn or not.
const MOST_NODES: u32 = 200_000;
/// On one element. The parser compares each with all the others.
const MOST_ATTRIBUTES: usize = 200;
/// The parser copies the list of namespaces for each element that adds to it.
const MOST_NAMESPACES: usize = 100;
const MOST_ENTITIES: usize = 1000;
const MOST_ENTITY_BYTES: usize = 4096;

pub fn parse(text: &str) -> Result<Document<'_>, PictureFault> {
    if !entities_are_plain(text) {
        return Err(PictureFault::Entities);
    }
    if text.split('<').any(|tag| attributes(tag) > MOST_ATTRIBUTES)
        || namespaces(text) > MOST_NAMESPACES
    {
        return Err(PictureFault::TooComplex);
    }
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => PictureFault::TooManyElements,
        _ => PictureFault::Damaged,
    })
}

/// Illustrator names its namespaces and styles by entities, which is fine. An entity may not hold
/// markup or other entities, and all their uses together may not outgrow the largest file.
fn entities_are_plain(text: &str) -> bool {
    let declarations = text.match_indices("<!ENTITY").map(|(start, _)| &text.as_bytes()[start..]);
    let mut longest = 0;
    for (index, declaration) in declarations.enumerate() {
        match entity_value(declaration) {
            Some(value) if index < MOST_ENTITIES && is_plain(value) => {
                longest = longest.max(value.len());
            }
            _ => return false,
        }
    }
    longest as u64 * text.matches('&').count() as u64 <= MOST_DRAWING_BYTES
}

/// The first quoted text of a declaration, if it ends soon enough.
fn entity_value(declaration: &[u8]) -> Option<&[u8]> {
    let start = &declaration[..declaration.len().min(MOST_ENTITY_BYTES)];
    let quote = start.iter().position(|byte| b"\"'".contains(byte))?;
    let rest = &start[quote + 1..];
    Some(&rest[..rest.iter().position(|&byte| byte == start[quote])?])
}

/// `&#…;` stands for one character, and is plain.
fn is_plain(value: &[u8]) -> bool {
    !value.contains(&b'<') && !value.windows(2).any(|pair| pair[0] == b'&' && pair[1] != b'#')
}

/// Counts each `=` before a quote. No attribute can hold a `<`, so a tag is never split.
fn attributes(tag: &str) -> usize {
    tag.split('=').filter(|after| after.trim_start().starts_with(['"', '\''])).count()
}

fn namespaces(text: &str) -> usize {
    let declarations = text.split("xmlns:").skip(1);
    let prefixes: HashSet<&str> = declarations.filter_map(|rest| rest.split('=').next()).collect();
    prefixes.len()
}
