//! The judge on real solutions. The ignored tests need the toolchain of another language.

mod languages;
mod mistakes;
mod programs;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use dungeon_judge::{Judge, Report, Submission, Verdict};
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

/// Only a solution that is meant to run out of time gets a short limit.
fn expecting(verdict: Verdict) -> Judge {
    let mut judge = brief();
    if verdict == Verdict::TimeLimit {
        judge.timeout = Duration::from_millis(300);
    }
    judge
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

#[track_caller]
fn assert_says(report: &Report, verdict: Verdict, part: &str) {
    let text = report.to_string().replace('\n', " ");
    assert!(report.verdict == verdict && text.contains(part), "wanted {part:?} in:\n{report}");
}
