//! `dungeon judge` on a class, its flags, its exported tests, and toolchains that are at fault.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::DUNGEON;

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
    command.env_remove("CC").env_remove("CXX");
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
        ("class/e.zip", ""),
        ("class/.backup/right.rs", RIGHT),
        ("class/README.md", "Solution"),
    ]);
    let (code, out, err) = run(judge(folder.path()).arg("class"));
    let rows =
        Vec::from_iter(out.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert_eq!(
        rows[..4],
        [
            "file verdict likely mistake time growth reason",
            "class/a/huge.rs not-judged it is larger than the limit of 1 MiB",
            "class/b/broken.rs compile-error Found no method or function named `calculate_minimum_hp`",
            "class/c/one short.rs wrong-answer zero-is-alive gave 0 for [[0]], not 1",
        ]
    );
    assert!(rows[4].starts_with("class/d/right.rs accepted") && rows[4].contains(" ms"), "{out}");
    assert!(rows[4].ends_with("other files: right_test.rs, util.rs"), "{out}");
    assert_eq!(rows[5], "class/e.zip not-judged e.zip is an archive");
    assert_eq!((code, rows.len()), (1, 6));
    for part in ["huge.rs: it is larger", "skipped class/README", "1 of 5"] {
        assert!(err.contains(part), "{err}");
    }

    let objects = objects(judge(folder.path()).args(["gone.rs", "class/d/right.rs"]));
    assert_eq!([&objects[0]["file"], &objects[0]["verdict"]], ["gone.rs", "not-judged"]);
    assert!(objects[1]["seconds"].as_f64().unwrap() > 0.0 && objects[1].get("growth").is_some());
}

#[test]
fn the_sheet_is_no_student_and_a_row_names_the_flag_that_helps() {
    let misnamed = RIGHT.replace("calculate_minimum_hp", "least_hp");
    let folder = folder_of(&[("ann/a.rs", &misnamed), ("ann/b.rs", ""), ("bo.zip", "")]);
    let sheet = folder.path().join("grades.csv");
    let mut command = std::process::Command::new(DUNGEON);
    command.current_dir(&folder).args(["judge", ".", "--csv"]);
    command.stdout(fs::File::create(&sheet).unwrap()).output().unwrap();
    let rows = fs::read_to_string(sheet).unwrap();
    assert!(rows.lines().count() == 3 && rows.contains("add --method least_hp."), "{rows}");
}

#[test]
fn a_folder_beside_the_sheet_is_still_the_class() {
    let folder = folder_of(&[("class/ann.zip", ""), ("class/bo.zip", "")]);
    let sheet = fs::File::create(folder.path().join("grades.csv")).unwrap();
    let mut command = std::process::Command::new(DUNGEON);
    command.current_dir(&folder).args(["judge", ".", "--csv"]);
    let notes = String::from_utf8(command.stdout(sheet).output().unwrap().stderr).unwrap();
    assert!(notes.contains("class is alone in its folder") && notes.contains("0 of 2"), "{notes}");
}

#[test]
fn canvas_is_suggested_and_its_other_files_are_in_every_format() {
    let names = ["a_1_501_a.pdf", "a_1_502_b.zip", "a_1_503_c.md", "a_1_504_d.md", "a_1_505_e.md"];
    let folder = folder_of(&names.map(|name| (name, "")));
    let (_, out, err) = run(judge(folder.path()).arg("."));
    assert!(out.lines().count() == 6 && err.contains("add --canvas"), "{out}{err}");

    let canvas = || {
        let mut command = judge(folder.path());
        command.arg("--canvas").args(names);
        command
    };
    let (_, out, err) = run(&mut canvas());
    assert!(
        out.ends_with("other files: a_1_502_b.zip, a_1_503_c.md, a_1_504_d.md and 1 more\n"),
        "{out}"
    );
    assert!(!err.contains("--canvas") && err.contains("4 other files"), "{err}");
    assert!(err.contains("nothing was judged in a_1_502_b.zip\n"), "{err}");
    assert_eq!(objects(&mut canvas())[0]["other_files"], json!(names[1..]));
    assert_eq!(sheet(canvas().arg("--csv"))[1][9], names[1..].join("; "));
}

/// Whether `attempt` succeeds with some time limit, given in seconds.
///
/// A busy machine can make a quick run time out, so the limit is raised until the attempt succeeds.
/// A fault in the judge fails at every limit.
#[cfg(unix)]
fn succeeds_with_some_limit(attempt: impl Fn(f64) -> bool) -> bool {
    [0.5, 2.0, 8.0, 32.0].into_iter().any(attempt)
}

