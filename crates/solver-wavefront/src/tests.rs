//! The kernel at every vector level, and the schedules on tiles so small that small grids have seams.

use dungeon_core::{Grid, INFINITE};
use dungeon_harness::{Pattern, is_answer};
use fearless_simd::{Level, dispatch, i32x8, i64x8};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::plan::Plan;
use crate::tile::Tile;
use crate::{Slack, Solver, Wavefront, kernel, schedule};

/// Every level that this CPU offers.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser: [Option<Level>; 0] = [];
    lesser.into_iter().flatten().chain([Level::fallback(), best]).collect()
}

fn pools() -> [ThreadPool; 3] {
    [1, 2, 7].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap())
}

/// The columns to the left of the tile in `solved`, which the lanes may overhang.
const MARGIN: usize = kernel::WIDTH_UNIT;

/// Both edges, after `solve` has run on all of `grid` but a margin. The edges start at `base`.
fn solved(grid: &Grid, base: Slack, solve: impl FnOnce(&mut Tile)) -> (Vec<Slack>, Vec<Slack>) {
    let edge = |len: usize| Vec::from_iter((0..len as Slack).map(|i| base + i * 7919 % 1000));
    let (mut bottom, mut right) = (edge(grid.cols() - MARGIN), edge(grid.rows()));
    bottom[0] = INFINITE;
    let (rooms, stride) = (grid.rooms(), grid.cols());
    solve(&mut Tile { rooms, stride, origin: MARGIN, bottom: &mut bottom, right: &mut right });
    (bottom, right)
}

#[test]
fn both_lane_widths_match_the_scalar_loop_at_every_ramp_and_overhang() {
    for height in 1..=17 {
        for width in (4..=100).chain(1022..=1026) {
            let small = Pattern::Uniform.grid(height, MARGIN + width, 1).unwrap();
            let large = Pattern::Extremes.grid(height, MARGIN + width, 2).unwrap();
            for level in levels() {
                assert_eq!(
                    solved(&small, 0, |tile| {
                        dispatch!(level, s => kernel::solve::<_, i32x8<_>>(s, tile)).unwrap()
                    }),
                    solved(&small, 0, |tile| tile.solve_room_by_room()),
                    "32 bits, {height}x{width}, {level:?}"
                );
                assert_eq!(
                    solved(&large, 1 << 33, |tile| {
                        dispatch!(level, s => kernel::solve::<_, i64x8<_>>(s, tile)).unwrap()
                    }),
                    solved(&large, 1 << 33, |tile| tile.solve_room_by_room()),
                    "64 bits, {height}x{width}, {level:?}"
                );
            }
        }
    }
}

#[test]
fn an_overflow_in_any_room_is_seen_and_leaves_the_edges_untouched() {
    let (rows, cols) = (10, MARGIN + 64);
    for level in levels() {
        for room in (0..rows * cols).filter(|room| room % cols >= MARGIN) {
            let mut rooms = vec![0; rows * cols];
            rooms[room] = i32::MIN;
            let grid = Grid::from_vec(rows, cols, rooms).unwrap();
            let edges = solved(&grid, 0, |tile| {
                dispatch!(level, s => kernel::solve::<_, i32x8<_>>(s, tile)).unwrap_err();
            });
            assert_eq!(edges, solved(&grid, 0, |_| {}), "room {room}, {level:?}");
        }
    }
}

#[test]
fn answers_on_either_side_of_the_32_bit_limit_are_exact() {
    for level in levels() {
        for extra in 0..=3 {
            let mut rooms = vec![0; 140 * 70];
            (rooms[0], rooms[140 * 70 - 1]) = (-1, i32::MIN + 3 - extra);
            let grid = Grid::from_vec(140, 70, rooms).unwrap();
            let plan = Plan { tile_rows: 70, tile_cols: 32, parallel: false };
            let slack = Slack::from(i32::MAX) - 1 + Slack::from(extra);
            assert_eq!(schedule::solve(&grid, plan, level), slack, "{level:?}");
        }
    }
}

#[test]
fn small_tiles_give_the_answer_at_every_level_and_pool_size() {
    for pool in pools() {
        for pattern in Pattern::all() {
            for (rows, cols) in [(9, 700), (700, 11), (128, 128), (197, 231)] {
                let grid = pattern.grid(rows, cols, 3).unwrap();
                for (tile_rows, tile_cols) in [(3, 5), (64, 32), (47, 45), (210, 10), (7, 300)] {
                    let plan =
                        Plan { tile_rows, tile_cols, parallel: pool.current_num_threads() > 1 };
                    for level in levels() {
                        let slack = pool.install(|| schedule::solve(&grid, plan, level));
                        assert!(
                            is_answer(&grid, slack + 1),
                            "{pattern} {rows}x{cols} {plan:?} {level:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn real_plans_give_the_answer_in_every_pool() {
    for (rows, cols) in [(2049, 1801), (70, 50_001), (1101, 7300)] {
        assert!(
            Plan::for_threads(rows, cols, 2).parallel && Plan::for_threads(rows, cols, 7).parallel
        );
        for pattern in [Pattern::Drain, Pattern::Extremes] {
            let grid = pattern.grid(rows, cols, 4).unwrap();
            let answers = pools().map(|pool| pool.install(|| Wavefront::new().min_health(&grid)));
            assert!(is_answer(&grid, answers[0]), "{pattern} {rows}x{cols}");
            assert_eq!(answers, [answers[0]; 3], "{pattern} {rows}x{cols}");
        }
    }
}
