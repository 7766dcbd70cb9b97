//! `dungeon judge` on a class, its exported tests, and its choice of toolchain.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const DUNGEON: &str = env!("CARGO_BIN_EXE_dungeon");

const RIGHT: &str = "fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {
    let mut row = vec![i32::MAX; d[0].len() + 1];
    row[d[0].len() - 1] = 1;
    for rooms in d.iter().rev() {
        for c in (0..rooms.len()).rev() { row[c] = max(1, min(row[c], row[c + 1]) - rooms[c]) }
    }
    row[0]
}";

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn judge(folder: &Path) -> Command {
    let mut command = Command::new(DUNGEON);
    command.current_dir(folder).args(["judge", "--cases=100", "--timeout=60"]);
    command
}

/// The exit status, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().replace('\\', "/");
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(command: &mut Command) -> Vec<Value> {
    let out = command.arg("--json").output().unwrap().stdout;
    serde_json::Deserializer::from_slice(&out).into_iter().map(Result::unwrap).collect()
}

#[test]
fn a_class_gets_a_row_a_solution() {
    let folder = folder_of(&[
        ("class/a/huge.rs", &" ".repeat(2 << 20)),
        ("class/b/broken.rs", "impl Solution {"),
        ("class/c/one short.rs", &RIGHT.replace("row[0]\n", "row[0] - 1")),
        ("class/d/right.rs", RIGHT),
        ("class/d/util.rs", "fn add() {}"),
        ("class/d/right_test.rs", "fn check() { calculate_minimum_hp(vec![]); }"),
        ("class/.backup/right.rs", RIGHT),
        ("class/README.md", "Solution"),
    ]);
    let (code, out, err) = run(judge(folder.path()).arg("class"));
    let rows =
        Vec::from_iter(out.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert_eq!(
        rows[..4],
        [
            "file verdict likely mistake time growth",
            "class/a/huge.rs not-judged",
            "class/b/broken.rs compile-error",
            "class/c/one short.rs wrong-answer zero-is-alive",
        ]
    );
    assert!(rows[4].starts_with("class/d/right.rs accepted") && rows[4].contains(" ms"), "{out}");
    assert_eq!((code, rows.len()), (1, 5));
    for part in ["huge.rs: it is larger", "over class/d/util.rs", "over class/README", "1 of 4"] {
        assert!(err.contains(part), "{err}");
    }
    assert_eq!(run(judge(folder.path()).arg("class/d")).0, 0);

    let objects = objects(judge(folder.path()).args(["gone.rs", "class/d/right.rs"]));
    assert_eq!([&objects[0]["file"], &objects[0]["verdict"]], ["gone.rs", "not-judged"]);
    assert!(objects[1]["seconds"].as_f64().unwrap() > 0.0 && objects[1].get("growth").is_some());
}

#[test]
fn a_folder_without_solutions_is_an_error() {
    let (code, out, err) = run(judge(folder_of(&[("notes.txt", "")]).path()).arg("."));
    assert!((code, &*out) == (2, "") && err.contains("found no solution"), "{err}");
}

#[test]
#[cfg(unix)]
fn no_file_name_becomes_a_formula_or_steers_the_terminal() {
    let names = ["=1+1.rs", " @a,b.rs", "a;-1.rs", "\u{1b}[2J\n.rs"];
    let folder = folder_of(&names.map(|name| (name, "")));
    let expected = "file,verdict,likely_mistake,seconds,growth
'=1+1.rs,compile-error,,,
\"' @a,b.rs\",compile-error,,,
a;'-1.rs,compile-error,,,
\u{fffd}[2J\u{fffd}.rs,compile-error,,,
";
    assert_eq!(run(judge(folder.path()).arg("--csv").args(names)).1, expected);
}

#[test]
fn a_command_is_judged_in_either_protocol() {
    let solve = ["--", DUNGEON, "solve", "--format=judge"];
    for protocol in ["--protocol=grid", "--protocol=cases"] {
        let mut command = judge(Path::new("."));
        let mut object: Value =
            serde_json::from_str(&run(command.args([protocol, "--json"]).args(solve)).1).unwrap();
        (object["seconds"], object["growth"]) = (json!("any"), json!("any"));
        let expected = json!({"verdict": "accepted", "cases": 100, "seconds": "any", "growth": "any", "file": null});
        assert_eq!(object, expected);
    }
    let (code, _, err) = run(judge(Path::new(".")).arg("--protocol=method").args(solve));
    assert!(code == 2 && err.contains("grid or cases"), "{err}");
}

#[test]
fn exported_tests_have_right_answers_and_overwrite_nothing() {
    let folder = folder_of(&[("old/07.out", "mine")]);
    let dungeon =
        |arguments: &[&str]| run(Command::new(DUNGEON).current_dir(&folder).args(arguments));
    assert_eq!(dungeon(&["judge", "--export", "new/tests"]).0, 0);
    let tests = folder.path().join("new/tests");
    let count = fs::read_dir(&tests).unwrap().count() / 2;
    assert!((30..=60).contains(&count));
    for number in 1..=count {
        let solved = dungeon(&["solve", "--format=judge", &format!("new/tests/{number:02}.in")]);
        assert_eq!(solved.1, fs::read_to_string(tests.join(format!("{number:02}.out"))).unwrap());
    }

    let (code, _, err) = dungeon(&["judge", "--export", "old"]);
    assert!(code == 2 && err.contains("07.out is already there"), "{err}");
    assert_eq!(fs::read_dir(folder.path().join("old")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("old/07.out")).unwrap(), "mine");
}

/// A `PATH` on which `tool` is a script that runs `guard` before it hands over to the real one.
#[cfg(unix)]
fn path_with_shim(folder: &Path, tool: &str, guard: &str) -> String {
    let script = format!("#!/bin/sh\n{guard}\nPATH=${{PATH#*:}} exec {tool} \"$@\"\n");
    // A child writes it. Were it open here, another test's fork could keep it busy.
    let write = "cat > \"$0\" && chmod +x \"$0\"";
    Command::new("sh").args(["-c", write]).arg(folder.join(tool)).write_stdin(script).unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

#[test]
#[cfg(unix)]
fn the_toolchain_is_chosen_where_the_user_pinned_it() {
    let folder =
        folder_of(&[("work/.tool-versions", ""), ("work/174/a.rs", RIGHT), ("b.rs", RIGHT)]);
    let guard = "[ -f .tool-versions ] || { echo no version is set >&2; exit 1; }";
    let path = path_with_shim(folder.path(), "rustc", guard);
    let from = |start: &str, file: &str| {
        run(judge(&folder.path().join(start)).env("PATH", &path).arg(file))
    };
    assert_eq!(from("", "work/174/a.rs").0, 0);
    assert_eq!(from("work", "../b.rs").0, 0);
    let (code, _, err) = from("", "b.rs");
    assert!(code == 2 && err.contains("`rustc`: no version is set"), "{err}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_compiler_without_sanitizers_is_used_with_a_note() {
    let folder =
        folder_of(&[("a.c", "int calculateMinimumHP(int** d, int m, int* n) { return 1; }")]);
    let path = path_with_shim(folder.path(), "gcc", "case $* in *-fsanitize*) exit 1; esac");
    let (_, out, err) = run(judge(folder.path()).env("PATH", path).arg("a.c"));
    assert!(out.starts_with("wrong-answer") && err.contains("no working sanitizers"), "{out}{err}");
}
