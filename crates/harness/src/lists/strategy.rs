//! The one list of strategies. Tests, benchmarks and commands all read it.

use std::fmt;

use dungeon_core::{Crossing, Grid, Health, Solver};
use dungeon_solver_bisect::Bisect;
use dungeon_solver_bracket::Bracket;
use dungeon_solver_memo::Memo;
use dungeon_solver_rolling::Rolling;
use dungeon_solver_table::Table;
use dungeon_solver_wavefront::Wavefront;

/// The bytes in a [`Health`].
const HEALTH: u128 = size_of::<Health>() as u128;

/// An upper bound on the stack of one recursive call of `memo`, in an optimised build.
const MEMO_FRAME: u128 = 256;

/// An upper bound on the memory that each thread of `wavefront` holds for its tile.
const TILE_SCRATCH: u128 = 192 * 1024;

static STRATEGIES: &[Strategy] = &[
    Strategy {
        solver: &Table::new(),
        summary: "the full table of needs, filled from the last room",
        memory: |rows, cols| HEALTH * (rows + 1) * (cols + 1),
    },
    Strategy {
        solver: &Rolling::new(),
        summary: "one row of needs, rolled up the grid",
        memory: |_, cols| HEALTH * (cols + 1),
    },
    Strategy {
        solver: &Memo::new(),
        summary: "top-down recursion with a memo",
        memory: |rows, cols| HEALTH * rows * cols + MEMO_FRAME * (rows + cols),
    },
    Strategy {
        solver: &Bisect::new(),
        summary: "binary search over health, with a BFS for each guess",
        memory: |rows, cols| HEALTH * rows * cols + 8 * HEALTH * (rows.min(cols) + 1),
    },
    Strategy {
        solver: &Wavefront::new(),
        summary: "vector lanes inside a tile, threads across tiles",
        memory: wavefront_memory,
    },
    Strategy {
        solver: &Bracket::new(Wavefront::new()),
        summary: "bounds from a corner and one route, else wavefront",
        memory: |rows, cols| wavefront_memory(rows, cols).max(HEALTH * (cols / 512 + 2048)),
    },
];

fn wavefront_memory(rows: u128, cols: u128) -> u128 {
    if rows == 1 || cols == 1 {
        return 0;
    }
    let threads = rayon::current_num_threads() as u128;
    (HEALTH + 1) * (rows + cols) + TILE_SCRATCH * threads
}

/// Every strategy in this project, in the order in which to study them.
#[must_use]
pub fn strategies() -> &'static [Strategy] {
    STRATEGIES
}

/// A solver, with what a command needs to know before running it.
#[derive(Clone, Copy)]
pub struct Strategy {
    pub(super) solver: &'static dyn Solver,
    pub(super) summary: &'static str,
    /// The bytes that it may take, given the rows and the columns.
    pub(super) memory: fn(u128, u128) -> u128,
}

impl Strategy {
    /// The strategy with this name.
    #[must_use]
    pub fn named(name: &str) -> Option<&'static Self> {
        STRATEGIES.iter().find(|strategy| strategy.name() == name)
    }

    /// The solver itself.
    #[must_use]
    pub fn solver(&self) -> &'static dyn Solver {
        self.solver
    }

    /// How it works, in a phrase.
    #[must_use]
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// An upper bound on the bytes that `min_health` uses for a grid of this shape, stack included
    /// and the grid itself left out.
    #[must_use]
    pub fn working_memory(&self, rows: usize, cols: usize) -> u64 {
        // No grid has a longer side, and the formulas cannot overflow below it.
        let [rows, cols] = [rows, cols].map(|side| side.min(Grid::MAX_ROUTE) as u128);
        (self.memory)(rows, cols).try_into().unwrap_or(u64::MAX)
    }
}

impl Solver for Strategy {
    fn name(&self) -> &str {
        self.solver.name()
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        self.solver.min_health(grid)
    }

    fn solve(&self, grid: &Grid<'_>) -> Crossing {
        self.solver.solve(grid)
    }

    fn min_health_each(&self, grids: &[Grid<'_>]) -> Vec<Health> {
        self.solver.min_health_each(grids)
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Strategy").field(&self.name()).finish()
    }
}
