//! The exported tests must defeat every mistake.
//! That the judge names them is tested in `src/judging.rs`, where they can share one build.

use std::cmp::{max, min, min_by_key};
use std::collections::VecDeque;

use dungeon_formats::Format;
use dungeon_harness::{answer, mistakes};
use dungeon_judge::{Grid, Mistake, Rules, Solver};

use super::*;

include!("../solutions/wrong/parts.rs");
include!("../solutions/wrong/versions.rs");

fn rooms(grid: &Grid) -> Rooms {
    grid.iter_rows().map(<[i32]>::to_vec).collect()
}

#[test]
fn the_exported_tests_defeat_every_version_that_the_harness_knows() {
    for seed in 0..5 {
        let suite = Rules::LeetCode.test_suite(seed);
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
fn spojs_tests_keep_to_its_rules_and_defeat_what_those_can_show() {
    let suite = Rules::Spoj.test_suite(0);
    assert!(suite.len() <= 60 && suite.iter().all(keeps_to_spoj));
    for mistake in mistakes().iter().chain([&Mistake::NO_MEMO, &Mistake::MEMO_MARKER]) {
        let versions = mistake.versions_defeated_by(&suite[0]).len();
        let hidden_by_the_rules = match mistake.name() {
            "32-bit-overflow" | "end-room-left-out" | "last-room-sign" => versions,
            // Three bounds, and their mirror images, are too low only if an end room does damage.
            "low-upper-bound" => 6,
            // One version leaves only the last room unfloored.
            "need-not-floored" => 2,
            _ => 0,
        };
        let mut standing = Vec::from_iter(0..versions);
        for grid in &suite {
            if !standing.is_empty() {
                let defeated = mistake.versions_defeated_by(grid);
                standing.retain(|&version| !defeated[version]);
            }
        }
        assert_eq!(standing.len(), hidden_by_the_rules, "{mistake:?}");
    }
}

#[test]
fn the_exported_tests_defeat_the_second_versions_too() {
    let suite = Rules::LeetCode.test_suite(0);
    for (mistake, _, solve) in VERSIONS {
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

#[test]
fn the_exported_tests_defeat_every_near_miss() {
    let folder = folder();
    let mut input = Vec::new();
    for grid in Rules::LeetCode.test_suite(0) {
        let rooms = grid.rooms().iter().copied();
        dungeon_formats::write(&mut input, Format::Judge, grid.shape(), rooms).unwrap();
    }
    fs::write(folder.path().join("tests"), input).unwrap();

    // Some take too long without optimisation, so they are run in the program.
    let Submission::Command(program, arguments) = program("try the near misses") else { panic!() };
    let tests = fs::File::open(folder.path().join("tests")).unwrap();
    let output = Command::new(program).args(arguments).stdin(tests).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && lines.lines().count() >= 38, "{lines}");
    assert!(lines.lines().all(|line| line.ends_with(": fails")), "{lines}");
}
