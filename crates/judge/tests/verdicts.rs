//! The judge on real solutions. The ignored tests need Python, Java, C++ or Node.js.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use dungeon_core::Solver;
use dungeon_harness::{answer, mistakes};
use dungeon_judge::{Judge, JudgeError, Report, Submission, Verdict};
use tempfile::TempDir;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name)
}

fn folder() -> TempDir {
    tempfile::Builder::new().prefix("with spaces ").tempdir().unwrap()
}

/// The time limit is generous, so that a busy machine fails no right solution.
fn judge(change: impl FnOnce(&mut Judge)) -> Judge {
    let mut judge = Judge::default();
    judge.timeout = Duration::from_secs(60);
    change(&mut judge);
    judge
}

fn extreme() -> Judge {
    judge(|judge| judge.extreme = true)
}

fn impatient() -> Judge {
    judge(|judge| judge.timeout = Duration::from_millis(300))
}

fn run(judge: Judge, submission: &Submission) -> Report {
    judge.run(submission, &AtomicBool::new(false), |_| {}).unwrap()
}

fn run_source(judge: Judge, name: &str, source: impl AsRef<[u8]>) -> Report {
    let folder = folder();
    fs::write(folder.path().join(name), source).unwrap();
    run(judge, &Submission::File(folder.path().join(name)))
}

/// A Rust solution with this body, which may use `wrong/parts.rs`. The grid is `d`.
fn run_rust(judge: Judge, body: &str) -> Report {
    let parts = fs::read_to_string(fixture("wrong/parts.rs")).unwrap();
    let method = format!("pub fn calculate_minimum_hp(mut d: Vec<Vec<i32>>) -> i32 {{ {body} }}");
    run_source(judge, "my answer.rs", format!("impl Solution {{ {method} }}\n{parts}"))
}

fn grid_of(report: &Report) -> String {
    report.counterexample.as_ref().unwrap().grid.to_string()
}

#[track_caller]
fn assert_says(report: &Report, verdict: Verdict, part: &str) {
    let text = report.to_string().replace('\n', " ");
    assert!(report.verdict == verdict && text.contains(part), "wanted {part:?} in:\n{report}");
}

#[test]
fn a_right_rust_solution_passes_the_extremes() {
    let report = run(extreme(), &Submission::File(fixture("right/recursive.rs")));
    assert_eq!(report.to_string(), "accepted: right on 3000 grids");
}

#[test]
fn thirty_two_bits_are_enough_within_leetcodes_limits() {
    assert_says(&run_rust(judge(|_| {}), "right(&d)"), Verdict::Accepted, "--extreme");
}

#[test]
fn a_second_version_of_each_mistake_is_shrunk_and_named() {
    let versions = [
        ("low-upper-bound", 9, "let a = right(&d); search(9000, |h| h >= a)"),
        (
            "forward-dp",
            9,
            "forward(&d, |l, u, x| min_by_key(enter(l, x), enter(u, x), |w| (w.0, -w.1)))",
        ),
        ("forward-dp-ties", 9, "forward(&d, |l, u, x| enter(if l.0 <= u.0 { l } else { u }, x))"),
        ("largest-sum-route", 9, "forward(&d, |l, u, x| enter(if l.1 >= u.1 { l } else { u }, x))"),
        ("mixed-routes", 9, "forward(&d, |l, u, x| enter((min(l.0, u.0), max(l.1, u.1)), x))"),
        ("final-sum-only", 2, "max(1, table(&d, i32::MAX, |next, room| next - room))"),
        ("greedy", 6, "greedy(&d)"),
        ("need-not-floored", 1, "table(&d, i32::MAX, |next, room| next - room)"),
        ("end-room-left-out", 1, "*d.last_mut().unwrap().last_mut().unwrap() = 0; right(&d)"),
        ("last-room-sign", 1, "*d.last_mut().unwrap().last_mut().unwrap() *= -1; right(&d)"),
        ("zero-is-alive", 1, "max(1, right(&d) - 1)"),
        ("first-visit-bfs", 6, "search(1_000_000, |h| first_visits(&d, h))"),
        ("small-infinity", 12, "table(&d, 9999, |next, room| max(1, next - room))"),
        ("32-bit-overflow", 1, "right(&d)"),
        ("low-upper-bound", 2, "min(right(&d), 1 + max(0, -d.concat().iter().min().unwrap()))"),
        ("small-infinity", 35, "table(&d, 1 << 15, |next, room| (next - room).clamp(1, 1 << 15))"),
        ("zero-is-alive", 1, "table(&d, i32::MAX, |next, room| max(0, next - room))"),
    ];
    assert!(mistakes().iter().all(|mistake| versions.iter().any(|it| it.0 == mistake.name())));
    for (name, most_rooms, body) in versions {
        let report = run_rust(extreme(), &format!("use std::cmp::min_by_key; {body}"));
        assert_eq!(report.likely_mistake.map(Solver::name), Some(name), "{report}");
        let example = report.counterexample.as_ref().unwrap();
        assert!(example.grid.rooms().len() <= most_rooms, "{report}");
        assert!(example.expected == answer(&example.grid) && example.got != Some(example.expected));
    }
}

