//! Solutions that take exponential time, and `max_side`, which lets them finish.

use dungeon_harness::mistakes;
use dungeon_judge::{Rules, Solver};

use super::*;

const WITHOUT_MEMO: &str = "
    fn need(d: &Rooms, i: usize, j: usize) -> i32 {
        if i == d.len() || j == d[0].len() {
            return if i + j + 1 == d.len() + d[0].len() { 1 } else { i32::MAX };
        }
        max(1, min(need(d, i + 1, j), need(d, i, j + 1)) - d[i][j])
    }
    need(&d, 0, 0)";

/// Checks that `judged` gives a time-out, and names `mistake` for it.
#[track_caller]
fn assert_times_out(mistake: Option<&str>, judged: impl Fn(Judge) -> Report) {
    with_rising_limits(|limit| {
        let report = judged(judge(|judge| (judge.timeout, judge.cases) = (limit, Some(100))));
        let advice = (mistake == Some("no-memo")).then_some(Advice::MaxSide(8));
        let is_expected = report.verdict == Verdict::TimeLimit
            && report.likely_mistake.map(Solver::name) == mistake
            && report.advice == advice;
        (report, is_expected)
    });
}

#[test]
fn a_plain_recursion_is_named_and_pointed_to_small_grids() {
    assert_times_out(Some("no-memo"), |judge| run_rust(judge, WITHOUT_MEMO));
}

#[test]
#[ignore = "waits for several time limits"]
fn a_memo_with_a_bad_marker_is_named_and_an_endless_loop_is_not() {
    assert_times_out(Some("memo-marker"), |judge| run(judge, &program("take -1 for unknown")));
    let endless = "while d.len() > 11 { std::thread::park() } right(&d)";
    assert_times_out(None, |judge| run_rust(judge, endless));
}

fn up_to(max_side: usize) -> Judge {
    judge(|judge| judge.max_side = Some(max_side))
}

#[test]
fn a_plain_recursion_is_accepted_on_small_grids_and_meets_no_other() {
    let body = format!("assert!(d.len() <= 7 && d[0].len() <= 7); {WITHOUT_MEMO}");
    let report = run_rust(up_to(7), &body);
    assert_says(&report, Verdict::Accepted, "right on 3000 grids up to 7x7");
    assert_says(&report, Verdict::Accepted, "Larger grids were not tried");
    // It would have no time if it had crashed on a larger grid while it was timed.
    assert!(report.slowest.is_some() && report.growth.is_none());
}

#[test]
fn a_mistake_is_still_found_and_named_on_small_grids() {
    let mut judge = up_to(4);
    judge.protocol = Some(Protocol::Cases);
    let report = run(judge, &program("count, and be version 1"));
    assert_eq!(report.likely_mistake.map(Solver::name), Some("forward-dp"), "{report}");
}

#[test]
fn a_max_side_above_the_rules_changes_no_grid() {
    let mut judge = in_batches();
    (judge.max_side, judge.cases) = (Some(1000), Some(2));
    let report = run(judge, &program("count first"));
    assert_says(&report, Verdict::Accepted, "2 grids up to 200x200");
    assert_says(&report, Verdict::Accepted, "within LeetCode's limits");
}

#[test]
fn exported_tests_keep_to_a_max_side_and_differ_from_each_other() {
    let forward = mistakes().iter().find(|it| it.name() == "forward-dp").unwrap();
    for max_side in [1, 4] {
        let suite = Rules::LeetCode.test_suite_up_to(0, max_side);
        assert!(suite.iter().all(|grid| grid.rows().max(grid.cols()) <= max_side));
        assert!((1..suite.len()).all(|index| !suite[..index].contains(&suite[index])));
        assert_eq!(suite.iter().any(|grid| forward.versions_defeated_by(grid)[0]), max_side > 1);
    }
}
