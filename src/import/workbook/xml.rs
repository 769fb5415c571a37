//! Walks through the XML in a workbook, for what calamine does not tell.

use std::io::BufReader;

use quick_xml::events::{BytesStart, Event};

use crate::import::archive::Archive;

/// Visits each part whose name ends so, in any case. It stops at an error, and then returns false.
pub fn walk(archive: &mut Archive, name: &str, mut visit: impl FnMut(&Event)) -> bool {
    let name = name.to_ascii_lowercase();
    for index in 0..archive.len() {
        let Ok(part) = archive.by_index(index) else { continue };
        if !part.name_raw().to_ascii_lowercase().ends_with(name.as_bytes()) {
            continue;
        }
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
        reader.config_mut().check_end_names = false;
        reader.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        loop {
            match reader.read_event_into(&mut buffer) {
                Ok(Event::Eof) => break,
                Ok(event) => visit(&event),
                Err(_) => return false,
            }
            buffer.clear();
        }
    }
    true
}

/// The tag that this event opens, if it has this name.
pub fn opens<'a>(event: &'a Event, name: &str) -> Option<&'a BytesStart<'a>> {
    match event {
        Event::Start(tag) if tag.local_name().as_ref() == name => Some(tag),
        _ => None,
    }
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|a| a.key.local_name().as_ref() == name)?;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}

pub fn number(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}