#[test]
fn one_wrong_shape_is_found_and_not_named() {
    let report = run_rust(judge(|_| {}), "right(&d) + ((d.len(), d[0].len()) == (7, 2)) as i32");
    assert_says(&report, Verdict::WrongAnswer, "1 is enough: he survives the route RDDDDDD");
    assert_eq!(grid_of(&report), format!("[{}]", ["[0,0]"; 7].join(",")));
    assert!(report.likely_mistake.is_none());
}

#[test]
fn too_little_health_is_shown_dying() {
    let report = run_rust(judge(|_| {}), "max(1, 1 - d[0][0])");
    assert_says(&report, Verdict::WrongAnswer, "he dies in room (0,1). His health goes 1, 1, 0.");
}

#[test]
fn a_crash_shrinks_to_a_crash_and_not_to_a_wrong_answer() {
    let body = "if d.len() > 2 { panic!(\"too tall\") } if d[0][0] == 0 && d.len() == 1 && d[0].len() > 3 { 9 } else { right(&d) }";
    let report = run_rust(judge(|_| {}), body);
    assert_says(&report, Verdict::RuntimeError, "too tall");
    assert_eq!(grid_of(&report), "[[0],[0],[0]]");
}

#[test]
fn solutions_that_misbehave() {
    for (body, verdict, part) in [
        ("without_memo(&d, 0, 0)", Verdict::TimeLimit, "within 300ms"),
        ("loop { println!(\"flood\"); eprintln!(\"flood\") }", Verdict::TimeLimit, "1x1"),
        ("std::process::exit(0)", Verdict::RuntimeError, "before it answered"),
        ("missing(d)", Verdict::CompileError, "solution.rs:1"),
    ] {
        assert_says(&run_rust(impatient(), body), verdict, part);
    }
}

#[test]
fn state_that_carries_over_is_pointed_out() {
    let body = "static FIRST: std::sync::OnceLock<i32> = std::sync::OnceLock::new(); *FIRST.get_or_init(|| right(&d))";
    assert_says(&run_rust(judge(|_| {}), body), Verdict::WrongAnswer, "carries over");
}

#[test]
fn a_file_saved_as_utf16_is_the_same_solution() {
    let source = format!("\u{feff}{}", fs::read_to_string(fixture("right/recursive.rs")).unwrap());
    let bytes = Vec::from_iter(source.encode_utf16().flat_map(u16::to_le_bytes));
    let report = run_source(judge(|judge| judge.cases = Some(1)), "saved.RS", bytes);
    assert_eq!(report.verdict, Verdict::Accepted, "{report}");
}

/// Builds `misbehave.rs` in `folder`, and returns a maker of commands for it.
fn misbehaving(folder: &Path) -> impl Fn(&str) -> Submission {
    let (program, lock) = (folder.join("misbehave.exe"), folder.join("lock"));
    let mut rustc = Command::new("rustc");
    rustc.arg("--edition=2021").arg(fixture("misbehave.rs")).arg("-o").arg(&program);
    assert!(rustc.status().unwrap().success());
    move |how| Submission::Command(program.clone().into(), vec![how.into(), lock.clone().into()])
}

