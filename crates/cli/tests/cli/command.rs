//! The command's contract: arguments, output and exit status.

use std::fs;

use assert_cmd::Command;
use dungeon_harness::{Pattern, Solver, answer, strategies};
use serde_json::{Value, json};

use crate::common::{DUNGEON, Run, run};

const EXAMPLE: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

fn dungeon(arguments: &[&str], input: &str) -> Run {
    run(Command::new(DUNGEON).args(arguments).write_stdin(input))
}

#[track_caller]
fn output(arguments: &[&str], input: &str) -> String {
    let run = dungeon(arguments, input);
    assert_eq!(run.code, Some(0), "{}", run.err);
    run.out
}

#[track_caller]
fn assert_refused(run: Run, part: &str) {
    assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{}", run.err);
    assert!(run.err.contains(part), "{}", run.err);
}

#[test]
fn solve_prints_a_bare_number_a_grid() {
    assert_eq!(output(&["solve", "--grid", EXAMPLE], ""), "7\n");
    assert_eq!(output(&["solve", "--grid", "-3,5"], ""), "4\n");
    assert_eq!(output(&["solve"], "2\n1 1\n-5\n1 3\n1 -9 0\n"), "6\n9\n");
    assert_eq!(
        output(&["solve", "-", "--threads", "3"], "[[-2000000000,-2000000000]]"),
        "4000000001\n"
    );
}

#[test]
fn every_strategy_gives_the_route_and_the_json() {
    for name in strategies().iter().map(Solver::name) {
        assert_eq!(output(&["solve", "--route", "--strategy", name], EXAMPLE), "7 RRDD\n");
    }
    let line = r#"{"rows":3,"cols":3,"strategy":"wavefront","min_health":7"#;
    assert_eq!(output(&["solve", "--json"], EXAMPLE), format!("{line}}}\n"));
    assert_eq!(
        output(&["solve", "--json", "--route"], EXAMPLE),
        format!("{line},\"route\":\"RRDD\"}}\n")
    );
}

#[test]
fn notes_go_to_standard_error_without_colour() {
    let run = dungeon(&["solve"], "a,b,c\n-1,2,3\n");
    assert_eq!(run.out, "2\n");
    assert_eq!(run.err, "note: standard input: skipped line 1, a title or header: `a,b,c`\n");
}

#[test]
fn bad_input_and_usage_are_exit_2() {
    for command in ["solve", "check", "compare", "explain"] {
        assert_refused(dungeon(&[command], "1,2\n3,x\n"), "standard input: line 2, column 3");
        assert_refused(dungeon(&[command, "no such file"], ""), "no such file: ");
        assert_refused(
            dungeon(&[command, "--max-cells", "8", "--grid", EXAMPLE], ""),
            "limit of 8",
        );
    }
    assert_refused(dungeon(&["solve", "--strategy", "magic"], EXAMPLE), "wavefront");
    assert_refused(dungeon(&["solve", "--threads", "0"], EXAMPLE), "--threads");
    assert_refused(dungeon(&["compare"], "[[1]] [[2]]"), "2 grids");
    assert_refused(dungeon(&["gen", "drain", "--rows", "0", "--cols", "1"], ""), "--rows");
    assert_refused(dungeon(&["judge", "--timeout", "0", "a.py"], ""), "--timeout");
}

