//! The known mistakes, written a second time: the judge must name each, and its tests defeat each.

use std::cmp::{max, min, min_by_key};
use std::collections::VecDeque;

use dungeon_harness::{answer, mistakes};
use dungeon_judge::{Grid, Mistake, Solver, test_suite};

use super::*;

include!("../solutions/wrong/parts.rs");

struct Version {
    mistake: &'static str,
    /// The most rooms that its counterexample may have.
    most_rooms: usize,
    source: &'static str,
    solve: fn(Rooms) -> i32,
}

macro_rules! versions {
    ($($mistake:literal, $most_rooms:literal, |$d:ident| $body:block;)+) => {
        &[$(Version {
            mistake: $mistake,
            most_rooms: $most_rooms,
            source: stringify!($body),
            solve: |$d| $body,
        }),+]
    };
}

const VERSIONS: &[Version] = versions! {
    "low-upper-bound", 9, |d| { let a = right(&d); search(9000, |h| h >= a) };
    "forward-dp", 9, |d| { forward(&d, |l, u, x| min_by_key(enter(l, x), enter(u, x), |w| (w.0, -w.1))) };
    "forward-dp-ties", 9, |d| { forward(&d, |l, u, x| enter(if l.0 <= u.0 { l } else { u }, x)) };
    "largest-sum-route", 9, |d| { forward(&d, |l, u, x| enter(if l.1 >= u.1 { l } else { u }, x)) };
    "mixed-routes", 9, |d| { forward(&d, |l, u, x| enter((min(l.0, u.0), max(l.1, u.1)), x)) };
    "final-sum-only", 2, |d| { max(1, table(&d, i32::MAX, |next, room| next - room)) };
    "greedy", 6, |d| { greedy(&d) };
    "need-not-floored", 1, |d| { table(&d, i32::MAX, |next, room| next - room) };
    "end-room-left-out", 1, |d| { let mut d = d; *d.last_mut().unwrap().last_mut().unwrap() = 0; right(&d) };
    "last-room-sign", 1, |d| { let mut d = d; *d.last_mut().unwrap().last_mut().unwrap() *= -1; right(&d) };
    "zero-is-alive", 1, |d| { max(1, right(&d) - 1) };
    "first-visit-bfs", 6, |d| { search(1_000_000, |h| first_visits(&d, h)) };
    "small-infinity", 12, |d| { table(&d, 9999, |next, room| max(1, next - room)) };
    "32-bit-overflow", 1, |d| { right(&d) };
    "low-upper-bound", 2, |d| { min(right(&d), 1 + max(0, -d.concat().iter().min().unwrap())) };
    "small-infinity", 35, |d| { table(&d, 1 << 15, |next, room| (next - room).clamp(1, 1 << 15)) };
    "zero-is-alive", 1, |d| { table(&d, i32::MAX, |next, room| max(0, next - room)) };
};

#[test]
fn a_second_version_of_each_mistake_is_shrunk_and_named() {
    assert!(
        mistakes().iter().all(|mistake| VERSIONS.iter().any(|it| it.mistake == mistake.name()))
    );
    for version in VERSIONS {
        let report = run_rust(extreme(), &format!("use std::cmp::min_by_key; {}", version.source));
        assert_eq!(report.likely_mistake.map(Solver::name), Some(version.mistake), "{report}");
        let example = report.counterexample.as_ref().unwrap();
        assert!(example.grid.rooms().len() <= version.most_rooms, "{report}");
        assert!(example.expected == answer(&example.grid) && example.got != Some(example.expected));
        let lesson = format!("dungeon explain --strategy forward-dp --grid '{}'", example.grid);
        assert_eq!(report.to_string().contains(&lesson), version.mistake == "forward-dp");
    }
}

const WITHOUT_MEMO: &str = "
    fn need(d: &Rooms, i: usize, j: usize) -> i32 {
        if i == d.len() || j == d[0].len() {
            return if i + j + 1 == d.len() + d[0].len() { 1 } else { i32::MAX };
        }
        max(1, min(need(d, i + 1, j), need(d, i, j + 1)) - d[i][j])
    }
    need(&d, 0, 0)";

#[test]
fn an_exponential_time_out_is_named_and_no_other() {
    for (body, mistake) in [
        (WITHOUT_MEMO, Some("no-memo")),
        ("1 - with_marker(&d, -1, |low, room| min(0, low + room)).unwrap()", Some("memo-marker")),
        ("while d.len() > 11 { std::thread::park() } right(&d)", None),
    ] {
        let mut judge = judge(|judge| judge.timeout = Duration::from_secs(2));
        judge.cases = Some(200);
        let report = run_rust(judge, body);
        assert_eq!(report.verdict, Verdict::TimeLimit, "{report}");
        assert_eq!(report.likely_mistake.map(Solver::name), mistake, "{report}");
    }
}

fn rooms(grid: &Grid) -> Rooms {
    grid.iter_rows().map(<[i32]>::to_vec).collect()
}

#[test]
fn the_exported_tests_defeat_every_version_that_the_harness_knows() {
    for seed in 0..5 {
        let suite = test_suite(seed);
        assert!(suite.len() <= 60);
        assert!(suite.iter().all(|grid| grid.rows().max(grid.cols()) <= 200));
        assert!(suite.iter().flat_map(Grid::rooms).all(|room| room.abs() <= 1000));
        for mistake in mistakes().iter().chain([&Mistake::NO_MEMO, &Mistake::MEMO_MARKER]) {
            let results =
                Vec::from_iter(suite.iter().map(|grid| mistake.versions_defeated_by(grid)));
            let all_fall = (0..results[0].len()).all(|index| results.iter().any(|it| it[index]));
            assert_eq!(all_fall, mistake.name() != "32-bit-overflow", "{mistake:?}, seed {seed}");
        }
    }
}

#[test]
fn the_exported_tests_defeat_the_second_versions_too() {
    let suite = test_suite(0);
    for Version { mistake, solve, .. } in VERSIONS {
        let falls = suite.iter().any(|grid| i64::from(solve(rooms(grid))) != answer(grid));
        assert_eq!(falls, *mistake != "32-bit-overflow", "{mistake}");
    }

    let gives_up =
        |marker, rule| suite.iter().any(|it| with_marker(&rooms(it), marker, rule).is_none());
    for marker in -2..=2 {
        assert!(gives_up(marker, |low, room| room + min(0, low)), "{marker}");
        assert_eq!(gives_up(marker, |low, room| min(0, low + room)), marker <= 0, "{marker}");
    }
}
