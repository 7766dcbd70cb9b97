//! The solution that most people already have, as a yardstick for the strategies.

use dungeon_core::{Grid, Health, Position, Solver, Step};
use dungeon_solver_rolling::Rolling;

use super::strategy::Strategy;

static BASELINE: Strategy = Strategy {
    solver: &Baseline,
    summary: "the textbook rolling row in 32 bits, which overflows on large rooms",
    memory: |_, cols| size_of::<i32>() as u128 * (cols + 1),
    uses_threads: false,
};

/// The textbook rolling row in 32 bits, to [`compare`](crate::compare) a solver with.
///
/// It is not among the [`strategies`](crate::strategies), because it is not exact on every grid.
/// Ask [`baseline_overflow`] first.
#[must_use]
pub fn baseline() -> &'static Strategy {
    &BASELINE
}

/// The first room whose need is above `i32::MAX`, and that need. "First" is in the order in which
/// [`baseline`] works: from the bottom row up, and from right to left in each row. If there is
/// none, `baseline` is exact on `grid`.
///
/// ```
/// use dungeon_harness::{Grid, baseline_overflow};
///
/// assert_eq!(baseline_overflow(&Grid::from_rows([[0, -2_147_483_646]])?), None);
/// assert_eq!(baseline_overflow(&Grid::from_rows([[-1, -2_147_483_646]])?), Some(((0, 0), 1 << 31)));
/// # Ok::<(), dungeon_harness::GridError>(())
/// ```
#[must_use]
pub fn baseline_overflow(grid: &Grid<'_>) -> Option<(Position, Health)> {
    let mut first = None;
    Rolling::new().min_health_observed(grid, |step| {
        if let Step::Need { at, need, .. } = step
            && need > Health::from(i32::MAX)
        {
            first.get_or_insert((at, need));
        }
    });
    first
}

struct Baseline;

impl Solver for Baseline {
    fn name(&self) -> &str {
        "baseline"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        Health::from(roll(grid.rooms(), grid.cols()))
    }
}

/// This stays out of line, with its width given at run time. A constant width compiles to a slower
/// loop, which would flatter every ratio.
#[inline(never)]
fn roll(rooms: &[i32], cols: usize) -> i32 {
    let mut row = vec![i32::MAX; cols + 1];
    row[cols - 1] = 1;
    for rooms in rooms.chunks_exact(cols).rev() {
        for c in (0..cols).rev() {
            row[c] = row[c].min(row[c + 1]).wrapping_sub(rooms[c]).max(1);
        }
    }
    row[0]
}
