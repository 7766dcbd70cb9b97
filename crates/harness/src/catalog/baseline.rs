//! The solution that most people already have, to compare the strategies with.
//!
//! A compiler can turn its `max` into a branch, as Rust does, or into a conditional move, as g++
//! does. The branch is faster while the CPU can predict it, and otherwise takes twice as long or more.
//! So the loop is written both ways, and the baseline is whichever is faster.

use std::hint::select_unpredictable;

use dungeon_core::{Grid, Health, Position, Solver, Step};
use dungeon_solver_rolling::Rolling;

use super::strategy::Strategy;
use crate::timing::compare::compare;

static WITH_BRANCH: Strategy = variant(&Baseline(roll), "with a branch");
static WITHOUT_BRANCH: Strategy = variant(&Baseline(roll_without_branch), "without a branch");

const fn variant(solver: &'static Baseline, summary: &'static str) -> Strategy {
    let memory = |_, cols| size_of::<i32>() as u128 * (cols + 1);
    Strategy { solver, summary, memory, with_threads: None }
}

/// The textbook rolling row in 32 bits, as Rust compiles it.
///
/// It is not among the [`strategies`](crate::strategies), because it is not exact on every grid.
/// Ask [`baseline_overflow`] first.
#[must_use]
pub fn baseline() -> &'static Strategy {
    &WITH_BRANCH
}

/// The fair baseline for `grids`: [`baseline`], or the same loop without a branch, as g++ compiles
/// it. It times both, and gives the faster. Its [summary](Strategy::summary) says which that is.
///
/// # Panics
///
/// If there are no grids.
#[must_use]
pub fn faster_baseline(grids: &[Grid<'_>]) -> &'static Strategy {
    let rows = compare(&[&WITH_BRANCH, &WITHOUT_BRANCH], grids).rows;
    if rows[0].seconds <= rows[1].seconds { &WITH_BRANCH } else { &WITHOUT_BRANCH }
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

/// Holds the loop, which is given the rooms and the number of columns.
struct Baseline(fn(&[i32], usize) -> i32);

impl Solver for Baseline {
    fn name(&self) -> &str {
        "baseline"
    }

    fn min_health(&self, grid: &Grid<'_>) -> Health {
        Health::from(self.0(grid.rooms(), grid.cols()))
    }
}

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

/// It works in 64 bits, because LLVM turns a `min` that reads 32 bits from memory into a branch too.
fn roll_without_branch(rooms: &[i32], cols: usize) -> i32 {
    let mut row = vec![i32::MAX; cols];
    row[cols - 1] = 1;
    for rooms in rooms.chunks_exact(cols).rev() {
        let mut right = i64::from(i32::MAX);
        for (below, &room) in row.iter_mut().zip(rooms).rev() {
            let (ahead, room) = (right.min(i64::from(*below)), i64::from(room));
            right = select_unpredictable(ahead > room, ahead - room, 1);
            *below = right as i32;
        }
    }
    row[0]
}

#[test]
#[ignore = "slow: two cross-checks"]
fn both_loops_are_exact_within_leetcodes_limits_only() {
    assert!(crate::cross_check(&[baseline()], 0).is_err());
    assert!(crate::cross_check_leetcode(&[&WITH_BRANCH, &WITHOUT_BRANCH], 0).is_ok());
}
