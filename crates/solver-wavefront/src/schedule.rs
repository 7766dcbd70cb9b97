//! The order of the tiles. Bands of rows and strips of columns are counted from the last room.

use dungeon_core::{Grid, INFINITE};
use fearless_simd::Level;
use rayon::prelude::*;

use crate::Slack;
use crate::plan::Plan;
use crate::tile::Tile;

/// The slack of the first room.
pub fn solve(grid: &Grid<'_>, plan: Plan, level: Level) -> Slack {
    let (rows, cols) = grid.shape();
    let solve_tile = |band: usize, strip: usize, bottom: &mut [Slack], right: &mut [Slack]| {
        let top = rows - band * plan.tile_rows - right.len();
        let left = cols - strip * plan.tile_cols - bottom.len();
        let origin = top * cols + left;
        Tile { rooms: grid.rooms(), stride: cols, origin, bottom, right }.solve(level);
    };

    // Below the grid, the only way out is under the last room.
    let mut bottom = vec![INFINITE; cols];
    bottom[cols - 1] = 0;
    if plan.parallel {
        // Enter the pool once, not once for each anti-diagonal.
        rayon::scope(|_| by_diagonals(rows, plan, &mut bottom, solve_tile));
    } else {
        by_bands(rows, plan, &mut bottom, solve_tile);
    }
    bottom[0]
}

/// One tile after another, so only one band's right edge exists at a time.
fn by_bands(
    rows: usize,
    plan: Plan,
    bottom: &mut [Slack],
    solve_tile: impl Fn(usize, usize, &mut [Slack], &mut [Slack]),
) {
    for band in 0..rows.div_ceil(plan.tile_rows) {
        let mut right = vec![INFINITE; plan.tile_rows.min(rows - band * plan.tile_rows)];
        for (strip, bottom) in bottom.rchunks_mut(plan.tile_cols).enumerate() {
            solve_tile(band, strip, bottom, &mut right);
        }
    }
}

/// The tiles of an anti-diagonal share no band and no strip, so each borrows its own two edges.
fn by_diagonals(
    rows: usize,
    plan: Plan,
    bottom: &mut [Slack],
    solve_tile: impl Fn(usize, usize, &mut [Slack], &mut [Slack]) + Sync,
) {
    let mut right = vec![INFINITE; rows];
    let mut bands: Vec<&mut [Slack]> = right.rchunks_mut(plan.tile_rows).collect();
    let mut strips: Vec<&mut [Slack]> = bottom.rchunks_mut(plan.tile_cols).collect();

    for diagonal in 0..bands.len() + strips.len() - 1 {
        let first = diagonal.saturating_sub(bands.len() - 1);
        let last = diagonal.min(strips.len() - 1);
        let bottoms = strips[first..=last].par_iter_mut();
        let rights = bands[diagonal - last..=diagonal - first].par_iter_mut().rev();
        bottoms.zip(rights).enumerate().for_each(|(i, (bottom, right))| {
            let strip = first + i;
            solve_tile(diagonal - strip, strip, bottom, right);
        });
    }
}
