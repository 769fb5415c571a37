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
    assert_refused(
        "strategy --holes 5 --colours 6 --method optimal",
        1,
        "5040 codes, and this one has 7776",
    );
    assert_refused("strategy --method knuth --first 12345", 1, "--first");
    assert_refused("strategy --method knuth --sample 0", 2, "--sample");
}

#[test]
fn explain_gives_steps_with_their_tier_rounds_and_facts() {
    let steps = &fields("explain --json 1234=1,2 1256=1,2", &["solved", "steps"]);
    let first = &steps[1][0];
    assert_eq!(json!([steps[0], first["tier"], first["rounds"]]), json!([false, 3, [1, 2]]));
    assert_eq!(first["facts"][1], json!({"colour": 2, "least": 1, "most": 4}));
    assert!(text("explain --lang de 1122=0,0").ends_with("Mehr folgt nicht. Übrige Codes: 256\n"));
    let groups = json!([{"colours": [1, 2], "least": 1, "most": 1}, {"colours": [5, 6], "least": 3, "most": 3}]);
    assert_eq!(fields("explain --json 1122=0,1 3344=0,0", &["steps"])[0][3]["groups"], groups);
    assert_refused("explain 1122=1,0 1122=2,0", 1, "row 2 (1122=2,0): no code is left");
}

#[test]
fn explain_solves_a_puzzle_of_each_tier() {
    for (tier, rows, answer) in [
        (1, "4512=1,1 6162=0,4", 2616),
        (2, "3264=3,0 3141=1,0 1216=2,0", 3266),
        (3, "5334=1,2 4543=1,3", 4435),
        (4, "4535=1,1 6663=1,1 1431=1,0", 5632),
    ] {
        let steps = fields(&format!("explain --json {rows}"), &["steps"]);
        let tiers = steps[0].as_array().unwrap().iter().map(|step| step["tier"].as_u64().unwrap());
        assert_eq!(tiers.max(), Some(tier));
        assert!(text(&format!("explain {rows}")).ends_with(&format!("The code is {answer}.\n")));
    }
}

#[test]
fn puzzle_prints_its_rows_and_keeps_its_answer_for_the_json() {
    let printed =
        fields("puzzle --grade hard --seed 1 --json", &["holes", "colours", "rows", "answer"]);
    assert_eq!(printed, json!([4, 6, ["1136=1,1", "5461=2,1", "6126=1,0"], "5141"]));
    assert!(!text("puzzle --grade hard --seed 1").contains("5141"));
    assert_eq!(
        fields("puzzle --grade master --seed 1 --json", &["holes", "colours"]),
        json!([5, 8])
    );
    assert_refused("puzzle --grade fiendish", 2, "expert");
}

#[test]
fn the_strict_coach_never_advises_a_probe() {
    let could_win = |rules| {
        fields(&format!("solve --json --level easy {rules} 111=2,0 112=2,0"), &["could_win"])
    };
    assert_eq!([could_win("--rounds 12"), could_win("--strict")], [json!([false]), json!([true])]);
}

#[test]
fn the_tenth_colour_is_0_in_a_code_and_10_as_a_number() {
    let rows = "--level bulls-and-cows 1234=0,0 5678=0,2 9056=2,2";
    assert_eq!(
        fields(&format!("solve --json {rows}"), &["codes_left", "hole_colours"]),
        json!([4, ["690", "590", "560", "569"]])
    );
    let steps = text(&format!("explain --json {rows}"));
    assert!(steps.contains("9 and 0 are in the code"), "{steps}");
    let steps: Value = serde_json::from_str(&steps).unwrap();
    let facts = steps["steps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["facts"].as_array().unwrap());
    assert!(facts.into_iter().any(|fact| fact["colour"] == 10));
    assert_eq!(fields("solve --json --holes 6 --colours 10", &["codes_left"]), json!([1_000_000]));
    assert_refused("solve --level bulls-and-cows 1200=0,0", 1, "colour 0 is there twice");
}
