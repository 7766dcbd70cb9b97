//! The Dungeon Game solved, where it can be, without reading most of the grid.
//!
//! # Idea
//!
//! In most random dungeons a well-led knight gains health as he goes, so his tightest room is near
//! the entrance. Bracket the answer from both sides:
//!
//! 1. **From below.** Solve only a corner of the grid, as if stepping out of it were a win.
//! 2. **From above.** Start with that health, leave the corner as healthy as possible, and from
//!    there always step to the better neighbour. If he gets out alive, that start is enough.
//!
//! If he dies, try a corner twice as wide. If that cannot help, or would pass a thousandth of the
//! grid, hand the whole grid to a fallback solver.
//!
//! # Why it is right
//!
//! Every route begins in the corner, and either leaves it or ends in it. So a start that survives a
//! whole route survives that first part of it, and is at least the corner's answer, L. If the walk
//! succeeds, it is one real route that is survived with L, so the answer is at most L. Then the
//! bounds meet, and the answer is exactly L, whatever the unread rooms hold.
//!
//! Greed is never trusted: a walk that fails proves nothing, and the fallback decides.
//!
//! # Complexity
//!
//! O(k² + rows + cols) time when the bounds meet in a corner of side k, and O(k) memory. Otherwise
//! the fallback's, plus one long walk and a few sweeps of a thousandth of the grid.
//!
//! # When to choose it
//!
//! For large grids whose best routes gain health, such as rooms drawn evenly around 0, above all if
//! the grid is mapped from a disk. Where routes lose health, or the worst comes late, it is the
//! fallback with a little time added.
//!
//! # Example
//!
//! The fallback is any [`Solver`]. This crate has none, so take one from a second crate.
//!
//! ```
//! use dungeon_solver_bracket::{Bounds, Bracket, Grid, Solver};
//! use dungeon_solver_rolling::Rolling;
//!
//! let mut rooms = vec![1; 1000 * 1000];
//! rooms[0] = -6;
//! let grid = Grid::from_slice(1000, 1000, &rooms)?;
//!
//! let bracket = Bracket::new(Rolling::new());
//! assert_eq!(bracket.min_health(&grid), 7);
//!
//! let bounds = Bounds::of(&grid);
//! assert!(bounds.are_met && bounds.rooms_read < 10_000);
//! # Ok::<(), dungeon_solver_bracket::GridError>(())
//! ```

mod bounds;
mod corner;
mod walk;

pub use dungeon_core::*;

pub use crate::bounds::Bounds;

/// The `bracket` strategy, over a fallback solver.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Bracket<F: Solver> {
    fallback: F,
}

impl<F: Solver> Bracket<F> {
    /// A solver that turns to `fallback` when the bounds do not meet.
    pub const fn new(fallback: F) -> Self {
        Self { fallback }
    }

    /// The same as [`Bounds::of`]. Never calls the fallback.
    #[must_use]
    pub fn bounds(&self, grid: &Grid<'_>) -> Bounds {
        Bounds::of(grid)
    }
}

impl<F: Solver> Solver for Bracket<F> {
    fn name(&self) -> &str {
        "bracket"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        match Bounds::of(grid) {
            Bounds { lower, are_met: true, .. } => lower,
            _ => self.fallback.min_health(grid),
        }
    }

    /// Where the bounds meet, the route is the one that made them meet. Elsewhere it is the
    /// fallback's.
    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        match bounds::search(grid) {
            (Bounds { lower, are_met: true, .. }, exit) => {
                Crossing::new(lower, bounds::retrace(grid, lower, exit))
            }
            _ => self.fallback.solve(grid),
        }
    }
}
