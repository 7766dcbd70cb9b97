//! The Dungeon Game solved by top-down recursion with a memo.
//!
//! # Idea
//!
//! A room's *need* is the least health with which the knight can enter it and still get out. Write
//! its definition as a recursive function, and ask for the first room's:
//!
//! ```text
//! need(r, c) = max(1, min(need(r + 1, c), need(r, c + 1)) - room(r, c))
//! ```
//!
//! Left like that, it walks every route, and there are exponentially many. The memo keeps each
//! result, so the second call for a room returns at once.
//!
//! # Why it is right
//!
//! The function is the recurrence, and each call moves towards the last room, so it ends. A need
//! depends only on the rooms ahead, not on the way in, so a remembered one is as good as a new one.
//!
//! # Complexity
//!
//! O(rows × cols) time. The memo takes 8 bytes a room, and the calls go `rows + cols` deep.
//!
//! That depth would overflow a thread's stack on a long grid, so [`stacker`] adds stack as it is
//! needed. On a platform that `stacker` does not know it does nothing, and the thread's own stack
//! limits the grid.
//!
//! # When to choose it
//!
//! To see a recurrence become code with no thought for the order of filling. Every room is needed
//! here, so it saves nothing over `dungeon-solver-table`, and the calls make it slower.
//!
//! # Example
//!
//! ```
//! use dungeon_solver_memo::{Grid, Memo, Solver};
//!
//! let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(Memo::new().min_health(&grid), 7);
//! # Ok::<(), dungeon_solver_memo::GridError>(())
//! ```

use dungeon_core::ndarray::Array2;
pub use dungeon_core::*;

/// Marks a room that has not been worked out. No real need is below 1.
const UNKNOWN: Health = 0;

/// With less stack than this left, the recursion moves to a new segment.
const STACK_RESERVE: usize = 64 * 1024;
const STACK_SEGMENT: usize = 2 * 1024 * 1024;

/// The `memo` strategy.
///
/// # Panics
///
/// Solving panics if the system refuses the memory for more stack.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Memo;

impl Memo {
    /// The solver. It holds no state.
    #[must_use]
    pub const fn new() -> Self {
        Self
    }

    /// Solves `grid`, and tells `observe` each [`Step::Call`], [`Step::Hit`] and [`Step::Need`].
    pub fn min_health_observed(&self, grid: &Grid<'_>, observe: impl FnMut(Step)) -> Health {
        let memo = Array2::from_elem(grid.shape(), UNKNOWN);
        Recursion { grid, memo, observe }.need(0, 0)
    }
}

impl Solver for Memo {
    fn name(&self) -> &str {
        "memo"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        self.min_health_observed(grid, |_| {})
    }
}

/// What every call shares.
struct Recursion<'a, O> {
    grid: &'a Grid<'a>,
    memo: Array2<Health>,
    observe: O,
}

impl<O: FnMut(Step)> Recursion<'_, O> {
    fn need(&mut self, r: usize, c: usize) -> Health {
        let (rows, cols) = self.grid.shape();
        if r == rows || c == cols {
            let just_past_the_last_room = r + c == rows + cols - 1;
            return if just_past_the_last_room { 1 } else { INFINITE };
        }

        let at = (r, c);
        if self.memo[at] != UNKNOWN {
            (self.observe)(Step::Hit { at, need: self.memo[at] });
            return self.memo[at];
        }

        (self.observe)(Step::Call { at });
        let (below, right) = stacker::maybe_grow(STACK_RESERVE, STACK_SEGMENT, || {
            (self.need(r + 1, c), self.need(r, c + 1))
        });
        let need = (below.min(right) - Health::from(self.grid[at])).max(1);
        self.memo[at] = need;
        (self.observe)(Step::Need { at, below, right, need });
        need
    }
}
