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
//! ```
//! use dungeon_solver_bracket::{Bracket, Grid, Solver};
//! use dungeon_solver_rolling::Rolling;
//!
//! let mut rooms = vec![1; 1000 * 1000];
//! rooms[0] = -6;
//! let grid = Grid::from_slice(1000, 1000, &rooms)?;
//!
//! let bracket = Bracket::new(Rolling::new());
//! assert_eq!(bracket.min_health(&grid), 7);
//!
//! let bounds = bracket.bounds(&grid);
//! assert!(bounds.are_met && bounds.rooms_read < 10_000);
//! # Ok::<(), dungeon_solver_bracket::GridError>(())
//! ```

mod corner;
mod walk;

pub use dungeon_core::{Grid, GridError, Health, Route, Solver, ndarray};

use crate::corner::Corner;

const FIRST_SIDE: usize = 16;

/// A corner may hold one room in this many. It is swept twice, a room at a time, and a vector
/// fallback is ten times faster than that, so even this share costs a few percent.
const GRID_TO_CORNER: usize = 1024;

/// The `bracket` strategy, over a fallback solver.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Bracket<F: Solver> {
    fallback: F,
}

/// What could be learnt about a grid without the fallback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The answer is at least this.
    pub lower: Health,
    /// Whether a route was found that needs no more, so that `lower` is the answer.
    pub are_met: bool,
    /// How many times a room was read.
    pub rooms_read: usize,
}

impl<F: Solver> Bracket<F> {
    /// A solver that turns to `fallback` when the bounds do not meet.
    pub const fn new(fallback: F) -> Self {
        Self { fallback }
    }

    /// Tries to make the bounds meet. Never calls the fallback.
    pub fn bounds(&self, grid: &Grid<'_>) -> Bounds {
        let most_rooms = grid.rooms().len() / GRID_TO_CORNER;
        let mut corner = Corner::new(grid, FIRST_SIDE);
        let mut rooms_read = 0;
        loop {
            let lower = corner.least_start();
            let (exit, health) = corner.healthiest_exit(lower);
            rooms_read += 2 * corner.rooms();
            let death = walk::greedily(grid, exit, health, &mut rooms_read).err();

            // Go on only if a larger corner can take in the room where he died.
            corner = Corner::new(grid, 2 * corner.side());
            let may_help =
                |(r, c): (usize, usize)| Corner::new(grid, r.max(c)).rooms() <= most_rooms;
            if corner.rooms() > most_rooms || !death.is_some_and(may_help) {
                return Bounds { lower, are_met: death.is_none(), rooms_read };
            }
        }
    }
}

impl<F: Solver> Solver for Bracket<F> {
    fn name(&self) -> &str {
        "bracket"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        match self.bounds(grid) {
            Bounds { lower, are_met: true, .. } => lower,
            _ => self.fallback.min_health(grid),
        }
    }
}
