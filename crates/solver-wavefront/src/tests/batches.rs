//! Many grids in one call.

use dungeon_core::{Grid, Health, Solver};
use dungeon_solver_table::Table;
use fearless_simd::{dispatch, i32x8, i32x16};

use super::{DRAIN, EXTREMES, TIES, levels, pools, random};
use crate::batch::{CHUNK, MAX_ROOMS, MIN_ROOMS_PER_THREAD, solve_chunk};
use crate::lanes::MAX_LANES;
use crate::{Wavefront, plan};

#[track_caller]
fn assert_solves_in_any_lanes(grids: &[Grid]) {
    let expected = Table::new().min_health_each(grids);
    for level in levels() {
        let mut answers: [Vec<Health>; 2] = [vec![0; grids.len()], vec![0; grids.len()]];
        dispatch!(level, simd => {
            solve_chunk::<_, i32x8<_>>(simd, grids, &mut answers[0]);
            solve_chunk::<_, i32x16<_>>(simd, grids, &mut answers[1]);
        });
        assert_eq!(answers, [expected.clone(), expected.clone()], "{level:?}");
    }
}

#[test]
fn every_length_of_batch_is_solved_at_every_width_of_grid() {
    for shape in [1, 2, 7].into_iter().flat_map(|rows| (1..=13).map(move |cols| (rows, cols))) {
        let range = if shape.0 == 2 { TIES } else { DRAIN };
        let grids = Vec::from_iter((0..=2 * MAX_LANES).map(|seed| random(shape, range, seed)));
        for length in 0..=grids.len() {
            assert_solves_in_any_lanes(&grids[..length]);
        }
    }
}

#[test]
fn an_overflow_in_any_room_of_any_lane_is_redone() {
    let grids = Vec::from_iter((0..MAX_LANES + 5).map(|seed| random((2, 7), (-9, 0), seed)));
    for lane in 0..grids.len() {
        for room in 0..7 {
            // A wall that no route avoids.
            let mut grids = grids.clone();
            (grids[lane][(0, room)], grids[lane][(1, room)]) = (i32::MIN, i32::MIN);
            assert_solves_in_any_lanes(&grids);
        }
    }
}

#[test]
fn mixed_shapes_keep_their_order_across_chunks_and_threads() {
    // The same count of rooms in several shapes, both sides of the limit, and very long sides.
    let shapes = [(6, 10), (10, 6), (5, 12), (3, 3), (1, 1), (31, 33), (9, 4)];
    let rare = [(1, MAX_ROOMS), (1, MAX_ROOMS + 1), (1, 70_000), (1, 80_000), (70_000, 4)];
    let grids = Vec::from_iter((0..3 * CHUNK + 17).map(|seed| {
        let shape = if seed < 50 { rare[seed % 5] } else { shapes[seed * seed % 13 % 7] };
        random(shape, [DRAIN, TIES, DRAIN, EXTREMES][seed / 7 % 4], seed)
    }));
    assert!(grids.iter().map(|grid| grid.rooms().len()).sum::<usize>() > 2 * MIN_ROOMS_PER_THREAD);

    let expected = Table::new().min_health_each(&grids);
    for pool in pools() {
        for from in [0, 50, grids.len() - 1, grids.len()] {
            let answers = pool.install(|| Wavefront::new().min_health_each(&grids[from..]));
            assert_eq!(answers, expected[from..]);
        }
    }
}

#[test]
fn grids_that_could_use_threads_alone_keep_their_places() {
    let shape = (plan::MIN_ROOMS_PER_THREAD / 2000 + 1, 4000);
    assert_eq!(plan::useful_threads(shape), 2);
    let small = |seed| random((5, 5), DRAIN, seed);
    let large = |seed| random(shape, DRAIN, seed);
    let grids = [small(0), large(1), small(2), large(3), small(4)];

    let expected = Table::new().min_health_each(&grids);
    for pool in pools() {
        // One large grid has the threads to itself. Two have a thread each.
        for length in [3, 5] {
            let answers = pool.install(|| Wavefront::new().min_health_each(&grids[..length]));
            assert_eq!(answers, expected[..length]);
        }
    }
}
