//! Each system's program for speech. No shell sees a word, and none can be taken for an option.

use std::process::Command;

use super::text::spoken;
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

/// The voices that Windows' Settings installs are known to this class alone, not to System.Speech.
const SYNTHESIZER: &str = "$type = [Windows.Media.SpeechSynthesis.SpeechSynthesizer, \
    Windows.Media.SpeechSynthesis, ContentType = WindowsRuntime]";

/// Says each line of its input, which is a language's two letters and then the words. PowerShell
/// needs a second to start, so one serves all words. It has no double quotes, which a command line would eat.
const SPEAKER: &str = "Add-Type -AssemblyName System.Runtime.WindowsRuntime; \
    $stream = [Windows.Media.SpeechSynthesis.SpeechSynthesisStream, \
        Windows.Media.SpeechSynthesis, ContentType = WindowsRuntime]; \
    $asTask = @([System.WindowsRuntimeSystemExtensions].GetMethods() | Where-Object { \
        $_.Name -eq 'AsTask' -and $_.GetParameters().Count -eq 1 -and \
        $_.GetParameters()[0].ParameterType.Name -eq 'IAsyncOperation`1' })[0].MakeGenericMethod($stream); \
    $speaker = New-Object Windows.Media.SpeechSynthesis.SpeechSynthesizer; \
    $lines = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); \
    while ($line = $lines.ReadLine()) { \
        $speaker.Voice = @($type::DefaultVoice) + @($type::AllVoices) | \
            Where-Object { $_.Language.StartsWith($line.Substring(0, 2)) } | Select-Object -First 1; \
        $sound = $asTask.Invoke($null, @($speaker.SynthesizeTextToStreamAsync($line.Substring(2)))).Result; \
        (New-Object Media.SoundPlayer([IO.WindowsRuntimeStreamExtensions]::AsStreamForRead($sound))).PlaySync() \
    }";

/// macOS lists these robot voices for each language, among its own voices.
const ROBOTS: [&str; 8] =
    ["Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley"];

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
                "$type::AllVoices | ForEach-Object { $_.DisplayName + ' ' + $_.Language }",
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
        // In English, macOS lists joke voices before Samantha. A name may have its language after it.
        voices.sort_by_cached_key(|voice| {
            let name = voice.name.split(" (").next().unwrap_or_default();
            (name != "Samantha", ROBOTS.contains(&name))
        });
        voices
    }

    /// Whether the program of `say` goes on reading words, until its input is closed.
    pub fn keeps_listening(self) -> bool {
        self == Self::Windows
    }

    /// The program, with what it reads from its standard input.
    pub fn say(self, voice: &Voice, text: &str) -> (Command, String) {
        let text = spoken(text);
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
                // Windows names Norwegian by its written form.
                let language = voice.language.to_string().replace("no", "nb");
                (powershell(SPEAKER), format!("{language}{text}\n"))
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
    fn a_mac_speaks_with_its_own_voice_for_the_language() {
        let listed = "Albert              en_US    # Hello!\nEddy (French (France)) fr_FR    # Bonjour !\n\
            Samantha (English (US)) en_US    # Hello!\nThomas (French (France)) fr_FR    # Bonjour !\n";
        let voices = System::MacOs.voices(listed);
        let first = |code: &str| {
            &voices.iter().find(|voice| voice.language.to_string() == code).unwrap().name
        };
        assert_eq!(
            [first("en"), first("fr")],
            ["Samantha (English (US))", "Thomas (French (France))"]
        );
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
            assert!(whole.contains("--stop'; exit") && !whole.contains("slnc"), "{whole}");
        }
    }
}
