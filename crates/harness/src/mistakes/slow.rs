//! Counts the calls that a recursion with a faulty memo would make, without running it.

use dungeon_core::ndarray::Array2;
use dungeon_core::{Grid, Health};

/// More calls than any machine makes within a time limit.
const TOO_MANY_CALLS: u64 = 1_000_000_000_000;

/// Whether a memoised recursion from the first room makes too many calls, when its memo fails for
/// some rooms. `forgets` says which. It is given the lowest running sum on the best route from a
/// room to the end. For example, `|low| low == -1` is a memo that stores that sum and marks
/// "unknown" with -1.
pub fn never_ends(grid: &Grid<'_>, forgets: fn(Health) -> bool) -> bool {
    let (rows, cols) = grid.shape();
    let rooms = || (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));

    let mut lowest = Array2::<Health>::zeros((rows, cols));
    for (r, c) in rooms().rev() {
        let ahead = lowest.get((r + 1, c)).max(lowest.get((r, c + 1)));
        lowest[(r, c)] = Health::from(grid[(r, c)]) + ahead.map_or(0, |&low| low.min(0));
    }

    // The extra row and column take the calls that leave the grid.
    let mut calls = Array2::<u64>::zeros((rows + 1, cols + 1));
    calls[(0, 0)] = 1;
    rooms().any(|(r, c)| {
        let worked_out = if forgets(lowest[(r, c)]) { calls[(r, c)] } else { 1 };
        calls[(r + 1, c)] += worked_out;
        calls[(r, c + 1)] += worked_out;
        worked_out > TOO_MANY_CALLS
    })
}
