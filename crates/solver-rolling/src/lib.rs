//! The Dungeon Game solved in one row of memory.
//!
//! # Idea
//!
//! A room's *need* is the least health with which the knight can enter it and still finish alive:
//!
//! ```text
//! need(r, c) = max(1, min(need(r + 1, c), need(r, c + 1)) - room(r, c))
//! ```
//!
//! A row of needs depends only on itself and the row below. So keep one row, and overwrite it from
//! right to left as it rolls up the grid.
//!
//! # Why it is right
//!
//! When room `(r, c)` is reached, `row[c]` still holds the need below it, and `row[c + 1]` already
//! holds the need to its right. Those are the two values that the full table would read, and no
//! later room reads the one that is overwritten.
//!
//! # Complexity
//!
//! O(rows × cols) time, and 8 bytes a column.
//!
//! # When to choose it
//!
//! When you want a dozen lines that you can check by eye, little memory and no threads.
//! `dungeon-solver-wavefront` is many times faster once both sides pass a few dozen rooms. On tiny
//! grids and thin ones, which cannot fill its lanes, its lead is far smaller.
//!
//! # Example
//!
//! ```
//! use dungeon_solver_rolling::{Grid, Rolling, Solver};
//!
//! let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(Rolling::new().min_health(&grid), 7);
//! # Ok::<(), dungeon_solver_rolling::GridError>(())
//! ```

pub use dungeon_core::*;

/// The `rolling` strategy.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Rolling;

impl Rolling {
    /// The solver. It holds no state.
    #[must_use]
    pub const fn new() -> Self {
        Self
    }

    /// Solves `grid`, and tells `observe` each [`Step::Need`].
    pub fn min_health_observed(&self, grid: &Grid<'_>, mut observe: impl FnMut(Step)) -> Health {
        // The row below the grid: its only way out is under the last room.
        let cols = grid.cols();
        let mut row = vec![INFINITE; cols];
        row[cols - 1] = 1;

        for (r, rooms) in grid.iter_rows().enumerate().rev() {
            for c in (0..cols).rev() {
                let below = row[c];
                let right = if c + 1 < cols { row[c + 1] } else { INFINITE };
                let need = (below.min(right) - Health::from(rooms[c])).max(1);
                row[c] = need;
                observe(Step::Need { at: (r, c), below, right, need });
            }
        }
        row[0]
    }
}

impl Solver for Rolling {
    fn name(&self) -> &str {
        "rolling"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        self.min_health_observed(grid, |_| {})
    }
}
