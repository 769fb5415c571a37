//! The thread that says words, since the system can take a second to start a voice.

use std::{sync::mpsc, thread};

use super::mailbox::Sender;
use crate::{
    language::LanguageTag,
    speech::{NoVoice, Voices},
    store::{Notice, Report},
};

/// Nobody waits for the thread, so a voice that hangs does not hold up a quit.
pub struct Speech {
    /// Until the first word, there is no thread.
    words: Option<mpsc::Sender<(String, LanguageTag)>>,
    reports: Sender<Report>,
}

impl Speech {
    pub fn new(reports: Sender<Report>) -> Self {
        Self { words: None, reports }
    }

    pub fn say(&mut self, text: String, language: LanguageTag) {
        let words = self.words.get_or_insert_with(|| {
            let (sender, words) = mpsc::channel::<(String, LanguageTag)>();
            let reports = self.reports.clone();
            thread::spawn(move || {
                let mut voices = Voices::default();
                while let Ok(first) = words.recv() {
                    let (text, language) = words.try_iter().last().unwrap_or(first);
                    if let Err(NoVoice(language)) = voices.say(&text, language) {
                        reports.send(Report::Notice(Notice::NoVoice(language)));
                    }
                }
            });
            sender
        });
        // If the thread is gone, the game goes on in silence.
        let _ = words.send((text, language));
    }
}
