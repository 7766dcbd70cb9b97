//! One room at a time, for a grid that is too small or too thin to fill the lanes.
//!
//! The slacks across the grid's short side stay in registers, and roll along its long side. Nothing
//! is allocated, and no branch depends on the rooms.

use std::array;
use std::hint::select_unpredictable;

use dungeon_core::{Grid, INFINITE, Position};

use crate::Slack;

/// A grid this narrow, or this low, leaves most lanes idle however long it is.
pub const NARROW: usize = 12;
pub const LOW: usize = 6;

/// Up to this short side and this long one, the lanes would spend most of their steps on ramps.
const SMALL: (usize, usize) = (16, 31);

/// Whether this is faster than the lanes.
#[inline]
pub fn suits((rows, cols): (usize, usize)) -> bool {
    cols <= NARROW || rows <= LOW || (rows.min(cols) <= SMALL.0 && rows.max(cols) <= SMALL.1)
}

/// The slack of the first room of a grid that [`suits`]. Wherever a route has a choice, `turn` is
/// told whether the slack below the room is less than the one to its right.
pub fn solve(grid: &Grid<'_>, turn: impl FnMut(Position, bool)) -> Slack {
    match grid.rows().min(grid.cols()) {
        1 => upwards::<1>(grid, |_, _| {}),
        2 => thin::<2>(grid, turn),
        3 => thin::<3>(grid, turn),
        4 => thin::<4>(grid, turn),
        5 => thin::<5>(grid, turn),
        6 => thin::<6>(grid, turn),
        7 => thin::<7>(grid, turn),
        8 => thin::<8>(grid, turn),
        9 => thin::<9>(grid, turn),
        10 => thin::<10>(grid, turn),
        11 => thin::<11>(grid, turn),
        12 => thin::<12>(grid, turn),
        13 => thin::<13>(grid, turn),
        14 => thin::<14>(grid, turn),
        15 => thin::<15>(grid, turn),
        16 => thin::<16>(grid, turn),
        _ => unreachable!("the grid is thin"),
    }
}

fn thin<const SIDE: usize>(grid: &Grid<'_>, turn: impl FnMut(Position, bool)) -> Slack {
    if grid.cols() == SIDE { upwards::<SIDE>(grid, turn) } else { leftwards::<SIDE>(grid, turn) }
}

/// Rolls a row of slacks up a narrow grid.
fn upwards<const COLS: usize>(grid: &Grid<'_>, mut turn: impl FnMut(Position, bool)) -> Slack {
    let mut row = [INFINITE; COLS];
    row[COLS - 1] = 0;
    for (r, rooms) in grid.rooms().as_chunks().0.iter().enumerate().rev() {
        roll(&mut row, rooms, |c, below, right| turn((r, c), below < right));
    }
    row[0]
}

/// Rolls a column of slacks across a low grid.
fn leftwards<const ROWS: usize>(grid: &Grid<'_>, mut turn: impl FnMut(Position, bool)) -> Slack {
    let cols = grid.cols();
    let rows: [&[i32]; ROWS] = array::from_fn(|r| &grid.rooms()[r * cols..][..cols]);
    let mut column = [INFINITE; ROWS];
    column[ROWS - 1] = 0;
    for c in (0..cols).rev() {
        let rooms = array::from_fn(|r| rows[r][c]);
        roll(&mut column, &rooms, |r, right, below| turn((r, c), below < right));
    }
    column[0]
}

/// Turns the `slacks` of one line of the grid into those of the line before, which has these `rooms`.
///
/// For each room, `choice` is given its index in the line, and the slacks of its two neighbours:
/// first the one at the same index in the old line, then the one at index + 1 in the new line. When
/// the lines are rows, those are the slacks below the room and to its right.
#[inline(always)]
fn roll<const SIDE: usize>(
    slacks: &mut [Slack; SIDE],
    rooms: &[i32; SIDE],
    mut choice: impl FnMut(usize, Slack, Slack),
) {
    let mut next = INFINITE;
    for place in (0..SIDE).rev() {
        choice(place, slacks[place], next);
        let (old, room) = (slacks[place], Slack::from(rooms[place]));
        next = if SIDE <= 2 {
            // With so few rooms in a line, the CPU mostly waits for the line before. Trying both
            // neighbours at once is more work, but a shorter wait.
            select_unpredictable(next < old, slack_before(room, next), slack_before(room, old))
        } else {
            slack_before(room, old.min(next))
        };
        slacks[place] = next;
    }
}

/// The slack of a `room` from which he steps to one whose slack is `ahead`.
#[inline(always)]
fn slack_before(room: Slack, ahead: Slack) -> Slack {
    // Spelled with `max`, or with a plain `-`, this compiles to an unpredictable branch.
    select_unpredictable(ahead < room, 0, ahead.wrapping_sub(room))
}
