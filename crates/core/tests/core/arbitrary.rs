//! The proptest generators: the grids that they make, and how those shrink.

use std::collections::BTreeSet;

use dungeon_core::{Grid, arbitrary_grids};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

fn runner(seed: u64) -> TestRunner {
    let rng_seed = RngSeed::Fixed(seed);
    TestRunner::new(Config { rng_seed, failure_persistence: None, ..Config::default() })
}

fn sample(grids: impl Strategy<Value = Grid<'static>>) -> Vec<Grid<'static>> {
    let mut runner = runner(0);
    (0..200).map(|_| grids.new_tree(&mut runner).unwrap().current()).collect()
}

/// The grid that proptest reports for a test that fails wherever `fails` holds.
fn shrunk(
    grids: impl Strategy<Value = Grid<'static>>,
    seed: u64,
    fails: fn(&Grid) -> bool,
) -> String {
    let test = |grid| if fails(&grid) { Err(TestCaseError::fail("")) } else { Ok(()) };
    match runner(seed).run(&grids, test) {
        Err(TestError::Fail(_, grid)) => grid.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_shape_and_room_in_the_ranges_is_made_and_no_other() {
    let grids = sample(arbitrary_grids(-1..=1, 0..=2, 3..=4));
    let shapes = BTreeSet::from_iter(grids.iter().map(Grid::shape));
    assert_eq!(shapes, [(1, 3), (1, 4), (2, 3), (2, 4)].into());
    let rooms = BTreeSet::from_iter(grids.into_iter().flat_map(Grid::into_vec));
    assert_eq!(rooms, [-1, 0, 1].into());
}

#[test]
fn any_grid_is_small_and_has_tiny_ordinary_or_huge_rooms() {
    let grids = sample(any::<Grid>());
    assert_eq!(grids.iter().map(|grid| grid.rows().max(grid.cols())).max(), Some(8));
    for range in [0..=2, 3..=1000, 1001..=u32::MAX] {
        let largest = |grid: &Grid| grid.rooms().iter().map(|room| room.unsigned_abs()).max();
        assert!(grids.iter().filter(|grid| range.contains(&largest(grid).unwrap())).count() > 40);
    }
}

#[test]
fn a_failure_shrinks_to_the_one_room_that_causes_it() {
    let has_a_deep_room = |grid: &Grid| grid.rooms().iter().any(|&room| room < -990);
    for seed in 0..20 {
        let grids = arbitrary_grids(-1000..=1000, 1..=30, 1..=30);
        assert_eq!(shrunk(grids, seed, has_a_deep_room), "[[-991]]");
        assert_eq!(shrunk(any::<Grid>(), seed, has_a_deep_room), "[[-991]]");
    }
}

#[test]
fn a_shrunk_grid_keeps_to_the_ranges() {
    assert_eq!(shrunk(arbitrary_grids(4..=9, 2..=9, 3..=9), 0, |_| true), "[[4,4,4],[4,4,4]]");
}

#[test]
#[should_panic(expected = "a grid's side must be at least 1, but its range is 0..=0")]
fn a_range_with_no_possible_side_is_named() {
    let _ = arbitrary_grids(0..=9, 0..=0, 1..=3);
}
