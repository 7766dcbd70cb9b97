//! The Dungeon Game solved, where it can be, without reading most of the grid.
//!
//! # Idea
//!
//! In most random dungeons a well-led knight gains health as he goes, so his tightest room is near
//! the entrance. Bracket the answer from both sides:
//!
//! 1. **From below.** Solve only a corner of the grid, as if stepping out of it were a win.
//! 2. **From above.** Start with that health, leave the corner as healthy as possible, and from
//!    there always step to the better neighbour. If he finishes alive, that start is enough.
//!
//! The first corner is 16x16. If he dies, double its side and try again. A larger corner may hold
//! at most about a thousandth of the grid's rooms. If the doubled corner would hold more, or if a
//! corner that reaches the room where he died would, hand the whole grid to a fallback solver.
//!
//! When only the answer is wanted, a grid of under 32,768 rooms (about 180x180) goes straight to the
//! fallback. Its corner and its walk are too large a part of it to save much.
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
//! For large grids on which the greedy walk gains health, above all if the grid is mapped from a
//! disk. It is not enough that the *best* route gains health.
//!
//! To tell, take many pairs of neighbouring rooms, and average the larger of each pair. That is what
//! the walk gains in a move, so it should be well above 0. For rooms drawn evenly from `-1000..=H`
//! it is `(2H - 1000) / 3`, which passes 0 at H = 500. Or just call [`Bounds::of`] on a few of your
//! grids, and see if the bounds meet.
//!
//! Where the walk loses health, or the worst rooms come late, this strategy is its fallback with a
//! little time added. For `solve` on a small grid that is not little: the bounds are tried even there, which
//! can take several times as long as a fast fallback does.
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

use std::iter;

pub use dungeon_core::*;

pub use crate::bounds::Bounds;

/// On a grid with fewer rooms, bounds that fail to meet would add over a tenth to the time of a fast
/// fallback.
const MIN_ROOMS: usize = 1 << 15;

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
}

impl<F: Solver> Solver for Bracket<F> {
    fn name(&self) -> &str {
        "bracket"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        shortcut(grid).unwrap_or_else(|| self.fallback.min_health(grid))
    }

    /// The fallback gets one batch, of the grids that are small or whose bounds do not meet.
    fn min_health_each(&self, grids: &[Grid<'_>]) -> Vec<Health> {
        if grids.iter().all(is_small) {
            return self.fallback.min_health_each(grids);
        }
        let shortcuts: Vec<Option<Health>> = grids.iter().map(shortcut).collect();
        let unsolved: Vec<Grid<'_>> = iter::zip(grids, &shortcuts)
            .filter(|(_, answer)| answer.is_none())
            .map(|(grid, _)| {
                Grid::from_slice(grid.rows(), grid.cols(), grid.rooms()).expect("it is a grid")
            })
            .collect();

        let mut by_fallback = self.fallback.min_health_each(&unsolved).into_iter();
        shortcuts.into_iter().filter_map(|answer| answer.or_else(|| by_fallback.next())).collect()
    }

    /// Small grids go straight to the fallback.
    fn min_health_packed<T: Copy + Sync>(
        &self,
        shape: (usize, usize),
        tiles: &[T],
        room: impl Fn(T) -> i32 + Sync,
    ) -> Result<Vec<Health>, GridError> {
        if shape.0.saturating_mul(shape.1) < MIN_ROOMS {
            self.fallback.min_health_packed(shape, tiles, room)
        } else {
            // Behind a reference, a solver has the trait's own method.
            <&Self>::min_health_packed(&self, shape, tiles, room)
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

/// The answer, if the grid is worth bracketing and its bounds meet.
#[inline]
fn shortcut(grid: &Grid<'_>) -> Option<Health> {
    if is_small(grid) {
        return None;
    }
    let bounds = Bounds::of(grid);
    bounds.are_met.then_some(bounds.lower)
}

#[inline]
fn is_small(grid: &Grid<'_>) -> bool {
    grid.rooms().len() < MIN_ROOMS
}
