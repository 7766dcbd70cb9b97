//! The run in `judge.md` is real, and its table has every language.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use dungeon_judge::{Judge, Submission, languages};

const PAGE: &str = include_str!("../../judge.md");

#[test]
#[ignore = "needs Python"]
fn the_run_is_real() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("forward.py");
    let source = PAGE.split("```").find_map(|block| block.strip_prefix("python")).unwrap();
    std::fs::write(&path, source).unwrap();
    let mut judge = Judge::default();
    judge.timeout = Duration::from_secs(60);
    let report = judge.run(&Submission::File(path), &AtomicBool::new(false), |_| {}).unwrap();
    assert!(PAGE.contains(&report.to_string()), "{report}");
}

#[test]
fn every_ending_is_listed() {
    for ending in languages().iter().flat_map(|language| language.endings()) {
        assert!(PAGE.contains(&format!("`.{ending}`")), "{ending}");
    }
}
