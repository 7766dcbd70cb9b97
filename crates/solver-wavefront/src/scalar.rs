//! One room at a time, for what is too small or too thin to fill the lanes.

use dungeon_core::{Grid, INFINITE};

use crate::Slack;

/// The slack of the first room.
pub fn solve(grid: &Grid<'_>) -> Slack {
    let (rows, cols) = grid.shape();
    if rows == 1 || cols == 1 {
        return corridor(grid.rooms());
    }
    let mut slacks = vec![INFINITE; cols];
    slacks[cols - 1] = 0;
    for rooms in grid.iter_rows().rev() {
        advance(rooms, &mut slacks, INFINITE);
    }
    slacks[0]
}

/// With only one route there is nothing to choose, and no row to keep.
fn corridor(rooms: &[i32]) -> Slack {
    rooms.iter().rfold(0, |slack: Slack, &room| (slack - Slack::from(room)).max(0))
}

/// Turns the `slacks` below a row of `rooms` into the row's own. Returns the leftmost.
#[inline]
pub fn advance(rooms: &[i32], slacks: &mut [Slack], mut right: Slack) -> Slack {
    for (below, &room) in slacks.iter_mut().zip(rooms).rev() {
        let room = Slack::from(room);
        right = right.min(*below).max(room) - room;
        *below = right;
    }
    right
}
