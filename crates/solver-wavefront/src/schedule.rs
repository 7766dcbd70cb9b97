//! The order of the tiles, on one thread or on many.

use dungeon_core::{Grid, INFINITE};
use fearless_simd::Level;

use crate::Slack;
use crate::plan::{Plan, TileId};
use crate::region::Region;
use crate::relay::{self, SolveTile};
use crate::tile::{self, Edges, Solved};

/// The slack of the first room. Each tile is handed to `keep` when it is done.
pub fn solve<const TURNS: bool>(
    level: Level,
    grid: &Grid<'_>,
    plan: Plan,
    keep: impl Fn(TileId, Solved) + Sync,
) -> Slack {
    if plan.is_one_tile() {
        let solved = tile::solve::<TURNS>(level, Region::new(grid, (0, 0), grid.shape()), None);
        let first = solved.first;
        keep((0, 0), solved);
        return first;
    }

    let solve_tile = |id: TileId, edges: Edges<'_>| {
        let region = Region::new(grid, plan.corner(id), (edges.right.len(), edges.bottom.len()));
        keep(id, tile::solve::<TURNS>(level, region, Some(edges)));
    };
    // Below the grid, the only way out is under the last room.
    let mut bottom = vec![INFINITE; plan.cols];
    bottom[plan.cols - 1] = 0;
    if plan.threads > 1 {
        relay::run(plan, &mut bottom, &solve_tile);
    } else {
        in_series(plan, &mut bottom, &solve_tile);
    }
    bottom[0]
}

/// One tile after another, so only one band's right edge exists at a time.
fn in_series(plan: Plan, bottom: &mut [Slack], solve_tile: &SolveTile<'_>) {
    for band in 0..plan.bands() {
        let mut right = vec![INFINITE; plan.tile_rows.min(plan.rows - band * plan.tile_rows)];
        for (strip, bottom) in bottom.rchunks_mut(plan.tile_cols).enumerate() {
            solve_tile((band, strip), Edges { bottom, right: &mut right });
        }
    }
}
