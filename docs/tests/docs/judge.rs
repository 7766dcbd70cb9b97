//! The runs in `judge.md` are real, and its table has every language.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use dungeon_judge::{Judge, Submission, languages};

const PAGE: &str = include_str!("../../judge.md");

#[test]
#[ignore = "needs Python"]
fn the_runs_are_real() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solution.py");
    let sources = Vec::from_iter(PAGE.split("```").filter_map(|it| it.strip_prefix("python")));
    assert_eq!(sources.len(), 2);
    for source in sources {
        std::fs::write(&path, source).unwrap();
        let mut judge = Judge::default();
        judge.timeout = Duration::from_secs(60);
        let submission = Submission::File(path.clone());
        let report = judge.run(&submission, &AtomicBool::new(false), |_| {}).unwrap();
        assert!(PAGE.contains(&report.to_string()), "{report}");
    }
}

#[test]
fn every_ending_is_listed() {
    for ending in languages().iter().flat_map(|language| language.endings()) {
        assert!(PAGE.contains(&format!("`.{ending}`")), "{ending}");
    }
}
