//! The judge on real solutions. The ignored tests are slow, or need the toolchain of another language.

mod class;
mod folders;
mod helpers;
mod languages;
mod mistakes;
mod one_token;
mod programs;
mod rules;
mod slow;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use dungeon_judge::{Advice, Grid, Judge, Protocol, Report, Submission, Verdict};
use tempfile::TempDir;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name)
}

fn folder() -> TempDir {
    tempfile::Builder::new().prefix("with spaces ").tempdir().unwrap()
}

/// A folder with these files in it. A path that ends in `/` is an empty folder.
fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = folder();
    for (name, text) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
    }
    folder
}

/// `misbehave.rs`, told how to behave. It is built once, since `rustc` is most of what a test costs.
fn program(how: &str) -> Submission {
    program_with(&[how.as_ref()])
}

fn program_with(arguments: &[&std::ffi::OsStr]) -> Submission {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("misbehave.exe");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "-Copt-level=1"]).arg(fixture("misbehave.rs"));
        assert!(rustc.arg("-o").arg(&program).status().unwrap().success());
        program
    });
    Submission::Command(PROGRAM.clone().into(), arguments.iter().map(Into::into).collect())
}

/// The time limit is generous, so that a busy machine fails no right solution.
fn judge(change: impl FnOnce(&mut Judge)) -> Judge {
    let mut judge = Judge::default();
    judge.timeout = Duration::from_secs(60);
    change(&mut judge);
    judge
}

fn in_batches() -> Judge {
    judge(|judge| (judge.protocol, judge.cases) = (Some(Protocol::Cases), Some(300)))
}

fn extreme() -> Judge {
    judge(|judge| judge.extreme = true)
}

/// Only a solution that never answers gets a short limit, so a busy machine changes no verdict.
fn expecting(verdict: Verdict) -> Judge {
    let mut judge = brief();
    if verdict == Verdict::TimeLimit {
        judge.timeout = Duration::from_millis(300);
    }
    judge
}

/// For a test in which some runs must time out and others must not.
///
/// `attempt` gets a time limit, and returns the report and whether it is as expected. A busy machine
/// can make a quick run time out, so the limit is raised until the attempt succeeds. A fault in the
/// judge fails at every limit.
#[track_caller]
fn with_rising_limits(attempt: impl Fn(Duration) -> (Report, bool)) {
    let mut reports = String::new();
    for limit in [400, 1600, 6400, 25_600].map(Duration::from_millis) {
        let (report, false) = attempt(limit) else { return };
        reports += &format!("\n\nwith {limit:?}: {report}");
    }
    panic!("no limit gave the expected report{reports}");
}

fn brief() -> Judge {
    judge(|judge| judge.cases = Some(40))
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

fn keeps_to_spoj(grid: &Grid) -> bool {
    let (rooms, sides) = (grid.rooms(), 2..=500);
    sides.contains(&grid.rows())
        && sides.contains(&grid.cols())
        && (rooms[0], rooms[rooms.len() - 1]) == (0, 0)
        && rooms.iter().all(|room| room.abs() <= 1000)
}

#[track_caller]
fn assert_says(report: &Report, verdict: Verdict, part: &str) {
    let text = format!("{report} {:?}", report.advice).replace('\n', " ");
    assert!(report.verdict == verdict && text.contains(part), "wanted {part:?} in:\n{report}");
}
