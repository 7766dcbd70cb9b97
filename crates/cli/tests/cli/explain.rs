//! Tests `dungeon explain`, and runs each lesson's listings through the judge.

use std::fs;
use std::process::Output;

use assert_cmd::Command;
use dungeon_explain::{Language, Lesson};
use dungeon_harness::{Grid, Mistake, Solver, answer};
use serde_json::{Value, json};

fn dungeon(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dungeon")).args(arguments).output().unwrap()
}

fn judge_listings(lessons: &[Lesson], language: Language, ending: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution").with_extension(ending);
    for &lesson in lessons {
        let printed = dungeon(&["explain", "--strategy", lesson.name(), "--code", language.name()]);
        fs::write(&path, printed.stdout).unwrap();

        // The long timeout keeps a busy machine from deciding the verdict.
        let mut arguments = vec!["judge", "--json", "--timeout", "60", path.to_str().unwrap()];
        if lesson == Lesson::Recursion {
            arguments.extend(["--max-side", "8"]);
        }
        let judged = dungeon(&arguments);
        let report: Value = serde_json::from_slice(&judged.stdout)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&judged.stderr)));
        let expected = match lesson {
            Lesson::ForwardDp => json!(["wrong-answer", "forward-dp"]),
            _ => json!(["accepted", null]),
        };
        let found = json!([report["verdict"], report["likely_mistake"]]);
        assert_eq!(found, expected, "{lesson:?}: {report}");
    }
}

#[test]
fn the_tables_rust_listing_is_accepted() {
    judge_listings(&[Lesson::Table], Language::Rust, "rs");
}

#[test]
#[ignore = "compiles eight programs"]
fn the_rust_listings_get_their_verdicts() {
    judge_listings(Lesson::all(), Language::Rust, "rs");
}

#[test]
#[ignore = "needs Python"]
fn the_python_listings_get_their_verdicts() {
    judge_listings(Lesson::all(), Language::Python, "py");
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_listings_get_their_verdicts() {
    judge_listings(Lesson::all(), Language::Java, "java");
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_listings_get_their_verdicts() {
    judge_listings(Lesson::all(), Language::Cpp, "cpp");
}

#[test]
fn a_lesson_brings_its_own_grid_only_if_none_is_given() {
    for (lesson, input, answer) in [
        ("forward-dp", "", 3),
        ("forward-dp", "[[-5]]", 6),
        ("bracket", "", 6),
        ("bracket", "[[-8]]", 9),
        ("wavefront", "", 7),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
        command.args(["explain", "--strategy", lesson]).write_stdin(input);
        let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(printed.ends_with(&format!("The answer is {answer}.\n")), "{printed}");
    }
}

#[test]
fn a_grid_too_large_for_steps_gets_the_count_of_calls() {
    let grid = json!(vec![vec![0; 40]; 2]).to_string();
    let output = dungeon(&["explain", "--strategy", "recursion", "--grid", &grid]);
    assert!(String::from_utf8(output.stdout).unwrap().contains("makes 860 calls for 80 rooms"));
    assert!(String::from_utf8(output.stderr).unwrap().contains("only up to 30x30"));
}

#[test]
fn the_page_needs_no_grid() {
    let page = dungeon(&["explain", "--strategy", "forward-dp", "--html", "-"]).stdout;
    assert!(String::from_utf8(page).unwrap().contains("\"rooms\":[[1,-3,3],[0,-2,0],[-3,-3,-3]]"));
    assert!(dungeon(&["explain", "--html", "-"]).status.success());
}

#[test]
fn each_mistake_is_listed_with_a_grid_that_defeats_it_and_both_answers() {
    let printed = dungeon(&["explain", "--mistakes", "--json"]).stdout;
    let rows = serde_json::Deserializer::from_slice(&printed).into_iter::<Value>();
    let rows = Vec::from_iter(rows.map(Result::unwrap));
    assert_eq!(rows.len(), Mistake::all().count());
    for (row, mistake) in rows.iter().zip(Mistake::all()) {
        let rooms: Vec<Vec<i32>> = serde_json::from_value(row["grid"].clone()).unwrap();
        let grid = Grid::from_rows(rooms).unwrap();
        assert!(row["name"] == mistake.name() && row["message"] == mistake.explanation(), "{row}");
        assert!(row["expected"] == answer(&grid) && row["got"] != row["expected"], "{row}");
        let is_slow = ["no-memo", "memo-marker"].contains(&mistake.name());
        assert_eq!(row["got"], json!((!is_slow).then(|| mistake.min_health(&grid))));
    }

    let text = String::from_utf8(dungeon(&["explain", "--mistakes"]).stdout).unwrap();
    assert!(text.contains("\n  On [[-1]] it answers 1, but the answer is 2.\n"), "{text}");
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    for (arguments, part) in [
        ("explain --code python", "--strategy"),
        ("explain --json --grid 1", "--mistakes"),
        ("explain --strategy memo --code cobol", "python, java, cpp, rust"),
        ("explain --strategy memo --code java --grid 1", "cannot be used with"),
    ] {
        let refused = dungeon(&Vec::from_iter(arguments.split(' ')));
        let message = String::from_utf8(refused.stderr).unwrap();
        assert!(refused.status.code() == Some(2) && message.contains(part), "{message}");
    }
}
