use std::{
    fs,
    io::PipeWriter,
    path::Path,
    process::{Command, Output},
};

/// The real program, with no display.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegs-and-pairs"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub fn run(arguments: &str) -> Output {
    let data = crate::support::scratch();
    program()
        .arg("--data-dir")
        .arg(data.path())
        .args(arguments.split_whitespace())
        .output()
        .unwrap()
}

#[track_caller]
pub fn assert_refused(arguments: &str, status: i32, reason: &str) {
    let output = run(arguments);
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{arguments}: {error}");
    assert!(error.contains(reason) && error.lines().count() == 1, "{arguments}: {error}");
    assert!(output.stdout.is_empty());
}

#[test]
fn help_and_version_need_no_display() {
    let version = format!("pegs-and-pairs {}\n", env!("CARGO_PKG_VERSION"));
    for (arguments, text) in
        [("--version", version.as_str()), ("--help", "play"), ("play mastermind -h", "--colors")]
    {
        let output = run(arguments);
        assert!(output.status.success());
        assert!(String::from_utf8(output.stdout).unwrap().contains(text), "{arguments}");
    }
}

#[test]
fn the_man_page_and_the_completions_know_the_flags_of_every_subcommand() {
    for what in ["man", "bash", "zsh", "fish"] {
        let text =
            String::from_utf8(run(&format!("generate {what} --lang de --touch")).stdout).unwrap();
        for flag in ["touch", "rounds", "heading", "csv"] {
            assert!(text.contains(flag), "{what}: {flag}");
        }
    }
}

#[test]
fn a_wrong_call_gets_one_line_and_status_2() {
    assert_refused("--frobnicate", 2, "--frobnicate");
    assert_refused("--lang klingon", 2, "en, de, es, fr and uk");
    assert_refused("plya", 2, "play");
    assert_refused("play mastermind --hole 4", 2, "--holes");
    assert_refused("play mastermind --level medium", 2, "easy, normal, hard");
    assert_refused("play mastermind --seed x", 2, "--seed");
    assert_refused("play card-match --grid big", 2, "rows x columns");
    assert_refused("play card-match --tries many", 2, "unlimited");
}

#[test]
fn impossible_rules_get_their_reason_and_status_1() {
    assert_refused("play chess", 1, "mastermind, card-match, puzzle, practice and daily");
    assert_refused("play mastermind --holes 11", 1, "1 to 10 holes");
    assert_refused("play mastermind --colors 11", 1, "2 to 10 colours");
    assert_refused("play mastermind --colours 9 --holes 7", 1, "up to 6 holes");
    assert_refused("play mastermind --holes 7 --no-repeats", 1, "at least 7 colours, not 6");
    assert_refused("play mastermind --games 0", 1, "1 to 99 games");
    assert_refused("play card-match --grid 5x5", 1, "odd number of cards");
    assert_refused("play card-match --grid 9x8", 1, "2x2 to 8x8");
    assert_refused("play card-match --tries 14", 1, "15 to 999 tries");
    assert_refused("play card-match --deck dinosaurs", 1, "animals");
}

#[cfg(all(target_os = "linux", not(feature = "kiosk")))]
#[test]
fn no_display_gets_one_line() {
    assert_refused("", 1, "set DISPLAY");
    assert_refused("play card-match --tries unlimited --deck Fruits --seed 1", 1, "set DISPLAY");
}

#[cfg(all(target_os = "linux", not(feature = "kiosk")))]
#[test]
fn play_finds_the_code_in_a_shared_text() {
    // With the code found, only the display is missing.
    let shared =
        "Pegs & Pairs · Mastermind · Normal\nWon · 1 round\n●●●●\nGame code: P09V80-000001-AVHY1";
    assert_refused(&format!("play {shared} have fun"), 1, "set DISPLAY");
    assert_refused("play P09V80 000001 AVHY1", 1, "set DISPLAY");
    assert_refused(&format!("play {}", shared.replace("AVHY1", "AVHY2")), 1, "mistyped");
    let data = crate::support::scratch();
    let quoted = program().arg("--data-dir").arg(data.path()).args(["play", shared]).output();
    assert!(String::from_utf8(quoted.unwrap().stderr).unwrap().contains("set DISPLAY"));
}

/// A pipe whose reader is gone, as `head` is once it has its lines.
fn closed_pipe() -> PipeWriter {
    let (_, writer) = std::io::pipe().unwrap();
    writer
}

