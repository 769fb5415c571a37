//! Choosing a file or a folder: in the system's dialog, or else in the app's own.

use std::path::PathBuf;

use slint::ComponentHandle;

use crate::{
    app::{FileEvent, Purpose},
    gui::{
        link::Link,
        platform::file_dialog::{self, Answer, Wanted},
        ui::{AppWindow, ShellAdapter},
    },
};

pub fn choose(window: &AppWindow, link: &Link, purpose: Purpose, wanted: Wanted, title: &str) {
    let link = link.clone();
    let answered = move |answer| match answer {
        Answer::Chosen(path) => link.send(FileEvent::Use(path, purpose)),
        Answer::Cancelled => {}
        Answer::NoDialog => link.send(FileEvent::Browse(PathBuf::new(), purpose)),
    };
    let shell = window.global::<ShellAdapter>();
    if shell.get_touch() || shell.get_kiosk() {
        answered(Answer::NoDialog);
    } else {
        file_dialog::choose(window, wanted, title, answered);
    }
}
