//! `dungeon exercise`.

use std::collections::HashSet;

use assert_cmd::Command;
use dungeon_explain::{Lesson, Study};
use dungeon_harness::{Grid, Solver, answer, mistakes};
use serde_json::{Value, json};

use crate::common::{DUNGEON, Run, run};

fn exercise(flags: &str) -> Run {
    run(Command::new(DUNGEON).arg("exercise").args(flags.split_whitespace()))
}

fn objects(flags: &str) -> Vec<Value> {
    let printed = exercise(&format!("{flags} --json")).out;
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn grid_of(object: &Value) -> Grid<'static> {
    let rows: Vec<Vec<i32>> = serde_json::from_value(object["grid"].clone()).unwrap();
    Grid::from_rows(rows).unwrap()
}

#[test]
fn every_exercise_defeats_the_forward_dp_and_has_a_true_key() {
    for shape @ (rows, cols) in [(2, 4), (4, 2), (3, 3), (4, 4), (2, 10), (10, 10)] {
        let objects = objects(&format!("--count 3 --shape {rows}x{cols}"));
        assert_eq!(objects.len(), 3);
        for (object, number) in objects.iter().zip(1..) {
            let grid = grid_of(object);
            assert_eq!((grid.shape(), &object["number"]), (shape, &json!(number)));
            assert!(grid.rooms().iter().all(|room| room.abs() <= 9), "{object}");

            // A room's need is the answer for the part of the grid that begins there.
            let need = |top, left| {
                let room = |(r, c)| grid[(top + r, left + c)];
                answer(&Grid::from_fn(rows - top, cols - left, room).unwrap())
            };
            let needs = (0..rows).map(|r| Vec::from_iter((0..cols).map(|c| need(r, c))));
            assert_eq!(object["needs"], json!(Vec::from_iter(needs)));
            assert_eq!(object["min_health"], answer(&grid));

            // The key agrees with what a student sees in `dungeon explain`.
            let study = Study::new(&grid).unwrap();
            let route = format!("Route: {}\n", object["route"].as_str().unwrap());
            assert!(study.overview().contains(&route), "{object}");
            let verdict = format!("forward-dp is wrong: it answers {}.", object["forward_dp"]);
            assert!(study.steps(Lesson::ForwardDp).unwrap().contains(&verdict), "{object}");
        }
    }
}

#[test]
fn an_exercise_depends_only_on_the_seed_the_shape_and_its_number() {
    let class = objects("--count 30");
    assert_eq!(objects("--count 4 --seed 0 --shape 4x4 --key"), class[..4]);

    let both_seeds = class.into_iter().chain(objects("--count 30 --seed 1"));
    let grids: HashSet<String> = both_seeds.map(|object| object["grid"].to_string()).collect();
    assert_eq!(grids.len(), 60);
}

/// A teacher may print the key long after the exercises, so a seed's grids must never change.
#[test]
fn the_first_exercise_is_fixed_and_only_the_key_gives_it_away() {
    let question = "\
Exercise 1
The knight moves right or down, from the top left room to the bottom right one.
Each room is added to his health, which must never fall below 1.
What is the least health he can start with?

   1  -7   3  -7
  -5  -1   2  -8
  -1   0  -3  -5
   6  -6  -7  -8
";
    let key = "
The need of each room:

  18  19  12  29
  21  16  15  22
  17  17  17  14
  16  22  16   9

Answer: 18
Route: RRDDRD
The forward DP gives 20, which is wrong.
";
    assert_eq!(exercise("").out, question);
    assert_eq!(exercise("--key").out, format!("{question}{key}"));
}

#[test]
fn a_shape_is_refused_if_it_is_too_large_or_has_no_such_grid() {
    for (flags, message) in [
        ("--shape 1x10", "right on every 1x10 grid"),
        ("--shape 9x1", "right on every 9x1 grid"),
        ("--shape 2x2", "right on every 2x2 grid"),
        ("--shape 2x3", "right on every 2x3 grid"),
        ("--shape 3x2", "use at least 2x4, 3x3 or 4x2"),
        ("--shape 4x11", "the limit is 10x10"),
        ("--shape 18446744073709551615x2", "too large to solve by hand"),
        ("--shape 0x4", "as in 4x4"),
        ("--shape 4", "as in 4x4"),
        ("--count 0", "1..=10000"),
    ] {
        let Run { code, out, err } = exercise(flags);
        assert!(code == Some(2) && out.is_empty() && err.contains(message), "{flags}: {err}");
    }
}

#[test]
fn the_forward_dp_is_indeed_right_on_the_largest_refused_shapes() {
    let forward = mistakes().iter().find(|mistake| mistake.name() == "forward-dp").unwrap();
    // Every grid of six rooms from -3 to 2.
    for digits in 0..6_i32.pow(6) {
        let rooms = Vec::from_iter((0..6).map(|place| digits / 6_i32.pow(place) % 6 - 3));
        for (rows, cols) in [(2, 3), (3, 2)] {
            let grid = Grid::from_vec(rows, cols, rooms.clone()).unwrap();
            assert_eq!(forward.min_health(&grid), answer(&grid), "{grid}");
        }
    }
}
