use std::process::{Command, Output};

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
    assert_refused("play chess", 1, "mastermind, card-match and daily");
    assert_refused("play mastermind --holes 11", 1, "1 to 10 holes");
    assert_refused("play mastermind --colors 9", 1, "2 to 8 colours");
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
