//! `dungeon compare` on a shape. No test here depends on how long anything takes.

use assert_cmd::Command;
use dungeon_harness::{Pattern, answer};
use serde_json::Value;

/// The exit status, standard output and standard error.
fn compare(arguments: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    let output = command.arg("compare").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_shape_is_made_from_the_pattern_and_seed_for_the_chosen_strategies() {
    let (code, out, err) = compare(
        "--shape 30x70 --pattern trap --seed 5 --strategy wavefront,table,table --threads 1 --json",
    );
    assert_eq!(code, Some(0), "{err}");
    assert!(err.contains("96 seeds"), "{err}");

    let rows: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row["strategy"])),
        ["wavefront", "table", "table"]
    );
    assert!(rows.iter().any(|row| row["rank"] == 1));
    for row in &rows {
        assert_eq!(row["min_health"], answer(&Pattern::Trap.grid(30, 70, 5).unwrap()));
        let times = ["fastest_seconds", "seconds", "slowest_seconds"].map(|key| row[key].as_f64());
        assert!(times[0] > Some(0.0) && times.is_sorted(), "{row}");
    }
}

#[test]
fn the_table_is_on_drain_by_default() {
    let (code, out, err) = compare("--shape 300X700 --strategy rolling");
    assert_eq!(code, Some(0), "{err}");
    let expected = answer(&Pattern::Drain.grid(300, 700, 0).unwrap()).to_string();
    let row: Vec<&str> = out.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row[..3], ["1", "rolling", &expected]);
}

#[test]
fn slips_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("--shape 300", "as in 300x700"),
        ("300x700", "use --shape 300x700"),
        ("--shape 0x7", "at least 1"),
        ("--shape 3x4x5", "as in 300x700"),
        ("--shape 100000x100000", "limit of 500000000"),
        ("--shape 9999999999x9999999999", "limit of 500000000"),
        ("--shape 10x10 --max-cells 99", "limit of 99"),
        ("--shape 2000000x2000000 --max-cells 4000000000000", "more than can be had"),
        ("--shape 3x3 rooms.csv", "cannot be used with"),
        ("--shape 3x3 --grid [[1]]", "cannot be used with"),
        ("--pattern trap --grid [[1]]", "--shape"),
        ("--seed 1", "--shape"),
        ("--shape 3x3 --strategy table,magic", "wavefront"),
        ("--shape 3x3 --threads 0", "--threads"),
    ] {
        let (code, out, err) = compare(arguments);
        assert_eq!((code, out.as_str()), (Some(2), ""), "{arguments}: {err}");
        assert!(err.contains(cause), "{arguments}: {err}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_grid_whose_answer_cannot_be_checked_in_the_memory_there_is_gets_a_message() {
    let script =
        "ulimit -v 450000; exec \"$0\" compare --shape 1x45000000 --pattern zeros --threads 1";
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_dungeon")]).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{error}");
    assert!(error.contains("checking the answers needs"), "{error}");
}
