//! `dungeon compare` on shapes and files. No test here depends on how long anything takes.

use std::fs;

use assert_cmd::Command;
use dungeon_harness::{Pattern, RoomRange, answer};
use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn compare(arguments: &str) -> (Option<i32>, String, String) {
    compare_with(&Vec::from_iter(arguments.split_whitespace()), "")
}

fn compare_with(arguments: &[&str], input: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    let output = command.arg("compare").args(arguments).write_stdin(input).output().unwrap();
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

    let rows = json_rows(&out);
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
fn each_call_is_timed_on_a_range_of_rooms_beside_the_baseline() {
    let expected = answer(&RoomRange::new(-9, 2).unwrap().grid(40, 50, 3).unwrap());
    for (call, rooms) in [("min-health", "-9..2"), ("solve", "-9..=2"), ("batch", "-9 .. 2")] {
        let names = "wavefront, baseline";
        let flags = ["--shape=40x50", "--seed=3", "--json", "--rooms", rooms, "--strategy", names];
        let (code, out, err) = compare_with(&[&flags[..], &["--call", call]].concat(), "");
        assert_eq!((code, out.lines().count()), (Some(0), 2), "{err}");

        for (line, name) in out.lines().zip(["wavefront", "baseline"]) {
            let row: Value = serde_json::from_str(line).unwrap();
            assert!(row["strategy"] == name && row["min_health"] == expected, "{row}");
            assert_eq!(row["is_right"], true);
            // Of wavefront's calls on a small grid, only the plain answer allocates nothing.
            assert_eq!(
                row["peak_bytes"] == 0,
                (name, call) == ("wavefront", "min-health"),
                "{row}"
            );
        }
    }
}

#[test]
fn a_batch_is_all_the_grids_of_the_input() {
    let flags = ["--call", "batch", "--strategy", "baseline"];
    let (code, _, err) = compare_with(&flags, "[[-4]]\n[[1,2]]\n[[-2147483646]]\n");
    assert!(code == Some(0) && err.contains("over 3 grids"), "{err}");

    let (code, _, err) = compare_with(&flags, "[[-4]]\n[[1,-2147483647]]\n");
    assert!(
        code == Some(2) && err.contains("room (0,1) of grid 2 needs a health of 2147483648"),
        "{err}"
    );
}

fn json_rows(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_sweep_has_a_row_for_each_shape_and_number_of_threads_and_each_describes_itself() {
    let (code, out, err) =
        compare("--shape 300x700,500x500 --threads 1,3 --strategy wavefront --call solve --json");
    assert_eq!(code, Some(0), "{err}");
    let keys = ["rows", "cols", "threads", "call", "pattern", "file"];
    let settings = json_rows(&out).into_iter().map(|row| json!(keys.map(|key| &row[key])));
    let expected = [(300, 700, 1), (300, 700, 3), (500, 500, 1), (500, 500, 3)]
        .map(|(rows, cols, threads)| json!([rows, cols, threads, "solve", "drain", null]));
    assert_eq!(Vec::from_iter(settings), expected);
}

#[test]
fn files_give_one_table_or_csv_with_the_keys_of_json_and_their_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("=a.csv", "[[-4]]"), ("b.csv", "[[1,-9]]"), ("bad.csv", "[[1],[2,3]]")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |words: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
        command.args(["compare", "--strategy", "rolling"]).args(words.split(' '));
        let output = command.current_dir(folder.path()).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };

    // A bad file does not cost the rows before it.
    let (code, table) = run("=a.csv b.csv bad.csv");
    let starts =
        table.lines().map(|line| Vec::from_iter(line.split_whitespace().take(2)).join(" "));
    assert_eq!(
        (code, Vec::from_iter(starts).join("|")),
        (Some(2), "file shape|=a.csv 1x1||b.csv 1x2".into())
    );

    let (_, csv) = run("=a.csv --csv");
    let [keys, cells] =
        [0, 1].map(|line| Vec::from_iter(csv.lines().nth(line).unwrap().split(',')));
    let row = &json_rows(&run("=a.csv --json").1)[0];
    assert!(
        keys.len() == row.as_object().unwrap().len()
            && keys.iter().all(|key| row.get(key).is_some())
    );
    assert_eq!((&row["file"], &row["pattern"]), (&json!("=a.csv"), &Value::Null));
    assert_eq!(cells[keys.len() - 2..], ["", "'=a.csv"]);
}

#[test]
fn the_chart_has_a_line_for_each_strategy_and_replaces_no_grid() {
    let (code, svg, err) =
        compare("--shape 300x700,900x900 --strategy rolling,wavefront --chart -");
    assert!(code == Some(0) && svg.starts_with("<svg") && svg.ends_with("</svg>\n"), "{err}{svg}");
    for text in ["rolling", "wavefront", "nanoseconds per room", "100k", "1M"] {
        assert!(svg.lines().any(|line| line == text), "{text}: {svg}");
    }
    assert_eq!(svg.matches("<circle").count(), 4);

    let rooms = tempfile::Builder::new().suffix(".csv").tempfile().unwrap();
    fs::write(&rooms, "1,2").unwrap();
    let (code, ..) = compare_with(&["--chart", rooms.path().to_str().unwrap()], "[[1]]");
    assert_eq!((code, fs::read_to_string(&rooms).unwrap()), (Some(2), "1,2".to_owned()));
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
        ("--shape 2000000x2000000 --max-cells 4000000000000", "more than is available"),
        ("--shape 3x3 rooms.csv", "cannot be used with"),
        ("--shape 3x3 --grid [[1]]", "cannot be used with"),
        ("--pattern trap --grid [[1]]", "--shape"),
        ("--seed 1", "--shape"),
        ("--rooms=1..2", "--shape"),
        ("", "--shape"),
        ("--shape 3x3 --rooms=5..-5", "--rooms=-5..5"),
        ("--shape 3x3 --rooms=-5,5", "two dots"),
        ("--shape 3x3 --rooms=0..2147483648", "2147483647"),
        ("--shape 3x3 --rooms=0..1 --pattern trap", "cannot be used with"),
        ("--shape 3x3 --call route", "solve"),
        ("--shape 3x3 --strategy rolling, wavefront", "in quotes"),
        ("--shape 3x3 --pattern extremes --strategy baseline", "baseline would overflow"),
        ("--shape 3x3 --strategy table,magic", "wavefront"),
        ("--shape 3x3 --threads 0", "--threads"),
        ("--shape 3x3 --threads 1,", "as in 1,2,4"),
        ("--shape 3x3,", "as in 300x700"),
        ("3x3,9x9", "use --shape 3x3,9x9"),
        ("--shape 3x3,100000x100000", "limit of 500000000"),
        ("Cargo.toml missing.csv", "missing.csv"),
        ("--shape 3x3 --csv --json", "cannot be used with"),
        ("--shape 3x3 --chart growth.png", "must end in .svg"),
        ("--shape 3x3 --chart missing/growth.svg", "no such folder"),
        ("--shape 3x3 --chart - --csv", "give --chart a file"),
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