/// A data folder with a history of 200 games.
fn long_history() -> tempfile::TempDir {
    let data = crate::support::scratch();
    let saved = Path::new("tests/data/format-4/profiles/37badf32454e486c");
    let profile = data.path().join("profiles/37badf32454e486c");
    fs::create_dir_all(&profile).unwrap();
    fs::copy(saved.join("profile.json"), profile.join("profile.json")).unwrap();
    let history = fs::read_to_string(saved.join("history.jsonl")).unwrap();
    let game = history.lines().next().unwrap();
    // The sum of an id's two numbers veils the secret, so it has to stay the same.
    let id = |number: u64| format!(r#"["{:016x}",{number}]"#, 0xcc8d_d66d_b77c_3a22 - number);
    let with_id = |number| game.replace(&id(0), &id(number)) + "\n";
    fs::write(profile.join("history.jsonl"), (0..200).map(with_id).collect::<String>()).unwrap();
    data
}

fn program_in(data: &Path, arguments: &str) -> Command {
    let mut command = program();
    command.current_dir(data).args(["--data-dir", "."]).args(arguments.split(' '));
    command
}

#[test]
fn a_reader_that_has_seen_enough_is_no_failure() {
    let data = long_history();
    let words: String = (0..2000).map(|number| format!("word {number}\n")).collect();
    fs::write(data.path().join("words.txt"), words).unwrap();
    let whole = program_in(data.path(), "stats --csv").output().unwrap();
    assert_eq!(String::from_utf8(whole.stdout).unwrap().lines().count(), 201);
    for arguments in [
        "--help",
        "--version",
        "stats",
        "stats --csv",
        "stats --json",
        "solve --level easy",
        "solve --level easy --json",
        "strategy --level easy --method knuth",
        "strategy --level easy --method knuth --json",
        "deck check words.txt",
        "deck check words.txt --json",
        "deck add words.txt",
        "deck list",
        "generate man",
        "generate bash",
        "generate zsh",
        "generate fish",
    ] {
        let output = program_in(data.path(), arguments).stdout(closed_pipe()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn a_closed_standard_error_changes_neither_output_nor_status() {
    let data = long_history();
    fs::write(data.path().join("app.json"), "damaged").unwrap();
    for (arguments, status) in
        [("stats", 0), ("stats --csv", 0), ("stats --json", 0), ("solve 1", 1), ("--frobnicate", 2)]
    {
        let open = program_in(data.path(), arguments).output().unwrap();
        assert!(!open.stderr.is_empty(), "{arguments}");
        let closed = program_in(data.path(), arguments).stderr(closed_pipe()).output().unwrap();
        assert_eq!(closed.status.code(), Some(status), "{arguments}");
        assert_eq!(closed.stdout, open.stdout, "{arguments}");
    }
}

#[test]
fn control_characters_in_arguments_are_escaped_on_one_line() {
    let data = crate::support::scratch();
    for arguments in [
        "ODD",
        "--ODD",
        "--lang ODD",
        "--touch=ODD",
        "solve ODD",
        "solve --ODD",
        "solve --level ODD",
        "solve --holes ODD",
        "deck check ODD",
        "deck add ODD",
        "play card-match --deck ODD",
        "play card-match --grid ODD",
    ] {
        let arguments = arguments.replace("ODD", "a\u{1B}[31m\nUsage:\rb");
        let output = program_in(data.path(), &arguments).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains(r"a\u{1b}[31m\nUsage:\rb"), "{arguments:?}: {error:?}");
        assert_eq!(error.matches(char::is_control).collect::<String>(), "\n", "{error:?}");
    }
    assert_refused("strategy --method knuth --first \u{1B}", 1, r"'\u{1b}' is not a colour");
    assert_refused("solve 1\u{7}=0,0", 1, r"row 1 (1\u{7}=0,0): '\u{7}' is not a colour");
    assert_refused("stats --profile a\u{1B}b", 1, "control characters");
    let solved = program_in(data.path(), "solve --level easy 112=1,0\r").output().unwrap();
    assert!(String::from_utf8(solved.stdout).unwrap().starts_with(r"112=1,0\r leaves"));
}

#[cfg(unix)]
#[test]
fn control_characters_in_the_names_of_files_are_escaped_in_warnings_and_notes() {
    let data = crate::support::scratch();
    let odd = data.path().join("a\u{1B}[2J\nb");
    fs::create_dir(&odd).unwrap();
    fs::write(odd.join("app.json"), "damaged").unwrap();
    let output = program().arg("stats").arg("--data-dir").arg(&odd).output().unwrap();
    let warning = String::from_utf8(output.stderr).unwrap();
    assert!(warning.starts_with("warning: "), "{warning:?}");
    assert_eq!(warning.matches(char::is_control).collect::<String>(), "\n", "{warning:?}");

    for side in [1, 2] {
        let drawing = format!(r#"<svg viewBox="0 0 3 3"><rect width="{side}" height="1"/></svg>"#);
        fs::write(odd.join(format!("{side}.svg")), drawing).unwrap();
    }
    fs::write(odd.join("c\u{1B}\n.png"), "").unwrap();
    let output = program().args(["deck", "check"]).arg(&odd).output().unwrap();
    let preview = String::from_utf8(output.stdout).unwrap();
    assert!(preview.contains(r"note: “c\u{1b}\n.png” was left out: it is damaged"), "{preview:?}");
    assert!(!preview.contains('\u{1B}'), "{preview:?}");
}
