//! Plain ways to do some work, which the tuned ways are measured against.

use dungeon_harness::ndarray::ArrayView2;
use dungeon_harness::{Grid, Health, INFINITE};
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

/// Below this many rooms a thread, waking the pool costs more than the sum.
const MIN_ROOMS_A_THREAD: usize = 1 << 19;

/// The wrapping sum of the rooms, in vector instructions, on the threads of the current pool.
/// Nothing that reads every room can be much faster.
pub fn limit(rooms: &[i32]) -> i32 {
    if rooms.len() < 2 * MIN_ROOMS_A_THREAD {
        return sum(rooms);
    }
    let share = rooms.len().div_ceil(rayon::current_num_threads()).max(MIN_ROOMS_A_THREAD);
    rooms.par_chunks(share).map(sum).reduce(|| 0, i32::wrapping_add)
}

fn sum(rooms: &[i32]) -> i32 {
    dispatch!(Level::new(), _ => rooms.iter().copied().fold(0, i32::wrapping_add))
}

/// A rolling row in 64 bits, which holds each need less 1.
#[inline(never)]
pub fn plain_row(grid: &Grid<'_>) -> Health {
    let mut slacks = vec![INFINITE; grid.cols()];
    slacks[grid.cols() - 1] = 0;
    for rooms in grid.iter_rows().rev() {
        let mut right = INFINITE;
        for (below, &room) in slacks.iter_mut().zip(rooms).rev() {
            let room = Health::from(room);
            right = right.min(*below).max(room) - room;
            *below = right;
        }
    }
    slacks[0] + 1
}

/// The rooms of a window, copied a row at a time.
pub fn copy_rows(window: ArrayView2<'_, i32>) -> Vec<i32> {
    let mut rooms = Vec::with_capacity(window.len());
    for row in window.rows() {
        rooms.extend_from_slice(row.as_slice().expect("a row's rooms lie side by side"));
    }
    rooms
}
