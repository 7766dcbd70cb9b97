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
    let mut idle = IdleEdges {
        bottoms: bottom.rchunks_mut(plan.tile_cols).map(|edge| Some((0, edge))).collect(),
        rights: right.rchunks_mut(plan.tile_rows).map(|edge| Some((0, edge))).collect(),
    };
    let first = idle.take((0, 0)).expect("the first tile waits for no other");
    let has_a_thread_a_strip = idle.bottoms.len() <= rayon::current_num_threads();
    let idle = &Mutex::new(idle);

    // A sleeping thread can take as long to wake as a tile takes to solve. So the calling thread
    // starts at once, unless that could keep more threads busy than the pool has.
    rayon::in_place_scope(|scope| {
        if has_a_thread_a_strip {
            // This wakes one in time for the second strip.
            scope.spawn(|_| {});
            climb_strip(scope, idle, solve_tile, (0, 0), first);
        } else {
            scope.spawn(|scope| climb_strip(scope, idle, solve_tile, (0, 0), first));
        }
    });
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

/// Solves a tile, and then those above it for as long as they are ready. A tile to their left that
/// becomes ready is offered to another thread.
fn climb_strip<'s, 'e: 's>(
    scope: &Scope<'s>,
    idle: &'s Mutex<IdleEdges<'e>>,
    solve_tile: &'s SolveTile<'s>,
    (mut band, strip): TileId,
    edges: Edges<'e>,
) {
    let mut next = Some(edges);
    while let Some(Edges { bottom, right }) = next {
        solve_tile((band, strip), Edges { bottom, right });

        let mut edges = idle.lock().expect("no code that holds the lock can panic");
        edges.bottoms[strip] = Some((band + 1, bottom));
        edges.rights[band] = Some((strip + 1, right));
        let left = (band, strip + 1);
        let for_left = edges.take(left);
        band += 1;
        next = edges.take((band, strip));
        drop(edges);

        if let Some(edges) = for_left {
            scope.spawn(move |scope| climb_strip(scope, idle, solve_tile, left, edges));
        }
    }
}
