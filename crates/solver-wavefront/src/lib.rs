//! The Dungeon Game solved with vector lanes inside a tile, and threads across tiles.
//!
//! # Idea
//!
//! A room's *need* is the least health with which the knight can enter it and still finish alive:
//!
//! ```text
//! need(r, c) = max(1, min(need(r + 1, c), need(r, c + 1)) - room(r, c))
//! ```
//!
//! Each need waits for the one to its right, so a row cannot be filled in parallel. But rooms on a
//! slanting front, each higher and further right than the last, do not wait for each other. This
//! crate uses that three times over:
//!
//! - **Threads.** The grid is cut into tiles. A tile's inputs are the needs just below it and just
//!   to its right. Its outputs are the needs of its own top row and first column. Any thread
//!   takes any tile whose inputs are ready.
//! - **Lanes.** A tile's columns are cut into segments, one for each lane of a vector. Each lane
//!   runs just behind its right-hand neighbour, so one instruction serves 8 or 16 rooms.
//! - **Chains.** In a large tile each lane takes two rows at once, so the CPU has one row to work
//!   on while it waits for a result in the other.
//!
//! A grid that is too small or thin for lanes is solved a room at a time. Many small grids fill the
//! lanes in another way: [`min_health_each`](Solver::min_health_each) gives each its own lane.
//!
//! The instructions (SSE, AVX2, AVX-512 from Ice Lake and Zen 4 on, NEON) are chosen at run time, so
//! no build flag is needed. WebAssembly cannot choose at run time: there the lanes are worked through
//! one by one, unless you build with `-C target-feature=+simd128`.
//!
//! # Why it is right
//!
//! Every room is computed by the recurrence, after the two that it depends on; only the order
//! differs from the table's. Lanes are 32 bits wide, and the arithmetic is arranged so that any
//! overflow sets a sign bit. A tile that sees one is done again in 64-bit lanes, from edges that
//! are always kept in 64 bits. Other tiles are not affected. In a batch, a grid that overflows is
//! done again alone.
//!
//! # Complexity
//!
//! O(rows × cols) time, and O(rows + cols) memory. A route takes about one bit a room more.
//!
//! # When to choose it
//!
//! By default. On a grid that is hundreds of rooms long on both sides, and too large for the cache,
//! one thread runs about as fast as it can read the rooms from memory. Elsewhere the arithmetic sets
//! the pace: a grid in the cache takes up to several times as long as reading it, and a tiny or thin
//! one is solved little faster than by a plain loop.
//!
//! The price is code that takes longer to read than `dungeon-solver-rolling`, and a longer build.
//! Your build gains this crate, `dungeon-core` and 21 other packages. With `dungeon-solver-rolling`,
//! there are 13 others. `default-features = false` leaves out 7 of each, which are ndarray's.
//!
//! # Threads
//!
//! A grid is solved on the calling thread if it has under about six million rooms, under 2048
//! columns, or under 32 rows. So is a batch of under about two million rooms in all. Any other call
//! may get help from other threads.
//!
//! - **How many.** [`Wavefront::with_threads`] sets the limit, the caller included. After
//!   [`Wavefront::new`], it is `RAYON_NUM_THREADS` if that is set, and otherwise the number of cores.
//!   For a call from inside a [rayon] pool, it is the size of that pool instead. Large calls that run at
//!   the same time share the limit between them.
//! - **Which threads.** The helpers are a rayon pool of this crate's own. The first large call starts
//!   it, and it sleeps between calls. A call starts temporary threads instead if another call is using
//!   the pool, if the caller is a rayon worker, or if the process is a forked child.
//! - **Your own pools are left alone.** Rayon's global pool is never started. No work is handed to it
//!   or to any pool of yours, so a call finishes even if all their threads are blocked. A caller that is
//!   a rayon worker takes no other job during the call, so it may hold a lock.
//! - **If the system refuses a thread,** or has none, as on `wasm32-unknown-unknown`, the calling
//!   thread does the work. The answer is the same.
//!
//! # Reading the source
//!
//! | file | its job |
//! | --- | --- |
//! | `scalar` | a small or thin grid, a room at a time; start here |
//! | `single` | choosing between that and tiles |
//! | `plan`, `schedule`, `relay` | cutting a grid into tiles, and running them on one thread or several |
//! | `tile` | choosing a tile's lanes, and moving its edges into them |
//! | `layout` | which lane solves which room, and when, with a picture |
//! | `kernel`, `feed` | the inner loop, for any lanes and chains, and where it finds its rooms |
//! | `route` | following one bit a room from the entrance |
//! | `batch`, `lockstep` | finding grids of one shape, and solving them a grid a lane |
//! | `packed` | sharing packed grids among threads |
//! | `threads`, `pool` | how many threads a call may use, and where they come from |
//! | `region`, `lanes`, `prefetch` | a rectangle of rooms, the vector types, and hints to memory |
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

