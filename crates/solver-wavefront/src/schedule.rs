//! The order of the tiles. Bands of rows and strips of columns are counted from the last room.

use std::sync::Mutex;

use dungeon_core::{Grid, INFINITE};
use fearless_simd::Level;
use rayon::Scope;

use crate::Slack;
use crate::plan::Plan;
use crate::tile::Tile;

/// Solves the tile in a band and a strip, given its bottom and right edges.
trait SolveTile: Fn(usize, usize, &mut [Slack], &mut [Slack]) + Sync {}
impl<F: Fn(usize, usize, &mut [Slack], &mut [Slack]) + Sync> SolveTile for F {}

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
        in_parallel(rows, plan, &mut bottom, solve_tile);
    } else {
        in_series(rows, plan, &mut bottom, solve_tile);
    }
    bottom[0]
}

/// One tile after another, so only one band's right edge exists at a time.
fn in_series(rows: usize, plan: Plan, bottom: &mut [Slack], solve_tile: impl SolveTile) {
    for band in 0..rows.div_ceil(plan.tile_rows) {
        let mut right = vec![INFINITE; plan.tile_rows.min(rows - band * plan.tile_rows)];
        for (strip, bottom) in bottom.rchunks_mut(plan.tile_cols).enumerate() {
            solve_tile(band, strip, bottom, &mut right);
        }
    }
}

/// Each tile starts as soon as the two before it are done, so no thread waits for a whole front.
fn in_parallel(rows: usize, plan: Plan, bottom: &mut [Slack], solve_tile: impl SolveTile) {
    let mut right = vec![INFINITE; rows];
    let edges = Edges {
        bottoms: bottom.rchunks_mut(plan.tile_cols).map(|edge| Some((0, edge))).collect(),
        rights: right.rchunks_mut(plan.tile_rows).map(|edge| Some((0, edge))).collect(),
    };
    let edges = Mutex::new(edges);
    rayon::scope(|scope| start_if_ready(scope, &edges, &solve_tile, 0, 0));
}

/// The edges that no tile is using. A running tile owns its two, so it needs no lock.
struct Edges<'e> {
    /// For each strip, the band that its edge has reached.
    bottoms: Vec<Option<(usize, &'e mut [Slack])>>,
    /// For each band, the strip that its edge has reached.
    rights: Vec<Option<(usize, &'e mut [Slack])>>,
}

impl<'e> Edges<'e> {
    /// The bottom and right edges of a tile, if it exists and both have reached it.
    fn take(&mut self, band: usize, strip: usize) -> Option<[&'e mut [Slack]; 2]> {
        let (bottom, right) = (self.bottoms.get_mut(strip)?, self.rights.get_mut(band)?);
        if bottom.as_ref()?.0 != band || right.as_ref()?.0 != strip {
            return None;
        }
        Some([bottom.take()?.1, right.take()?.1])
    }
}

fn start_if_ready<'s, 'e: 's>(
    scope: &Scope<'s>,
    edges: &'s Mutex<Edges<'e>>,
    solve_tile: &'s impl SolveTile,
    band: usize,
    strip: usize,
) {
    let lock = || edges.lock().expect("no code that holds the lock can panic");
    let Some([bottom, right]) = lock().take(band, strip) else { return };
    scope.spawn(move |scope| {
        solve_tile(band, strip, bottom, right);
        {
            let mut edges = lock();
            edges.bottoms[strip] = Some((band + 1, bottom));
            edges.rights[band] = Some((strip + 1, right));
        }
        // A thread runs what it spawned last, so it tends to stay in its strip.
        start_if_ready(scope, edges, solve_tile, band, strip + 1);
        start_if_ready(scope, edges, solve_tile, band + 1, strip);
    });
}
