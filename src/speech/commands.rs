//! Each system's program for speech. No shell sees a word, and none can be taken for an option.

use std::process::Command;

use crate::language::LanguageTag;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    SpeechDispatcher,
    MacOs,
    Windows,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub name: String,
    pub language: LanguageTag,
}

const SYNTHESIZER: &str = "Add-Type -AssemblyName System.Speech; $s = New-Object System.Speech.Synthesis.SpeechSynthesizer";

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::SpeechDispatcher
    };

    pub fn list_voices(self) -> Command {
        match self {
            Self::SpeechDispatcher => command("spd-say", &["--list-synthesis-voices"]),
            Self::MacOs => command("say", &["-v", "?"]),
            Self::Windows => powershell(
                "$s.GetInstalledVoices() | ForEach-Object { $_.VoiceInfo.Name + ' ' + $_.VoiceInfo.Culture.Name }",
            ),
        }
    }

    /// From what `list_voices` prints: on each line a name, which may have spaces, and a locale.
    pub fn voices(self, listed: &str) -> Vec<Voice> {
        let voice = |line: &str| {
            let line = match self {
                // The voice's variant follows.
                Self::SpeechDispatcher => line.trim_end().rsplit_once(' ')?.0,
                // A sentence to try it with follows.
                Self::MacOs => line.split_once('#')?.0,
                Self::Windows => line,
            };
            let (name, locale) = line.trim().rsplit_once(' ')?;
            // espeak-ng names Mandarin and Norwegian by their spoken forms.
            let locale = match locale {
                "cmn" => "zh",
                "nb" | "nb_NO" | "nb-NO" => "no",
                other => other,
            };
            Some(Voice { name: name.trim().into(), language: locale.parse().ok()? })
        };
        let mut voices: Vec<Voice> = listed.lines().filter_map(voice).collect();
        // macOS lists its joke voices and its plainest ones among the others, by name.
        voices.sort_by_key(|voice| (voice.name != "Samantha", voice.name.contains('(')));
        voices
    }

    /// With what it reads from its standard input.
    pub fn say(self, voice: &Voice, text: &str) -> (Command, String) {
        // The Mac's voices and espeak take what is in double brackets for commands.
        let text = text.replace(['[', ']'], " ");
        match self {
            Self::SpeechDispatcher => {
                let language = voice.language.to_string();
                // At this priority, a word cuts the one before it short, and waits for a screen reader.
                let options = ["--application-name", "pegs-and-pairs", "--priority", "text"];
                let mut command = command("spd-say", &options);
                // After a space, nothing can be taken for one of the protocol's own lines.
                command.args(["--language", &language, "--", &format!(" {text}")]);
                (command, String::new())
            }
            Self::MacOs => (command("say", &["-v", &voice.name]), text),
            Self::Windows => {
                let mut command =
                    powershell("$s.SelectVoice($env:PEGS_VOICE); $s.Speak($env:PEGS_WORD)");
                command.env("PEGS_VOICE", &voice.name).env("PEGS_WORD", text);
                (command, String::new())
            }
        }
    }
}

fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

fn powershell(script: &str) -> Command {
    command(
        "powershell",
        &["-NoProfile", "-NonInteractive", "-Command", &format!("{SYNTHESIZER}; {script}")],
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: [System; 3] = [System::SpeechDispatcher, System::MacOs, System::Windows];

    #[test]
    fn each_system_s_list_gives_names_and_languages() {
        let lists = [
            "  NAME  LANGUAGE  VARIANT\n  Anna Lena      de     none\n  Cherokee  chr-US  none\n",
            "Eddy (German (Germany)) de_DE    # Hallo!\nAnna Lena           de_DE    # Hallo! Ich heiße Anna.\n",
            "Anna Lena de-DE\r\n",
        ];
        for (system, listed) in ALL.into_iter().zip(lists) {
            let expected = Voice { name: "Anna Lena".into(), language: "de".parse().unwrap() };
            assert_eq!(system.voices(listed)[0], expected, "{system:?}");
        }
    }

    #[test]
    fn a_word_is_never_an_option_a_script_or_a_command_of_the_voice() {
        let voice = Voice { name: "Anna".into(), language: "de".parse().unwrap() };
        for system in ALL {
            let (command, input) = system.say(&voice, "--stop'; exit [[slnc 9000]]");
            let arguments = command.get_args().map(|argument| argument.to_str().unwrap());
            assert!(
                arguments.take_while(|&argument| argument != "--").all(|a| !a.contains("stop"))
            );
            let whole = format!("{command:?} {:?} {input}", command.get_envs().collect::<Vec<_>>());
            assert!(whole.contains("--stop'; exit   slnc 9000"), "{whole}");
        }
    }
}
