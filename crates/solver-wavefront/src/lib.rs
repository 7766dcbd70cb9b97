//! The Dungeon Game solved with vector lanes inside a tile, and threads across tiles.
//!
//! # Idea
//!
//! A room's *need* is the least health with which the knight can enter it and still get out:
//!
//! ```text
//! need(r, c) = max(1, min(need(r + 1, c), need(r, c + 1)) - room(r, c))
//! ```
//!
//! Each need waits for the one to its right, so a row cannot be filled in parallel. But rooms on a
//! slanting front, each higher and further right than the last, do not wait for each other. This
//! crate uses that twice:
//!
//! - **Threads.** The grid is cut into tiles. A tile takes the needs along its bottom and right
//!   edges, and leaves those along its top and left. All tiles whose edges are ready run at once.
//! - **Lanes.** A tile's columns are cut into eight segments, one for each lane of a vector. Each
//!   lane runs one row behind its right-hand neighbour, so one instruction serves eight rooms.
//!
//! The instructions (SSE, AVX2, AVX-512, NEON) are chosen at run time, so no build flag is needed.
//! The threads are those of the [rayon] pool that the call is made from. A small or thin grid stays
//! on the calling thread.
//!
//! # Why it is right
//!
//! Every room is computed by the recurrence, after the two that it depends on; only the order
//! differs from the table's. Lanes are 32 bits wide, and the arithmetic is arranged so that any
//! overflow sets a sign bit. A tile that sees one is done again in 64-bit lanes, from edges that
//! are always kept in 64 bits. Other tiles are not affected.
//!
//! # Complexity
//!
//! O(rows × cols) time, and O(rows + cols) memory.
//!
//! # When to choose it
//!
//! By default. On large grids it runs about as fast as memory can deliver the rooms. The price is
//! two dependencies, and code that takes longer to read than `dungeon-solver-rolling`.
//!
//! # Example
//!
//! ```
//! use dungeon_solver_wavefront::{Grid, Solver, Wavefront};
//!
//! let rooms = vec![-1; 1000 * 1000];
//! let grid = Grid::from_slice(1000, 1000, &rooms)?;
//! assert_eq!(Wavefront::new().min_health(&grid), 2000);
//! # Ok::<(), dungeon_solver_wavefront::GridError>(())
//! ```

mod kernel;
mod lanes;
mod plan;
mod prefetch;
mod scalar;
mod schedule;
#[cfg(test)]
mod tests;
mod tile;

pub use dungeon_core::*;
use fearless_simd::Level;

use crate::plan::Plan;

/// A need less 1, which is what this crate computes with. The recurrence becomes
///
/// ```text
/// slack = max(min(below, right), room) - room
/// ```
///
/// The true result is never negative and always below 2³², so a 32-bit lane has overflowed exactly
/// when it comes out negative. With needs, the floor at 1 would hide that.
type Slack = i64;

/// The `wavefront` strategy.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Wavefront;

impl Wavefront {
    /// The solver. It holds no state.
    #[must_use]
    pub const fn new() -> Self {
        Self
    }
}

impl Solver for Wavefront {
    fn name(&self) -> &str {
        "wavefront"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        let (rows, cols) = grid.shape();
        let slack = if kernel::pays_off(rows, cols) {
            schedule::solve(grid, Plan::new(rows, cols), Level::new())
        } else {
            scalar::solve(grid)
        };
        slack + 1
    }
}
