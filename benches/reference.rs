//! The two yardsticks: what everyone writes, and what nothing that reads every room can much beat.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

/// Below this many rooms a thread, waking the pool costs more than the sum.
const MIN_ROOMS_A_THREAD: usize = 1 << 19;

/// The textbook rolling row in 32 bits. It overflows on large rooms, so it is no strategy.
///
/// It stays out of line, with its width given at run time: a constant width compiles to a slower
/// loop, which would flatter every ratio.
#[inline(never)]
pub fn baseline(rooms: &[i32], cols: usize) -> i32 {
    let mut row = vec![i32::MAX; cols + 1];
    row[cols - 1] = 1;
    for rooms in rooms.chunks_exact(cols).rev() {
        for c in (0..cols).rev() {
            row[c] = (row[c].min(row[c + 1]) - rooms[c]).max(1);
        }
    }
    row[0]
}

/// The wrapping sum of the rooms, in vector instructions, on the threads of the current pool.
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