mod batch;
mod feed;
mod kernel;
mod lanes;
mod layout;
mod lockstep;
mod packed;
mod plan;
mod pool;
mod prefetch;
mod region;
mod relay;
mod route;
mod scalar;
mod schedule;
mod single;
#[cfg(test)]
mod tests;
mod threads;
mod tile;

pub use dungeon_core::*;
use fearless_simd::Level;

use crate::threads::Limit;

/// A room's *slack* is its need minus 1: a need of 7 is a slack of 6. This crate computes with
/// slacks instead of needs. The recurrence becomes
///
/// ```text
/// slack = max(min(below, right), room) - room
/// ```
///
/// A slack is never negative. When `below` and `right` fit 32 bits, this one step gives less than
/// 2³², so a 32-bit lane has overflowed exactly when it comes out negative. With needs, the floor
/// at 1 would hide that.
type Slack = i64;

/// The `wavefront` strategy.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Wavefront {
    limit: Limit,
}

impl Wavefront {
    /// The solver, with the [default limit](crate#threads) on threads, which is usually one for each core.
    #[must_use]
    pub const fn new() -> Self {
        Self { limit: Limit::Pool }
    }

    /// The solver, with at most `n` threads, the calling one included, and no more than there are
    /// cores. 0 counts as 1.
    ///
    /// ```
    /// use dungeon_solver_wavefront::{Grid, Solver, Wavefront};
    ///
    /// let grid = Grid::from_fn(3000, 3000, |_| -1)?;
    /// assert_eq!(Wavefront::with_threads(2).min_health(&grid), 6000);
    /// # Ok::<(), dungeon_solver_wavefront::GridError>(())
    /// ```
    #[must_use]
    pub const fn with_threads(n: usize) -> Self {
        Self { limit: Limit::Count(n) }
    }

    /// The most threads that a call from this thread may use, the calling one included.
    #[must_use]
    pub fn max_threads(&self) -> usize {
        self.limit.threads()
    }
}

impl Solver for Wavefront {
    fn name(&self) -> &str {
        "wavefront"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        let wanted = plan::useful_threads(grid.shape());
        threads::with_up_to(self.limit, wanted, |threads| single::min_health(grid, threads))
    }

    /// The route is the table's: from each room to the neighbour that needs less, and right on a
    /// tie. It takes about one bit a room.
    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        let wanted = plan::useful_threads(grid.shape());
        threads::with_up_to(self.limit, wanted, |threads| single::solve(grid, threads))
    }

    /// Small grids of one shape are solved together, one grid in each lane of a vector. The batch
    /// is cut into consecutive chunks of up to 1024 grids, and grids of one shape are gathered
    /// within each chunk, so they need not be next to each other. A grid is solved alone if it has
    /// over 8192 rooms or under 4 columns, or if too few others are left to fill half a vector with
    /// it. A large batch is shared among threads.
    fn min_health_each(&self, grids: &[Grid<'_>]) -> Vec<Health> {
        batch::solve(Level::new(), self.limit, grids)
    }

    /// Threads share a long list of grids, and each turns its own share into rooms.
    fn min_health_packed<T: Copy + Sync>(
        &self,
        shape: (usize, usize),
        tiles: &[T],
        room: impl Fn(T) -> i32 + Sync,
    ) -> Result<Vec<Health>, GridError> {
        packed::solve(self.limit, shape, tiles, room)
    }
}