#[test]
fn commands_get_their_verdicts() {
    let folder = folder();
    let command = misbehaving(folder.path());
    for (how, verdict, part) in [
        ("be right", Verdict::Accepted, "500 grids"),
        ("be silent", Verdict::WrongAnswer, "no output"),
        ("never read", Verdict::WrongAnswer, "[[-1]]"),
        ("chat", Verdict::WrongAnswer, "`the answer is 1`"),
        ("fail", Verdict::RuntimeError, ": 3"),
        ("flood", Verdict::WrongAnswer, "more than 64 KiB"),
    ] {
        assert_says(&run(extreme(), &command(how)), verdict, part);
    }
    assert_eq!(run(impatient(), &command("flood errors")).verdict, Verdict::TimeLimit);
}

#[test]
#[cfg(unix)]
fn a_stopped_run_leaves_no_process_behind() {
    let folder = folder();
    let (submission, lock) =
        (misbehaving(folder.path())("leave a child"), folder.path().join("lock"));
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let running = scope.spawn(|| judge(|_| {}).run(&submission, &stop, |_| {}));
        while !running.is_finished() && fs::read(&lock).unwrap_or_default().is_empty() {
            thread::sleep(Duration::from_millis(5));
        }
        stop.store(true, Ordering::Relaxed);
        assert!(matches!(running.join().unwrap(), Err(JudgeError::Interrupted)));
    });
    let is_free = |_| {
        thread::sleep(Duration::from_millis(10));
        File::open(&lock).unwrap().try_lock().is_ok()
    };
    assert!((0..1000).any(is_free), "the grandchild lives on");
}

#[test]
#[ignore = "needs Python, Java, C++ and Node.js"]
fn right_solutions_in_the_other_languages() {
    for name in ["recursive.py", "searching.py", "Recursive.java", "recursive.cpp", "recursive.js"]
    {
        let report = run(extreme(), &Submission::File(fixture("right").join(name)));
        assert_eq!(report.verdict, Verdict::Accepted, "{name}: {report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_run_in_the_docs_is_real() {
    let report = run(judge(|_| {}), &Submission::File(fixture("wrong/forward.py")));
    let docs = fs::read_to_string(fixture("../../../../docs/judge.md")).unwrap();
    assert!(docs.contains(&fs::read_to_string(fixture("wrong/forward.py")).unwrap()));
    assert!(docs.contains(&report.to_string()), "{report}");
}

#[test]
#[ignore = "needs Python, Java, C++ and Node.js"]
fn failures_in_the_other_languages() {
    use Verdict::{CompileError, RuntimeError, TimeLimit, WrongAnswer};
    let python = "class Solution:\n def calculateMinimumHP(self, d):\n  BODY";
    let java = "class Solution { public int calculateMinimumHP(int[][] d) { BODY } }";
    let cpp = "class Solution { public: int calculateMinimumHP(vector<vector<int>>& d) { BODY } };";
    let js = "function calculateMinimumHP(d) { BODY }";
    for (name, frame, body, verdict, part) in [
        ("a.py", python, "return (", CompileError, "line 3"),
        ("a.py", "class Other: pass", "", CompileError, "class Solution"),
        ("a.py", python, "return d[1]", RuntimeError, "IndexError"),
        ("a.py", python, "sys.exit(0)", RuntimeError, "before it answered"),
        ("a.py", python, "return self.calculateMinimumHP(d)", RuntimeError, "RecursionError"),
        ("a.cpp", cpp, "d.clear();", CompileError, "return"),
        ("a.py", python, "pass", WrongAnswer, "`None`"),
        ("a.py", python, "while True: print(d)", TimeLimit, "1x1"),
        ("a.java", java, "return x;", CompileError, "Solution.java:1"),
        ("a.java", java, "return d[1][0];", RuntimeError, "ArrayIndexOutOfBounds"),
        ("a.java", java, "while (true) System.out.println(d);", TimeLimit, "1x1"),
        ("a.cpp", cpp, "return x;", CompileError, "solution.cpp:1"),
        ("a.cpp", cpp, "return d[1][0];", RuntimeError, "ended with"),
        ("a.js", js, "return (", CompileError, "SyntaxError"),
        ("a.js", js, "return d[1][0];", RuntimeError, "TypeError"),
        ("a.js", js, "", WrongAnswer, "`undefined`"),
        ("a.js", js, "for (;;) console.log(d);", TimeLimit, "1x1"),
    ] {
        let judge = if verdict == TimeLimit { impatient() } else { judge(|_| {}) };
        assert_says(&run_source(judge, name, frame.replace("BODY", body)), verdict, part);
    }
}
