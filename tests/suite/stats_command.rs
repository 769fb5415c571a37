use std::path::Path;

use pegs_and_pairs::{
    internal::{app::Launch, player::Name, store::Disk},
    mastermind::Rules,
};
use serde_json::{Value, json};

use crate::{
    command_line::program,
    support::{files, fixture, folder_of, fresh, play, scratch, session, win},
};

fn stats(folder: &Path, arguments: &[&str]) -> String {
    let output =
        program().arg("stats").args(arguments).arg("--data-dir").arg(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn json_holds_every_game_and_changes_no_file() {
    let folder = folder_of(&fixture(1));
    let all: Value = serde_json::from_str(&stats(folder.path(), &["--json"])).unwrap();
    assert_eq!(all["games"].as_array().unwrap().len(), 5);
    let zoe: Value =
        serde_json::from_str(&stats(folder.path(), &["--json", "--profile", " ZOË"])).unwrap();
    let games = zoe["games"].as_array().unwrap().iter();
    let games = games.map(|g| json!([g["game"], g["mode"], g["outcome"], g["moves"], g["ranked"]]));
    let expected = json!([
        ["mastermind", "solo", "won", 2, false],
        ["card-match", "solo", "won", 2, false],
        ["mastermind", "solo", "abandoned", 1, false],
        ["mastermind", "solo", "lost", 0, false],
    ]);
    assert_eq!(Value::from_iter(games), expected);
    assert_eq!(files(folder.path()), fixture(1));
}

#[test]
fn the_figures_are_printed_for_each_set_of_rules() {
    let text = stats(folder_of(&fixture(1)).path(), &[]);
    assert!(text.contains("Zoë: Mastermind, Normal\n  played 3, won 1 (33%), lost 1, abandoned 1"));
    assert!(text.contains("Zoë: Card Match, 2x2 cards, 7 tries"));
    let empty = scratch();
    assert_eq!(stats(empty.path(), &[]), "No game has been finished yet.\n");
    assert_eq!(files(empty.path()).len(), 0);
}

#[test]
fn an_unknown_profile_is_refused_with_the_known_ones() {
    let folder = folder_of(&fixture(1));
    let output =
        program().args(["stats", "--profile", "Al", "--data-dir"]).arg(folder.path()).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("Zoë"));
    let empty = scratch();
    let output =
        program().args(["stats", "--profile", "Al", "--data-dir"]).arg(empty.path()).output();
    assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains("no profile yet"));
}

#[test]
fn names_are_kept_as_typed_and_stay_text_in_a_sheet() {
    let names = ["Pino 2026/05/07", "Zoë", "CON", "=1+1", "a, \"b\"", "007", "../x"];
    let folder = scratch();
    for name in names {
        let launch = Launch { profile: Name::new(name).ok(), ..Launch::default() };
        let mut session = session(folder.path(), Disk::default(), &launch);
        play(&mut session, [fresh(Rules::default())]);
        win(&mut session, 1);
    }
    let json: Value = serde_json::from_str(&stats(folder.path(), &["--json"])).unwrap();
    let games = json["games"].as_array().unwrap();
    assert_eq!(games.iter().map(|game| game["profile"].clone()).collect::<Vec<_>>(), names);

    let text = stats(folder.path(), &["--csv"]);
    assert!(text.starts_with("\u{FEFF}date,profile,"));
    let mut sheet = csv::Reader::from_reader(text.as_bytes());
    assert!(sheet.headers().unwrap().iter().all(|name| games[0].get(name).is_some()));
    let cells: Vec<String> = sheet.records().map(|row| row.unwrap()[1].to_owned()).collect();
    assert_eq!(cells, ["Pino 2026/05/07", "Zoë", "CON", "'=1+1", "a, \"b\"", "'007", "'../x"]);
}
