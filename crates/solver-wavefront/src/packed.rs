//! Packed grids: each thread turns its own share of them into rooms, and solves it from its cache.

use std::sync::OnceLock;

use dungeon_core::{Grid, GridError, Health, Solver};

use crate::threads::{self, Limit};
use crate::{Wavefront, batch};

/// A thread takes about this many rooms at a time.
pub const SHARE_ROOMS: usize = 1 << 18;

pub fn solve<T: Copy + Sync>(
    limit: Limit,
    shape @ (rows, cols): (usize, usize),
    tiles: &[T],
    room: impl Fn(T) -> i32 + Sync,
) -> Result<Vec<Health>, GridError> {
    // Behind a reference, a solver has the trait's own method, which is the loop for one share.
    let solve_share =
        |solver: Wavefront, tiles| <&Wavefront>::min_health_packed(&&solver, shape, tiles, &room);

    let grid_rooms = rows.saturating_mul(cols);
    let is_valid = Grid::check_shape(rows, cols).is_ok() && tiles.len().is_multiple_of(grid_rooms);
    let count = if is_valid { tiles.len() / grid_rooms } else { 0 };
    let wanted = count.min(tiles.len() / batch::MIN_ROOMS_PER_THREAD);
    if wanted <= 1 {
        return solve_share(Wavefront { limit }, tiles);
    }

    let share_grids = SHARE_ROOMS.div_ceil(grid_rooms).next_power_of_two();
    let mut answers = vec![0; count];
    let failure = OnceLock::new();
    let shares = tiles.chunks(share_grids * grid_rooms).zip(answers.chunks_mut(share_grids));
    threads::with_up_to(limit, wanted, |threads| {
        threads::share(threads, shares, |(tiles, answers)| {
            match solve_share(Wavefront::with_threads(1), tiles) {
                Ok(found) => answers.copy_from_slice(&found),
                Err(error) => _ = failure.set(error),
            }
        });
    });
    failure.into_inner().map_or(Ok(answers), Err)
}
