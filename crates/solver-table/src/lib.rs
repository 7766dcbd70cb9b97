//! The Dungeon Game solved with the full table of needs.
//!
//! # Idea
//!
//! A room's *need* is the least health with which the knight can enter it and still finish alive. It
//! follows from the needs of the two rooms he can go to next, so fill a table from the last room
//! back to the first:
//!
//! ```text
//! need(r, c) = max(1, min(need(r + 1, c), need(r, c + 1)) - room(r, c))
//! ```
//!
//! The table has one more row and column than the grid. That border is infinite, so no route
//! leaves the grid, except for a 1 below the last room and a 1 to its right: he must finish alive.
//! Either 1 would do alone, since only the smaller neighbour counts. With both, rows and columns
//! are treated alike.
//!
//! # Why it is right
//!
//! To finish from a room he must enter it alive, and leave it with the need of one of its two
//! neighbours. The least health that does both is the formula. Each neighbour is filled before the
//! room, so by induction every entry is right, and the first room's is the answer.
//!
//! # Complexity
//!
//! O(rows × cols) time, and 8 bytes a room.
//!
//! # When to choose it
//!
//! To learn the recurrence, or when you want every room's need. For the answer alone,
//! `dungeon-solver-rolling` does the same work in one row of memory.
//!
//! [`Table::margins`] tells which rooms matter: how far each can drop before the answer rises, and how
//! far it must rise for the answer to fall.
//!
//! After an edit, [`Needs::update`] redoes only what the changed room affects. For most rooms that
//! is very little work. But those cheap edits seldom change the answer, and the edits that do
//! change it can be costly. On a grid where every route loses health, an edit to a room of the best
//! route changes much of the table. If you make such edits, and want only the answer and the route,
//! solving again with `dungeon-solver-wavefront` is faster.
//!
//! # Example
//!
//! ```
//! use dungeon_solver_table::{Grid, Solver, Table};
//!
//! let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(Table::new().min_health(&grid), 7);
//!
//! let needs = Table::new().needs(&grid);
//! assert_eq!(needs[(1, 2)], 5);
//! assert_eq!(needs.view().row(0).to_vec(), [7, 5, 2]);
//! assert_eq!(needs.route().to_string(), "RRDD");
//! # Ok::<(), dungeon_solver_table::GridError>(())
//! ```

mod margins;
mod update;

use std::iter;
use std::ops::Index;

use dungeon_core::ndarray::{Array2, ArrayView2, s};
pub use dungeon_core::*;

pub use crate::margins::Margins;

/// The `table` strategy.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Table;

impl Table {
    /// The solver. It holds no state.
    #[must_use]
    pub const fn new() -> Self {
        Self
    }

    /// The need of every room.
    #[must_use]
    pub fn needs(&self, grid: &Grid<'_>) -> Needs {
        fill(grid, |_| {})
    }

    /// Solves `grid`, and tells `observe` each [`Step::Need`].
    pub fn min_health_observed(&self, grid: &Grid<'_>, observe: impl FnMut(Step)) -> Health {
        fill(grid, observe).min_health()
    }
}

impl Solver for Table {
    fn name(&self) -> &str {
        "table"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        self.needs(grid).min_health()
    }

    /// The route is that of [`Needs::route`].
    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        let needs = self.needs(grid);
        Crossing::new(needs.min_health(), needs.route())
    }
}

fn fill(grid: &Grid<'_>, mut observe: impl FnMut(Step)) -> Needs {
    let (rows, cols) = grid.shape();
    let mut table = Array2::from_elem((rows + 1, cols + 1), INFINITE);
    table[(rows, cols - 1)] = 1;
    table[(rows - 1, cols)] = 1;

    for r in (0..rows).rev() {
        for c in (0..cols).rev() {
            let (below, right) = (table[(r + 1, c)], table[(r, c + 1)]);
            let need = (below.min(right) - Health::from(grid[(r, c)])).max(1);
            table[(r, c)] = need;
            observe(Step::Need { at: (r, c), below, right, need });
        }
    }
    Needs { table }
}

/// A filled table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needs {
    /// Includes the border.
    table: Array2<Health>,
}

impl Needs {
    /// The first room's need: the answer.
    #[must_use]
    pub fn min_health(&self) -> Health {
        self.table[(0, 0)]
    }

    /// Each room's need, in the shape of the grid.
    #[must_use]
    pub fn view(&self) -> ArrayView2<'_, Health> {
        self.table.slice(s![..-1, ..-1])
    }

    /// A best route: from each room to the neighbour that needs less, and right on a tie.
    ///
    /// Where several routes are best, [`Route::find`] may give another of them.
    #[must_use]
    pub fn route(&self) -> Route {
        let (rows, cols) = self.view().dim();
        let (mut r, mut c) = (0, 0);
        let next_move = || {
            if self.table[(r, c + 1)] <= self.table[(r + 1, c)] {
                c += 1;
                Move::Right
            } else {
                r += 1;
                Move::Down
            }
        };
        iter::repeat_with(next_move).take(rows + cols - 2).collect()
    }
}

/// The need of a room.
///
/// # Panics
///
/// If the room is outside the grid. The table's border cannot be reached in this way.
///
/// ```should_panic
/// use dungeon_solver_table::{Grid, Table};
///
/// let needs = Table::new().needs(&Grid::from_rows([[-2, -3]]).unwrap());
/// let _ = needs[(0, 2)];
/// ```
impl Index<Position> for Needs {
    type Output = Health;

    #[inline]
    #[track_caller]
    fn index(&self, (r, c): Position) -> &Health {
        let (rows, cols) = (self.table.nrows() - 1, self.table.ncols() - 1);
        assert!(r < rows && c < cols, "room ({r}, {c}) is outside a {rows}x{cols} grid");
        &self.table[(r, c)]
    }
}
