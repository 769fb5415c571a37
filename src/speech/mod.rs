//! Says words with the system's voices. Each system has a program for that, so a build needs no
//! library, and a voice that hangs or crashes cannot take the app with it.

mod commands;

use std::{
    io::{self, Write},
    process::{Child, Stdio},
};

use commands::{System, Voice};

use crate::language::LanguageTag;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    pub text: String,
    /// `None` is the window's.
    pub language: Option<LanguageTag>,
}

/// The system has no voice for this language, or none at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoVoice(pub LanguageTag);

#[derive(Default)]
pub struct Voices {
    /// Empty until the system has named some.
    installed: Vec<Voice>,
    speaking: Option<Child>,
}

impl Voices {
    /// Cuts the last word short. It can take a second, so it is not for the window's thread.
    pub fn say(&mut self, text: &str, language: LanguageTag) -> Result<(), NoVoice> {
        self.stop();
        if self.installed.is_empty() {
            self.installed = installed().unwrap_or_default();
        }
        let voice = self.installed.iter().find(|voice| voice.language == language);
        let speaking = start(voice.ok_or(NoVoice(language))?, text);
        self.speaking = Some(speaking.map_err(|_| NoVoice(language))?);
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(mut child) = self.speaking.take() {
            // It may have ended by itself.
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

impl Drop for Voices {
    fn drop(&mut self) {
        self.stop();
    }
}

fn installed() -> io::Result<Vec<Voice>> {
    let listed = System::THIS.list_voices().stdin(Stdio::null()).output()?;
    Ok(System::THIS.voices(&String::from_utf8_lossy(&listed.stdout)))
}

fn start(voice: &Voice, text: &str) -> io::Result<Child> {
    let (mut command, input) = System::THIS.say(voice, text);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    if let Some(mut stdin) = child.stdin.take() {
        // A program that has failed reads nothing, and there is nothing more to try.
        let _ = stdin.write_all(input.as_bytes());
    }
    Ok(child)
}
