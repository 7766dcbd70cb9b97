//! The Dungeon Game solved by top-down recursion with a memo.
//!
//! # Idea
//!
//! A room's *need* is the least health with which the knight can enter it and still finish alive. Write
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

pub use dungeon_core::*;

/// Marks a room that has not been worked out. No real need is below 1.
const UNKNOWN: Health = 0;

/// The stack is checked once in this many nested calls. With less than the reserve left, the
/// recursion moves to a new segment.
const CALLS_PER_CHECK: usize = 32;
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
        let memo = vec![UNKNOWN; grid.rooms().len()];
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
    /// The need of each room, row by row.
    memo: Vec<Health>,
    observe: O,
}

impl<O: FnMut(Step)> Recursion<'_, O> {
    /// Inlined, so that a call which the border or the memo answers costs next to nothing.
    #[inline(always)]
    fn need(&mut self, r: usize, c: usize) -> Health {
        let (rows, cols) = self.grid.shape();
        if r == rows || c == cols {
            let just_past_the_last_room = r + c == rows + cols - 1;
            return if just_past_the_last_room { 1 } else { INFINITE };
        }

        let need = self.memo[r * cols + c];
        if need != UNKNOWN {
            (self.observe)(Step::Hit { at: (r, c), need });
            return need;
        }

        if (r + c).is_multiple_of(CALLS_PER_CHECK) {
            stacker::maybe_grow(STACK_RESERVE, STACK_SEGMENT, || self.work_out(r, c))
        } else {
            self.work_out(r, c)
        }
    }

    /// The recurrence, for a room that is not in the memo yet.
    fn work_out(&mut self, r: usize, c: usize) -> Health {
        let at = (r, c);
        (self.observe)(Step::Call { at });
        let (below, right) = (self.need(r + 1, c), self.need(r, c + 1));
        let need = (below.min(right) - Health::from(self.grid[at])).max(1);
        self.memo[r * self.grid.cols() + c] = need;
        (self.observe)(Step::Need { at, below, right, need });
        need
    }
}
