//! Whole grids: the answer and the route, on each path and across the seams between tiles.

use dungeon_core::{Crossing, Grid, Solver};
use dungeon_solver_table::Table;
use fearless_simd::Level;

use super::{DRAIN, EXTREMES, TIES, levels, random};
use crate::plan::{MAX_TILE_COLS, MAX_TILE_ROWS, Plan};
use crate::prefetch::{CACHED_ROOMS, LONG_ROW};
use crate::tile::{
    FAR_WIDE_CHAIN, ONE_CHAIN_COLS, TWO_CHAINS_ROOMS, TWO_CHAINS_ROWS, TWO_WIDE_CHAINS, WIDTH_UNIT,
};
use crate::{Wavefront, route, scalar, schedule};

#[track_caller]
fn assert_solves(grid: &Grid, expected: &Crossing) {
    assert_eq!(Wavefront::new().min_health(grid), expected.min_health, "{:?}", grid.shape());
    assert_eq!(&Wavefront::new().solve(grid), expected, "{:?}", grid.shape());
}

#[track_caller]
fn assert_plan_solves(level: Level, grid: &Grid, plan: Plan, expected: &Crossing) {
    let slack = schedule::solve::<false>(level, grid, plan, |_, _| {});
    assert_eq!(slack + 1, expected.min_health, "{plan:?} {level:?}");
    assert_eq!(&route::in_tiles(level, grid, plan), expected, "{plan:?} {level:?}");
}

#[test]
fn every_small_shape_gives_the_tables_answer_and_route() {
    let (mut by_scalar, mut by_lanes) = (0, 0);
    for shape in (1..=70).flat_map(|rows| (1..=70).map(move |cols| (rows, cols))) {
        *(if scalar::suits(shape) { &mut by_scalar } else { &mut by_lanes }) += 1;
        for range in [TIES, DRAIN, EXTREMES] {
            let grid = random(shape, range, 0);
            assert_solves(&grid, &Table::new().solve(&grid));
        }
    }
    assert!(by_scalar > 1000 && by_lanes > 1000, "{by_scalar} and {by_lanes}");
}

#[test]
fn shapes_around_each_threshold_and_seam_are_solved_at_every_level() {
    let seams = [(MAX_TILE_ROWS, scalar::NARROW + 2), (scalar::LOW + 2, MAX_TILE_COLS)];
    let thresholds = [
        (TWO_CHAINS_ROWS, 20),
        (TWO_CHAINS_ROWS, 512),
        TWO_WIDE_CHAINS,
        (30, TWO_CHAINS_ROOMS / 30),
    ];
    for (rows, cols) in thresholds.into_iter().chain(seams) {
        for shape in [(rows - 1, cols - 1), (rows, cols), (rows + 1, cols + 1)] {
            for range in [TIES, DRAIN, EXTREMES] {
                let grid = random(shape, range, 0);
                let expected = Table::new().solve(&grid);
                for level in levels() {
                    assert_plan_solves(level, &grid, Plan::new(shape, 1), &expected);
                }
            }
        }
    }
}

#[test]
fn small_tiles_give_the_same_at_every_level_and_count_of_threads() {
    for (rows, cols) in [(9, 700), (300, 13), (128, 129), (97, 231)] {
        for range in [TIES, DRAIN, EXTREMES] {
            let grid = random((rows, cols), range, 0);
            let expected = Table::new().solve(&grid);
            for (tile_rows, units) in [(1, 2), (3, 1), (47, 1), (64, 2), (210, 3)] {
                for threads in [1, 2, 7] {
                    let plan =
                        Plan { rows, cols, tile_rows, tile_cols: units * WIDTH_UNIT, threads };
                    for level in levels() {
                        assert_plan_solves(level, &grid, plan, &expected);
                    }
                }
            }
        }
    }
}

#[test]
fn a_grid_too_large_for_the_cache_is_solved_at_every_level() {
    // The top band is too low for 16 lanes, and the others are not.
    let rows = (CACHED_ROOMS / LONG_ROW).next_multiple_of(MAX_TILE_ROWS) + FAR_WIDE_CHAIN.0 - 1;
    let tall = |cols| (CACHED_ROOMS / cols + 1, cols);
    for (rows, cols) in [(rows, LONG_ROW + 1), tall(ONE_CHAIN_COLS - 1), tall(ONE_CHAIN_COLS)] {
        let grid = random((rows, cols), DRAIN, 0);
        let expected = Table::new().solve(&grid);
        for level in levels() {
            assert_plan_solves(level, &grid, Plan::new((rows, cols), 1), &expected);
        }
    }
}

#[test]
fn real_plans_give_the_same_on_any_number_of_threads() {
    for shape in [(2049, 1801), (70, 50_001), (301, 7300)] {
        for range in [DRAIN, EXTREMES] {
            let grid = random(shape, range, 0);
            let expected = Table::new().solve(&grid);
            for threads in [1, 2, 7] {
                assert_plan_solves(Level::new(), &grid, Plan::new(shape, threads), &expected);
            }
        }
    }
}

/// A slack of `i32::MAX` looks like the wall in a 32-bit lane, and must not lead the route into it.
#[test]
fn slacks_on_either_side_of_the_32_bit_limit_are_exact() {
    let (rows, cols) = (140, 70);
    for extra in 0..=3 {
        let mut grid = Grid::from_vec(rows, cols, vec![0; rows * cols]).unwrap();
        (grid[(0, 0)], grid[(rows - 1, cols - 1)]) = (-1, i32::MIN + 3 - extra);
        let expected = Table::new().solve(&grid);
        assert_eq!(expected.min_health, i64::from(i32::MAX) + i64::from(extra));
        for level in levels() {
            let tiled = Plan { rows, cols, tile_rows: 70, tile_cols: WIDTH_UNIT, threads: 1 };
            for plan in [Plan::new((rows, cols), 1), tiled] {
                assert_plan_solves(level, &grid, plan, &expected);
            }
        }
    }
}
