//! The order of the tiles, on one thread or on many.

use std::sync::Mutex;

use dungeon_core::{Grid, INFINITE};
use fearless_simd::Level;
use rayon::Scope;

use crate::Slack;
use crate::plan::{Plan, TileId};
use crate::region::Region;
use crate::tile::{self, Edges, Solved};

type SolveTile<'a> = dyn Fn(TileId, Edges<'_>) + Sync + 'a;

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
    if plan.parallel {
        in_parallel(plan, &mut bottom, &solve_tile);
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

/// Each tile starts as soon as the two before it are done, so no thread waits for a whole front.
fn in_parallel(plan: Plan, bottom: &mut [Slack], solve_tile: &SolveTile<'_>) {
    let mut right = vec![INFINITE; plan.rows];
    let idle = Mutex::new(IdleEdges {
        bottoms: bottom.rchunks_mut(plan.tile_cols).map(|edge| Some((0, edge))).collect(),
        rights: right.rchunks_mut(plan.tile_rows).map(|edge| Some((0, edge))).collect(),
    });
    rayon::scope(|scope| start_if_ready(scope, &idle, solve_tile, (0, 0)));
}

/// The edges that no tile is using. A running tile owns its two, so it needs no lock.
struct IdleEdges<'e> {
    /// For each strip, the band that its edge has reached.
    bottoms: Vec<Option<(usize, &'e mut [Slack])>>,
    /// For each band, the strip that its edge has reached.
    rights: Vec<Option<(usize, &'e mut [Slack])>>,
}

impl<'e> IdleEdges<'e> {
    /// The edges of a tile, if it exists and both have reached it.
    fn take(&mut self, (band, strip): TileId) -> Option<Edges<'e>> {
        let (bottom, right) = (self.bottoms.get_mut(strip)?, self.rights.get_mut(band)?);
        if bottom.as_ref()?.0 != band || right.as_ref()?.0 != strip {
            return None;
        }
        Some(Edges { bottom: bottom.take()?.1, right: right.take()?.1 })
    }
}

fn start_if_ready<'s, 'e: 's>(
    scope: &Scope<'s>,
    idle: &'s Mutex<IdleEdges<'e>>,
    solve_tile: &'s SolveTile<'s>,
    id @ (band, strip): TileId,
) {
    let lock = || idle.lock().expect("no code that holds the lock can panic");
    let Some(Edges { bottom, right }) = lock().take(id) else { return };
    scope.spawn(move |scope| {
        solve_tile(id, Edges { bottom, right });
        {
            let mut idle = lock();
            idle.bottoms[strip] = Some((band + 1, bottom));
            idle.rights[band] = Some((strip + 1, right));
        }
        // A thread runs what it spawned last, so it tends to stay in its strip.
        start_if_ready(scope, idle, solve_tile, (band, strip + 1));
        start_if_ready(scope, idle, solve_tile, (band + 1, strip));
    });
}
