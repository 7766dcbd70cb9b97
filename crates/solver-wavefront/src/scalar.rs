//! One room at a time, for a grid that is too small or too thin to fill the lanes.
//!
//! It allocates nothing, and takes no branch that depends on the rooms. The slacks of a few columns
//! stay in registers while they roll up the grid.

use std::hint::select_unpredictable;

use dungeon_core::{Grid, INFINITE, Position};

use crate::Slack;

/// A grid up to this wide is solved in one strip, however tall it is.
pub const NARROW: usize = 12;

/// A wider one is solved in several strips, and may be this tall.
const MAX_ROWS: usize = 64;

/// Whether this is faster than the lanes, once their ramps and overhang are paid for.
#[inline]
pub fn suits((rows, cols): (usize, usize)) -> bool {
    // From counting instructions, in units of what a room takes here: a start, the steps, the edges.
    let in_lanes = || 240 + (rows + 8) * (6 + 6 * cols.div_ceil(32)) + 3 * cols;
    cols <= NARROW || (rows <= MAX_ROWS && rows * cols <= in_lanes())
}

/// The slack of the first room of a grid that [`suits`]. Wherever a route has a choice, `turn` is
/// told whether the slack below the room is less than the one to its right.
pub fn solve(grid: &Grid<'_>, turn: impl FnMut(Position, bool)) -> Slack {
    let rooms = grid.rooms();
    match grid.shape() {
        (1, _) | (_, 1) => narrow::<1>(rooms, |_, _| {}),
        (_, 2) => narrow::<2>(rooms, turn),
        (_, 3) => narrow::<3>(rooms, turn),
        (_, 4) => narrow::<4>(rooms, turn),
        (_, 5) => narrow::<5>(rooms, turn),
        (_, 6) => narrow::<6>(rooms, turn),
        (_, 7) => narrow::<7>(rooms, turn),
        (_, 8) => narrow::<8>(rooms, turn),
        (_, 9) => narrow::<9>(rooms, turn),
        (_, 10) => narrow::<10>(rooms, turn),
        (_, 11) => narrow::<11>(rooms, turn),
        (_, NARROW) => narrow::<NARROW>(rooms, turn),
        _ => low(grid, turn),
    }
}

fn narrow<const COLS: usize>(rooms: &[i32], mut turn: impl FnMut(Position, bool)) -> Slack {
    let mut below = [INFINITE; COLS];
    below[COLS - 1] = 0;
    for (r, rooms) in rooms.as_chunks().0.iter().enumerate().rev() {
        roll(&mut below, INFINITE, rooms, |c, down| turn((r, c), down));
    }
    below[0]
}

fn low(grid: &Grid<'_>, mut turn: impl FnMut(Position, bool)) -> Slack {
    let right = &mut [INFINITE; MAX_ROWS][..grid.rows()];
    right[grid.rows() - 1] = 0;
    let mut unsolved = grid.cols();
    strips::<8>(grid, &mut unsolved, right, &mut turn);
    strips::<4>(grid, &mut unsolved, right, &mut turn);
    strips::<2>(grid, &mut unsolved, right, &mut turn);
    strips::<1>(grid, &mut unsolved, right, &mut turn);
    right[0]
}

/// Moves the slacks to the `right` of the `unsolved` columns across as many whole strips as fit.
#[inline(always)]
fn strips<const COLS: usize>(
    grid: &Grid<'_>,
    unsolved: &mut usize,
    right: &mut [Slack],
    turn: &mut impl FnMut(Position, bool),
) {
    while let Some(left) = unsolved.checked_sub(COLS) {
        let mut below = [INFINITE; COLS];
        for (r, right) in right.iter_mut().enumerate().rev() {
            let rooms = grid.rooms()[r * grid.cols() + left..].first_chunk();
            roll(&mut below, *right, rooms.expect("the strip fits"), |c, down| {
                turn((r, left + c), down)
            });
            *right = below[0];
        }
        *unsolved = left;
    }
}

/// Turns the slacks `below` some `rooms` into their own.
#[inline(always)]
fn roll<const COLS: usize>(
    below: &mut [Slack; COLS],
    mut right: Slack,
    rooms: &[i32; COLS],
    mut turn: impl FnMut(usize, bool),
) {
    for c in (0..COLS).rev() {
        turn(c, below[c] < right);
        // Spelled with `max`, or with a plain `-`, this compiles to an unpredictable branch.
        let (ahead, room) = (below[c].min(right), Slack::from(rooms[c]));
        right = select_unpredictable(ahead < room, 0, ahead.wrapping_sub(room));
        below[c] = right;
    }
}