#[test]
#[cfg(unix)]
fn time_for_which_the_judge_is_stopped_counts_against_nobody() {
    // On its first two runs the solution stops the judge, for longer than the limit and start-up.
    let script = r#"echo >> runs
        [ $(wc -l < runs) -le 2 ] && { kill -STOP $PPID; sleep $1; kill -CONT $PPID; sleep 0.1; }
        exec "$0" solve --format=judge"#;
    assert!(succeeds_with_some_limit(|limit| {
        let (folder, mut command) = (folder_of(&[]), Command::new(DUNGEON));
        command.current_dir(&folder).args(["judge", "--cases=1", "--protocol=grid"]);
        command.arg(format!("--timeout={limit}")).args(["--", "sh", "-c", script, DUNGEON]);
        run(command.arg((limit + 1.5).to_string())).0 == 0
    }));
}

#[test]
fn a_folder_without_solutions_is_an_error() {
    let (code, out, err) = run(judge(folder_of(&[("README.md", "")]).path()).arg("."));
    assert!((code, &*out) == (2, "") && err.contains("found no solution"), "{err}");
}

#[test]
#[cfg(unix)]
fn no_file_name_becomes_a_formula_or_steers_the_terminal() {
    let names = ["=1+1.rs", " @a,b.rs", "a;-1.rs", "\u{1b}[2J\n.rs"];
    let folder = folder_of(&names.map(|name| (name, "")));
    let rows = sheet(judge(folder.path()).arg("--csv").args(names));
    let files = Vec::from_iter(rows.iter().map(|row| &row[0]));
    assert_eq!(files, ["file", "'=1+1.rs", "' @a,b.rs", "a;'-1.rs", "\u{fffd}[2J\u{fffd}.rs"]);
}

/// The rows of CSV that a command prints, the header among them.
fn sheet(command: &mut Command) -> Vec<Vec<String>> {
    let out = command.output().unwrap().stdout;
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(&*out).into_records();
    let rows = Vec::from_iter(rows.map(|row| row.unwrap().iter().map(String::from).collect()));
    assert_eq!(rows.len(), out.split_inclusive(|&byte| byte == b'\n').count(), "a line a row");
    rows
}

#[test]
#[cfg(unix)]
fn the_sheet_carries_the_evidence_as_text_that_fits() {
    let of = |script| sheet(judge(Path::new(".")).args(["--csv", "--", "sh", "-c", script]));
    let rows = of("echo -5");
    assert_eq!(
        rows[0].join(","),
        "file,verdict,likely_mistake,seconds,growth,grid,expected,got,message,other_files"
    );
    assert_eq!(rows[1][..8], ["", "wrong-answer", "", "", "", "[[0]]", "1", "-5"]);
    assert!(rows[1][8].contains("wrong answers are all too low"), "{rows:?}");
    assert_eq!(rows[1][9..], [""]);

    let message = &of("printf '=1+1;@A1\\n=2\\t%050000d' 0 >&2; exit 1")[1][8];
    assert!(message.starts_with("'=1+1;'@A1 =2 000") && message.len() < 32_767, "{message:.99}");
}

#[test]
#[cfg(unix)]
#[ignore = "starts hundreds of processes"]
fn a_grid_that_is_too_long_for_a_cell_is_described() {
    let script = r#"read r c; [ $r$c = 200200 ] && exec sleep 60; { echo $r $c; cat; } | "$0" solve --format=judge"#;
    assert!(succeeds_with_some_limit(|limit| {
        let mut command = Command::new(DUNGEON);
        command.args(["judge", "--cases=2", "--csv", &format!("--timeout={limit}")]);
        let rows = sheet(command.args(["--", "sh", "-c", script, DUNGEON]));
        rows[1][5].starts_with("a 200x200 grid, too long")
    }));
}

#[test]
fn advice_names_the_flag_that_follows_it() {
    let two = format!("struct A; impl A {{ {RIGHT} }} impl B {{ {RIGHT} }} struct B;");
    let folder = folder_of(&[("two.rs", &two)]);
    let (code, out, _) = run(judge(folder.path()).arg("two.rs"));
    let flags = "--method A.calculate_minimum_hp or --method B.calculate_minimum_hp";
    assert!(code == 1 && out.contains(flags), "{out}");
    let (code, out, _) =
        run(judge(folder.path()).args(["two.rs", "--method=B.calculate_minimum_hp"]));
    assert!(code == 0 && out.contains("--extreme goes on"), "{out}");
    let (code, _, err) = run(judge(folder.path()).args(["two.rs", "--method=B::solve"]));
    assert!(code == 2 && err.contains("a dot in every language"), "{err}");
}

