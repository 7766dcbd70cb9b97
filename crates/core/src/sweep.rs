//! The forward sweep: with the start known, the most health each room can be left with.
//!
//! More health is never worse, so the healthiest way into a room is the only one worth keeping.
//! The sweep shares nothing with the backward recurrence, which makes it a check on any solver.

use crate::{Grid, Health, Move, Route};

/// The health of a room that no living knight leaves.
const DEAD: Health = 0;

/// Whether a knight who starts with `start` can cross `grid` alive. A start below 1 is dead.
///
/// `answer` is right exactly when he survives with it, and not with `answer - 1`.
///
/// ```
/// use dungeon_core::{Grid, survives};
///
/// let grid = Grid::from_rows([[-3, 5]])?;
/// assert!(survives(&grid, 4) && !survives(&grid, 3));
/// # Ok::<(), dungeon_core::GridError>(())
/// ```
pub fn survives(grid: &Grid<'_>, start: Health) -> bool {
    sweep(grid, start, |_| {})
}

/// Sweeps with one bit a room for the way in, then follows the bits back from the last room.
pub(crate) fn trace(grid: &Grid<'_>, start: Health) -> Option<Route> {
    let mut from_above = vec![0_u8; grid.rooms().len().div_ceil(8)];
    let mut room = 0;
    let survived = sweep(grid, start, |way_in| {
        from_above[room / 8] |= u8::from(way_in == Move::Down) << (room % 8);
        room += 1;
    });
    if !survived {
        return None;
    }

    let mut moves = vec![Move::Right; grid.rows() + grid.cols() - 2];
    let mut room = grid.rooms().len() - 1;
    for step in moves.iter_mut().rev() {
        if from_above[room / 8] >> (room % 8) & 1 == 1 {
            *step = Move::Down;
            room -= grid.cols();
        } else {
            room -= 1;
        }
    }
    Some(Route::from_iter(moves))
}

/// Tells `record` the healthiest way into each room, row by row. Returns whether he gets out.
fn sweep(grid: &Grid<'_>, start: Health, mut record: impl FnMut(Move)) -> bool {
    let mut best = vec![DEAD; grid.cols()];
    best[0] = start;
    for rooms in grid.iter_rows() {
        let mut left = DEAD;
        for (above, &room) in best.iter_mut().zip(rooms) {
            record(if *above >= left { Move::Down } else { Move::Right });
            let entering = left.max(*above);
            // `Health::MAX` outlasts any route, so stopping there changes no verdict.
            let leaving = entering.saturating_add(room.into()).max(DEAD);
            left = if entering > DEAD { leaving } else { DEAD };
            *above = left;
        }
    }
    best[grid.cols() - 1] > DEAD
}
