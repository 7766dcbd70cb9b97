//! The one list of strategies. Tests, benchmarks and commands all read it.

use std::fmt;

use dungeon_core::{Crossing, Grid, Health, Position, Route, Solver};
use dungeon_solver_bisect::Bisect;
use dungeon_solver_bracket::Bracket;
use dungeon_solver_memo::Memo;
use dungeon_solver_rolling::Rolling;
use dungeon_solver_table::Table;
use dungeon_solver_wavefront::Wavefront;

use crate::TimedCall;

/// The bytes in a [`Health`].
const HEALTH: u128 = size_of::<Health>() as u128;

/// An upper bound on the stack of one recursive call of `memo`, in an optimised build.
const MEMO_FRAME: u128 = 256;

/// An upper bound on the bytes for an entry in `bisect`'s queue. While the queue grows, it can take three
/// times what it holds.
const QUEUE_ENTRY: u128 = 3 * size_of::<(Position, Health)>() as u128;

/// An upper bound on the memory that each thread of `wavefront` holds for its tile.
const TILE_SCRATCH: u128 = 192 * 1024;

/// An upper bound on the memory that each thread of `wavefront` holds for a grid in every lane.
const BATCH_SCRATCH: u128 = 576 * 1024;

/// `wavefront` gives each of its threads more rooms than this.
const ROOMS_PER_THREAD: u128 = 1 << 20;

static STRATEGIES: &[Strategy] = &[
    Strategy {
        solver: &Table::new(),
        summary: "the full table of needs, filled from the last room",
        memory: |rows, cols| HEALTH * (rows + 1) * (cols + 1),
        with_threads: None,
    },
    Strategy {
        solver: &Rolling::new(),
        summary: "one row of the table at a time",
        memory: |_, cols| HEALTH * cols,
        with_threads: None,
    },
    Strategy {
        solver: &Memo::new(),
        summary: "top-down recursion with a memo",
        memory: |rows, cols| HEALTH * rows * cols + MEMO_FRAME * (rows + cols),
        with_threads: None,
    },
    Strategy {
        solver: &Bisect::new(),
        summary: "binary search over health, with a BFS for each guess",
        memory: |rows, cols| QUEUE_ENTRY * (rows.min(cols) + 2),
        with_threads: None,
    },
    Strategy {
        solver: &Wavefront::new(),
        summary: "the table in tiles, with SIMD and threads",
        memory: wavefront_memory,
        with_threads: Some(|n| Box::new(Wavefront::with_threads(n))),
    },
    Strategy {
        solver: &Bracket::new(Wavefront::new()),
        summary: "a quick lower and upper bound, then wavefront if they differ",
        memory: |rows, cols| wavefront_memory(rows, cols).max(HEALTH * (cols / 512 + 2048)),
        with_threads: Some(|n| Box::new(Bracket::new(Wavefront::with_threads(n)))),
    },
];

fn wavefront_memory(rows: u128, cols: u128) -> u128 {
    if rows == 1 || cols == 1 {
        return 0;
    }
    let threads = (rows * cols).div_ceil(ROOMS_PER_THREAD).min(max_threads());
    (HEALTH + 1) * (rows + cols) + TILE_SCRATCH * threads
}

fn max_threads() -> u128 {
    Wavefront::new().max_threads() as u128
}

/// Every strategy in this project: the four classic ones, and then the two fast ones.
#[must_use]
pub fn strategies() -> &'static [Strategy] {
    STRATEGIES
}

/// Makes a solver that uses at most so many threads.
type WithThreads = fn(usize) -> Box<dyn Solver>;

/// A solver, with what a command needs to know before running it.
#[derive(Clone, Copy)]
pub struct Strategy {
    pub(super) solver: &'static dyn Solver,
    pub(super) summary: &'static str,
    /// The bytes that `min_health` may take, given the rows and the columns.
    pub(super) memory: fn(u128, u128) -> u128,
    /// `None` if it only ever uses the calling thread.
    pub(super) with_threads: Option<WithThreads>,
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

    /// The solver, with at most `n` threads and no more than there are cores.
    #[must_use]
    pub fn with_threads(&self, n: usize) -> Box<dyn Solver> {
        self.with_threads.map_or_else(|| Box::new(self.solver) as _, |make| make(n))
    }

    /// How it works, in a phrase.
    #[must_use]
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// An upper bound on the bytes that `call` uses for grids of this shape. It includes the stack,
    /// and leaves out the grids and a batch's list of answers.
    #[must_use]
    pub fn working_memory(&self, call: TimedCall, rows: usize, cols: usize) -> u64 {
        // No grid has a longer side, and the formulas cannot overflow below it.
        let side = |length: usize| length.min(Grid::MAX_ROUTE) as u128;
        let for_the_answer = (self.memory)(side(rows), side(cols));
        let bytes = match call {
            TimedCall::Solve => for_the_answer + u128::from(Route::working_memory(rows, cols)),
            TimedCall::Batch if self.with_threads.is_some() => {
                (for_the_answer + BATCH_SCRATCH) * max_threads()
            }
            TimedCall::MinHealth | TimedCall::Batch => for_the_answer,
        };
        bytes.try_into().unwrap_or(u64::MAX)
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