#[test]
#[cfg(unix)]
fn a_protocol_that_was_found_is_told_and_a_wrong_one_is_put_right() {
    let script =
        r#"read count rest; [ -z "$rest" ] && { echo $count; cat; } | "$0" solve --format=judge"#;
    let program = ["--", "sh", "-c", script, DUNGEON];
    let dungeon =
        |flag: &str| run(Command::new(DUNGEON).args(["judge", "--cases=1", flag]).args(program));
    let (code, out, err) = dungeon("--json");
    assert!(code == 0 && out.contains(r#""protocol":"cases""#), "{out}");
    assert!(err.contains("with --protocol cases"), "{err}");
    assert!(dungeon("--protocol=grid").1.contains("Use --protocol cases."));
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
fn max_side_is_on_the_sheet_and_limits_the_exported_tests() {
    let solve = ["--max-side=3", "--protocol=cases", "--", DUNGEON, "solve", "--format=judge"];
    let out = |format| run(judge(Path::new(".")).arg(format).args(solve)).1;
    assert!(out("--json").contains(r#""max_side":3"#));
    assert!(out("--csv").contains("tried on grids up to 3x3"));

    let folder = folder_of(&[]);
    let export = |flags: &[&str]| {
        run(Command::new(DUNGEON).current_dir(&folder).args(["judge", "--export=."]).args(flags))
    };
    let (code, _, err) = export(&["--max-side=1", "--rules=spoj"]);
    assert!(code == 2 && err.contains("at least 2"), "{err}");
    assert_eq!(export(&["--max-side=2"]).0, 0);
    let last = fs::read_dir(&folder).unwrap().count() / 2;
    assert!(fs::read(folder.path().join(format!("{last:02}.in"))).unwrap().starts_with(b"2 2\n"));
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_system_that_refuses_threads_is_an_error() {
    // No system has room for a thread with such a stack.
    let mut command = judge(Path::new("."));
    command.env("RUST_MIN_STACK", (1_u64 << 60).to_string()).args(["--", DUNGEON, "solve"]);
    let (code, _, err) = run(&mut command);
    assert!(code == 2 && err.contains("the system refuses one"), "{err}");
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

#[test]
fn tests_are_exported_under_other_rules_and_with_a_count() {
    let folder = folder_of(&[]);
    let arguments = ["judge", "--export=.", "--rules=spoj", "--protocol=cases"];
    assert_eq!(run(Command::new(DUNGEON).current_dir(&folder).args(arguments)).0, 0);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("01.in").starts_with("1\n2 2\n0 ") && read("01.in").ends_with(" 0\n"));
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
fn the_toolchain_starts_where_the_judge_did() {
    let folder = folder_of(&[("work/.tool-versions", ""), ("b.rs", RIGHT)]);
    let guard = "[ -f .tool-versions ] || { echo no version is set >&2; exit 1; }";
    let path = path_with_shim(folder.path(), "rustc", guard);
    let from = |start: &str, file: &str| {
        run(judge(&folder.path().join(start)).env("PATH", &path).arg(file))
    };
    assert_eq!(from("work", "../b.rs").0, 0);
    let (code, _, err) = from("", "b.rs");
    assert!(code == 2 && err.contains("`rustc`: no version is set"), "{err}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs clang and libc++"]
fn a_mac_has_the_standard_headers_too() {
    let source = "#include <bits/stdc++.h>
        int calculateMinimumHP(vector<vector<int>>& d) {
            list<int> rooms; stringstream text; bitset<8> bits; assert(!d.empty()); return 1; }";
    let folder = folder_of(&[("a.cpp", source)]);
    let path = path_with_shim(folder.path(), "g++", r#"exec clang++ -stdlib=libc++ "$@""#);
    let (_, out, err) = run(judge(folder.path()).env("PATH", path).arg("a.cpp"));
    assert!(out.starts_with("wrong-answer"), "{out}{err}");
}

#[test]
#[ignore = "needs g++ and clang"]
fn cc_and_cxx_choose_the_compiler() {
    let lambda = "int calculateMinimumHP(vector<vector<int>>& d) {
        int table[d.size()][d[0].size()]; return [&] { return table[0][0] = 1; }(); }";
    let plain = "int calculateMinimumHP(int** d, int m, int* n) { return __clang__ * ONE; }";
    let folder = folder_of(&[("a.cpp", lambda), ("a.c", plain)]);
    let with = |variable, value, file| run(judge(folder.path()).env(variable, value).arg(file));
    assert!(with("CXX", "", "a.cpp").1.starts_with("compile-error: It needs clang"));
    assert!(with("CXX", "clang++", "a.cpp").1.starts_with("wrong-answer"));
    assert!(with("CC", "clang -DONE=1", "a.c").1.starts_with("wrong-answer"));
    let (code, _, err) = with("CC", "no-such-compiler -O2", "a.c");
    assert!(code == 2 && err.contains("`no-such-compiler`"), "{err}");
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

/// The verdict and the message of the first of two rows, when `tool` runs `guard` first.
#[cfg(unix)]
fn with_shim(file: (&str, &str), tool: &str, guard: &str) -> (String, String) {
    let folder = folder_of(&[file]);
    let path = path_with_shim(folder.path(), tool, guard);
    let row = objects(judge(folder.path()).env("PATH", path).args([file.0, "gone.rs"])).remove(0);
    (row["verdict"].as_str().unwrap().to_owned(), row["message"].as_str().unwrap_or("").to_owned())
}

#[test]
#[cfg(unix)]
fn a_broken_toolchain_fails_nobody_whatever_it_says() {
    let guard = "echo 'error: the toolchain in repo-main/solution.toml is undefined' >&2; exit 1";
    let (verdict, message) = with_shim(("a.rs", RIGHT), "rustc", guard);
    assert!(verdict == "not-judged" && message.contains("repo-main"), "{verdict}: {message}");
}

#[test]
#[cfg(unix)]
fn an_old_toolchain_gets_one_note_and_takes_no_blame() {
    let broken = RIGHT.replace("row[0]\n", "clamp(row[0])");
    let folder = folder_of(&[("class/a.rs", &broken), ("class/b.rs", &broken)]);
    let path =
        path_with_shim(folder.path(), "rustc", "[ $1 = --version ] && exec echo rustc 1.9.0");
    let (_, out, err) = run(judge(folder.path()).env("PATH", path).arg("class"));
    assert_eq!(out.matches("compile-error").count(), 2, "{out}");
    assert_eq!(err.matches("this machine has rustc 1.9.0").count(), 1, "{err}");
}

const JAVA: (&str, &str) = (
    "A.java",
    "class A { int calculateMinimumHP(int[][] d) { return Math.max(1, 1 - d[0][0]); } }",
);

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK"]
fn a_jvm_that_will_not_start_is_heard_and_the_users_options_are_kept() {
    let (verdict, message) = with_shim(JAVA, "java", "export JAVA_TOOL_OPTIONS=-Xms1k");
    assert!(verdict == "not-judged" && message.contains("heap"), "{verdict}: {message}");
    // It is right on one room, so a wrong answer shows that it ran.
    let (verdict, _) = with_shim(JAVA, "java", "export JAVA_TOOL_OPTIONS=-XX:+UseG1GC");
    assert_eq!(verdict, "wrong-answer");
}

#[test]
#[ignore = "needs Node.js"]
fn forced_colour_does_not_reach_a_program() {
    let folder = folder_of(&[("a.js", "process.stdin; console.log(1)")]);
    let row = objects(judge(folder.path()).env("FORCE_COLOR", "1").arg("a.js")).remove(0);
    assert_eq!(row["got"], 1, "{row}");
}

#[test]
fn a_forward_dp_is_sent_to_its_lesson() {
    let forward = "fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {
        let mut row = vec![(i32::MIN / 2, 0); d[0].len() + 1];
        row[1] = (0, 0);
        for rooms in &d {
            for (c, room) in rooms.iter().enumerate() {
                let enter = |(low, sum): (i32, i32)| (min(low, sum + room), sum + room);
                row[c + 1] = max(enter(row[c]), enter(row[c + 1]));
            }
        }
        1 - row[d[0].len()].0
    }";
    let folder = folder_of(&[("a.rs", forward)]);
    let (_, out, _) =
        run(Command::new(DUNGEON).current_dir(&folder).args(["judge", "--timeout=60", "a.rs"]));
    let grid = out.lines().nth(2).unwrap().trim();
    assert!(
        out.contains(&format!("dungeon explain --strategy forward-dp --grid '{grid}'")),
        "{out}"
    );
}
