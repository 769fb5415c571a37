//! The words on cards, as Slint asks for them.

use slint::{ComponentHandle, Model, SharedString};

use crate::{
    gui::ui::{AppWindow, CardText, SetWord, WordRoom, WordSizes},
    lettering::{Room, Sizes},
};

pub fn connect(window: &AppWindow) {
    let text = window.global::<CardText>();
    text.on_sizes(|words, space, readable, most| {
        let words: Vec<SharedString> = words.iter().collect();
        let Sizes { large, small } = room(&space).sizes(&words, readable, most);
        WordSizes { large, small }
    });
    text.on_set(|word, space, WordSizes { large, small }| {
        match room(&space).set(&word, Sizes { large, small }) {
            Some((lines, size)) => SetWord { lines: lines.into(), size },
            None => SetWord { lines: word, size: small },
        }
    });
    text.on_size_of_lines(|lines, space, readable, most| {
        room(&space).size_of_lines(&lines, readable, most).unwrap_or(0.0)
    });
}

fn room(space: &WordRoom) -> Room {
    Room { width: space.width, height: space.height, language: space.language.parse().ok() }
}
