//! Choosing a file or a folder: in the system's dialog, or else in the app's own.

use std::path::PathBuf;

use crate::{
    app::{Errand, Event, FileEvent, FileKind, FileRequest, Purpose},
    gui::link::Link,
};

pub fn choose(link: &Link, purpose: Purpose, kind: FileKind, title: &str) {
    link.send_from(|app| {
        Some(if app.is_public() {
            Event::from(FileEvent::Browse(PathBuf::new(), purpose))
        } else {
            Errand::ChooseFile(FileRequest { purpose, kind, title: title.into() }).into()
        })
    });
}
