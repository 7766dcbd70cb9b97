//! One grid: a room at a time if it is small or thin, and otherwise in tiles.

use dungeon_core::{Crossing, Grid, Health};
use fearless_simd::Level;

use crate::plan::Plan;
use crate::{route, scalar, schedule};

/// The answer, on so many `threads`.
#[inline]
pub fn min_health(grid: &Grid<'_>, threads: usize) -> Health {
    let slack = if scalar::suits(grid.shape()) {
        scalar::solve(grid, |_, _| {})
    } else {
        schedule::solve::<false>(Level::new(), grid, Plan::new(grid.shape(), threads), |_, _| {})
    };
    slack + 1
}

/// The answer and its route, on so many `threads`.
pub fn solve(grid: &Grid<'_>, threads: usize) -> Crossing {
    if scalar::suits(grid.shape()) {
        route::room_by_room(grid)
    } else {
        route::in_tiles(Level::new(), grid, Plan::new(grid.shape(), threads))
    }
}
