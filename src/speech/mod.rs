//! Says words with the system's voices. Each system has a program for that, so a build needs no
//! library, and a voice that hangs or crashes cannot take the app with it.

mod commands;
mod text;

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
    /// Cuts the last word short, except on Windows. It can take a second, so it is not for the
    /// window's thread.
    pub fn say(&mut self, text: &str, language: LanguageTag) -> Result<(), NoVoice> {
        let find =
            |voices: &[Voice]| voices.iter().find(|voice| voice.language == language).cloned();
        if find(&self.installed).is_none() {
            // The player may have installed it since.
            self.installed = installed().unwrap_or_default();
        }
        let voice = find(&self.installed).ok_or(NoVoice(language))?;
        let (mut command, input) = System::THIS.say(&voice, text);
        if self.tell(&input).is_ok() {
            return Ok(());
        }
        self.stop();
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        self.speaking = Some(command.spawn().map_err(|_| NoVoice(language))?);
        // A program that has failed reads nothing, and there is nothing more to try.
        let _ = self.tell(&input);
        Ok(())
    }

    /// Fails unless a program is waiting for input.
    fn tell(&mut self, input: &str) -> io::Result<()> {
        let child = self.speaking.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut pipe = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        pipe.write_all(input.as_bytes())?;
        child.stdin = System::THIS.keeps_listening().then_some(pipe);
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