#[test]
fn gen_and_solve_round_trip_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rooms");
    let path = path.to_str().unwrap();
    let expected = format!("{}\n", answer(&Pattern::Extremes.grid(70, 90, 5).unwrap()));
    for format in ["json", "rows", "csv", "judge", "npy"] {
        output(
            &[
                "gen",
                "extremes",
                "--rows=70",
                "--cols=90",
                "--seed=5",
                "--format",
                format,
                "-o",
                path,
            ],
            "",
        );
        assert_eq!(output(&["solve", path, "--format", format], ""), expected);
        assert_eq!(output(&["solve", path], ""), expected);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn advice_names_flags_that_work() {
    let (headed, indexed) = ("0,1\n-5,6\n", "0,-5\n1,-1\n2,9\n");
    assert_refused(dungeon(&["solve"], headed), "--skip-rows 1 drops it; --skip-rows 0 keeps it");
    assert_eq!(output(&["solve", "--skip-rows", "1"], headed), "6\n");
    assert_refused(dungeon(&["solve"], "1 2\n-5 6"), "--format judge reads it");
    assert_refused(dungeon(&["solve", "--max-cells=1"], "1,2"), "--max-cells N raises it");
    assert_refused(dungeon(&["solve"], indexed), "--skip-cols 1 drops it; --skip-cols 0 keeps it");
    assert_eq!(output(&["solve", "--skip-cols", "0"], indexed), "1\n");
    assert_eq!(output(&["solve", "--skip-cols", "1"], indexed), "7\n");
    for command in ["check", "compare", "explain"] {
        assert_refused(dungeon(&[command, "--skip-cols=2"], indexed), "no rooms are left");
    }
}

#[test]
fn a_user_s_text_is_never_rewritten_as_a_flag() {
    assert_refused(dungeon(&["solve"], "1,Reader::format = x"), "`Reader::format = x`");
}

#[test]
fn text_after_the_last_grid_gets_its_note() {
    let run = dungeon(&["solve"], "[[-5]]\ndirs = [[0, 1], [1, 0]]\n");
    assert_eq!(run.out, "6\n");
    assert!(run.err.starts_with("note: standard input: skipped the table"), "{}", run.err);
}

#[test]
fn a_late_bad_grid_comes_after_the_answers_before_it() {
    for command in ["solve", "check"] {
        let run = dungeon(&[command], &format!("{}[[x]]\n[[1]]\n", "[[-5]]\n".repeat(1000)));
        assert_eq!((run.code, run.out.matches("6\n").count()), (Some(2), 1000));
        assert!(run.out.ends_with("6\n") && run.err.contains("line 1001"), "{}", run.err);
    }
}

#[test]
fn no_file_name_steers_the_terminal() {
    let name = "gone/\u{1b}[2J\u{7}.py";
    for arguments in [
        &["solve", name][..],
        &["judge", name],
        &["explain", "--grid=1", "--html", name],
        &["gen", "zeros", "--rows=1", "--cols=1", "-o", name],
        &["explain", "a", name],
    ] {
        let err = run(Command::new(DUNGEON).args(arguments).env("CLICOLOR_FORCE", "1")).err;
        assert!(err.contains("\u{fffd}[2J\u{fffd}") && !err.contains("\u{1b}[2J"), "{err:?}");
    }
}

#[test]
fn many_grids_are_solved_and_checked_in_order() {
    let shapes = [(5, 6), (6, 5), (1, 2)];
    let shape = |seed: u64| if seed == 77 { (300, 300) } else { shapes[seed as usize % 3] };
    let grids =
        (0..9000).map(|seed| Pattern::Drain.grid(shape(seed).0, shape(seed).1, seed).unwrap());
    let (input, answers): (String, Vec<String>) =
        grids.map(|grid| (format!("{grid}\n"), answer(&grid).to_string())).unzip();
    for command in ["solve", "check"] {
        let printed = output(&[command], &input);
        let last_words = printed.lines().map(|line| line.rsplit(' ').next().unwrap());
        assert_eq!(Vec::from_iter(last_words), answers, "{command}");
    }
}

#[test]
fn check_and_compare_run_every_strategy() {
    let count = strategies().len();
    assert_eq!(
        output(&["check"], EXAMPLE),
        format!("ok: standard input, 3x3: {count} strategies give 7\n")
    );

    let lines = output(&["compare", "--json"], EXAMPLE);
    assert_eq!(lines.lines().count(), count);
    for (line, strategy) in lines.lines().zip(strategies()) {
        let row: Value = serde_json::from_str(line).unwrap();
        assert_eq!((&row["strategy"], &row["min_health"]), (&json!(strategy.name()), &json!(7)));
        assert!(row["seconds"].as_f64().unwrap() > 0.0);
        let allocates = !["wavefront", "bracket"].contains(&strategy.name());
        assert_eq!(row["peak_bytes"].as_u64().unwrap() > 0, allocates);
    }
}

#[test]
fn explain_prints_steps_or_writes_a_page_but_never_over_its_input() {
    assert!(
        output(&["explain", "--strategy", "table"], EXAMPLE).contains("min(11, 2) - (-3)) = 5")
    );
    assert_refused(dungeon(&["explain"], &"1 ".repeat(2001)), "2000x2000");

    let folder = tempfile::tempdir().unwrap();
    let [input, page] = ["rooms.json", "page.html"].map(|name| folder.path().join(name));
    fs::write(&input, EXAMPLE).unwrap();
    let explain =
        |out| run(Command::new(DUNGEON).arg("explain").arg(&input).arg("--html").arg(out));
    assert_eq!(explain(&page).code, Some(0));
    assert!(fs::read_to_string(&page).unwrap().contains(r#""title":"rooms.json""#));
    assert_refused(explain(&input), "is not a study page");
}

#[test]
fn judge_reports_in_json_and_cleans_up() {
    let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("one.rs");
    fs::write(&path, "impl Solution { fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 { 1 } }")
        .unwrap();

    let judged = run(Command::new(DUNGEON)
        .args(["judge", "--json"])
        .arg(&path)
        .env("TMPDIR", scratch.path()));
    let mut report: Value = serde_json::from_str(&judged.out).unwrap();
    assert!(report["cases"].take().as_u64().unwrap() > 0);
    assert!(report["message"].take().as_str().unwrap().contains("never answers anything but 1"));
    let expected = json!({
        "verdict": "wrong-answer", "cases": null, "grid": [[-1]], "expected": 2, "got": 1,
        "route": "", "likely_mistake": null, "message": null, "file": path,
    });
    assert_eq!((judged.code, report), (Some(1), expected));
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);

    assert_refused(
        run(Command::new(DUNGEON).arg("judge").arg(&path).env("PATH", scratch.path())),
        "`rustc`",
    );
}

#[test]
fn every_command_has_examples_and_completions() {
    let script = output(&["completions", "bash"], "");
    for command in
        ["solve", "check", "gen", "compare", "explain", "exercise", "judge", "completions"]
    {
        let help = output(&[command, "--help"], "");
        let examples = help.split_once("\nExamples:\n").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("dungeon {command} ")), "{help}");
        assert!(script.contains(command));
    }
    assert!(output(&["judge", "--help"], "").contains("no sandbox"));
}
