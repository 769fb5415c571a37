use serde_json::{Value, json};

use crate::command_line::{assert_refused, run};

fn text(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn fields(arguments: &str, names: &[&str]) -> Value {
    let all: Value = serde_json::from_str(&text(arguments)).unwrap();
    names.iter().map(|name| all[name].clone()).collect()
}

#[test]
fn solve_follows_knuths_example() {
    let rows = "1122=1,0 1344=0,1 3526=1,2 1462=1,1";
    assert_eq!(
        fields(&format!("solve --json {rows}"), &["codes_left", "best_guess"]),
        json!([1, "3632"])
    );
    let said = text(&format!("solve {rows}"));
    assert!(
        said.contains("1344=0,1 leaves 44\n") && said.ends_with("Best guess: 3632\n"),
        "{said}"
    );
    assert_eq!(
        fields("solve --json --by-position 1122=b-w- 3456=ww--", &["codes_left"]),
        json!([2])
    );
}

#[test]
fn solve_names_a_malformed_or_impossible_row() {
    assert_refused("solve 1122=1,0 1122=2,0 3456=0,0", 1, "row 2 (1122=2,0): no code is left");
    assert_refused("solve 1234=3,1", 1, "row 1");
    assert_refused("solve 1122=1,0 1122", 1, "row 2 (1122): write it as guess=black,white");
    assert_refused("solve 1122=b-w-", 1, "--by-position");
    assert_refused("solve --by-position 1122=b-w", 1, "b, w or - for each hole");
    assert_refused("solve 1127=0,0", 1, "colours 1 to 6");
    assert_refused("solve 1122=3,2", 1, "more marks than holes");
    assert_refused("solve --no-repeats 1122=0,0", 1, "no repeats");
    assert_refused(&format!("solve {}", "1122=0,0 ".repeat(51)), 1, "at most 50 rows");
}

#[test]
fn strategy_prints_knuths_table() {
    let names = ["games", "total", "worst", "first", "wins_by_round"];
    let table = json!([1296, 5801, 5, "1122", [1, 6, 62, 533, 694]]);
    assert_eq!(fields("strategy --method knuth --threads 2 --json", &names), table);
    let sampled = "strategy --level easy --method entropy --first 112 --sample 50";
    assert!(text(sampled).starts_with("Easy: 50 games, first guess 112\n"));
}

#[test]
fn strategy_refuses_a_job_that_is_too_large_at_once() {
    assert_refused("strategy --holes 10 --colours 8 --method coach", 1, "--sample");
    assert_refused("strategy --level hard --method optimal", 1, "--sample");
    assert_refused("strategy --method knuth --first 12345", 1, "--first");
    assert_refused("strategy --method knuth --sample 0", 2, "--sample");
}
