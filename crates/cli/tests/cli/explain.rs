//! The lessons of `dungeon explain`, and their listings before the judge.

use std::fs;
use std::process::Output;

use assert_cmd::Command;
use dungeon_explain::{Language, Lesson};
use serde_json::{Value, json};

fn dungeon(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dungeon")).args(arguments).output().unwrap()
}

fn judge_every_listing(language: Language, ending: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution").with_extension(ending);
    for &lesson in Lesson::all() {
        let printed = dungeon(&["explain", "--strategy", lesson.name(), "--code", language.name()]);
        fs::write(&path, printed.stdout).unwrap();

        // The long timeout keeps a busy machine from deciding the verdict.
        let judged = dungeon(&["judge", "--json", "--timeout", "60", path.to_str().unwrap()]);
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
fn the_rust_listings_get_their_verdicts() {
    judge_every_listing(Language::Rust, "rs");
}

#[test]
#[ignore = "needs Python"]
fn the_python_listings_get_their_verdicts() {
    judge_every_listing(Language::Python, "py");
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_listings_get_their_verdicts() {
    judge_every_listing(Language::Java, "java");
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_listings_get_their_verdicts() {
    judge_every_listing(Language::Cpp, "cpp");
}

#[test]
fn forward_dp_and_bracket_bring_their_own_grids_only_if_none_is_given() {
    for (lesson, input, answer) in [
        ("forward-dp", "", 3),
        ("forward-dp", "[[-5]]", 6),
        ("bracket", "", 6),
        ("bracket", "[[-8]]", 9),
        ("wavefront", "[[-8]]", 9),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
        command.args(["explain", "--strategy", lesson]).write_stdin(input);
        let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(printed.ends_with(&format!("The answer is {answer}.\n")), "{printed}");
    }
}

#[test]
fn code_takes_a_strategy_a_known_language_and_no_grid() {
    for (arguments, part) in [
        ("explain --code python", "--strategy"),
        ("explain --strategy memo --code cobol", "python, java, cpp, rust"),
        ("explain --strategy memo --code java --grid 1", "cannot be used with"),
    ] {
        let refused = dungeon(&Vec::from_iter(arguments.split(' ')));
        let message = String::from_utf8(refused.stderr).unwrap();
        assert!(refused.status.code() == Some(2) && message.contains(part), "{message}");
    }
}
