//! The Dungeon Game solved by binary search over health, with a BFS for each guess.
//!
//! # Idea
//!
//! "Is this start enough?" is an easier question than "what is the least start?". Answer it with
//! a breadth-first search that keeps the best health for each room, and halve the range of
//! possible starts until one is left.
//!
//! # Why it is right
//!
//! A route that is survived with some start is survived with any larger one, so the starts that
//! are enough form a range whose lower end binary search finds. The search begins between 1 and a
//! start that is surely enough: one more than all the damage on one route.
//!
//! For one guess, more health is never worse, so only the healthiest way into a room matters. The
//! queue holds rooms in order of their distance from the first. Both ways into a room come from
//! rooms that are one move nearer, so its best health is final when it leaves the queue.
//!
//! Rooms at the same distance are queued from the top down. So the two ways into a room are found
//! one straight after the other, and no table of visited rooms is needed to merge them.
//!
//! # Complexity
//!
//! O(rows × cols × log H) time, where H is that first upper bound. The queue holds about one
//! anti-diagonal of the grid, so the memory is O(min(rows, cols)).
//!
//! # When to choose it
//!
//! To learn a method that still works when no backward recurrence is in sight. It is by far the
//! slowest strategy. To ask only whether one start is enough, call [`survives`], which goes row by
//! row and is faster.
//!
//! # Example
//!
//! ```
//! use dungeon_solver_bisect::{Bisect, Grid, Solver};
//!
//! let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(Bisect::new().min_health(&grid), 7);
//! assert!(Bisect::new().is_feasible(&grid, 7));
//! assert!(!Bisect::new().is_feasible(&grid, 6));
//! # Ok::<(), dungeon_solver_bisect::GridError>(())
//! ```

use std::collections::VecDeque;

pub use dungeon_core::*;

/// The `bisect` strategy.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Bisect;

impl Bisect {
    /// The solver. It holds no state.
    #[must_use]
    pub const fn new() -> Self {
        Self
    }

    /// Whether a knight who starts with `start` can cross `grid` alive. A start below 1 is dead.
    #[must_use]
    pub fn is_feasible(&self, grid: &Grid<'_>, start: Health) -> bool {
        start >= 1 && search(grid, start, |_| {})
    }

    /// Solves `grid`, and tells `observe` each [`Step::Guess`], [`Step::Visit`] and
    /// [`Step::Verdict`].
    pub fn min_health_observed(&self, grid: &Grid<'_>, mut observe: impl FnMut(Step)) -> Health {
        // Every start below `low` dies, and `high` survives.
        let (mut low, mut high) = (1, surely_enough(grid));
        while low < high {
            let start = low + (high - low) / 2;
            observe(Step::Guess { low, high, start });
            let survives = search(grid, start, &mut observe);
            observe(Step::Verdict { survives });
            if survives {
                high = start;
            } else {
                low = start + 1;
            }
        }
        low
    }
}

impl Solver for Bisect {
    fn name(&self) -> &str {
        "bisect"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        self.min_health_observed(grid, |_| {})
    }
}

/// One more than all the damage along the top row and down the last column.
fn surely_enough(grid: &Grid<'_>) -> Health {
    let (rows, cols) = grid.shape();
    let route = (0..cols).map(|c| (0, c)).chain((1..rows).map(|r| (r, cols - 1)));
    1 - route.map(|at| Health::from(grid[at].min(0))).sum::<Health>()
}

/// Breadth-first search from a start of at least 1. Returns whether he leaves the last room alive.
fn search(grid: &Grid<'_>, start: Health, mut observe: impl FnMut(Step)) -> bool {
    let (rows, cols) = grid.shape();
    // Each room to visit, with the most health that he can have on entering it.
    let mut queue = VecDeque::from([((0, 0), start)]);

    while let Some((at @ (r, c), entering)) = queue.pop_front() {
        let health = entering.saturating_add(grid[at].into());
        observe(Step::Visit { at, health });
        if health < 1 {
            continue;
        }
        if at == (rows - 1, cols - 1) {
            return true;
        }

        for next in [(r, c + 1), (r + 1, c)] {
            if next.0 == rows || next.1 == cols {
                continue;
            }
            match queue.back_mut() {
                // The other way in has already queued this room, so keep the healthier way.
                Some((queued, best)) if *queued == next => *best = health.max(*best),
                _ => queue.push_back((next, health)),
            }
        }
    }
    false
}
